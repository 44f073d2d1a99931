"""A grammar, written as patterns with what each means, and parsed with parsy.

| In a pattern | Matches | Passes to the meaning |
|---|---|---|
| `gain` | That word, in any of its forms | |
| `{cards}` | A phrase of that kind | Its meaning |
| `{cards*}`, `{cards+}` | Any number of them; one or more | A list |
| `(on|in the)` | One of the alternatives | |
| `<hand|deck>` | One of those words | The word |
| `[of {cards}]` | That, or nothing | What is inside, or None for each phrase in it |
| `&card`, `!gets` | Nothing, but only if that comes next; only if it does not | |

A meaning is a value, or a function of what the pattern passes. A function that returns None turns
the phrase down. Of the patterns of a kind that match, the longest wins, and then the first.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from parsy import (
    Parser,
    Result,
    alt,
    forward_declaration,
    peek,
    regex,
    seq,
    string,
    success,
    test_item,
)

from cardsets.abilities.words import Word, stem

Meanings = Mapping[str, Any]


class NotUnderstood(Exception):
    """The grammar cannot read a text. `at` is the first word that no pattern got past."""

    def __init__(self, at: int) -> None:
        self.at = at


class _Words(list[Word]):
    """A text, with the phrases that have been tried at each of its places."""

    def __init__(self, words: list[Word]) -> None:
        super().__init__(words)
        self.tried: dict[tuple[str, int], Result] = {}


class _Part(NamedTuple):
    """A piece of a pattern. Its parser gives the list of what it passes to the meaning."""

    parser: Parser
    passes: int = 0
    first: frozenset[str] | None = None
    """The words that it can begin with, if that is plain."""


class Grammar:
    def __init__(self) -> None:
        self._meanings: dict[str, dict[str, Any]] = {}
        self._terminals: dict[str, Parser] = {}
        self._choices: dict[tuple[str, str], list[Parser]] = {}

    def define(self, kind: str, meanings: Meanings) -> None:
        """Add patterns to a kind of phrase. None may begin with a phrase of its own kind."""
        self._meanings.setdefault(kind, {}).update(meanings)

    def terminal(self, kind: str, read: Callable[[Word], Any]) -> None:
        """Define a kind of phrase as any one word of which `read` does not return None."""
        self._terminals[kind] = test_item(lambda word: read(word) is not None, kind).map(read)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        patterns = " ".join(pattern for kind in self._meanings.values() for pattern in kind)
        return frozenset(map(stem, re.findall(r"[\w'-]+", re.sub(r"\{.*?\}", " ", patterns))))

    def read(self, kind: str, words: list[Word]) -> Any:
        """Return what all of the words mean, as a phrase of that kind."""
        result = self._phrase(kind)(_Words(words), 0)
        if result.status and result.index == len(words):
            return result.value
        raise NotUnderstood(max(result.furthest, result.index, 0))

    def _phrase(self, kind: str) -> Parser:
        def longest(words: _Words, at: int) -> Result:
            if (kind, at) not in words.tried:
                best = Result.failure(at, kind)
                for parser in self._patterns_for(kind, words[at].key if at < len(words) else ""):
                    result = parser(words, at)
                    better = result.status and result.index > best.index
                    best = result.aggregate(best) if better else best.aggregate(result)
                words.tried[kind, at] = best
            return words.tried[kind, at]

        return self._terminals.get(kind) or Parser(longest)

    def _patterns_for(self, kind: str, word: str) -> list[Parser]:
        """Return the patterns of a kind that could begin with a word."""
        word = word if word in self.vocabulary or not word.isalnum() else ""
        if (kind, word) not in self._choices:
            parts = self._compiled[kind]
            self._choices[kind, word] = [p.parser for p in parts if not p.first or word in p.first]
        return self._choices[kind, word]

    @cached_property
    def _compiled(self) -> dict[str, list[_Part]]:
        notation = self._notation()
        return {
            kind: [_meaning(notation.parse(pattern), meaning) for pattern, meaning in rules.items()]
            for kind, rules in self._meanings.items()
        }

    def _notation(self) -> Parser:
        """Build the parser of patterns."""
        sequence, word = forward_declaration(), regex(r"[^\s{}()<>\[\]|!&]+")
        options = sequence.sep_by(string("|"), min=1).map(_one_of)
        phrase = seq(regex(r"[\w ']+"), regex(r"[*+]?")).combine(self._reference)
        group = string("(") >> options << string(")")
        part = alt(
            word.map(_word),
            string("{") >> phrase << string("}"),
            group,
            string("[") >> options.map(_optional) << string("]"),
            string("<") >> word.sep_by(string("|")).map(_captured) << string(">"),
            string("&") >> (word.map(_word) | group).map(_next),
            string("!") >> (word.map(_word) | group).map(_not_next),
        )
        sequence.become(part.sep_by(string(" "), min=1).map(_in_order))
        return options

    def _reference(self, kind: str, repeats: str) -> _Part:
        assert kind in self._meanings or kind in self._terminals, f"no phrase is called {kind}"
        parser = self._phrase(kind)
        parser = {"": parser, "*": parser.many(), "+": parser.at_least(1)}[repeats]
        return _Part(parser.map(lambda value: [value]), 1)


def _word(text: str) -> _Part:
    key = stem(text)
    return _Part(test_item(lambda word: word.key == key, text).result([]), 0, frozenset([key]))


def _captured(texts: list[str]) -> _Part:
    by_key = {stem(text): text for text in texts}
    parser = test_item(lambda word: word.key in by_key, texts[0])
    return _Part(parser.map(lambda word: [by_key[word.key]]), 1, frozenset(by_key))


def _next(part: _Part) -> _Part:
    return _Part(peek(part.parser).result([]))


def _not_next(part: _Part) -> _Part:
    return _Part(part.parser.should_fail("something else").result([]))


def _in_order(parts: list[_Part]) -> _Part:
    if len(parts) == 1:
        return parts[0]
    parser = seq(*(part.parser for part in parts)).map(lambda lists: [*_flat(lists)])
    return _Part(parser, sum(part.passes for part in parts), parts[0].first)


def _flat(lists: list[list[Any]]) -> Iterator[Any]:
    return (value for values in lists for value in values)


def _one_of(parts: list[_Part]) -> _Part:
    if len(parts) == 1:
        return parts[0]
    firsts = [part.first for part in parts]
    first = frozenset().union(*filter(None, firsts)) if all(firsts) else None
    return _Part(alt(*(part.parser for part in parts)), parts[0].passes, first)


def _optional(part: _Part) -> _Part:
    return _Part(part.parser | success([None] * part.passes), part.passes)


def _meaning(part: _Part, meaning: Any) -> _Part:
    def mean(words: _Words, at: int) -> Result:
        result = part.parser(words, at)
        if not result.status:
            return result
        value = meaning(*result.value) if callable(meaning) else meaning
        outcome = (
            Result.failure(at, "sense") if value is None else Result.success(result.index, value)
        )
        return outcome.aggregate(result)

    return part._replace(parser=Parser(mean))
