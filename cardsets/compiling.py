"""When cards' text is read into abilities: as a set is imported or a file loaded, never in play.

Reading takes a few milliseconds a card. So what an installed set's text came to is kept beside the
set, in `NAME.abilities`, until the set or the grammar changes.
"""

import hashlib
import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from basics import files
from basics.errors import BadInput
from cardsets.games import GAMES
from cardsets.schema.base import Card

_GRAMMARS = Path(__file__).parent / "abilities"


def compiled(game: str, card: Card) -> Card:
    """Return a card with whatever abilities can be read from its text."""
    return GAMES[game].compile(card) if card.text else card


def changes_of_set(
    game: str, path: Path, lines: list[bytes], cards: Callable[[], Iterable[Card]]
) -> list[dict[str, Any]]:
    """Return the fields that compiling changes, for each card of an installed set."""
    kept = path.with_suffix(".abilities")
    stamp = hashlib.sha256(b"\n".join([_grammar_digest(), *lines])).hexdigest()
    with suppress(OSError, ValueError, LookupError, TypeError):
        stored = json.loads(kept.read_bytes())
        if stored["stamp"] == stamp and len(stored["cards"]) == len(lines):
            return list(stored["cards"])
    changes = [_changes(card, compiled(game, card)) for card in cards()]
    with suppress(BadInput):  # In a read-only folder it is compiled each time.
        files.write({kept: json.dumps({"stamp": stamp, "cards": changes}).encode()}, files.always)
    return changes


def _changes(before: Card, after: Card) -> dict[str, Any]:
    changed = {name for name, value in after if value != getattr(before, name)}
    return after.model_dump(mode="json", by_alias=True, include=changed)


@cache
def _grammar_digest() -> bytes:
    sources = sorted(path for path in _GRAMMARS.rglob("*") if path.suffix in (".py", ".toml"))
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).digest()
