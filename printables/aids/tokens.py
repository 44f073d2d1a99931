"""Tokens: squares that share their edges, so that a row takes a few straight cuts."""

from collections.abc import Iterator, Sequence

from cardsets.schema import TITLES
from printables import shapes
from printables.aids.discs import Token, TokenGroup
from printables.colours import GREY, RULE
from printables.document import Document
from printables.fonts import BOLD
from printables.games import design_of
from printables.geometry import MARGIN, Box, Size
from printables.grid import RULER, draw_ruler
from printables.pen import LEFT, Pen

SIDE = 19.0
_LABEL = 5.5


def draw_tokens(
    document: Document, game: str, paper: Size, seats: int, *, ink_saving: bool = False
) -> None:
    groups = design_of(game).tokens(seats)
    printable = Box(0, 0, *paper).inset(MARGIN + 1)
    area = printable.trimmed(bottom=RULER + 1)
    across = int(area.width // SIDE)
    pages = _pages(groups, across, area.inset((area.width - across * SIDE) / 2, 0))
    document.set_title(f"{TITLES[game]} tokens")
    for number, page in enumerate(pages, 1):
        with document.page(paper):
            for title, row, box in page:
                label = box.head(_LABEL - 1).moved(0, 0.6 - _LABEL)
                document.pen.label(title, label, 7.5, BOLD, GREY, LEFT)
                _draw_row(document.pen, row, box, ink_saving)
            caption = f"{TITLES[game]} tokens · sheet {number} of {len(pages)}"
            draw_ruler(document, printable.foot(RULER), caption)


def _pages(
    groups: Iterator[TokenGroup], across: int, area: Box
) -> list[list[tuple[str, list[Token], Box]]]:
    """Return each page's rows. A group stays on one page if any page can hold it."""
    pages: list[list[tuple[str, list[Token], Box]]] = [[]]
    y = area.y
    for group in groups:
        rows = _rows(group.tokens, across)
        for number, row in enumerate(rows):
            needed = SIDE if number else _LABEL + SIDE * len(rows)
            if y + needed > area.bottom and pages[-1]:
                pages.append([])
                y = area.y
            title = "" if number and pages[-1] else group.title
            y += _LABEL if title else 0
            pages[-1].append((title, row, Box(area.x, y, area.width, SIDE)))
            y += SIDE
    return pages


def _rows(tokens: Sequence[Token], across: int) -> list[list[Token]]:
    rows: list[list[Token]] = [[]]
    for token in tokens:
        if sum(map(len, rows[-1])) + len(token) > across:
            rows.append([])
        rows[-1].append(token)
    return rows


def _draw_row(pen: Pen, row: Sequence[Token], box: Box, outline: bool) -> None:
    x = box.x
    for token in row:
        whole = Box(x, box.y, SIDE * len(token), SIDE)
        for side, square in zip(token, whole.columns(len(token)), strict=True):
            side(pen, square, outline)
        pen.draw(shapes.rect(whole), stroke=RULE.darker(0.2), weight=0.12)
        if len(token) == 2:
            pen.draw(shapes.line(whole.at(0.5, 0), whole.at(0.5, 1)), stroke=GREY, dash=0.8)
        x = whole.right
