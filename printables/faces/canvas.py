"""What the faces of every game are made with: a border, a name, art, a text box and a QR code."""

import math
import re
from collections.abc import Sequence

from cardsets.schema.base import Card
from printables import qr, shapes, symbols
from printables.colours import GREY, INK, NIGHT, RULE, WHITE, Colour
from printables.document import Document
from printables.faces.scenery import Scene, draw_scenery
from printables.faces.textbox import Passage, TextBox, fit
from printables.fonts import BOLD, ITALIC, TITLE
from printables.geometry import CARD, Box, Size
from printables.pen import LEFT
from printables.pictures import Picture
from printables.settings import Look
from printables.text import Paragraph, Span, set_text

LEGIBLE = 5.0
"""The smallest type, in points on paper."""
ART = Size(58, 40)
"""The shape that a picture for the frame is cut to."""
_TAG = re.compile(r"(?i)</?(?:b|i|u|p|br|em|strong|span|font|img|sup|sub)\b[^<>]*>")
_LEAST_ART = 14.0
_QR_MARGIN = 0.6
_QR_MODULE = 0.51
_QR_STEP = 2.0  # millimetres: about one size of QR code
_MOST_TEXT = 4000  # characters: far more than fit, and few enough to be measured quickly


def border_of(colour: Colour) -> Colour:
    """A border is only tinted, so that a home printer can afford a deck."""
    return colour.lighter(0.86)


