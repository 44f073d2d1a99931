"""The pick clock for a room that drafts on paper (AS-12.3)."""

from collections.abc import Callable
from math import ceil

from basics.wording import counted
from referee.brawl.clock import Pick
from referee.brawl.rules import BAG_SCROLLS, TOME_SCROLLS, cite
from referee.terminal.brawl.frame import Screen, in_the_middle, keys_line
from referee.terminal.drawing.digits import big
from referee.terminal.drawing.ink import BOLD, MUTED, RED, YELLOW, badge
from referee.terminal.drawing.lines import Line, centred, text

HURRY = 10
"""The last seconds of a pick, which are shown in red."""
_PASSING = 4
"""The seconds between the bell and the next pick, for the tomes to change hands."""
_KEYS = {"Space": "start or pause", "Enter": "next pick", "b": "back", "r": "restart", "q": "quit"}


class PaperClock(Screen):
    """It waits before each tome, and runs on by itself from pick to pick."""

    def __init__(self, pick: Pick, remember: Callable[[Pick], None]) -> None:
        super().__init__()
        self.pick = pick
        self._remember = remember
        self._spent = 0.0
        self._running = False

    @property
    def over(self) -> bool:
        return self.pick.made == BAG_SCROLLS

    def tick(self, seconds: float) -> None:
        if not self._running:
            return
        limit, before = self.pick.seconds, self._spent
        self._spent += seconds
        if before < limit <= self._spent:
            self._spent, self.ringing = limit, True
        elif self._spent >= limit + _PASSING:
            self._go_to(self.pick.made + 1)

    def press(self, key: str) -> None:
        if key == "q" or (self.over and key == "enter"):
            self.done = True
        elif key in ("b", "left"):
            self._go_to(max(0, self.pick.made - 1))
            self._running = False
        elif self.over:
            return
        elif key in ("space", "p") or (key == "enter" and not self._running):
            self._running = not self._running
        elif key in ("enter", "n", "right"):
            self._go_to(self.pick.made + 1)
        elif key == "r":
            self._spent = 0

    def draw(self, width: int, height: int) -> list[Line]:
        if self.over:
            words = f"The draft is over. Each bag holds {BAG_SCROLLS} {cite('AS-12.2')}."
            keys = keys_line({"b": "back", "q": "quit"})
            return in_the_middle([text(words, BOLD), (), keys], width, height)
        left = max(0, ceil(self.pick.seconds - self._spent))
        colour = MUTED if not self._running else RED if left <= HURRY else ""
        # Three digits, with their gaps, are 11 by 2.5 cells at scale 1.
        scale = min(width // 11, int((height - 5) / 2.5))
        rows = big(left, scale, self.blocks) if scale > 0 else (str(left),)
        heading = f"{str(self.pick).upper()}: {self.pick.seconds} SECONDS"
        return [
            centred(text(heading, BOLD), width),
            *in_the_middle([text(row, colour) for row in rows], width, max(1, height - 4)),
            centred(self._call(left), width),
            centred(self._remark(left), width),
            centred(keys_line(_KEYS), width),
        ]

    def _call(self, left: int) -> Line:
        if self._running and not left:
            last = self.pick.number == TOME_SCROLLS
            return text(" TIME! " if last else " TIME! PICK AND PASS ", badge(RED))
        if self._running:
            return ()
        fresh = self.pick.number == 1 and not self._spent
        words = f"OPEN TOME {self.pick.tome}" if fresh else "PAUSED"
        return text(f" {words}: Space starts the clock ", badge(YELLOW))

    def _remark(self, left: int) -> Line:
        if not left:
            return text(f"Not chosen? Take the marked scroll, else the first {cite('AS-12.9')}.")
        held = counted(TOME_SCROLLS - self.pick.number + 1, "scroll")
        return text(f"Each tome holds {held}, and each bag {self.pick.made}.", MUTED)

    def _go_to(self, made: int) -> None:
        self.pick, self._spent = Pick(made), 0
        self._running &= self.pick.number != 1
        self._remember(self.pick)
