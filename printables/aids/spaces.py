"""What each game's mat is made of."""

import math
from dataclasses import dataclass

from printables import shapes, symbols
from printables.colours import (
    GREY,
    INK,
    PINK,
    STEEL,
    WHITE,
    Colour,
)
from printables.fonts import BOLD, TITLE
from printables.geometry import Box
from printables.pen import Pen

_RADIUS = 3.0


@dataclass(frozen=True)
class Space:
    title: str
    hint: str
    symbol: shapes.Shape
    colour: Colour
    number: int = 0

    def draw(self, pen: Pen, box: Box, outline: bool) -> None:
        tint = None if outline else self.colour.lighter(0.92)
        pen.draw(shapes.rounded(box, _RADIUS), tint, self.colour, 0.5)
        pen.draw(shapes.rounded(box.inset(1.5), _RADIUS - 1), stroke=self.colour, weight=0.12)
        pen.label(self.title.upper(), box.inset(5).head(8), 13, TITLE, self.colour.darker(0.3))
        pen.label(self.hint, box.inset(5).foot(6), 8, colour=GREY)
        self.fill(pen, box.inset(5, 14), outline)

    def fill(self, pen: Pen, box: Box, outline: bool) -> None:
        pale = self.colour.lighter(0.62)
        place = Box.around(box.cx, box.cy - 9 if self.number else box.cy, 26)
        symbols.draw_symbol(pen, self.symbol, place, *((None, pale) if outline else (pale, None)))
        pen.label(str(self.number or ""), box.foot(26), 44, TITLE, self.colour.lighter(0.3))


class Track(Space):
    """Numbered spots, from 1 to `number`, for a marker."""

    def fill(self, pen: Pen, box: Box, outline: bool) -> None:
        across = 4 if self.number > 12 else 3
        rows = math.ceil(self.number / across)
        pitch = min(box.width / across, box.height / rows)
        for value in range(self.number):
            row, column = divmod(value, across)
            in_row = min(across, self.number - row * across)
            x = box.cx + (column - (in_row - 1) / 2) * pitch
            y = box.cy + (row - (rows - 1) / 2) * pitch
            pen.draw(shapes.circle(x, y, pitch * 0.44), WHITE, self.colour, 0.3)
            pen.label(str(value + 1), Box.around(x, y, pitch), 12, BOLD, INK)


LIFE = Track("Life", "at 0 you lose", symbols.HEART, PINK, 20)
DECK = Space("Deck", "", symbols.DRAW, STEEL)
