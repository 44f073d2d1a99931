"""A folder of saves, by name."""

import json
import os
import sqlite3
from contextlib import closing, suppress
from functools import partial
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote

from basics import files
from basics.errors import BadInput
from basics.names import did_you_mean
from basics.text import fold, plain
from basics.wording import some_of
from referee.store.format import SaveError
from referee.store.home import home
from referee.store.save import Save

SUFFIX = ".referee"
_COMPANIONS = ("-wal", "-shm", "-journal")
"""The endings of the files that SQLite keeps beside a save while it is open."""
_LONGEST_FILE_NAME = 200
_DEVICES = {"con", "prn", "aux", "nul", *(f"{d}{n}" for d in ("com", "lpt") for n in range(10))}


class SaveFolder:
    """The saves of one kind, and a record of the order in which they were last played."""

    def __init__(self, kind: str = "game", first_command: str = "referee new") -> None:
        self.kind = kind
        self.path = home() / f"{kind}s"
        self._record = home() / "played" / f"{kind}s.json"
        self._bin = home() / "deleted" / f"{kind}s"
        self._first_command = first_command

    def names(self) -> list[str]:
        """Return the saves' names, the last one played first."""
        return [_name_of(file) for file in self._in_order()]

    def open(self, name: str | None = None) -> Save:
        """Open a save by its name or its file's path; by default the last one played."""
        if name is None:
            if not (played := self._in_order()):
                raise SaveError(f"There is no {self.kind} yet. `{self._first_command}` starts one.")
            return self._open(played[0], _name_of(played[0]))
        if name.endswith(SUFFIX) and Path(name).is_file():
            return self._open(Path(name), name)
        file = self._existing(name)
        return self._open(file, _name_of(file))

    def delete(self, name: str) -> str:
        """Put a save away, and return its name. Raises `SaveError` if a table has it open."""
        file = self._existing(name)
        if _is_open(file):
            raise SaveError(f"'{_name_of(file)}' is open at a table. Leave that first.")
        number = max(self._deleted(), default=0) + 1
        (folder := self._bin / str(number)).mkdir(parents=True, exist_ok=True)
        _move(file, folder / file.name)
        return _name_of(file)

    def deleted_names(self) -> list[str]:
        """Return the names of the saves that were put away, the last one first."""
        return [_name_of(file) for file in self._deleted().values()]

    def restore(self, name: str, new_name: str | None = None) -> str:
        """Bring back the last deleted save of a name, and return what it is called now."""
        alike = (f for f in self._deleted().values() if fold(_name_of(f)) == fold(plain(name)))
        if not (file := next(alike, None)):
            names = self.deleted_names()
            advice = f" The deleted ones are {some_of(names)}." if names else ""
            raise SaveError(f"No deleted {self.kind} is called '{name}'.{advice}")
        name = _name_of(file) if new_name is None else plain(new_name).strip()
        if self._find(name):
            raise SaveError(f"Another {self.kind} is saved as '{name}'. Give this one a --name.")
        self.path.mkdir(exist_ok=True)
        _move(file, self._file(name))
        with suppress(OSError):
            file.parent.rmdir()
        self._put_first(self._file(name))
        return name

    def keep(self, scratch: Save, name: str | None, stem: str) -> Save:
        """Store a new save as `name`, or `stem-1`, `stem-2`... It never replaces another."""
        draft = self.path / f"{os.getpid()}.draft"
        wanted = (f"{stem}-{n}" for n in count(1)) if name is None else [plain(name).strip()]
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            scratch.copy_to(draft)
            taken = {fold(_name_of(file)) for file in self._files()}
            taken |= {*map(fold, self.deleted_names())} if name is None else set()
            free = (each for each in wanted if fold(each) not in taken)
            kept = next((each for each in free if _publish(draft, self._file(each))), None)
        except (OSError, sqlite3.Error) as error:
            cause = getattr(error, "strerror", None) or error
            raise SaveError(f"Nothing can be saved in {self.path}: {cause}.") from None
        finally:
            with suppress(OSError):
                draft.unlink()
        if kept is None:
            raise SaveError(f"A {self.kind} is saved as '{name}' already. Pick another name.")
        scratch.close()
        save = self._open(self._file(kept), kept)
        save.touch()
        return save

    def _open(self, file: Path, name: str) -> Save:
        save = Save.open(file, name)
        if file.parent.resolve() == self.path.resolve():
            save.touch = partial(self._put_first, file)
        return save

    def _files(self) -> list[Path]:
        return sorted(self.path.glob(f"*{SUFFIX}"))

    def _deleted(self) -> dict[int, Path]:
        """Return the deleted saves by number, the last one first. Each has a folder of its own."""
        found = (file for file in self._bin.glob(f"*/*{SUFFIX}") if file.parent.name.isdecimal())
        return dict(sorted(((int(file.parent.name), file) for file in found), reverse=True))

    def _existing(self, name: str) -> Path:
        if file := self._find(name):
            return file
        advice = did_you_mean(name, self.names()) or f" The folder is {self.path}."
        if fold(name) in map(fold, self.deleted_names()):
            advice = " It was deleted, and `referee restore` brings it back."
        raise SaveError(f"There is no {self.kind} saved as '{name}'.{advice}")

    def _in_order(self) -> list[Path]:
        """Follow the record. Saves that it lacks were copied in or are older, and come after."""
        unrecorded = {file.name: file for file in self._files()}
        played = [unrecorded.pop(name) for name in self._recorded() if name in unrecorded]
        if unrecorded:
            played += sorted(unrecorded.values(), key=_time_of_last_line, reverse=True)
            self._write_record([file.name for file in played])
        return played

    def _put_first(self, file: Path) -> None:
        if (names := self._recorded())[:1] != [file.name]:
            self._write_record([file.name, *(name for name in names if name != file.name)])

    def _recorded(self) -> list[str]:
        with suppress(OSError, ValueError, TypeError):
            return [str(name) for name in json.loads(self._record.read_bytes())]
        return []

    def _write_record(self, names: list[str]) -> None:
        # Failing to write it must not fail a line that is saved. Then no record is better than an
        # old one, as the order can be had from the saves themselves.
        try:
            files.write({self._record: json.dumps(names).encode()}, files.always)
        except BadInput:
            with suppress(OSError):
                self._record.unlink()

    def _find(self, name: str) -> Path | None:
        with suppress(SaveError, OSError):  # The listing tells case apart on every system.
            if (file := self._file(name)).name in os.listdir(self.path):  # noqa: PTH208
                return file
        named = {_name_of(file): file for file in self._files()}
        alike = (file for other, file in named.items() if fold(other) == fold(plain(name)))
        return named.get(name) or next(alike, None)

    def _file(self, name: str) -> Path:
        """Any name makes a plain file name that every system allows, inside the folder."""
        escaped = quote(name, safe=" ").replace(".", "%2E")
        if name.lower() in _DEVICES:
            escaped = f"%{ord(name[0]):02X}{name[1:]}"
        if not 0 < len(escaped) <= _LONGEST_FILE_NAME:
            raise SaveError(f"A save's name cannot be {'that long' if name else 'empty'}.")
        return self.path / (escaped + SUFFIX)


