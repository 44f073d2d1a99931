"""A game as a scenario that replays to the same position."""

import json
from collections.abc import Iterator
from typing import Any

from basics.errors import BadInput
from basics.text import fold, plain
from referee.kernel.catalog import CardSource
from referee.language.words import quoted
from referee.store.save import Entry
from referee.table.card_sources import definition
from referee.table.entries import statements_of
from referee.table.table import Table

VERSION = 2


def export(table: Table, bundled: CardSource, *, secrets: bool = False) -> list[str]:
    """The scenario's lines. Cards that are not `bundled` with every referee are written out."""
    first, *entries = table.save.history()
    if not secrets and _hangs_on_secrets(entries):
        raise BadInput(
            "Abilities in this game used hidden cards, so it replays only with --secrets."
        )
    opening = table.state_after(first)
    timed = table.game.deadline(opening) is not None
    lines = [f"# {event.text}" for event in first.events[:1]]
    lines += _setup(table, opening, secrets)
    defined: dict[str, Any] = {}
    for entry in entries:
        lines += [f"# {event.text}" for event in entry.events if event.kind == "amendment"]
        statements = statements_of(entry, table.game, table.state, secrets=secrets)
        for card in (card for _, cards in statements for card in cards):
            key = fold(card["name"])
            if key not in defined and key in bundled:
                defined[key] = json.loads(definition(bundled[key]))
            if defined.get(key) != card:
                defined[key] = card
                lines.append(f"card {json.dumps(card)}")
        if timed and entry.elapsed:
            lines.append(f"wait {entry.elapsed:.3f}s")
        if statements:
            lines.append("; ".join(text for text, _ in statements))
    return [plain(line) for line in lines]


def _hangs_on_secrets(entries: list[Entry]) -> bool:
    """Say whether cards were put in a hidden pile by name, and then picked from it or shown."""
    masked = [record.get("public", "") for entry in entries for record in entry.script]
    given = any("given " in line and " in=" in line for line in masked)
    return given and (any(e.showed for e in entries) or any("choose " in m for m in masked))


def _setup(table: Table, opening: Any, secrets: bool) -> Iterator[str]:
    names = [quoted(player.name) for player in opening.players]
    settings = [f"{name}={value}" for name, value in opening.house_rules.items()]
    if opening.first:
        settings.append(f"first={opening.players[opening.first].handle}")
    yield " ".join(["game", table.game.name, *names, *settings, f"export={VERSION}"])
    for seat, deck in table.save.about["decks"].items():
        shown = secrets or not table.game.decks_are_secret
        told = deck["code"] if shown else " ".join(map(str, deck["sizes"]))
        yield from (f"card {extra}" for extra in deck.get("extras", ()) if shown)
        yield f"deck {names[int(seat)]} {told}"
