"""Pairings and results (AS-12.5, AS-12.6, AS-12.7, AS-12.9)."""

from collections.abc import Sequence
from typing import NamedTuple

from basics.wording import listed, some_of
from referee.brawl.field import Entrant, Field, Record
from referee.brawl.pairing import choose_pairs
from referee.brawl.pod import check_open, check_started
from referee.brawl.rules import MATCHES, event, refusal
from referee.brawl.state import KINDS, Match, Outcome
from referee.kernel.errors import Ambiguous, Refusal
from referee.kernel.events import Event, delta


class Round(NamedTuple):
    """What one `pair` did."""

    events: list[Event]
    waiting: dict[Entrant, str]
    """The free players who got no match, each with the reason."""


def pair_all(field: Field, entrants: Sequence[Entrant], *, unlisted: bool = False) -> Round:
    """Pair whoever can be paired now. `unlisted` lets in those with no codex entered.

    Raises a refusal if nobody is playing and nobody is able to.
    """
    left = [entrant for entrant in entrants if not entrant.finished]
    obstacles = {entrant: obstacle(field, entrant, unlisted=unlisted) for entrant in left}
    held_up = {e: refused for e, refused in obstacles.items() if refused and not e.playing}
    if not left:
        advice = "`referee brawl standings` shows the final standings."
        raise refusal("AS-12.5", f"Everyone has played all {MATCHES} matches", advice)
    if len(held_up) == len(left):
        raise held_up[min(held_up, key=lambda entrant: entrant.closed)]
    running = [match for match in field.matches_of(entrants) if match.outcome is None]
    events, waiting = [], {}
    for kind in KINDS:
        rivals = [entrant for entrant in entrants if entrant.pod.kind == kind]
        free = [entrant for entrant in rivals if entrant in left and not obstacles[entrant]]
        busy = [entrant for entrant in expected(rivals) if entrant not in free]
        pairs = choose_pairs(free, busy)
        events += [_paired(field, *pair) for pair in pairs]
        for entrant in (each for each in free if not each.playing):
            waiting[entrant] = _why_waiting(entrant, [*free, *busy])
    events += [Event(("AS-12.9",), f"{e} waits: {why}", "hint") for e, why in waiting.items()]
    events += [Event((), f"Unfinished. {field.line(match)}", "hint") for match in running]
    if late := [str(e) for e in held_up if not e.closed and e.pod.started is not None]:
        events.append(Event(("AS-12.5",), f"No codex yet: {some_of(late, 16)}", "hint"))
    return Round(events, waiting)


def expected(rivals: Sequence[Entrant]) -> list[Entrant]:
    """Return those with matches to come. A pod is not waited for until someone in it is ready."""
    begun = {entrant.brawl for entrant in rivals if entrant.matches or entrant.seat.codex}
    return [e for e in rivals if e.brawl in begun and not (e.closed or e.finished)]


def pair_two(
    field: Field, one: Entrant, other: Entrant, *, by_hand: bool = False, unlisted: bool = False
) -> list[Event]:
    if one.person == other.person:
        raise refusal("AS-1.1", f"A duel takes two players, and both of these are {one.seat}")
    for entrant in (one, other):
        if refused := obstacle(field, entrant, unlisted=unlisted):
            raise refused
    if (difference := _difference(one, other)) and not by_hand:
        raise refusal("AS-12.6 AS-12.9", difference, "Add --by-hand to pair them all the same.")
    return [_paired(field, one, other, by_hand=True)]


def obstacle(field: Field, entrant: Entrant, *, unlisted: bool = False) -> Refusal | None:
    """Why a player cannot be paired now."""
    if entrant.finished:
        return _all_played(entrant)
    try:
        check_started(entrant.pod)
        check_open(entrant.pod, field.now, entrant.seat)
    except Refusal as refused:
        return refused
    if match := entrant.playing:
        advice = "`referee brawl result WINNER` ends it, and `pair --cancel PLAYER` calls it off."
        return refusal("AS-12.6", f"{entrant} has yet to finish match {match.number}", advice)
    if entrant.pod.drafted_on == "keyboard" and not entrant.seat.drafted:
        return refusal("AS-12.5", f"{entrant} is still drafting")
    if entrant.status != "ready" and not unlisted:
        advice = "`referee brawl codex` enters one, and `pair --no-lists` does without."
        return refusal("AS-12.5", f"{entrant} has no codex yet", advice)
    return None


