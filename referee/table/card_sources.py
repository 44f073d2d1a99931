"""Where a game's card definitions come from."""

import json
from collections import ChainMap
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from typing import Any

from basics.text import fold
from cardsets.cardset import CardSet
from cardsets.deck import Deck
from cardsets.schema import card_model
from cardsets.schema.base import Card
from referee.kernel.catalog import Catalog
from referee.kernel.state import UNNAMED
from referee.store.format import translated
from referee.store.save import EVERYONE, Save

_WORKED_OUT = ("compiled", "expansion")


class SavedCards(Mapping[str, Card]):
    """The definitions that a save holds, so that editing a card file never changes its game."""

    def __init__(self, save: Save, seat: int) -> None:
        self._save, self._seat = save, seat

    def __getitem__(self, key: str) -> Card:
        if (definition := self._save.card(self._seat, key)) is None:
            raise KeyError(key)
        with translated(self._save):
            return card_model(self._save.about["game"]).model_validate_json(definition)

    def __contains__(self, key: object) -> bool:
        return self._save.card(self._seat, str(key)) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    @cached_property
    def _keys(self) -> list[str]:
        return self._save.card_keys(self._seat)


class LibraryCards(Mapping[str, Card]):
    """A card set that is read only if a line names a card."""

    def __init__(self, load: Callable[[], CardSet]) -> None:
        self._load = load

    @cached_property
    def cards(self) -> CardSet:
        return self._load()

    def __getitem__(self, key: str) -> Card:
        if (card := self.cards.get(key)) is None:
            raise KeyError(key)
        return card

    def __iter__(self) -> Iterator[str]:
        return iter(self._keys)

    def __len__(self) -> int:
        return len(self._keys)

    @cached_property
    def _keys(self) -> list[str]:
        return [fold(name) for name in self.cards.names()]


def saved_catalog(save: Save) -> Catalog:
    decks = {int(seat): SavedCards(save, int(seat)) for seat in save.about["decks"]}
    return Catalog(SavedCards(save, EVERYONE), decks)


def with_definitions(catalog: Catalog, cards: Iterable[Card]) -> Catalog:
    """Return a catalog in which these definitions stand in for any that have replaced them."""
    sources: list[Any] = [catalog.known, *catalog.decks.values()]
    former = {}
    for card in cards:
        key = fold(card.name)
        if definition(card) not in (definition(each[key]) for each in sources if key in each):
            former[key] = card
    known, *decks = (ChainMap(former, source) for source in sources)
    return Catalog(known, dict(zip(catalog.decks, decks, strict=True))) if former else catalog


def deck_cards(deck: Deck, define: Callable[[Deck], Iterable[Card]]) -> dict[str, Card]:
    return {fold(card.name): card for card in define(deck) if card.name != UNNAMED}


def store_cards(save: Save, cards: Iterable[Card], *, update: bool) -> list[str]:
    """Add cards to a save, and return the names that it has other definitions of."""
    differing = []
    for card in cards:
        key, new = fold(card.name), definition(card)
        old = save.card(EVERYONE, key)
        if old and json.loads(old) == json.loads(new):
            continue
        if old and _as_printed(old) != _as_printed(new):
            differing.append(card.name)
        if update or not old:
            save.add_cards(EVERYONE, [(key, new)])
            _update_decks(save, key, json.loads(old or "{}"), json.loads(new))
    return differing


def _as_printed(stored: str) -> dict[str, Any]:
    """Return a stored card without what the referee worked out about it."""
    return {k: value for k, value in json.loads(stored).items() if k not in _WORKED_OUT}


def _update_decks(save: Save, key: str, old: dict[str, Any], new: dict[str, Any]) -> None:
    """Give the decks' copies a new definition, but for what each deck itself said of them."""
    for seat in map(int, save.about["decks"]):
        if in_deck := save.card(seat, key):
            own = {k: value for k, value in json.loads(in_deck).items() if old.get(k) != value}
            save.add_cards(seat, [(key, json.dumps(new | own))])


def stored(cards: Iterable[Card]) -> Iterator[tuple[str, str]]:
    """Yield the cards as a save keeps them: all that can matter to the rules."""
    for card in cards:
        yield fold(card.name), definition(card)


def definition(card: Card) -> str:
    unneeded = {"lore", "art", "image", "count"}
    return card.model_dump_json(by_alias=True, exclude_defaults=True, exclude=unneeded)
