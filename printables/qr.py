"""QR codes, drawn as rectangles so that they stay sharp at any size."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby

import qrcode
from qrcode.constants import ERROR_CORRECT_L, ERROR_CORRECT_M
from qrcode.exceptions import DataOverflowError
from qrcode.util import BIT_LIMIT_TABLE

from printables import shapes
from printables.colours import BLACK, WHITE
from printables.geometry import Box
from printables.pen import Pen

FINEST = 0.42
"""The smallest module that still reads from a page of 150 dots an inch."""
COMFORTABLE = 0.6
_QUIET = 3
_HEADER_BYTES = 3


@dataclass(frozen=True)
class Code:
    """The modules of a QR code, with the quiet border around them."""

    rows: list[list[bool]]

    def side(self, room: float, module: float = COMFORTABLE) -> float:
        return min(room, len(self.rows) * module)

    def draw(self, pen: Pen, box: Box) -> None:
        dark = ""
        for y, row in enumerate(self.rows):
            x = 0
            for inked, run in groupby(row):
                length = len(list(run))
                dark += shapes.rect(Box(x, y, length, 1)) if inked else ""
                x += length
        pen.draw(shapes.rect(box), WHITE)
        with pen.placed(box.x, box.y, box.width / len(self.rows)):
            pen.draw(dark, BLACK)


def capacity(side: float) -> int:
    """Return how many bytes of any text a readable code of this many millimetres can hold."""
    version = _largest_version(side, FINEST)
    return BIT_LIMIT_TABLE[ERROR_CORRECT_L][version] // 8 - _HEADER_BYTES if version > 0 else 0


def encode(text: str, side: float) -> Code | None:
    """Return a code that is readable at `side` millimetres, or None if the text is too long
    for one.
    """
    for correction, module in ((ERROR_CORRECT_M, COMFORTABLE), (ERROR_CORRECT_L, FINEST)):
        code = qrcode.QRCode(error_correction=correction, border=_QUIET)
        code.add_data(text.encode(errors="replace"), optimize=0)
        with suppress(DataOverflowError, ValueError):  # each is how some release says "too long"
            if code.best_fit() <= _largest_version(side, module):
                return Code(code.get_matrix())
    return None


def _largest_version(side: float, module: float) -> int:
    return min(40, (int(side / module) - 2 * _QUIET - 17) // 4)
