"""Decks in CSV and xlsx: a card in each row, or, from Decks of KeyForge, a deck in each row."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from basics.names import did_you_mean
from cardsets.cardset import CardSet
from cardsets.deck import MAIN, Deck
from cardsets.files.report import Report, quoted
from cardsets.files.tables import Columns, Table, heading
from cardsets.games import GAMES, KEYFORGE
from cardsets.readers import counts, headings, values
from cardsets.readers.columns import COUNT, NAME
from cardsets.readers.deck_list import ListReader
from cardsets.readers.listing import Listing

_PODS = ("house 1 cards", "house 2 cards", "house 3 cards")
_COLUMNS = {
    **NAME,
    **COUNT,
    **dict.fromkeys(("amount", "cards count", "how many"), "count"),
    **dict.fromkeys(("section", "zone", "board", "area", "part"), "section"),
}
_KEYFORGE_COLUMNS = {
    **{column: column for column in (*_PODS, "houses", "house", "master vault link")},
    "deck name": "name",
}


def columns(game: str) -> Columns:
    return _COLUMNS | _KEYFORGE_COLUMNS if GAMES[game].has_exports else _COLUMNS


def decks(game: str, tables: Iterable[Table], cards: CardSet, report: Report) -> Iterator[Deck]:
    """Yield a deck for each sheet, unless the sheet is named for a section of one."""
    sections = Listing(game, report)
    found: list[Deck] = []
    unheaded: list[Deck] = []
    for table in tables:
        if {"houses", *_PODS} & set(table.fields.values()):
            yield from _exported_decks(table, report)
        elif section := headings.section(game, table.sheet):
            _read_rows(table, ListReader(sections, cards, report.path.stem, section))
        else:
            default_name = re.fullmatch(r"(\w+ ?1|Sheet)?", table.sheet)
            name = report.path.stem if default_name else values.line(table.sheet)
            reader = ListReader(Listing(game, report), cards, name)
            _read_rows(table, reader)
            (found if table.fields else unheaded).append(reader.deck())
    # Beside a sheet with a header, one without is the designer's notes.
    whole = sections.deck(report.path.stem)
    yield from [whole, *found] if whole.section(MAIN) else _with_sections(found or unheaded, whole)


def _with_sections(found: list[Deck], sections: Deck) -> list[Deck]:
    """A sheet called Recall belongs with the tome, whatever that sheet is called."""
    if not found:
        return [sections]
    first, *rest = found
    entries, extras = first.entries + sections.entries, first.extras + sections.extras
    return [replace(first, entries=entries, extras=extras), *rest]


def _read_rows(table: Table, reader: ListReader) -> None:
    if not table.fields:
        for line, cells in table.rows:
            _read_bare_row(line, table.place(line), list(cells.values()), reader)
        return
    for line, record in table.records():
        place = table.place(line)
        alone = headings.title(next(iter(record.values()))[:100]) if len(record) == 1 else ""
        if section := headings.section(reader.listing.game, alone):
            reader.section = section
        elif "count" in record or "name" not in record:
            _add(place, record, reader)
        elif not headings.is_group(alone):
            count, name = counts.split(values.line(record["name"][:1000]), reader.cards)
            if not count and "count" in table.fields.values():
                table.report.note(place, f"{quoted(name)} has no count, and was counted once.")
            _add(place, record | {"name": name, "count": count or "1"}, reader)


def _read_bare_row(line: int, place: str, cells: list[str], reader: ListReader) -> None:
    """Without a header, the number is the count, and the name comes before the section."""
    numbers = [cell for cell in cells if counts.COUNT_ALONE.fullmatch(cell)]
    words = [cell for cell in cells if cell not in numbers]
    if len(cells) > 1 and not numbers and {*COUNT, *_PODS} & set(map(heading, cells)):
        raise reader.listing.report.fatal("The header needs a column called 'name'.", place)
    if len(numbers) != 1 or not words or words[0].startswith(("#", "//")):
        reader.read(line, place, ", ".join(cells))
        return
    game = reader.listing.game
    named = (word for word in words if headings.section(game, word))
    section = next(named, "") if len(words) > 1 else ""
    name = ", ".join(word for word in words if word is not section)
    _add(place, {"name": name, "count": numbers[0], "section": section}, reader)


def _add(place: str, record: dict[str, str], reader: ListReader) -> None:
    listing, name = reader.listing, record.get("name", "")
    with listing.reading(place, f"{quoted(name)}:" if name else "In this row,"):
        section = _section(listing.game, record.get("section") or record.get("house"))
        count = record["count"].strip("xX× ") or record["count"] if "count" in record else None
        listing.add(listing.entry(name, count, section or reader.section))


def _section(game: str, cell: str | None) -> str | None:
    if not cell or values.is_nothing(cell):
        return None
    words = headings.title(values.line(cell))
    if (section := headings.section(game, words)) or headings.is_group(words):
        return section
    if GAMES[game].has_houses:
        return values.name(words).title()
    options = GAMES[game].section_names
    advice = did_you_mean(words, options)
    advice = f".{advice}" if advice else ""
    raise ValueError(f"the section must be {' or '.join(options)}, not {quoted(cell)}{advice}")


def _exported_decks(table: Table, report: Report) -> Iterator[Deck]:
    from cardsets.readers.houses import house
    from cardsets.readers.mastervault import page

    if missing := [pod.title() for pod in _PODS if pod not in table.fields.values()]:
        cause = f"This Decks of KeyForge export has no column '{missing[0]}'."
        raise report.fatal(f"{cause} Export it with its cards.", table.place(table.header_line))
    for line, record in table.records():
        listing = Listing(KEYFORGE.name, report)
        with listing.reading(table.place(line), "In this deck,"):
            houses = [house(each) for each in values.phrases(record.get("houses", ""))]
            for at, pod in enumerate(_PODS):
                section = houses[at] if len(houses) == len(_PODS) else MAIN
                for title in filter(str.strip, record.get(pod, "").split("|")):
                    listing.add(listing.entry(title, 1, section))
            name = values.line(record.get("name", f"Deck at {table.place(line)}"))
            url = page(record.get("master vault link", ""))
            yield listing.deck(name, houses=tuple(houses), url=url)
