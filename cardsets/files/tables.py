"""Rows under a header, from CSV of any dialect, a table pasted from a chat, or a workbook."""

import csv
import io
import re
from collections.abc import Iterator, Mapping
from itertools import chain, islice

from msgspec import Struct

from basics.text import fold
from cardsets import limits
from cardsets.files import workbook
from cardsets.files.report import Report, quoted
from cardsets.files.workbook import Cells

Row = tuple[int, Cells]
Columns = Mapping[str, str]
"""What a header may call a column, and the field that it means."""

SEPARATOR_LINE = re.compile(r'(?im)(?P<blank>\n*+)"?sep=(?P<separator>.)"?[,;\t]*$')
"""Excel's way to name the separator, on the first line."""
_SEPARATORS = "\t,;|"
_HEADER_WITHIN = 50
_WIDEST = 20_000
_RULE = re.compile(r"[-:=+ ]+")
_TOTAL = re.compile(r"(grand |sub-?)?totals?( cards)?:?")
BROKEN = {
    workbook.DATE: "was turned into a date. Format the column as text, and type it again.",
    workbook.NO_RESULT: "is a formula with no saved result. Save the file from a spreadsheet.",
    **dict.fromkeys(
        ("#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#ERROR!"),
        "is a spreadsheet error. Mend the cell.",
    ),
}
"""What a cell holds that has lost its value, and what is said of it."""


class Table(Struct):
    """One sheet. Without a header `fields` is empty, and `rows` has every row."""

    sheet: str
    rows: Iterator[Row]
    header_line: int
    header: Cells
    fields: dict[int, str]
    report: Report
    filled: set[int] = set()
    """The columns in which `records` has met a value."""

    def place(self, line: int) -> str:
        return f"sheet {quoted(self.sheet)}, row {line}" if self.sheet else f"line {line}"

    def without_totals(self) -> Iterator[Row]:
        for line, cells in self.rows:
            if _is_total(cells):
                self.report.note(self.place(line), "The row of totals was passed over.")
            else:
                yield line, cells

    def records(self) -> Iterator[tuple[int, dict[str, str]]]:
        """Yield each row's values by field.

        Totals, comments and repeats of the header are left out.
        """
        last_column = max(self.header)
        for line, cells in self.without_totals():
            read = [(self.fields[at], value) for at, value in cells.items() if at in self.fields]
            record = dict(read)
            if "text" in record:
                record["text"] = "\n".join(value for key, value in read if key == "text")
            first = next(iter(cells.values()))
            if (
                not record
                or (cells.items() <= self.header.items() and len(cells) >= min(2, len(self.header)))
                or (len(cells) == 1 and first[:2] in ("# ", "//"))
            ):
                continue
            if not self.sheet and max(cells) > last_column:
                cause = "The row has more values than the header has columns."
                mend = "Put quotes around a value that holds the separator."
                self.report.fault(self.place(line), f"{cause} {mend}")
            elif broken := [(key, value) for key, value in read if value in BROKEN]:
                for key, value in broken:
                    self.report.fault(self.place(line), f"The {key} {BROKEN[value]}")
            else:
                self.filled.update(cells)
                yield line, record


def from_workbook(columns: Columns, report: Report) -> Iterator[Table]:
    for name, rows in workbook.sheets(report):
        yield _table(name, rows, columns, report)


def from_text(text: str, columns: Columns, report: Report) -> Table:
    """The separator is the one that gives the best header, or else the most regular rows."""

    def merit(separator: str) -> tuple[int, int]:
        rows = list(islice(_csv_rows(start, separator, Report(report.path)), _HEADER_WITHIN))
        known = max((len(_fields(cells, columns)) for _, cells in rows), default=0)
        return known, 0 if known else sum(len(cells) > 1 for _, cells in rows)

    named = SEPARATOR_LINE.match(text)
    text = named["blank"] + text[named.end() :] if named else text
    start = text[: limits.VALUE_CHARACTERS]
    separator = max((named["separator"] if named else "") + _SEPARATORS, key=merit)
    return _table("", _csv_rows(text, separator, report), columns, report)


