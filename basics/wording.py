"""Lists and counts in plain English."""

from collections.abc import Iterable, Sequence


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    """Join words as `a, b and c`."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last


def some_of(names: Sequence[str], most: int = 5) -> str:
    """Join the first few names, and count the rest: `a, b and 7 more`."""
    if len(names) <= most:
        return listed(names)
    return listed([*names[: most - 1], f"{len(names) - most + 1:,} more"])


def counted(number: int, noun: str, plural: str = "") -> str:
    """Write a number with its noun: `1 card`, `2 cards`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
