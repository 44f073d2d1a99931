"""The organiser's actions on seats: join, leave, pay, close, and leave the picks to bots."""

from collections.abc import Callable, Sequence

from basics.wording import listed
from referee.brawl import draft, pod
from referee.brawl.organiser import Organiser
from referee.brawl.rules import SEATS, event, refusal
from referee.brawl.state import Pod, Seat, Side
from referee.kernel.events import Event


def join(organiser: Organiser, players: Sequence[str], *, paid: bool) -> list[Event]:
    return organiser.change_pod("join", lambda p: pod.join(p, players, organiser.now, paid=paid))


def leave(organiser: Organiser, players: Sequence[str]) -> list[Event]:
    def unseat(state: Pod, seats: list[Seat]) -> list[Event]:
        events = pod.leave(state, seats, organiser.now)
        paired = {side for match in organiser.gauntlet.state.matches for side in match.sides}
        if busy := [seat.name for seat in seats if Side(state.id, seat.name) in paired]:
            raise refusal("AS-12.4", f"The gauntlet has begun for {listed(busy)}")
        return events

    return _change_seats(organiser, "leave", players, unseat)


def note_fee(organiser: Organiser, players: Sequence[str], *, paid: bool) -> list[Event]:
    def note(state: Pod, seats: list[Seat]) -> list[Event]:
        for seat in seats:
            seat.paid = paid
        return [event("AS-12.8", f"{seat} has {'paid' if paid else 'not paid'}") for seat in seats]

    events = _change_seats(organiser, "paid", players, note)
    owing = [seat.name for seat in organiser.current.state.players if not seat.paid]
    summary = f"Still to pay: {listed(owing)}" if owing else "Everyone has paid"
    return [*events, Event((), summary, "hint")]


def close(organiser: Organiser, players: Sequence[str]) -> list[Event]:
    """End the brawl for some players, or for all if none is named."""

    def end(state: Pod, seats: list[Seat]) -> list[Event]:
        events = pod.close(state, seats or state.players, organiser.now)
        if organiser.now < state.closes():
            events += draft.pass_tomes(state, organiser.current.bot, organiser.now)
        return events

    before = organiser.standings()
    events = _change_seats(organiser, "close", players, end)
    standing = organiser.standings().matches
    lapsed = [match for match in before.matches if match not in standing]
    return events + [event("AS-12.7", f"Not played: {before.worded(match)}") for match in lapsed]


def leave_to_bots(organiser: Organiser) -> list[Event]:
    def finish(state: Pod) -> list[Event]:
        draft.picker(state, organiser.now)
        return draft.finish(state, [organiser.current.bot] * SEATS)

    return organiser.change_pod("draft --auto", finish)


def _change_seats(
    organiser: Organiser,
    line: str,
    players: Sequence[str],
    rule: Callable[[Pod, list[Seat]], list[Event]],
) -> list[Event]:
    """Make one change for several players, in the brawl of the first."""
    names = [organiser.turn_to(players[0]).name, *players[1:]] if players else []
    return organiser.change_pod(
        line, lambda state: rule(state, list(dict.fromkeys(pod.seat_of(state, n) for n in names)))
    )
