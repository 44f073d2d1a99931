"""Rows of text, put straight onto prompt-toolkit's screen.

A `Window` works out every cell afresh for each key, which alone takes half of the time that a line
may take. Here a row that has not changed costs one look-up.
"""

from collections.abc import Callable
from functools import lru_cache

from prompt_toolkit.layout.containers import Container
from prompt_toolkit.layout.dimension import Dimension
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition

from referee.ui.drawing.ink import showable
from referee.ui.drawing.lines import Line, cells, clipped

_char = lru_cache(maxsize=8192)(Char)


class Canvas(Container):
    def __init__(self, draw: Callable[[int, int], list[Line]], encoding: str) -> None:
        """`draw` takes a width and a height."""
        self._draw = draw
        self._encoding = encoding
        self._cells = lru_cache(maxsize=512)(self._set_in_cells)

    def write_to_screen(
        self,
        screen: Screen,
        mouse_handlers: MouseHandlers,
        write_position: WritePosition,
        parent_style: str,
        erase_bg: bool,
        z_index: int | None,
    ) -> None:
        width, height = write_position.width, write_position.height
        if width and height:
            for row, line in enumerate(self._draw(width, height)[:height], write_position.ypos):
                screen.data_buffer[row].update(self._cells(line, width))

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension()

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        return Dimension(preferred=max_available_height)

    def get_children(self) -> list[Container]:
        return []

    def reset(self) -> None:
        """There is nothing to forget."""

    def _set_in_cells(self, line: Line, width: int) -> dict[int, Char]:
        row: dict[int, Char] = {}
        column = last = 0
        for style, words in clipped(line, width):
            for character in showable(words, self._encoding):
                if character == " " and not style:
                    column += 1
                elif size := cells(character):
                    row[last := column] = _char(character, style)
                    column += size
                    if size > 1:
                        row[last + 1] = _char("", style)
                elif last in row:  # An accent shares the cell of its letter.
                    row[last] = _char(row[last].char + character, row[last].style)
        return row
