"""What the commands that sit down at a table share."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import click

from basics.wording import some_of
from referee.cli.output import complain
from referee.cli.parameters import completer
from referee.store.folder import SaveFolder
from referee.store.home import home
from referee.table.card_sources import LibraryCards
from referee.table.reply import Reply
from referee.table.table import Table


def save_names() -> list[str]:
    return SaveFolder().names()


save_argument = click.argument(
    "save",
    required=False,
    shell_complete=completer(save_names),
    help="By default the last game played.",
)


update_flag = click.option(
    "--update-cards",
    "update",
    is_flag=True,
    help="Let --cards replace definitions that the game has.",
)


def open_table(name: str | None, card_files: Sequence[Path] = (), update: bool = False) -> Table:
    table = Table.open(name)
    table.asker = ask_at_table
    if card_files:
        from cardsets import library

        differing = table.add_cards(library.read(table.game.name, card_files), update=update)
        if differing and update:
            complain(f"Updated {some_of(differing)}. Copies on the table stay as they are.")
        elif differing:
            complain(
                f"This game has another definition of {some_of(differing)}, and keeps it."
                " Add --update-cards to take the new one."
            )
    return table


def ask_at_table(table: Table, question: str) -> Reply:
    from referee.judge.live import at_table

    return at_table(table, question)


def libraries(card_files: Sequence[Path]) -> Callable[[str], LibraryCards]:
    """Return a look-up of each game's known cards, which reads them once, and only if needed."""

    @cache
    def source(game: str) -> LibraryCards:
        from cardsets import library

        return LibraryCards(lambda: library.load(game, home(), card_files))

    return source