def heading(cell: str) -> str:
    """Return a column's name as it is compared: `Card_Name*` is `card name`."""
    return " ".join(re.sub(r"\(.*\)|[_*:.@`\"]", " ", fold(cell[:100])).split()).replace("-", " ")


def _is_total(cells: Cells) -> bool:
    """Say whether a row is the word Total, with nothing but numbers beside it."""
    words = (c for c in cells.values() if c not in BROKEN and any(map(str.isalpha, c)))
    label = next(words, "")
    return len(label) < 20 and bool(_TOTAL.fullmatch(fold(label))) and next(words, None) is None


def _table(sheet: str, rows: Iterator[Row], columns: Columns, report: Report) -> Table:
    top = list(islice(rows, _HEADER_WITHIN))
    known = [len(_fields(cells, columns)) for _, cells in top]
    if not any(known):
        return Table(sheet, chain(top, rows), 0, {}, {}, report)
    best = [at for at, fields in enumerate(known) if fields == max(known)]
    at = next((at for at in best if "name" in map(heading, top[at][1].values())), best[0])
    line, header = top[at]
    table = Table(sheet, chain(top[at + 1 :], rows), line, header, _fields(header, columns), report)
    names = [heading(cell) for cell in header.values()]
    for name in dict.fromkeys(name for name in names if name in columns):
        if names.count(name) > 1:
            report.fault(table.place(line), f"Two columns are called {quoted(name)}. Rename one.")
    return table


def _fields(cells: Cells, columns: Columns) -> dict[int, str]:
    """Return the fields that a row names, if it could be the header.

    A field's own name beats others. Without it, the text may be in several columns.
    """
    names = {at: heading(cell) for at, cell in islice(cells.items(), 500)}
    where: dict[str, int] = {}
    for at, name in names.items():
        if (key := columns.get(name)) and (name == key or key not in where):
            where[key] = at
    # `3,Unit` is a row of a table without a header.
    is_data = len(where) == 1 and any(map(str.isdigit, names.values()))
    if "name" not in where or is_data:
        return {}
    texts = [at for at, name in names.items() if columns.get(name) == "text"]
    joined = [] if "text" in names.values() else texts
    return {at: key for key, at in where.items()} | dict.fromkeys(joined, "text")


def _csv_rows(text: str, separator: str, report: Report) -> Iterator[Row]:
    if text.count(separator) > limits.FILE_VALUES:
        raise report.over_limit(limits.FILE_VALUES, "values")
    line = ""

    def remember(read: str) -> str:
        nonlocal line
        return (line := read)

    # StringIO would take four bytes for each character.
    lines = map(remember, io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8"))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        number = reader.line_num + 1
        try:
            values = next(reader, None)
        except csv.Error as error:
            # Strictness is for a quote that swallows the rows below. Within a line it does no harm.
            if "limit" in str(error) or reader.line_num > number or line.count('"') % 2:
                report.fault(f"line {number}", _csv_fault(error))
                continue
            values = _loosely(line[: limits.VALUE_CHARACTERS], separator)
        if values is None:
            return
        cells = {at: cell for at, value in enumerate(values[:_WIDEST]) if (cell := value.strip())}
        if cells and not (len(cells) > 1 and all(map(_is_rule, cells.values()))):
            yield number, cells


def _loosely(line: str, separator: str) -> list[str]:
    """`"Ace" Pilot` keeps its quotes, and `"Ace, Pilot" ` loses them."""
    if re.search(rf'"\s+(?:{re.escape(separator)}|$)', line.rstrip("\n")):
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    return line.split(separator)


def _is_rule(cell: str) -> bool:
    return _RULE.fullmatch(cell) is not None


def _csv_fault(error: csv.Error) -> str:
    if "limit" in str(error):
        most = limits.VALUE_CHARACTERS
        return f"A value is over the limit of {most:,} characters, or a quote is never closed."
    return 'A quote (") opens here and is not closed. Inside a value, write it twice.'
