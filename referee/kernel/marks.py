"""Conditions and reminders on cards, which every game keeps in the same way."""

from typing import Any

from referee.kernel.engine import Referee
from referee.kernel.events import delta
from referee.kernel.state import Piece


def put_mark(ref: Referee[Any], rules: str, card: Piece, word: str, eot: bool = False) -> None:
    change = delta(card, word, word in card.marks, True)
    # A mark that is there for good is not cut short by a second one.
    card.marks[word] = eot and card.marks.get(word, True)
    ref.say(rules, f"{change}, until the end of the turn" if card.marks[word] else change)


def take_mark(ref: Referee[Any], rules: str, card: Piece, word: str, why: str = "") -> None:
    change = delta(card, word, word in card.marks, False)
    card.marks.pop(word, None)
    ref.say(rules, f"{why}: {change}" if why else change)


def heal(ref: Referee[Any], rules: str, card: Piece, amount: int) -> None:
    before, card.damage = card.damage, max(0, card.damage - amount)
    ref.say(rules, f"{card} heals: {delta(card, 'damage', before, card.damage)}")
