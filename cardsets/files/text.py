"""A file's text, whichever program saved it."""

import codecs
import os
import re
import unicodedata
from collections import deque
from collections.abc import Iterator
from pathlib import Path

from basics.text import plain
from cardsets import limits
from cardsets.files.report import Report

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = {
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
    b"\x1f\x8b": "compressed",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"<!DOCTYPE": "a web page",
    b"<!doctype": "a web page",
    b"<html": "a web page",
}
_SAVE_AGAIN = "Save it as UTF-8 text, CSV or xlsx."
# Western text never has so many accents in a row, nor these bytes; other code pages do.
_NOT_WESTERN = re.compile(rb"[\xc0-\xff]{4}|[\x80-\x9f\xa1-\xff]{6}|[\x81\x8d\x8f\x90\x9d]")
_FENCE = re.compile(r"^[ \t]{0,8}(?:```|~~~)[\w-]*[ \t]*$", re.MULTILINE)
_CHAT = re.compile(r"^[^\d\n \t]+ [^\d\n]*$", re.MULTILINE)
_WRITTEN_LINE = re.compile(r"\S.*")


def exists(path: Path | str) -> bool:
    """False too for what cannot be a file's name, such as a long deck code."""
    return os.path.exists(path)  # noqa: PTH110


def is_zip(report: Report) -> bool:
    """Whether the file is a workbook, whatever it is called. A pipe can be read only once."""
    return exists(report.path) and report.path.is_file() and _bytes(report, 4) == b"PK\x03\x04"


def read_text(report: Report) -> str:
    """The text, with `\\n` for every line end. What a chat wrapped around it is blanked."""
    return as_text(_bytes(report, limits.FILE_BYTES + 1), report)


def as_text(data: bytes, report: Report) -> str:
    """The same, of bytes that have been read already, up to one past the limit."""
    if len(data) > limits.FILE_BYTES:
        megabytes = limits.FILE_BYTES // limits.MEGABYTE
        raise report.fatal(f"The file is larger than the limit of {megabytes} MB.")
    if max(data.count(b"\n"), data.count(b"\r")) > limits.FILE_LINES:
        raise report.over_limit(limits.FILE_LINES, "lines")
    text = _decoded(data, report).replace("\ufeff", "")
    if text.rstrip("\0").count("\0", 0, 4096) > 20:
        raise report.fatal(f"This is not a text file. {_SAVE_AGAIN}")
    text = text.replace("\0", "").rstrip("\x1a")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text or text.isspace():
        raise report.fatal("The file is empty.")
    return _unfenced(text)


def written_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each line that is not blank, with its number."""
    number, counted_to = 1, 0
    for line in _WRITTEN_LINE.finditer(text):
        number += text.count("\n", counted_to, line.start())
        counted_to = line.start()
        yield number, line[0].rstrip()


def one_line(text: str) -> str:
    """A name or a word: composed accents, single spaces, and nothing that a terminal obeys."""
    return " ".join(plain(unicodedata.normalize("NFC", text)).split())


def _bytes(report: Report, most: int) -> bytes:
    try:
        if report.path.is_dir():
            raise report.fatal("This is a folder, not a file.")
        with report.path.open("rb") as file:
            return file.read(most)
    except OSError as error:
        raise report.fatal(f"{error.strerror}.") from None


def _decoded(data: bytes, report: Report) -> str:
    for magic, kind in _NOT_TEXT.items():
        if data.startswith(magic):
            raise report.fatal(f"This file is {kind}. {_SAVE_AGAIN}")
    if wide := _wide_encoding(data):
        try:
            return data.decode(wide)
        except UnicodeError:
            raise report.fatal(f"This is not whole {wide.upper()} text. {_SAVE_AGAIN}") from None
    try:
        return data.decode()
    except UnicodeError:
        return _windows_text(data, report)


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:400:2], data[1:400:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2 and letters.count(0) <= len(letters) / 10:
            return encoding
    return None


def _windows_text(data: bytes, report: Report) -> str:
    """Line by line, since a file that two programs edited can be in both encodings."""

    def decode(line: re.Match[bytes]) -> bytes:
        try:
            return line[0].decode().encode()
        except UnicodeError:
            if not _NOT_WESTERN.search(line[0]):
                return line[0].decode("cp1252").encode()
        number = data.count(b"\n", 0, line.start()) + 1
        cause = "The encoding is not UTF-8, UTF-16 or Windows-1252, or this is not text."
        raise report.fatal(f"{cause} {_SAVE_AGAIN}", f"line {number}")

    return re.sub(rb"[^\n]+", decode, data).decode()


def _unfenced(text: str) -> str:
    """Blank a chat's code fence and the talk around it, and keep the lines' numbers."""
    first = _FENCE.search(text[:1000])
    if not first or '"' in text[: first.start()]:
        return text
    (last,) = deque(_FENCE.finditer(text), maxlen=1)
    end = last.end() if last.start() > first.start() else len(text)
    before, inside, after = text[: first.start()], text[first.start() : end], text[end:]
    return _CHAT.sub("", before) + _FENCE.sub("", inside) + _CHAT.sub("", after)
