"""A stack that is told cast by cast: how deep it is, and what resolves first."""

from itertools import pairwise

from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.question import Question

_MOST_ACTIONS = 12
_ACTION = "scroll|nimble|creature|hex|conjuration|gift|something"


def _casts(casters: list[int]) -> list[str]:
    return [f"{NAMES[seat]} cast Scroll{nth} nimble" for nth, seat in enumerate(casters, 1)]


def _casters(question: Question) -> list[int]:
    """Those who cast, in order; or nobody, unless they take turns as priority makes them."""
    told = question.take_all(f"i|he play|respond 1st|back|another? with? {_ACTION}?")
    seats = [int(question.words[at] == "he") for at in sorted(match.places[0] for match in told)]
    return seats if all(seat != after for seat, after in pairwise(seats)) else []


def depth(question: Question) -> Case | None:
    if question.form != "number" or not question.has("stack") or question.has("flux|nullify|pass"):
        return None
    size = question.number(f"#n card|action|{_ACTION} on stack / stack have #n card|action|scroll?")
    casters = (
        [nth % 2 for nth in range(size)] if size and size <= _MOST_ACTIONS else _casters(question)
    )
    resolved = question.told("top 1|card|scroll? resolve / #n of? it? resolve")
    gone = resolved.get("n", 1) if resolved else 0
    if (
        not casters
        or gone > len(casters)
        or question.fresh().asks("resolve|nimble|creature|hex|gift|my|his / do he|i have")
    ):
        return None
    if not question.asks("how_many .. left / how_many .. on stack"):
        return None
    question.allow("action scroll")
    run = "; ".join([*_casts(casters), *["pass"] * gone])
    case = Case("AS-5.6 AS-5.5 AS-5.4", "The stack has {} on it", run=run, read="stack {?}")
    case.first, case.search = NAMES[casters[0]], "least"
    return case


def first_to_resolve(question: Question) -> Case | None:
    """One cast and one response."""
    if question.form != "yes_no" or question.has("flux|nullify|pass|ege|lge / 1st|last on stack"):
        return None
    casters = _casters(question)
    asked = question.asks(f"my|his {_ACTION}? resolve|happen|go|trigger 1st|last|2nd")
    if len(casters) != 2 or not asked or not question.has("respond"):
        return None
    seat = int(question.words[asked.places[0]] == "his")
    own = casters.index(seat) + 1
    says = f"The stack resolves newest first, so {NAMES[seat]}'s scroll is [first|last]"
    read = f'"Scroll{own} resolves" before "Scroll{3 - own} resolves"'
    case = Case("AS-5.6", says, _casts(casters), "ok", read, first=NAMES[casters[0]])
    case.yes_if = question.words[asked.places[-1]] == "1st"
    return case


KINDS: list[Kind] = [depth, first_to_resolve]
