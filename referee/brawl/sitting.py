"""A saved draft at the keyboard. Each pick and mark is on the disk before it is shown."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from referee.brawl import draft
from referee.brawl.room import seat_of
from referee.brawl.rules import SEATS, refusal
from referee.brawl.saves import UNTYPED, Brawl
from referee.brawl.state import Pick, Pod, Seat
from referee.kernel.events import Event


@dataclass(frozen=True)
class Turn:
    """One player's pick, which a screen may still show after another process has made it."""

    player: str
    pick: Pick


@dataclass
class Sitting:
    brawl: Brawl
    player: str | None = None
    """Who picks, if not the next in seat order."""
    shown: Turn | None = None
    """The only pick that may be made, once a screen is showing one."""
    taken: str = ""
    """The last scroll picked, for its picker's eyes."""

    def seat(self, pod: Pod) -> Seat:
        named = None if self.player is None else seat_of(pod, self.player)
        return draft.picker(pod, time.time(), named)

    def turn(self) -> Turn | None:
        seat = draft.to_pick(self.brawl.state, time.time())
        return Turn(seat.name, Pick(len(seat.bag))) if seat else None

    def take(self, typed: str) -> list[Event]:
        return self._pick(lambda pod, seat: draft.find(pod, seat, typed))

    def time_out(self) -> list[Event]:
        return self._pick(draft.on_timeout, timed_out=True)

    def mark(self, typed: str | None) -> list[Event]:
        def note(pod: Pod) -> list[Event]:
            seat = self._checked(pod)
            seat.marked = None if typed is None else draft.find(pod, seat, typed)
            return []

        return self.brawl.change(UNTYPED, note)

    def leave_to_bots(self) -> list[Event]:
        def finish(pod: Pod) -> list[Event]:
            self.seat(pod)
            return draft.finish(pod, [self.brawl.bot] * SEATS)

        return self.brawl.change("draft --auto", finish)

    def spend(self, seconds: float) -> None:
        """Store the time that the shown pick has taken, so that a killed draft gains none.

        What another screen has stored meanwhile was the same time, and is not counted again.
        """
        known = self.brawl.state.spent
        with self.brawl.save.transaction():
            self.brawl.refresh()
            uncounted = known + seconds - self.brawl.state.spent
            if self.turn() == self.shown and uncounted > 0:
                self.brawl.save.add_idle(uncounted)
                self.brawl.state.spent += uncounted

    def _pick(self, choose: Callable[[Pod, Seat], str], *, timed_out: bool = False) -> list[Event]:
        def take(pod: Pod) -> list[Event]:
            seat = self._checked(pod)
            self.taken = choose(pod, seat)
            bot = self.brawl.bot
            return draft.take(pod, seat, self.taken, bot, time.time(), timed_out=timed_out)

        return self.brawl.change("pick", take)

    def _checked(self, pod: Pod) -> Seat:
        seat = self.seat(pod)
        if self.shown not in (None, Turn(seat.name, Pick(len(seat.bag)))):
            raise refusal("AS-12.2", "That pick has been made elsewhere")
        return seat
