"""What only the look of a whole list shows: its titles, collector numbers and sideboard."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from basics.text import fold
from cardsets.cardset import CardSet
from cardsets.deck import MAIN, RECALL, Entry, total
from cardsets.files.report import Report
from cardsets.games import GAMES
from cardsets.search import groups, types

_ENOUGH_TO_TELL = 5
"""So many lines with counts make the one line without a count stand out."""


@dataclass(frozen=True)
class CardLine:
    """A line that was read as a card."""

    number: int
    place: str
    text: str
    entry: Entry
    count: str | None
    """As it was written."""
    after_blank: bool

    @property
    def counted(self) -> bool:
        return self.count is not None

    @property
    def bracketed(self) -> bool:
        return self.counted and self.text.endswith(f" ({self.entry.count})")


def without_collector_numbers(lines: list[CardLine], report: Report) -> list[CardLine]:
    """`060 Wolf` is one copy, and in such a list so is `123 Bear`."""
    padded = [x for x in lines if x.text and x.entry.count and str(x.count).startswith("0")]
    if not padded:
        return lines
    number = str(padded[0].count)
    if len(number) < 3:
        text = f"{number} could be a count or a collector number. Write a count without the zero."
        report.fault(padded[0].place, text)
    report.note(padded[0].place, f"Numbers like {number} were taken for collector numbers.")
    return [
        replace(line, entry=replace(line.entry, count=1))
        if len(line.count or "") == len(number)
        else line
        for line in lines
    ]


def with_last_block_aside(game: str, lines: list[CardLine]) -> list[CardLine]:
    """A blank line sets the sideboard apart only if both parts are then of their right size."""
    at = max((at for at, line in enumerate(lines) if line.after_blank), default=0)
    sizes = tuple(total(line.entry for line in part) for part in (lines[:at], lines[at:]))
    if sizes != GAMES[game].section_sizes or any(line.entry.section != MAIN for line in lines):
        return lines
    aside = GAMES[game].sideboard
    return lines[:at] + [replace(x, entry=replace(x.entry, section=aside)) for x in lines[at:]]


def deck_title(
    lines: Sequence[CardLine], cards: CardSet, underlined: Container[int]
) -> CardLine | None:
    """Return a first line that is underlined, or that is set apart and alone has no count."""
    if len(lines) < 2:
        return None
    first, second, *rest = lines
    if not first.text or first.counted or first.text in cards or first.entry.section != MAIN:
        return None
    apart = second.number > first.number + 1 and second.entry.section != RECALL
    odd = len(lines) > _ENOUGH_TO_TELL and all(line.counted for line in (second, *rest))
    return first if apart and (odd or first.number in underlined) else None


def group_titles(lines: Sequence[CardLine], cards: CardSet) -> list[CardLine]:
    return [
        line
        for at, line in enumerate(lines[:-1])
        if line.text
        and line.entry.name not in cards
        and (_sums_up(lines, at) or _describes(line, lines[at + 1], cards))
    ]


def _sums_up(lines: Sequence[CardLine], at: int) -> bool:
    """`Burn (5)` above `3 Imp` and `2 Drake`."""
    line = lines[at]
    if not line.bracketed:
        return False
    below = (lines[each] for each in range(at + 1, len(lines)))
    group = list(takewhile(lambda each: each.counted and not each.bracketed, below))
    group = [each for each in group if each.entry.section == line.entry.section]
    return len(group) > 1 and line.entry.count == total(each.entry for each in group)


def _describes(line: CardLine, below: CardLine, cards: CardSet) -> bool:
    """`Flux` or `Fire (8)` above `8 Fire Flux`: a type, domain or faction of the next card."""
    if (line.counted and not line.bracketed) or line.entry.section != below.entry.section:
        return False
    card = cards.get(below.entry.name)
    return fold(line.entry.name) in map(fold, (*types(card), *groups(card)))
