"""Questions about what is printed on one card."""

from collections.abc import Iterable

from basics.wording import listed
from cardsets.schema.base import Card
from referee.judge.questions.answer import face
from referee.judge.questions.forms.reader import wording
from referee.judge.questions.question import Question

Found = tuple[str | int | None, str]
"""The bare answer, if there is one, and a sentence."""


def look_up(question: Question, known: Iterable[Card] = ()) -> Found | None:
    """Answer a question that has a card, one fact, and only words that ask for it; else None."""
    words, said = question.words, wording("look-up")
    if list(question.cards) != ["card0"]:
        return None
    card, named = question.cards["card0"], words.index("card0")
    places = [at for at, word in enumerate(words) if at != named and word not in said["asking"]]
    fact, typed = " ".join(words[at] for at in places), " ".join(question.as_typed(places))
    wants_value = not {*said["wants_value"]}.isdisjoint(words)
    is_yes_or_no = not wants_value and not {*said["wants_yes"]}.isdisjoint(words)
    if words == ["how_many", "is", "card0"]:
        fact = "power"
    if {*fact.split()} <= {*said["text"]}:
        return None, face(card)
    if fact in said["fields"] and (value := _field(card, said["fields"][fact])) is not None:
        may_change = not value and _may_gain(card, fact)
        if is_yes_or_no and isinstance(value, int) and not may_change:
            return _has(card, typed, value > 0)
        bare = value if isinstance(value, int) and not (may_change or is_yes_or_no) else None
        return bare, f"As printed, the {fact} of {card.name} is {value}"
    if wants_value:
        return None
    if fact in said["keywords"]:
        has = fact in vars(card).get("keywords", ()) or bool(vars(card).get(fact))
        if not has and _may_gain(card, fact):
            return None, f"{card.name} is not printed with {fact}, but its text may give it"
        return _has(card, fact, has)
    for group in said["groups"] if is_yes_or_no and "have" not in words else ():
        own = _members(card, group)
        if own and (typed in own or any(typed in _members(each, group) for each in known)):
            sure = typed in own or not _may_gain(card, typed)
            return ("yes" if typed in own else "no") if sure else None, face(card)
    return None


def _field(card: Card, key: str) -> int | str | None:
    fields = vars(card)
    if key == "icons":
        return fields[key].count("amber") if key in fields else None
    if (value := fields.get(key)) in ("", ()) or (key == "armor" and fields.get("power") is None):
        return None
    return listed(value) if isinstance(value, tuple) else value


def _members(card: Card, group: str) -> set[str]:
    value = vars(card).get(group) or ()
    names = {each.lower() for each in ([value] if isinstance(value, str) else value)}
    return names | {"creature"} if names & {"unit", "token creature"} else names


def _may_gain(card: Card, fact: str) -> bool:
    """Say whether its text may give it what it is not printed with."""
    parts = card.text.lower().split(".")
    return any(fact in part and any(map(part.count, ("gain", "get", "belong"))) for part in parts)


def _has(card: Card, fact: str, has: bool) -> Found:
    return "yes" if has else "no", f"As printed, {card.name} {'has' if has else 'lacks'} {fact}"
