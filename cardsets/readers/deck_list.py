"""Deck lists as people type and paste them."""

import re
from dataclasses import dataclass, field

from cardsets import limits
from cardsets.deck import MAIN, Deck
from cardsets.files.report import Report, quoted
from cardsets.files.text import one_line
from cardsets.readers import layout, lines
from cardsets.readers.layout import CardLine
from cardsets.readers.lines import Copies, DeckName, Heading
from cardsets.readers.listing import Listing, entry_of
from cardsets.readers.names import Names

_CHAT_STAMP = r"\[\d[\d:/., ]++(?:[AaPp][Mm])?\] [^:]{1,40}: ?"
_PASTED = re.compile(rf"(?:{_CHAT_STAMP})?(?:> ?)*(?:[-*+] |[•·◦] ?)?")
_NUMBERED = re.compile(r"(\d{1,5})[.)] (.+)")
_EMPHASIS = re.compile(r"(\*\*|__|`)([^*_`]+)\1")
_COUNT_IN_LAST_COLUMN = re.compile(r"(?<=\S) *+\t[\t ]*+(\d+)$")
_UNDERLINE = re.compile(r"[-=]{3,}")


@dataclass
class ListReader:
    """Gathers a list's cards line by line, and then judges them by the look of the whole."""

    game: str
    names: Names
    report: Report
    name: str
    section: str = MAIN
    _cards: list[CardLine] = field(default_factory=list)
    _underlined: set[int] = field(default_factory=set)
    _read: int = 0
    _list_number: int = 0
    _above: tuple[int, str] = (0, "")
    """The number and the text of the last line that was read."""

    def read(self, number: int, place: str, written: str) -> None:
        """Take one line that is not blank."""
        if len(written) > limits.LINE_CHARACTERS and not written.startswith(("#", "//")):
            most = limits.LINE_CHARACTERS
            self.report.fault(place, f"The line is longer than the limit of {most:,} characters.")
            return
        line = written[: limits.LINE_CHARACTERS]
        # Two columns that were pasted from a spreadsheet, with the name first.
        line = one_line(line if line[0].isdigit() else _COUNT_IN_LAST_COLUMN.sub(r" x\1", line))
        with self.report.reading(place, f"{quoted(line)}:"):
            line = line if line in self.names.cards else self._bare(line)
            if _UNDERLINE.fullmatch(line):
                self._underlined.add(number - 1)
            match lines.read_line(self.game, line, self.names) if line else Heading():
                case Copies() as copies:
                    self.add(number, place, copies, line)
                case Heading(section):
                    self._count_line()
                    self.section = section or self.section
                case DeckName(name):
                    self._count_line()
                    self.name = name
        self._above = number, line

    def add(self, number: int, place: str, copies: Copies, line: str = "") -> None:
        """Take a card. Only one from a typed `line` can prove to be something else."""
        self._count_line()
        entry = entry_of(copies.name, copies.count, copies.section or self.section)
        after_blank = number > self._above[0] + 1
        self._cards.append(CardLine(number, place, line, entry, copies.count, after_blank))
        self._above = number, line

    def deck(self) -> Deck:
        cards = layout.without_collector_numbers(self._cards, self.report)
        titles = layout.group_titles(cards, self.names.cards)
        first = layout.deck_title(cards, self.names.cards, self._underlined)
        if first and first not in titles:
            self.name = first.entry.name
            titles.insert(0, first)
        for line in titles:
            text = f"{quoted(line.text)} was taken for a title. If it is a card, put a count first."
            self.report.note(line.place, text)
        passed_over = {line.number for line in titles}
        cards = [line for line in cards if line.number not in passed_over]
        listing = Listing(self.game, self.report)
        for line in layout.with_last_block_aside(self.game, cards):
            listing.add(line.entry, line.place)
        return listing.deck(self.name)

    def _count_line(self) -> None:
        self._read += 1
        if self._read > limits.LIST_LINES:
            raise self.report.over_limit(limits.LIST_LINES, "lines")

    def _bare(self, line: str) -> str:
        """Return the line without its comment, or what a chat or an editor put around it."""
        line = _EMPHASIS.sub(r"\2", _PASTED.sub("", line, count=1))
        if self._above[1] == "About":  # Arena's way to name a deck
            line = re.sub("^Name ", "Name: ", line)
        if (item := _NUMBERED.fullmatch(line)) and line not in self.names.cards:
            if int(item[1]) not in (1, self._list_number + 1):
                raise ValueError(f"if {item[1]} is a count, leave out the mark after it")
            self._list_number, line = int(item[1]), item[2]
        return lines.without_comment(self.game, line, self.names)
