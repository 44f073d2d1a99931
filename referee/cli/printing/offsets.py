"""The printer's offset: how far the backs must move to lie behind their fronts."""

import json
import re
from contextlib import suppress
from pathlib import Path

from basics import files
from basics.errors import BadInput
from printables.geometry import Point
from printables.settings import MOST_OFFSET
from referee.store.home import home

VERSION = 1
_NUMBER = r"([-+]?(?:\d+\.?\d*|\.\d+))(?: ?mm)?"


def parse_offset(typed: str) -> Point:
    """`3,-1` or `3 -1`; with a space between them, the numbers may have decimal commas."""
    text = typed.strip("() ").replace("−", "-")
    text = re.sub(r"(?<=\d),(?=\d)", ".", text) if " " in text else text
    if not (numbers := re.fullmatch(rf"{_NUMBER}[, ]+{_NUMBER}", text)):
        raise BadInput(f"An offset is two numbers of millimetres, such as 1.5,-2, not '{typed}'.")
    right, up = float(numbers[1]), float(numbers[2])
    if max(abs(right), abs(up)) > MOST_OFFSET:
        raise BadInput(f"An offset is at most {MOST_OFFSET} mm either way, not '{typed}'.")
    return right, up


def saved_offset() -> Point:
    try:
        offset = _stored()["offset"]
        right, up = offset["right"], offset["up"]
        if not (abs(right) <= MOST_OFFSET and abs(up) <= MOST_OFFSET):
            raise ValueError("out of range")
        return right, up
    except FileNotFoundError:
        return 0, 0
    except (ValueError, TypeError, KeyError):
        mend = "Save the offset again with: referee print offset X Y"
        raise BadInput(f"{_file()} is damaged. {mend}") from None


def save_offset(offset: Point) -> None:
    with suppress(FileNotFoundError, ValueError, TypeError, KeyError):
        _stored()  # This refuses a newer Referee's file, which must not be written over.
    stored = {"version": VERSION, "offset": dict(zip(("right", "up"), offset, strict=True))}
    files.write({_file(): f"{json.dumps(stored)}\n".encode()}, files.always)


def _file() -> Path:
    return home() / "printer.json"


def _stored() -> dict[str, dict[str, float]]:
    stored = json.loads(_file().read_bytes())
    if stored["version"] > VERSION:
        raise BadInput(
            f"{_file()} is of version {stored['version']}, and this Referee reads version "
            f"{VERSION}. Update Referee."
        )
    return dict(stored)
