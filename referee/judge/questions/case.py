"""What a question comes to: a position, a line to run in it, and what to read from the result."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from referee.judge.questions.question import Question
from referee.kernel.events import Event

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
"""The players of a supposed game, in seat order. Ann is the one who asks."""
ACCEPTED = "accepted"
UNKNOWN = "{?}"
"""Stands in a case's lines for the number that a search tries."""

Value = bool | int | None
Search = Literal["", "least", "most"]
_ALTERNATIVES = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")


@dataclass
class Finding:
    value: Value
    events: list[Event] = field(default_factory=list)
    scenario: list[str] = field(default_factory=list)
    obstacle: str = ""
    """Why there is no value."""
    position: str = ""
    """What was supposed, where that is no scenario."""


@dataclass
class Case:
    rules: str
    """The ids of the rules that decide it, best first."""
    says: str
    """The outcome: `[this|that]` by whether the reading holds, and `{}` for a number."""
    given: Sequence[str] = ()
    """Table lines. Here and in `run`, `3*(reap Imp{#})` is three statements, numbered from 1."""
    run: str = ""
    read: str = ACCEPTED
    """Whether `run` is `accepted`; or one of the readings that `measures` lists."""
    search: Search = ""
    """Try `{?}` as 0, 1, 2 and so on: the value is the least or the most for which `read` holds."""
    unit: int = 1
    """What a number is divided by: 60 turns a clock's seconds into minutes."""
    yes_if: bool | None = True
    """The reading that makes the answer yes. None if it is unclear which way round it was asked."""
    players: int = 2
    first: str = NAMES[0]
    cards: Sequence[str] = ()
    """The cards of the game's `examples.toml` that its lines name."""
    settings: Sequence[str] = ()
    """House rules that the question itself supposes."""
    probe: str = ""
    """In place of a table: a call to the deck check or the draft, as `codex copies=4`."""
    quote: str = ""
    """In place of a table: the words of its first rule that answer it, if nothing can be run."""
    claim: tuple[str, int] | None = None
    """A number that was put as a yes-or-no question, and what the reading is to it: the `max`
    that it may be, the `min`, or its `exact` value."""
    assumed: list[str] = field(default_factory=list)
    rivals: list[tuple[str, "Case"]] = field(default_factory=list)
    """Other ways to fill in what was not said, each after the fact that it turns on."""
    example: bool = False
    """The position is ours, and shows a rule at work. Its numbers were chosen for the usual
    figures, so of a table's house rules only those of its own rules apply."""

    def telling(self, says: str, read: str) -> "Case":
        """The same position, with something to read from it."""
        return replace(self, says=says, read=read)

    def altered(self, change: Callable[["Case"], "Case"]) -> "Case":
        """The same change, made to the case and to its rivals."""
        return replace(change(self), rivals=[(fact, change(each)) for fact, each in self.rivals])

    def trying(self, number: int) -> "Case":
        """One attempt of a search."""
        *given, run, read, probe = (
            text.replace(UNKNOWN, str(number))
            for text in (*self.given, self.run, self.read, self.probe)
        )
        return replace(self, given=given, run=run, read=read, probe=probe, search="")


Kind = Callable[[Question], Case | None]


def sentence(says: str, value: Value) -> str:
    return _ALTERNATIVES.sub(r"\1" if value else r"\2", says).replace("{}", str(value))
