"""What may be shown of a position. Nothing gets here unless a game's `view` lists it."""

from dataclasses import dataclass, field
from typing import Any

from referee.kernel.choices import Choice

Value = int | bool | str | None
"""None is something that the referee was never told."""


@dataclass
class Clock:
    label: str
    seconds: float
    """The time left."""
    running: bool


@dataclass
class PlayerView:
    name: str
    counters: dict[str, Value]
    details: dict[str, Any] = field(default_factory=dict)
    clocks: list[Clock] = field(default_factory=list)


@dataclass
class CardView:
    handle: str
    name: str
    player: str
    zone: str
    fields: dict[str, Value] = field(default_factory=dict)
    marks: list[str] = field(default_factory=list)
    """Its conditions, keywords and reminders."""
    details: dict[str, Any] = field(default_factory=dict)


@dataclass
class Offer:
    """Something that can be typed now. A line with no CAPITALS in it is accepted as it stands."""

    line: str
    meaning: str


@dataclass
class View:
    game: str
    turn: int
    active: str
    phase: str
    phases: tuple[str, ...]
    winner: str | None
    """A name, `draw`, or None while the game goes on."""
    to_act: str
    paused: bool
    players: list[PlayerView]
    cards: list[CardView]
    choices: list[Choice]
    held: str | None
    offers: list[Offer]
    house_rules: dict[str, str]
    details: dict[str, Any] = field(default_factory=dict)
    clocks: list[Clock] = field(default_factory=list)

    @property
    def all_clocks(self) -> list[Clock]:
        return [*self.clocks, *(clock for player in self.players for clock in player.clocks)]
