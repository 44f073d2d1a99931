"""Deck lists as people type and paste them."""

import re
from dataclasses import dataclass, field
from itertools import takewhile

from cardsets import limits
from cardsets.cardset import CardSet
from cardsets.deck import MAIN, RECALL, Deck, Entry, total
from cardsets.files.report import quoted
from cardsets.files.text import one_line
from cardsets.readers import counts, headings
from cardsets.readers.listing import Listing

_CHAT_STAMP = r"\[\d[\d:/., ]++(?:[AaPp][Mm])?\] [^:]{1,40}: ?"
_PASTED = re.compile(rf"(?:{_CHAT_STAMP})?(?:> ?)*(?:[-*+] |[•·◦] ?)?")
_NUMBERED = re.compile(r"(\d{1,5})[.)] (.+)")
_COMMENT = re.compile(r" #(?!\d)")
_EMPHASIS = re.compile(r"(\*\*|__|`)([^*_`]+)\1")
_COUNT_IN_LAST_COLUMN = re.compile(r"(?<=\S) *+\t[\t ]*+(\d+)$")
_TITLED = re.compile(r"(?i)(?:deck|deck name|codex|name|title) ?: ?(.+)")
_NO_CARD = re.compile(
    r"(?i)(?:player|author|event|date|format|houses|total cards) ?:.+|[-=_*~ ]+"
    r"|total:? ?\(?\d*\)?(?: cards)?|\d+ (?:cards|scrolls)(?: total)?"
)
_ENOUGH_TO_TELL = 5
"""So many lines with counts make the one line without a count stand out."""


@dataclass(frozen=True)
class _CardLine:
    number: int
    place: str
    text: str
    entry: Entry
    counted: bool

    @property
    def bracketed(self) -> bool:
        return self.counted and self.text.endswith(f" ({self.entry.count})")


@dataclass
class ListReader:
    """Reads a list line by line. A known card's name beats any other reading of a line."""

    listing: Listing
    cards: CardSet
    name: str
    section: str = MAIN
    _read: int = 0
    _list_number: int = 0
    _lines: list[_CardLine] = field(default_factory=list)

    def read(self, number: int, place: str, written: str) -> None:
        report = self.listing.report
        self._read += 1
        if self._read > limits.LIST_LINES:
            raise report.over_limit(limits.LIST_LINES, "lines")
        if len(written) > limits.LINE_CHARACTERS and not written.startswith(("#", "//")):
            most = limits.LINE_CHARACTERS
            report.fault(place, f"The line is longer than the limit of {most:,} characters.")
            return
        line = one_line(self._count_last(written[: limits.LINE_CHARACTERS]))
        with self.listing.reading(place, f"{quoted(line)}:"):
            line = line if line in self.cards else self._bare(line)
            if line and not self._heading(line):
                self._card(number, place, line)

    def deck(self) -> Deck:
        for line in self._titles():
            text = f"{quoted(line.text)} was taken for a title. If it is a card, put a count first."
            self.listing.report.note(line.place, text)
            self.listing.remove(line.entry)
        return self.listing.deck(self.name)

    def _count_last(self, written: str) -> str:
        """Two columns pasted from a spreadsheet, with the name first."""
        return written if written[0].isdigit() else _COUNT_IN_LAST_COLUMN.sub(r" x\1", written)

    def _is_known(self, line: str) -> bool:
        return counts.split(line, self.cards)[1] in self.cards

    def _section(self, line: str) -> str | None:
        return headings.section(self.listing.game, headings.title(line))

    def _bare(self, line: str) -> str:
        """The line without its comment, and without what a chat or an editor put around it."""
        line = _PASTED.sub("", line, count=1)
        if line.startswith(("#", "//")):
            # A comment; but `## Recall` can only be meant as the heading.
            return line if self._section(line) else ""
        line = _EMPHASIS.sub(r"\2", line)
        if (item := _NUMBERED.fullmatch(line)) and line not in self.cards:
            if int(item[1]) not in (1, self._list_number + 1):
                raise ValueError(f"if {item[1]} is a count, leave out the mark after it")
            self._list_number, line = int(item[1]), item[2]
        if self._is_known(line):
            return line
        line = _COMMENT.split(line)[0]
        card, slashes, remark = line.rpartition(" //")
        return card if slashes and self._is_remark(line, card, remark.strip()) else line

    def _is_remark(self, line: str, card: str, remark: str) -> bool:
        """`Fire // Ice` is a name, and `Wolf // my best card` is not."""
        if self._is_known(line) or self._is_known(remark):
            return False
        if not remark or self._section(card) or (remark[0].islower() and not card.islower()):
            return True
        return self._is_known(card) and not (remark.istitle() or line.islower() or line.isupper())

    def _heading(self, line: str) -> bool:
        """Whether the line is a heading or the like, and so no card."""
        # `Recall` is a heading even where a card has that name, which then needs its count.
        if (section := self._section(line)) and (section == RECALL or line not in self.cards):
            self.section = section
            return True
        if self._is_known(line):
            return False
        if titled := _TITLED.fullmatch(line):
            self.name = titled[1]
            return True
        label, _, rest = line.partition(":")
        if rest and self._section(label):
            raise ValueError(f"put {label} on a line of its own, and each card on a line below")
        if line.endswith(":") and not line[0].isdigit():
            self.section = headings.labelled(self.listing.game, headings.title(line), self.section)
            return True
        return headings.is_group(headings.title(line)) or _NO_CARD.fullmatch(line) is not None

    def _card(self, number: int, place: str, line: str) -> None:
        if counts.COUNT_ALONE.fullmatch(line) and line not in self.cards:
            raise ValueError("there is a count, and no name")
        count, name = counts.split(line, self.cards)
        entry = self.listing.entry(name, count, self.section)
        self.listing.add(entry)
        self._lines.append(_CardLine(number, place, line, entry, count is not None))

    def _titles(self) -> list[_CardLine]:
        """The unknown names that the lines below them show to be titles."""
        titles = [line for at, line in enumerate(self._lines) if self._sums_up(at)]
        if len(self._lines) > _ENOUGH_TO_TELL:
            first, second, *rest = self._lines
            apart = second.number > first.number + 1 and second.entry.section != RECALL
            odd = not first.counted and all(line.counted for line in (second, *rest))
            if odd and apart and first.text not in self.cards and first.entry.section == MAIN:
                self.name = first.entry.name
                titles.insert(0, first)
        return titles

    def _sums_up(self, at: int) -> bool:
        """`Fire (5)` above `3 Imp` and `2 Drake`."""
        line = self._lines[at]
        if not line.bracketed or line.entry.name in self.cards:
            return False
        below = (self._lines[each] for each in range(at + 1, len(self._lines)))
        group = list(takewhile(lambda each: each.counted and not each.bracketed, below))
        group = [each for each in group if each.entry.section == line.entry.section]
        return len(group) > 1 and line.entry.count == total(each.entry for each in group)
