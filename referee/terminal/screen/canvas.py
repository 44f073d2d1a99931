"""Rows of text, put straight onto prompt-toolkit's screen.

Its windows and splits work out every cell afresh for each key, which is too slow for a whole board.
Here a row that has not changed costs next to nothing.
"""

from collections.abc import Callable
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from prompt_toolkit.application import get_app
from prompt_toolkit.layout.containers import Container
from prompt_toolkit.layout.dimension import Dimension
from prompt_toolkit.layout.mouse_handlers import MouseHandlers
from prompt_toolkit.layout.screen import Char, Screen, WritePosition

from referee.terminal.drawing.ink import MUTED, REVERSE, showable
from referee.terminal.drawing.lines import Line, length, padded


class Canvas(Container):
    """`draw` takes a width and a height. The last row that it gives is the label of `prompt`."""

    def __init__(
        self, draw: Callable[[int, int], list[Line]], prompt: Container, encoding: str
    ) -> None:
        self._draw = draw
        self._prompt = prompt
        self._encoding = encoding
        self._rows: list[Line] = []
        self._runs = lru_cache(maxsize=512)(self._set_in_runs)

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
        left = min(length(label), width - 1)
        self._write_label(screen, len(rows), label, left)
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
        """The renderer compares this screen with the last, and sends the difference.

        A row that is the same is left empty in both. One that is not is sent whole.
        """
        app = get_app()
        last = None if app.is_done else app.renderer.last_rendered_screen
        for place, line in enumerate(rows):
            if last:
                last.data_buffer[place].clear()
            if not last or line != self._rows[place]:
                screen.data_buffer[place].update(self._runs(line, width))
        self._rows = rows

    def _write_label(self, screen: Screen, place: int, label: Line, width: int) -> None:
        """Fill the cells under each run too, since the prompt beside it moves cell by cell."""
        for column, run in self._runs(label, width).items():
            covered = dict.fromkeys(range(column + 1, column + run.width), Char(""))
            screen.data_buffer[place].update({column: run, **covered})

    def _set_in_runs(self, line: Line, width: int) -> dict[int, Char]:
        """Give the renderer each run of one style as one wide character, by its column."""
        row: dict[int, Char] = {}
        column = 0
        for style, parts in groupby(padded(line, width), itemgetter(0)):
            words = showable("".join(words for _, words in parts), self._encoding)
            # A lone space without a colour would be taken for an empty cell, and not be sent.
            run = Char(
                words, f"{style} {MUTED}" if words == " " and REVERSE not in style else style
            )
            if run.width:
                row[column] = run
                column += run.width
        return row
