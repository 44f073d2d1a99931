"""What a view of Aether Summon adds to every game's. The fields are also the JSON's keys."""

from typing import NotRequired, TypedDict

from referee.kernel.view import CardView, PlayerView, View


class TableDetails(TypedDict):
    timed: bool
    """The clocks bind, and do not only inform."""
    next_recall: int
    """The turn of the next recall."""


class PlayerDetails(TypedDict):
    charges: str
    """A letter for each charge that can be spent."""
    played_flux: bool
    tome_size: int | None
    tomb: list[str]
    forsaken: list[str]
    # These are only in the player's own view.
    tome: NotRequired[dict[str, int] | None]
    recall: NotRequired[dict[str, int] | None]
    recalled: NotRequired[list[str]]


class CardDetails(TypedDict):
    type: str | None
    domains: list[str]
    classes: list[str]
    striking: bool
    guarding: str | None
    """The handle of the striker that it guards against."""
    targets: list[str]
    effect_only: bool
    """It is a scroll's effect on the stack, and will not enter play."""


AetherView = View[TableDetails, PlayerDetails, CardDetails]
AetherPlayerView = PlayerView[PlayerDetails]
AetherCardView = CardView[CardDetails]
