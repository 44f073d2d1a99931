"""Questions about a deck that is described and not listed."""

from collections.abc import Iterable

from cardsets.deck import Entry
from referee.judge.questions.case import Case, Finding
from referee.judge.questions.question import Question
from referee.kernel.events import Event
from referee.kernel.legality import Verdict

DECK_WORDS = "deck copy same play build put ok max full main"
_LEGAL = "ok / can / enough / work"


def filler(count: int, section: str) -> Iterable[Entry]:
    """Cards that break no rule, to make up the numbers."""
    return (Entry(f"{section} card {number}", 1, section) for number in range(max(0, count)))


def legality(question: Question, rules: str, deck: str, verdict: Verdict) -> Case | None:
    """The case for a deck that was checked. `deck` describes it."""
    question.allow(DECK_WORDS)
    if question.form == "number":
        return None
    illegal = bool(question.asks("illegal"))
    if not (illegal or question.asks(_LEGAL)):
        return None
    events = [Event((problem.rule,), problem.text) for problem in verdict.problems]
    passed = [Event(tuple(rules.split()[:1]), "The deck check finds nothing wrong")]
    broken = " ".join(problem.rule for problem in verdict.problems)
    return Case(
        f"{broken} {rules}",
        f"{deck} [is legal|is not legal]",
        yes_if=not illegal,
        assumed=["the rest of the deck is in order"],
        finding=Finding(verdict.legal, events or passed),
    )
