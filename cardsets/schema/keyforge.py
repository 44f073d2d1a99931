"""KeyForge's cards. Stats, keywords and icons are data; the text is for the players."""

import re
from typing import Literal, get_args

from cardsets.schema.base import Card
from cardsets.schema.fields import Count

Icon = Literal["amber", "capture", "damage", "draw", "discard", "power"]
Moment = Literal["play", "reap", "before fight", "fight", "action", "omni", "destroyed", "scrap"]

ICONS: tuple[Icon, ...] = get_args(Icon)
HOUSES = (
    *("Brobnar", "Dis", "Ekwidon", "Geistoid", "Logos", "Mars", "Ouboros", "Redemption"),
    *("Sanctum", "Saurian", "Shadows", "Skyborn", "Star Alliance", "Unfathomable", "Untamed"),
)
KEYWORDS = (
    *("alpha", "deploy", "elusive", "entrench", "invulnerable", "omega", "poison", "skirmish"),
    *("taunt", "treachery", "versatile"),
)
_KEYWORD = "|".join([*KEYWORDS, r"(?:assault|hazardous|splash-attack) \d+", r"enhance[^.]*"])
_ONLY_KEYWORDS = re.compile(rf"(?:(?:{_KEYWORD})\.?\s*|\([^()]*\)\.?\s*)+", re.IGNORECASE)


class KeyForgeCard(Card):
    """A card of any type: creature, action, artifact, upgrade, or one of a single set's own."""

    type: str | None = None
    """In lower case."""
    id: str = ""
    """The card's id in keyteki's packs."""
    house: str = ""
    """Empty for a card that is printed in several houses, whose deck then says which."""
    traits: tuple[str, ...] = ()
    power: Count | None = None
    armor: Count = 0
    keywords: tuple[str, ...] = ()
    """Those without a number, in lower case."""
    assault: Count = 0
    hazardous: Count = 0
    splash: Count = 0
    icons: tuple[Icon, ...] = ()
    """Bonus icons, from the top down."""

    @property
    def unread(self) -> list[str]:
        return [line for line in self.paragraphs if not _ONLY_KEYWORDS.fullmatch(line)]

    def text_at(self, moment: Moment) -> list[str]:
        """The paragraphs of the text that apply at a moment, such as `Play/Reap: ...`."""
        return [line for line in self.rules_text() if moment in _moments(line)]


def _moments(paragraph: str) -> list[str]:
    label, colon, _ = paragraph.partition(":")
    labels = label.rpartition(". ")[2].lower().split("/") if colon else []
    return [label.strip().removeprefix("after ") for label in labels]
