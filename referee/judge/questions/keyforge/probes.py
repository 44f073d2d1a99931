"""The part of the engine that answers without a table: the deck check."""

from collections.abc import Callable
from dataclasses import replace

from basics.errors import BadInput
from cardsets.deck import Deck, Entry
from cardsets.schema.keyforge import KeyForgeCard
from referee.games.keyforge import decks
from referee.judge.questions.case import Finding
from referee.judge.questions.decks import checked, filler


def _pod(house: int, size: int = decks.POD_SIZE) -> list[Entry]:
    return list(filler(size, f"House {house}"))


def archon(
    houses: int = decks.HOUSE_COUNT,
    pod: int = decks.POD_SIZE,
    size: int | None = None,
    copies: int = 1,
) -> Finding:
    """A deck of equal pods; or of `size` cards, with the first pod making up the difference."""
    rest = [entry for house in range(2, houses + 1) for entry in _pod(house, pod)]
    first = pod if size is None else size - len(rest)
    entries = (Entry("That card", copies, "House 1"), *_pod(1, first - copies), *rest)
    deck = Deck("keyforge", "", entries)
    told = f"a deck of {deck.size} cards in {houses} houses"
    return checked(decks.check(deck), told + f", with {copies} copies of a card" * (copies > 1))


def alliance(
    sources: int = 3,
    sets: int = 1,
    houses: int = 3,
    swapped: int = 0,
    restricted: int = 0,
    tokens: int = 0,
) -> Finding:
    """Pods from some decks of some sets, with cards `swapped` out, names `restricted`, and the
    references of some `tokens`."""
    if not (sources and sets and houses):
        raise BadInput("An Alliance deck needs a deck, a set and a house to come from.")
    pods = [_pod(1 + at % houses) for at in range(max(sources, decks.HOUSE_COUNT))]
    givers = [
        Deck(
            "keyforge",
            f"Deck {at + 1}",
            (*_spare(at), *_given(pods, at, sources)),
            expansion=1 + at % sets,
        )
        for at in range(sources)
    ]
    entries = [entry for each in pods for entry in each]
    entries[:swapped] = [replace(entry, name=f"Other {entry.name}") for entry in entries[:swapped]]
    listed = Deck("keyforge", "", tuple(entries[:restricted]))
    deck = Deck("keyforge", "", tuple(entries), extras=tuple(map(_token, range(tokens))))
    verdict = decks.check(deck, "alliance", restricted=listed, sources=givers)
    told = {"decks": sources, "sets": sets, "houses": houses}
    told |= {"cards swapped": swapped, "restricted names": restricted, "token references": tokens}
    facts = ", ".join(f"{what}: {number}" for what, number in told.items() if number)
    return checked(verdict, f"an Alliance deck ({facts})")


def _given(pods: list[list[Entry]], deck: int, decks_in_all: int) -> list[Entry]:
    return [entry for pod in pods[deck::decks_in_all] for entry in pod]


def _token(number: int) -> Entry:
    card = KeyForgeCard(name=f"Token {number + 1}", type="token creature")
    return Entry(card.name, 1, card=card)


def _spare(deck: int) -> list[Entry]:
    """A pod that stays at home, so that the Alliance is not an unaltered Archon deck."""
    return list(filler(decks.POD_SIZE, f"Spare house {deck}"))


PROBES: dict[str, Callable[..., Finding]] = {"archon": archon, "alliance": alliance}
