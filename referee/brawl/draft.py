"""Picking and passing, each on their own clock (AS-12.2, AS-12.3, AS-12.9).

Only the bags are stored. What a tome still holds follows from who has picked from it.
"""

from collections.abc import Callable, Sequence

from basics.names import could_be, did_you_mean, named
from referee.brawl.clock import Pick
from referee.brawl.pod import check_running
from referee.brawl.rules import BAG_SCROLLS, SEATS, TOME_SCROLLS, event, refusal
from referee.brawl.state import Pod, Seat
from referee.kernel.errors import Ambiguous
from referee.kernel.events import Event

Picker = Callable[[Sequence[str], Sequence[str]], str]
"""Takes a tome and a bag, and gives a scroll of that tome."""


def current(pod: Pod) -> Pick:
    return Pick(min(len(seat.bag) for seat in pod.seats))


def due(pod: Pod, now: float) -> list[Seat]:
    """Return the players who are still to pick. Nobody waits for one whose brawl was closed."""
    if pod.started is None or pod.drafted_on == "paper":
        return []
    made = current(pod).made
    return [s for s in pod.players if len(s.bag) == made < BAG_SCROLLS and now < pod.closes(s)]


def time_left(seat: Seat, idle: float = 0) -> float:
    """Return what a pick's clock shows, `idle` real seconds after the state was saved."""
    return Pick(len(seat.bag)).seconds - seat.spent - idle * (seat.speed or 0)


def picker(pod: Pod, now: float, seat: Seat | None = None) -> Seat:
    """Return the player who is to pick, or this one if they may. Otherwise raise a refusal."""
    check_running(pod, now, seat)
    if pod.drafted_on == "paper":
        advice = "`referee brawl bag PLAYER FILE` enters each bag."
        raise refusal("AS-12.2", "This pod drafted on paper", advice)
    if not (waiting := due(pod, now)) or (seat and seat.drafted):
        advice = "`referee brawl codex` builds the codexes."
        raise refusal("AS-12.2", f"The draft is over: a bag holds {BAG_SCROLLS}", advice)
    if seat and seat not in waiting:
        facts = f"{seat} has picked, and the tomes are passed once {waiting[0]} has too"
        raise refusal("AS-12.2", facts)
    return seat or waiting[0]


def in_hand(pod: Pod, seat: Seat) -> list[str]:
    """Return the tome of a seat's next pick. Tomes pass to the next seat up (AS-12.9)."""
    pick = Pick(len(seat.bag))
    passes = pick.number - 1
    opener = (pod.seats.index(seat) - passes) % SEATS
    tome = list(pod.tomes[(pick.tome - 1) * SEATS + opener])
    for earlier in range(passes):
        tome.remove(pod.seats[(opener + earlier) % SEATS].bag[pick.made - passes + earlier])
    return tome


def find(pod: Pod, seat: Seat, typed: str) -> str:
    """Find a scroll of the tome in hand, by its name, a part of that, or its number."""
    tome = in_hand(pod, seat)
    numbered = [(name, str(number)) for number, name in enumerate(tome, 1)]
    found = [name for name, _ in named(typed, numbered, tuple, later_words=True)]
    if len(found) > 1:
        raise Ambiguous(could_be(typed, found))
    if not found:
        advice = did_you_mean(typed, tome).strip() or "`referee brawl pick` lists them."
        facts = f"'{typed}' is not among the {len(tome)} in the tome that {seat} holds"
        raise refusal("AS-12.2", facts, advice)
    return found[0]


def take(pod: Pod, seat: Seat, scroll: str | None, bot: Picker, now: float) -> list[Event]:
    """Put a scroll into a bag; without one, time is up. No event gives the scroll away."""
    pick = Pick(len(seat.bag))
    late = f"Time is up at {pick}: {seat} gets the marked scroll, else the first"
    told = event("AS-12.2", f"{seat} picks: {pick}") if scroll else event("AS-12.3 AS-12.9", late)
    seat.bag.append(scroll or seat.marked or in_hand(pod, seat)[0])
    seat.marked, seat.spent, seat.timed_out, pod.drafted_on = None, 0, not scroll, "keyboard"
    if seat.borrowing:
        seat.speed = None
    return [told, *pass_tomes(pod, bot, now)]


def pass_tomes(pod: Pod, bot: Picker, now: float) -> list[Event]:
    """Once no player is left to pick, bots pick for the other seats."""
    if pod.drafted_on != "keyboard" or due(pod, now) or (pick := current(pod)).made == BAG_SCROLLS:
        return []
    _pick_for(pod, [bot] * SEATS)
    if pick.made + 1 == BAG_SCROLLS:
        return [event("AS-12.2", f"The draft is over, and each bag holds {BAG_SCROLLS}")]
    if pick.number == TOME_SCROLLS:
        return [event("AS-12.2 AS-12.3", f"Everyone opens tome {pick.tome + 1}")]
    return []


def finish(pod: Pod, pickers: Sequence[Picker]) -> list[Event]:
    """Make all the picks that are left, with a picker for each seat."""
    while current(pod).made < BAG_SCROLLS:
        _pick_for(pod, pickers)
    pod.drafted_on = "keyboard"
    return [event("AS-12.2", f"Bots pick for everyone, until each bag holds {BAG_SCROLLS}")]


def _pick_for(pod: Pod, pickers: Sequence[Picker]) -> None:
    """Make the current pick for each seat that has not made it."""
    made = current(pod).made
    for seat, choose in zip(pod.seats, pickers, strict=True):
        if len(seat.bag) == made:
            seat.bag.append(choose(in_hand(pod, seat), seat.bag))
            seat.marked, seat.spent, seat.timed_out = None, 0, False
