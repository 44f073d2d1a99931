"""keyteki's card packs and deck files."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from basics.text import fold
from cardsets import limits
from cardsets.cardset import CardSet
from cardsets.deck import MAIN, Deck
from cardsets.files.report import Report
from cardsets.games import KEYFORGE
from cardsets.readers import values
from cardsets.readers.json_values import get, items
from cardsets.readers.listing import Listing, entry_of
from cardsets.readers.names import evil_twin
from cardsets.readers.validation import Record
from cardsets.schema.base import EVIL_TWIN
from cardsets.schema.keyforge import ICONS, KeyForgeCard

_SAME_KEYS = (
    "id",
    "name",
    "type",
    "house",
    "traits",
    "keywords",
    "power",
    "armor",
    "number",
    "expansion",
)
_LETTERS = {"A": "Æmber", "PT": "capture", "D": "damage", "R": "draw"}
_ENHANCE = re.compile(r"(?<=Enhance) ((?:PT|[ADR])+)\b")
_AEMBER = re.compile(r"<A>|(?<=[\dX]) ?A\b|(?<=[a-z] )A\b(?! [a-z]+ (?:creature|artifact))")
_DAMAGE = re.compile(r"<D>|(?<=[\dX]) ?D\b")
_OUTSIDE_THE_DECK = ("token creature", "archon power", "prophecy", "the tide")
_SMALL_WORDS = ("a", "and", "for", "from", "in", "of", "on", "the", "to", "with")


def pack_rows(data: object) -> list[Any]:
    """Return the rows of a pack, or nothing if this is not one."""
    rows = data if isinstance(data, list) else get(data, "cards")
    if isinstance(rows, list) and any(get(row, "name") and not get(row, "cards") for row in rows):
        return rows
    return []


def pack_records(rows: list[Any]) -> Iterator[Record]:
    """A row's `image` is a web address, which is left out."""
    for number, row in enumerate(rows, 1):
        fields = {key: get(row, key) for key in _SAME_KEYS} | {"icons": get(row, "amber")}
        fields["text"] = spelled_out(get(row, "text"))
        if has_any_house(fields["number"]):
            del fields["house"]
        card_id, name = fields["id"], fields["name"]
        if isinstance(card_id, str) and isinstance(name, str):
            if card_id.endswith("-evil-twin"):
                fields["name"] = evil_twin(name)
            elif card_id.endswith("2") and not name.rstrip().endswith("2"):
                fields["id"] = card_id[:-1]  # the other half of a gigantic creature
        yield Record(fields, f"card {number}", exported=True)


def spelled_out(text: object) -> object:
    """Older sets write icons in letters: `Gain 2<A>`, `Deal 3D`, `Enhance PTR`."""
    if not isinstance(text, str):
        return text
    text = _ENHANCE.sub(lambda run: re.sub("PT|.", lambda c: f" {_LETTERS[c[0]]}", run[1]), text)
    return _DAMAGE.sub(" damage", _AEMBER.sub(" Æmber", text))


def has_any_house(number: object) -> bool:
    """Anomalies, skybeasts and revenants are of whichever house a deck gives them."""
    return re.fullmatch(r"[ASR]\d+", str(number)) is not None


def deck_objects(data: object) -> list[Any]:
    """Return the decks of a deck file, or nothing if this is not one."""
    decks = get(data, "decks") or data
    decks = decks if isinstance(decks, list) else [decks]
    listed = any(isinstance(get(deck, "cards"), list) and not pack_rows(deck) for deck in decks)
    return decks if listed else []


def decks(objects: list[Any], cards: CardSet, report: Report) -> Iterator[Deck]:
    names = {_letters(name): name for name in cards.names()}
    for number, deck in enumerate(objects, 1):
        listing = Listing(KEYFORGE.name, report)
        with report.reading(f"deck {number}", "In this deck,"):
            for at, row in enumerate(items(deck, "cards"), 1):
                with report.reading(f"deck {number}, card {at}", "In this card,"):
                    _add(row, _name(_id(row), names), cards, listing)
            yield listing.deck(
                values.line(get(deck, "name") or f"Deck {number}"),
                houses=tuple(filter(None, map(values.house, items(deck, "houses")))),
                expansion=expansion(deck),
            )


def expansion(deck: object) -> int | None:
    try:
        return values.number(get(deck, "expansion") or "")
    except ValueError as error:
        raise ValueError(f"the expansion {error}") from None


def icons(listed: list[Any]) -> tuple[str, ...]:
    """Return a copy's enhancements. One may be a house (KF-4.11)."""
    words = map(values.word, listed)
    return tuple(filter(None, (w if w in ICONS else values.known_house(w) for w in words)))


def _add(row: object, name: str, cards: CardSet, listing: Listing) -> None:
    printed = get(row, "maverick") or get(row, "anomaly") or get(row, "house")
    section = values.house(printed) if isinstance(printed, str) else ""
    entry = entry_of(name, get(row, "count"), section or MAIN)
    card = cards.get(name)
    extra = get(row, "isNonDeck") or (
        isinstance(card, KeyForgeCard) and card.type in _OUTSIDE_THE_DECK
    )
    listing.add(replace(entry, enhancements=icons(items(row, "enhancements"))), extra=bool(extra))


def _id(row: object) -> str:
    if not isinstance(card_id := get(row, "id"), str) or len(card_id) > limits.NAME_CHARACTERS:
        raise ValueError("the id is missing, or is not one of keyteki's")
    return card_id


def _name(card_id: str, names: dict[str, str]) -> str:
    """An id is the name in lower case, with hyphens for its spaces and punctuation."""
    letters = _letters(card_id)
    if known := names.get(letters) or names.get(letters.removesuffix("2")):
        return known
    if card_id.endswith("-evil-twin"):
        return _name(card_id.removesuffix("-evil-twin"), names) + EVIL_TWIN
    first, *rest = re.sub(r"-s\b", "’s", card_id).split("-")
    words = (word if word in _SMALL_WORDS else word.capitalize() for word in rest)
    return " ".join([first.capitalize(), *words])


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))
