"""The kinds of question about Tales of Aurora."""

from referee.judge.questions import listing
from referee.judge.questions.aurora import clash, counts, searches
from referee.judge.questions.case import Kind
from referee.judge.questions.question import Question

KINDS: list[Kind] = [*clash.KINDS, *counts.KINDS, *searches.KINDS, *listing.load(__file__)]


def prepare(question: Question) -> None:
    """Take what is true of every game."""
    question.take("2 player")
