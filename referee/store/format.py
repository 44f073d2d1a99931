"""The save format: its tables, its version, and what to say when a file is not in it."""

import json
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from basics.errors import BadInput

if TYPE_CHECKING:
    from referee.store.save import Save

VERSION = 1
_APPLICATION_ID = int.from_bytes(b"Refe")
_TABLES = """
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
_CAUSES = {
    sqlite3.SQLITE_FULL: "cannot be written: the disk is full",
    sqlite3.SQLITE_READONLY: "cannot be written: it, or its folder, is read-only",
    sqlite3.SQLITE_CANTOPEN: "cannot be written: its folder is read-only, or gone",
    sqlite3.SQLITE_IOERR: "cannot be read or written: the disk is full or failing",
    sqlite3.SQLITE_BUSY: "is locked by another program",
}


class SaveError(BadInput):
    """A save cannot be found, read or written."""


def create_tables(connection: sqlite3.Connection, about: dict[str, Any]) -> None:
    connection.executescript(
        f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {VERSION}; {_TABLES}"
    )
    connection.execute("INSERT INTO save (about) VALUES (?)", [json.dumps(about)])


def check_format(connection: sqlite3.Connection, save: "Save") -> None:
    (application,) = connection.execute("PRAGMA application_id").fetchone()
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if application != _APPLICATION_ID:
        raise _error(save, "is damaged, or not a save of the referee's. It was left as it is")
    if version > VERSION:
        raise _error(
            save,
            f"is from a newer version of the referee (format {version}; this one reads up to"
            f" {VERSION}). Upgrade to open it. It was left as it is",
        )


@contextmanager
def translated(save: "Save") -> Iterator[None]:
    """Turn whatever goes wrong in reading or writing a save into an error that names it."""
    try:
        yield
    except (sqlite3.Error, zlib.error, ValueError, TypeError, LookupError, AttributeError) as error:
        if cause := _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
            raise _error(save, f"{cause}. Nothing was saved") from None
        detail = str(error).partition("\n")[0]
        raise _error(save, f"is damaged ({detail}). It was left as it is") from None


def _error(save: "Save", what: str) -> SaveError:
    return SaveError(f"The save '{save.name}' {what}: {save.path}")
