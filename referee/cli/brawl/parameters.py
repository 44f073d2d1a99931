"""The parameters that several brawl commands share."""

from pathlib import Path
from random import randrange
from typing import Annotated

import typer

from referee.brawl.rules import STARTER


def _brawl_names() -> list[str]:
    from referee.brawl.saves import brawl_folder

    return brawl_folder().names()


BrawlName = Annotated[
    str | None,
    typer.Option(
        "--brawl", metavar="NAME", help="By default the last used.", autocompletion=_brawl_names
    ),
]
Player = Annotated[str, typer.Argument(metavar="PLAYER")]
EveryBrawl = Annotated[bool, typer.Option("--all", help="With the brawls that have closed.")]
Players = Annotated[list[str], typer.Argument(metavar="PLAYER", show_default=False)]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed and set give the same tomes.")
]
SetFiles = Annotated[
    list[Path] | None,
    typer.Option("--cards", metavar="FILE", help="Deal from this card file alone. Repeatable."),
]
SetNames = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME", help=f"Deal from this installed set, or '{STARTER}'."),
]


def any_seed(seed: int | None) -> int:
    return randrange(1_000_000) if seed is None else seed
