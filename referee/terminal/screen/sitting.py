"""An open table: the lines typed at it, the time that passes, and what other processes do."""

import time
from collections import deque
from dataclasses import dataclass, field

from referee.kernel.clocks import clock_face
from referee.kernel.events import Event
from referee.kernel.view import Clock, View
from referee.language.interpreter import checked
from referee.table.own_verbs import only_looks
from referee.table.reply import Reply
from referee.table.table import Table

REMEMBERED = 100
_POLL_SECONDS = 0.5
_STORE_SECONDS = 5
"""The most that the clocks lose if the process is killed."""
_MOMENT = 0.01


@dataclass(frozen=True)
class Change:
    """A line that changed the game, and what it did."""

    line: str
    events: tuple[Event, ...]


@dataclass
class Answer:
    """What stays on the screen only until the next line: something to read, or an error."""

    line: str
    text: list[str] = field(default_factory=list)
    supposed: list[Event] | None = None
    error: Exception | None = None


class Sitting:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.changes: deque[Change] = deque(maxlen=REMEMBERED)
        self.answer: Answer | None = None
        self._next_store = time.monotonic() + _STORE_SECONDS
        self._counted = time.monotonic()
        """The moment up to which the save has been told of the time."""
        self._head = 0
        self._idle = 0.0
        self._failing = False
        self._view: View
        self._running: list[tuple[Clock, float]] = []
        self._catch_up()

    def view(self) -> View:
        """The position, with its clocks as they stand now. It is a new object after any change."""
        elapsed = self._elapsed()
        for clock, seconds in self._running:
            clock.seconds = seconds - elapsed
        return self._view

    def run(self, line: str) -> Reply | None:
        """Carry out a line. Whatever goes wrong becomes the answer, and gives None."""
        self.answer = None
        try:
            self._catch_up()
            line = checked(line)
            looks = line.startswith("?") or only_looks(line)
            elapsed = 0 if looks else self._elapsed()
            reply = self.table.run(line, elapsed)
            if not looks:
                self._stored(elapsed, reply)
        except Exception as error:  # A fault in the referee must not cost the players their table.
            self.answer = Answer("", error=error)
            return None
        if reply.supposed or reply.text:
            self.answer = Answer(reply.line, reply.text, reply.events if reply.supposed else None)
        return reply

    def tick(self) -> None:
        """Let time pass, and look at the save."""
        try:
            self._catch_up()
            deadline = self.table.deadline()
            due = deadline is not None and deadline <= self._elapsed()
            if (due and not self._failing) or time.monotonic() >= self._next_store:
                self._store_time()
        except Exception as error:
            if not self._failing:  # Once is enough: the players may be reading something.
                self.answer = Answer("", error=error)
            self._failing = True

    def appearance(self) -> tuple[object, ...]:
        """While this stays the same, a tick has left nothing to redraw."""
        self.view()
        faces = (clock_face(clock.seconds) for clock, _ in self._running)
        return (self._head, self.answer, *faces)

    def rest(self) -> float:
        """The seconds until the next tick is worth making: a clock's face turns, or a poll."""
        self.view()
        turns = (clock.seconds % 1 + _MOMENT for clock, _ in self._running if clock.seconds > 0)
        return min(min(turns, default=_POLL_SECONDS), _POLL_SECONDS)

    def leave(self) -> None:
        self._catch_up()
        self._store_time()

    def _elapsed(self) -> float:
        return time.monotonic() - self._counted if self._running else 0

    def _store_time(self) -> None:
        self._next_store = time.monotonic() + _STORE_SECONDS
        if elapsed := self._elapsed():
            self._stored(elapsed, self.table.pass_time(elapsed))

    def _stored(self, elapsed: float, reply: Reply) -> None:
        """Take note of a transaction of our own."""
        self._counted += elapsed
        self._failing = False
        self._next_store = time.monotonic() + _STORE_SECONDS
        if reply.changed:
            self.changes.append(Change(reply.line, tuple(reply.events)))
            self._look()
        else:
            self._running = [(clock, seconds - elapsed) for clock, seconds in self._running]
            self._idle = self.table.idle

    def _catch_up(self) -> None:
        """Notice what other processes have done."""
        self.table.refresh()
        head, idle = self.table.save.position()
        if head != self._head:
            self._read_changes()
            # Time that was not stored belongs to a position that has gone.
            self._counted = time.monotonic()
            self._look()
        elif idle != self._idle:
            # A second screen counts the same seconds.
            self._counted = min(time.monotonic(), self._counted + max(0, idle - self._idle))
            self._look()

    def _read_changes(self) -> None:
        entries = self.table.save.history(REMEMBERED)
        ids = [entry.id for entry in entries]
        if self._head in ids:
            entries = entries[ids.index(self._head) + 1 :]
        else:
            self.changes.clear()
        self.changes += (Change(entry.line, tuple(entry.events)) for entry in entries)
        if self._head > ids[-1]:
            self.changes.append(Change("undo", (Event((), "Undone from another window"),)))

    def _look(self) -> None:
        if not self._running:
            self._counted = time.monotonic()
        self.table.refresh()
        self._head, self._idle = self.table.save.position()
        view = self._view = self.table.view()
        clocks = [*view.clocks, *(clock for player in view.players for clock in player.clocks)]
        self._running = [(clock, clock.seconds) for clock in clocks if clock.running]
