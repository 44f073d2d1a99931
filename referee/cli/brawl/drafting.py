"""`brawl draft`, `pick` and `clock`."""

from contextlib import closing, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from basics.errors import BadInput
from referee.brawl.rules import BAG_SCROLLS, GAME, TOME_SCROLLS, TOMES_EACH, cite
from referee.brawl.state import Pick, Pod
from referee.cli.brawl.common import BrawlName, on_terminal, opened, report, where
from referee.cli.output import complain, say, say_json
from referee.cli.parameters import JsonFlag
from referee.kernel.events import Event

if TYPE_CHECKING:
    from referee.brawl.room import Room
    from referee.brawl.saves import Brawl
    from referee.brawl.sitting import Sitting

_SLOWEST, _FASTEST = 0.1, 10_000


def _checked_speed(speed: float) -> float:
    if not _SLOWEST <= speed <= _FASTEST:
        raise BadInput(f"--speed must be from {_SLOWEST} to {_FASTEST:,}, not {speed:g}.")
    return speed


Speed = Annotated[
    float,
    typer.Option(
        metavar="N",
        callback=_checked_speed,
        help="Depart from AS-12.3: 0.5 gives beginners twice the time, and 20 is a rehearsal.",
    ),
]


def draft(
    untimed: Annotated[bool, typer.Option("--untimed", help="Without the pick clock.")] = False,
    speed: Speed = 1,
    auto: Annotated[
        bool, typer.Option("--auto", help="Let bots make all the picks that are left.")
    ] = False,
    brawl: BrawlName = None,
    as_json: JsonFlag = False,
) -> None:
    """Draft at the keyboard, or go on where the draft stopped.

    Several players pass the laptop, with a blank screen between them.

    Example: referee brawl draft
    """
    from referee.brawl.draft import current
    from referee.brawl.sitting import Sitting

    with opened(brawl, as_json) as room:
        sitting = Sitting(room.current)
        sitting.seat(room.current.state)
        if auto:
            report(room, as_json, where(room, sitting.leave_to_bots()))
        elif as_json:
            _show_tome(room, sitting, as_json)
        elif not on_terminal():
            complain("Without a terminal there is no draft screen. `brawl pick` drafts instead.")
            _show_tome(room, sitting, as_json)
        else:
            from referee.terminal.brawl.draft import DraftScreen
            from referee.terminal.brawl.frame import run

            run(DraftScreen(room.current, timed=not untimed), speed)
            reached = current(room.current.state)
            over = f"The draft is over, and each bag holds {BAG_SCROLLS} {cite('AS-12.2')}"
            text = over if reached.made == BAG_SCROLLS else f"The draft is saved at {reached}"
            report(room, as_json, [Event((), text)])


def pick(
    scroll: Annotated[
        list[str] | None,
        typer.Argument(metavar="SCROLL", help="Its name, or its number in the tome."),
    ] = None,
    player: Annotated[
        str | None, typer.Option(metavar="NAME", help="By default the next in seat order.")
    ] = None,
    mark: Annotated[bool, typer.Option("--mark", help="Only mark it, for a timeout.")] = False,
    timeout: Annotated[
        bool, typer.Option("--timeout", help="Time is up: take the marked scroll, else the first.")
    ] = False,
    brawl: BrawlName = None,
    as_json: JsonFlag = False,
) -> None:
    """Make one pick without the screen, or list the tome in hand.

    Example: referee brawl pick 3
    """
    from referee.brawl.sitting import Sitting

    typed = " ".join(scroll) if scroll else None
    if timeout and (mark or typed is not None):
        raise BadInput("--timeout makes its own pick, so it takes neither a scroll nor --mark.")
    if mark and typed is None:
        raise BadInput("--mark needs a scroll, as in `referee brawl pick --mark 3`.")
    with opened(brawl, as_json) as room:
        name = None if player is None else room.turn_to(player)
        sitting = Sitting(room.current, name)
        if mark:
            sitting.mark(typed)
        if mark or (typed is None and not timeout):
            _show_tome(room, sitting, as_json)
            return
        events = sitting.time_out() if typed is None else sitting.take(typed)
        events.insert(1, Event((), f"Into the bag: {sitting.taken}"))
        report(room, as_json, where(room, events), picked=sitting.taken)


