"""Deck lists as people type and paste them."""

import re
from dataclasses import dataclass, field

from cardsets import limits
from cardsets.cardset import CardSet
from cardsets.deck import MAIN, RECALL, Deck
from cardsets.files.report import quoted
from cardsets.files.text import one_line
from cardsets.games import GAMES
from cardsets.readers import counts, headings
from cardsets.readers.listing import Listing
from cardsets.readers.titles import CardLine, deck_title, group_titles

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
_UNDERLINE = re.compile(r"[-=]{3,}")
_SIDEBOARD = re.compile(r"(?i)sb ?: ?(.+)")


@dataclass
class ListReader:
    """Reads a list line by line. A known card's name beats any other reading of a line."""

    listing: Listing
    cards: CardSet
    name: str
    section: str = MAIN
    _read: int = 0
    _list_number: int = 0
    _lines: list[CardLine] = field(default_factory=list)
    _underlined: set[int] = field(default_factory=set)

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
            if _UNDERLINE.fullmatch(line):
                self._underlined.add(number - 1)
            elif (aside := _SIDEBOARD.fullmatch(line)) and not self._is_known(line):
                self._card(number, place, aside[1], GAMES[self.listing.game].sideboard)
            elif line and not self._heading(line):
                self._card(number, place, line, self.section)

    def deck(self) -> Deck:
        titles = group_titles(self._lines, self.cards)
        first = deck_title(self._lines, self.cards, self._underlined)
        if first and first not in titles:
            self.name = first.entry.name
            titles.insert(0, first)
        for line in titles:
            text = f"{quoted(line.text)} was taken for a title. If it is a card, put a count first."
            self.listing.report.note(line.place, text)
            self.listing.remove(line.entry)
        return self.listing.deck(self.name)

    def _count_last(self, written: str) -> str:
        """Rewrite two columns pasted from a spreadsheet, name first, as `Wolf x3`."""
        return written if written[0].isdigit() else _COUNT_IN_LAST_COLUMN.sub(r" x\1", written)

    def _is_known(self, line: str) -> bool:
        return counts.split(line, self.cards)[1] in self.cards

    def _section(self, line: str) -> str | None:
        return headings.section(self.listing.game, headings.title(line))

    def _bare(self, line: str) -> str:
        """Return the line without its comment, and without what a chat or an editor put
        around it.
        """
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
        """Say whether the line is a heading or the like, and so no card."""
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

    def _card(self, number: int, place: str, line: str, section: str) -> None:
        if counts.COUNT_ALONE.fullmatch(line) and line not in self.cards:
            raise ValueError("there is a count, and no name")
        count, name = counts.split(line, self.cards)
        entry = self.listing.entry(name, count, section)
        self.listing.add(entry)
        self._lines.append(CardLine(number, place, line, entry, count is not None))
