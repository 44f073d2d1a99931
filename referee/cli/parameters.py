"""The parameters that many commands take, and the group that holds a module's commands."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from cardsets.schema import TITLES, game_named

_ARGUMENT_TYPE = re.compile(r"^(  [^-\s]\S*) <[^<>\n]+>", re.MULTILINE)


class _PlainHelp(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        """Return the help without the Python types, such as `<list[str]>`, of the arguments."""
        return _ARGUMENT_TYPE.sub(
            lambda found: found[1].ljust(len(found[0])), super().get_help(ctx)
        )


class _Commands(typer.Typer):
    def command(self, *args: Any, **settings: Any) -> Any:
        return super().command(*args, cls=_PlainHelp, **settings)


def commands(group: str | None = None, help: str | None = None) -> typer.Typer:
    """Make a module's `app`: a named group of subcommands, or a holder of top-level commands."""
    return _Commands(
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
    """Return the bundled decks' names, for the shell's completion."""
    from cardsets.decks import bundled

    return bundled(context.params["game"]) if context.params.get("game") in TITLES else []


JsonFlag = Annotated[bool, typer.Option("--json", help="Report as JSON.")]
CardFiles = Annotated[
    list[Path] | None,
    typer.Option("--cards", metavar="FILE", help="Use a card set without installing it."),
]