def _publish(draft: Path, file: Path) -> bool:
    """Give a finished file its name in one step, unless another has that name."""
    if not file.exists():
        for ending in _COMPANIONS:  # Those of a deleted save would bring its game back.
            file.with_name(file.name + ending).unlink(missing_ok=True)
    try:
        try:
            os.link(draft, file)
        except FileExistsError:
            raise
        except OSError:  # The file system has no links, as on a memory stick.
            file.touch(exist_ok=False)
            draft.replace(file)
    except FileExistsError:
        return False
    return True


def _is_open(file: Path) -> bool:
    """Say whether a table holds a save open. The last to close one removes its write-ahead log."""
    try:
        Save.open(file, file.name).close()
    except SaveError:
        return False
    return file.with_name(f"{file.name}-wal").exists()


def _move(file: Path, to: Path) -> None:
    """Move a save, with whatever a crash has left beside it."""
    for ending in _COMPANIONS:
        companion, moved = file.with_name(file.name + ending), to.with_name(to.name + ending)
        moved.unlink(missing_ok=True)
        if companion.exists():
            companion.rename(moved)
    file.rename(to)


def _name_of(file: Path) -> str:
    return unquote(file.name.removesuffix(SUFFIX))


def _time_of_last_line(file: Path) -> float:
    with suppress(SaveError), closing(Save.open(file, file.name)) as save:
        return save.head().at
    return 0
