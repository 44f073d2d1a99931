"""The card sets that a user has imported: `cards/GAME/NAME.jsonl` in the data folder.

The first line is a header with the cards' names, and each other line is a card, which is parsed
only when it is asked for.

A set is a snapshot, its pictures included, so the file that it came from can be moved or lost.
"""

import hashlib
import json
import os
import re
import shutil
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from basics import files
from basics.errors import BadInput
from basics.names import did_you_mean
from basics.text import fold
from cardsets.cardset import CardSet
from cardsets.schema import card_model
from cardsets.schema.base import Card

VERSION = 1
PICTURES = ("art", "image")
_PICTURE_KINDS = (".jpg", ".jpeg", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff")
_RESERVED_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


@dataclass(frozen=True)
class InstalledSet:
    """One set, with its cards as they are stored."""

    game: str
    path: Path
    source: str
    """The file that it was imported from."""
    order: int
    """Of two sets with the same card, the higher wins."""
    names: list[str]
    lines: list[bytes]

    @property
    def name(self) -> str:
        return self.path.stem

    def add_to(self, cards: CardSet) -> None:
        card = self._card
        for name, line in zip(self.names, self.lines, strict=True):
            cards.add(name, partial(card, line))

    def _card(self, line: bytes) -> Card:
        try:
            card = card_model(self.game).model_validate_json(line)
        except ValidationError:
            raise _unusable(self.path, "is damaged") from None
        pictures = {k: str(self.path.parent / v) for k in PICTURES if (v := getattr(card, k))}
        return card.model_copy(update=pictures) if pictures else card


def _paths(game: str, home: Path) -> list[Path]:
    return sorted((home.absolute() / "cards" / game).glob("[!.]*.jsonl"))


def sets(game: str, home: Path) -> list[InstalledSet]:
    """A game's sets, in the order of their import."""
    sound, errors = survey(game, home)
    if errors:
        raise errors[0]
    return sound


def survey(game: str, home: Path) -> tuple[list[InstalledSet], list[BadInput]]:
    """The sets that can be used, and why each other one cannot."""
    sound, errors = [], []
    for path in _paths(game, home):
        try:
            sound.append(_opened(game, path))
        except BadInput as error:
            errors.append(error)
    return sorted(sound, key=lambda each: each.order), errors


def _opened(game: str, path: Path) -> InstalledSet:
    try:
        first, *lines = path.read_bytes().splitlines()
        header = json.loads(first)
        if header["version"] > VERSION:
            newer = f"is of version {header['version']}, and this Referee reads version {VERSION}"
            raise _unusable(path, newer, "Update Referee, or run")
        names = [str(name) for name in header["names"]]
        if len(names) != len(lines):
            raise ValueError("cut short")
        return InstalledSet(game, path, str(header["source"]), int(header["order"]), names, lines)
    except (ValueError, TypeError, LookupError, RecursionError):
        raise _unusable(path, "is damaged") from None


def install(
    game: str, home: Path, cards: Sequence[Card], source: Path, name: str | None = None
) -> tuple[InstalledSet, bool]:
    """Store a set, whole or not at all. Also returns whether it replaced one.

    It replaces the set that has that `name`, or else the set that came from the same file.
    """
    folder, origin = home.absolute() / "cards" / game, str(source.resolve())
    sound, _ = survey(game, home)
    same = (each.name for each in sound if each.source == origin)
    name = _slug(name) if name else next(same, None) or _unused(folder, _slug(source.stem))
    path, order = folder / f"{name}.jsonl", max((each.order for each in sound), default=0) + 1
    replaces = path.exists()
    stored = [_stored(card, _picture_folder(path)) for card in cards]
    names = [card.name for card in cards]
    header = {"version": VERSION, "source": origin, "order": order, "names": names}
    lines = [json.dumps(each, separators=(",", ":")).encode() for each in (header, *stored)]
    files.write({path: b"\n".join(lines) + b"\n"}, files.always)
    _drop_pictures_but(stored, _picture_folder(path))
    return InstalledSet(game, path, origin, order, names, lines[1:]), replaces


def remove(game: str, home: Path, name: str) -> str:
    """Remove a set, even a damaged one, and return its name."""
    found = {path.stem: path for path in _paths(game, home)}
    if not (path := found.get(name) or found.get(_slug(name))):
        advice = did_you_mean(name, found) or f" `referee cards sets {game}` lists them."
        raise BadInput(f"No set called '{name}' is installed for {game}.{advice}")
    path.unlink()
    shutil.rmtree(_picture_folder(path), ignore_errors=True)
    return path.stem


def _unusable(path: Path, cause: str, mend: str = "Run") -> BadInput:
    command = f"referee cards remove {path.parent.name} {path.stem}"
    return BadInput(f"The installed set {path} {cause}. {mend} `{command}` and import it again.")


def _slug(name: str) -> str:
    """A name that is safe for a file on every system, and under any locale."""
    slug = "-".join(re.findall("[a-z0-9]+", fold(name)))[:60] or "set"
    return f"{slug}-set" if _RESERVED_ON_WINDOWS.fullmatch(slug) else slug


def _unused(folder: Path, slug: str) -> str:
    names = (slug if number == 1 else f"{slug}-{number}" for number in count(1))
    return next(name for name in names if not (folder / f"{name}.jsonl").exists())


def _picture_folder(path: Path) -> Path:
    return path.with_suffix(".pictures")


def _stored(card: Card, pictures: Path) -> dict[str, Any]:
    fields = card.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    for key in fields.keys() & PICTURES:
        picture = Path(fields[key])
        if picture.suffix.lower() in _PICTURE_KINDS and os.path.isfile(picture):  # noqa: PTH113
            fields[key] = f"{pictures.name}/{_copy(picture, pictures)}"
    return fields


def _copy(picture: Path, folder: Path) -> str:
    """Copies are named by content, so a failed import spoils none that the old set uses."""
    with picture.open("rb") as file:
        name = hashlib.file_digest(file, "sha256").hexdigest()[:20] + picture.suffix.lower()
        if not (folder / name).exists():
            files.write({folder / name: file}, files.always)
    return name


def _drop_pictures_but(stored: list[dict[str, Any]], folder: Path) -> None:
    used = {Path(fields[key]).name for fields in stored for key in fields.keys() & PICTURES}
    for picture in folder.glob("*"):
        if picture.name not in used:
            picture.unlink(missing_ok=True)
