"""Styles, and the characters that a terminal can show. A colour only ever stresses a word."""

from functools import lru_cache

from basics.encoding import nearest_ascii
from referee.terminal.drawing.lines import Line, cells

# A style is some of these words, which prompt-toolkit reads too.
BOLD, REVERSE, MUTED = "bold", "reverse", "#8a8a8a"
RED, GREEN, YELLOW = "ansibrightred", "ansigreen", "ansiyellow"
BLUE, MAGENTA, CYAN = "ansibrightblue", "ansibrightmagenta", "ansicyan"

_CODES = {
    **{BOLD: "1", REVERSE: "7", MUTED: "38;5;245"},
    **{RED: "91", GREEN: "32", YELLOW: "33", BLUE: "94", MAGENTA: "95", CYAN: "36"},
}
_SHAPERS = "\u200c\u200d\ufe0f"
"""Terminals disagree on how wide these make their neighbours."""


def strong(colour: str) -> str:
    return f"{BOLD} {colour}"


def badge(colour: str = "") -> str:
    return f"{BOLD} {REVERSE} {colour}"


def has_blocks(encoding: str) -> bool:
    return _can_show("█▀▄", encoding)


@lru_cache(maxsize=4096)
def showable(words: str, encoding: str) -> str:
    """Put a stand-in of the same width for each character that the encoding lacks."""
    if words.isascii():
        return words
    return "".join(
        c if _can_show(c, encoding) else _stand_in(c) for c in words if c not in _SHAPERS
    )


def printable(line: Line, encoding: str, colour: bool) -> str:
    parts = []
    for style, words in line:
        codes = ";".join(_CODES[word] for word in style.split()) if colour else ""
        shown = showable(words, encoding)
        parts.append(f"\x1b[{codes}m{shown}\x1b[0m" if codes else shown)
    return "".join(parts).rstrip()


def _can_show(words: str, encoding: str) -> bool:
    try:
        words.encode(encoding)
    except UnicodeError:
        return False
    return True


def _stand_in(character: str) -> str:
    """Cut or pad the ASCII spelling to the character's width. Of an arrow, the head is kept."""
    width = cells(character)
    return nearest_ascii(character).replace("->", ">")[:width].ljust(width)
