"""The kinds of question about Tales of Aurora."""

from referee.judge.questions import listing
from referee.judge.questions.aurora import (
    attacks,
    backline,
    building,
    clash,
    essence,
    hand,
    lives,
    mulligans,
    order,
    ranks,
    searches,
    stats,
    timing,
)
from referee.judge.questions.case import Kind
from referee.judge.questions.question import Question

_CODED = (
    clash,
    order,
    essence,
    hand,
    building,
    searches,
    attacks,
    backline,
    ranks,
    timing,
    lives,
    mulligans,
    stats,
)
KINDS: list[Kind] = [*(kind for module in _CODED for kind in module.KINDS), *listing.load(__file__)]


def prepare(question: Question) -> None:
    """Take what is true of every game, and allow what any unit is unless it is said not to be."""
    question.take("2 player, !how_many .. for|do 2 player")
    if not question.has("backline|facedown|behind|back|move_up|flip|on_flip|fabled|copy|space"):
        question.allow("front faceup" if question.has("creature") else "")
    if not question.has("fabled|copy|same|name|deck|silver"):
        question.allow("common")
