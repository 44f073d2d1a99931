"""Deck lists as people type and paste them."""

import re

from msgspec import Struct

from cardsets import limits
from cardsets.cardset import CardSet
from cardsets.deck import MAIN, Deck
from cardsets.files.report import Report, quoted
from cardsets.files.tables import BROKEN
from cardsets.files.text import one_line, written_lines
from cardsets.readers import layout, lines, values
from cardsets.readers.layout import CardLine
from cardsets.readers.lines import Copies, Heading
from cardsets.readers.names import Names

_CHAT_STAMP = r"\[\d[\d:/., ]++(?:[AaPp][Mm])?\] [^:]{1,40}: ?"
_PASTED = re.compile(rf"(?:{_CHAT_STAMP})?(?:> ?)*(?:[-*+] |[•·◦] ?)?")
_NUMBERED = re.compile(r"(\d{1,5})[.)] (.+)")
_EMPHASIS = re.compile(r"(\*\*|__|`)([^*_`]+)\1")
_COUNT_IN_LAST_COLUMN = re.compile(r"(?<=\S) *+\t[\t ]*+(\d+)$")


def typed_list(game: str, text: str, cards: CardSet, report: Report) -> Deck:
    """Read a text list. Its faults go into the report."""
    reader = ListReader(game, Names(cards), report)
    for number, line in written_lines(text):
        reader.read(number, f"line {number}", line)
    return reader.deck()


class ListReader(Struct):
    """Gathers a list's cards line by line, and then judges them by the look of the whole."""

    game: str
    names: Names
    report: Report
    name: str = ""
    section: str = MAIN
    _cards: list[CardLine] = []
    _texts: dict[int, str] = {}
    """Every line that is not blank, by its number."""
    _list_number: int = 0

    def read(self, number: int, place: str, written: str) -> None:
        """Take a line as it was typed."""
        line = written[: limits.LINE_CHARACTERS]
        with self.report.reading(place, f"{quoted(line)}:"):
            if line != written and not line.startswith(("#", "//")):
                raise ValueError(f"it is longer than the limit of {len(line):,} characters")
            self._check_cells(re.split(r"\t+|, ", line))
            # Two columns that were pasted from a spreadsheet, with the name first.
            line = one_line(line if line[0].isdigit() else _COUNT_IN_LAST_COLUMN.sub(r" x\1", line))
            line = line if line in self.names.cards else self._bare(number, line)
            self.take(number, place, lines.read_line(self.game, line, self.names), line)

    def take(self, number: int, place: str, line: Copies | Heading, text: str = "") -> None:
        """Take what a line means. Only a card from typed `text` can prove to be a title."""
        self._texts[number] = text
        if len(self._texts) > limits.LIST_LINES:
            raise self.report.over_limit(limits.LIST_LINES, "lines")
        section = line.section or self.section
        if isinstance(line, Heading):
            self.section, self.name = section, line.deck_name or self.name
        else:
            entry = values.entry(line.name, line.count, section)
            self._cards.append(CardLine(number, place, text, entry, line.count))

    def deck(self) -> Deck:
        cards, known = layout.without_collector_numbers(self._cards, self.report), self.names.cards
        titles = layout.group_titles(cards, known)
        if cards and cards[0] not in titles and layout.is_titled(cards, known, self._texts):
            self.name = cards[0].entry.name
            titles.insert(0, cards[0])
        for line in titles:
            text = f"{quoted(line.text)} was taken for a title. If it is a card, put a count first."
            self.report.note(line.place, text)
        passed_over = set(titles)
        cards = [line for line in cards if line not in passed_over]
        entries = layout.with_last_block_aside(self.game, cards, self._texts)
        return Deck(self.game, self.name or self.report.path.stem, tuple(entries))

    def _check_cells(self, cells: list[str]) -> None:
        """A card's `#N/A` would pass for a comment, and take its count or the card with it."""
        if broken := next(filter(None, map(BROKEN.get, cells)), None):
            whole = " ".join(cell for cell in cells if cell not in BROKEN)
            rest = lines.without_comment(self.game, whole, self.names)
            if rest.isdigit() or isinstance(lines.read_line(self.game, rest, self.names), Copies):
                raise ValueError(f"a cell {broken}")

    def _bare(self, number: int, line: str) -> str:
        """Return the line without its comment, or what a chat or an editor put around it."""
        line = _EMPHASIS.sub(r"\2", _PASTED.sub("", line, count=1))
        if self._texts.get(number - 1) == "About":  # Arena's way to name a deck
            line = re.sub("^Name ", "Name: ", line)
        if (item := _NUMBERED.fullmatch(line)) and line not in self.names.cards:
            if int(item[1]) not in (1, self._list_number + 1):
                raise ValueError(f"if {item[1]} is a count, leave out the mark after it")
            self._list_number, line = int(item[1]), item[2]
        return lines.without_comment(self.game, line, self.names)
