"""A deck in the making, which every deck reader fills."""

from dataclasses import dataclass, field
from typing import Any

from cardsets import limits
from cardsets.deck import EXTRA, Deck, Entry
from cardsets.files.report import Report, quoted
from cardsets.readers import values


def entry_of(name: object, count: object, section: str) -> Entry:
    """Raises ValueError. Without a count there is one copy."""
    try:
        copies = 1 if count is None else values.number(count)
    except ValueError as error:
        raise ValueError(f"the count {error}") from None
    if copies is None or copies < 0:
        raise ValueError(f"the count must be 0 or more, not {quoted(count)}")
    try:
        return Entry(values.name(name or ""), copies, section)
    except ValueError as error:
        raise ValueError(f"the name {error}") from None


@dataclass
class Listing:
    """The entries read so far, kept within the limit of a deck's size."""

    game: str
    report: Report
    entries: list[Entry] = field(default_factory=list)
    extras: list[Entry] = field(default_factory=list)
    _size: int = 0

    def add(self, entry: Entry, place: str = "", *, extra: bool = False) -> None:
        self._size += entry.count
        if self._size > limits.DECK_CARDS:
            text = f"The deck has more than the limit of {limits.DECK_CARDS:,} cards."
            raise self.report.fatal(text, place)
        if extra or entry.section == EXTRA:
            self.extras.append(Entry(entry.name, entry.count, EXTRA, entry.card))
        elif entry.count:
            self.entries.append(entry)

    def deck(self, name: str, **about: Any) -> Deck:
        return Deck(self.game, name, tuple(self.entries), tuple(self.extras), **about)
