"""A stricter way of reading than `patterns`, for kinds in which the order of words matters.

A phrase is a regular expression whose letters are concepts: `(my|his)? column #n`. Nothing may
come between them, and a kind that reads this way answers only once it has read every word.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache

from referee.judge.questions.case import Case, Kind
from referee.judge.questions.question import Question

_TOKEN = re.compile(r"\(\?[=!]|[#@%][a-z]?|[-+]?\w+|,|\S")
_FIGURES = {"#": (r"\d\d?", ""), "@": (r"\d\d?", "(?:st|nd|rd|th)"), "%": (r"\d\d?/\d\d?", "")}
_GAP = "_"


@cache
def _compiled(phrase: str) -> re.Pattern[str]:
    def translated(token: str) -> str:
        if token[0] in _FIGURES:
            figure, ending = _FIGURES[token[0]]
            # A slot may be in several alternatives, but a group's name must be unique.
            slots.append(token)
            return f"(?:(?P<{token[1:] or '_'}{len(slots)}>{figure}){ending} )"
        if token[-1].isalnum() or token in (",", _GAP):
            return f"(?:{re.escape(token)} )"
        return {"(": "(?:", ".": r"(?:\S+ )"}.get(token, token)

    slots: list[str] = []
    return re.compile(rf"(?<!\S)(?:{''.join(map(translated, _TOKEN.findall(phrase)))})")


@dataclass(frozen=True)
class Found:
    words: list[str]
    slots: dict[str, str]

    def __getitem__(self, slot: str) -> int:
        return int(self.slots[slot])

    def get(self, slot: str) -> int | None:
        return self[slot] if slot in self.slots else None

    def has(self, words: str) -> bool:
        return not {*words.split()}.isdisjoint(self.words)

    @property
    def numbers(self) -> list[int]:
        return [int(word) for word in self.words if word.isdecimal()]


def _found(match: re.Match[str]) -> Found:
    return Found(match[0].split(), {k[0]: v for k, v in match.groupdict().items() if v})


class Wording:
    """The words that are still to be read."""

    def __init__(self, words: Sequence[str]) -> None:
        self._text = "".join(f"{word} " for word in words)

    def __bool__(self) -> bool:
        return bool(self._text)

    def opens(self, phrase: str) -> bool:
        return bool(_compiled(phrase).match(self._text))

    def has(self, phrase: str) -> bool:
        return bool(_compiled(phrase).search(self._text))

    def eat(self, phrase: str) -> Found | None:
        """Read a phrase off the front."""
        if not (match := _compiled(phrase).match(self._text)) or not match[0]:
            return None
        self._text = self._text[match.end() :]
        return _found(match)

    def cut(self, phrase: str) -> Found | None:
        """Read a phrase from anywhere. Its neighbours do not become each other's."""
        if not (match := _compiled(phrase).search(self._text)):
            return None
        self._text = f"{self._text[: match.start()]}{_GAP} {self._text[match.end() :]}"
        return _found(match)

    def cut_all(self, phrase: str) -> list[Found]:
        return [*iter(lambda: self.cut(phrase), None)]

    def number(self, phrase: str) -> int | None:
        """Cut a phrase with the slot `n`."""
        found = self.cut(phrase)
        return found["n"] if found else None

    def is_only(self, filler: str) -> bool:
        return {*self._text.split()} <= {*filler.split(), ",", _GAP}


def parts(question: Question) -> tuple[Wording, Wording]:
    """What is told first, and everything from the start of the asking."""
    start = question.clause.start
    return Wording(question.words[:start]), Wording(question.words[start:])


def around(question: Question) -> tuple[Wording, Wording]:
    """All that is told, before or after; and the clause that does the asking."""
    words, clause = question.words, question.clause
    told = [*words[: clause.start], _GAP, *words[clause.stop :]]
    return Wording(told), Wording(words[clause.start : clause.stop])


def strict(kind: Callable[[Question], Case | None]) -> Kind:
    """A kind that has read every word, if it gives a case."""

    def reading(question: Question) -> Case | None:
        if question.far_fetched or not (case := kind(question)):
            return None
        question.taken.update(range(len(question.words)))
        return case

    return reading
