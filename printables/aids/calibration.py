"""The sheet that measures how far a printer's second side is out."""

from printables import shapes
from printables.colours import BLACK, GREY, RED, RULE
from printables.document import Document
from printables.fonts import BOLD, TITLE
from printables.geometry import MARGIN, Box, Point
from printables.grid import RULER, draw_ruler
from printables.pen import CENTRE, Pen
from printables.settings import MOST_OFFSET, Sheet
from printables.text import Paragraph, Span

_ARM = 24.0


def draw_calibration(document: Document, sheet: Sheet) -> None:
    """Draw a cross on the front; on the back, scales around the spot where it should show
    through.
    """
    right, up = sheet.offset
    front = [
        f"Print both pages on one sheet, at actual size (100%), flipped on the {sheet.flip} edge.",
        "Check the ruler below against a real one. Then turn the sheet over.",
    ]
    back = [
        "Hold this side towards you against a lamp or a window, with these words upright.",
        "Read where the cross of the other side cuts the two scales: the level one gives X, and "
        "the upright one Y. Then save them, in that order:",
        "referee print offset X Y",
        f"The ring marks the offset now in use, {right:+g} {up:+g}. "
        "If the middle of the cross is in the ring, there is nothing to do.",
    ]
    document.set_title("Printer calibration")
    for side, advice in (("front", front), ("back", back)):
        with document.page(sheet.paper) as page:
            _words(document.pen, page.inset(15), f"Printer calibration: {side}", advice)
            draw_ruler(document, page.inset(MARGIN).foot(RULER), f"calibration, {side}")
            with document.pen.placed(page.cx, page.cy):
                if side == "front":
                    document.pen.draw(_cross(_ARM), stroke=BLACK, weight=0.4)
                else:
                    _scales(document.pen, sheet.offset)


def _words(pen: Pen, box: Box, title: str, advice: list[str]) -> None:
    pen.label(title, box.head(10), 18, TITLE)
    box = box.trimmed(top=14).inset(max(0, box.width - 140) / 2, 0)
    for sentence in advice:
        span = Span(sentence, BOLD) if sentence.startswith("referee") else Span(sentence)
        block = Paragraph(pen, span).wrapped(box.width, 10)
        block.draw(pen, box, align=CENTRE)
        box = box.trimmed(top=block.height + 2)


def _cross(arm: float) -> shapes.Shape:
    return shapes.line((-arm, 0), (arm, 0)) + shapes.line((0, -arm), (0, arm))


def _scales(pen: Pen, offset: Point) -> None:
    """They stand clear of the middle, so that each is cut by one arm of the cross."""
    away = MOST_OFFSET + 4
    pen.draw(_cross(MOST_OFFSET), stroke=RULE, weight=0.1)
    for mm in range(-MOST_OFFSET, MOST_OFFSET + 1):
        tall = 3 if mm % 5 == 0 else 1.8
        ticks = shapes.line((mm, away), (mm, away + tall)) + shapes.line(
            (away, mm), (away + tall, mm)
        )
        pen.draw(ticks, stroke=BLACK, weight=0.12)
        if mm % 5 == 0:
            number = f"{mm:+}" if mm else "0"
            pen.label(number, Box.around(mm, away + 5, 4.8), 6.5)
            pen.label(number, Box.around(away + 6, -mm, 4.8), 6.5)
    pen.label("X, mm to the right", Box.around(0, away + 10, 30), 8, BOLD, GREY)
    pen.label("Y, mm up", Box.around(away + 18, 0, 16), 8, BOLD, GREY)
    pen.draw(shapes.circle(offset[0], -offset[1], 0.7), stroke=RED, weight=0.2)
