"""What a view of Tales of Aurora adds to every game's. The fields are also the JSON's keys."""

from typing import TypedDict

from referee.kernel.view import CardView, PlayerView, View


class TableDetails(TypedDict):
    column: int | None
    """The column that clashes next."""


class PlayerDetails(TypedDict):
    total: int
    """What each gather refills the essence to."""
    graveyard: int


class CardDetails(TypedDict):
    face_down: bool
    attacked: bool


AuroraView = View[TableDetails, PlayerDetails, CardDetails]
AuroraPlayerView = PlayerView[PlayerDetails]
AuroraCardView = CardView[CardDetails]
