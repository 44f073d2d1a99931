"""One SQLite file: a tree of entries, each holding the whole state after a line."""

import json
import os
import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from referee.kernel.events import Event
from referee.store.format import SaveError, check_format, create_tables, translated

EVERYONE = -1
"""The seat under which the cards that belong to no one deck are kept."""
_BUSY_SECONDS = 30
_ENTRY = "id, parent, at, elapsed, line, script, events, state"


@dataclass
class Entry:
    line: str
    """As it was typed, but for any secret."""
    events: list[Event]
    state: bytes
    script: list[dict[str, Any]] = field(default_factory=list)
    """Its statements for an export, secrets and all."""
    elapsed: float = 0
    """The seconds that the clocks had run since the entry before."""
    at: float = field(default_factory=time.time)
    id: int = 0
    parent: int | None = None


class Save:
    """Several processes may hold one save. Read and change it inside `transaction`."""

    def __init__(self, connection: sqlite3.Connection, name: str, path: Path | None) -> None:
        self._db = connection
        self.name = name
        self.path = path
        with translated(self):
            check_format(connection, self)
            self.about: dict[str, Any] = {**json.loads(self._one("SELECT about FROM save")[0])}
            """What never changes: the kind of save, and how it was set up."""

    @classmethod
    def open(cls, path: Path, name: str) -> "Save":
        try:
            connection = sqlite3.connect(
                f"{path.resolve().as_uri()}?mode=rw",
                uri=True,
                isolation_level=None,
                timeout=_BUSY_SECONDS,
            )
        except sqlite3.Error as error:
            raise SaveError(f"The save '{name}' ({path}) cannot be opened: {error}.") from None
        try:
            return cls(connection, name, path)
        except SaveError:
            connection.close()
            raise

    @classmethod
    def scratch(cls, about: dict[str, Any], first: Entry) -> "Save":
        """A save in memory."""
        connection = sqlite3.connect(":memory:", isolation_level=None)
        create_tables(connection, about)
        save = cls(connection, "scratch", None)
        save.append(first)
        return save

    def copy_to(self, path: Path) -> None:
        with closing(sqlite3.connect(path)) as file:
            self._db.backup(file)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Hold the save against other writers. When the block ends its changes are on the disk."""
        with translated(self):
            self._db.execute("BEGIN IMMEDIATE")
        try:
            yield
            with translated(self):
                self._db.execute("COMMIT")
        finally:
            if self._db.in_transaction:
                with suppress(sqlite3.Error):
                    self._db.execute("ROLLBACK")

    @contextmanager
    def quick_commits(self) -> Iterator[None]:
        """Keep a write-ahead log beside the file for a while: as durable, with one sync a line."""
        with suppress(sqlite3.Error):
            self._db.execute("PRAGMA journal_mode = WAL")
            self._db.execute("PRAGMA synchronous = FULL")
        try:
            yield
        finally:
            # At rest a save is one file. If another process has it open, that one folds the log in.
            with suppress(sqlite3.Error):
                self._db.execute("PRAGMA busy_timeout = 0")
                self._db.execute("PRAGMA journal_mode = DELETE")
            self._db.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")

    def touch(self) -> None:
        """Make this the last one played."""
        if self.path:
            with suppress(OSError):
                os.utime(self.path, ns=(time.time_ns(), time.time_ns()))

    # Entries

    def position(self) -> tuple[int, float]:
        """The current entry's id, and the seconds that the clocks have run since."""
        head, idle = self._one("SELECT head, idle FROM save")
        return head, idle

    def head(self) -> Entry:
        return self._entry(self._one(f"SELECT {_ENTRY} FROM entry, save WHERE id = head"))

    def history(self, last: int = -1) -> list[Entry]:
        """The entries that lead to the current one, oldest first; all of them, or the last few."""
        rows = self._rows(
            f"""WITH RECURSIVE path(step) AS (
                    SELECT head FROM save
                    UNION SELECT parent FROM entry, path WHERE id = step AND parent NOT NULL LIMIT ?
                ) SELECT {_ENTRY} FROM entry, path WHERE id = step ORDER BY id""",
            last,
        )
        return [self._entry(row) for row in rows]

    def append(self, entry: Entry) -> None:
        events = [[" ".join(e.rules), e.text, e.kind, e.depth] for e in entry.events]
        self._rows(
            "INSERT INTO entry (parent, at, elapsed, line, script, events, state)"
            " SELECT head, ?, ?, ?, ?, ?, ? FROM save",
            *(entry.at, entry.elapsed, entry.line, json.dumps(entry.script), json.dumps(events)),
            zlib.compress(entry.state),
        )
        self._move_to(self._one("SELECT last_insert_rowid()")[0])

    def undo(self) -> Entry | None:
        """Step back, and give the entry that was left."""
        left = self.head()
        if left.parent is None:
            return None
        self._move_to(left.parent)
        return left

    def redo(self) -> Entry | None:
        """Step forward along the newest branch, and give the entry that was reached."""
        (child,) = self._one("SELECT max(id) FROM entry, save WHERE parent = head")
        if child is None:
            return None
        self._move_to(child)
        return self.head()

    def add_idle(self, seconds: float) -> None:
        self._rows("UPDATE save SET idle = idle + ?", seconds)

    # Card definitions, as JSON by folded name

    def add_cards(self, seat: int, cards: Iterable[tuple[str, str]]) -> None:
        """A definition that the save holds already stays as it is."""
        with translated(self):
            rows = ((seat, key, definition) for key, definition in cards)
            self._db.executemany("INSERT OR IGNORE INTO card VALUES (?, ?, ?)", rows)

    def card_keys(self, seat: int) -> list[str]:
        return [key for (key,) in self._rows("SELECT key FROM card WHERE seat = ?", seat)]

    def card(self, seat: int, key: str) -> str | None:
        rows = self._rows("SELECT definition FROM card WHERE seat = ? AND key = ?", seat, key)
        return rows[0][0] if rows else None

    def _move_to(self, entry_id: int) -> None:
        self._rows("UPDATE save SET head = ?, idle = 0", entry_id)

    def _rows(self, sql: str, *values: object) -> list[Any]:
        with translated(self):
            return self._db.execute(sql, values).fetchall()

    def _one(self, sql: str) -> Any:
        with translated(self):
            return self._rows(sql)[0]

    def _entry(self, row: Any) -> Entry:
        entry_id, parent, at, elapsed, line, script, events, state = row
        with translated(self):
            told = [Event(tuple(rules.split()), *rest) for rules, *rest in json.loads(events)]
            state = zlib.decompress(state)
            return Entry(line, told, state, json.loads(script), elapsed, at, entry_id, parent)
