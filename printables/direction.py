"""Text that runs from right to left, such as Arabic and Hebrew."""

from collections.abc import Callable
from functools import cache
from unicodedata import bidirectional

_RIGHT_TO_LEFT = ("R", "AL")


def starts_at_right(text: str) -> bool:
    """Say whether the first letter is of a script that is read from right to left."""
    letters = (kind for kind in map(bidirectional, text) if kind in ("L", *_RIGHT_TO_LEFT))
    return next(letters, "L") != "L"


def in_paragraph(stretch: str, from_right: bool) -> str:
    """Move the outer spaces of a stretch that runs against its paragraph to where they belong."""
    if not stretch.strip() or starts_at_right(stretch) == from_right:
        return stretch
    before, words, after = stretch.partition(stretch.strip())
    return after + words + before


def as_drawn(line: str) -> str:
    """Return the characters from left to right, with Arabic letters in their joined forms."""
    if not any(bidirectional(character) in _RIGHT_TO_LEFT for character in line):
        return line
    from bidi.algorithm import get_display

    return str(get_display(_joiner()(line)))


@cache
def _joiner() -> Callable[[str], str]:
    from arabic_reshaper import ArabicReshaper

    join: Callable[[str], str] = ArabicReshaper({"delete_harakat": False}).reshape
    return join
