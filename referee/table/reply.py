"""What the table says to a line."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from referee.kernel.events import Event, cited
from referee.kernel.rulebook import Rulebook
from referee.kernel.state import State

_LEADS = {"text": "» ", "overrule": "! ", "hint": "· "}


@dataclass
class Reply:
    line: str = ""
    """The line, without its secrets."""
    events: list[Event] = field(default_factory=list)
    """What happened, or after `?` what would."""
    text: list[str] = field(default_factory=list)
    """Something to read: the answer to `why`, `ask`, `rule`, `log` or `help`."""
    changed: bool = False
    supposed: bool = False
    """It was a `?` line."""
    names: list[str] = field(default_factory=list)
    """The cards that it brought to the table, secret ones too. Not for showing."""
    answer: dict[str, Any] | None = None
    """The answer to `ask`, as `--json` gives it."""

    @property
    def rules(self) -> list[str]:
        return cited(self.events) + (self.answer["rules"] if self.answer else [])

    def lines(self, rulebook: Rulebook) -> list[str]:
        heading = ["If so (nothing is saved):"] if self.supposed else []
        return [*heading, *told(self.events, rulebook), *self.text]


def worded(event: Event, rulebook: Rulebook) -> str:
    """An event with its citation."""
    return f"{_LEADS.get(event.kind, '')}{event.text} {rulebook.cite(event.rules)}".rstrip()


def told(events: Sequence[Event], rulebook: Rulebook) -> list[str]:
    """The events that players need to hear of; details only if nothing else happened."""
    news = [event for event in events if event.kind != "detail"] or events
    return [worded(event, rulebook) for event in news]


def waiting(state: State) -> list[str]:
    """What the game waits for, said where there is no screen to show it."""
    lines = ["? `ok` when that has been dealt with"] if state.held else []
    for choice in state.choices:
        options = ", ".join(dict.fromkeys(option.label for option in choice.options))
        lines.append(f"? {state.players[choice.seat]}: {choice.prompt} {options}".rstrip())
    return lines
