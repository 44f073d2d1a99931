"""Which pictures `print images` was asked for, how many of each, and with which backs."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from basics.errors import BadInput
from basics.names import did_you_mean
from basics.text import fold
from basics.wording import some_of
from printables.images import Image
from printables.pictures import KINDS, SUFFIXES

_BACK = ".back"
_LISTS = (".txt", ".csv", ".xlsx", ".cod", ".dek")
_OTHER_PICTURES = (".heic", ".heif", ".jxl", ".svg", ".psd")


def gather(
    paths: Sequence[Path], counts: Path | None, copies: int, back: Path | None
) -> tuple[list[Image], list[str]]:
    """Return the pictures in the order of printing, and warnings about what was passed over."""
    warnings: list[str] = []
    lists = [path for path in paths if path.suffix.lower() in _LISTS and not path.is_dir()]
    if len(lists := lists + ([counts] if counts else [])) > 1:
        raise BadInput(f"Give one list of counts, not {some_of([str(path) for path in lists])}.")
    sources = [path for path in paths if path not in lists] or [lists[0].parent]
    files = [file for source in sources for file in _pictures(source, warnings)]
    if back and back.is_file() and any(source.is_dir() for source in sources):
        files = [file for file in files if file in paths or not file.samefile(back)]
    fronts, backs = _paired(files)
    if back and back.is_dir():
        named = {_key(file.stem): file for file in _pictures(back, warnings)}
        backs = {f: named[_key(f.stem)] for f in fronts if _key(f.stem) in named} | backs
        if bare := [front.name for front in fronts if front not in backs]:
            warnings.append(f"{back} has no back for {some_of(bare)}.")
        back = None
    wanted = _listed(lists[0], fronts, warnings) if lists else [(front, 1) for front in fronts]
    return [Image(front, n * copies, backs.get(front, back)) for front, n in wanted], warnings


def _pictures(source: Path, warnings: list[str]) -> list[Path]:
    """Return a file itself, or a folder's pictures as a person would sort them: 2 before 10."""
    if not source.is_dir():
        return [source]
    files = [path for path in source.iterdir() if not path.name.startswith(".")]
    files.sort(key=lambda path: (re.sub(r"\d+", lambda n: n[0].zfill(12), fold(path.stem)), path))
    if others := [path.name for path in files if path.suffix.lower() in _OTHER_PICTURES]:
        warnings.append(f"Passed over, as they are not {KINDS}: {some_of(others)}.")
    pictures = [path for path in files if path.suffix.lower() in SUFFIXES and not path.is_dir()]
    if not pictures:
        raise BadInput(f"{source} has no {KINDS} pictures in it.")
    return pictures


def _paired(files: Sequence[Path]) -> tuple[list[Path], dict[Path, Path]]:
    """Return the fronts, and the backs of those that have a `NAME.back` beside them."""
    by_stem = {(file.parent, fold(file.stem)): file for file in files}
    backs = {
        file: back
        for file in files
        if (back := by_stem.get((file.parent, fold(file.stem) + _BACK)))
    }
    taken = set(backs.values())
    return [file for file in files if file not in taken], backs


def _key(name: str) -> str:
    """A file called `fire_drake.png` is the picture of Fire Drake."""
    return re.sub(r"[\s_\-.,:'\"/]", "", fold(name))


def _readable(name: str) -> str:
    """Under an ASCII locale a file's name arrives as undecoded bytes."""
    return name.encode(errors="surrogateescape").decode(errors="replace")


def _listed(path: Path, pictures: Iterable[Path], warnings: list[str]) -> list[tuple[Path, int]]:
    """A list of counts is a deck list whose cards are files, so it is read as one."""
    from cardsets.cardset import CardSet
    from cardsets.decks import load_deck
    from cardsets.games import AETHER
    from cardsets.schema.base import Card

    names = [(_readable(name), f) for f in dict.fromkeys(pictures) for name in (f.stem, f.name)]
    known = CardSet(Card.model_construct(name=name) for name, _ in names)
    deck = load_deck(AETHER.name, str(path.absolute()), known)
    warnings += deck.notes
    wanted, faults = [], []
    for entry in (*deck.entries, *deck.extras):
        found = _pictures_of(entry.name, names)
        if len(found) == 1:
            wanted.append((found[0], entry.count))
        elif found:
            faults.append(f"{path}: '{entry.name}' could be {some_of([str(f) for f in found])}.")
        else:
            advice = did_you_mean(entry.name, (name for name, _ in names))
            faults.append(f"{path}: there is no picture for '{entry.name}'.{advice}")
    if faults:
        raise BadInput("\n".join([*faults, "Nothing was printed."]))
    return wanted


def _pictures_of(card: str, names: Sequence[tuple[str, Path]]) -> list[Path]:
    """Return the files that fit a name best. A file's own name may have a printing after it."""
    from cardsets.readers.names import spellings

    typed = re.split(r"[/\\](?=[^/\\]+\.\w+$)", card)[-1]
    found = [file for name, file in names if fold(name) == fold(typed)]
    for wanted in map(_key, (typed, typed.partition(" // ")[0])):
        found = found or [file for name, file in names if _key(name) == wanted]
        found = found or [file for name, file in names if wanted in map(_key, spellings(name))]
    return list(dict.fromkeys(found))
