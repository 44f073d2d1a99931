"""Outlines, as PDF path operators. Adding two shapes gives one, with a hole where they overlap.

They are written out here because ReportLab's path objects spend most of a card's time on
formatting numbers.
"""

import math
import re
from collections.abc import Iterable, Sequence

from printables.geometry import Box, Point

Shape = str
_ARC = 0.5523  # how far a Bézier handle reaches along the tangent of a quarter circle
_OPERATORS = {"M": "m", "L": "l", "C": "c", "Z": "h"}


def _step(operator: str, *numbers: float) -> Shape:
    return "".join([f"{number:.3f} " for number in numbers]) + operator + " "


def rect(box: Box) -> Shape:
    return _step("re", box.x, box.y, box.width, box.height)


def rounded(box: Box, radius: float) -> Shape:
    r = min(radius, box.width / 2, box.height / 2)
    k = r * (1 - _ARC)
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return (
        _step("m", left + r, top)
        + _step("l", right - r, top)
        + _step("c", right - k, top, right, top + k, right, top + r)
        + _step("l", right, bottom - r)
        + _step("c", right, bottom - k, right - k, bottom, right - r, bottom)
        + _step("l", left + r, bottom)
        + _step("c", left + k, bottom, left, bottom - k, left, bottom - r)
        + _step("l", left, top + r)
        + _step("c", left, top + k, left + k, top, left + r, top)
        + "h "
    )


def circle(x: float, y: float, r: float) -> Shape:
    k = r * _ARC
    return (
        _step("m", x + r, y)
        + _step("c", x + r, y + k, x + k, y + r, x, y + r)
        + _step("c", x - k, y + r, x - r, y + k, x - r, y)
        + _step("c", x - r, y - k, x - k, y - r, x, y - r)
        + _step("c", x + k, y - r, x + r, y - k, x + r, y)
        + "h "
    )


def line(*points: Point) -> Shape:
    return "".join([f"{x:.3f} {y:.3f} {'l' if n else 'm'} " for n, (x, y) in enumerate(points)])


def polygon(points: Iterable[Point]) -> Shape:
    return line(*points) + "h "


def polar(x: float, y: float, r: float, turn: float) -> Point:
    """Return the point `r` from (x, y), a fraction of a full turn clockwise from straight up."""
    return x + r * math.sin(turn * math.tau), y - r * math.cos(turn * math.tau)


def star(x: float, y: float, radii: Sequence[float], points: int, turn: float = 0) -> Shape:
    """Return a regular polygon for one radius, a star for two, and a cog or a rosette for more."""
    corners = points * len(radii)
    return polygon(polar(x, y, radii[n % len(radii)], turn + n / corners) for n in range(corners))


def banner(box: Box, point: float) -> Shape:
    """Return a bar whose ends come to a point."""
    left, right = box.x + point, box.right - point
    top, bottom = [(left, box.y), (right, box.y)], [(right, box.bottom), (left, box.bottom)]
    return polygon([*top, (box.right, box.cy), *bottom, (box.x, box.cy)])


def traced(outline: str) -> Shape:
    """Read an outline in SVG's absolute M, L, C and Z, with `O x y r` for a circle."""
    shape = ""
    for letter, arguments in re.findall(r"([MLCZO])([^MLCZO]*)", outline):
        numbers = [float(number) for number in arguments.split()]
        if letter == "O":
            shape += circle(*numbers)
            continue
        each = 6 if letter == "C" else 2
        for start in range(0, len(numbers) or 1, each):
            operator = "l" if letter == "M" and start else _OPERATORS[letter]
            shape += _step(operator, *numbers[start : start + each])
    return shape
