"""Cards by name."""

from collections.abc import Callable, Iterable, Iterator
from functools import reduce

from basics.text import fold
from cardsets.schema.base import Card

Merge = Callable[[Card, Card], Card]


class CardSet:
    """Cards by folded name. Of two with one name the later is kept, or what `merge` makes."""

    def __init__(self, cards: Iterable[Card] = (), merge: Merge | None = None) -> None:
        self._names: dict[str, str] = {}
        self._versions: dict[str, list[Card | Callable[[], Card]]] = {}
        self._merge = merge or (lambda _, later: later)
        for card in cards:
            self.add(card.name, card)

    def add(self, name: str, card: Card | Callable[[], Card]) -> None:
        """Add a card, or a way to make it: a game uses few of the thousands that are installed."""
        key = fold(name)
        self._names[key] = name
        self._versions.setdefault(key, []).append(card)

    def get(self, name: str) -> Card | None:
        key = fold(name)
        return self._card(key) if key in self._names else None

    def named(self, name: str) -> Card:
        """Return a card that is known to be in the set."""
        return self._card(fold(name))

    def names(self) -> list[str]:
        """Return every name, which is much quicker than going through the cards."""
        return list(self._names.values())

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and fold(name) in self._names

    def __iter__(self) -> Iterator[Card]:
        return map(self._card, self._names)

    def __len__(self) -> int:
        return len(self._names)

    def _card(self, key: str) -> Card:
        versions = self._versions[key]
        card = reduce(self._merge, (v if isinstance(v, Card) else v() for v in versions))
        versions[:] = [card]
        return card
