"""`referee host`: phones as seats."""

import json
import signal
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

import typer

from referee.cli.output import complain, say
from referee.cli.parameters import commands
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
    save: SaveName = None, bind: Bind = None, port: Port = None, as_json: UrlAsJson = False
) -> None:
    """Open the table with a QR code, so that each phone is a seat.

    Example: referee host keyforge-1
    """
    from referee.web.game import HostedGame
    from referee.web.host import Host

    serve(Host(HostedGame(open_table(save)), bind, port), as_json)


def serve(host: "Host", as_json: bool) -> None:
    """Print a host's address, and serve without a screen until the process is stopped."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    host.trouble = lambda error: complain(str(error))
    with suppress(KeyboardInterrupt):
        say(json.dumps({"url": host.url}) if as_json else f"The table is at {host.url}")
        host.serve_forever()
