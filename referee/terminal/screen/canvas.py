"""Rows of text, put straight onto prompt-toolkit's screen.

Its windows and splits work out every cell afresh for each key, which is too slow for a whole board.
Here a row that has not changed costs next to nothing.
"""

from collections.abc import Callable
from functools import lru_cache

from prompt_toolkit.application import get_app
from prompt_toolkit.layout.containers import Container
from prompt_toolkit.layout.dimension import Dimension
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition

from referee.terminal.drawing.ink import showable
from referee.terminal.drawing.lines import Line, cells, clipped, length

_char = lru_cache(maxsize=8192)(Char)


class Canvas(Container):
    """`draw` takes a width and a height. The last row that it gives is the label of `prompt`."""

    def __init__(
        self, draw: Callable[[int, int], list[Line]], prompt: Container, encoding: str
    ) -> None:
        self._draw = draw
        self._prompt = prompt
        self._encoding = encoding
        self._rows: list[Line] = []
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
        width, height = max(1, write_position.width), max(1, write_position.height)
        *rows, label = self._draw(width, height)
        self._write_changed(screen, rows, width)
        screen.data_buffer[len(rows)].update(self._cells(label, width))
        left = min(length(label), width - 1)
        rest = WritePosition(left, len(rows), width - left, 1)
        self._prompt.write_to_screen(screen, mouse_handlers, rest, parent_style, erase_bg, z_index)

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension()

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        return Dimension(preferred=max_available_height)

    def get_children(self) -> list[Container]:
        return [self._prompt]

    def reset(self) -> None:
        self._prompt.reset()

    def _write_changed(self, screen: Screen, rows: list[Line], width: int) -> None:
        """The renderer compares this screen with the last, cell by cell, and sends the difference.

        A row that is the same is left empty in both, so that there is nothing to compare.
        """
        app = get_app()
        last = None if app.is_done else app.renderer.last_rendered_screen
        for place, line in enumerate(rows):
            if last and line == self._rows[place]:
                last.data_buffer[place].clear()
                continue
            if last:
                last.data_buffer[place].update(self._cells(self._rows[place], width))
            screen.data_buffer[place].update(self._cells(line, width))
        self._rows = rows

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
