"""Patterns over a question's concepts.

    play flux        in a row; small words such as `is` and `of` may come between
    flux|hex  2nd?   either; optional
    play .. flux     with a few words between, which the pattern does not account for
    a b / c          either phrase
    a, b             both, in any order
    !a               not there at all
    #n @n +n %n $n   slots: a number, an ordinal, a signed number, `3/4`, a cost

Any word of the lexicon can stand for its concept.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

from referee.table.lookup.lexicon import PAUSE, Lexicon

_GAP = ".."
_WIDEST_GAP = 5
_SMALL = frozenset(
    ["is", "do", "have", "of", "to", "still", "it", "card", "any", "in", "on", "for"]
)
_SLOT = re.compile(r"[#@+%$][a-z]")
_OPEN_ENDED = re.compile(r"[#@+%$.?]")
_SLOTS = {
    "#": re.compile(r"(\d{1,4})"),
    "@": re.compile(r"(\d{1,4})(?:st|nd|rd|th)"),
    "+": re.compile(r"([-+]\d{1,4})"),
    "%": re.compile(r"([-+]?\d{1,4}/[-+]?\d{1,4})"),
    "$": re.compile(r"\$(\w+)"),
}


@dataclass
class Match:
    places: list[int] = field(default_factory=list)
    slots: dict[str, str] = field(default_factory=dict)

    def __getitem__(self, slot: str) -> int:
        return int(self.slots[slot])

    def get(self, slot: str, default: int) -> int:
        return int(self.slots.get(slot, default))


def slot_value(slot: str, word: str) -> str | None:
    found = _SLOTS[slot[0]].fullmatch(word)
    return found[1] if found else None


class Matcher:
    """Finds patterns in one question."""

    def __init__(self, lexicon: Lexicon, words: Sequence[str]) -> None:
        self._words, self._present = words, frozenset(words)
        self._lexicon = lexicon

    def find(self, pattern: str, within: range, taken: Collection[int]) -> Match | None:
        """Words that are `taken` can be matched again, but fill no slot."""
        whole = Match()
        for absent, phrases in _parsed(self._lexicon, pattern):
            used = set() if absent else {*taken, *whole.places}
            possible = (
                terms for terms, needed in phrases if not any(map(self._present.isdisjoint, needed))
            )
            found = (
                match
                for terms in possible
                for at in within
                for match in self._from(terms, at, within.stop, used, Match())
            )
            best = max(found, key=lambda match: len({*match.places} - used), default=None)
            if (best is None) != absent:
                return None
            if best:
                whole = Match(whole.places + best.places, whole.slots | best.slots)
        return whole

    def _from(
        self, terms: list[str], at: int, stop: int, used: set[int], so_far: Match
    ) -> Iterator[Match]:
        if not terms:
            yield so_far
            return
        term, rest = terms[0], terms[1:]
        if term.endswith("?") or term == _GAP:
            yield from self._from(rest, at, stop, used, so_far)
        if at >= stop or (word := self._words[at]) == PAUSE:
            return
        since = at - so_far.places[-1] if so_far.places else _WIDEST_GAP + 1
        slots = {
            slot[1:]: value
            for slot in (() if word.isalpha() else _SLOT.findall(term))
            if at not in used and (value := slot_value(slot, word))
        }
        if slots or word in _options(self._lexicon, term):
            found = Match([*so_far.places, at], so_far.slots | slots)
            yield from self._from(rest, at + 1, stop, used, found)
        if since <= _WIDEST_GAP if term == _GAP else (word in _SMALL and since <= 2):
            yield from self._from(terms, at + 1, stop, used, so_far)


@cache
def _options(lexicon: Lexicon, term: str) -> frozenset[str]:
    return frozenset(map(lexicon.concept, _SLOT.sub("", term).rstrip("?").split("|")))


_Phrase = tuple[list[str], list[frozenset[str]]]
"""Its terms; and the choices of concept that a question must have, for a quick refusal."""


@cache
def _parsed(lexicon: Lexicon, pattern: str) -> list[tuple[bool, list[_Phrase]]]:
    """Each part of a pattern: whether it must be absent, and its phrases."""

    def phrase(text: str) -> _Phrase:
        terms = text.split()
        return terms, [_options(lexicon, term) for term in terms if not _OPEN_ENDED.search(term)]

    parts = map(str.strip, pattern.split(","))
    return [(p.startswith("!"), [*map(phrase, p.removeprefix("!").split(" / "))]) for p in parts]
