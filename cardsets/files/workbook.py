"""The cells of an xlsx workbook, streamed.

No library will do, because one stray value in a far corner makes a sheet of a billion cells:
calamine lays them all out in memory or refuses the file, and openpyxl, even when it streams, pads
every row to the full width. Only the cells that hold something are read here, within the limits.
"""

import re
import zipfile
import zlib
from collections.abc import Iterator
from posixpath import join, normpath
from xml.parsers import expat

from cardsets import limits
from cardsets.files.report import Report

Cells = dict[int, str]
"""A row's values by column, from 0."""
_Element = tuple[str, dict[str, str], str]
"""An element that has closed: its name, its attributes and its text."""

_DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, expat.ExpatError, EOFError, OSError),
    *(LookupError, ValueError, RuntimeError),
)
_DATE_FORMATS = {str(number) for number in (*range(14, 23), 45, 46, 47)}
_LITERAL = re.compile(r'"[^"]*"|\[[^]\[]*\]|\\.')
_CHUNK = 1 << 18
DATE = "#DATE"
NO_RESULT = "#FORMULA"


def sheets(report: Report) -> Iterator[tuple[str, Iterator[tuple[int, Cells]]]]:
    """Each visible sheet's name and numbered rows."""
    try:
        with zipfile.ZipFile(report.path) as archive:
            workbook = _Workbook(archive, report)
            for name, part in workbook.visible_sheets():
                yield name, workbook.rows(part)
    except _DAMAGE:
        raise _damaged(report) from None


def _damaged(report: Report) -> Exception:
    return report.fatal("This is not an xlsx workbook, or it is damaged. Save it as xlsx or CSV.")


