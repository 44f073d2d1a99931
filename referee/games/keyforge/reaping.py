"""`reap all`: every creature that may reap does, from the left flank."""

from basics.wording import listed
from referee.games.keyforge import houses, using
from referee.games.keyforge.current import Current
from referee.games.keyforge.state import Archon, Cause, InPlay, Ref, step
from referee.kernel.errors import Refusal


def reap(ref: Ref, player: Archon, reapers: InPlay | list[InPlay] | None, by_effect: bool) -> None:
    """Reap with one creature, with one that was never entered, or with those of many that may."""
    if not isinstance(reapers, list):
        using.reap(ref, player, reapers, by_effect)
        return
    ref.check(houses.why_not_step_three(ref.state, player, by_effect=by_effect))
    objections = {card: _why_not(ref, player, card, by_effect) for card in reapers}
    able = [card for card, objection in objections.items() if not objection]
    if not able:
        first = next(filter(None, objections.values()), Refusal("KF-4.4", ""))
        facts = f"{player} has no creature that can reap. {first.facts}".strip()
        raise Refusal(" ".join(first.rules), facts, final=True)
    if not (ref.state.house or by_effect):
        ref.check(_why_no_common_house(ref, able))
    ref.then(*(reap_if_able(player.seat, card.serial, by_effect) for card in able))


@step
def reap_if_able(ref: Ref, seat: int, serial: int, by_effect: bool) -> None:
    """What an earlier reap set off may have stopped this one."""
    player, card = ref.state.players[seat], ref.state.in_play(serial)
    if not card or houses.why_not_step_three(ref.state, player, by_effect=by_effect):
        return
    if objection := _why_not(ref, player, card, by_effect):
        ref.say(" ".join(objection.rules), f"{card} does not reap. {objection.facts}", "hint")
    else:
        using.reap(ref, player, card, by_effect)


def _why_not(ref: Ref, player: Archon, card: InPlay, by_effect: bool) -> Refusal | None:
    state = ref.state
    if objection := using.why_not_usable(ref, player, card, "reap", by_effect=by_effect):
        return objection
    if forbidden := ref.objections(using.Use(Cause(player.seat), card, "reap")):
        return forbidden[0]
    # Which creature gets an allowance that can run out is for the player to say.
    allowed = None if by_effect else houses.allowance(state, card, "reap")
    return houses.why_off_house(state, card) if allowed and allowed[0].times else None


def _why_no_common_house(ref: Ref, cards: list[InPlay]) -> Refusal | None:
    now = Current(ref.state)
    known = [{*now.houses(card)} for card in cards if now.houses(card)]
    if not known or set.intersection(*known):
        return None
    theirs = listed(sorted(set.union(*known)))
    return Refusal("KF-3.1 KF-4.1", f"The creatures are of {theirs}: name the house first.")
