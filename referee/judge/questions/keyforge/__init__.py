"""The kinds of question about KeyForge."""

from referee.judge.questions import listing
from referee.judge.questions.case import Kind
from referee.judge.questions.keyforge import (
    amber,
    boon,
    counts,
    decks,
    drawing,
    fight,
    forging,
    opening,
    permission,
    protection,
    roles,
)
from referee.judge.questions.question import Question

KINDS: list[Kind] = [
    *fight.KINDS,
    *permission.KINDS,
    *protection.KINDS,
    *roles.KINDS,
    *forging.KINDS,
    *amber.KINDS,
    *boon.KINDS,
    *opening.KINDS,
    *drawing.KINDS,
    *counts.KINDS,
    *decks.KINDS,
    *listing.load(__file__),
]

_SEATS = range(2, 9)


def prepare(question: Question) -> None:
    """Find out how many are playing. Some words belong to the Boon format alone."""
    seats = question.has("#n player multiplayer?")
    if seats and seats["n"] in _SEATS and not question.has("player .. left|keep / down to"):
        question.taken.update(seats.places)
        question.players = seats["n"]
    if question.take_all("multiplayer") or question.has("boon|knockout|previous|following"):
        question.players = question.players or 4
