"""A folder of saves, by name."""

import os
import sqlite3
from contextlib import suppress
from itertools import count
from pathlib import Path
from urllib.parse import quote, unquote

from basics.names import did_you_mean
from basics.text import fold, plain
from referee.store.format import SaveError
from referee.store.home import home
from referee.store.save import Save

SUFFIX = ".referee"
_LONGEST_FILE_NAME = 200
_DEVICES = {"con", "prn", "aux", "nul", *(f"{d}{n}" for d in ("com", "lpt") for n in range(10))}


class SaveFolder:
    def __init__(self, kind: str = "game", first_command: str = "referee new") -> None:
        self.kind = kind
        self.path = home() / f"{kind}s"
        self._first_command = first_command

    def names(self) -> list[str]:
        """The last one played comes first."""
        files = sorted(self.path.glob(f"*{SUFFIX}"), key=_played, reverse=True)
        return [unquote(file.name.removesuffix(SUFFIX)) for file in files]

    def open(self, name: str | None = None) -> Save:
        """A save by its name or its file's path; by default the last one played."""
        if name is None:
            if not (names := self.names()):
                raise SaveError(f"There is no {self.kind} yet. `{self._first_command}` starts one.")
            name = names[0]
        if name.endswith(SUFFIX) and Path(name).is_file():
            return Save.open(Path(name), name)
        if not (file := self._find(name)):
            advice = did_you_mean(name, self.names()) or f" The folder is {self.path}."
            raise SaveError(f"There is no {self.kind} saved as '{name}'.{advice}")
        return Save.open(file, unquote(file.name.removesuffix(SUFFIX)))

    def keep(self, scratch: Save, name: str | None, stem: str) -> Save:
        """Store a new save as `name`, or `stem-1`, `stem-2`... It never replaces another."""
        draft = self.path / f"{os.getpid()}.draft"
        wanted = (f"{stem}-{n}" for n in count(1)) if name is None else [plain(name).strip()]
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            draft.unlink(missing_ok=True)
            scratch.copy_to(draft)
            taken = {fold(other) for other in self.names()}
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
        save = Save.open(self._file(kept), kept)
        save.touch()
        return save

    def _find(self, name: str) -> Path | None:
        files = {unquote(f.name.removesuffix(SUFFIX)): f for f in self.path.glob(f"*{SUFFIX}")}
        alike = (file for other, file in files.items() if fold(other) == fold(plain(name)))
        return files.get(name) or next(alike, None)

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


def _played(file: Path) -> int:
    return file.lstat().st_mtime_ns
