"""What front ends know of Tales of Aurora: its facts, and the details of its views.

The fields of the details are also keys of the JSON.
"""

from typing import TypedDict

from cardsets.deck import Deck
from referee.games.aurora import decks
from referee.kernel.facts import Facts, Lists, Question
from referee.kernel.legality import Verdict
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


class AuroraFacts(Facts):
    stats = ("atk", "defense")
    stats_title = stats_heading = "ATK/DEF"
    group_title, groups_title = "Faction", "Factions"
    main_title = "Units"
    charts_types = False

    def questions(self, players: int) -> list[Question]:
        return [Question("life", "Starting life")]

    def check(self, deck: Deck, format: str, lists: Lists) -> Verdict:
        return decks.check(deck)


FACTS = AuroraFacts()
