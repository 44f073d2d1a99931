"""Other ways of putting a question, for when no kind decides it as it stands."""

from collections.abc import Callable

from referee.judge.questions import clauses, fragments
from referee.judge.questions.answer import Answer
from referee.judge.questions.question import Question
from referee.table.lookup.lexicon import PAUSE

Ruling = Callable[[Question], Answer | None]
"""The answer of the kind that a question fits, if one does."""

_OPPOSITES = {"yes": "no", "no": "yes"}


def decided(question: Question, rule: Ruling) -> Answer | None:
    answers = (way(question, rule) for way in (_as_a_count, _as_a_permission, _as_a_whole))
    return next(filter(None, answers), None)


def outcome(question: Question, rule: Ruling) -> Answer | None:
    """A fight that is told, with nothing asked, is a question about what happens."""
    if clauses.start_of(question.typed) is not None or not question.has("attack|attacked|block"):
        return None
    return rule(question.reworded([*question.typed, PAUSE, "what", "happen"]))


def _as_a_count(question: Question, rule: Ruling) -> Answer | None:
    """`Do I draw 2?` is `how many do I draw?`, with a guess."""
    if not (guessed := clauses.as_count(question.words)):
        return None
    count, guess = question.reworded(guessed[0]), guessed[1]
    if not (answer := rule(count)) or not isinstance(answer.answer, int):
        return None
    # Whoever has 5 has 3 too, and nobody needs as many as they can have.
    if answer.answer > guess and count.has("have|need|must"):
        return None
    if count.has("need|must") and {"can", "may", "most"} & {*answer.verdict.split()}:
        return None
    return answer.saying("yes" if answer.answer == guess else "no")


def _as_a_permission(question: Question, rule: Ruling) -> Answer | None:
    words = fragments.as_permission(question.words)
    answer = rule(question.reworded(words)) if words else None
    if not answer or answer.answer not in _OPPOSITES:
        return None
    return answer.saying(_OPPOSITES[str(answer.answer)])


def _as_a_whole(question: Question, rule: Ruling) -> Answer | None:
    """A fragment is answered if all the questions that it could be short for agree."""
    wholes = map(question.reworded, fragments.guesses(question.typed))
    answers = [answer for answer in map(rule, wholes) if answer and answer.is_decided]
    return answers[0] if len({(each.answer, each.house_answer) for each in answers}) == 1 else None
