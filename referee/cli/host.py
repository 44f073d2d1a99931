"""`referee host` and `referee rematch`: an evening with phones as seats."""

import json
import signal
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

import click

from referee.cli.output import complain, say
from referee.cli.parameters import Between, json_flag
from referee.cli.tables import open_table, save_argument

if TYPE_CHECKING:
    from referee.web.host import Host


bind_option = click.option(
    "--bind", metavar="ADDRESS", help="By default, this computer's private address."
)
port_option = click.option(
    "--port", metavar="N", type=Between(0, 65535), help="0 is any free port."
)
url_as_json_flag = click.option(
    "--json", "as_json", is_flag=True, help="Open no screen: print the address, and serve."
)


@click.command()
@save_argument
@bind_option
@port_option
@click.option("--free", metavar="NAME", help="Only free that seat for another device.")
@url_as_json_flag
def host(
    save: str | None, bind: str | None, port: int | None, free: str | None, as_json: bool
) -> None:
    """Open the table with a QR code, so that each phone is a seat.

    Example: referee host keyforge-1
    """
    from referee.web.game import HostedGame
    from referee.web.host import Host
    from referee.web.room import Room

    table = open_table(save)
    if free is not None:
        say(Room(HostedGame(table)).free(free))
        return
    table.save.touch()
    if as_json or not (sys.stdin.isatty() and sys.stdout.isatty()):
        serve(Host(HostedGame(table), bind, port), as_json)
        return
    from referee.terminal.screen import Phones, run_screen

    phones = Phones(bind, port)
    phones.start(table)
    run_screen(table, phones)


@click.command()
@save_argument
@click.option("--first", metavar="NAME", help="Who goes first. Otherwise dice decide.")
@json_flag
def rematch(save: str | None, first: str | None, as_json: bool) -> None:
    """Start a new game with the same players, decks and house rules.

    Example: referee rematch --first Bo
    """
    from referee.cli.play import begin
    from referee.table.starting import start_rematch

    begin(start_rematch(open_table(save), first), as_json)


def serve(host: "Host", as_json: bool) -> None:
    """Print a host's address, and serve without a screen until the process is stopped."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    host.trouble = lambda error: complain(str(error))
    with suppress(KeyboardInterrupt):
        say(json.dumps({"url": host.url}) if as_json else f"The table is at {host.url}")
        host.serve_forever()
