"""A pod and a gauntlet as plain data. The fields are a stored format."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from referee.brawl.clock import pick_seconds
from referee.brawl.rules import BAG_SCROLLS, DAYS, TOME_SCROLLS, TOMES_EACH

Kind = Literal["playground", "only owner", "competitive"]
KINDS: tuple[Kind, ...] = get_args(Kind)
Outcome = Literal[0, 1, "draw"]
"""The side that won a match, or a draw."""


class Pick(NamedTuple):
    """A moment of the draft: each seat makes one pick, and then the tomes are passed."""

    made: int
    """How many picks came before it."""

    @classmethod
    def at(cls, tome: int, number: int) -> "Pick":
        return cls((tome - 1) * TOME_SCROLLS + number - 1)

    @property
    def tome(self) -> int:
        return self.made // TOME_SCROLLS + 1

    @property
    def number(self) -> int:
        return self.made % TOME_SCROLLS + 1

    @property
    def seconds(self) -> int:
        return pick_seconds(self.number)

    def __str__(self) -> str:
        return f"tome {self.tome} of {TOMES_EACH}, pick {self.number} of {TOME_SCROLLS}"


@dataclass
class Codex:
    """Copies by name."""

    tome: dict[str, int]
    recall: dict[str, int]


@dataclass(eq=False)
class Seat:
    name: str
    bot: bool = False
    paid: bool = False
    bag: list[str] = field(default_factory=list)
    """At the keyboard, in the order of the picks."""
    marked: str | None = None
    codex: Codex | None = None
    closed: float | None = None
    """When the organiser closed this player's brawl early."""

    def __str__(self) -> str:
        return self.name

    @property
    def drafted(self) -> bool:
        return len(self.bag) == BAG_SCROLLS


@dataclass
class Pod:
    """Eight seats and their draft."""

    id: str
    """What the gauntlet knows it by: a save can be renamed, and its name used again."""
    kind: Kind
    seed: int
    tomes: list[list[str]]
    """As they were dealt: every seat's first, then every seat's second, then the third."""
    fee: str = ""
    seats: list[Seat] = field(default_factory=list)
    started: float | None = None
    drafted_on: Literal["keyboard", "paper"] | None = None
    """Settled by the first pick, or the first bag that is entered as a list."""
    spent: float = 0
    """The seconds that the next pick at the keyboard has taken so far."""
    called: int = 0
    """The picks that the room's clock has timed."""

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.bot]

    def closes(self, seat: Seat | None = None) -> float:
        """When the brawl ends, or ended: for one player, or for the last of them (AS-12.7)."""
        if self.started is None:
            return float("inf")
        due = self.started + DAYS * 24 * 60 * 60
        return max(min(due, each.closed or due) for each in ([seat] if seat else self.players))


@dataclass(frozen=True)
class Side:
    """One player in one brawl."""

    pod: str
    player: str


@dataclass
class Duel:
    """The saved game in which a match is played. Its seats are the match's sides, in order."""

    save: str
    fingerprint: str
    """Tells it from another game that is later saved under its name."""


@dataclass(eq=False)
class Match:
    number: int
    sides: tuple[Side, Side]
    outcome: Outcome | None = None
    typed: bool = False
    """The organiser gave the outcome, which then stands whatever the duel says."""
    duel: Duel | None = None

    def result_for(self, side: Side) -> Literal["won", "lost", "drawn"] | None:
        if isinstance(self.outcome, int):
            return "won" if self.sides[self.outcome] == side else "lost"
        return "drawn" if self.outcome else None

    def against(self, side: Side) -> Side:
        return self.sides[1 - self.sides.index(side)]


@dataclass
class Gauntlet:
    """The matches of every pod. Records are counted from them, so a result is a single change."""

    matches: list[Match] = field(default_factory=list)
    last_number: int = 0
