"""Everything above the prompt: how the position and the transcript share the window."""

from referee.terminal.drawing import status
from referee.terminal.drawing.ink import BOLD, MUTED, YELLOW, badge, showable, strong
from referee.terminal.drawing.lines import (
    SPACE,
    Line,
    beside,
    clipped,
    length,
    spread,
    text,
    wrapped,
)
from referee.terminal.position import BIGGEST, Fit, Position
from referee.terminal.screen.open_table import Answer, OpenTable
from referee.terminal.screen.transcript import Transcript

_SIDE_BY_SIDE = 150
"""From this width on, the transcript stands beside the position."""
_WALL = text(" │ ", MUTED)


class Frame:
    def __init__(self, open_table: OpenTable, encoding: str) -> None:
        self._open = open_table
        self._encoding = encoding
        self._position = Position(open_table.view(), encoding)
        arrow = "→" if showable("→", encoding) == "→" else "->"
        self._transcript = Transcript(open_table.table.rulebook, arrow)
        self._answer: Answer | None = None
        self._subject: str | None = None
        """What is being read, in place of the latest changes: `answer`, `history`, `position`
        or `secrets`."""
        self._looker = 0
        """The seat whose secrets are being read."""
        self._top: int | None = 0
        """The first row that is shown of it; None for its end."""
        self._page = 1
        self._biggest: dict[tuple[int, int], int] = {}
        self._text: tuple[object, list[Line]] = (None, [])

    @property
    def reading(self) -> bool:
        return self._subject is not None

    def read_position(self) -> None:
        self.close()
        self._subject = "position"

    @property
    def showing_secrets(self) -> bool:
        return self._subject == "secrets"

    def read_secrets(self, seat: int) -> None:
        self.close()
        self._subject, self._looker = "secrets", seat

    def close(self) -> None:
        self._open.answer = self._answer = self._subject = None
        self._top = 0

    def scroll(self, rows: int = 0, pages: int = 0) -> None:
        if self._subject and self._top is not None:
            self._top = max(0, self._top + rows + pages * self._page)
        elif pages < 0:
            self.close()
            self._subject, self._top = "history", None

    def draw(self, width: int, height: int) -> list[Line]:
        view = self._open.view()
        if view is not self._position.view:
            self._position = Position(view, self._encoding)
        if self._open.answer is not self._answer:
            self._answer, self._subject, self._top = self._open.answer, None, 0
        waiting = _cut(self._waiting(width), width, height // 3)
        if width < _SIDE_BY_SIDE:
            return self._stacked(width, height, len(waiting)) + waiting
        return self._side_by_side(width, height - len(waiting)) + waiting

    def _side_by_side(self, width: int, height: int) -> list[Line]:
        right = min(max(width // 3, 56), 90)
        left = width - right - length(_WALL)
        fit = self._fitted(left, height)
        talk = self._talk(right, height, fit) or self._reader(right, height)
        return beside([fit.rows, talk], [left, right], _WALL)

    def _stacked(self, width: int, height: int, waiting: int) -> list[Line]:
        # A question takes its rows from the transcript first, so that the board stays as it is.
        least = waiting + min(max(1, height // 5), 4)
        fit = self._fitted(width, max(1, height - max(least, height // 4 + 1)))
        if fit.crowded:
            fit = self._fitted(width, max(1, height - least))
        height -= waiting
        talk = self._talk(width, height - len(fit.rows), fit)
        if not self.reading:
            return fit.rows + talk
        # As much of the position stays as leaves room for the whole text, and at least its gist.
        room = height - len(self._read(width)) - 1
        if self._subject == "position":
            above = self._position.summary(width, 2 if room < 0 else 0)
        elif room >= height // 2:
            above = self._position.fitted(width, room, fit.scale).rows
        else:
            above = self._position.summary(width, max(2, height // 3))
        return above + self._reader(width, height - len(above))

    def _fitted(self, width: int, height: int) -> Fit:
        """Digits that have made way for cards stay small, and don't jump as those come and go."""
        fit = self._position.fitted(width, height, self._biggest.get((width, height), BIGGEST))
        self._biggest[width, height] = max(1, fit.scale)
        return fit

    def _waiting(self, width: int) -> list[Line]:
        return status.waiting(self._position.view, self._open.table.rulebook, width)

    def _talk(self, width: int, height: int, fit: Fit) -> list[Line]:
        """Draw the latest changes and the answer, unless something has to be read instead."""
        said = self._read(width) if self._answer else []
        if len(said) >= max(1, height):
            self._subject = "answer"
        if self.reading or height < 1:
            return []
        divided = height > 2 or said
        room = height - len(said) - (1 if divided else 0)
        rows, left_out = self._transcript.latest(self._open.changes, width, room)
        notes = [f"PgUp: {left_out}"] if left_out and not said else []
        if fit.abridged:
            notes.append("show: the cards in full")
        top = [_divider(width, "", " · ".join(notes))] if divided else []
        return top + rows + [()] * (room - len(rows)) + said

    def _reader(self, width: int, height: int) -> list[Line]:
        rows, room = self._read(width), max(1, height - 1)
        last = max(0, len(rows) - room)
        self._top = last if self._top is None else min(self._top, last)
        self._page = max(1, room - 1)
        shown = rows[self._top : self._top + room]
        place = f"{self._top + 1}-{self._top + len(shown)} of {len(rows)}" if last else ""
        top = _divider(width, place, "more below ↓" if self._top < last else "")
        return ([top] if height > 1 else []) + shown + [()] * (room - len(shown))

    def _read(self, width: int) -> list[Line]:
        if self._subject == "position":
            return self._position.whole(width, big=False) + self._waiting(width)
        if self._subject == "secrets":
            return self._secrets(width)
        if not self._answer:
            return self._transcript.changes(self._open.changes, width)
        if self._text[0] != (self._answer, width):
            self._text = ((self._answer, width), self._transcript.answer(self._answer, width))
        return self._text[1]

    def _secrets(self, width: int) -> list[Line]:
        view = self._open.table.view(self._looker)
        name = view.players[self._looker].name
        rows = Position(view, self._encoding).secrets(self._looker, width)
        title = clipped(text(f" For {name}'s eyes only ", badge(YELLOW)), width)
        return [
            title,
            *(rows or wrapped(text("The referee was told none of their secrets."), width)),
        ]


def _divider(width: int, left: str, right: str) -> Line:
    start = text("── ", MUTED) + text(left, BOLD) + SPACE if left else ()
    end = SPACE + text(right, strong(YELLOW)) + text(" ──", MUTED) if right else ()
    return spread(start, end, width, "─", MUTED)


def _cut(rows: list[Line], width: int, most: int) -> list[Line]:
    if len(rows) <= (most := max(1, most)):
        return rows
    more = text(" `show` has the rest", strong(YELLOW)) if width > 40 else ()
    return [*rows[: most - 1], clipped(rows[most - 1], width - length(more)) + more]
