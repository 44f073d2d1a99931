"""Drawing on a ReportLab canvas, in millimetres from the top left."""

from collections.abc import Iterator
from contextlib import contextmanager

from reportlab.pdfgen.canvas import Canvas

from printables.colours import INK, Colour
from printables.fonts import TEXT, Fonts
from printables.geometry import POINT, Box
from printables.shapes import Shape

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
CAPITALS = 0.73 * POINT
"""The height of a capital letter, for each point of type size."""


class Pen:
    """Text given to a pen is only ever text: nothing here reads markup."""

    def __init__(self, canvas: Canvas, fonts: Fonts) -> None:
        self.canvas = canvas
        self.fonts = fonts

    def draw(
        self,
        shape: Shape,
        fill: Colour | None = None,
        stroke: Colour | None = None,
        weight: float = 0.2,
        dash: float = 0,
    ) -> None:
        if not shape or not (fill or stroke):
            return
        state = "{:.3f} {:.3f} {:.3f} rg ".format(*fill) if fill else ""
        if stroke:
            state += "{:.3f} {:.3f} {:.3f} RG ".format(*stroke)
            state += f"{weight:.3f} w 1 j [{dash or ''}] 0 d "
        self.canvas.addLiteral(state + shape + ("B*" if fill and stroke else "f*" if fill else "S"))

    def width(self, text: str, size: float, font: str = TEXT) -> float:
        return sum(ems for _, _, ems in self.fonts.runs(text, font)) * size * POINT

    def write(
        self,
        text: str,
        x: float,
        baseline: float,
        size: float,
        font: str = TEXT,
        colour: Colour = INK,
        align: float = LEFT,
    ) -> None:
        """Draw one line, with `x` at its left, centre or right."""
        if not text:
            return
        line = self.canvas.beginText()
        start = x - align * self.width(text, size, font) if align else x
        line.setTextTransform(POINT, 0, 0, -POINT, start, baseline)
        line.setFillColorRGB(*colour)
        for name, stretch, _ in self.fonts.runs(text, font):
            line.setFont(name, size)
            line.textOut(stretch)
        self.canvas.drawText(line)

    def label(
        self,
        text: str,
        box: Box,
        size: float,
        font: str = TEXT,
        colour: Colour = INK,
        align: float = CENTRE,
    ) -> None:
        """Draw a word or a number halfway down a box, as much smaller as it must be to fit."""
        size *= min(1, box.width / (self.width(text, size, font) or box.width))
        baseline = box.cy + size * CAPITALS / 2
        self.write(text, box.x + align * box.width, baseline, size, font, colour, align)

    @contextmanager
    def placed(self, x: float, y: float, scale: float = 1, degrees: float = 0) -> Iterator[None]:
        """Draw with the origin at (x, y), scaled, and turned clockwise."""
        self.canvas.saveState()
        self.canvas.translate(x, y)
        if degrees:
            self.canvas.rotate(degrees)
        if scale != 1:
            self.canvas.scale(scale, scale)
        yield
        self.canvas.restoreState()

    @contextmanager
    def stretched(self, across: float) -> Iterator[None]:
        """Draw wider or narrower, and mirrored if `across` is negative."""
        self.canvas.addLiteral(f"q {across:.3f} 0 0 1 0 0 cm")
        yield
        self.canvas.addLiteral("Q")

    @contextmanager
    def clipped(self, shape: Shape) -> Iterator[None]:
        self.canvas.saveState()
        self.canvas.addLiteral(shape + "W n")
        yield
        self.canvas.restoreState()
