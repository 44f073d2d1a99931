"""KeyForge's cards. Stats, keywords and icons are data, and the text is read into abilities."""

import re
from typing import Literal, get_args

from cardsets.abilities.keyforge import errata, wording
from cardsets.abilities.node import decode
from cardsets.abilities.tree import Ability, Unread
from cardsets.schema.base import EVIL_TWIN, Card
from cardsets.schema.fields import Count

Icon = Literal["amber", "capture", "damage", "draw", "discard", "power"]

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
    expansion: int = 0
    """The number of the set that its text is from. Later sets have higher ones."""
    house: str = ""
    """Empty for a card that is printed in several houses, whose deck then says which."""
    printed_in: tuple[str, ...] = ()
    """Those several houses. Empty if it can be of any."""
    copy_houses: tuple[tuple[str, ...], ...] = ()
    """In a deck: each kind of copy's houses, if a maverick or a house icon makes them several."""
    number: str = ""
    """Its collector number in that set."""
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
    copy_icons: tuple[tuple[Icon, ...], ...] = ()
    """In a game: the icons that a deck adds to some of its copies, for each kind of copy."""
    compiled: str = ""
    """The abilities that were read from its text, as `encode` writes them. Empty if none were."""

    @property
    def kind(self) -> str:
        """Its type, with a token creature counted as a creature."""
        return "creature" if self.type == "token creature" else self.type or ""

    @property
    def is_creature(self) -> bool:
        return self.type in ("creature", "token creature")

    @property
    def usual_houses(self) -> tuple[str, ...]:
        """The houses that the known sets print it in."""
        return (self.house,) if self.house else self.printed_in

    @property
    def houses(self) -> tuple[str, ...]:
        """The houses that a copy may be of. Empty if they are unknown."""
        return self.houses_when_played(None)

    def houses_when_played(self, active: str | None) -> tuple[str, ...]:
        """Of a deck's copies, the one that is played is one of the active house (KF-4.1)."""
        copies = [each for each in self.copy_houses if active in each] or self.copy_houses
        of_copies = tuple(dict.fromkeys(house for each in copies for house in each))
        return of_copies or ((self.house,) if self.house else ())

    @property
    def title(self) -> str:
        """The name that is printed on it, which an evil twin shares with its original."""
        return self.name.removesuffix(EVIL_TWIN)

    @property
    def abilities(self) -> list[Ability]:
        return decode(self.compiled) if self.compiled else []

    @property
    def beyond_keywords(self) -> list[str]:
        """The paragraphs that say more than its keywords."""
        return [line for line in self.paragraphs if not _ONLY_KEYWORDS.fullmatch(line)]

    @property
    def unread(self) -> list[str]:
        if not self.compiled:
            return self.beyond_keywords
        return [ability.text for ability in self.abilities if isinstance(ability, Unread)]

    @property
    def reading(self) -> list[str]:
        read = [wording.reading(each) for each in self.abilities if not isinstance(each, Unread)]
        note = errata.note(self.title)
        return [*read, f"It is played by its published erratum: {note}"] if note else read

    @property
    def not_understood(self) -> list[str]:
        return [each.stuck_at or each.text for each in self.abilities if isinstance(each, Unread)]

    @property
    def has_read_text(self) -> bool:
        return not all(isinstance(ability, Unread) for ability in self.abilities)

    def labels_of(self, paragraph: str, *, granted: bool = False) -> list[str]:
        """Return the labels that a paragraph opens with, or those of an ability that it grants."""
        label, colon, _ = paragraph.partition(":")
        if granted:
            label = re.split('["“”]', label)[-1]
        labels = label.rpartition(". ")[2].lower().split("/") if colon else []
        return [label.strip().removeprefix("after ") for label in labels]
