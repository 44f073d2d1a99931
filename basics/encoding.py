"""Turning bytes into text, and text into what a narrow terminal can show."""

import io
import sys
from functools import cache
from typing import Any, TextIO

# With more to choose from, a short Western list is often taken for Cyrillic or Arabic.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_CHUNK = 1 << 20
# Where anyascii's spelling would lose what the symbol means here, such as empty beside full.
_OUR_SYMBOLS = {"→": "->", "Æ": "AE", "░": ":", "╎": ":", "○": "o", "═": "="}


def decoded(data: bytes) -> str:
    """Return the text of a file, without its byte order mark."""
    return data.decode(_encoding_of(data), errors="replace")


def input_line(longest: int) -> str | None:
    """Return the next line of standard input as soon as it arrives, or None at the end.

    Of a line that is longer than `longest` characters, the rest is passed over.
    """
    stream = _as_text(sys.stdin)
    line = rest = stream.readline(longest)
    while rest and not rest.endswith("\n"):
        rest = stream.readline(_CHUNK)
    return line.rstrip("\r\n") if line else None


def nearest_ascii(text: str) -> str:
    """Spell text in ASCII: `Æmber → 3` is `AEmber -> 3`. What has no spelling becomes `?`."""
    from anyascii import anyascii

    return "".join(_OUR_SYMBOLS.get(each) or anyascii(each) or "?" for each in text)


def _encoding_of(data: bytes) -> str:
    import chardet

    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    # A pipe that begins in ASCII may go on in UTF-8.
    return "utf-8" if found in (None, "ascii") else str(found)


@cache
def _as_text(stdin: Any) -> TextIO:
    """A terminal knows its encoding. That of a pipe is told from what has arrived so far."""
    if stdin.isatty():
        stdin.reconfigure(errors="replace")
        return sys.stdin
    buffer = io.BufferedReader(getattr(stdin.buffer, "raw", stdin.buffer), _CHUNK)
    return io.TextIOWrapper(buffer, _encoding_of(buffer.peek()), errors="replace")
