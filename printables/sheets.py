"""Sheets of cards, with their backs behind them."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from basics.errors import BadInput
from basics.wording import counted
from printables import shapes
from printables.colours import INK, WHITE
from printables.document import Document
from printables.fonts import BOLD
from printables.geometry import Box
from printables.grid import Grid, arrange, draw_marks, draw_ruler
from printables.pen import Pen
from printables.settings import Sheet

MOST_CARDS = 10_000
_MARK_SIZE = 5.5
_DRIFT = 1.5
"""How far the backs reach past the outer cuts, so that a printer that is a little out shows no
white."""


class Face(Protocol):
    """One side of a card."""

    def surround(self, document: Document, box: Box, bleed: float) -> None:
        """Carry the card's edge so far beyond the box."""

    def draw(self, document: Document, box: Box) -> None:
        """Fill the box."""


class Slot(Struct, frozen=True):
    """One card on a sheet."""

    front: Face
    back: Face | None = None
    mark: str = ""


def check_count(cards: int) -> None:
    if not cards:
        raise BadInput("There are no cards to print.")
    if cards > MOST_CARDS:
        raise BadInput(f"{cards:,} cards are past the limit of {MOST_CARDS:,} in a print job.")


def draw_sheets(document: Document, slots: Sequence[Slot], sheet: Sheet) -> None:
    """If any card has a back, each page of fronts is followed by its backs."""
    grid = arrange(sheet)
    each = len(grid.cells)
    pages = [slots[start : start + each] for start in range(0, len(slots), each)]
    duplex = any(slot.back for slot in slots)
    if sheet.sides == "backs" and not duplex:
        raise BadInput("--sides backs has nothing to print: give the backs with --back PICTURE.")
    _advise_turning(document, sheet, len(slots), len(pages))
    for number, page in enumerate(pages, 1):
        caption = f"sheet {number} of {len(pages)}"
        if sheet.sides != "backs":
            _fronts(document, page, sheet, grid, f"cards {sheet.card} · {caption}")
        if duplex and sheet.sides != "fronts":
            _backs(document, page, sheet, grid, f"backs, {sheet.flip}-edge flip · {caption}")
        document.progress("Sheets", number, len(pages))


def _advise_turning(document: Document, sheet: Sheet, cards: int, sheets: int) -> None:
    with suppress(BadInput):
        each = len(arrange(replace(sheet, paper=sheet.paper.landscape())).cells)
        if (fewer := math.ceil(cards / each)) < sheets:
            needs = f"{counted(fewer, 'sheet')} in place of {sheets}"
            document.warn(f"--landscape holds more cards, {each} a page: {needs}.")


def _fronts(
    document: Document, slots: Sequence[Slot], sheet: Sheet, grid: Grid, caption: str
) -> None:
    with document.page(sheet.paper) as page:
        for slot, cell in zip(slots, grid.cells, strict=False):
            slot.front.surround(document, cell, sheet.bleed)
            slot.front.draw(document, cell)
            if slot.mark:
                _mark(document.pen, slot.mark, cell)
        cards = grid.cells[: len(slots)]
        marks = partial(draw_marks, document.pen, sheet, grid.area, cards)
        document.stamp(f"marks{len(cards)}", page, marks)  # A document has one grid.
        draw_ruler(document, grid.ruler, caption)


def _backs(
    document: Document, slots: Sequence[Slot], sheet: Sheet, grid: Grid, caption: str
) -> None:
    right, up = sheet.offset
    # Behind a page that turns like a calendar's, the cards' heads point down.
    degrees = 0 if sheet.flips_sideways else 180
    backs = [
        (slot.back, sheet.behind(cell).moved(right, -up))
        for slot, cell in zip(slots, grid.cells, strict=False)
        if slot.back
    ]
    with document.page(sheet.paper):
        draw_ruler(document, sheet.behind(grid.ruler), caption)
        box = Box(-sheet.card.width / 2, -sheet.card.height / 2, *sheet.card)
        # Every edge comes first, since one may reach under its neighbour.
        for back, place in backs:
            with document.pen.placed(place.cx, place.cy, 1, degrees):
                back.surround(document, box, max(sheet.bleed, _DRIFT))
        for back, place in backs:
            with document.pen.placed(place.cx, place.cy, 1, degrees):
                back.draw(document, box)


def _mark(pen: Pen, mark: str, card: Box) -> None:
    """Draw a tab in the middle of the bottom border, which every face leaves free."""
    width = min(pen.width(mark, _MARK_SIZE, BOLD) + 2.4, card.width * 0.4)
    tab = Box(card.cx - width / 2, card.bottom - 3.7, width, 2.7)
    pen.draw(shapes.rounded(tab, 1.35), WHITE, INK, 0.15)
    pen.label(mark, tab.inset(1, 0), _MARK_SIZE, BOLD)