class CardCanvas:
    """One card being drawn, in the millimetres of a standard card whatever its real size."""

    def __init__(
        self,
        document: Document,
        card: Card,
        size: Size,
        look: Look,
        art: Picture | None,
        enhancements: tuple[str, ...],
        deck: tuple[str, str],
    ) -> None:
        self.document, self.pen, self._card, self._art = document, document.pen, card, art
        self.enhancements, self.deck = enhancements, deck
        self.is_cut_short = False
        self.outline = look.ink_saving
        self.scale = min(size.width / CARD.width, size.height / CARD.height)
        self.box = Box(0, 0, *size.scaled(1 / self.scale))
        self.smallest = min(LEGIBLE / self.scale, 8)
        self._message = (
            "\n".join([card.name, *card.rules_text()]).replace("**", "") if look.qr else ""
        )
        if self.smallest * self.scale < LEGIBLE - 0.01:
            document.warn(f"On cards of {size} the text is smaller than {LEGIBLE:g} points.")

    def border(self, colour: Colour) -> None:
        if self.outline:
            self.pen.draw(shapes.rect(self.box), stroke=RULE, weight=0.1)
        else:
            self.pen.draw(shapes.rect(self.box), border_of(colour))

    def plate(self, shape: shapes.Shape, fill: Colour, edge: Colour, weight: float = 0.25) -> None:
        """Draw a filled shape, or to save ink its outline."""
        self.pen.draw(shape, WHITE if self.outline else fill, edge, weight)

    def line(
        self,
        spans: Sequence[Span],
        box: Box,
        size: float,
        colour: Colour = INK,
        align: float = LEFT,
        what: str = "type line",
    ) -> None:
        """Draw a short text, on more lines and smaller if it must be."""
        spans = _shortened(spans)
        if not set_text(self.pen, spans, box, size, min(size, self.smallest), colour, align):
            self.warn(f"its {what} does not fit, and is cut short")

    def name(self, box: Box, colour: Colour = INK, align: float = LEFT) -> None:
        """Write the name, on one line if that leaves it large enough to read across a table."""
        name = Span(self._card.name, TITLE)
        one_line = Paragraph(self.pen, name).fitted(box.head(3.9), 9.25, 7)
        if len(one_line.lines) == 1:
            size = min(11.5, one_line.size * box.width / (one_line.width or 1) - 0.05)
            self.line([name], box, size, colour, align, "name")
        else:
            self.line([name], box, 8.5, colour, align, "name")

    def stat(self, value: int | None, box: Box, shape: shapes.Shape, colour: Colour) -> None:
        """Draw a number on a badge. One that the referee was never told is left for a pen."""
        hollow = self.outline or value is None
        fill, edge = (WHITE, colour) if hollow else (colour, WHITE)
        symbols.draw_symbol(self.pen, shape, box.inset(-0.3), None if self.outline else NIGHT)
        symbols.draw_symbol(self.pen, shape, box, fill, edge)
        if value is not None:
            room = box.inset(box.width * 0.2, 0)
            self.pen.label(str(value), room, box.width * 1.45, BOLD, INK if hollow else WHITE)

    def fit_text(
        self, passages: Sequence[Passage], art: Box, text: Box, overlap: float = 0
    ) -> tuple[TextBox, float]:
        """Return the text box with the card's lore, and the height that it takes from the art.

        `overlap` is how much of the art's foot will be covered, where no QR code can go.
        """
        wanted = [Passage(_shortened(p.spans), p.frame) for p in passages[:40]]
        if self._card.lore.strip():
            lore = Span(self._card.lore, ITALIC, GREY.darker(0.2))
            wanted.append(Passage(_shortened([lore]), lore=True))
        if tag := _TAG.search(self._card.text):
            self.warn(f"{tag[0]} is printed as typed. For bold write **this**, and \\n for a break")
        for least in self._art_heights(art, overlap):
            spare = art.height - least
            textbox = fit(self.pen, wanted, text, spare, self.smallest)
            if textbox.height <= text.height + spare and len(textbox.parts) == len(wanted):
                break
        if textbox.height > text.height + spare:
            self.is_cut_short = True
            self.warn("its text does not fit at a legible size, and is in full after the sheets")
        elif len(textbox.parts) < len(wanted):
            self.warn("its lore is left out to make room for its text")
        return textbox, min(spare, max(0, textbox.height - text.height))

    def art(self, box: Box, scene: Scene, overlap: float = 0) -> Box:
        """Draw the user's picture, or else scenery, and any QR code.

        Returns what that leaves free.
        """
        code, place = self._code(box.trimmed(bottom=overlap))
        if self._art:
            scale = max(box.width / ART.width, box.height / ART.height)
            whole = Box(0, 0, *ART.scaled(scale))
            top = max(0, box.cy - whole.height / 2)
            with self.pen.clipped(shapes.rect(box)):
                self.document.show(self._art, whole.moved(box.cx - whole.cx, top))
        else:
            name, covered = self._card.name, place.width
            draw_scenery(self.pen, box, name, scene, outline=self.outline, covered=covered)
        self.pen.draw(shapes.rect(box), stroke=scene.emblems[0].colour.darker(0.6), weight=0.25)
        if code:
            code.draw(self.pen, place)
        return box.trimmed(right=place.width)

    def overlay_code(self) -> None:
        """Draw the QR code alone, where a finished picture probably has its art."""
        code, place = self._code(self.box.inset(4, 11).head(36))
        if code:
            code.draw(self.pen, place)

    def _code(self, art: Box) -> tuple[qr.Code | None, Box]:
        """Return the card's name and text as a QR code, and its place in the top right of
        the art.
        """
        corner = art.inset(_QR_MARGIN)
        room = corner.height * self.scale
        data, most = self._message.encode(errors="replace"), qr.capacity(room)
        if len(data) > most:
            self.warn(f"its QR code holds only the first {most} bytes of {len(data)}")
            data = data[: max(0, most - 3)] + "…".encode()
        code = qr.encode(data.decode(errors="ignore"), room) if data else None
        side = code.side(room, _QR_MODULE) / self.scale if code else 0
        return code, Box(corner.right - side, corner.y, side, side)

    def _art_heights(self, art: Box, overlap: float) -> list[float]:
        """Return how low the art may get: first keeping the whole QR code, and then ever
        less of it.
        """
        room = self._qr_room(art.trimmed(bottom=overlap)) + overlap
        steps = range(math.ceil((room - _LEAST_ART) / _QR_STEP))
        return [*(room - step * _QR_STEP for step in steps), _LEAST_ART]

    def _qr_room(self, art: Box) -> float:
        """Return the least height of art that holds the whole QR code, or else all of it."""
        if not (size := len(self._message.encode(errors="replace"))):
            return 0
        heights = range(1, int(art.height) + 1)
        holding = (h for h in heights if qr.capacity((h - 2 * _QR_MARGIN) * self.scale) >= size)
        return next(holding, art.height)

    def warn(self, fault: str) -> None:
        self.document.warn(f"{self._card.name}: {fault}.")


def _shortened(spans: Sequence[Span]) -> list[Span]:
    return [Span(s.text[:_MOST_TEXT], s.font, s.colour, s.icon) for s in spans[:_MOST_TEXT]]
