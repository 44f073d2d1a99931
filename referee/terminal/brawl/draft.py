"""The draft at the keyboard: for one player against bots, or several who pass the laptop."""

from math import ceil
from typing import Literal

from referee.brawl.rules import cite
from referee.brawl.views import DraftControls, PickView
from referee.kernel.errors import Refusal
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

    def __init__(self, draft: DraftControls, first: PickView, *, timed: bool = True) -> None:
        super().__init__()
        self._draft, self._timed = draft, timed
        self._page: Literal["cover", "tome", "bag", "text"] = "cover"
        self._news = ""
        self._grace = 0.0
        self._view, self._cursor, self._digits = first, 0, ""
        self._begin(first)
        self._follow()

    def tick(self, seconds: float) -> None:
        self._grace -= seconds
        spent = seconds if self._timed and self._page != "cover" else 0
        self.ringing |= self._view.seconds_left > HURRY >= self._view.seconds_left - spent
        try:
            if self._draft.spend(spent):
                self._announce(timed_out=True)
        except Refusal:  # Another process moved the draft on, or closed the brawl.
            self._draft.catch_up()
        self._follow()

    def press(self, key: str) -> None:
        self._digits = self._digits + key if key.isdecimal() else ""
        if key == "q":
            self._draft.catch_up()
            self.done = True
        elif self._grace > 0:
            return
        elif self._page == "cover":
            self._page = "tome" if key in ("enter", "p") else "cover"
        elif key == "p":
            self._draft.catch_up()
            self._page, self._news = "cover", "Paused."
        elif self._page != "tome":
            self._page = "tome"
        elif key in ("b", "tab", "t"):
            self._page = "text" if key == "t" else "bag"
        elif key in ("enter", "space"):
            self._choose(confirming=key == "enter")
        else:
            self._move(key)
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
        scroll = self._view.tome[self._cursor].card.name
        self._news = ""
        try:
            if scroll == self._view.marked and confirming:
                self._draft.take(scroll)
                self._announce(timed_out=False)
            else:
                self._draft.mark(None if scroll == self._view.marked else scroll)
        except Refusal:
            self._draft.catch_up()

    def _announce(self, *, timed_out: bool) -> None:
        """Tell of the pick just made. It is named only if the same player picks again."""
        player, following = self._view.player, self._draft.show()
        again = following is not None and following.player == player
        taken = self._draft.taken if again else "a scroll"
        if timed_out:
            self._news, self.ringing = f"Time: {player} got {taken} {cite('AS-12.9')}.", True
        else:
            self._news = f"{player} took {taken}."
        self._grace = _GRACE if timed_out or not again else 0
        if following and again:
            self._begin(following)
            self._page = "tome"

    def _follow(self) -> None:
        """Catch up with whose pick it is."""
        if (view := self._draft.show()) is None:
            self.done = True
        elif (view.player, view.pick) == (self._view.player, self._view.pick):
            self._view = view
        else:
            self._begin(view)

    def _begin(self, view: PickView) -> None:
        names = [scroll.card.name for scroll in view.tome]
        self._view = view
        self._cursor = names.index(view.marked) if view.marked else 0
        self._digits, self._page = "", "cover"

    # What is drawn

    def _cover(self) -> list[Line]:
        view = self._view
        time_left = f", {ceil(view.seconds_left)} seconds" if self._timed else ""
        call = view.player if view.is_only_player else f"Pass the laptop to {view.player}"
        return [
            text(self._news, MUTED),
            (),
            text(f" {call} ", badge()),
            (),
            text(f"{str(view.pick).capitalize()}{time_left}"),
            (),
            keys_line({"Enter": "show my tome", "q": "quit, and go on later"}),
        ]

    def _heading(self, width: int) -> Line:
        where = text(self._view.player, BOLD) + text(f"  {self._view.pick}")
        if not self._timed:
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
        warning = " Time running out takes it." if self._timed else ""
        return text(f"Marked: {self._view.marked}.", YELLOW) + text(warning, MUTED)

    def _keys(self) -> Line:
        if self._page != "tome":
            return keys_line({"Any key": "back to the tome"})
        ready = self._view.tome[self._cursor].card.name == self._view.marked
        return keys_line({"Enter": "take it"} | _KEYS if ready else {"Enter twice": "take"} | _KEYS)
