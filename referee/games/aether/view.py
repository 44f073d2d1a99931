"""What front ends know of Aether Summon: its facts, and the details of its views.

The fields of the details are also keys of the JSON.
"""

from typing import NotRequired, TypedDict

from cardsets.deck import RECALL, Deck, total
from referee.games.aether import decks
from referee.kernel.facts import Facts, Lists, Question, first_of
from referee.kernel.legality import Verdict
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


_FORMATS = {"playground": (), "competitive": ("collection",), "brawl": ("bag", "collection")}


class AetherFacts(Facts):
    stats = ("strike", "guard")
    stats_title, stats_heading = "Strike/Guard", "S/G"
    group_title = groups_title = "Domains"
    main_title = "Tome"
    curve_title = "Cost curve, in charges"
    formats = _FORMATS

    def questions(self, players: int) -> list[Question]:
        return [Question("life", "Starting life")]

    def check(self, deck: Deck, format: str, lists: Lists) -> Verdict:
        (known,) = (each for each in decks.FORMATS if each == format)
        collection, bag = first_of(lists, "collection"), first_of(lists, "bag", "collection")
        return decks.check(deck, known, collection=collection, bag=bag)

    def size(self, deck: Deck) -> str:
        recall = total(deck.section(RECALL))
        return f"{deck.size - recall} + {recall} scrolls"


FACTS = AetherFacts()
