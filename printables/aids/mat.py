"""Each game's two mats, in tiles whose seams never cross a card's space."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from cardsets.schema import TITLES
from printables import shapes, symbols
from printables.colours import BLUE, GREY, INK, ORANGE, PINK, STEEL, TEAL, VIOLET, WHITE, Colour
from printables.document import Document
from printables.fonts import BOLD, TITLE
from printables.geometry import CARD, Box, Size
from printables.grid import arrange, draw_ruler
from printables.pen import Pen
from printables.settings import Sheet

COLUMNS = 6
_CELL = Size(CARD.width + 3, CARD.height + 6)
_RADIUS = 3.0


@dataclass(frozen=True)
class _Space:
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
        place = Box.around(box.cx, box.cy - 9 * bool(self.number), 26)
        symbols.draw_symbol(pen, self.symbol, place, *((None, pale) if outline else (pale, None)))
        pen.label(str(self.number or ""), box.foot(26), 44, TITLE, self.colour.lighter(0.3))


class _Track(_Space):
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


_LIFE = _Track("Life", "at 0 you lose", symbols.HEART, PINK, 20)
_DECK = _Space("Deck", "", symbols.DRAW, STEEL)
# Only Aurora has fixed spaces for the cards in play. The other games' mats lie beside theirs.
_SIDE_MATS = {
    "aether": [  # AS-1.4, AS-3.12
        [
            _LIFE,
            _Space("Fluxes", "", symbols.CRYSTAL, TEAL),
            _Space("Portals", "", symbols.PORTAL, VIOLET),
            _Space("Forsaken", "set aside", symbols.ECLIPSE, STEEL),
        ],
        [
            _Track("Time gems", "", symbols.HOURGLASS, TEAL, 5),
            _Space("Tome", "hidden", symbols.DRAW, BLUE),
            _Space("Recall", "hidden", symbols.EYE, BLUE),
            _Space("Tomb", "", symbols.GHOST, STEEL),
        ],
    ],
    "keyforge": [  # KF-1.8
        [
            _Track("Æmber", "", symbols.AMBER, ORANGE, 20),
            _Space("Keys", "", symbols.KEY, ORANGE),
            _Space("Archives", "hidden", symbols.EYE, VIOLET),
            _Space("Purged", "", symbols.ECLIPSE, STEEL),
        ],
        [
            _Track("Chains", "", symbols.CHAIN, STEEL, 24),
            _Space("Identity", "", symbols.STAR, BLUE),
            _DECK,
            _Space("Discard", "", symbols.DISCARD, STEEL),
        ],
    ],
}


def _aurora(far_side: bool) -> list[list[_Space]]:
    """TA-3.1. Like columns face each other (TA-3.4), so the far side counts from the right."""
    numbers = range(COLUMNS, 0, -1) if far_side else range(1, COLUMNS + 1)
    front = [_Space("Frontline", "face up", symbols.SWORD, TEAL, n) for n in numbers]
    behind = "face down, behind a unit"
    back = [_Space("Backline", behind, symbols.EYE, VIOLET, n) for n in numbers]
    essence = _Track("Essence", "1 more each turn", symbols.CRYSTAL, TEAL, 10)
    graveyard = _Space("Graveyard", "", symbols.GHOST, STEEL)
    return [[_LIFE, *front, graveyard], [essence, *back, _DECK]]


def draw_mat(document: Document, game: str, paper: Size, *, ink_saving: bool = False) -> None:
    paper = paper.landscape()
    grid = arrange(Sheet(paper, _CELL))
    document.set_title(f"{TITLES[game]} mat")
    for player in (1, 2):
        spaces = _SIDE_MATS.get(game) or _aurora(far_side=player == 2)
        tiles = _tiles(spaces, grid.columns, len(grid.cells) // grid.columns)
        for number, tile in enumerate(tiles, 1):
            with document.page(paper):
                _draw_tile(document.pen, tile, grid.cells[0], ink_saving)
                part = f", tile {number} of {len(tiles)} · cut out, and tape" * (len(tiles) > 1)
                draw_ruler(document, grid.ruler, f"player {player}'s mat{part}")


def _tiles(spaces: list[list[_Space]], across: int, down: int) -> list[list[list[_Space]]]:
    return [
        [row[left : left + across] for row in spaces[top : top + down]]
        for top in range(0, len(spaces), down)
        for left in range(0, len(spaces[0]), across)
    ]


def _draw_tile(pen: Pen, tile: Sequence[Sequence[_Space]], first: Box, outline: bool) -> None:
    for down, row in enumerate(tile):
        for across, space in enumerate(row):
            cell = first.moved(across * _CELL.width, down * _CELL.height)
            box = cell.inset((_CELL.width - CARD.width) / 2, (_CELL.height - CARD.height) / 2)
            space.draw(pen, box, outline)
    whole = Box(first.x, first.y, len(tile[0]) * _CELL.width, len(tile) * _CELL.height)
    pen.draw(shapes.rect(whole), stroke=GREY, weight=0.12, dash=1)
