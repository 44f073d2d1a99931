"""Cards by name."""

from collections.abc import Callable, Iterable, Iterator

from cardsets.names import fold
from cardsets.schema.base import Card


class CardSet:
    """Cards by folded name. Of two cards with one name, the later is kept."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._names: dict[str, str] = {}
        self._cards: dict[str, Card | Callable[[], Card]] = {}
        for card in cards:
            self.add(card.name, card)

    def add(self, name: str, card: Card | Callable[[], Card]) -> None:
        """Add a card, or a way to make it: a game uses few of the thousands that are installed."""
        key = fold(name)
        self._names[key] = name
        self._cards[key] = card

    def get(self, name: str) -> Card | None:
        key = fold(name)
        return self._made(key) if key in self._cards else None

    def names(self) -> list[str]:
        """Every name, which is much quicker than going through the cards."""
        return list(self._names.values())

    def __contains__(self, name: str) -> bool:
        return fold(name) in self._cards

    def __iter__(self) -> Iterator[Card]:
        return map(self._made, self._cards)

    def __len__(self) -> int:
        return len(self._cards)

    def _made(self, key: str) -> Card:
        card = self._cards[key]
        if not isinstance(card, Card):
            card = self._cards[key] = card()
        return card
