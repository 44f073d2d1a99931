"""Decks in CSV and xlsx: a card in each row, or, from Decks of KeyForge, a deck in each row."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice

from msgspec.structs import replace

from basics.names import did_you_mean
from cardsets import expansions, limits
from cardsets.deck import MAIN, Deck
from cardsets.files.report import Report, quoted
from cardsets.files.tables import Table, heading
from cardsets.games import GAMES
from cardsets.readers import lines, values
from cardsets.readers.columns import PODS, columns_for
from cardsets.readers.deck_list import ListReader
from cardsets.readers.lines import Copies, Heading
from cardsets.readers.names import Names


def decks(game: str, tables: Iterable[Table], names: Names, report: Report) -> Iterator[Deck]:
    """Yield a deck for each sheet, unless the sheet is named for a section of one."""
    sections = ListReader(game, names, report)
    found: list[Deck] = []
    unheaded: list[Table] = []
    for table in tables:
        if {"houses", *PODS} & set(table.fields.values()):
            yield from _exported_decks(game, table, names, report)
        elif section := lines.section(game, table.sheet):
            sections.section = section
            _read_rows(table, sections)
        elif table.fields:
            found.append(_deck(game, table, names))
        else:
            rows = list(islice(table.rows, limits.LIST_LINES + 1))
            unheaded.append(replace(table, rows=iter(rows)))
    # Beside a sheet with a header, one without is the designer's notes, and is not read. A sheet
    # called Recall belongs with the tome, whatever that sheet is called.
    whole = sections.deck()
    if not whole.section(MAIN) and (found := found or _likeliest_first(game, unheaded, names)):
        first = found.pop(0)
        whole = replace(first, entries=first.entries + whole.entries)
    yield from [whole, *found]


def _likeliest_first(game: str, tables: list[Table], names: Names) -> list[Deck]:
    """A sheet with no count and no known card, such as `Read me`, is the last to be the deck."""

    def could_be_notes(deck: Deck) -> bool:
        return all(entry.count == 1 and entry.name not in names.cards for entry in deck.entries)

    return sorted((_deck(game, table, names) for table in tables), key=could_be_notes)


def _deck(game: str, table: Table, names: Names) -> Deck:
    name = re.sub(r"^(\w+ ?1|Sheet)$", "", values.line(table.sheet))  # No one chose these.
    _read_rows(table, reader := ListReader(game, names, table.report, name))
    return reader.deck()


def _read_rows(table: Table, reader: ListReader) -> None:
    if table.fields:
        for line, record in table.records():
            _read_record(table, line, record, reader)
    else:
        for line, cells in table.without_totals():
            _read_bare_row(table, line, list(cells.values()), reader)


def _read_bare_row(table: Table, line: int, cells: list[str], reader: ListReader) -> None:
    """Without a header, the number is the count, and the name comes before the section."""
    numbers = [cell for cell in cells if lines.COUNT_ALONE.fullmatch(cell)]
    words = [cell for cell in cells if cell not in numbers]
    if cells[1:] and not numbers and {*columns_for(["count", *PODS])} & {*map(heading, cells)}:
        raise table.report.fatal("The header needs a column called 'name'.", table.place(line))
    if len(numbers) != 1 or not words or words[0].startswith(("#", "//")):
        reader.read(line, table.place(line), ", ".join(cells))
        return
    section = next((word for word in words if words[1:] and lines.section(reader.game, word)), "")
    name = ", ".join(word for word in words if word is not section)
    _read_record(table, line, {"name": name, "count": numbers[0], "section": section}, reader)


def _read_record(table: Table, line: int, record: dict[str, str], reader: ListReader) -> None:
    place, name = table.place(line), values.line(record.get("name", "")[:1000])
    alone = lines.title(next(iter(record.values()))[:100]) if len(record) == 1 else ""
    opened = lines.section(reader.game, alone)
    if opened or (name and lines.is_group(alone) and name not in reader.names):
        reader.take(line, place, Heading(opened))
        return
    if count := record.get("count"):
        card = Copies(reader.names.clean(name), count.strip("xX× ") or count)
    elif not (card := lines.copies(name, reader.names)).count and "count" in table.fields.values():
        table.report.note(place, f"{quoted(card.name)} has no count, and was counted once.")
    with table.report.reading(place, f"{quoted(name)}:" if name else "In this row,"):
        section = _section(reader.game, record.get("section") or record.get("house", ""))
        reader.take(line, place, replace(card, section=section))


def _section(game: str, cell: str) -> str | None:
    words = lines.title(values.line(cell))
    if (section := lines.section(game, words)) or lines.is_group(words) or values.is_nothing(cell):
        return section
    if GAMES[game].has_houses:
        return values.name(words).title()
    options = GAMES[game].section_names
    advice = did_you_mean(words, options)
    raise ValueError(f"the section must be {' or '.join(options)}, not {quoted(cell)}.{advice}")


def _exported_decks(game: str, table: Table, names: Names, report: Report) -> Iterator[Deck]:
    if missing := [pod.title() for pod in PODS if pod not in table.fields.values()]:
        cause = f"This Decks of KeyForge export has no column '{missing[0]}'."
        raise report.fatal(f"{cause} Export it with its cards.", table.place(table.header_line))
    for line, record in table.records():
        with report.reading(place := table.place(line), "In this deck,"):
            houses = tuple(map(values.house, values.phrases(record.get("houses", ""))))
            pods = [record[pod] for pod in PODS if pod in record]
            sections = houses if len(houses) == len(pods) else [MAIN] * len(pods)
            entries = tuple(
                values.entry(names.clean(title), 1, section)
                for pod, section in zip(pods, sections, strict=True)
                for title in filter(str.strip, pod.split("|"))
            )
            expansion = expansions.number_of(written := record.get("expansion", ""))
            if written and not expansion:
                report.note(place, f"The expansion {quoted(written)} is unknown.")
            name = values.line(record.get("name", f"Deck at {place}"))
            url = values.vault_page(record.get("master vault link", ""))
            yield Deck(game, name, entries, houses=houses, expansion=expansion, url=url)
