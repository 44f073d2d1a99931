"""Conditions and reminders on cards, which every game keeps in the same way."""

from collections.abc import Sequence
from typing import Any

from basics.names import near_misses
from referee.kernel.engine import Referee
from referee.kernel.events import BY_HAND, delta
from referee.kernel.state import Piece


def put_mark(ref: Referee[Any], rules: str, card: Piece, word: str, eot: bool = False) -> None:
    change = delta(card, word, word in card.marks, True)
    if eot and card.marks.get(word) != "lasting":
        card.marks[word] = "eot"
        change += ", until the end of the turn"
    else:
        card.mark(word)
    ref.say(rules, change)
    if meant := condition_meant(word, ref.game.conditions):
        ref.say(BY_HAND, f"'{word}' is only a reminder. Did you mean {meant}?", "hint")


def condition_meant(word: str, conditions: Sequence[str]) -> str | None:
    """Return the condition that a word such as `flyng` or `stunned` was probably meant to be."""
    if word in conditions or "=" in word:
        return None
    inflected = [condition for condition in conditions if word.startswith(condition[:6])]
    return next(iter(inflected or near_misses(word, conditions)), None)


def lose_keyword(card: Piece, word: str) -> None:
    """Turn a printed keyword into a mark, so that it can be taken off like one."""
    printed = getattr(card.card, "keywords", ())
    if word in printed:
        kept = tuple(other for other in printed if other != word)
        card.card = card.card.model_copy(update={"keywords": kept})
        card.mark(word)


def take_mark(ref: Referee[Any], rules: str, card: Piece, word: str, why: str = "") -> None:
    change = delta(card, word, word in card.marks, False)
    card.marks.pop(word, None)
    ref.say(rules, f"{why}: {change}" if why else change)


def heal(ref: Referee[Any], rules: str, card: Piece, amount: int) -> None:
    before, card.damage = card.damage, max(0, card.damage - amount)
    ref.say(rules, f"{card} heals: {delta(card, 'damage', before, card.damage)}")
