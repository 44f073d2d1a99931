"""What stands in a card's scenery: a mask for a creature, and a seal for anything else.

Each is put together by chance, so that cards can be told apart from across the table. They are
drawn around the origin, about 10 units each way.
"""

import math
import random

from printables import shapes, symbols
from printables.colours import GOLD, PARCHMENT, WHITE
from printables.emblems import Emblem
from printables.geometry import Box
from printables.pen import Pen

# The right half of each part of a mask.
_HEADS = (
    "M0 -5 3 -4.6 5.4 -1.5 6.2 1.5 3.2 4.2 1.4 7 0 7.6 Z",
    "M0 -5.2 C3.5 -5.2 5.6 -2.8 5.6 0.5 C5.6 4 3 6.8 0 6.8 Z",
    "M0 -6 C3 -5.6 4.7 -3.6 4.7 -1 L4.9 4.8 0 7.8 Z",
    "M0 -5.2 C3 -5.2 5.2 -3.6 5.2 -0.6 C5.2 1.8 3.6 2.6 3.2 4 L2.8 7 0 7.4 Z",
    "M0 -5 3.4 -4.4 5.2 -1.6 7 1.4 5 1.6 5.8 4.4 3.6 4.2 3 7 1.4 6.4 0 8.6 Z",
    "M0 -5.2 C4 -5.4 5.2 -3 5 0 C4.8 3.6 2.6 5.6 0 8.4 Z",
)
_CRESTS = (
    "M2 -4 C5 -5 6.4 -7 5.6 -10.4 C9 -7.4 8.4 -3.4 4.4 -1.4 Z",  # horns
    "M1.4 -4.4 C2.6 -7 4.4 -9 6.4 -10 C7.2 -7 6.8 -3.6 4.8 -0.6 Z",  # ears
    "M1.6 -4.4 3 -7 2 -9.6 3.8 -8 4.8 -10.6 5 -7.4 8.4 -9 6 -6.2 9 -5.8 4.6 -5 3.4 -3.4 Z",
    "M0 -10 1.4 -6.8 3 -9 3.4 -6 5.6 -7.6 4.4 -2.6 0 -3 Z",  # a crown
    "M4 -2 C7 -4 10 -7 13 -7.6 C12.6 -5.6 11.6 -4.4 10.4 -3.6 L12 -3.4 C11 -1.6 10 -0.8 8.6 -0.4"
    "L10 0.2 C8.6 1.8 6.4 2.6 4 2.6 Z",  # wings
    "M2 -4.4 C5 -8.6 10.4 -6 9.8 -1.4 C9.4 1.6 6.8 2.8 5.6 1.6 C8 0.6 8 -3.2 4.4 -2 Z",  # a ram's
    "M0 -8 C5.6 -8 7.8 -3 7.2 3 L8.8 7.4 C6 9 3 9.4 0 9.4 Z",  # a cowl
    "M3.6 -3 C6 -3.6 8.6 -4 11 -6.4 C10.6 -2 8 1.4 4.4 2 Z",  # a goblin's ears
    "M0 -10.4 C2 -9 1.8 -7.4 1.6 -6.4 C3 -8.4 5 -8.8 6.4 -8.6 C6 -7 5.2 -5.8 4.4 -5"
    "C6 -5.8 7.6 -5.4 8.8 -4.6 C7.6 -2.8 6 -1.8 4.4 -1.4 L0 -3 Z",  # plumes
)
_EYES = (
    "M0.9 0.9 C1.4 -0.4 2.8 -1 4.2 -1.2 C4 0.8 2.6 1.4 0.9 0.9 Z",
    "O2.3 0.2 1.55 O2.1 0.2 0.5",
    "M0 0.2 3.9 -0.9 3.7 0.7 0 1.5 Z",
    "M0.9 0.3 C1.8 -1.3 3.4 -1.3 4.2 0.1 C3.4 1.3 1.8 1.4 0.9 0.3 Z O2.5 0 0.42",
    "M0.8 1.1 4.1 -1.2 3.3 1.1 Z O3.4 2.2 0.4",
)
_MOUTHS = (
    "M0 2.2 1.4 2.8 0 6 Z",
    "M0 4 2.4 3.2 1.8 5.4 1.3 4.6 0.7 5.6 0 4.8 Z",
    "M0 3 0.3 3 0.3 6 0 6 Z M1 3 1.6 2.9 1.6 5.3 1 5.6 Z",
    "M0 2.8 1.1 2.8 0.2 4 C0.4 4.9 1.4 4.9 2 4.2 C1.8 5.6 0.4 5.6 0 4.9 Z",
    "M0 4.1 C1 4.1 1.9 3.7 2.5 3 C2.2 4.8 1.2 5.5 0 5.5 Z",
)


