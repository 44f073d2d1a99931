"""`brawl new`, `join`, `leave`, `paid` and `close`."""

from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from basics.errors import BadInput
from basics.names import did_you_mean
from basics.text import fold, plain
from basics.wording import listed
from referee.brawl.rules import refusal
from referee.brawl.state import KINDS, Kind, Pod, Seat, Side
from referee.cli.brawl.common import (
    BrawlName,
    Players,
    Seed,
    SetFiles,
    SetNames,
    any_seed,
    opened,
    report,
    scrolls_to_deal,
    where,
)
from referee.cli.parameters import JsonFlag
from referee.kernel.events import Event

if TYPE_CHECKING:
    from referee.brawl.room import Room

SomePlayers = Annotated[list[str] | None, typer.Argument(metavar="PLAYER", show_default=False)]


def new(
    players: SomePlayers = None,
    kind: Annotated[
        str, typer.Option("--kind", metavar="KIND", help="playground, only-owner or competitive.")
    ] = "playground",
    fee: Annotated[str, typer.Option(metavar="TEXT", help="The entry fee, as a note.")] = "",
    name: Annotated[str | None, typer.Option(metavar="BRAWL", help="The brawl's name.")] = None,
    seed: Seed = None,
    files: SetFiles = None,
    sets: SetNames = None,
    as_json: JsonFlag = False,
) -> None:
    """Open a pod of 8 seats, and deal its tomes.

    In a playground, bots fill the empty seats. The other kinds wait for 8 players.
    The tomes are dealt from every scroll that the referee knows, unless --cards or --set is given.

    Example: referee brawl new Ann Bo Cy --kind competitive --fee 5
    """
    from referee.brawl.saves import Brawl

    terms = _kind(kind)
    scrolls = scrolls_to_deal(files, sets)
    brawl = Brawl.create(
        scrolls, players or [], kind=terms, seed=any_seed(seed), fee=plain(fee).strip(), name=name
    )
    with closing(brawl.save), opened(None, as_json) as room:
        room.switch_to(brawl.name)
        opening = Event((), f"Opened {brawl.name}: {terms}")
        report(room, as_json, [opening, *brawl.save.head().events])


def join(
    players: Players,
    paid: Annotated[bool, typer.Option("--paid", help="They have paid the fee.")] = False,
    brawl: BrawlName = None,
    as_json: JsonFlag = False,
) -> None:
    """Seat players.

    In a playground they take the bots' seats, until the first pick.

    Example: referee brawl join Di Ed --paid
    """
    from referee.brawl import pod

    with opened(brawl, as_json) as room:
        events = room.current.change("join", lambda p: pod.join(p, players, room.now, paid=paid))
        report(room, as_json, where(room, events))


def leave(players: Players, brawl: BrawlName = None, as_json: JsonFlag = False) -> None:
    """Give up seats, before the draft.

    Example: referee brawl leave Ed
    """
    from referee.brawl import pod

    def unseat(state: Pod, seats: list[Seat]) -> list[Event]:
        events = pod.leave(state, seats, room.now)
        paired = {side for match in room.gauntlet.state.matches for side in match.sides}
        if busy := [seat.name for seat in seats if Side(state.id, seat.name) in paired]:
            raise refusal("AS-12.4", f"The gauntlet has begun for {listed(busy)}")
        return events

    with opened(brawl, as_json) as room:
        report(room, as_json, _for_seats(room, "leave", players, unseat))


def paid(
    players: Players,
    no: Annotated[bool, typer.Option("--no", help="They have not paid after all.")] = False,
    brawl: BrawlName = None,
    as_json: JsonFlag = False,
) -> None:
    """Note who has paid the entry fee.

    Example: referee brawl paid Ann Bo
    """
    from referee.brawl.pod import note_fee

    with opened(brawl, as_json) as room:
        events = _for_seats(room, "paid", players, lambda _, seats: note_fee(seats, not no))
        owing = [seat.name for seat in room.current.state.players if not seat.paid]
        summary = f"Still to pay: {listed(owing)}" if owing else "Everyone has paid"
        report(room, as_json, [*events, Event((), summary, "hint")])


def close(players: SomePlayers = None, brawl: BrawlName = None, as_json: JsonFlag = False) -> None:
    """End a brawl early, for everyone or for some.

    Their records stand, and they are paired no more. Bots make any picks that they have left.
    A brawl closes by itself after 30 days.

    Example: referee brawl close Ed
    """
    from referee.brawl import draft, pod

    def end(state: Pod, seats: list[Seat]) -> list[Event]:
        events = pod.close(state, seats or state.players, room.now)
        if room.now < state.closes():
            events += draft.pass_tomes(state, room.current.bot, room.now)
        return events

    with opened(brawl, as_json) as room:
        before = room.field()
        events = _for_seats(room, "close", players or [], end)
        lapsed = [match for match in before.matches if match not in room.field().matches]
        events += [Event(("AS-12.7",), f"Not played: {before.worded(match)}") for match in lapsed]
        report(room, as_json, events)


def _for_seats(
    room: "Room", line: str, players: list[str], rule: Callable[[Pod, list[Seat]], list[Event]]
) -> list[Event]:
    """One change for several players, in the brawl of the first."""
    from referee.brawl.room import seat_of

    names = [room.turn_to(players[0]), *players[1:]] if players else []

    def change(pod: Pod) -> list[Event]:
        return rule(pod, list(dict.fromkeys(seat_of(pod, name) for name in names)))

    return where(room, room.current.change(line, change))


def _kind(typed: str) -> Kind:
    key = fold(typed.replace("-", " ").replace("_", " "))
    for kind in KINDS:
        if key and any(
            form.startswith(key) for form in (kind, kind.replace(" ", ""), *kind.split())
        ):
            return kind
    advice = did_you_mean(key, KINDS) or f" The kinds are {listed(KINDS)}."
    raise BadInput(f"There is no kind of brawl called '{typed}'.{advice}")
