"""Small charts that can be read in black and white."""

import math
from collections.abc import Mapping

from printables import flow, shapes
from printables.colours import GREY, INK, RULE, SEATS, STEEL, WHITE
from printables.fonts import BOLD
from printables.geometry import Box
from printables.pen import RIGHT, Pen
from printables.symbols import seat_shape
from printables.text import Span, set_text

_MOST_MARKERS = 40


def draw_bars(pen: Pen, box: Box, counts: Mapping[str, int]) -> None:
    """Draw a bar chart, with each bar's number over it and its label under it."""
    plot = box.trimmed(top=4, bottom=4)
    tallest = max(counts.values()) or 1
    for (label, count), column in zip(counts.items(), plot.columns(len(counts)), strict=True):
        bar = column.foot(plot.height * count / tallest).inset(column.width * 0.14, 0)
        if count:
            pen.draw(shapes.rect(bar), STEEL.lighter(0.45), INK, 0.15)
            pen.label(str(count), bar.head(3.4).moved(0, -3.6), 7.5, BOLD)
        pen.label(label, column.below(4).inset(0.2, 0), 7)
    flow.rule(pen, plot, INK, 0.25)


def draw_lines(pen: Pen, box: Box, series: Mapping[str, Mapping[int, int]]) -> None:
    """Draw a line for each seat, from the start (0) through each turn, with the seat's own
    marker.
    """
    legend = box.foot(5 * math.ceil(len(series) / 4))
    plot = box.trimmed(left=11, top=2, right=3, bottom=legend.height + 6)
    values = [value for line in series.values() for value in line.values()]
    levels = _ticks(min(0, *values), max(1, *values), 6)
    turns = max(1, *(max(line) for line in series.values()))

    def place(turn: float, value: float) -> tuple[float, float]:
        return plot.at(turn / turns, (levels[-1] - value) / (levels[-1] - levels[0]))

    for level in levels:
        start, end = place(0, level), place(turns, level)
        pen.draw(shapes.line(start, end), stroke=RULE if level else INK, weight=0.12)
        pen.label(str(level), Box(box.x, start[1] - 2, 8.5, 4), 7, colour=GREY, align=RIGHT)
    for turn in range(0, turns + 1, _ticks(0, turns, 24)[1]):
        spot = Box.around(place(turn, 0)[0], plot.bottom + 3.4, 8)
        pen.label(str(turn or "start"), spot, 7, colour=GREY)
    for seat, (name, line) in enumerate(series.items()):
        points = [place(turn, value) for turn, value in line.items()]
        pen.draw(shapes.line(*points), stroke=SEATS[seat], weight=0.45)
        key = legend.head(5).columns(4)[seat % 4].moved(0, seat // 4 * 5)
        every = math.ceil(len(points) / _MOST_MARKERS)
        for x, y in [*points[::every], (key.x + 2, key.cy)]:
            # Later seats are smaller, so that equal values show one marker inside another.
            radius = 1.7 - 0.7 * seat / max(3, len(series) - 1)
            pen.draw(seat_shape(seat, x, y, radius), SEATS[seat], WHITE, 0.15)
        set_text(pen, [Span(name)], key.trimmed(left=5), 8.5, 5)


def _ticks(least: int, most: int, count: int) -> list[int]:
    """Round numbers that span the range in about `count` steps."""
    rough = max(1, (most - least) / count)
    power: int = 10 ** int(math.log10(rough))
    step = next(power * multiple for multiple in (1, 2, 5, 10) if power * multiple >= rough)
    return list(range(least // step * step, most + step, step))
