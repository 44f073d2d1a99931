"""The draft at the keyboard: for one player against bots, or several who pass the laptop."""

from contextlib import suppress
from math import ceil
from typing import Literal

from referee.brawl.rules import cite
from referee.brawl.table import DraftTable
from referee.brawl.views import PickView
from referee.kernel.errors import Refusal, Stale
from referee.terminal.brawl import panels
from referee.terminal.brawl.clock import HURRY
from referee.terminal.brawl.frame import Screen, in_the_middle, keys_line
from referee.terminal.drawing.ink import BOLD, MUTED, RED, YELLOW, badge
from referee.terminal.drawing.lines import Line, beside, spread, text

_MOVES = {"up": -1, "k": -1, "down": 1, "j": 1, "home": -99, "end": 99}
_KEYS = {"↑↓ 1-20": "move", "Space": "mark", "b": "bag", "t": "text", "p": "pause", "q": "quit"}
_BAR = 20
_GRACE = 0.5
"""The seconds in which a key was still meant for the tome that has just been passed on."""


class DraftScreen(Screen):
    """The clock runs only while a tome is shown, and no tome is shown until its player asks."""

    _view: PickView

    def __init__(self, table: DraftTable, player: str | None = None) -> None:
        super().__init__()
        self._table, self._player = table, player
        self._alone = player is not None or len(table.players) == 1
        self._page: Literal["cover", "tome", "bag", "text"] = "cover"
        self._news, self._digits, self._cursor, self._grace = "", "", 0, 0.0
        self._begin(table.seat(player))

    def tick(self, seconds: float) -> None:
        self._grace -= seconds
        before = self._view.seconds_left
        if self._page == "cover":
            self._table.refresh()
        else:
            self._table.tick()
        self._follow()
        self.ringing |= before > HURRY >= self._view.seconds_left

    def press(self, key: str) -> None:
        self._digits = self._digits + key if key.isdecimal() else ""
        if self._grace > 0 and key != "q":
            return
        if self._page == "cover":
            if key in ("enter", "p") and self._say("start"):
                self._page = "tome"
        elif key in ("p", "q"):
            self._table.run(f"pause {self._view.player}")
            self._news = "Paused."
        elif self._page != "tome":
            self._page = "tome"
        elif key in ("b", "tab", "t"):
            self._page = "text" if key == "t" else "bag"
        elif key in ("enter", "space"):
            self._choose(confirming=key == "enter")
        else:
            self._move(key)
        self.done = key == "q"
        self._follow()

    def draw(self, width: int, height: int) -> list[Line]:
        if self.done:
            return []
        if self._page == "cover":
            return in_the_middle(self._cover(), width, height)
        rows = max(1, height - 4)
        body = [*self._body(width, rows), *[()] * rows][:rows]
        rule = text("─" * width, MUTED)
        return [self._heading(width), rule, *body, self._prompt(), self._keys()]

    # What the keys do

    def _move(self, key: str) -> None:
        """Move the cursor. `1` and then `2` is the twelfth scroll, if there is one."""
        last = len(self._view.tome) - 1
        if self._digits:
            self._digits = self._digits if 0 < int(self._digits) <= last + 1 else key
            self._cursor = int(self._digits) - 1 if int(self._digits) else self._cursor
        self._cursor = max(0, min(self._cursor + _MOVES.get(key, 0), last))

    def _choose(self, *, confirming: bool) -> None:
        """Mark or take a scroll. Only a marked one is taken, so one stray key takes nothing."""
        self._news = ""
        if self._view.tome[self._cursor].card.name != self._view.marked:
            self._say(f"mark {self._cursor + 1}")
        else:
            self._say(f"pick {self._cursor + 1}" if confirming else "unmark")

    def _say(self, line: str) -> bool:
        """Speak for the pick that is shown. Return False if the draft has moved on from it."""
        with suppress(Refusal, Stale):
            self._table.run(f"at {self._view.pick.made + 1} {line}", self._seat)
            return True
        return False

    def _follow(self) -> None:
        """Catch up with the table. A pick is named only if the same player picks again."""
        shown, was_open = self._view, self._page != "cover"
        self._view = view = self._table.pick_view(self._seat)
        seat = self._table.seat(self._player)
        again = was_open and seat == self._seat
        if view.pick > shown.pick:
            taken = view.last if again else "a scroll"
            late = f"Time: {view.player} got {taken} {cite('AS-12.9')}."
            self._news = late if view.timed_out else f"{view.player} took {taken}."
            self._grace = _GRACE if view.timed_out or not again else 0
            self.ringing |= view.timed_out
        if (seat, view.pick) != (self._seat, shown.pick) or not view.tome:
            self._begin(seat)
            self._page = "tome" if again and self._view.tome and self._say("start") else "cover"
        elif not view.face_up:
            self._page = "cover"
        self.done |= not self._table.due()

    def _begin(self, seat: int) -> None:
        self._seat, self._view = seat, self._table.pick_view(seat)
        names = [scroll.card.name for scroll in self._view.tome]
        self._cursor = names.index(self._view.marked) if self._view.marked in names else 0
        self._digits = ""

    # What is drawn

    def _cover(self) -> list[Line]:
        view = self._view
        time_left = f", {ceil(view.seconds_left)} seconds" if self._table.speed else ""
        facts = f"{str(view.pick).capitalize()}{time_left}" if view.tome else "Others are picking"
        call = view.player if self._alone else f"Pass the laptop to {view.player}"
        return [
            text(self._news, MUTED),
            (),
            text(f" {call} ", badge()),
            (),
            text(facts),
            (),
            keys_line({"Enter": "show my tome", "q": "quit, and go on later"}),
        ]

    def _heading(self, width: int) -> Line:
        where = text(self._view.player, BOLD) + text(f"  {self._view.pick}")
        if not self._table.speed:
            return spread(where, text("no clock", MUTED), width)
        left = max(0, ceil(self._view.seconds_left))
        colour = RED if left <= HURRY else ""
        filled = ceil(_BAR * left / self._view.pick.seconds)
        bar = text("█" * filled, colour) + text("░" * (_BAR - filled) + " ", MUTED)
        clock = text(f" {left // 60}:{left % 60:02} ", badge(colour))
        return spread(where, bar + clock if width >= 72 else clock, width)

    def _body(self, width: int, height: int) -> list[Line]:
        tome, bag = self._view.tome, self._view.bag
        if self._page == "bag":
            return panels.bag_rows(bag, width, height)
        if self._page == "text":
            return panels.face(tome[self._cursor], bag, width)
        left = min(width * 11 // 20, 56) if width >= 60 else width
        rows = panels.tome_rows(tome, self._cursor, self._view.marked, left)
        rows = rows[max(0, self._cursor + 1 - height) :][:height]
        if left == width:
            return rows
        right = min(width - left - 2, 60)
        charts, face = panels.charts(bag, right), panels.face(tome[self._cursor], bag, right)
        space = max(3, height - len(charts) - 1)
        if len(face) > space:
            face[space - 1 :] = [text("… t shows the whole text", MUTED)]
        side = [*face, *[()] * (space + 1 - len(face)), *charts]
        return beside([rows, side], [left, right], text("  "))

    def _prompt(self) -> Line:
        if not self._view.marked:
            return text(self._news)
        warning = " Time running out takes it." if self._table.speed else ""
        return text(f"Marked: {self._view.marked}.", YELLOW) + text(warning, MUTED)

    def _keys(self) -> Line:
        if self._page != "tome":
            return keys_line({"Any key": "back to the tome"})
        ready = self._view.tome[self._cursor].card.name == self._view.marked
        return keys_line({"Enter": "take it"} | _KEYS if ready else {"Enter twice": "take"} | _KEYS)
