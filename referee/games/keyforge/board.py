"""Cards entering and leaving play, and damage."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Literal

from cardsets.schema.keyforge import KeyForgeCard, Moment
from referee.games.keyforge import amber, boon
from referee.games.keyforge.state import Archon, InPlay, KeyForge, Ref, step
from referee.kernel.engine import Referee
from referee.kernel.events import also, delta
from referee.kernel.marks import take_mark

Fate = Literal["is destroyed", "returns to its owner's hand", "is purged", "is archived"]
_FATE_RULES: dict[Fate, str] = {
    "is destroyed": "KF-6.12",
    "returns to its owner's hand": "KF-1.8",
    "is purged": "KF-7.5",
    "is archived": "KF-3.4",
}


@dataclass
class Arrival:
    """A card as it was typed, and where it is to go."""

    card: KeyForgeCard
    houses: list[str] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    damage: int = 0
    amber: int = 0
    place: int | None = None
    """In the battleline, counted from 0 on the left. None is the right flank."""
    host: InPlay | None = None
    by_effect: bool = False


def enter(ref: Ref, player: Archon, arrival: Arrival, *, ready: bool = False) -> InPlay:
    state = ref.state
    card = InPlay(
        id=state.new_id(),
        card=arrival.card,
        owner=player.seat,
        controller=player.seat,
        houses=arrival.houses,
        damage=arrival.damage,
        amber={player.seat: arrival.amber} if arrival.amber else {},
        host=arrival.host.id if arrival.host else None,
    )
    player.tracked = True
    card.mark(*arrival.marks)
    if not (ready or arrival.host):
        card.mark("exhausted")
    line = state.battleline(player.seat)
    if card.is_creature and arrival.place is not None and arrival.place < len(line):
        state.cards.insert(state.cards.index(line[arrival.place]), card)
    else:
        state.cards.append(card)
    return card


def whereabouts(state: KeyForge, card: InPlay) -> str:
    if card.host is not None:
        return f"on {state.find(card.host)}"
    if not card.is_creature:
        return "among the artifacts"
    line = state.battleline(card.controller)
    if card in (line[0], line[-1]):
        return f"on the {'right' if card is line[-1] else 'left'} flank"
    return f"at place {line.index(card) + 1}"


def change_control(
    ref: Ref, rules: str, card: InPlay, player: Archon, *, left: bool = False
) -> None:
    state = ref.state
    ref.check(amber.why_not_in_game(player))
    change = delta(card, "controller", state.players[card.controller], player)
    card.controller = player.seat
    state.cards.remove(card)
    state.cards.insert(0 if left else len(state.cards), card)
    ref.say(rules, f"{change}, {whereabouts(state, card)}")


@step
def betray(ref: Ref, card_id: int, left: bool) -> None:
    if card := ref.state.find(card_id):
        owner = ref.state.players[card.owner]
        taker = ref.choose(owner, "KF-8.13 KM-4", f"who gets {card}?", ref.state.opponents(owner))
        change_control(ref, "KF-8.13", card, taker, left=left)


def show_text(ref: Referee[KeyForge], rules: str, card: KeyForgeCard, *moments: Moment) -> None:
    """A card's text never holds the game up: the players enter what it does, or type on."""
    for paragraph in dict.fromkeys(text for moment in moments for text in card.text_at(moment)):
        ref.say(rules, f"{card.name}: {paragraph}", "text")


def would_land(state: KeyForge, creature: InPlay, amount: int) -> int:
    if state.has(creature, "invulnerable") or state.has(creature, "ward"):
        return 0
    return max(0, amount - state.armor_left(creature))


def would_destroy(state: KeyForge, creature: InPlay, amount: int) -> bool:
    power, landed = state.power(creature), would_land(state, creature, amount)
    return power is not None and landed > 0 and creature.damage + landed >= power


def deal(ref: Ref, rules: str, creature: InPlay, amount: int, why: str) -> int:
    """One instance of damage, through the order of KF-6.8. Gives how much of it lands."""
    state = ref.state
    landed = would_land(state, creature, amount)
    if amount <= 0:
        ref.explain(rules, f"{why}: no damage")
    elif state.has(creature, "invulnerable"):
        ref.say(f"{rules} KF-6.8 KF-8.15", f"{why}, but {creature} is invulnerable")
    elif state.has(creature, "ward"):
        take_mark(ref, f"{rules} KF-6.8 KF-6.17", creature, "ward", f"{why}, which a ward stops")
    else:
        if stopped := amount - landed:
            creature.armor_used += stopped
            rules, why = f"{rules} KF-6.9", f"{why}, and armor stops {stopped}"
        creature.damage += landed
        whose = f"{state.players[creature.controller]}'s {creature}"
        change = delta(whose, "damage", creature.damage - landed, creature.damage)
        ref.say(f"{rules} KF-6.8", f"{why}: {change}")
    return landed


