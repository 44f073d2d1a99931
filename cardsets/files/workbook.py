"""The cells of an xlsx workbook, which openpyxl streams once the file is within the limits."""

import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, time, timedelta
from io import BytesIO
from itertools import islice, repeat
from typing import Any

from cardsets import limits
from cardsets.files.report import Report, Unreadable

Cells = dict[int, str]
"""A row's values by column, from 0."""

DATE = "#DATE"
NO_RESULT = "#FORMULA"
_LAST_ROW = 1_048_576
_WIDEST = 1_000
_FORMULA = re.compile(rb"[<:]f[ >]")
_MERGE = re.compile(rb"""[<:]mergeCell\s+ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)""")
_ASKS_TO_CALCULATE = re.compile(rb"""fullCalcOnLoad=["'](?:1|true)""")


def sheets(report: Report) -> Iterator[tuple[str, Iterator[tuple[int, Cells]]]]:
    """Yield each visible sheet's name and numbered rows. Raises Unreadable."""
    with _refusing_damage(report):
        workbook = _Workbook(report)
    for name in workbook.visible_sheets:
        yield name, workbook.rows(name)


class _Workbook:
    def __init__(self, report: Report) -> None:
        from openpyxl.reader.excel import ExcelReader

        self._report, self._characters = report, 0
        has_formulas = self._uncalculated = False
        for part in _parts_within_limits(report):
            has_formulas |= bool(_FORMULA.search(part))
            self._uncalculated |= bool(_ASKS_TO_CALCULATE.search(part))
        warnings.filterwarnings("ignore", module="openpyxl")  # They are about styles and charts.
        data = report.path.read_bytes()

        def load(*, results: bool) -> Any:
            reader = ExcelReader(BytesIO(data), read_only=True, data_only=results, keep_links=False)
            reader.read()
            return reader

        # openpyxl gives a formula or its result, and both are needed to tell that one is missing.
        self._reader = load(results=True)
        self._results = self._reader.wb
        self._formulas = load(results=False).wb if has_formulas else None
        self.visible_sheets: list[str] = [
            sheet.title for sheet in self._results.worksheets if sheet.sheet_state == "visible"
        ]
        if not self.visible_sheets:
            raise ValueError("every workbook shows a sheet")

    def rows(self, sheet: str) -> Iterator[tuple[int, Cells]]:
        """Yield the rows that hold something. A merged cell counts for each of its rows."""
        with _refusing_damage(self._report):
            merges = self._merges(sheet)
            spanning: dict[int, tuple[int, str]] = {}
            formulas = _rows(self._formulas[sheet]) if self._formulas else repeat(())
            both = zip(_rows(self._results[sheet]), formulas, strict=False)
            for number, (row, typed) in enumerate(both, 1):
                cells = {
                    at: text
                    for at, cell in enumerate(row[:_WIDEST])
                    if (text := self._text(cell, bool(typed) and typed[at].data_type == "f"))
                }
                if cells:
                    spanning = {at: span for at, span in spanning.items() if span[0] >= number}
                    cells |= {at: text for at, (_, text) in spanning.items()}
                    for at in cells:
                        if last := merges.get((number, at)):
                            spanning[at] = last, cells[at]
                    self._check_length(cells)
                    yield number, dict(sorted(cells.items()))

    def _merges(self, sheet: str) -> dict[tuple[int, int], int]:
        """Return the last row of each merged cell, by its first row and column.

        openpyxl does not stream these, as they come after the cells.
        """
        from openpyxl.utils import column_index_from_string

        parts = {each.name: link.target for each, link in self._reader.parser.find_sheets()}
        return {
            (int(first), column_index_from_string(column.decode()) - 1): int(last)
            for column, first, last in _MERGE.findall(self._reader.archive.read(parts[sheet]))
        }

    def _text(self, cell: Any, is_formula: bool) -> str:
        value = cell.value
        if value is None:
            return NO_RESULT if is_formula and cell.data_type != "str" else ""
        if is_formula and self._uncalculated and value == 0:  # XlsxWriter's stand-in for a result
            return NO_RESULT
        if isinstance(value, str):
            return re.sub("_x(00[0-9A-F]{2})_", lambda code: chr(int(code[1], 16)), value).strip()
        if isinstance(value, date | time | timedelta):
            return DATE
        return str(value).lower().removesuffix(".0")

    def _check_length(self, cells: Cells) -> None:
        if max(map(len, cells.values())) > (most := limits.VALUE_CHARACTERS):
            raise self._report.fatal(f"A cell is longer than the limit of {most:,} characters.")
        # A small workbook can show one long string in a great many cells.
        self._characters += sum(map(len, cells.values()))
        if self._characters > limits.FILE_BYTES:
            raise self._report.over_limit(limits.FILE_BYTES, "characters in its cells")


def _rows(sheet: Any) -> Iterator[Any]:
    # Otherwise one stray value in a far corner would pad every row to the full width.
    sheet.reset_dimensions()
    return islice(sheet.iter_rows(), _LAST_ROW)


def _parts_within_limits(report: Report) -> Iterator[bytes]:
    with zipfile.ZipFile(report.path) as archive:
        # zipfile never gives more than an entry declares, so the declared sizes can be trusted.
        unpacked = sum(entry.file_size for entry in archive.infolist())
        if max(unpacked, report.path.stat().st_size) > limits.WORKBOOK_BYTES:
            megabytes = limits.WORKBOOK_BYTES // limits.MEGABYTE
            raise report.fatal(f"Unpacked, it is larger than the limit of {megabytes} MB.")
        elements = 0
        for entry in archive.infolist():
            with archive.open(entry) as file:
                part = file.read(entry.file_size)
            elements += part.count(b"</") + part.count(b"/>")
            if elements > limits.FILE_VALUES:
                raise report.over_limit(limits.FILE_VALUES, "cells and values")
            if b"<!ENTITY" in part and entry.filename.endswith((".xml", ".rels")):
                raise ValueError("entities could expand without bound")
            yield part


@contextmanager
def _refusing_damage(report: Report) -> Iterator[None]:
    try:
        yield
    except Unreadable:
        raise
    except MemoryError:
        raise report.fatal("It is too large for the memory that is free. Save it as CSV.") from None
    except Exception:  # openpyxl raises whatever a strange file leads it to.
        cause = "This is not an xlsx workbook, or it is damaged."
        raise report.fatal(f"{cause} Save it as xlsx or CSV.") from None
