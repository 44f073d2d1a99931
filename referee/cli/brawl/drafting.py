"""`brawl draft`, `pick` and `clock`."""

from collections.abc import Sequence
from contextlib import closing
from typing import TYPE_CHECKING

import click

from basics.errors import BadInput
from referee.brawl.clock import Pick
from referee.brawl.rules import BAG_SCROLLS, TOME_SCROLLS, TOMES_EACH, cite
from referee.cli.brawl.parameters import brawl_option
from referee.cli.brawl.reporting import on_terminal, opened, report
from referee.cli.host import bind_option, port_option, serve, url_as_json_flag
from referee.cli.output import complain, say, say_json
from referee.cli.parameters import Between, json_flag
from referee.kernel.events import Event

if TYPE_CHECKING:
    from referee.brawl.organiser import Organiser
    from referee.brawl.views import PickView

_SLOWEST, _FASTEST = 0.1, 10_000


def _checked_speed(context: click.Context, parameter: click.Parameter, speed: float) -> float:
    if not _SLOWEST <= speed <= _FASTEST:
        raise BadInput(f"--speed must be from {_SLOWEST} to {_FASTEST:,}, not {speed:g}.")
    return speed


speed_option = click.option(
    "--speed",
    metavar="N",
    type=float,
    default=1,
    callback=_checked_speed,
    help="Depart from AS-12.3: 0.5 gives beginners twice the time, and 20 is a rehearsal.",
)
untimed_flag = click.option("--untimed", is_flag=True, help="Without the pick clock.")
picker_option = click.option("--player", metavar="NAME", help="By default the next in seat order.")


@click.command()
@untimed_flag
@speed_option
@picker_option
@click.option("--auto", is_flag=True, help="Let bots make all the picks that are left.")
@brawl_option
@json_flag
def draft(
    untimed: bool, speed: float, player: str | None, auto: bool, brawl: str | None, as_json: bool
) -> None:
    """Draft at the keyboard, or go on where the draft stopped.

    Several players pass the laptop, with a blank screen between them.

    Example: referee brawl draft
    """
    from referee.brawl import seating
    from referee.brawl.draft import current

    with opened(brawl, as_json) as organiser:
        if auto:
            report(organiser, as_json, seating.leave_to_bots(organiser))
            return
        table, seat = organiser.sit_down(player, 0 if untimed else speed)
        if as_json or not on_terminal():
            if not as_json:
                complain("Without a terminal there is no draft screen. `brawl pick` drafts too.")
            _show_tome(organiser, table.pick_view(seat), as_json)
        else:
            from referee.terminal.brawl.draft import DraftScreen
            from referee.terminal.brawl.frame import run

            with table.kept_open():
                run(DraftScreen(table, player and table.players[seat]))
            reached = current(table.state)
            over = f"The draft is over, and each bag holds {BAG_SCROLLS} {cite('AS-12.2')}"
            text = over if reached.made == BAG_SCROLLS else f"The draft is saved at {reached}"
            report(organiser, as_json, [Event((), text)])


@click.command()
@bind_option
@port_option
@click.option("--free", metavar="NAME", help="Only free that seat for another device.")
@untimed_flag
@speed_option
@brawl_option
@url_as_json_flag
def host(
    bind: str | None,
    port: int | None,
    free: str | None,
    untimed: bool,
    speed: float,
    brawl: str | None,
    as_json: bool,
) -> None:
    """Show a QR code, so that all draft at once on their phones.

    They then build their codexes there, and see their pairings.

    Example: referee brawl host
    """
    from referee.brawl.hosting import HostedBrawl
    from referee.web.draft import HostedDraft
    from referee.web.host import Host
    from referee.web.room import Room

    with opened(brawl, as_json) as organiser:
        table = HostedBrawl(organiser, 0 if untimed else speed)
        if free is not None:
            say(Room(HostedDraft(table)).free(organiser.seat(free).name))
            return
        with table.kept_open(), closing(Host(HostedDraft(table), bind, port)) as server:
            if as_json or not on_terminal():
                serve(server, as_json)
                return
            from referee.terminal.brawl.frame import run
            from referee.terminal.brawl.host import HostScreen

            run(HostScreen(table, server))
        stopped = Event((), "Everything is saved. `referee brawl host` brings the phones back")
        report(organiser, False, [stopped])


