"""The kinds of question about Aether Summon."""

from referee.judge.questions import listed
from referee.judge.questions.aether import battle, counts, timing
from referee.judge.questions.case import Kind
from referee.judge.questions.question import Question

KINDS: list[Kind] = [*timing.KINDS, *battle.KINDS, *counts.KINDS, *listed.load(__file__)]


def prepare(question: Question) -> None:
    """Take what is true of every game."""
    question.take("2 player")