def clock(
    tome: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=TOMES_EACH, help="Start at this tome.")
    ] = None,
    pick: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=TOME_SCROLLS, help="Start at this pick.")
    ] = None,
    speed: Speed = 1,
    brawl: BrawlName = None,
    as_json: JsonFlag = False,
) -> None:
    """Run a large pick clock, for a room that drafts on paper.

    120 seconds, and 6 fewer each pick. It rings, waits a moment for the tomes to be passed, and
    goes on. With a brawl open it resumes where it was stopped.

    Example: referee brawl clock --tome 2 --pick 5
    """
    if as_json or not on_terminal():
        _show_times(as_json)
        return
    from referee.terminal.brawl.clock import RoomClock
    from referee.terminal.brawl.frame import run

    timed = _drafting_on_paper(brawl)
    start = Pick(timed.state.called % BAG_SCROLLS if timed else 0)
    if tome or pick:
        start = Pick.at(tome or start.tome, pick or 1)
    screen = RoomClock(start, lambda reached: _remember(timed, reached))
    run(screen, speed)
    if timed:
        timed.save.close()
    if screen.over:
        say("Next: `referee brawl bag PLAYER FILE` enters each bag.")
    else:
        again = f"referee brawl clock --tome {screen.pick.tome} --pick {screen.pick.number}"
        say(f"Stopped at {screen.pick}.\nNext: `{again}` goes on.")


def _drafting_on_paper(name: str | None) -> "Brawl | None":
    """The brawl that the clock is for, if there is one."""
    from referee.brawl.saves import Brawl, brawl_folder

    folder = brawl_folder()
    if name is None and not folder.names():
        return None
    brawl = Brawl(folder.open(name))
    if brawl.state.started is not None and brawl.state.drafted_on is None:
        return brawl
    with closing(brawl.save):
        return None


def _remember(brawl: "Brawl | None", reached: Pick) -> None:
    from referee.brawl.saves import UNTYPED
    from referee.store.format import SaveError

    def note(pod: Pod) -> list[Event]:
        pod.called = reached.made
        return []

    if brawl:
        with suppress(SaveError):  # A full disk is no reason to stop the room's clock.
            brawl.change(UNTYPED, note)


def _show_times(as_json: bool) -> None:
    picks = [Pick(made) for made in range(TOME_SCROLLS)]
    if as_json:
        say_json({"picks": [{"pick": each.number, "seconds": each.seconds} for each in picks]})
        return
    say(f"The clock needs a terminal. These are its times, for each tome {cite('AS-12.3')}:")
    say("\n".join(f"Pick {each.number:>2}: {each.seconds:>3} seconds" for each in picks))


def _show_tome(room: "Room", sitting: "Sitting", as_json: bool) -> None:
    from referee.brawl.draft import in_hand
    from referee.terminal.cards import card_table
    from referee.terminal.columns import width

    pod = room.current.state
    seat = sitting.seat(pod)
    tome, turn = in_hand(pod, seat), Pick(len(seat.bag))
    if as_json:
        place = {"tome": turn.tome, "pick": turn.number, "seconds": turn.seconds}
        report(room, True, [], [], player=seat.name, **place, scrolls=tome, marked=seat.marked)
        return
    heading, *rows = card_table(GAME, [room.current.scrolls[name] for name in tome])
    say(f"{seat}: {turn}, {turn.seconds} seconds {cite('AS-12.3')}\n    {heading}")
    for number, (name, row) in enumerate(zip(tome, rows, strict=True), 1):
        say(f"{number:>2}{'*' if name == seat.marked else ' '} {row}"[: width()])
    say(f"\nMarked: {seat.marked}" if seat.marked else "")
    say("Next: `referee brawl pick NUMBER` takes a scroll.")
