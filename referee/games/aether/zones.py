"""Scrolls changing zone: entering play, leaving it, and what that triggers."""

from basics.text import fold
from cardsets.schema.aether import Scroll
from referee.games.aether import charges, tome
from referee.games.aether.state import Aether, Cast, Ref, Summoner, Zone
from referee.kernel.errors import Refusal
from referee.kernel.events import delta
from referee.kernel.state import Step

MATERIALIZING = "materializing"


def create(state: Aether, player: Summoner, scroll: Scroll, zone: Zone) -> Cast:
    if scroll.type == "flux":
        player.fluxes_tracked = True
    else:
        player.tracked = True
    card = Cast(
        id=state.new_id(), card=scroll, owner=player.seat, controller=player.seat, zone=zone
    )
    (state.cards if zone in ("play", "stack", "portal") else state.away).append(card)
    return card


def relocate(state: Aether, card: Cast, zone: Zone) -> None:
    (state.cards if card in state.cards else state.away).remove(card)
    card.zone = zone
    (state.cards if zone in ("play", "stack", "portal") else state.away).append(card)


def why_not_unique(state: Aether, scroll: Scroll, itself: Cast | None = None) -> Refusal | None:
    for other in state.in_play() if scroll.unique else ():
        shared = {*map(fold, scroll.unique)} & {*map(fold, other.card.unique)}
        if shared and other is not itself:
            holder = f"{state.players[other.controller]}'s {other}"
            return Refusal("AS-3.9 AS-3.10", f"{holder} has the unique keyword {min(shared)}.")
    return None


def triggers(card: Cast, moment: str) -> list[Step]:
    """The steps that run a card's abilities for a moment."""
    places = [place for place, ability in enumerate(card.card.abilities) if ability.when == moment]
    return [Step("run_ability", [card.id, place]) for place in places]


def enter(ref: Ref, rules: str, card: Cast) -> None:
    state = ref.state
    if (clash := why_not_unique(state, card.card, card)) and not card.despite_unique:
        ref.say("AS-3.9 AS-3.10", clash.facts.removesuffix("."))
        leave(ref, "AS-3.10", card, "tomb")
        return
    player = state.players[card.controller]
    before = charges.charges(state, player)
    relocate(state, card, "play")
    card.portal, card.bynt_due = 0, bool(triggers(card, "bynt"))
    if card.is_flux:
        card.charged = True
        ref.say(f"{rules} AS-4.5", f"{card} enters play: {charges.change(state, player, before)}")
        return
    if card.is_creature:
        card.mark(MATERIALIZING)
    with ref.because(f"{rules} AS-3.2", f"{player}'s {card} enters play"):
        if card.is_creature:
            ref.explain("AS-8.1", f"{card} is materializing")
        remind_of_undefined(ref, card)
        ref.then(*triggers(card, "ege"))
        if card.card.text:
            ref.then(Step("read_out", [card.id, "AS-5.10"]))


def remind_of_undefined(ref: Ref, card: Cast) -> None:
    conditions = ref.state.conditions(card)
    if "berserk" in conditions:
        ref.say("AS-8.7", f"{card} is berserk; agree on what that does", "hint")
    if card.card.mastery or any(word.startswith("mastery") for word in conditions):
        ref.say("AS-8.8", f"{card} has mastery; agree on what that does", "hint")


_GOES = {"tomb": "goes to the tomb", "forsaken": "is forsaken", "gone": "returns to the tome"}


def leave(ref: Ref, rules: str, card: Cast, zone: Zone, how: str = "") -> None:
    """Send a card to the tomb, to the forsaken, or back to its tome (`gone`)."""
    state = ref.state
    player, was_in_play = state.players[card.controller], card.zone == "play"
    before, lost_charge = charges.charges(state, player), card.is_flux and card.charged
    relocate(state, card, zone if card.is_scroll else "gone")
    card.striking, card.guards, card.charged = False, [], False
    if zone == "gone" and card.is_scroll:
        tome.add(state.players[card.owner], card.card.name)
    goes = _GOES[zone] if card.is_scroll else "is gone"
    with ref.because(rules, f"{player}'s {card} {how or goes}"):
        if lost_charge:
            ref.say("AS-4.8", f"Its charge goes with it: {charges.change(state, player, before)}")
        if was_in_play:
            ref.then(*triggers(card, "lge"))
            for paragraph in card.card.text.splitlines():
                if "lge" in fold(paragraph).replace(":", " ").split():
                    ref.say("AS-5.12", f"{card}: {paragraph}", "text")


def is_immune(state: Aether, creature: Cast, source: Cast) -> bool:
    classes = (*creature.card.immunity, *state.values(creature, "immunity"))
    return any(source.of_class(name) for name in classes)


def hurt(ref: Ref, rules: str, creature: Cast, amount: int, source: Cast | None = None) -> None:
    why = f"{source} deals {amount}" if source else f"{amount} damage"
    if source and is_immune(ref.state, creature, source):
        ref.say(f"{rules} AS-8.6 AS-3.8", f"{why}, but {creature} is immune")
        return
    creature.damage += amount
    whose = f"{ref.state.players[creature.controller]}'s {creature}"
    ref.say(rules, f"{why}: {delta(whose, 'damage', creature.damage - amount, creature.damage)}")


def entomb_the_dead(ref: Ref) -> None:
    state = ref.state
    rules = "AS-6.7 AS-7.9" if state.phase == "end" else "AS-7.9"
    while dead := [
        (c, guard) for c in state.in_trigger_order() if (guard := _lethal(state, c)) is not None
    ]:
        for creature, guard in dead:
            how = f"is entombed, with {creature.damage} damage and {guard} guard"
            leave(ref, rules, creature, "tomb", how)


def _lethal(state: Aether, card: Cast) -> int | None:
    guard = state.guard(card) if card.is_creature else None
    return guard if guard is not None and card.damage >= guard else None


def tidy(state: Aether) -> None:
    """Drop what has left the game, once no step can refer to it."""
    if not state.agenda:
        state.away = [card for card in state.away if card.zone != "gone"]
