"""`referee host` and `referee rematch`: an evening with phones as seats."""

import json
import signal
import sys
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli.output import complain, say
from referee.cli.parameters import JsonFlag, commands
from referee.cli.tables import SaveName, open_table

if TYPE_CHECKING:
    from referee.web.host import Host

app = commands()

Bind = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="By default, this computer's private address."),
]
Port = Annotated[
    int | None, typer.Option(metavar="N", min=0, max=65535, help="0 is any free port.")
]
UrlAsJson = Annotated[
    bool, typer.Option("--json", help="Open no screen: print the address, and serve.")
]


@app.command()
def host(
    save: SaveName = None,
    bind: Bind = None,
    port: Port = None,
    free: Annotated[
        str | None, typer.Option(metavar="NAME", help="Only free that seat for another device.")
    ] = None,
    as_json: UrlAsJson = False,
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


@app.command()
def rematch(
    save: SaveName = None,
    first: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who goes first. Otherwise dice decide.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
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
