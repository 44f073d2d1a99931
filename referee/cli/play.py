"""Playing: `new`, `play`, `do`, and `referee` alone."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from itertools import chain
from typing import Annotated

import typer

from basics.encoding import input_line
from basics.errors import BadInput
from referee.cli.output import NOT_UNDERSTOOD, REFUSED, complain, say, say_json
from referee.cli.parameters import CardFiles, GameName, JsonFlag, commands
from referee.cli.tables import SaveName, UpdateFlag, ask_at_table, open_table, save_names
from referee.kernel.errors import Refusal
from referee.language.words import MAX_LINE
from referee.store.format import SaveError
from referee.table.position import event_json, position_json
from referee.table.reply import Reply, told
from referee.table.table import Table

app = commands()


@app.command()
def new(
    game: GameName,
    players: Annotated[
        list[str], typer.Argument(metavar="PLAYER", help="In seat order: Ann, or Ann=DECK.")
    ],
    first: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who goes first. Otherwise dice decide.")
    ] = None,
    life: Annotated[str | None, typer.Option(metavar="N", help="Starting life.")] = None,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="A house rule, such as victory=race.")
    ] = None,
    deck: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=DECK", help="A player's deck: a file, a deck's name or a code."),
    ] = None,
    name: Annotated[str | None, typer.Option(metavar="SAVE", help="The save's name.")] = None,
    cards: CardFiles = None,
    as_json: JsonFlag = False,
) -> None:
    """Start a game.

    Example: referee new keyforge Ann Bo Cy --rule victory=race
    """
    from referee.table.starting import start_game

    settings = [*(rule or []), *([f"life={life}"] if life is not None else [])]
    table = start_game(game, players, first, settings, deck or (), name, cards or (), complain)
    begin(table, as_json)


def begin(table: Table, as_json: bool) -> None:
    """Open the screen on a game that has just started, or else say how it started."""
    table.asker = ask_at_table
    events = list(table.log()[0].events)
    if as_json:
        _report(table, [Reply(events=events)])
    elif _on_terminal():
        sit_down(table)
    else:
        say("\n".join([*told(events, table.rulebook), f"Saved as {table.name}."]))


@app.command()
def play(
    save: SaveName = None,
    cards: CardFiles = None,
    update: UpdateFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Open the table. With piped input, run its lines instead.

    Example: referee play keyforge-1
    """
    table = open_table(save, cards, update)
    table.save.touch()
    if _on_terminal() and not as_json:
        sit_down(table)
    else:
        _run_lines(table, _piped_lines(), as_json, keep_going=True)


@app.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
def do(
    lines: Annotated[list[str], typer.Argument(metavar="LINE", help="One table line each.")],
    save: Annotated[
        str | None,
        typer.Option(metavar="SAVE", help="By default the last played.", autocompletion=save_names),
    ] = None,
    cards: CardFiles = None,
    update: UpdateFlag = False,
    as_json: JsonFlag = False,
) -> None:
    """Run table lines, and stop at the first that fails.

    Example: referee do "+3 e" "steal ann 1"
    """
    if options := [line for line in lines if line.startswith("--")]:
        raise BadInput(f"No such option: {options[0]}. `referee do --help` lists them.")
    _run_lines(open_table(save, cards, update), lines, as_json, keep_going=False)


def resume_or_start() -> None:
    """Go on with the last unfinished game, or lead the user into a new one."""
    finished = []
    for name in save_names():
        with suppress(SaveError):
            with closing((table := open_table(name)).save):
                result = table.state.result
            if not result:
                play(name)
                return
            finished.append(name)
    from referee.terminal.welcome import welcome

    if not (begun := welcome(open_table(finished[0]) if finished else None)):
        return
    started, first_lines = begun
    started.asker = ask_at_table
    if _on_terminal():
        sit_down(started)
    else:
        say("\n".join(told(started.log()[0].events, started.rulebook)))
        _run_lines(started, chain(first_lines, _piped_lines()), as_json=False, keep_going=True)


def sit_down(table: Table) -> None:
    from referee.terminal.screen import run_screen

    run_screen(table)


def _on_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()


def _piped_lines() -> Iterator[str]:
    return iter(lambda: input_line(MAX_LINE + 2), None)


def _run_lines(table: Table, lines: Iterable[str], as_json: bool, *, keep_going: bool) -> None:
    replies, errors, status = [], [], 0
    for number, line in enumerate(lines, 1):
        if line.strip().lower() in ("quit", "exit"):
            break
        try:
            replies.append(table.run(line))
        except (Refusal, BadInput) as error:
            refused = isinstance(error, Refusal)
            status = REFUSED if refused or status == REFUSED else NOT_UNDERSTOOD
            errors.append(
                {"line": number, "text": str(error), "rules": getattr(error, "rules", [])}
            )
            complain(f"Line {number}: {error}" if keep_going or number > 1 else str(error))
            if not keep_going or isinstance(error, SaveError):
                break
        else:
            if not as_json and (said := replies.pop().lines(table.rulebook) + table.waiting()):
                say("\n".join(said))
    if as_json:
        _report(table, replies, errors=errors)
    raise typer.Exit(status)


def _report(table: Table, replies: list[Reply], **more: object) -> None:
    events = [
        event_json(event, table.rulebook) | {"supposed": reply.supposed}
        for reply in replies
        for event in reply.events
    ]
    text = [line for reply in replies for line in reply.text]
    answers = [reply.answer for reply in replies if reply.answer]
    said = {"events": events, "text": text, "answers": answers}
    say_json({**position_json(table.view()), "save": table.name, **said, **more})
