"""Each game's two mats, in tiles whose seams never cross a card's space."""

from collections.abc import Sequence

from cardsets.schema import TITLES
from printables import shapes
from printables.aids.spaces import Space
from printables.colours import GREY
from printables.document import Document
from printables.games import design_of
from printables.geometry import CARD, Box, Size
from printables.grid import arrange, draw_ruler
from printables.pen import Pen
from printables.settings import Sheet

_CELL = Size(CARD.width + 3, CARD.height + 6)


def draw_mat(document: Document, game: str, paper: Size, *, ink_saving: bool = False) -> None:
    paper = paper.landscape()
    grid = arrange(Sheet(paper, _CELL))
    document.set_title(f"{TITLES[game]} mat")
    for player in (1, 2):
        spaces = design_of(game).mat(player)
        tiles = _tiles(spaces, grid.columns, len(grid.cells) // grid.columns)
        for number, tile in enumerate(tiles, 1):
            with document.page(paper):
                _draw_tile(document.pen, tile, grid.cells[0], ink_saving)
                part = f", tile {number} of {len(tiles)} · cut out, and tape" if tiles[1:] else ""
                draw_ruler(document, grid.ruler, f"player {player}'s mat{part}")


def _tiles(spaces: list[list[Space]], across: int, down: int) -> list[list[list[Space]]]:
    return [
        [row[left : left + across] for row in spaces[top : top + down]]
        for top in range(0, len(spaces), down)
        for left in range(0, len(spaces[0]), across)
    ]


def _draw_tile(pen: Pen, tile: Sequence[Sequence[Space]], first: Box, outline: bool) -> None:
    for down, row in enumerate(tile):
        for across, space in enumerate(row):
            cell = first.moved(across * _CELL.width, down * _CELL.height)
            box = cell.inset((_CELL.width - CARD.width) / 2, (_CELL.height - CARD.height) / 2)
            space.draw(pen, box, outline)
    whole = Box(first.x, first.y, len(tile[0]) * _CELL.width, len(tile) * _CELL.height)
    pen.draw(shapes.rect(whole), stroke=GREY, weight=0.12, dash=1)