def draw_mask(pen: Pen, chance: random.Random, emblem: Emblem, *, outline: bool) -> None:
    head, crest, eye, mouth = (
        shapes.traced(chance.choice(parts)) for parts in (_HEADS, _CRESTS, _EYES, _MOUTHS)
    )
    colour, ink = emblem.colour, emblem.colour.darker(0.8)
    skin, horn = chance.choice(
        (
            (PARCHMENT, colour.darker(0.35)),
            (PARCHMENT, GOLD),
            (colour.lighter(0.45), PARCHMENT),
            (GOLD.lighter(0.3), colour.darker(0.2)),
        )
    )
    if outline:
        skin, horn, ink = WHITE, WHITE, colour.darker(0.2)
    else:
        halo = _rosette(chance, 10.6, chance.randint(8, 16), 0, 8.2)
        pen.draw(halo, colour.lighter(0.55), colour.darker(0.3), 0.14)
        pen.draw(shapes.circle(0, 0, 7.7), stroke=colour.lighter(0.1), weight=0.12)
    breadth = chance.uniform(0.92, 1.1)
    for part, fill in ((crest, horn), (head, skin)):
        # Every outline before any fill, so that no line runs down the middle.
        for side in (1, -1):
            with pen.stretched(side * breadth):
                pen.draw(part, stroke=ink, weight=0.5)
        for side in (1, -1):
            with pen.stretched(side * breadth):
                shade = fill if side < 0 or outline else fill.mixed(ink, 0.2)
                pen.draw(part, shade, shade, 0.06)
    for side in (1, -1):
        with pen.stretched(side * breadth):
            pen.draw(eye + mouth, ink, ink, 0.06)
    symbols.draw_symbol(pen, emblem.symbol, Box.around(0, -2.9, 2.9), colour.darker(0.3))


def draw_seal(pen: Pen, chance: random.Random, emblem: Emblem, *, outline: bool) -> None:
    colour, points = emblem.colour, chance.choice((4, 5, 7, 8, 9, 10, 12))
    line = colour if outline else colour.darker(0.25)
    fills = [colour.lighter(0.65), colour.lighter(0.4), colour.lighter(0.2), GOLD, PARCHMENT]
    chance.shuffle(fills)
    pen.draw(shapes.circle(0, 0, chance.uniform(7.6, 9.2)), stroke=line, weight=0.14)
    for layer, reach in enumerate((10.6, chance.uniform(7.4, 10))):
        rosette = _rosette(chance, reach, points, layer / 2 / points, chance.uniform(4.4, 6))
        pen.draw(
            rosette,
            WHITE if outline else fills[layer],
            line if outline else colour.darker(0.6),
            0.14,
        )
    beads = (shapes.polar(0, 0, 10.2, (n + 0.25) / points / 2) for n in range(2 * points))
    pen.draw("".join(shapes.circle(x, y, 0.28) for x, y in beads), line)
    pen.draw(shapes.circle(0, 0, 4.7), WHITE, line, 0.28)
    pen.draw(shapes.circle(0, 0, 4.15), stroke=line, weight=0.08)
    symbols.draw_symbol(pen, emblem.symbol, Box.around(0, 0, 6), line)


def _rosette(
    chance: random.Random, reach: float, points: int, turn: float, valley: float
) -> shapes.Shape:
    shoulder = valley + (reach - valley) * chance.uniform(0.2, 0.55)
    petal = [valley + (reach - valley) * abs(math.cos(n / 12 * math.pi)) ** 0.8 for n in range(12)]
    radii = chance.choice(([reach, valley], [reach, valley, shoulder, valley], petal))
    return shapes.star(0, 0, radii, points, turn)
