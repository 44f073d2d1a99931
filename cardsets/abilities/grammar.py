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
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from parsy import Parser, Result, alt, forward_declaration, peek, regex, seq, string, success

from cardsets.abilities.words import Word, stem

Meanings = Mapping[str, Any]


class NotUnderstood(Exception):
    """The grammar cannot read a text. `at` is the first word that no pattern got past."""

    def __init__(self, at: int) -> None:
        self.at = at


class _Words(list[Word]):
    """A text, with the phrases that have been tried at each of its places."""

    def __init__(self, words: list[Word], openings: list[frozenset[str]]) -> None:
        super().__init__(words)
        self.openings = [*openings, frozenset[str]()]
        """For each word, its key and the kinds of one-word phrase that it is."""
        self.tried: dict[tuple[str, int], Result] = {}


class _Part(NamedTuple):
    """A piece of a pattern. Its parser gives the list of what it passes to the meaning."""

    parser: Parser
    passes: int = 0
    first: frozenset[str] = frozenset()
    """The words and the `{kinds}` of phrase that it can begin with."""
    may_be_empty: bool = False


class Grammar:
    def __init__(self) -> None:
        self._meanings: dict[str, dict[str, Any]] = {}
        self._terminals: dict[str, Callable[[Word], Any]] = {}
        self._choices: dict[tuple[str, frozenset[str]], list[Parser]] = {}
        self._expansions: dict[str, frozenset[str]] = {}

    def define(self, kind: str, meanings: Meanings) -> None:
        """Add patterns to a kind of phrase. None may begin with a phrase of its own kind."""
        self._meanings.setdefault(kind, {}).update(meanings)

    def terminal(self, kind: str, read: Callable[[Word], Any]) -> None:
        """Define a kind of phrase as any one word of which `read` does not return None."""
        self._terminals[kind] = read

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        patterns = " ".join(pattern for kind in self._meanings.values() for pattern in kind)
        return frozenset(map(stem, re.findall(r"[\w'-]+", re.sub(r"\{.*?\}", " ", patterns))))

    def read(self, kind: str, words: list[Word]) -> Any:
        """Return what all of the words mean, as a phrase of that kind."""
        result = self._phrase(kind)(_Words(words, [*map(self._opening, words)]), 0)
        if result.status and result.index == len(words):
            return result.value[0]
        raise NotUnderstood(max(result.furthest, result.index, 0))

    def _opening(self, word: Word) -> frozenset[str]:
        kinds = [f"{{{kind}}}" for kind, read in self._terminals.items() if read(word) is not None]
        known = word.key in self.vocabulary or not word.key.isalnum()
        return frozenset([*kinds, word.key if known else ""])

    def _phrase(self, kind: str) -> Parser:
        def longest(words: _Words, at: int) -> Result:
            if (kind, at) not in words.tried:
                best, furthest = _failure(at), at
                for parser in self._patterns_for(kind, words.openings[at]):
                    result = parser(words, at)
                    furthest = max(furthest, result.furthest)
                    best = result if result.index > best.index else best
                words.tried[kind, at] = Result(best.status, best.index, best.value, furthest, _NONE)
            return words.tried[kind, at]

        return _one_word(self._terminals[kind]) if kind in self._terminals else Parser(longest)

    def _patterns_for(self, kind: str, opening: frozenset[str]) -> list[Parser]:
        """Return the patterns of a kind that could begin with a word."""
        if (kind, opening) not in self._choices:
            self._choices[kind, opening] = [
                part.parser
                for part in self._compiled[kind]
                if any(opening & self._expanded(first) for first in part.first)
            ]
        return self._choices[kind, opening]

    def _expanded(self, first: str) -> frozenset[str]:
        """Return the words and the one-word kinds that a word or a `{kind}` can begin with."""
        if first not in self._expansions:
            parts = self._compiled.get(first[1:-1], []) if first.startswith("{") else []
            inner = (self._expanded(each) for part in parts for each in part.first)
            self._expansions[first] = frozenset([first]).union(*inner)
        return self._expansions[first]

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
        group = string("(") >> options << string(")")
        part = alt(
            word.map(_word),
            regex(r"\{([\w ']+)([*+]?)\}", group=(1, 2)).combine(self._reference),
            group,
            string("[") >> options.map(_optional) << string("]"),
            regex(r"<(.+?)>", group=1).map(_captured),
            seq(regex("[&!]"), word.map(_word) | group).combine(_looking_ahead),
        )
        sequence.become((part << regex(" ?")).at_least(1).map(_in_order))
        return options

    def _reference(self, kind: str, repeats: str) -> _Part:
        assert kind in self._meanings or kind in self._terminals, f"no phrase is called {kind}"
        parser = self._phrase(kind)
        if repeats:
            several = parser.many() if repeats == "*" else parser.at_least(1)
            parser = several.map(lambda found: [[value for (value,) in found]])
        return _Part(parser, 1, frozenset([f"{{{kind}}}"]), repeats == "*")


_NONE = frozenset[str]()
"""What was expected where a parser failed. Only the place is of use, and gathering it is slow."""


def _failure(furthest: int) -> Result:
    return Result(False, -1, None, furthest, _NONE)


def _one_word(read: Callable[[Word], Any], *, passes: bool = True) -> Parser:
    def match(words: _Words, at: int) -> Result:
        if at == len(words) or (value := read(words[at])) is None:
            return _failure(at)
        return Result(True, at + 1, [value] if passes else [], -1, _NONE)

    return Parser(match)


def _word(text: str) -> _Part:
    key = stem(text)
    return _Part(_one_word(lambda word: word.key == key or None, passes=False), 0, frozenset([key]))


def _captured(texts: str) -> _Part:
    by_key = {stem(text): text for text in texts.split("|")}
    return _Part(_one_word(lambda word: by_key.get(word.key)), 1, frozenset(by_key))


def _looking_ahead(sign: str, part: _Part) -> _Part:
    parser = peek(part.parser) if sign == "&" else part.parser.should_fail("something else")
    return _Part(parser.result([]), may_be_empty=True)


def _in_order(parts: list[_Part]) -> _Part:
    def match(words: _Words, at: int) -> Result:
        values, furthest = [], -1
        for part in parts:
            result = part.parser(words, at)
            furthest = max(furthest, result.furthest)
            if not result.status:
                return _failure(furthest)
            values += result.value
            at = result.index
        return Result(True, at, values, furthest, _NONE)

    if len(parts) == 1:
        return parts[0]
    solid = next((n for n, part in enumerate(parts) if not part.may_be_empty), len(parts))
    first = _NONE.union(*(part.first for part in parts[: solid + 1]))
    return _Part(Parser(match), sum(part.passes for part in parts), first, solid == len(parts))


def _one_of(parts: list[_Part]) -> _Part:
    if len(parts) == 1:
        return parts[0]
    parser, first = alt(*(part.parser for part in parts)), _NONE.union(*(p.first for p in parts))
    return _Part(parser, parts[0].passes, first, any(part.may_be_empty for part in parts))


def _optional(part: _Part) -> _Part:
    return part._replace(parser=part.parser | success([None] * part.passes), may_be_empty=True)


def _meaning(part: _Part, meaning: Any) -> _Part:
    def mean(words: _Words, at: int) -> Result:
        result = part.parser(words, at)
        if not result.status:
            return result
        if (value := meaning(*result.value) if callable(meaning) else meaning) is None:
            return _failure(max(at, result.furthest))
        return Result(True, result.index, [value], result.furthest, _NONE)

    assert not part.may_be_empty, "a phrase has at least one word"
    return part._replace(parser=Parser(mean))
