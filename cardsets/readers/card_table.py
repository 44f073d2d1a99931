"""Card sets in CSV and xlsx: a header, and a row for each card."""

from collections.abc import Iterable, Iterator

from basics.names import did_you_mean
from cardsets.files.report import Report, quoted
from cardsets.files.tables import Table, heading
from cardsets.readers.columns import card_columns
from cardsets.readers.validation import Record
from cardsets.schema import TITLES


def records(game: str, tables: Iterable[Table], report: Report) -> Iterator[Record]:
    """Yield the cards of every sheet that has a header."""
    any_header = False
    for table in tables:
        if table.fields and (not any_header or set(table.fields.values()) - {"name", "count"}):
            any_header = True
            for line, fields in table.records():
                yield Record(fields, table.place(line), sheet=table.sheet)
            _note_unread_columns(game, table, report)
        elif table.sheet:
            report.note(f"sheet {quoted(table.sheet)}", "It has no header of cards: passed over.")
    if not any_header:
        raise report.fatal("No header was found: the table needs a column called 'name'.")


def _note_unread_columns(game: str, table: Table, report: Report) -> None:
    """An empty column loses nothing: a sheet for any game has many."""
    missing = sorted(set(card_columns(game).values()) - set(table.fields.values()))
    for at, cell in table.header.items():
        if at in table.filled and at not in table.fields:
            advice = did_you_mean(heading(cell), missing)
            text = f"The column {quoted(cell)} was not read for {TITLES[game]}.{advice}"
            report.note(table.place(table.header_line), text)
