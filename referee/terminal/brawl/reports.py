"""A pod and the standings, as text and as JSON."""

from collections.abc import Mapping, Sequence
from typing import Any

from basics.text import fold
from referee.brawl import draft
from referee.brawl.field import Entrant, Field, ranked
from referee.brawl.pod import day
from referee.brawl.room import Room
from referee.brawl.rules import BAG_SCROLLS, MATCHES, SEATS, cite
from referee.brawl.state import Match, Pod, Seat
from referee.terminal.columns import aligned, wrapped

STANDINGS = ("Place", "Player", "Record", "Played", "Brawl", "Status")


def stage(pod: Pod, field: Field) -> str:
    if pod.started is None:
        return "seating"
    if field.now >= pod.closes():
        return "closed"
    entrants = [e for e in field.entrants if e.pod.id == pod.id and not e.closed]
    if all(e.finished or field.is_out_of_opponents(e) for e in entrants):
        return "finished"
    if any(entrant.matches for entrant in entrants):
        return "gauntlet"
    if not all(entrant.seat.drafted for entrant in entrants):
        return "draft"
    return "gauntlet" if all(entrant.seat.codex for entrant in entrants) else "codexes"


def pod_json(name: str, pod: Pod, field: Field) -> dict[str, Any]:
    """Nothing in it is a player's secret."""
    return {
        "brawl": name,
        "kind": pod.kind,
        "stage": stage(pod, field),
        "seed": pod.seed,
        "fee": pod.fee or None,
        "drafted_on": pod.drafted_on,
        "closes": None if pod.started is None else day(pod.closes()),
        "seats": [
            {
                "name": seat.name,
                "bot": seat.bot,
                "paid": seat.paid,
                "bag_size": len(seat.bag),
                "has_codex": seat.codex is not None,
            }
            for seat in pod.seats
        ],
    }


def pod_lines(room: Room, field: Field) -> list[str]:
    brawl, pod = room.current, room.current.state
    facts = [pod.kind, f"seed {pod.seed}", *([f"fee {pod.fee}"] if pod.fee else [])]
    lines = [f"{brawl.name}: {', '.join(facts)}", _progress(pod, field), ""]
    entrants = {e.seat.name: e for e in field.entrants if e.brawl == brawl.name}
    fees = bool(pod.fee) or any(seat.paid for seat in pod.seats)
    heading = ("Seat", "Player", "Fee" * fees, "Bag", "Codex", "Record", "Status")
    rows = [
        (str(number), *_seat_row(seat, entrants.get(seat.name), field, fees))
        for number, seat in enumerate(pod.seats, 1)
    ]
    return lines + (aligned([heading, *rows]) if rows else ["Nobody has joined yet."])


def tome_lines(pod: Pod) -> list[str]:
    lines = []
    for mark, tome in marked_tomes(pod).items():
        lines += [mark, *wrapped(", ".join(tome), "  ")]
    return lines


def marked_tomes(pod: Pod, seats: Sequence[int] = range(1, SEATS + 1)) -> dict[str, list[str]]:
    """Each seat's three together, as they are handed out."""
    return {
        f"Seat {seat} · Tome {number}": tome
        for seat in seats
        for number, tome in enumerate(pod.tomes[seat - 1 :: SEATS], 1)
    }


def standings_rows(field: Field, entrants: Sequence[Entrant]) -> dict[str, list[tuple[str, ...]]]:
    """The rows under `STANDINGS`, for each kind of gauntlet."""
    tables: dict[str, list[tuple[str, ...]]] = {}
    for place, e in ranked(entrants):
        played = f"{sum(e.record)} of {MATCHES}"
        row = (str(place), e.seat.name, str(e.record), played, e.brawl, _status(e, field))
        tables.setdefault(e.pod.kind, []).append(row)
    return tables


def standings_lines(field: Field, entrants: Sequence[Entrant]) -> list[str]:
    lines = []
    for kind, rows in standings_rows(field, entrants).items():
        lines += ["", f"{kind.capitalize()} gauntlet", *aligned([STANDINGS, *rows])]
    if matches := field.matches_of(entrants):
        lines += ["", "Matches", *(f"  {field.line(match)}" for match in matches)]
    return lines[1:] or ["Nobody has joined yet."]


def standings_json(field: Field, entrants: Sequence[Entrant]) -> dict[str, Any]:
    return {
        "standings": [
            {
                "place": place,
                "player": entrant.seat.name,
                "brawl": entrant.brawl,
                "kind": entrant.pod.kind,
                **entrant.record._asdict(),
                "status": entrant.status,
            }
            for place, entrant in ranked(entrants)
        ],
        "matches": [match_json(field, match) for match in field.matches_of(entrants)],
    }


def round_json(field: Field, after: int, waiting: Mapping[Entrant, str]) -> dict[str, Any]:
    pairings = []
    for match in (each for each in field.matches if each.number > after):
        one, other = pair = field.players_of(match)
        earlier = [m for e in pair for m in e.matches if m is not match]
        people = {one.person, other.person}
        pairings.append(
            match_json(field, match)
            | {
                "records": [str(entrant.record) for entrant in pair],
                "departs": (one.record, one.pod.kind) != (other.record, other.pod.kind),
                "rematch": any({fold(side.player) for side in m.sides} == people for m in earlier),
            }
        )
    waits = [{"player": e.seat.name, "brawl": e.brawl, "reason": why} for e, why in waiting.items()]
    return {"pairings": pairings, "waiting": waits}


def match_json(field: Field, match: Match) -> dict[str, Any]:
    names = [side.player for side in match.sides]
    return {
        "number": match.number,
        "players": names,
        "brawls": [getattr(field.by_side.get(side), "brawl", None) for side in match.sides],
        "winner": names[match.outcome] if isinstance(match.outcome, int) else match.outcome,
        "game": match.duel.save if match.duel else None,
    }


def _progress(pod: Pod, field: Field) -> str:
    if pod.started is None:
        needs = "the first player" if pod.kind == "playground" else f"all {SEATS}"
        return f"{len(pod.seats)} of {SEATS} seats taken; it starts with {needs} {cite('AS-12.4')}."
    if field.now >= pod.closes():
        return f"Closed on {day(pod.closes())} {cite('AS-12.7')}."
    closes = f"Closes on {day(pod.closes())} {cite('AS-12.7')}."
    if pod.drafted_on and (seat := draft.to_pick(pod, field.now)):
        return f"{seat} is to pick: {draft.current(pod)}. {closes}"
    return closes


def _seat_row(seat: Seat, entrant: Entrant | None, field: Field, fees: bool) -> tuple[str, ...]:
    if entrant is None:
        return seat.name, "", "", "", "", "only drafts"
    return (
        seat.name,
        ("paid" if seat.paid else "owed") * fees,
        f"{len(seat.bag)}/{BAG_SCROLLS}",
        "yes" if seat.codex else "no",
        str(entrant.record),
        _status(entrant, field),
    )


def _status(entrant: Entrant, field: Field) -> str:
    if match := entrant.playing:
        return f"playing {field.name(match.against(entrant.side))}"
    return "no opponent left" if field.is_out_of_opponents(entrant) else entrant.status
