"""Using a card in play: to reap, for an ability, or as the start of a fight."""

from referee.games.keyforge import board
from referee.games.keyforge.actions import (
    STAYING,
    count_use,
    why_not_step_three,
    why_off_house,
    why_past_six,
)
from referee.games.keyforge.state import Archon, InPlay, KeyForge, Ref
from referee.kernel.errors import Refusal
from referee.kernel.events import also
from referee.kernel.marks import take_mark


def why_not_usable(
    state: KeyForge, player: Archon, card: InPlay, how: str, *, by_effect: bool = False
) -> Refusal | None:
    """`how` is reap, fight or use."""
    if card.controller != player.seat:
        return Refusal("KF-4.4", f"{card} is {state.players[card.controller]}'s.")
    if card.host is not None:
        return Refusal("KF-7.6", f"{card} is an upgrade, and is never used itself.", final=True)
    if how != "use" and not card.is_creature:
        return Refusal("KF-7.7", f"{card} is an artifact, and cannot {how}.", final=True)
    if not card.is_ready:
        rules = f"KF-4.4 {STAYING[card.card.type or '']}" + also(by_effect, "KF-4.5")
        return Refusal(rules, f"{card} is exhausted.")
    if by_effect:
        return why_past_six(state, card.card)
    enraged = "enrage" in card.marks and "stun" not in card.marks
    if enraged and how != "fight" and card.is_creature and state.enemies(player.seat):
        return Refusal("KF-6.15", f"{card} is enraged, and has to fight.")
    return _why_wrong_house(state, card, how) or why_past_six(state, card.card)


def _why_wrong_house(state: KeyForge, card: InPlay, how: str) -> Refusal | None:
    omni = state.has(card, "omni") or bool(card.card.text_at("omni"))
    stunned = "stun" in card.marks
    if state.has(card, "versatile") or (omni and (how == "use" or stunned)):
        return None
    if objection := why_off_house(state, card, card.houses):
        related = {"KF-8.16": omni, "KF-6.14": stunned, "KF-7.7": not card.is_creature}
        objection.rules += [rule for rule, applies in related.items() if applies]
    return objection


def exhaust_for(
    ref: Ref, player: Archon, card: InPlay, how: str, by_effect: bool, *others: Refusal | None
) -> bool:
    """Use a card. False if all that the use did was to clear a stun."""
    state = ref.state
    ref.check(why_not_step_three(state, player, by_effect=by_effect))
    ref.check(why_not_usable(state, player, card, how, by_effect=by_effect), *others)
    if by_effect:
        ref.explain("KF-4.5", f"An effect uses {card}, whatever the house")
    elif why_off_house(state, card, card.houses) and not _why_wrong_house(state, card, how):
        rule = "KF-8.12" if state.has(card, "versatile") else "KF-8.16"
        ref.explain(rule, f"{card} can be used outside its house")
    state.act()
    count_use(state, card.card)
    card.mark("exhausted")
    if "stun" in card.marks:
        take_mark(ref, "KF-4.4 KF-6.14", card, "stun", f"{card} only exhausts, being stunned")
        return False
    if "enrage" in card.marks and how != "fight":
        ref.explain("KF-6.16", f"{card} does not fight, and stays enraged")
    return True


def reap(ref: Ref, player: Archon, creature: InPlay | None, by_effect: bool) -> None:
    if creature is None:
        ref.check(why_not_step_three(ref.state, player))
        ref.state.act()
        ref.add("KF-6.3", player, "amber", 1, f"{player} reaps")
    elif exhaust_for(ref, player, creature, "reap", by_effect):
        ref.add("KF-4.4 KF-6.3", player, "amber", 1, f"{creature} reaps, and is exhausted")
        for card in (creature, *ref.state.upgrades(creature)):
            board.show_text(ref, "KF-6.3", card.card, "reap")


def use(ref: Ref, player: Archon, card: InPlay, by_effect: bool) -> None:
    if exhaust_for(ref, player, card, "use", by_effect):
        rules = "KF-4.4" if card.is_creature else "KF-4.4 KF-7.7"
        with ref.because(rules, f"{player} uses {card}, which is exhausted"):
            for source in (card, *ref.state.upgrades(card)):
                board.show_text(ref, "KF-4.4", source.card, "action", "omni")
