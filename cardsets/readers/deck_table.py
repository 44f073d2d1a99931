"""Decks in CSV and xlsx: a card in each row, or, from Decks of KeyForge, a deck in each row."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from basics.names import did_you_mean
from cardsets import expansions
from cardsets.deck import MAIN, Deck
from cardsets.files.report import Report, quoted
from cardsets.files.tables import Table, heading
from cardsets.games import GAMES, KEYFORGE
from cardsets.readers import lines, values
from cardsets.readers.columns import PODS, columns_for
from cardsets.readers.deck_list import ListReader
from cardsets.readers.lines import Copies
from cardsets.readers.listing import Listing, entry_of
from cardsets.readers.names import Names


def decks(game: str, tables: Iterable[Table], names: Names, report: Report) -> Iterator[Deck]:
    """Yield a deck for each sheet, unless the sheet is named for a section of one."""
    sections = ListReader(game, names, report, report.path.stem)
    found: list[Deck] = []
    unheaded: list[Deck] = []
    for table in tables:
        if {"houses", *PODS} & set(table.fields.values()):
            yield from _exported_decks(table, names, report)
        elif section := lines.section(game, table.sheet):
            sections.section = section
            _read_rows(table, sections)
        else:
            default_name = re.fullmatch(r"(\w+ ?1|Sheet)?", table.sheet)
            name = report.path.stem if default_name else values.line(table.sheet)
            _read_rows(table, reader := ListReader(game, names, report, name))
            (found if table.fields else unheaded).append(reader.deck())
    whole = sections.deck()
    if whole.section(MAIN):
        yield from [whole, *found]
        return
    # Beside a sheet with a header, one without is the designer's notes. A sheet called Recall
    # belongs with the tome, whatever that sheet is called.
    first, *rest = found or unheaded or [replace(whole, entries=(), extras=())]
    yield replace(first, entries=first.entries + whole.entries, extras=first.extras + whole.extras)
    yield from rest


def _read_rows(table: Table, reader: ListReader) -> None:
    if not table.fields:
        for line, cells in table.rows:
            _read_bare_row(line, table.place(line), list(cells.values()), reader)
        return
    for line, record in table.records():
        place = table.place(line)
        alone = lines.title(next(iter(record.values()))[:100]) if len(record) == 1 else ""
        if section := lines.section(reader.game, alone):
            reader.section = section
        elif "count" in record or "name" not in record:
            _add(line, place, record, reader)
        elif not lines.is_group(alone) or record["name"] in reader.names:
            card = lines.copies(values.line(record["name"][:1000]), reader.names)
            if not card.count and "count" in table.fields.values():
                note = f"{quoted(card.name)} has no count, and was counted once."
                table.report.note(place, note)
            _add(line, place, record | {"name": card.name, "count": card.count or "1"}, reader)


def _read_bare_row(line: int, place: str, cells: list[str], reader: ListReader) -> None:
    """Without a header, the number is the count, and the name comes before the section."""
    numbers = [cell for cell in cells if lines.COUNT_ALONE.fullmatch(cell)]
    words = [cell for cell in cells if cell not in numbers]
    if cells[1:] and not numbers and {*columns_for(["count", *PODS])} & {*map(heading, cells)}:
        raise reader.report.fatal("The header needs a column called 'name'.", place)
    if len(numbers) != 1 or not words or words[0].startswith(("#", "//")):
        reader.read(line, place, ", ".join(cells))
        return
    named = (word for word in words if lines.section(reader.game, word))
    section = next(named, "") if len(words) > 1 else ""
    name = ", ".join(word for word in words if word is not section)
    _add(line, place, {"name": name, "count": numbers[0], "section": section}, reader)


def _add(line: int, place: str, record: dict[str, str], reader: ListReader) -> None:
    name = record.get("name", "")
    with reader.report.reading(place, f"{quoted(name)}:" if name else "In this row,"):
        section = _section(reader.game, record.get("section") or record.get("house"))
        count = record["count"].strip("xX× ") or record["count"] if "count" in record else None
        name = reader.names.clean(values.line(name[:1000]))
        reader.add(line, place, Copies(name, count, section))


def _section(game: str, cell: str | None) -> str | None:
    if not cell or values.is_nothing(cell):
        return None
    words = lines.title(values.line(cell))
    if (section := lines.section(game, words)) or lines.is_group(words):
        return section
    if GAMES[game].has_houses:
        return values.name(words).title()
    options = GAMES[game].section_names
    advice = did_you_mean(words, options)
    advice = f".{advice}" if advice else ""
    raise ValueError(f"the section must be {' or '.join(options)}, not {quoted(cell)}{advice}")


def _exported_decks(table: Table, names: Names, report: Report) -> Iterator[Deck]:
    from cardsets.readers.mastervault import page

    if missing := [pod.title() for pod in PODS if pod not in table.fields.values()]:
        cause = f"This Decks of KeyForge export has no column '{missing[0]}'."
        raise report.fatal(f"{cause} Export it with its cards.", table.place(table.header_line))
    for line, record in table.records():
        listing, place = Listing(KEYFORGE.name, report), table.place(line)
        with report.reading(place, "In this deck,"):
            houses = [values.house(each) for each in values.phrases(record.get("houses", ""))]
            pods = [record[pod] for pod in PODS if pod in record]
            sections = houses if len(houses) == len(pods) else [MAIN] * len(pods)
            for pod, section in zip(pods, sections, strict=True):
                for title in filter(None, map(values.line, pod.split("|"))):
                    listing.add(entry_of(names.clean(title[:1000]), 1, section), place)
            expansion = expansions.number_of(written := record.get("expansion", ""))
            if written and not expansion:
                report.note(place, f"The expansion {quoted(written)} is unknown.")
            name = values.line(record.get("name", f"Deck at {place}"))
            url = page(record.get("master vault link", ""))
            yield listing.deck(name, houses=tuple(houses), expansion=expansion, url=url)
