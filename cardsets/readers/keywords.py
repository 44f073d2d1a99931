"""Keywords, in a column of their own or at the start of a card's text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property

from basics.text import fold
from cardsets.games import GAMES

_SENTENCE = re.compile(r"\s*+([^.()]{1,200}+)(?:\.|$|(?=\())(?:\s*+\([^()]*+\)\.?)?")
_BETWEEN = re.compile(r"(?:[\s,;.&]|and\b)*+")


@dataclass(frozen=True)
class Vocabulary:
    """A game's keywords: those that stand alone, and the pattern of each other one's value."""

    plain: Sequence[str]
    valued: Mapping[str, str]
    preface: str = ""
    """How a sentence begins that may stand before the keywords."""

    @cached_property
    def _keyword(self) -> re.Pattern[str]:
        link = r"(?:[ -]attack)?(?:\s*[=:]\s*|\s+(?:to |over |of )?|(?=\d))"
        valued = (rf"{key}{link}(?P<{key}>{value})" for key, value in self.valued.items())
        return re.compile("|".join([*valued, *(rf"{key}\b" for key in self.plain)]))

    def scan(self, phrase: str) -> tuple[list[tuple[str, str]], str]:
        """Return the keywords that a phrase opens with, each with its value, and the rest of it."""
        text, found, at = fold(phrase), [], 0
        while keyword := self._keyword.match(text, at):
            key = keyword.lastgroup
            found.append((key, keyword[key]) if key else (keyword[0], ""))
            at = between.end() if (between := _BETWEEN.match(text, keyword.end())) else len(text)
        return found, text[at:] if found else phrase

    def opening(self, paragraph: str) -> tuple[list[tuple[str, str]], str]:
        """Return the keywords in sentences of their own at a paragraph's start, and the
        rest of it.
        """
        keywords, at = [], 0
        for sentence in _sentences(paragraph):
            found, rest = self.scan(sentence[1])
            if rest and not (self.preface and rest.startswith(self.preface)):
                break
            keywords += found
            at = sentence.end()
        return keywords, paragraph[at:].strip()


def _sentences(paragraph: str) -> Iterator[re.Match[str]]:
    at = 0
    while sentence := _SENTENCE.match(paragraph, at):
        yield sentence
        at = sentence.end()


@cache
def vocabulary(game: str) -> Vocabulary:
    facts = GAMES[game]
    return Vocabulary(facts.keywords(), facts.valued_keywords, facts.before_keywords)
