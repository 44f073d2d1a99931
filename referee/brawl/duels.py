"""A match played at the referee's table: starting it, and reading its result back."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import closing, suppress
from random import Random
from typing import TYPE_CHECKING

from basics.text import fold
from cardsets import library
from cardsets.cardset import CardSet
from referee import games
from referee.brawl.lists import codex_deck
from referee.brawl.results import settle
from referee.brawl.rules import GAME, event
from referee.brawl.saves import Brawl
from referee.brawl.standings import Standings
from referee.brawl.state import Duel, Match, Outcome
from referee.kernel.errors import Malformed
from referee.kernel.events import Event
from referee.kernel.state import Player
from referee.store.folder import SaveFolder
from referee.store.format import SaveError
from referee.store.home import home

if TYPE_CHECKING:
    from referee.table.table import Table


def start(
    standings: Standings, match: Match, first: int | None, settings: Sequence[str]
) -> list[Event]:
    """Save a game for a match, in which side `first` begins. Each codex keeps its own scrolls."""
    from referee.language.seating import arrange
    from referee.table.table import Table

    seats = [entrant.seat for entrant in standings.players_of(match)]
    cards = [_cards_of(entrant.brawl) for entrant in standings.players_of(match)]
    names = [_table_name(seat.name, number) for number, seat in enumerate(seats)]
    decks = {
        name: codex_deck(seat, known)
        for name, seat, known in zip(names, seats, cards, strict=True)
        if seat.codex
    }
    leader = Random() if first is None else names[first]
    setup = arrange(games.load(GAME), names, first=leader, settings=settings, decks=decks)
    save = f"match-{match.number}"
    taken = save in map(fold, SaveFolder().names())
    known = [*cards[0], *cards[1], *library.load(GAME, home())]
    table = Table.create(GAME, setup, known, None if taken else save)
    with closing(table.save):
        match.duel = Duel(table.save.name, _fingerprint(table))
        loaded = ("no codex", f"{next(iter(decks), '')}'s codex", "both codexes")[len(decks)]
        text = f"Match {match.number} is played in the game {table.save.name}, with {loaded}"
        return [event("AS-12.5", text), *table.save.head().events]


def table_of(match: Match) -> "Table | None":
    """Open the match's game, unless none was started or its save is gone."""
    if match.duel is None:
        return None
    from referee.table.table import Table

    with suppress(SaveError):
        table = Table.open(match.duel.save)
        if _fingerprint(table) == match.duel.fingerprint:
            return table
        table.save.close()
    return None


def collect(standings: Standings) -> list[Event]:
    """Bring each match into line with its duel, which may have ended or have been taken back."""
    events = []
    for match in standings.gauntlet.matches:
        players = standings.players_of(match)
        closes = min((entrant.pod.closes(entrant.seat) for entrant in players), default=0)
        final = standings.now >= closes and match.outcome is not None
        if match.typed or final or not (table := table_of(match)):
            continue
        with closing(table.save):
            # A duel that ended in time counts, though nobody looked until the brawl had closed.
            in_time = table.save.head().at < closes
            if in_time and (outcome := _outcome(table)) != match.outcome:
                for entrant in (each for each in players if match not in each.matches):
                    entrant.matches.append(match)
                events += settle(standings, match, outcome, f", from the game {table.save.name}")
    return events


def _cards_of(name: str) -> CardSet:
    with closing(Brawl.open(name)) as brawl:
        return brawl.cards


def _outcome(table: "Table") -> Outcome | None:
    if (result := table.state.result) is None:
        return None
    return "draw" if result.winner is None else 1 if result.winner else 0


def _fingerprint(table: "Table") -> str:
    terms = [table.save.about, [player.name for player in table.state.players]]
    return hashlib.sha256(json.dumps(terms, sort_keys=True).encode()).hexdigest()[:16]


def _table_name(name: str, seat: int) -> str:
    """Rename a player such as Pass or P3, whom a table line would take for something else."""
    from referee.language.seating import check_name

    try:
        check_name(games.load(GAME), Player(seat=seat, name=name), ())
    except Malformed:
        return f"Player {name}"
    return name
