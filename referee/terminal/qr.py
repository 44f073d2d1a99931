"""A QR code in a terminal."""

from itertools import zip_longest

from referee.terminal.drawing.lines import Line, text
from referee.web.qr import modules

_LIGHT_HALVES = {(False, False): "█", (False, True): "▀", (True, False): "▄", (True, True): " "}


def qr_code(url: str, border: int = 2) -> list[Line]:
    """Draw a code black on white, two rows to a line.

    What is drawn is the white, so that it also scans on a dark terminal that has no colours.
    """
    dark = modules(url, border)
    pairs = zip_longest(dark[::2], dark[1::2], fillvalue=[False] * len(dark))
    rows = ("".join(_LIGHT_HALVES[halves] for halves in zip(*pair, strict=True)) for pair in pairs)
    return [text(row, "#ffffff bg:#000000") for row in rows]
