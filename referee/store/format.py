"""The save format: its tables, its migrations, and what to say when a file is not in it."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Protocol

from basics.errors import BadInput

_APPLICATION_ID = int.from_bytes(b"Refe")
_FIRST_TABLES = """
CREATE TABLE save (about TEXT NOT NULL, head INTEGER, idle REAL NOT NULL DEFAULT 0);
CREATE TABLE entry (
    id INTEGER PRIMARY KEY,
    parent INTEGER REFERENCES entry,
    at REAL NOT NULL,
    elapsed REAL NOT NULL,
    line TEXT NOT NULL,
    script TEXT NOT NULL,
    events TEXT NOT NULL,
    state BLOB NOT NULL
);
CREATE INDEX entry_by_parent ON entry (parent);
CREATE TABLE card (
    seat INTEGER, key TEXT, definition TEXT NOT NULL, PRIMARY KEY (seat, key)
) WITHOUT ROWID;
"""
# What turns each version into the next. An entry is never rewritten: it records its own version,
# and the game upgrades its state as it is read.
_MIGRATIONS = {
    1: (
        "ALTER TABLE save ADD revision INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE save ADD counted_at REAL NOT NULL DEFAULT 0",
        "ALTER TABLE save ADD open_until REAL NOT NULL DEFAULT 0",
        "ALTER TABLE save ADD undone TEXT NOT NULL DEFAULT '[]'",
        "ALTER TABLE entry ADD version INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE entry ADD speaker INTEGER",
        "ALTER TABLE entry ADD showed TEXT NOT NULL DEFAULT '[]'",
        "ALTER TABLE entry ADD original INTEGER REFERENCES entry",
        "ALTER TABLE entry ADD amends INTEGER REFERENCES entry",
        "CREATE INDEX entry_with_secret ON entry (id) WHERE showed != '[]'",
        "CREATE TABLE receipt (seat INTEGER, id TEXT, reply TEXT NOT NULL, PRIMARY KEY (seat, id))",
    ),
}
VERSION = len(_MIGRATIONS) + 1

_CAUSES = {
    sqlite3.SQLITE_FULL: "cannot be written: the disk is full",
    sqlite3.SQLITE_READONLY: "cannot be written: it, or its folder, is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be written: its folder is read-only, or gone",
    sqlite3.SQLITE_IOERR: "cannot be read or written: the disk is full or failing",
    sqlite3.SQLITE_BUSY: "is locked by another program",
}


class SaveError(BadInput):
    """A save cannot be found, read or written."""


class Named(Protocol):
    """What an error says of a save."""

    name: str
    path: Path | None


def create_tables(connection: sqlite3.Connection, about: dict[str, Any]) -> None:
    """Make an empty save in the way that an old one is brought up to date, so the two agree."""
    connection.executescript(
        f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = 1; {_FIRST_TABLES}"
    )
    migrate(connection)
    connection.execute("INSERT INTO save (about) VALUES (?)", [json.dumps(about)])


def migrate(connection: sqlite3.Connection) -> None:
    """Bring the tables up to this version. Inside a transaction, a failure changes nothing."""
    for version in range(version_of(connection), VERSION):
        for statement in _MIGRATIONS[version]:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {version + 1}")


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def check_format(connection: sqlite3.Connection, save: Named) -> None:
    """Raise `SaveError` unless this is a save that this release can read."""
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    if application != _APPLICATION_ID:
        raise _error(save, "is damaged, or not a save of the referee's. It was left as it is")
    if (version := version_of(connection)) > VERSION:
        raise _error(
            save,
            f"is from a newer version of the referee (format {version}; this one reads up to"
            f" {VERSION}). Upgrade to open it. It was left as it is",
        )


@contextmanager
def translated(save: Named) -> Iterator[None]:
    """Turn whatever goes wrong in reading or writing a save into an error that names it."""
    try:
        yield
    except (sqlite3.Error, zlib.error, ValueError, TypeError, LookupError, AttributeError) as error:
        if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise _error(save, f"{cause}. Nothing was saved") from None
        detail = str(error).partition("\n")[0]
        raise _error(save, f"is damaged ({detail}). It was left as it is") from None


def _error(save: Named, what: str) -> SaveError:
    return SaveError(f"The save '{save.name}' {what}: {save.path}")
