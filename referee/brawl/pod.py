"""Taking and leaving seats, the fee, and the end of a brawl (AS-12.4, AS-12.7, AS-12.8)."""

import re
from collections.abc import Sequence
from datetime import datetime

from basics.errors import BadInput
from basics.names import could_be, did_you_mean, named
from basics.text import fold, plain
from basics.wording import counted, listed, some_of
from referee.brawl.rules import DAYS, SEATS, event, refusal
from referee.brawl.state import Pod, Seat
from referee.kernel.errors import Ambiguous
from referee.kernel.events import Event

LONGEST_NAME = 40
_ANOTHER = "`referee brawl new` opens another pod."


def join(pod: Pod, names: Sequence[str], now: float, *, paid: bool = False) -> list[Event]:
    """Seat players. In a playground a latecomer takes a bot's seat, until the first pick."""
    check_open(pod, now)
    if pod.drafted_on:
        raise refusal("AS-12.4", "The draft is under way, so nobody can join", _ANOTHER)
    if len(names) > (free := SEATS - len(pod.players)):
        room = f"has {counted(free, 'seat')} left, not {len(names)}" if free else "is full"
        raise refusal("AS-12.1 AS-12.4", f"The pod of {SEATS} {room}", _ANOTHER)
    events = []
    pod.seats = pod.players
    for name in names:
        pod.seats.append(seat := Seat(_new_name(name, pod), paid=paid))
        text = f"{seat} takes seat {len(pod.seats)} of {SEATS}"
        events.append(event("AS-12.4 AS-12.8", f"{text}, paid") if paid else event("AS-12.4", text))
    return events + _start_if_ready(pod, now)


def leave(pod: Pod, seats: Sequence[Seat], now: float) -> list[Event]:
    """Unseat players. Those who stay move up."""
    if pod.drafted_on or (pod.started is not None and pod.kind != "playground"):
        advice = "`referee brawl close PLAYER` takes a player out of the pairings."
        raise refusal("AS-12.4", "The brawl has started, so nobody can leave", advice)
    check_open(pod, now)
    pod.seats = [seat for seat in pod.players if seat not in seats]
    events = [
        event("AS-12.4 AS-12.8", f"{seat} leaves, and had paid the fee")
        if seat.paid
        else event("AS-12.4", f"{seat} leaves")
        for seat in seats
    ]
    return events + _start_if_ready(pod, now)


def close(pod: Pod, seats: Sequence[Seat], now: float) -> list[Event]:
    check_running(pod, now)
    for seat in seats:
        seat.closed = seat.closed or now
    text = f"Closed by hand, before the {DAYS} days are up, with the record as it stands"
    return [event("AS-12.7", f"{text}: {listed(map(str, seats))}")]


def check_running(pod: Pod, now: float, seat: Seat | None = None) -> None:
    """Raise a refusal unless the brawl has started, and has not closed."""
    if pod.started is None:
        facts = f"The brawl has not started: {len(pod.seats)} of its {SEATS} seats are taken"
        raise refusal("AS-12.4", facts, "`referee brawl join NAME` takes a seat.")
    check_open(pod, now, seat)


def check_open(pod: Pod, now: float, seat: Seat | None = None) -> None:
    if now >= (closed := pod.closes(seat)):
        whose = f"{seat}'s" if seat else "The"
        raise refusal("AS-12.7", f"{whose} brawl closed on {day(closed)}, with the record it had")


def day(moment: float) -> str:
    return datetime.fromtimestamp(moment).date().isoformat()


def _start_if_ready(pod: Pod, now: float) -> list[Event]:
    events = []
    if pod.kind == "playground" and 0 < (taken := len(pod.seats)) < SEATS:
        pod.seats += [Seat(f"Bot {number + 1}", bot=True) for number in range(taken, SEATS)]
        events.append(event("AS-12.4", f"Bots take the other {counted(SEATS - taken, 'seat')}"))
    if len(pod.seats) < SEATS:
        pod.started = None
    elif pod.started is None:
        pod.started = now
        events.append(event("AS-12.4 AS-12.7", f"The brawl starts, and lasts {DAYS} days"))
    return events


def _new_name(typed: str, pod: Pod) -> str:
    name = " ".join(plain(typed).split()).rstrip(", ")
    if not fold(name):
        raise BadInput("A player's name cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise BadInput(f"A player's name is past the limit of {LONGEST_NAME} characters.")
    if re.fullmatch(r"bot \d", fold(name)):
        raise BadInput(f"'{name}' is a bot's name. Pick another.")
    if any(fold(seat.name) == fold(name) for seat in pod.seats):
        raise BadInput(f"{name} is in this pod already. For a namesake, add an initial.")
    return name


def seat_of(pod: Pod, typed: str) -> Seat:
    seats = {seat.name: seat for seat in pod.players}
    if name := matching_name(typed, list(seats)):
        return seats[name]
    raise unknown_player(typed, list(seats), "this pod")


def matching_name(typed: str, names: Sequence[str]) -> str | None:
    """Return the name that was typed in full or begun. Raise `Ambiguous` if several fit."""
    found = named(plain(typed), list({fold(name): name for name in names}.values()), lambda n: [n])
    if len(found) > 1:
        raise Ambiguous(could_be(typed, found))
    return found[0] if found else None


def unknown_player(typed: str, names: Sequence[str], where: str) -> BadInput:
    known = f" The players are {some_of(list(dict.fromkeys(names)), 16)}." if names else ""
    return BadInput(f"'{typed}' is not a player in {where}.{did_you_mean(typed, names) or known}")
