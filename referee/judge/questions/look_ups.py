"""Questions about what is printed on one card."""

from typing import Any

from basics.wording import listed
from cardsets.schema.base import Card
from referee.judge.questions.answer import face
from referee.judge.questions.forms.reader import wording
from referee.judge.questions.phrases import SLOTS, phrase, word_slot
from referee.judge.questions.question import Question

_NUMBERS = {"power": "power", "armor": "armor", "atk": "atk", "def": "defense", "cost": "cost"}
_NUMBERS |= {"strike": "strike", "guard": "guard", "healing": "healing"}
_NUMBERS |= {keyword: keyword for keyword in ("assault", "hazardous", "splash")}
_GROUPS = {"house": "house", "faction": "faction", "domain": "domains", "type": "type"}
_TYPES = "creature/artifact/action/upgrade/hex/nimble/conjuration"
_SLOTS = {**SLOTS, "card": word_slot("(card0)", str)}


def look_up(question: Question) -> tuple[str | int | None, str] | None:
    """Return the bare answer, if there is one, and a sentence; or None for any other question."""
    if list(question.cards) != ["card0"]:
        return None
    card = question.cards["card0"]
    if (asked := _asked(question, "has")) is not None:
        return _has(card, asked["fact"])
    if (asked := _asked(question, "how_much")) is not None:
        return _how_much(card, asked["fact"])
    if _asked(question, "size") is not None and "power" in vars(card):
        return _how_much(card, "power")
    return (None, face(card)) if _asked(question, "text") is not None else None


def _asked(question: Question, what: str) -> dict[str, Any] | None:
    words, phrases = question.words, wording("look-up")[what]
    found = (
        m for text in phrases for m in phrase(text, question.lexicon).matches(words, 0, _SLOTS)
    )
    return next((match.slots for match in found if match.end == len(words)), None)


def _how_much(card: Card, fact: str) -> tuple[int | None, str]:
    value = vars(card).get((_NUMBERS | _GROUPS)[fact])
    if value in (None, "", ()) or (fact == "armor" and vars(card).get("power") is None):
        return None, face(card)
    said = listed(value) if isinstance(value, tuple) else value
    # A text such as "gets +1 power for each..." may be what gives it its real figure.
    varies = value == 0 and fact == "power" and bool(card.text)
    bare = value if isinstance(value, int) and not varies else None
    return bare, f"As printed, the {fact} of {card.name} is {said}"


def _has(card: Card, fact: str) -> tuple[str | None, str]:
    fields = vars(card)
    if fact in _TYPES.split("/"):
        kind = fields.get("type") or ""
        kind = "creature" if kind == "unit" else kind
        return ("yes" if fact in kind.split() else "no") if kind else None, face(card)
    has = fact in fields.get("keywords", ()) or bool(fields.get(fact))
    text = card.text.lower()
    if not has and any(
        fact in part and ("gain" in part or "get" in part) for part in text.split(".")
    ):
        return None, f"{card.name} is not printed with {fact}, but its text may give it"
    return "yes" if has else "no", f"As printed, {card.name} {'has' if has else 'lacks'} {fact}"
