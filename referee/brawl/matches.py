"""The organiser's actions on matches, by typed names: pair, call off, enter a result, duel."""

from collections.abc import Sequence
from contextlib import closing
from itertools import product
from typing import Literal

from basics.errors import BadInput
from basics.wording import listed
from referee.brawl import duels, gauntlet, results
from referee.brawl.gauntlet import Round
from referee.brawl.organiser import Organiser
from referee.brawl.outlook import Pair
from referee.brawl.pod import check_running
from referee.brawl.rules import event, refusal
from referee.brawl.standings import Standings
from referee.brawl.state import Match, Outcome
from referee.kernel.events import Event


def pair(organiser: Organiser, names: Sequence[str], *, by_hand: bool, unlisted: bool) -> Round:
    """Pair two players who are named, or else everyone who can be."""
    with organiser.changing_gauntlet("pair") as (standings, events):

        def unlikeliness(pair: Pair) -> tuple[int, bool, bool]:
            one, other = pair
            obstacles = [e for e in pair if gauntlet.obstacle(standings, e, unlisted=unlisted)]
            return len(obstacles), one.pod.kind != other.pod.kind, one.record != other.record

        if names:
            # Of two players' several brawls, take those in which the rules let them meet.
            first, second = (organiser.entries(standings, name) for name in names)
            one, other = min(product(first, second), key=unlikeliness)
            made = gauntlet.pair_two(standings, one, other, by_hand=by_hand, unlisted=unlisted)
        else:
            if not (entrants := organiser.in_view(standings)):
                check_running(organiser.current.state, organiser.now)
            made = gauntlet.pair_all(standings, entrants, unlisted=unlisted)
        events += made.events
    return made


def cancel(organiser: Organiser, names: Sequence[str]) -> list[Event]:
    with organiser.changing_gauntlet("pair") as (standings, events):
        standings.gauntlet.matches.remove(match := _unfinished(organiser, standings, names, None))
        text = f"Match {match.number} is called off: {standings.worded(match)}"
        events.append(event("AS-12.9", text))
    return events


def enter_result(
    organiser: Organiser,
    names: Sequence[str],
    number: int | None,
    result: Literal["won", "draw", "clear"],
) -> list[Event]:
    """Enter, correct or clear a result. If it was won, the first name is the winner's."""
    with organiser.changing_gauntlet("result") as (standings, events):
        match = _named(organiser, standings, names, number)
        won = _side(organiser, standings, match, names[0])
        outcomes: dict[str, Outcome | None] = {"won": won, "draw": "draw", "clear": None}
        events += results.record(standings, match, outcomes[result])
    return events


def duel(
    organiser: Organiser,
    names: Sequence[str],
    number: int | None,
    first: str | None,
    settings: Sequence[str],
) -> tuple[str, list[Event]]:
    """Start a match's game, or go back to it. Return the name of its save, and what happened."""
    with organiser.changing_gauntlet("duel") as (standings, events):
        match = _unfinished(organiser, standings, names, number)
        if table := duels.table_of(match):
            with closing(table.save) as save:
                if first or settings:
                    raise BadInput(f"{save.name} has begun: too late for --first or --rule.")
                save.touch()
            events.append(Event((), f"Match {match.number} goes on in the game {save.name}"))
        else:
            leader = None if first is None else _side(organiser, standings, match, first)
            events += duels.start(standings, match, leader, settings)
    assert match.duel
    return match.duel.save, events


def _named(
    organiser: Organiser, standings: Standings, names: Sequence[str], number: int | None
) -> Match:
    player, *opponent = (organiser.entries(standings, name) for name in names)
    return results.match_of(standings, player, opponent[0] if opponent else [], number)


def _unfinished(
    organiser: Organiser, standings: Standings, names: Sequence[str], number: int | None
) -> Match:
    if names:
        found = [_named(organiser, standings, names, number)]
    elif number is None:
        found = [match for match in standings.matches if match.outcome is None]
    else:
        found = [match for match in standings.matches if match.number == number]
    if not found:
        facts = "No match is waiting" if number is None else f"There is no match {number}"
        raise refusal("AS-12.6", facts, "`referee brawl pair` makes the pairings.")
    if len(found) > 1:
        raise BadInput(f"Name a player of the match: {listed(map(standings.worded, found), 'or')}.")
    if (match := found[0]).outcome is not None:
        advice = "`referee brawl result --clear`, with both players, opens it again."
        raise refusal("AS-12.5", f"Match {match.number} is over: {standings.worded(match)}", advice)
    return match


def _side(organiser: Organiser, standings: Standings, match: Match, player: str) -> Literal[0, 1]:
    theirs = {entrant.side for entrant in organiser.entries(standings, player)}
    if theirs.isdisjoint(match.sides):
        raise BadInput(f"'{player}' is not in match {match.number}: {standings.worded(match)}.")
    return 0 if match.sides[0] in theirs else 1
