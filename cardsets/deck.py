"""A deck: names with counts, and the definitions of those cards that are known."""

from dataclasses import dataclass

from cardsets.schema.base import Card

MAIN = "main"
RECALL = "recall"


@dataclass(frozen=True)
class Entry:
    """Copies of one card in one section."""

    name: str
    count: int
    section: str = MAIN
    """`main` (Aether's tome) or `recall`; in KeyForge, the house if the list gives it."""
    card: Card | None = None


@dataclass(frozen=True)
class Deck:
    """A deck as its owner listed it, legal or not."""

    game: str
    name: str
    entries: tuple[Entry, ...]

    @property
    def size(self) -> int:
        return sum(entry.count for entry in self.entries)
