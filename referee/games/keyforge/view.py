"""What a view of KeyForge adds to every game's. The fields are also the JSON's keys."""

from typing import TypedDict

from referee.kernel.view import CardView, PlayerView, View


class TableDetails(TypedDict):
    victory: str
    house: str | None
    tide: str | None
    """The player for whom the tide is high."""
    time_called: bool


class PlayerDetails(TypedDict):
    forged: list[str]
    unforged: list[str]
    """The colours of the keys."""
    tax: int
    skip: bool
    """The player skips their next forge step."""
    houses: list[str]


class CardDetails(TypedDict):
    type: str | None
    houses: list[str]
    amber_of: dict[str, int]
    """The Æmber on it, by the player whose it was."""
    armor_left: int | None
    on: str | None
    """For an upgrade, the handle of its creature."""


KeyForgeView = View[TableDetails, PlayerDetails, CardDetails]
KeyForgePlayerView = PlayerView[PlayerDetails]
KeyForgeCardView = CardView[CardDetails]