@click.command()
@click.argument("scroll", nargs=-1, help="Its name, or its number in the tome.")
@picker_option
@click.option("--mark", is_flag=True, help="Only mark it, for a timeout.")
@click.option("--timeout", is_flag=True, help="Time is up: take the marked scroll, else the first.")
@brawl_option
@json_flag
def pick(
    scroll: Sequence[str],
    player: str | None,
    mark: bool,
    timeout: bool,
    brawl: str | None,
    as_json: bool,
) -> None:
    """Make one pick without the screen, or list the tome in hand.

    Example: referee brawl pick 3
    """
    typed = " ".join(scroll) if scroll else None
    if timeout and (mark or typed is not None):
        raise BadInput("--timeout makes its own pick, so it takes neither a scroll nor --mark.")
    if mark and typed is None:
        raise BadInput("--mark needs a scroll, as in `referee brawl pick --mark 3`.")
    with opened(brawl, as_json) as organiser:
        table, seat = organiser.sit_down(player)
        moment = f"at {table.pick_view(seat).pick.made + 1}"
        if mark:
            table.run(f"{moment} mark {typed}", seat)
        if mark or (typed is None and not timeout):
            _show_tome(organiser, table.pick_view(seat), as_json)
            return
        events = table.run(moment + (" timeout" if timeout else f" pick {typed}"), seat).events
        taken = table.pick_view(seat).last
        events.insert(1, Event((), f"Into the bag: {taken}"))
        report(organiser, as_json, organiser.located(events), picked=taken)


@click.command()
@click.option(
    "--tome",
    metavar="N",
    type=Between(1, TOMES_EACH),
    help=f"Start at this tome, 1 to {TOMES_EACH}.",
)
@click.option(
    "--pick",
    metavar="N",
    type=Between(1, TOME_SCROLLS),
    help=f"Start at this pick, 1 to {TOME_SCROLLS}.",
)
@speed_option
@brawl_option
@json_flag
def clock(
    tome: int | None, pick: int | None, speed: float, brawl: str | None, as_json: bool
) -> None:
    """Run a large pick clock, for a room that drafts on paper.

    120 seconds, and 6 fewer each pick. It rings, waits a moment for the tomes to be passed, and
    goes on. With a brawl open it resumes where it was stopped.

    Example: referee brawl clock --tome 2 --pick 5
    """
    if as_json or not on_terminal():
        _show_times(as_json)
        return
    from referee.brawl.paper import PaperDraft
    from referee.terminal.brawl.clock import PaperClock
    from referee.terminal.brawl.frame import run

    paper = PaperDraft(brawl)
    start = Pick.at(tome or paper.reached.tome, pick or 1) if tome or pick else paper.reached
    run(screen := PaperClock(start, paper.reach), speed)
    if screen.over:
        say("Next: `referee brawl bag PLAYER FILE` enters each bag.")
    else:
        again = f"referee brawl clock --tome {screen.pick.tome} --pick {screen.pick.number}"
        say(f"Stopped at {screen.pick}.\nNext: `{again}` goes on.")


def _show_times(as_json: bool) -> None:
    picks = [Pick(made) for made in range(TOME_SCROLLS)]
    if as_json:
        say_json({"picks": [{"pick": each.number, "seconds": each.seconds} for each in picks]})
        return
    say(f"The clock needs a terminal. These are its times, for each tome {cite('AS-12.3')}:")
    say("\n".join(f"Pick {each.number:>2}: {each.seconds:>3} seconds" for each in picks))


def _show_tome(organiser: "Organiser", view: "PickView", as_json: bool) -> None:
    from referee.terminal.brawl.reports import pick_lines

    if as_json:
        place = {"tome": view.pick.tome, "pick": view.pick.number, "seconds": view.pick.seconds}
        names = [scroll.card.name for scroll in view.tome]
        facts = {"player": view.player, **place, "scrolls": names, "marked": view.marked}
        report(organiser, True, [], [], **facts)
    else:
        say("\n".join([*pick_lines(view), "Next: `referee brawl pick NUMBER` takes a scroll."]))
