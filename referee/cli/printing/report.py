"""`print report`."""

import time
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

import click

from basics.wording import listed
from cardsets.schema import TITLES
from referee.cli.printing.job import job
from referee.cli.printing.options import Output, output_options

if TYPE_CHECKING:
    from printables.aids.report import Logged, Match
    from referee.kernel.view import PlayerView, View
    from referee.store.save import Entry
    from referee.table.table import Table


@click.command()
@click.argument("save", required=False, help="By default the last game played.")
@output_options
def report(save: str | None, output: Output) -> None:
    """Print a match report.

    It has the result, life or Æmber by turn, and the log with its overrules and amendments.

    Example: referee print report -o report.pdf
    """
    from printables.aids.report import draw_report
    from referee.table.table import Table

    table = Table.open(save)
    with closing(table.save):
        match = _match(table, table.save.history())
    with job(output) as document:
        draw_report(document, match, output.paper_size)


def _match(table: "Table", history: Sequence["Entry"]) -> "Match":
    """Only public views and public lines are read, so no secret can reach the paper."""
    from printables.aids.report import Match
    from printables.games import design_of

    views = [table.game.view(table.state_after(entry)) for entry in history]
    last, counters = views[-1], design_of(table.game.name).standing
    charted = table.game.counters[0].name
    began = time.strftime("%Y-%m-%d %H:%M", time.localtime(history[0].at))
    names = [player.name for player in last.players]
    return Match(
        title=" v ".join(names) if len(names) == 2 else listed(names),
        subtitle=f"{TITLES[last.game]} match report · {began}",
        result=_result(table, last),
        headings=["Player", *(table.game.label(counter).capitalize() for counter in counters)],
        standing=[_standing(player, counters) for player in last.players],
        counter=table.game.label(charted).capitalize(),
        series={name: _by_turn(views, seat, charted) for seat, name in enumerate(names)},
        log=list(_log(table)),
        note=f"Saved as {table.save.name}",
    )


def _standing(player: "PlayerView", counters: Sequence[str]) -> list[str]:
    from referee.kernel.events import shown

    name = f"{player.name} (out)" if player.counters.get("out") else player.name
    return [name, *(shown(player.counters[counter]) for counter in counters)]


def _result(table: "Table", view: "View") -> str:
    if view.winner is None:
        return f"Not finished: it is {view.active}'s turn, turn {view.turn}"
    outcome = "A draw" if view.winner == "draw" else f"{view.winner} wins"
    return f"{outcome} on turn {view.turn} {table.rulebook.cite(table.state.result.rules.split())}"


def _by_turn(views: Sequence["View"], seat: int, counter: str) -> dict[int, int]:
    """Return the counter at the start, and after the last line that was typed in each turn."""
    turns = [0, *(view.turn for view in views[:-1])]
    values = (int(view.players[seat].counters[counter] or 0) for view in views)
    return dict(sorted(dict(zip(turns, values, strict=True)).items()))


def _log(table: "Table") -> Iterator["Logged"]:
    from printables.aids.report import Logged
    from referee.table.reply import worded

    for entry in table.log():
        overruled = any(event.kind == "overrule" for event in entry.events)
        yield Logged(str(entry), "overrule" if overruled else "typed")
        for event in entry.events:
            if event.kind not in ("detail", "hint"):
                yield Logged(
                    worded(event, table.rulebook), "turn" if event.kind == "turn" else "event"
                )
