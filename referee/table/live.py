"""What a game and a draft share: one save, many speakers, and clocks that run while it is open."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from referee.kernel.errors import Stale
from referee.store.format import translated
from referee.store.save import Entry, Position, Save
from referee.table.reply import Reply

S = TypeVar("S")


class LiveTable(ABC, Generic[S]):
    """Every line is applied to the newest state, and committed, before anyone is told of it.

    A `seat` is a player's number, or None for the whole table at the keyboard. Any thread may
    call any method, and other processes may use the same save.
    """

    state: S
    open_for = 3.0
    """How long the clocks run on after a `tick`: the most that they gain if the process dies."""

    def __init__(self, save: Save) -> None:
        self.save = save
        self.lock = save.lock
        """Hold it for several calls to see the same position."""
        self.head = -1
        """A number that changes with every line, undo and redo."""
        self.idle = 0.0
        """The seconds that the clocks had run since the last line, at the last `refresh`."""
        self.entry = 0
        """The id of the save's current entry."""
        self._renewed = 0.0
        self.refresh()

    @property
    def name(self) -> str:
        """The name of the save."""
        return self.save.name

    @abstractmethod
    def state_after(self, entry: Entry) -> S:
        """Read the state that an entry holds."""

    @abstractmethod
    def clocks_run(self) -> bool:
        """Say whether any clock would be running if the table were open."""

    @abstractmethod
    def deadline(self) -> float | None:
        """Return the seconds left until time alone makes something happen."""

    @abstractmethod
    def _only_looks(self, line: str) -> bool:
        """Say whether a line changes nothing, and so needs no lock on the save."""

    @abstractmethod
    def _run(self, line: str, seat: int | None) -> Reply:
        """Carry out a line on the current state, and `_append` what it changes."""

    @abstractmethod
    def _time_out(self) -> Reply:
        """Carry out what happens at the deadline."""

    def refresh(self) -> bool:
        """Catch up with the save, and say whether it had moved."""
        with self.save.lock:
            entry, self.idle, head = self._position()
            if (entry, head) == (self.entry, self.head):
                return False
            with translated(self.save):
                self.state = self.state_after(self.save.head())
            self.entry, self.head = entry, head
            return True

    def run(
        self, line: str, seat: int | None = None, *, seen: int | None = None, line_id: str = ""
    ) -> Reply:
        """Carry out a line, whole or not at all, and return what the speaker may hear.

        A `line_id` that this seat has used before gets the same reply, and changes nothing.
        Raises `Stale` if `seen` is given and is not the head, `NotAllowed` if the seat may not
        say the line, `Refusal` if the rules say no, and `BadInput` if it cannot be read or saved.
        """

        def answer() -> Reply:
            if seen not in (None, self.head):
                raise Stale("The game has moved on. Look again.")
            reply = self._run(line, seat).heard_by(seat)
            reply.head = self.head
            return reply

        def answer_once() -> Reply:
            if seat is None or not line_id:
                return answer()
            if receipt := self.save.receipt(seat, line_id):
                return Reply.from_json(receipt)
            reply = answer()
            self.save.add_receipt(seat, line_id, reply.as_json())
            return reply

        with self.save.lock:
            if self._only_looks(line):
                self.refresh()
                return answer()
            return self._change(answer_once, seat)

    def tick(self) -> Reply:
        """Keep the clocks running. Whatever holds the table open calls this twice a second.

        A deadline that has passed becomes a line of its own, which is returned.
        """
        with self.save.lock:
            self.refresh()
            due = self.clocks_run() and time.monotonic() > self._renewed + self.open_for / 2
            if not (due or self._is_overdue()):
                return Reply()
            reply = self._change(self._renew, None)
            self.save.fold_log()
            return reply

    @contextmanager
    def kept_open(self) -> Iterator[None]:
        """Make lines quicker to save while a front end holds the table, and `leave` at the end.

        The front end calls `flush` as soon as it has shown a line.
        """
        with self.save.quick_commits():
            try:
                yield
            finally:
                self.leave()

    def flush(self) -> None:
        """Move the latest lines, which are on the disk already, into the save's own file."""
        self.save.fold_log()

    def leave(self) -> None:
        """Stop the clocks, if `tick` has been running them."""
        if self._renewed:
            self._change(lambda: self._run_clocks(0), None)

    def _position(self) -> Position:
        return self.save.position()

    def _renew(self) -> Reply:
        self._renewed = time.monotonic()
        return self._run_clocks(self.open_for)

    def _run_clocks(self, seconds: float) -> Reply:
        self.save.run_clocks(seconds)
        return Reply()

    def _is_overdue(self) -> bool:
        return (left := self.deadline()) is not None and left <= 0

    def _change(self, change: Callable[[], Reply], seat: int | None) -> Reply:
        with self.save.lock:
            try:
                with self.save.transaction():
                    self.refresh()
                    timed_out = self._time_out() if self._is_overdue() else Reply()
                    reply = timed_out.heard_by(seat).followed_by(change())
            except BaseException:
                self.entry = 0  # What was read inside the transaction has been rolled back.
                self.refresh()
                raise
        if reply.changed:
            self.save.touch()
        return reply

    def _append(self, entry: Entry, state: S) -> None:
        self.save.append(entry)
        self.state = state
        self.entry, self.idle, self.head = self._position()
