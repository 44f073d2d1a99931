"""The listed kinds of question: `listed/GAME.toml`, whose keys docs/judging.md explains."""

import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import Any

from basics.errors import BadInput
from referee.judge.questions.engine import NAMES, YOU, Case
from referee.judge.questions.phrases import SLOTS, Match, filled, phrase
from referee.judge.questions.readings import ALLOWED, Query
from referee.judge.questions.shapes import Shape
from referee.table.lookup.lexicon import PAUSE, Lexicon

LISTED = Path(__file__).parent / "listed"

_BETWEEN = frozenset(
    ["is", "do", "have", "of", "to", "still", "it", "card", "any", "in", "on", "for"]
)
_SMALL = _BETWEEN | frozenset(f"{PAUSE} i my and if when with get we now creature".split())
"""Words that need no accounting for."""
_REPEATED = re.compile(r"(\d+) times \(([^)]*)\)")
_MOST_REPEATS = 40
_MOST_HARMLESS = 4


@dataclass(frozen=True)
class Wording:
    """One way of asking about a kind."""

    example: str
    yes: Sequence[str] = ()
    no: Sequence[str] = ()
    number: Sequence[str] = ()
    mentions: Sequence[str] = ()
    unless: Sequence[str] = ()
    harmless: str = ""


_WORDING_KEYS = [each.name for each in fields(Wording)]


@dataclass(frozen=True)
class Kind:
    """A position that shows a rule at work, or the words of a rule; and how it is asked about."""

    rules: str
    asked: Sequence[Wording]
    says: str = ""
    given: str = ""
    run: str = ""
    read: str = ALLOWED
    quote: str = ""
    figure: int | None = None
    players: int = 0
    first: str = YOU
    settings: Sequence[str] = ()
    cards: Sequence[Mapping[str, Any]] = ()

    def case(self, slots: Mapping[str, Any], players: int) -> Case:
        given, run = (_written_out(filled(text, slots)) for text in (self.given, self.run))
        seats = NAMES[: max(players, self.players, 2)]
        waits = self.read == ALLOWED or self.read.startswith(("choice", "priority", "phase"))
        run_line = ["; ".join(run)] if run else []
        return Case(given, run_line, seats, self.first, self.settings, self.cards, not waits)

    def query(self, slots: Mapping[str, Any], yes_if: bool) -> Query:
        return Query(self.rules, filled(self.read, slots), filled(self.says, slots), yes_if)


@dataclass
class Fit:
    """A kind that accounts for every word of a question."""

    kind: Kind
    yes_if: bool
    matched: int
    slots: dict[str, Any] = field(default_factory=dict)


def _written_out(lines: str) -> list[str]:
    """`2 times (reap Imp#)` is `reap Imp1` and `reap Imp2`."""

    def repeated(found: re.Match[str]) -> str:
        if (times := int(found[1])) > _MOST_REPEATS:
            raise BadInput(f"{times} is past the limit of {_MOST_REPEATS} in a made-up position.")
        return "; ".join(found[2].replace("#", str(nth)) for nth in range(1, times + 1))

    return [line for line in _REPEATED.sub(repeated, lines).split("; ") if line]


@cache
def kinds(game: str) -> list[Kind]:
    """Read a game's kinds, and the made-up cards that they name."""
    listed, made_up = (
        tomllib.loads((LISTED / f"{name}.toml").read_text(encoding="utf-8"))
        for name in (game, f"{game}-cards")
    )
    cards = {card["name"]: card for card in made_up["card"]}
    found = []
    for kind in listed["kind"]:
        first = {key: kind.pop(key) for key in _WORDING_KEYS if key in kind}
        kind["asked"] = [Wording(**wording) for wording in (first, *kind.pop("or", ()))]
        kind["cards"] = [cards[name] for name in kind.get("cards", ())]
        found.append(Kind(**kind))
    return found


def fits(listed: Sequence[Kind], shape: Shape, lexicon: Lexicon) -> Iterator[Fit]:
    """Yield each way in which a kind accounts for all the words of a question."""
    finder = _Finder(shape, lexicon)
    for kind in listed:
        if shape.players > 2 if kind.players == 2 else kind.players > 2 >= shape.players:
            continue
        for wording in kind.asked:
            ways = (
                [(True, wording.number)]
                if shape.wants_number
                else [(True, wording.yes), (False, wording.no)]
            )
            for yes_if, phrases in ways:
                if phrases and (found := finder.fit(wording, phrases)):
                    yield Fit(kind, yes_if, len(found.places), found.slots)


class _Finder:
    def __init__(self, shape: Shape, lexicon: Lexicon) -> None:
        self._shape, self._lexicon = shape, lexicon
        self._present = frozenset(shape.words)

    def fit(self, wording: Wording, asking: Sequence[str]) -> Match | None:
        whole = Match(0, self._shape.accounted, {})
        everywhere = range(len(self._shape.words))
        wanted = [
            (asking, self._shape.clause),
            *(([text], everywhere) for text in wording.mentions),
        ]
        for texts, starts in wanted:
            used = {*whole.places}
            best = max(
                self._find(texts, starts), key=lambda m: len({*m.places} - used), default=None
            )
            if best is None:
                return None
            whole = Match(0, tuple({*used, *best.places}), whole.slots | best.slots)
        if any(self._find(wording.unless, everywhere)) or self.left_over(wording, whole):
            return None
        return whole

    def _find(self, texts: Sequence[str], starts: range) -> Iterator[Match]:
        for text in texts:
            each = phrase(text, self._lexicon)
            for at in starts if each.could_be_in(self._present) else ():
                found = each.matches(self._shape.words, at, SLOTS, _BETWEEN)
                yield from (match for match in found if match.places)

    def left_over(self, wording: Wording, match: Match) -> list[str]:
        """Return the words that nothing accounts for. A denial must be part of a phrase."""
        words, weight = self._shape.words, self._lexicon.weight
        subject = self._shape.clause.start + 1
        repeated = {words[at] for at in match.places if weight(words[at]) != "logic"}
        harmless = phrase(f"({'|'.join(wording.harmless.split())})", self._lexicon)

        def is_harmless(at: int) -> bool:
            if words[at] == "not" or (words[at] in ("he", "his") and at == subject):
                return False
            found = harmless.matches(words, at)
            said_again = words[at] in repeated and at >= self._shape.clause.start
            return words[at] in _SMALL or said_again or any(m.places for m in found)

        unmatched = [at for at in range(len(words)) if at not in match.places]
        extra = [words[at] for at in unmatched if words[at] not in (*_SMALL, "can", "ok")]
        # Words that are harmless one by one can together make another question.
        if len(extra) > (0 if self._shape.guessed else _MOST_HARMLESS):
            return extra
        return [words[at] for at in unmatched if not is_harmless(at)]
