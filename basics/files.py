"""Writing files: whole or not at all, and never over something that the user made.

| To write | Call |
|---|---|
| A file in the referee's data folder | `write({path: data}, may_replace=always)` |
| Text under a name that the user gave | `write_texts({path: text}, home)` |
| More text at the end of the user's file | `append_text(path, text, ...)` |

Each raises `BadInput` with the cause, and then has changed nothing.
"""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from basics.encoding import decoded
from basics.errors import BadInput

Content = bytes | Iterable[bytes]
"""What goes into a file: whole, or in pieces that need not all be in memory."""
MayReplace = Callable[[Path], bool]
"""Says whether an existing file is the referee's own, so that nobody's work goes with it."""

_LARGEST_TEXT = 20_000_000
_STANDARD_OUTPUT = 1


def always(path: Path) -> bool:
    """Allow any file to be replaced. This is for the referee's own, in its data folder."""
    return True


def write(files: Mapping[Path, Content], may_replace: MayReplace, *, durable: bool = True) -> None:
    """Write the files, making their folders. None takes its place until all are whole.

    A link is followed, and a replaced file keeps its permissions. A pipe or a device, such as
    /dev/stdout, is written to as it is. `durable` waits until the disk has them.
    """
    for path in files:
        check_writable(path, may_replace)
    drafts: dict[Path, Path] = {}
    try:
        for path, data in files.items():
            with explaining_failure(path):
                if _is_stream(path):
                    _send(path, data)
                else:
                    path.parent.mkdir(parents=True, exist_ok=True)
                    drafts[path] = path.resolve().with_name(f".referee-{os.urandom(6).hex()}.part")
                    _write_draft(drafts[path], data, path, durable)
        for path, draft in drafts.items():
            with explaining_failure(path):
                draft.replace(path.resolve())
    finally:
        for draft in drafts.values():
            with suppress(OSError):
                draft.unlink()


def write_texts(texts: Mapping[Path, str], home: Path, inputs: Iterable[Path] = ()) -> None:
    """Write text files for the user, but not over `inputs`, the files that the command read.

    An existing file is replaced only if it is just as the referee wrote it. To know that, the
    digest of each text is kept as an empty file in `written` of the data folder, `home`.
    """
    files = {path: text.encode() for path, text in texts.items()}
    read = {path.resolve() for path in inputs}
    if both := [path for path in files if path.resolve() in read and not _is_stream(path)]:
        raise BadInput(f"{both[0]} is read by this command, so it is kept. Give another name.")

    def receipt(data: bytes) -> Path:
        return home / "written" / hashlib.sha256(data).hexdigest()[:32]

    def is_unedited(path: Path) -> bool:
        old = _start_of(path)
        return old == files[path] or receipt(old).exists()

    write(files, is_unedited)
    with suppress(OSError):  # Without its receipt, a file is only kept more carefully.
        (home / "written").mkdir(parents=True, exist_ok=True)
        for data in files.values():
            receipt(data).touch()


def append_text(path: Path, text: str, kind: str, is_of_kind: Callable[[str], bool]) -> None:
    """Add lines to a file that is new, or blank, or whose text `is_of_kind` accepts.

    `kind` is for the refusal of any other file: "a scenario file". The file keeps its line
    endings. One in another encoding becomes UTF-8, which can hold whatever is added.
    """
    check_writable(path, always)
    if _is_stream(path) or not path.exists():
        write({path: text.encode()}, always)
        return
    with explaining_failure(path):
        old = _start_of(path)
        written = decoded(old) if len(old) < _LARGEST_TEXT else "\0"
        if "\0" in written or (written.strip() and not is_of_kind(written)):
            raise BadInput(f"{path} is not {kind}, so nothing is added to it. Give another name.")
        if written and not written.endswith("\n"):
            text = "\n" + text
        if "\r\n" in written:
            text = text.replace("\n", "\r\n")
        if old.endswith(written.encode()):
            _append(path, text.encode())
        else:
            write({path: (written + text).encode()}, always)


def check_writable(path: Path, may_replace: MayReplace) -> None:
    """Raise what `write` would for this path, so that a long job can be refused at its start."""
    with explaining_failure(path):
        if path.is_dir():
            raise BadInput(f"Cannot write {path}: it is not a file, but a folder.")
        try:
            size = path.stat().st_size
        except FileNotFoundError:
            return
        if _is_stream(path):
            return
        if size and not may_replace(path):
            raise BadInput(
                f"{path} is not replaced, since it was edited or is another file than this "
                "command writes. Give another name, or delete it first."
            )
        if not os.access(path, os.W_OK):
            raise BadInput(f"Cannot write {path}: it is read-only.")


def is_standard_output(path: Path) -> bool:
    """Say whether a file goes where results are printed, which must then stay out of its way."""
    try:
        is_null = path.samefile(os.devnull)
        return not is_null and os.path.samestat(path.stat(), os.fstat(_STANDARD_OUTPUT))
    except OSError:
        return False


def _is_stream(path: Path) -> bool:
    return is_standard_output(path) or (path.exists() and not path.is_file())


def _start_of(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(_LARGEST_TEXT)


def _send(stream: Path, data: Content) -> None:
    # Opening /dev/stdout anew would empty a file that the shell is adding to with `>>`.
    is_open = is_standard_output(stream)
    with os.fdopen(os.dup(_STANDARD_OUTPUT), "wb") if is_open else stream.open("wb") as file:
        _copy(data, file)


def _write_draft(draft: Path, data: Content, replaced: Path, durable: bool) -> None:
    with draft.open("xb") as file:
        with suppress(OSError):  # There may be no old file, or a disk without permissions.
            shutil.copymode(replaced, draft)
        _copy(data, file)
        if durable:
            file.flush()
            os.fsync(file.fileno())


def _copy(data: Content, file: IO[bytes]) -> None:
    file.writelines([data] if isinstance(data, bytes) else data)


def _append(path: Path, data: bytes) -> None:
    """Add in place, so that two commands which add at once both keep their lines."""
    size = path.stat().st_size
    try:
        with path.open("ab") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
    except OSError:
        os.truncate(path, size)
        raise


@contextmanager
def explaining_failure(path: Path) -> Iterator[None]:
    """Turn the system's refusal into an error that names the file as the user did."""
    try:
        yield
    except OSError as error:
        raise BadInput(f"Cannot write {path}: {error.strerror or error}.") from error
