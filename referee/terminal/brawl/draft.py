"""The draft at the keyboard: for one player against bots, or several who pass the laptop."""

import time
from math import ceil
from typing import Literal

from referee.brawl import draft
from referee.brawl.room import seat_of
from referee.brawl.rules import cite
from referee.brawl.saves import Brawl
from referee.brawl.sitting import Sitting
from referee.brawl.state import Pod, Seat
from referee.kernel.errors import Refusal
from referee.terminal.brawl import panels
from referee.terminal.brawl.clock import HURRY
from referee.terminal.brawl.frame import Screen, in_the_middle, keys_line
from referee.terminal.drawing.ink import BOLD, MUTED, RED, YELLOW, badge
from referee.terminal.drawing.lines import Line, beside, spread, text

_MOVES = {"up": -1, "k": -1, "down": 1, "j": 1, "home": -99, "end": 99}
_KEYS = {"↑↓ 1-20": "move", "Space": "mark", "b": "bag", "t": "text", "p": "pause", "q": "quit"}
_SAVE_EVERY = 1.0
_BAR = 20
_GRACE = 0.5
"""The seconds in which a key was still meant for the tome that has just been passed on."""


class DraftScreen(Screen):
    """The clock runs only while a tome is shown, and no tome is shown until its player asks."""

    def __init__(self, brawl: Brawl, *, timed: bool = True) -> None:
        super().__init__()
        self._brawl, self._timed = brawl, timed
        self._sitting = Sitting(brawl)
        self._view: Literal["cover", "tome", "bag", "text"] = "cover"
        self._cursor = 0
        self._digits = ""
        self._unsaved = 0.0
        self._saved_at = time.monotonic()
        self._news = ""
        self._grace = 0.0
        self._follow()

    @property
    def _pod(self) -> Pod:
        return self._brawl.state

    def tick(self, seconds: float) -> None:
        self._grace -= seconds
        if self._view != "cover" and self._timed:
            before = self._left()
            self._unsaved += seconds
            self.ringing |= before > HURRY >= self._left()
            if self._left() <= 0:
                self._pick(None)
        if time.monotonic() - self._saved_at >= _SAVE_EVERY:
            self._save_time()

    def press(self, key: str) -> None:
        self._digits = self._digits + key if key.isdecimal() else ""
        if key == "q":
            self._save_time()
            self.done = True
        elif self._grace > 0:
            return
        elif self._view == "cover":
            self._view = "tome" if key in ("enter", "p") else "cover"
        elif key == "p":
            self._save_time()
            self._view, self._news = "cover", "Paused."
        elif self._view != "tome":
            self._view = "tome"
        elif key in ("b", "tab", "t"):
            self._view = "text" if key == "t" else "bag"
        elif key in ("enter", "space"):
            self._choose(confirming=key == "enter")
        else:
            self._move(key)

    def draw(self, width: int, height: int) -> list[Line]:
        if self.done:
            return []
        if self._view == "cover":
            return in_the_middle(self._cover(), width, height)
        room = max(1, height - 4)
        body = [*self._body(width, room), *[()] * room][:room]
        rule = text("─" * width, MUTED)
        return [self._heading(width), rule, *body, self._prompt(), self._keys()]

    # What the keys do

    def _move(self, key: str) -> None:
        """`1` and then `2` is the twelfth scroll, if there is one."""
        last = len(self._tome) - 1
        if self._digits:
            self._digits = self._digits if 0 < int(self._digits) <= last + 1 else key
            self._cursor = int(self._digits) - 1 if int(self._digits) else self._cursor
        self._cursor = max(0, min(self._cursor + _MOVES.get(key, 0), last))

    def _choose(self, *, confirming: bool) -> None:
        """Only a marked scroll is ever taken, so that one stray key takes nothing."""
        scroll = self._tome[self._cursor]
        if scroll == self._seat.marked and confirming:
            self._pick(scroll)
            return
        self._news = ""
        try:
            self._sitting.mark(None if scroll == self._seat.marked else scroll)
        except Refusal:
            self._brawl.refresh()
        self._follow()

    def _pick(self, scroll: str | None) -> None:
        """Without a scroll, time is up."""
        player = self._seat.name
        try:
            self._sitting.time_out() if scroll is None else self._sitting.take(scroll)
        except Refusal:  # Another process moved the draft on, or closed the brawl.
            self._brawl.refresh()
            self._follow()
            return
        turn = self._sitting.turn()
        alone = turn is not None and turn.player == player
        taken = self._sitting.taken if alone else "a scroll"
        if scroll is None:
            self._news, self.ringing = f"Time: {player} got {taken} {cite('AS-12.9')}.", True
        else:
            self._news = f"{player} took {taken}."
        self._grace = _GRACE if scroll is None or not alone else 0
        self._follow(cover=not alone)

    def _save_time(self) -> None:
        if self._unsaved:
            self._sitting.spend(self._unsaved)
        else:
            self._brawl.refresh()
        self._unsaved, self._saved_at = 0, time.monotonic()
        self._follow()

    def _follow(self, *, cover: bool = True) -> None:
        """Catch up with whose pick it is."""
        if (turn := self._sitting.turn()) is None:
            self.done = True
            return
        self._seat: Seat = seat_of(self._pod, turn.player)
        self._tome: list[str] = draft.in_hand(self._pod, self._seat)
        if turn != self._sitting.shown:
            self._sitting.shown, self._pick_shown = turn, turn.pick
            self._view = "cover" if cover else "tome"
            self._unsaved, self._digits = 0, ""
            self._cursor = self._tome.index(draft.on_timeout(self._pod, self._seat))

    def _left(self) -> float:
        return self._pick_shown.seconds - self._pod.spent - self._unsaved

    # What is drawn

    def _cover(self) -> list[Line]:
        several = len(self._pod.players) > 1
        time_left = f", {ceil(self._left())} seconds" if self._timed else ""
        return [
            text(self._news, MUTED),
            (),
            text(f" Pass the laptop to {self._seat} " if several else f" {self._seat} ", badge()),
            (),
            text(f"{str(self._pick_shown).capitalize()}{time_left}"),
            (),
            keys_line({"Enter": "show my tome", "q": "quit, and go on later"}),
        ]

    def _heading(self, width: int) -> Line:
        where = text(self._seat, BOLD) + text(f"  {self._pick_shown}")
        if not self._timed:
            return spread(where, text("no clock", MUTED), width)
        left = max(0, ceil(self._left()))
        colour = RED if left <= HURRY else ""
        filled = ceil(_BAR * left / self._pick_shown.seconds)
        bar = text("█" * filled, colour) + text("░" * (_BAR - filled) + " ", MUTED)
        clock = text(f" {left // 60}:{left % 60:02} ", badge(colour))
        return spread(where, bar * (width >= 72) + clock, width)

    def _body(self, width: int, height: int) -> list[Line]:
        scrolls, bag = self._brawl.scrolls, self._seat.bag
        held = [scrolls[name] for name in bag]
        if self._view == "bag":
            return panels.bag_rows(held, width, height)
        shown = self._tome[self._cursor]
        if self._view == "text":
            return panels.face(scrolls[shown], bag.count(shown), width)
        left = min(width * 11 // 20, 56) if width >= 60 else width
        rows = panels.tome_rows(
            [scrolls[n] for n in self._tome], self._cursor, self._seat.marked, left
        )
        rows = rows[max(0, self._cursor + 1 - height) :][:height]
        if left == width:
            return rows
        right = min(width - left - 2, 60)
        shape = panels.shape(held, [self._brawl.ratings[name] for name in bag], right)
        face = panels.face(scrolls[shown], bag.count(shown), right)
        room = max(3, height - len(shape) - 1)
        if len(face) > room:
            face[room - 1 :] = [text("… t shows the whole text", MUTED)]
        side = [*face, *[()] * (room + 1 - len(face)), *shape]
        return beside([rows, side], [left, right], text("  "))

    def _prompt(self) -> Line:
        if self._seat.marked:
            return text(f"Marked: {self._seat.marked}.", YELLOW) + text(
                " Time running out takes it." * self._timed, MUTED
            )
        return text(self._news)

    def _keys(self) -> Line:
        if self._view != "tome":
            return keys_line({"Any key": "back to the tome"})
        ready = self._tome[self._cursor] == self._seat.marked
        return keys_line({"Enter": "take it"} | _KEYS if ready else {"Enter twice": "take"} | _KEYS)