def cancel(field: Field, match: Match) -> list[Event]:
    field.gauntlet.matches.remove(match)
    return [event("AS-12.9", f"Match {match.number} is called off: {field.worded(match)}")]


def match_of(
    field: Field,
    player: Sequence[Entrant],
    opponent: Sequence[Entrant] = (),
    number: int | None = None,
) -> Match:
    """The match that is meant, given each brawl of a player's and perhaps of their opponent's.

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
        running = [m for m in found if not any(e.closed for e in field.players_of(m))]
        found = unfinished or running or found
    else:
        found = unfinished
    if len(found) > 1:
        choices = listed((f"{m.number} ({field.worded(m)})" for m in found), "or")
        raise Ambiguous(f"That could be match {choices}. Say which with --match.")
    if not found:
        raise _unpaired(field, player[0], opponent[0] if opponent else None, number)
    return found[0]


def record(field: Field, match: Match, outcome: Outcome | None) -> list[Event]:
    """Enter, correct or clear a result. Later pairings stand."""
    for entrant in field.players_of(match):
        check_open(entrant.pod, field.now, entrant.seat)
    if outcome == match.outcome:
        return [Event((), f"Match {match.number} stands as it is: {field.worded(match)}", "hint")]
    match.typed = outcome is not None
    if outcome is None:
        match.duel = None  # Or its result would come straight back.
    return settle(field, match, outcome)


def settle(field: Field, match: Match, outcome: Outcome | None, source: str = "") -> list[Event]:
    before = {entrant: entrant.record for entrant in field.players_of(match)}
    was = "" if match.outcome is None else f", and no longer {field.worded(match)}"
    match.outcome = outcome
    result = "no result" if outcome is None else field.worded(match)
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


def _paired(field: Field, one: Entrant, other: Entrant, *, by_hand: bool = False) -> Event:
    rematch = ", in a rematch" if one.has_met(other) else ""
    text = f"Match {field.book(one, other).number}:"
    if not (difference := _difference(one, other)):
        rules = "AS-12.6 AS-12.9" if rematch else "AS-12.6"
        return event(rules, f"{text} {one} against {other}, both {one.record}{rematch}")
    if by_hand:
        text = f"{text} {one} against {other}{rematch}, by hand. {difference}, so this"
    else:
        text = f"{text} {one} ({one.record}) against {other} ({other.record}){rematch}, which"
    return event("AS-12.9", f"{text} departs from AS-12.6")


def _why_waiting(entrant: Entrant, rivals: Sequence[Entrant]) -> str:
    others = [rival for rival in rivals if rival.person != entrant.person]
    if not any(len(rival.matches) < MATCHES for rival in others):
        return f"no other {entrant.pod.kind} player has a match left to play"
    if any(rival.playing for rival in others):
        return "their opponent depends on results still to come"
    return "their opponent may be one who has no codex yet"


def _difference(one: Entrant, other: Entrant) -> str:
    if one.pod.kind != other.pod.kind:
        return f"{one}'s gauntlet is {one.pod.kind} and {other}'s is {other.pod.kind}"
    if one.record != other.record:
        return f"{one} is at {one.record} and {other} at {other.record}"
    return ""


def _all_played(entrant: Entrant, advice: str = "") -> Refusal:
    facts = f"{entrant} has played all {MATCHES} matches of the gauntlet, for {entrant.record}"
    return refusal("AS-12.5", facts, advice)


def _unpaired(
    field: Field, player: Entrant, opponent: Entrant | None, number: int | None
) -> Refusal:
    if number is not None:
        return refusal("AS-12.6", f"That is not the pairing of match {number}")
    correct = "To correct a result, name both: `referee brawl result WINNER LOSER`."
    for entrant in filter(None, (player, opponent)):
        if entrant.finished:
            return _all_played(entrant, "" if opponent else correct)
        check_open(entrant.pod, field.now, entrant.seat)
    advice = "`referee brawl pair` makes the pairings."
    if match := player.playing:
        advice = f"Match {match.number} is {field.worded(match)}."
    if opponent:
        return refusal("AS-12.6", f"{player} and {opponent} were not paired", advice)
    advice += f" {correct}" if player.matches else ""
    return refusal("AS-12.6", f"{player} is not paired with anyone", advice)