def doomed(state: KeyForge) -> list[InPlay]:
    """The creatures with as much damage as power (KF-6.10)."""
    return [
        creature
        for creature in state.creatures()
        if (power := state.power(creature)) is not None
        and creature.damage >= power
        and not state.has(creature, "invulnerable")
    ]


def destroy_doomed(
    ref: Ref,
    by: Archon,
    *,
    poisoned: list[InPlay] | None = None,
    picked: list[InPlay] | None = None,
) -> None:
    """`picked` are the cards at which a Targeted Ability was aimed."""
    state = ref.state
    while batch := list(dict.fromkeys([*doomed(state), *(poisoned or [])])):
        for creature in batch:
            if creature in (poisoned or []):
                ref.say("KF-8.5", f"{creature} is poisoned")
            else:
                facts = f"{creature.damage} damage and {state.power(creature)} power"
                ref.explain("KF-6.10", f"{creature} has {facts}")
            if "ward" in creature.marks:
                take_mark(ref, "KF-6.18", creature, "ward", "A ward cannot save it")
        leave(ref, by, batch, "is destroyed", picked or [], "KF-6.10")
        poisoned = None


def remove(ref: Ref, actor: Archon, cards: list[InPlay], fate: Fate, *, targeted: bool) -> None:
    """An effect takes cards out of play, all at once."""
    state = ref.state
    leaving = []
    for card in cards:
        if fate == "is destroyed" and state.has(card, "invulnerable"):
            ref.say("KF-8.15", f"{card} is invulnerable, and cannot be destroyed")
        elif "ward" in card.marks:
            rules = f"KF-6.17 {state.rules('', 'KM-22')}"
            take_mark(ref, rules, card, "ward", f"A ward keeps {card} in play")
        else:
            leaving.append(card)
    if not cards:
        ref.say("KF-1.7", "There is no creature in play", "hint")
    elif not targeted and state.boon_format:
        ref.explain("KM-5", "A global effect hits all players at once")
    elif len({card.controller for card in cards} - {actor.seat}) > 1:
        ref.explain("KM-7", "The effect is spread over several players")
    leave(ref, actor, leaving, fate, cards if targeted else [])


def leave(
    ref: Ref, by: Archon, batch: list[InPlay], fate: Fate, picked: list[InPlay], rules: str = ""
) -> None:
    state = ref.state
    armor = {creature: state.armor(creature) for creature in state.creatures()}
    gone = {card.id for card in batch}
    with ExitStack() as watches:
        for seat in sorted({card.controller for card in batch if "spendable" in card.marks}):
            aimed = any(card.controller == seat for card in picked)
            watches.enter_context(boon.watching_check(ref, by, state.players[seat], targeted=aimed))
        for card in batch:
            _depart(ref, by, card, fate, rules, targeted=card in picked)
        state.cards = [c for c in state.cards if c.id not in gone and c.host not in gone]
    for creature in state.creatures():
        lose_armor(state, creature, armor[creature])


def _depart(ref: Ref, by: Archon, card: InPlay, fate: Fate, rules: str, *, targeted: bool) -> None:
    state = ref.state
    controller, owner = state.players[card.controller], state.players[card.owner]
    with ref.because(f"{rules} {_FATE_RULES[fate]}", f"{controller}'s {card} {fate}"):
        if "token" in card.marks:
            ref.say("KF-9.4", "The token becomes its real card there")
        if fate == "is destroyed":
            show_text(ref, "KF-6.12", card.card, "destroyed")
        if fate == "returns to its owner's hand" and owner.hand is not None:
            halves = "gigantic" in card.marks
            ref.add("KF-1.8" + also(halves, "KF-9.6"), owner, "hand", 1 + halves)
        amber.release(ref, card, by)
        for upgrade in state.upgrades(card):
            ref.say("KF-6.13 KF-7.6", f"{upgrade} is discarded with it")
            amber.release(ref, upgrade, by)
        if card.host is None:
            what = "a creature" if card.is_creature else "an artifact"
            boon.took_from(ref, by, controller, what, targeted=targeted)


def lose_armor(state: KeyForge, creature: InPlay, before: int) -> None:
    """Armor that is lost comes first out of the part already used (KF-6.9)."""
    creature.armor_used = max(0, creature.armor_used - max(0, before - state.armor(creature)))
