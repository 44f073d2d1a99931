"""The kinds of question about Aether Summon."""

from referee.judge.questions import listing
from referee.judge.questions.aether import (
    battle,
    brawl,
    charges,
    clocks,
    codex,
    costs,
    fluxes,
    outcome,
    phases,
    recall,
    stack,
    timing,
    tombs,
)
from referee.judge.questions.case import Kind
from referee.judge.questions.question import Question

_CODED = (
    timing,
    fluxes,
    stack,
    battle,
    phases,
    tombs,
    costs,
    charges,
    recall,
    clocks,
    outcome,
    codex,
    brawl,
)
KINDS: list[Kind] = [*(kind for topic in _CODED for kind in topic.KINDS), *listing.load(__file__)]


def prepare(question: Question) -> None:
    """Take what is true of every game."""
    question.take("2 player")
