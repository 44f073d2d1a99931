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
from collections.abc import Callable, Collection, Iterator, Sequence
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
        self._term: Callable[[str], frozenset[str]] = lambda term: _options(lexicon, term)

    def find(self, pattern: str, within: range, taken: Collection[int]) -> Match | None:
        """Words that are `taken` can be matched again, but fill no slot."""
        whole = Match()
        for part in map(str.strip, pattern.split(",")):
            phrases = part.removeprefix("!").split(" / ")
            used = set() if part.startswith("!") else {*taken, *whole.places}
            found = (m for phrase in phrases for m in self._phrase(phrase.split(), within, used))
            best = max(found, key=lambda m: len({*m.places} - used), default=None)
            if (best is None) != part.startswith("!"):
                return None
            if best:
                whole = Match(whole.places + best.places, whole.slots | best.slots)
        return whole

    def _phrase(self, terms: list[str], within: range, used: set[int]) -> Iterator[Match]:
        needed = (term for term in terms if not _OPEN_ENDED.search(term))
        if all(self._term(term) & self._present for term in needed):
            for at in within:
                yield from self._from(terms, at, within.stop, used, Match())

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
            for slot in _SLOT.findall(term)
            if at not in used and (value := slot_value(slot, word))
        }
        if slots or word in self._term(term):
            found = Match([*so_far.places, at], so_far.slots | slots)
            yield from self._from(rest, at + 1, stop, used, found)
        if since <= _WIDEST_GAP if term == _GAP else (word in _SMALL and since <= 2):
            yield from self._from(terms, at + 1, stop, used, so_far)


@cache
def _options(lexicon: Lexicon, term: str) -> frozenset[str]:
    return frozenset(map(lexicon.concept, _SLOT.sub("", term).rstrip("?").split("|")))
