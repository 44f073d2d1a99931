"""Playing: `new`, `play`, `do`, and `referee` alone."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from basics.encoding import input_line
from basics.errors import BadInput
from basics.wording import counted, some_of
from cardsets.deck import Deck
from referee import games
from referee.cli.output import NOT_UNDERSTOOD, REFUSED, complain, say, say_json
from referee.cli.parameters import CardFiles, GameName, JsonFlag, commands
from referee.cli.tables import SaveName, UpdateFlag, ask_at_table, open_table, save_names
from referee.kernel.errors import Refusal
from referee.language.seating import arrange
from referee.language.words import MAX_LINE
from referee.store.format import SaveError
from referee.store.home import home
from referee.table.position import event_json, position_json
from referee.table.reply import Reply, told
from referee.table.table import Table

app = commands()

_IN_PRIVATE = "`referee deck show` tells its owner more."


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
        typer.Option(
            metavar="NAME=DECK", help="A player's deck: a file, a bundled deck or a code."
        ),
    ] = None,
    name: Annotated[str | None, typer.Option(metavar="SAVE", help="The save's name.")] = None,
    cards: CardFiles = None,
    as_json: JsonFlag = False,
) -> None:
    """Start a game.

    Example: referee new keyforge Ann Bo Cy --rule victory=race
    """
    settings = [*(rule or []), *([f"life={life}"] if life is not None else [])]
    table = start_game(game, players, first, settings, deck or [], name, cards)
    events = table.save.head().events
    if as_json:
        _report(table, [Reply(events=events)])
    elif _on_terminal():
        sit_down(table)
    else:
        say("\n".join([*told(events, table.rulebook), f"Saved as {table.save.name}."]))


def start_game(
    game: str,
    players: list[str],
    first: str | None = None,
    settings: Iterable[str] = (),
    decks: Iterable[str] = (),
    name: str | None = None,
    card_files: list[Path] | None = None,
) -> Table:
    from cardsets import library
    from cardsets.decks import load_deck

    cards = library.load(game, home(), card_files or ())
    interpreter, owners = games.load(game), {}
    for choice in [*(player for player in players if "=" in player), *decks]:
        owner, equals, reference = choice.partition("=")
        if not (equals and reference):
            raise BadInput(f"A deck is given as NAME=DECK, such as Ann=deck.txt, not '{choice}'.")
        owners[owner] = load_deck(game, reference, cards)
        _tell_about(owners[owner], reference, secret=interpreter.game.decks_are_secret)
    names = [player.partition("=")[0] for player in players]
    leader = Random() if first is None else first
    setup = arrange(interpreter, names, first=leader, settings=[*settings], decks=owners)
    table = Table.create(game, setup, cards, name)
    table.asker = ask_at_table
    return table


def _tell_about(deck: Deck, reference: str, *, secret: bool) -> None:
    """Say what the deck's reader passed over. The opponent is looking, so a secret is counted."""
    unknown = deck.unknown()
    if not secret:
        for note in deck.notes:
            complain(note)
    elif deck.notes:
        complain(f"{reference}: {counted(len(deck.notes), 'note')} on reading it. {_IN_PRIVATE}")
    if unknown and secret:
        cards = counted(len(unknown), "card")
        complain(f"{reference}: the referee has only the names of {cards}. {_IN_PRIVATE}")
    elif unknown:
        complain(f"{reference}: the referee has only the names of {some_of(unknown)}.")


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
    for name in save_names():
        with suppress(SaveError):
            with closing((table := open_table(name)).save):
                finished = table.state.result
            if not finished:
                play(name)
                return
    from referee.terminal.welcome import welcome

    if table_or_none := welcome(start_game):
        if _on_terminal():
            sit_down(table_or_none)
        else:
            say("\n".join(told(table_or_none.save.head().events, table_or_none.rulebook)))
            _run_lines(table_or_none, _piped_lines(), as_json=False, keep_going=True)


def sit_down(table: Table) -> None:
    from referee.terminal.screen import run_screen

    with table.save.quick_commits():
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
    say_json({**position_json(table.view()), "save": table.save.name, **said, **more})
