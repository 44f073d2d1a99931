"""Finding a match, and entering its result (AS-12.5, AS-12.7)."""

from collections.abc import Sequence

from basics.wording import listed
from referee.brawl.gauntlet import all_played
from referee.brawl.pod import check_open
from referee.brawl.rules import MATCHES, event, refusal
from referee.brawl.standings import Entrant, Record, Standings
from referee.brawl.state import Match, Outcome
from referee.kernel.errors import Ambiguous, Refusal
from referee.kernel.events import Event, delta


def match_of(
    standings: Standings,
    player: Sequence[Entrant],
    opponent: Sequence[Entrant] = (),
    number: int | None = None,
) -> Match:
    """Find the match that is meant, given each brawl of a player's and perhaps of their opponent's.

    A finished match has to be singled out, by the opponent or by its number.
    """
    theirs = {match.number: match for entrant in player for match in entrant.matches}
    found = [
        match
        for match in theirs.values()
        if number in (None, match.number)
        and (not opponent or any(match in e.matches for e in opponent if e not in player))
    ]
    unfinished = [match for match in found if match.outcome is None]
    if opponent or number is not None:
        # Last month's meeting is no rival to tonight's.
        running = [m for m in found if not any(e.closed for e in standings.players_of(m))]
        found = unfinished or running or found
    else:
        found = unfinished
    if len(found) > 1:
        choices = listed((f"{m.number} ({standings.worded(m)})" for m in found), "or")
        raise Ambiguous(f"That could be match {choices}. Say which with --match.")
    if not found:
        raise _unpaired(standings, player[0], opponent[0] if opponent else None, number)
    return found[0]


def record(standings: Standings, match: Match, outcome: Outcome | None) -> list[Event]:
    """Enter, correct or clear a result. Later pairings stand."""
    for entrant in standings.players_of(match):
        check_open(entrant.pod, standings.now, entrant.seat)
    if outcome == match.outcome:
        text = f"Match {match.number} stands as it is: {standings.worded(match)}"
        return [Event((), text, "hint")]
    match.typed = outcome is not None
    if outcome is None:
        match.duel = None  # Or its result would come straight back.
    return settle(standings, match, outcome)


def settle(
    standings: Standings, match: Match, outcome: Outcome | None, source: str = ""
) -> list[Event]:
    before = {entrant: entrant.record for entrant in standings.players_of(match)}
    was = "" if match.outcome is None else f", and no longer {standings.worded(match)}"
    match.outcome = outcome
    result = "no result" if outcome is None else standings.worded(match)
    rules = "AS-12.5 AS-1.6" if outcome == "draw" else "AS-12.5"
    events = [event(rules, f"Match {match.number}{source}: {result}{was}")]
    events += [record_change(entrant, earlier) for entrant, earlier in before.items()]
    later = {m.number for entrant in before for m in entrant.matches if m.number > match.number}
    if was and later:
        text = f"The pairings made since then stand: match {listed(map(str, sorted(later)))}"
        events.append(Event((), text, "hint"))
    return events


def record_change(entrant: Entrant, before: Record) -> Event:
    end = f", and has played all {MATCHES}" if entrant.finished else ""
    return Event(("AS-12.5",), delta(entrant, "record", before, entrant.record) + end, depth=1)


def _unpaired(
    standings: Standings, player: Entrant, opponent: Entrant | None, number: int | None
) -> Refusal:
    if number is not None:
        return refusal("AS-12.6", f"That is not the pairing of match {number}")
    correct = "To correct a result, name both: `referee brawl result WINNER LOSER`."
    for entrant in filter(None, (player, opponent)):
        if entrant.finished:
            return all_played(entrant, "" if opponent else correct)
        check_open(entrant.pod, standings.now, entrant.seat)
    advice = "`referee brawl pair` makes the pairings."
    if match := player.playing:
        advice = f"Match {match.number} is {standings.worded(match)}."
    if opponent:
        return refusal("AS-12.6", f"{player} and {opponent} were not paired", advice)
    advice += f" {correct}" if player.matches else ""
    return refusal("AS-12.6", f"{player} is not paired with anyone", advice)
