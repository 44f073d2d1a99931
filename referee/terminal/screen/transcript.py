"""What has been said at the table: changes with their citations, answers and errors."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from basics.errors import BadInput
from basics.wording import counted
from referee.kernel.errors import Refusal
from referee.kernel.events import Event
from referee.kernel.rulebook import Rulebook
from referee.table.history import LogLine
from referee.table.reply import worded
from referee.terminal.drawing.citations import with_rules
from referee.terminal.drawing.ink import BOLD, CYAN, GREEN, MAGENTA, MUTED, RED, YELLOW, strong
from referee.terminal.drawing.lines import SPACE, Line, flowed, joined, text, wrapped
from referee.terminal.screen.open_table import REMEMBERED, Answer

Form = Literal["cited", "listed", "packed"]
"""An event a row with all its rules, or with those that fit; or several events to a row."""

_STYLES = {
    "turn": strong(CYAN),
    "text": YELLOW,
    "overrule": strong(MAGENTA),
    "result": strong(GREEN),
}
_DELTA = re.compile(r"([^ ]+ → [^ ,;]+)")
_QUOTED_RULE = re.compile(r"[A-Z]{2}-[0-9][^:]{0,60}:")
_INDENT = 2


class Transcript:
    def __init__(self, rulebook: Rulebook, arrow: str) -> None:
        self._rulebook = rulebook
        self._arrow = arrow
        self._change = lru_cache(maxsize=2 * REMEMBERED)(self._draw_change)

    def changes(self, changes: Iterable[LogLine], width: int) -> list[Line]:
        return [row for change in changes for row in self._change(change, width, "cited")]

    def latest(self, changes: Sequence[LogLine], width: int, height: int) -> tuple[list[Line], str]:
        """Return the last rows, and what they leave out of the newest change."""
        if not changes:
            return [], ""
        for form in ("listed", "packed"):
            if len(rows := self._change(changes[-1], width, form)) <= height:
                break
        else:
            return rows[len(rows) - height :], counted(len(rows) - height, "more row")
        for place in range(len(changes) - 2, -1, -1):
            if len(rows) >= height:
                break
            rows = self._change(changes[place], width, "listed") + rows
        return rows[max(0, len(rows) - height) :], "with its rules" if form == "packed" else ""

    def answer(self, answer: Answer, width: int) -> list[Line]:
        if answer.error:
            return wrapped(
                text(f"✗ {self._arrows(complaint(answer.error))}", strong(RED)), width, 2
            )
        assert answer.reply
        rows = wrapped(_echo(answer.reply.line), width, _INDENT)
        for line in answer.reply.heading:
            rows += wrapped(text(line, strong(MAGENTA)), width, _INDENT)
        if answer.reply.supposed:
            rows += self._listed(answer.reply.events, width, "listed")
        for paragraph in answer.reply.text:
            for line in paragraph.split("\n"):
                indent = len(line) - len(line.lstrip()) + _INDENT
                rows += wrapped(_prose(self._arrows(line)), width, indent)
        return rows

    def _draw_change(self, change: LogLine, width: int, form: Form) -> list[Line]:
        if form == "packed":
            events = (self._event(event) for event in change.events if event.kind != "detail")
            return flowed([_echo(str(change)), *events], width, text(" │ ", MUTED), _INDENT)
        echo = wrapped(_echo(str(change)), width, _INDENT) if change.line else []
        return echo + self._listed(change.events, width, form)

    def _listed(self, events: Iterable[Event], width: int, form: Form) -> list[Line]:
        rows = []
        for event in (event for event in events if event.kind != "detail"):
            line = SPACE * _INDENT + self._event(event)
            if form == "cited":
                citation = text(self._rulebook.cite(event.rules), MUTED)
                rows += wrapped(joined([line, citation]), width, 2 * _INDENT)
            else:
                rows += with_rules(line, event.rules, self._rulebook, width, 2 * _INDENT)
        return rows

    def _event(self, event: Event) -> Line:
        citation = self._rulebook.cite(event.rules)
        words = worded(event, self._rulebook).removesuffix(citation).rstrip()
        style = _STYLES.get(event.kind, "")
        line: Line = ()
        for place, part in enumerate(_DELTA.split(words)):
            line += text(self._arrows(part), f"{BOLD} {style}" if place % 2 else style)
        return line

    def _arrows(self, words: str) -> str:
        return words.replace("→", self._arrow)


def complaint(error: Exception) -> str:
    if isinstance(error, Refusal):
        return f"Refused: {error}"
    if isinstance(error, BadInput):
        return str(error)
    # Only the kind of fault is named: its message could hold a secret.
    return f"A fault in the referee ({type(error).__name__}). The game is as it was."


def _echo(line: str) -> Line:
    return text(f"› {line}", CYAN) if line else ()


def _prose(line: str) -> Line:
    if rule := _QUOTED_RULE.match(line):
        return text(rule[0], BOLD) + text(line[rule.end() :])
    return text(line, BOLD if line.endswith(":") else "")
