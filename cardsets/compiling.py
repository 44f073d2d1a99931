"""When cards' text is read into abilities: as a set is imported or a file loaded, never in play.

Reading takes a few milliseconds a card. So what an installed set's text came to is kept beside the
set, in `NAME.abilities`. When the grammar has changed, each card is read again as it is next used.
"""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from cardsets.games import GAMES
from cardsets.schema.base import Card

_GRAMMARS = Path(__file__).parent / "abilities"


def compiled(game: str, card: Card) -> Card:
    """Return a card with whatever abilities can be read from its text."""
    return GAMES[game].compile(card) if card.text else card


class Readings:
    """What compiling has changed in the cards of one installed set, by each card's stored line."""

    def __init__(self, game: str, set_path: Path) -> None:
        self._game, self._path = game, set_path.with_suffix(".abilities")
        self._known: dict[str, Any] = {}
        with suppress(OSError):
            stamp, *lines = self._path.read_bytes().splitlines() or [b""]
            for line in lines if stamp == _grammar_digest() else ():
                with suppress(ValueError, TypeError):  # A line that was cut short is made again.
                    self._known |= json.loads(line)

    def of(self, line: bytes, card: Callable[[], Card]) -> dict[str, Any]:
        """Return the fields that compiling changes in a card."""
        key = hashlib.sha256(line).hexdigest()[:16]
        if key not in self._known:
            printed = card()
            changes = _changes(printed, compiled(self._game, printed))
            # In a read-only folder it is compiled each time.
            with suppress(OSError), self._path.open("ab" if self._known else "wb") as kept:
                stamp = b"" if self._known else _grammar_digest()
                kept.write(stamp + b"\n" + json.dumps({key: changes}).encode())
            self._known[key] = changes
        return dict(self._known[key])


def _changes(before: Card, after: Card) -> dict[str, Any]:
    changed = {name for name, value in after if value != getattr(before, name)}
    return after.model_dump(mode="json", by_alias=True, include=changed)


@cache
def _grammar_digest() -> bytes:
    sources = sorted(path for path in _GRAMMARS.rglob("*") if path.suffix in (".py", ".toml"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest().encode()
