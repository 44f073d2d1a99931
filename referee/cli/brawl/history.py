"""`brawl show`, `list`, `log`, `undo` and `redo`."""

from datetime import datetime

import click
from msgspec import to_builtins

from referee import games
from referee.brawl.rules import GAME
from referee.cli.brawl.parameters import brawl_option
from referee.cli.brawl.reporting import opened, report
from referee.cli.output import say, say_json
from referee.cli.parameters import json_flag

only_in_brawl_option = click.option(
    "--brawl", metavar="NAME", help="In this pod, whatever came since."
)


@click.command()
@click.argument("name", metavar="[BRAWL]", required=False)
@click.option("--tomes", is_flag=True, help="List the 24 tomes as dealt.")
@brawl_option
@json_flag
def show(name: str | None, tomes: bool, brawl: str | None, as_json: bool) -> None:
    """Show a pod, and what to do next.

    Example: referee brawl show
    """
    from referee.terminal.brawl.reports import pod_lines, tome_lines

    with opened(name or brawl, as_json) as organiser:
        pod = organiser.current.state
        if tomes:
            report(organiser, as_json, [], tome_lines(pod.labelled_tomes()), tomes=pod.tomes)
        else:
            view, _ = organiser.pod_and_advice()
            report(organiser, as_json, [], pod_lines(view, organiser.standings_view()))


@click.command("list")
@json_flag
def list_(as_json: bool) -> None:
    """List the brawls, the last one used first.

    Example: referee brawl list
    """
    from referee.brawl.saves import brawl_folder
    from referee.terminal.brawl.reports import list_lines

    if not brawl_folder().names():
        say("[]" if as_json else "There is no brawl yet. `referee brawl new` starts one.")
        return
    with opened(None, as_json, any_will_do=True) as organiser:
        pods = organiser.pod_views()
    if as_json:
        say_json([to_builtins(pod) for pod in pods])
    else:
        say("\n".join(list_lines(pods)))
        say("\nNext: `referee brawl show BRAWL` shows one, and makes it the default.")


@click.command()
@brawl_option
@json_flag
def log(brawl: str | None, as_json: bool) -> None:
    """Show what has happened in a pod and in the gauntlet.

    No pick is named.

    Example: referee brawl log
    """
    from referee.brawl import history
    from referee.table.position import event_json
    from referee.table.reply import told

    book = games.rulebook(GAME)
    with opened(brawl, as_json=True) as organiser:
        entries = history.log(organiser)
    lines = [(datetime.fromtimestamp(e.at).isoformat(" ", "minutes"), e.events) for e in entries]
    if as_json:
        say_json([{"at": at, "events": [event_json(e, book) for e in each]} for at, each in lines])
    else:
        say("\n".join(f"{at}  {line}" for at, each in lines for line in told(each, book)))


@click.command()
@only_in_brawl_option
@json_flag
def undo(brawl: str | None, as_json: bool) -> None:
    """Take back the last change.

    Example: referee brawl undo
    """
    from referee.brawl import history

    with opened(brawl, as_json) as organiser:
        report(organiser, as_json, history.undo(organiser))


@click.command()
@only_in_brawl_option
@json_flag
def redo(brawl: str | None, as_json: bool) -> None:
    """Put back what was undone.

    Example: referee brawl redo
    """
    from referee.brawl import history

    with opened(brawl, as_json) as organiser:
        report(organiser, as_json, history.redo(organiser))
