"""A position, drawn as large as its room allows."""

import os
import shutil
import sys
from collections.abc import Iterator
from functools import cache, partial

from referee.kernel.rulebook import Rulebook
from referee.kernel.view import View
from referee.ui.drawing import seats, status
from referee.ui.drawing.aether import AetherDrawing
from referee.ui.drawing.aurora import AuroraDrawing
from referee.ui.drawing.game import Drawing
from referee.ui.drawing.ink import has_blocks, printable
from referee.ui.drawing.keyforge import KeyForgeDrawing
from referee.ui.drawing.lines import Line

_DRAWINGS: dict[str, type[Drawing]] = {
    "aether": AetherDrawing,
    "aurora": AuroraDrawing,
    "keyforge": KeyForgeDrawing,
}
_FITS = ((3, 1), (2, 2), (1, 4), (0, 5))
"""A scale of digits (0 is a row of text each), and how many sizes of board it may be tried with."""
_PIPED_WIDTH = 100


class Position:
    """One view. Its clocks may be wound on between drawings; all else in it must stay."""

    def __init__(self, view: View, encoding: str) -> None:
        self.view = view
        self.abridged = False
        """The last drawing had no room for every card."""
        self._drawing = _DRAWINGS[view.game](view)
        self._blocks = has_blocks(encoding)
        self._boards: dict[int, tuple[list[list[Line]], Iterator[list[Line]]]] = {}

    def fitted(self, width: int, height: int) -> list[Line]:
        """Within `height` rows. The cards give up their detail before the digits shrink."""
        heading = self._heading(width)
        room, self.abridged = height - len(heading), False
        counters = cache(partial(self._counters, width))
        for scale, sizes in _FITS:
            if scale * 2.5 > room or not counters(scale):
                continue
            for size in range(sizes):
                board = self._board(width, size)
                if (spare := room - len(counters(scale)) - len(board)) >= 0:
                    gap: list[Line] = [()]
                    return heading + gap * (spare > 2) + counters(scale) + gap * (spare > 0) + board
        fitting = (rows for rows in (counters(1), counters(0)) if 0 < len(rows) <= room * 0.6)
        drawn = heading + next(fitting, self._brief(width, room))
        self.abridged = bool(self.view.cards)
        return (drawn + self._drawing.squeezed_board(width, height - len(drawn)))[:height]

    def summary(self, width: int, height: int) -> list[Line]:
        """Only the turn and the counters, to stand above something that is being read."""
        heading = self._heading(width)
        return (heading + self._brief(width, height - len(heading)))[:height]

    def whole(self, width: int, *, big: bool) -> list[Line]:
        """With nothing left out."""
        rows = seats.rows(self.view, self._seats(), width, whole=True)
        counters = (big and self._counters(width, 1)) or rows
        board = self._drawing.whole_board(width)
        return [*self._heading(width), *counters, *[()] * bool(board), *board]

    def _heading(self, width: int) -> list[Line]:
        return status.heading(self.view, width, self._drawing.alerts(), self._drawing.remarks())

    def _seats(self) -> list[seats.Seat]:
        return [self._drawing.seat(player) for player in self.view.players]

    def _counters(self, width: int, scale: int) -> list[Line]:
        if scale:
            return seats.panels(self.view, self._seats(), width, scale, self._blocks)
        return seats.rows(self.view, self._seats(), width)

    def _brief(self, width: int, height: int) -> list[Line]:
        rows = self._counters(width, 0)
        return rows if len(rows) <= height else seats.summary(self.view, self._seats(), width)

    def _board(self, width: int, size: int) -> list[Line]:
        """Each size is drawn once, and only if it is asked for."""
        if width not in self._boards:
            self._boards = {width: ([], self._drawing.boards(width))}
        drawn, rest = self._boards[width]
        while len(drawn) <= size and (board := next(rest, None)) is not None:
            drawn.append(board)
        return drawn[min(size, len(drawn) - 1)]


def print_position(view: View, rulebook: Rulebook) -> None:
    """Down a pipe each player has one row, so that grep finds a name with its figures."""
    on_terminal, encoding = sys.stdout.isatty(), sys.stdout.encoding or "ascii"
    width = min(shutil.get_terminal_size().columns, 140) if on_terminal else _PIPED_WIDTH
    width = max(width, 20)
    colour = on_terminal and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    lines = Position(view, encoding).whole(width, big=on_terminal)
    lines += status.waiting(view, rulebook, width)
    print("\n".join(printable(line, encoding, colour) for line in lines))
