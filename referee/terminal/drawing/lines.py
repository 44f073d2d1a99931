"""Lines of styled text, measured in the terminal's cells.

A line is a tuple of (style, text), so lines are joined with `+`, and `()` is no text.
"""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

from rich.cells import get_character_cell_size

from basics.text import plain

Line = tuple[tuple[str, str], ...]
SPACE: Line = (("", " "),)
_WORDS = re.compile(r" +|\S+ → \S+|[^ ]+")
"""`20 → 17` is one word, so that no change is split over two lines."""


def text(words: object, style: str = "") -> Line:
    """All text comes through here, so none of it can give orders to the terminal."""
    return ((style, plain(str(words))),) if words != "" else ()


@lru_cache(maxsize=4096)
def cells(words: str) -> int:
    return len(words) if words.isascii() else sum(map(get_character_cell_size, words))


def length(line: Line) -> int:
    total = 0
    for _, words in line:
        total += cells(words)
    return total


def joined(parts: Iterable[Line], gap: Line = SPACE) -> Line:
    line: Line = ()
    for part in parts:
        line += gap + part if line and part else part
    return line


def restyled(line: Line, style: str) -> Line:
    return tuple((style, words) for _, words in line)


def clipped(line: Line, width: int) -> Line:
    if length(line) <= width:
        return line
    if width <= 0:
        return ()
    head = _split(line, width - 1)[0]
    return head + text("…", head[-1][0] if head else "")


def padded(line: Line, width: int, fill: str = " ", style: str = "") -> Line:
    """Fill or cut a line to exactly that width."""
    line = clipped(line, width)
    return line + text(fill * (width - length(line)), style)


def centred(line: Line, width: int, fill: str = " ", style: str = "") -> Line:
    return padded(text(fill * ((width - length(line)) // 2), style) + line, width, fill, style)


def spread(left: Line, right: Line, width: int, fill: str = " ", style: str = "") -> Line:
    """Put one part at each end. It is the left one that gives way."""
    right = clipped(right, width)
    return padded(left, width - length(right), fill, style) + right


def wrapped(line: Line, width: int, indent: int = 0) -> list[Line]:
    """Break a line between words, and indent all rows but the first."""
    if length(line) <= width:
        return [line]
    width, indent = max(2, width), min(indent, width // 2)
    rows: list[Line] = []
    row: Line = ()
    used = start = 0
    for style, word in ((s, word) for s, words in line for word in _WORDS.findall(words)):
        piece: Line = ((style, word),)
        size = cells(word)
        if used + size > width and word.isspace():
            used = width
            continue
        while used + size > width:
            if used == start or size > width - indent:
                head, piece = _split(piece, width - used)
                row, size = row + head, length(piece)
            rows.append(row)
            start = used = min(indent, width - 2)
            row = text(" " * start)
        row, used = row + piece, used + size
    return [*rows, row]


def flowed(parts: Iterable[Line], width: int, gap: Line = SPACE, indent: int = 0) -> list[Line]:
    """Put as many parts on each row as fit whole."""
    rows: list[Line] = []
    used, between = 0, length(gap)
    for part in filter(None, parts):
        size = length(part)
        if rows and used + between + size <= width:
            rows[-1] += gap + part
            used += between + size
        else:
            rows += wrapped(text(" " * indent) + part if rows else part, width, indent)
            used = length(rows[-1])
    return rows


def beside(
    blocks: Sequence[Sequence[Line]], widths: Sequence[int], gap: Line = SPACE
) -> list[Line]:
    """Put blocks of rows side by side."""
    rows = []
    for parts in zip_longest(*blocks, fillvalue=()):
        row: Line = ()
        for place, (part, width) in enumerate(zip(parts, widths, strict=True)):
            row += (gap if place else ()) + padded(part, width)
        rows.append(row)
    return rows


def _split(line: Line, width: int) -> tuple[Line, Line]:
    """Return the longest start of a line that fits, and the rest."""
    for place, (style, words) in enumerate(line):
        if cells(words) <= width:
            width -= cells(words)
            continue
        at = 0
        while (width := width - get_character_cell_size(words[at])) >= 0:
            at += 1
        return line[:place] + text(words[:at], style), text(words[at:], style) + line[place + 1 :]
    return line, ()
