"""The card definitions that a game can call by name."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from basics.text import fold
from cardsets.schema.base import Card

Shelf = Mapping[str, Card]
"""Cards by folded name. A shelf may load them only when asked."""


@dataclass(frozen=True)
class Catalog:
    known: Shelf = field(default_factory=dict)
    decks: Mapping[int, Shelf] = field(default_factory=dict)
    """The cards of each seat's deck, which come before the others."""

    def shelves(self, seat: int) -> list[Shelf]:
        return [self.decks[seat], self.known] if seat in self.decks else [self.known]

    def find(self, name: str, seat: int) -> Card | None:
        key = fold(name)
        return next((shelf[key] for shelf in self.shelves(seat) if key in shelf), None)
