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


def checked(verdict: Verdict, deck: str) -> Finding:
    """What the deck check found. `deck` describes it."""
    events = [Event((problem.rule,), problem.text) for problem in verdict.problems]
    passed = [Event((), "The deck check finds nothing wrong")]
    return Finding(verdict.legal, events or passed, position=deck)


def legality(question: Question, rules: str, deck: str, probe: str) -> Case | None:
    """Is it legal? `deck` says what the question tells of it."""
    question.allow(DECK_WORDS)
    if question.form == "number":
        return None
    illegal = bool(question.asks("illegal"))
    if not (illegal or question.asks(_LEGAL)):
        return None
    case = Case(rules, f"{deck} [is legal|is not legal]", probe=probe, yes_if=not illegal)
    case.assumed.append("the rest of the deck is in order")
    return case


def call(probe: str, **figures: int | None) -> str:
    """A probe's call, with the figures that were told."""
    return " ".join((probe, *(f"{key}={n}" for key, n in figures.items() if n is not None)))
