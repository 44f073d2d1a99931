"""Decks as KeyForge's Master Vault serves them, which bring their cards' definitions."""

import re
from collections.abc import Iterator
from typing import Any

from cardsets.cardset import CardSet
from cardsets.deck import MAIN, Deck, Entry
from cardsets.files.report import Report, quoted
from cardsets.games import KEYFORGE
from cardsets.readers import keyteki, values
from cardsets.readers.json_values import get, items
from cardsets.readers.listing import Listing
from cardsets.readers.names import evil_twin
from cardsets.readers.validation import Record, validated
from cardsets.reprints import completed

PAGE = "https://www.keyforgegame.com/deck-details/"
DECK_ID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}", re.IGNORECASE)


def deck_objects(data: object) -> list[Any]:
    """Return the decks of a response, or nothing if this is not one. A search gives several."""
    found = get(data, "data")
    decks = found if isinstance(found, list) else [found]
    return decks if any(get(deck, "_links") or get(deck, "cards") for deck in decks) else []


def records(data: object, report: Report) -> Iterator[Record]:
    """Yield the cards, for a set: there a maverick's house would mislead."""
    for number, row in enumerate(_rows(data, report), 1):
        strays = get(row, "is_maverick") or keyteki.has_any_house(get(row, "card_number"))
        fields = _fields(row) | ({"house": None} if strays else {})
        yield Record(fields, f"card {number}", exported=True)


def decks(data: object, report: Report) -> Iterator[Deck]:
    """Yield each deck. A gigantic creature's halves share a title, and only one has the text."""
    definitions = CardSet(merge=completed)
    printed: dict[str, tuple[str, str, bool]] = {}
    for number, row in enumerate(_rows(data, report), 1):
        if card := validated(KEYFORGE.name, Record(_fields(row), f"card {number}"), report):
            definitions.add(card.name, card)
            outside = bool(get(row, "is_non_deck"))
            printed[str(get(row, "id"))] = card.name, values.house(get(row, "house") or ""), outside
    report.raise_faults()
    for number, deck in enumerate(deck_objects(data), 1):
        listing = Listing(KEYFORGE.name, report)
        with report.reading(f"deck {number}", "In this deck,"):
            for card_id, icons in _copies(deck):
                if card_id not in printed:
                    raise ValueError(f"the card {quoted(card_id)} is not among _linked.cards")
                name, section, outside = printed[card_id]
                entry = Entry(name, 1, section or MAIN, definitions.get(name), icons)
                listing.add(entry, extra=outside)
            yield listing.deck(
                values.line(get(deck, "name") or f"Deck {number}"),
                houses=tuple(filter(None, map(values.house, items(deck, "_links", "houses")))),
                expansion=keyteki.expansion(deck),
                url=page(str(get(deck, "id"))),
            )


def page(text: str) -> str:
    """Return the public page of the deck whose id is in the text, if one is."""
    found = DECK_ID.search(text)
    return PAGE + found[0] if found else ""


def _rows(data: object, report: Report) -> list[Any]:
    rows = get(data, "_linked", "cards")
    if not rows or not isinstance(rows, list):
        mend = "Save it again with ?links=cards at the end of its address."
        raise report.fatal(f"This Master Vault deck has no cards under _linked. {mend}")
    return rows


def _copies(deck: object) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Yield each copy's id and enhancements."""
    enhanced: dict[str, list[tuple[str, ...]]] = {}
    for copy in items(deck, "bonus_icons"):
        icons = keyteki.icons(items(copy, "bonus_icons"))
        enhanced.setdefault(str(get(copy, "card_id")), []).append(icons)
    for card_id in map(values.typed, items(deck, "_links", "cards") or items(deck, "cards")):
        yield card_id, enhanced[card_id].pop(0) if enhanced.get(card_id) else ()


def _fields(row: object) -> dict[str, Any]:
    name, card_type = get(row, "card_title"), get(row, "card_type")
    if get(row, "rarity") == "Evil Twin" and isinstance(name, str):
        name = evil_twin(name)
    if isinstance(card_type, str) and re.match(r"(?i)gigantic|creature\d", card_type):
        card_type = "creature"
    return {
        "name": name,
        "type": card_type,
        "house": get(row, "house"),
        "traits": get(row, "traits"),
        "power": _stat(get(row, "power")),
        "armor": _stat(get(row, "armor")),
        "icons": get(row, "amber"),
        "text": keyteki.spelled_out(get(row, "card_text")),
        "number": get(row, "card_number"),
        "expansion": get(row, "expansion"),
        "lore": get(row, "flavor_text"),
    }


def _stat(value: object) -> int | None:
    """A stat may be `X` or a dash."""
    try:
        return values.number(value)
    except ValueError:
        return None
