"""Parameters and output that many commands share."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from basics.text import plain
from cardsets.schema import TITLES, game_named

REFUSED = 1
NOT_UNDERSTOOD = 2


def commands(group: str | None = None, help: str | None = None) -> typer.Typer:
    """A module's `app`: a named group of subcommands, or a holder of top-level commands."""
    return typer.Typer(
        name=group, help=help, no_args_is_help=True, add_completion=False, rich_markup_mode=None
    )


GameName = Annotated[
    str,
    typer.Argument(
        metavar="GAME",
        help="aether, aurora or keyforge.",
        callback=game_named,
        autocompletion=lambda: list(TITLES),
    ),
]


def deck_names(context: typer.Context) -> list[str]:
    """For the shell's completion."""
    from cardsets.decks import bundled

    return bundled(context.params["game"]) if context.params.get("game") in TITLES else []


JsonFlag = Annotated[bool, typer.Option("--json", help="Report as JSON.")]
CardFiles = Annotated[
    list[Path] | None,
    typer.Option("--cards", metavar="FILE", help="Use a card set without installing it."),
]


def say(text: str = "") -> None:
    """Print a result. Users' text in it stays text."""
    print(_inert(text), flush=True)


def complain(text: str) -> None:
    print(_inert(text), file=sys.stderr, flush=True)


def say_json(data: object) -> None:
    print(json.dumps(data, indent=2), flush=True)


def _inert(text: str) -> str:
    return "\n".join(plain(line) for line in text.split("\n"))
