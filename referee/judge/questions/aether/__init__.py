"""The kinds of question about Aether Summon."""

from itertools import pairwise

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
_TIMES = ("turn", "next", "start", "main", "post", "end")


def prepare(question: Question) -> None:
    """Take what is true of every game."""
    question.take("2 player")
    if question.mirrored and not _names_a_player(question.words):
        # "Do portals tick on his turn?" is not the opponent's question about their own turn.
        question.far_fetched, question.form, question.clause = True, "open", range(0)


def _names_a_player(words: list[str]) -> bool:
    """Other than to say whose turn or phase it is."""
    return any(
        word in ("i", "he") or (word in ("my", "his") and after not in _TIMES)
        for word, after in pairwise([*words, ""])
    )
