"""Kinds of question that need no code: the files in a game's `kinds` folder.

A `[[kind]]` has what is run, with the keys of `Case`:

    rules, says                    `{n}`, here and in the lines, is a slot of `when`
    given, run, read, search       a scenario; with cards, players, first, settings and unit
    probe                          or a call to the game's `probes`
    quote                          or, for a rule with nothing to run, its own words and no `says`

and how it is asked, in `patterns`:

    when      what the question must have
    yes, no   the asking clause, by what the answer is if the reading holds
    count     the asking clause of a question that wants the number
    bound     for a number that is put as a yes-or-no question: `max`, `min` or `exact`
    also      other words that cannot change the answer
    duel      true if it is otherwise with three or more players

Each `[[kind.or]]` after it is another way of asking about the same position, and may have its own
`says` and `read`. An `[[order]]` is an `Order`.
"""

import re
import tomllib
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from referee.judge.questions.case import Case, Kind
from referee.judge.questions.listed import Listed
from referee.judge.questions.order import Order
from referee.judge.questions.question import Question

_WORDING = ("when", "yes", "no", "count", "bound", "also")
_TABLE = re.compile(r"^\[\[(kind|kind\.or|order)\]\]$", re.MULTILINE)
_WHEN = re.compile(r'^when = "(.*)"$', re.MULTILINE)


class Entry:
    """A kind that is parsed once its `when` fits. Parsing all would take a sixth of a run."""

    def __init__(self, toml: str, shared: str = "") -> None:
        self._toml, self._shared = toml, shared
        self._when = found[1] if (found := _WHEN.search(toml)) else ""

    @cached_property
    def kind(self) -> Listed:
        shared = {k: v for k, v in tomllib.loads(self._shared).items() if k not in _WORDING}
        return Listed(**shared | tomllib.loads(self._toml))

    def __call__(self, question: Question) -> Case | None:
        return self.kind(question) if not self._when or question.has(self._when) else None


def load(module: str) -> list[Kind]:
    """The kinds that are listed beside a module."""
    files = sorted(Path(module).with_name("kinds").glob("*.toml"))
    return [kind for file in files for kind in _kinds(file.read_text(encoding="utf-8"))]


def _kinds(text: str) -> Iterator[Kind]:
    _, *parts = _TABLE.split(text)
    shared = ""
    for table, toml in zip(parts[::2], parts[1::2], strict=True):
        if table == "order":
            yield Order(**tomllib.loads(toml))
        elif table == "kind":
            yield Entry(shared := toml)
        else:
            yield Entry(toml, shared)