class _Workbook:
    def __init__(self, archive: zipfile.ZipFile, report: Report) -> None:
        # zipfile never unpacks more than an entry declares, so the declared sizes can be trusted.
        if sum(entry.file_size for entry in archive.infolist()) > limits.WORKBOOK_BYTES:
            megabytes = limits.WORKBOOK_BYTES // limits.MEGABYTE
            raise report.fatal(f"Unpacked, it is larger than the limit of {megabytes} MB.")
        self._archive, self._report, self._budget = archive, report, limits.FILE_VALUES
        self._characters = 0
        links = [link for _, link, _ in self._elements("xl/_rels/workbook.xml.rels") if link]
        self._parts = {k["Id"]: normpath(join("/xl", k["Target"]))[1:] for k in links if "Id" in k}
        kinds = {k["Type"].rpartition("/")[2]: self._parts[k["Id"]] for k in links if "Id" in k}
        strings, styles = kinds.get("sharedStrings"), kinds.get("styles")
        self._strings = list(self._shared_strings(strings)) if strings else []
        self._date_styles = self._dates(styles) if styles else set()
        self._outline = list(self._elements("xl/workbook.xml"))
        self._uncalculated = any(
            about.get("fullCalcOnLoad") in ("1", "true") for _, about, _ in self._outline
        )

    def visible_sheets(self) -> list[tuple[str, str]]:
        return [
            (sheet["name"], self._parts[link])
            for tag, sheet, _ in self._outline
            if tag == "sheet" and sheet.get("state", "visible") == "visible"
            for key, link in sheet.items()
            if key.endswith(":id")
        ]

    def rows(self, part: str) -> Iterator[tuple[int, Cells]]:
        number, column, value, formula = 0, -1, "", False
        cells: Cells = {}
        try:
            for tag, attributes, text in self._elements(part):
                if tag in ("v", "t"):
                    value = self._bounded(value + text)
                elif tag == "f":
                    formula = True
                elif tag == "c":
                    column = _column(attributes["r"]) if "r" in attributes else column + 1
                    if shown := self._shown(value, attributes, formula).strip():
                        cells[column] = shown
                    value, formula = "", False
                elif tag == "row":
                    number = int(attributes.get("r", number + 1))
                    if cells:
                        self._count_text(cells)
                        yield number, cells
                    cells, column = {}, -1
        except _DAMAGE:
            raise _damaged(self._report) from None

    def _shown(self, value: str, cell: dict[str, str], formula: bool) -> str:
        kind = cell.get("t", "n")
        if not value:
            return NO_RESULT if formula and kind != "str" else ""
        if formula and self._uncalculated and value == "0":  # XlsxWriter's stand-in for a result
            return NO_RESULT
        if kind == "s":
            return self._strings[int(value)]
        if kind == "b":
            return "true" if value == "1" else "false"
        if kind == "d" or (kind == "n" and cell.get("s") in self._date_styles):
            return DATE
        return value.removesuffix(".0") if kind == "n" else _unescaped(value)

    def _shared_strings(self, part: str) -> Iterator[str]:
        string = ""
        for tag, _, text in self._elements(part):
            if tag == "t":
                string = self._bounded(string + text)
            elif tag == "si":
                yield _unescaped(string).strip()
                string = ""

    def _dates(self, part: str) -> set[str]:
        """The styles that show a number as a date, as when someone typed 3/4."""
        dates, formats = set(_DATE_FORMATS), list[str]()
        for tag, style, _ in self._elements(part):
            if tag == "numFmt" and re.search("[dmy]", _LITERAL.sub("", style["formatCode"])):
                dates.add(style["numFmtId"])
            elif tag == "xf":
                formats.append(style.get("numFmtId", "0"))
            elif tag == "cellStyleXfs":
                formats.clear()
        return {str(index) for index, number in enumerate(formats) if number in dates}

    def _elements(self, part: str) -> Iterator[_Element]:
        closed: list[_Element] = []
        opened: list[tuple[str, dict[str, str]]] = []
        text = ""

        def start(tag: str, attributes: dict[str, str]) -> None:
            nonlocal text
            opened.append((tag.rpartition(":")[2], attributes))
            text = ""
            if len(opened) > 100:
                raise ValueError("no workbook nests so deeply")

        def characters(more: str) -> None:
            nonlocal text
            text = self._bounded(text + more) if opened[-1][0] in ("v", "t") else ""

        def end(_: str) -> None:
            tag, attributes = opened.pop()
            if not opened or opened[-1][0] != "rPh":  # a guide to pronunciation, not the text
                closed.append((tag, attributes, text))

        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler, parser.EndElementHandler = start, end
        parser.CharacterDataHandler = characters
        parser.StartDoctypeDeclHandler = _no_doctype
        with self._archive.open(part) as file:
            while chunk := file.read(_CHUNK):
                parser.Parse(chunk)
                if file.tell() - parser.CurrentByteIndex > 8 * _CHUNK:
                    raise ValueError("no workbook has so long a tag")
                self._spend(len(closed))
                yield from closed
                closed.clear()
        parser.Parse(b"", True)
        yield from closed

    def _spend(self, values: int) -> None:
        self._budget -= values
        if self._budget < 0:
            raise self._report.over_limit(limits.FILE_VALUES, "cells and values")

    def _count_text(self, cells: Cells) -> None:
        """A small workbook can show one long string in a great many cells."""
        self._characters += sum(map(len, cells.values()))
        if self._characters > limits.FILE_BYTES:
            raise self._report.over_limit(limits.FILE_BYTES, "characters in its cells")

    def _bounded(self, text: str) -> str:
        if len(text) > limits.VALUE_CHARACTERS:
            most = limits.VALUE_CHARACTERS
            raise self._report.fatal(f"A cell is longer than the limit of {most:,} characters.")
        return text


def _no_doctype(*_: object) -> None:
    raise ValueError("entities could expand without bound")


def _column(reference: str) -> int:
    number = 0
    for letter in reference.rstrip("0123456789")[:3].upper():
        number = number * 26 + ord(letter) - ord("A") + 1
    return number - 1


def _unescaped(text: str) -> str:
    return re.sub("_x(00[0-9A-F]{2})_", lambda code: chr(int(code[1], 16)), text)
