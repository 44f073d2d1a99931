"""Kinds of question that need no code: a game's `kinds.toml`.

    says      the outcome, as `Case.says`; `{n}` is a slot's value
    rules     the deciding rules, best first
    when      a pattern that the question must have (see `patterns`)
    yes, no   patterns for the asking clause, by what the answer is if the reading holds
    count     a pattern for the asking clause of a question that wants the number
    bound     for a number that is put as a yes-or-no question: `max`, `min` or `exact`
    also      other words that cannot change the answer
    given, run, read, unit, players, first     the scenario, as in `Case`
    duel      true if it is otherwise with three or more players

A kind with no scenario is about a rule that no position can show. It gives what the rule's words
say: that `says` is so, or the rule's `figure`. An `[[order]]` is an `Order`.
"""

import re
import tomllib
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from referee.judge.questions.case import ACCEPTED, NAMES, Case, Finding, Kind
from referee.judge.questions.order import Order
from referee.judge.questions.patterns import Match
from referee.judge.questions.question import Question

_MEASURES = "size|limit|minimum|number|cost|start|life|power|damage|often|total|clock|to|on|penalty"


@dataclass(frozen=True)
class Listed:
    says: str
    rules: str
    when: str = ""
    yes: str = ""
    no: str = ""
    count: str = ""
    bound: str = ""
    also: str = ""
    given: str = ""
    run: str = ""
    read: str = ""
    unit: int = 1
    players: int = 2
    first: str = NAMES[0]
    duel: bool = False
    figure: int | None = None

    def __call__(self, question: Question) -> Case | None:
        if question.players > 2 if self.duel else self.players > 2 and question.players < 3:
            return None
        slots: dict[str, str] = {}
        if self.when:
            if not (match := question.take(self.when)):
                return None
            slots = match.slots
        if question.words[question.clause.start :][:2] == ["what", "if"] and not self.count:
            return None
        asked = self._number(question) if self.count else self._polarity(question)
        if asked is None:
            return None
        subject = question.clause.start + 1
        if question.words[subject : subject + 1] == ["he"] and subject not in question.taken:
            return None  # It is asked about the other player, and the mirror image will see to it.
        question.allow(self.also)
        case = Case(
            self.rules,
            _filled(self.says, slots),
            _filled(self.given, slots).split("; ") if self.given else (),
            _filled(self.run, slots),
            _filled(self.read, slots) or ACCEPTED,
            unit=self.unit,
            yes_if=asked if isinstance(asked, bool) else True,
            players=max(self.players, question.players),
            first=self.first,
            stock=True,
        )
        if not (self.given or self.run or self.read):
            case.finding = Finding(True if self.figure is None else self.figure)
        if isinstance(asked, tuple):
            case.claim = asked
        return case

    def _polarity(self, question: Question) -> bool | None:
        if question.form == "number":
            return None
        # "Do I have to wait to attack" has the words of both; the reading with more of them is it.
        fits = {}
        for answer, pattern in ((True, self.yes), (False, self.no)):
            trial = question.fresh()
            if pattern and (match := trial.asks(pattern)) and not _is_aside(trial, match):
                fits[answer] = (-len(trial.unexplained()), len(trial.taken))
        if not fits or (len(fits) == 2 and fits[True] == fits[False]):
            return None
        answer = max(fits, key=fits.__getitem__)
        question.asks(self.yes if answer else self.no)
        return answer

    def _number(self, question: Question) -> tuple[str, int] | bool | None:
        if question.form == "open" and not question.has(_MEASURES):
            return None
        if question.form != "yes_no":
            return True if question.asks(self.count) else None
        subject = re.sub(r"(how_many|what|which)(\|\w+)*,? ?", "", self.count)
        if not self.bound or " / " in subject or (subject and not question.asks(subject)):
            return None
        claimed = question.take("#n")
        if not claimed or (self.bound == "max" and not question.asks("can|ok")):
            return None
        noun = question.words[claimed.places[0] + 1 :][:1]
        if noun == ["card"] and "card" not in self.count and "card" not in self.says:
            return None  # `20 cards a pack` is no claim about how many packs there are.
        return self.bound, claimed["n"]


def _is_aside(question: Question, match: Match) -> bool:
    """`Can I attack with a creature that is exhausted` does not ask whether it is exhausted."""
    start = question.clause.start
    return question.words[start : start + 2] == ["can", "i"] and match.places[0] > start + 4


def _filled(text: str, slots: dict[str, str]) -> str:
    return re.sub(r"\{(\w+)\}", lambda slot: slots[slot[1]], text)


class Entry:
    """A `[[kind]]` that is parsed once its `when` fits. Parsing all would take a sixth of a run."""

    def __init__(self, toml: str) -> None:
        self._toml = toml
        found = re.search(r'^when = "(.*)"$', toml, re.MULTILINE)
        self._when = found[1] if found else ""

    @cached_property
    def kind(self) -> Listed:
        return Listed(**tomllib.loads(self._toml))

    def __call__(self, question: Question) -> Case | None:
        return self.kind(question) if not self._when or question.has(self._when) else None


def load(path: str) -> list[Kind]:
    """The kinds that are listed beside a module. The orders come last in the file."""
    text = Path(path).with_name("kinds.toml").read_text(encoding="utf-8")
    kinds, mark, orders = text.partition("\n[[order]]\n")
    return [
        *map(Entry, kinds.split("\n[[kind]]\n")[1:]),
        *(Order(**order) for order in tomllib.loads(mark + orders)["order"]),
    ]
