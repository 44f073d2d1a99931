"""The parameters that several brawl commands share."""

from random import randrange

import click

from referee.brawl.rules import STARTER
from referee.cli.parameters import PATH, completer


def _brawl_names() -> list[str]:
    from referee.brawl.saves import brawl_folder

    return brawl_folder().names()


brawl_option = click.option(
    "--brawl",
    metavar="NAME",
    shell_complete=completer(_brawl_names),
    help="By default the last used.",
)
player_argument = click.argument("player")
all_flag = click.option("--all", "every", is_flag=True, help="With the brawls that have closed.")
players_argument = click.argument("players", nargs=-1, required=True)
seed_option = click.option(
    "--seed", metavar="N", type=int, help="The same seed and set give the same tomes."
)
set_files_option = click.option(
    "--cards",
    "files",
    metavar="FILE",
    multiple=True,
    type=PATH,
    help="Deal from this card file alone. Repeatable.",
)
set_names_option = click.option(
    "--set",
    "sets",
    metavar="NAME",
    multiple=True,
    help=f"Deal from this installed set, or '{STARTER}'.",
)


def any_seed(seed: int | None) -> int:
    return randrange(1_000_000) if seed is None else seed
