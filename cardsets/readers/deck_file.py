"""A deck file of any kind."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from basics.errors import BadInput
from cardsets import codes, limits
from cardsets.cardset import CardSet
from cardsets.deck import Deck, Entry
from cardsets.files import documents, tables
from cardsets.files.report import Report
from cardsets.files.text import is_zip, read_text, written_lines
from cardsets.games import GAMES
from cardsets.readers import card_file, deck_table
from cardsets.readers.columns import deck_columns
from cardsets.readers.deck_list import ListReader
from cardsets.readers.listing import Listing
from cardsets.readers.names import Names


def read_decks(game: str, path: Path, cards: CardSet) -> list[Deck]:
    """Return the file's decks, of which there is at least one.

    Raises Unreadable with all its faults.
    """
    report = Report(path)
    decks, entries = [], 0
    for deck in _decks(game, cards, report):
        decks += [deck] if deck.entries else []
        if (entries := entries + len(deck.entries)) > limits.FILE_ENTRIES:
            raise report.fatal(f"Its decks have over the limit of {limits.FILE_ENTRIES:,} cards.")
    report.raise_faults()
    if not decks:
        raise report.fatal("The file lists no cards.")
    return [replace(deck, notes=tuple(report.notes)) for deck in decks]


def _decks(game: str, cards: CardSet, report: Report) -> Iterable[Deck]:
    columns, names = deck_columns(game), Names(cards)
    if is_zip(report):
        return deck_table.decks(game, tables.from_workbook(columns, report), names, report)
    text = read_text(report)
    if codes.is_code(text):
        try:
            return [replace(codes.decode(text), name=report.path.stem)]
        except BadInput as error:
            raise report.fatal(str(error)) from None
    if documents.is_json(text, report):
        return _json_decks(game, documents.parse_json(text, report), cards, report)
    if documents.is_xml(text):
        from cardsets.readers import deck_xml

        return [deck_xml.deck(game, documents.parse_xml(text, report), names, report)]
    if card_file.is_toml(text, report):
        return [_whole_set(game, report)]
    if _is_table(text, columns, report.path):
        return deck_table.decks(game, [tables.from_text(text, columns, report)], names, report)
    return [typed_list(game, text, cards, report)]


def _is_table(text: str, columns: tables.Columns, path: Path) -> bool:
    if path.suffix.lower() in (".csv", ".tsv") or tables.SEPARATOR_LINE.match(text):
        return True
    return len(tables.from_text(text[:10_000], columns, Report(path)).fields) > 1


def typed_list(game: str, text: str, cards: CardSet, report: Report) -> Deck:
    """Read a text list. Its faults go into the report."""
    reader = ListReader(game, Names(cards), report, report.path.stem)
    for number, line in written_lines(text):
        reader.read(number, f"line {number}", line)
    return reader.deck()


def _whole_set(game: str, report: Report) -> Deck:
    """A card set serves as a list of its cards, such as a collection."""
    listing = Listing(game, report)
    for card in card_file.read_cards(game, report.path).cards:
        listing.add(Entry(card.name, card.count, card=card))
    return listing.deck(report.path.stem)


def _json_decks(game: str, data: object, cards: CardSet, report: Report) -> Iterable[Deck]:
    if not GAMES[game].has_exports:
        raise report.fatal(f"Only KeyForge's decks come as JSON. For {game}, use a list or CSV.")
    from cardsets.readers import keyteki, mastervault

    if mastervault.deck_objects(data):
        return mastervault.decks(data, report)
    if objects := keyteki.deck_objects(data):
        return keyteki.decks(objects, cards, report)
    if keyteki.pack_rows(data):
        raise report.fatal("This is a card pack, and no deck. Try `referee cards import`.")
    raise report.fatal("This JSON is neither a Master Vault deck nor a keyteki deck file.")
