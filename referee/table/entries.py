"""From what a line did to its entry in the save, and from an entry back to its statements."""

import json
from typing import Any

from referee.kernel.game import Game
from referee.language.interpreter import Outcome, Statement
from referee.store.save import Entry
from referee.table.card_sources import definition

DROPPED = "(dropped)"


def entry_of(game: Game[Any], before: Any, outcome: Outcome[Any]) -> Entry:
    """Return the entry of a line that was typed in the state `before`."""
    hidden = [card for card in before.cards if game.is_hidden(before, card.id)]
    shown = [card.owner for card in hidden if not game.is_hidden(outcome.state, card.id)]
    return Entry(
        outcome.public,
        outcome.events,
        game.dump(outcome.state),
        script=[_remembered(statement) for statement in outcome.statements],
        showed=sorted({*shown, *outcome.showed}),
    )


def statements_of(
    entry: Entry, game: Game[Any], now: Any, *, secrets: bool
) -> list[tuple[str, list[Any]]]:
    """Return each statement as it can be run again, with the definitions of the cards it brought.

    Without `secrets`, one that is still a secret in the state `now` is as the table heard it.
    """
    statements: list[tuple[str, list[Any]]] = []
    for record in entry.script:
        card = record.get("until_shown")
        if not secrets and "public" in record and (card is None or game.is_hidden(now, card)):
            statements.append((record["public"], []))
        else:
            statements.append((record["script"], record.get("cards", [])))
    return statements


def is_only_a_record(entry: Entry) -> bool:
    """Say whether this is an amendment that a later one ran again, and so changes nothing."""
    return entry.original is not None and not entry.script and entry.line != DROPPED


def holds_secret(entry: Entry) -> bool:
    return any("public" in record for record in entry.script)


def hides_a_card(entry: Entry) -> bool:
    return any(record.get("until_shown") for record in entry.script)


def _remembered(statement: Statement) -> dict[str, Any]:
    record: dict[str, Any] = {"script": statement.script}
    if statement.secret:
        record |= {"public": statement.public, "until_shown": statement.until_shown}
    if statement.cards:
        record["cards"] = [json.loads(definition(card)) for card in statement.cards]
    return record
