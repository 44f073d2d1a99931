"""Rows of text, put straight onto prompt-toolkit's screen.

Its windows and splits work out every cell afresh for each key, which is too slow for a whole board.
Here a row that has not changed costs one look-up.
"""

from collections.abc import Callable
from functools import lru_cache

from prompt_toolkit.layout.containers import Container
from prompt_toolkit.layout.dimension import Dimension
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition

from referee.ui.drawing.ink import showable
from referee.ui.drawing.lines import Line, cells, clipped, length

_char = lru_cache(maxsize=8192)(Char)


class Canvas(Container):
    """`draw` takes a width and a height. The last row that it gives is the label of `prompt`."""

    def __init__(
        self, draw: Callable[[int, int], list[Line]], prompt: Container, encoding: str
    ) -> None:
        self._draw = draw
        self._prompt = prompt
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
        width, height = max(1, write_position.width), max(1, write_position.height)
        rows = self._draw(width, height)
        for place, line in enumerate(rows):
            screen.data_buffer[place].update(self._cells(line, width))
        label = min(length(rows[-1]), width - 1)
        rest = WritePosition(label, len(rows) - 1, width - label, 1)
        self._prompt.write_to_screen(screen, mouse_handlers, rest, parent_style, erase_bg, z_index)

    def preferred_width(self, max_available_width: int) -> Dimension:
        return Dimension()

    def preferred_height(self, width: int, max_available_height: int) -> Dimension:
        return Dimension(preferred=max_available_height)

    def get_children(self) -> list[Container]:
        return [self._prompt]

    def reset(self) -> None:
        self._prompt.reset()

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
