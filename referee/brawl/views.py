"""All that a front end sees of a brawl: plain values, and the controls of a draft.

Only a `PickView` holds a player's secrets. The fields of the others are the keys of their JSON.
"""

from dataclasses import dataclass
from typing import Protocol

from cardsets.schema.aether import Domain, Scroll
from referee.brawl.clock import Pick


@dataclass(frozen=True)
class SeatView:
    name: str
    bot: bool
    paid: bool
    bag_size: int
    has_codex: bool


@dataclass(frozen=True)
class PodView:
    brawl: str
    kind: str
    stage: str
    """One of seating, draft, codexes, gauntlet, finished and closed."""
    seed: int
    fee: str | None
    drafted_on: str | None
    closes: str | None
    progress: str
    """A sentence or two on what the pod waits for, and when it closes."""
    seats: list[SeatView]


@dataclass(frozen=True)
class PlayerView:
    """One player's row of the standings."""

    place: int
    player: str
    brawl: str
    kind: str
    wins: int
    losses: int
    draws: int
    record: str
    status: str
    opponent: str | None
    """Whom they are playing now."""
    out_of_opponents: bool


@dataclass(frozen=True)
class MatchView:
    number: int
    players: list[str]
    brawls: list[str | None]
    winner: str | None
    """A name, or `draw`."""
    game: str | None
    text: str


@dataclass(frozen=True)
class StandingsView:
    standings: list[PlayerView]
    matches: list[MatchView]


@dataclass(frozen=True)
class PairingView(MatchView):
    """A match at the moment that it is made."""

    records: list[str]
    departs: bool
    """Whether it departs from AS-12.6."""
    rematch: bool


@dataclass(frozen=True)
class WaitingView:
    """A free player who was given no match."""

    player: str
    brawl: str
    reason: str


@dataclass(frozen=True)
class ScrollView:
    card: Scroll
    domains: tuple[Domain, ...]
    step: int
    """Its place on the curve, from 1 to `rules.DEAREST`."""


@dataclass(frozen=True)
class PickView:
    """The pick that one player is to make, for their eyes alone."""

    player: str
    pick: Pick
    seconds_left: float
    tome: list[ScrollView]
    marked: str | None
    bag: list[ScrollView]
    """By domain and cost."""
    is_only_player: bool


class DraftControls(Protocol):
    """What a screen can do in a draft. An action raises `Refusal` if the pick has moved on."""

    taken: str
    """The last scroll picked, for its picker's eyes."""

    def show(self) -> PickView | None:
        """Return the next pick, which becomes the only one that can be made; None at the end."""

    def take(self, typed: str) -> object:
        """Put a scroll of the tome into the bag."""

    def mark(self, typed: str | None) -> object:
        """Mark the scroll that a timeout will take, or none."""

    def spend(self, seconds: float) -> bool:
        """Run the pick's clock. Return whether time was up, and the pick made for the player."""

    def catch_up(self) -> None:
        """Store the time spent, and read what other screens have done."""
