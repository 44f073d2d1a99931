"""Hands and decks, which the referee only counts."""

from basics.text import fold
from cardsets.schema.aurora import Unit
from referee.games.aurora.state import Aurora, Commander, Ref
from referee.kernel.errors import Refusal
from referee.kernel.state import UNNAMED

OPENING_HAND = 5
MOST_DRAWS = 100


def draw(ref: Ref, rules: str, player: Commander) -> None:
    state = ref.state
    if player.deck != 0:
        ref.add(rules, player, "hand", 1, f"{player} draws")
        if player.deck is not None:
            ref.add(rules, player, "deck", -1)
    elif state.house_rules["empty_deck"] == "skip":
        ref.say(f"{rules} TA-4.8", f"{player}'s deck is empty: no card is drawn")
    elif not state.result:
        winner = state.opponent(player.seat)
        ref.finish("TA-4.8", winner, f"{player} cannot draw", by_counters=False)


def why_no_mulligan(state: Aurora, player: Commander) -> Refusal | None:
    if state.turn > 1 or not player.may_mulligan:
        return Refusal("TA-1.4", f"{player} may take one mulligan, and only before play begins.")
    return None


def mulligan(ref: Ref, player: Commander) -> None:
    ref.check(why_no_mulligan(ref.state, player))
    player.may_mulligan = False
    ref.say(
        "TA-1.4", f"{player} shuffles all {OPENING_HAND} back, draws again, and must keep those"
    )


def why_no_copy(state: Aurora, player: Commander, card: Unit) -> Refusal | None:
    """Only copies that the table has seen are counted, so that a refusal gives nothing away."""
    if player.copies is None or card.name == UNNAMED:
        return None
    key = fold(card.name)
    seen = sum(unit.owner == player.seat and fold(unit.name) == key for unit in state.cards)
    if seen + player.graveyard.get(key, 0) >= player.copies.get(key, 0):
        return Refusal("TA-2.2 TA-4.5", f"{player}'s deck list has no copy of that unit left.")
    return None
