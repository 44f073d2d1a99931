"""The moves that every game has, and the parts from which each builds its own."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from basics.text import fold
from cardsets.schema.base import Card
from referee.kernel.choices import NONE, Choice
from referee.kernel.game import Game
from referee.kernel.moves import NAME, Move, Moves
from referee.kernel.state import Piece, Player, State
from referee.language.words import called, quoted


def moves_of(game: Game[Any], state: State, seat: int, deck: Iterable[Card]) -> Moves:
    """Return all that a seat can say now. `deck` is the definitions of its own deck's cards."""
    listed = {fold(card.name): card for card in deck} or dict(state.described)
    cards = [state.described.get(key, card) for key, card in sorted(listed.items())]
    moves = list(_counters(game, state, seat))
    if state.result:
        return Moves(moves)
    if state.held is not None:
        moves.append(Move("main", "Done", "ok", fleeting=True))
    elif state.choices and state.choices[0].seat == seat:
        moves += _answers(state.choices[0].as_seen_by(seat), cards)
    own = game.moves(state, seat, cards)
    return Moves([*moves, *own.moves, *_rare(game, state)], own.listed)


def may_move(state: State) -> bool:
    """Say whether nothing has to be answered or carried out first."""
    return state.held is None and not state.choices


def named(card: Card) -> str:
    return quoted(card.name, always=True)


def effect(label: str, line: str, things: Iterable[Piece | Player], ending: str = "") -> list[Move]:
    """Return an effect that is entered by hand, unless there is nothing for it to act on."""
    targets = tuple(thing.handle for thing in things)
    return [Move("effect", label, line, targets=targets, ending=ending)] if targets else []


def usual_effects(creatures: Sequence[Piece], cards: Sequence[Piece], back_to: str) -> list[Move]:
    return [
        *effect("1 damage", "damage", creatures, "1"),
        *effect("Heal 1", "heal", (card for card in creatures if card.damage), "1"),
        *effect("Destroy", "destroy", cards),
        *effect(f"To {back_to}", "bounce", cards),
    ]


def boosts(creatures: Sequence[Piece], *amounts: str) -> list[Move]:
    return [move for amount in amounts for move in effect(amount, "buff", creatures, amount)]


def toggle(word: str, on: str, off: str, cards: Sequence[Piece]) -> list[Move]:
    """Return the effects that give a condition, and that take it away."""
    return [
        *effect(on, "mark", (card for card in cards if word not in card.marks), word),
        *effect(off, "unmark", (card for card in cards if word in card.marks), word),
    ]


def _counters(game: Game[Any], state: State, seat: int) -> Iterator[Move]:
    out = game.counter("out")
    for player in (each for each in state.players if not (out and out.value(state, each))):
        who = "" if player.seat == seat else called(player)
        for counter in game.counters:
            if not counter.instead and counter.value(state, player) is not None:
                what = "" if counter is game.counters[0] else counter.name
                yield Move("counter", counter.name, f"{who} {what}".strip(), player.handle)


def _answers(choice: Choice, cards: Sequence[Card]) -> Iterator[Move]:
    if choice.kind == "name":
        for card in cards:
            line = f"choose {named(card)}"
            yield Move("answer", card.name, line, group="From your list", fleeting=True)
        yield Move("answer", "Name the card", "choose", blanks=(NAME,), fleeting=True)
    for option in choice.options:
        key = quoted(option.key, always=True)
        line, gathers = (key, "choose") if choice.most > 1 else (f"choose {key}", "")
        yield Move("answer", option.label, line, option.key, gathers=gathers, fleeting=True)
    if NONE in choice.answers:
        label = "Skip" if choice.kind == "name" else "None"
        yield Move("answer", label, "choose none", fleeting=True)


def _rare(game: Game[Any], state: State) -> Iterator[Move]:
    if state.paused:
        yield Move("turn", "Resume the clocks", "resume")
    elif game.has_clocks:
        yield Move("rare", "Pause the clocks", "pause")
    yield Move("rare", "Roll a die", "roll d6")
    yield Move("rare", "Toss a coin", "coin")


CONCEDE = Move("rare", "Yes, concede", "concede", group="Concede")
