"""Playing: `new`, `play`, `do`, and `referee` alone."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, suppress
from itertools import chain
from pathlib import Path

import click

from basics.encoding import input_line
from basics.errors import BadInput
from referee.cli.output import NOT_UNDERSTOOD, REFUSED, complain, say, say_json
from referee.cli.parameters import (
    cards_option,
    complete_file,
    completer,
    game_argument,
    json_flag,
)
from referee.cli.tables import ask_at_table, open_table, save_argument, save_names, update_flag
from referee.kernel.errors import Refusal
from referee.language.words import MAX_LINE
from referee.store.format import SaveError
from referee.table.position import event_json, position_json
from referee.table.reply import Reply, told
from referee.table.table import Table


@click.command()
@game_argument
@click.argument(
    "players",
    nargs=-1,
    required=True,
    shell_complete=complete_file,
    help="In seat order: Ann, or Ann=DECK.",
)
@click.option("--first", metavar="NAME", help="Who goes first. Otherwise dice decide.")
@click.option("--life", metavar="N", help="Starting life.")
@click.option("--rule", metavar="K=V", multiple=True, help="A house rule, such as victory=race.")
@click.option(
    "--deck",
    metavar="NAME=DECK",
    multiple=True,
    shell_complete=complete_file,
    help="A player's deck: a file, a deck's name or a code.",
)
@click.option("--name", metavar="SAVE", help="The save's name.")
@cards_option
@json_flag
def new(
    game: str,
    players: Sequence[str],
    first: str | None,
    life: str | None,
    rule: Sequence[str],
    deck: Sequence[str],
    name: str | None,
    card_files: Sequence[Path],
    as_json: bool,
) -> None:
    """Start a game.

    Example: referee new keyforge Ann Bo Cy --rule victory=race
    """
    from referee.table.starting import start_game

    settings = [*rule, *([f"life={life}"] if life is not None else [])]
    table = start_game(game, players, first, settings, deck, name, card_files, complain)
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


@click.command()
@save_argument
@cards_option
@update_flag
@json_flag
def play(save: str | None, card_files: Sequence[Path], update: bool, as_json: bool) -> None:
    """Open the table. With piped input, run its lines instead.

    Example: referee play keyforge-1
    """
    _resume(open_table(save, card_files, update), as_json)


def _resume(table: Table, as_json: bool) -> None:
    table.save.touch()
    if _on_terminal() and not as_json:
        sit_down(table)
    else:
        _run_lines(table, _piped_lines(), as_json, keep_going=True)


@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("lines", nargs=-1, required=True, help="One table line each.")
@click.option(
    "--save",
    metavar="SAVE",
    shell_complete=completer(save_names),
    help="By default the last played.",
)
@cards_option
@update_flag
@json_flag
def do(
    lines: Sequence[str], save: str | None, card_files: Sequence[Path], update: bool, as_json: bool
) -> None:
    """Run table lines, and stop at the first that fails.

    Example: referee do "+3 e" "steal ann 1"
    """
    if options := [line for line in lines if line.startswith("--")]:
        raise BadInput(f"No such option: {options[0]}. `referee do --help` lists them.")
    _run_lines(open_table(save, card_files, update), lines, as_json, keep_going=False)


def resume_or_start() -> None:
    """Go on with the last unfinished game, or lead the user into a new one."""
    finished = []
    for name in save_names():
        with suppress(SaveError):
            with closing((table := open_table(name)).save):
                result = table.state.result
            if not result:
                _resume(open_table(name), as_json=False)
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
    sys.exit(status)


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
