"""The parameters that many commands take, and what others are made of."""

import functools
import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import click

from basics.wording import listed
from cardsets.schema import TITLES, game_named
from referee.store.home import home

Decorator = Callable[[Callable[..., None]], Callable[..., None]]

PATH = click.Path(readable=False, path_type=Path)
"""Whatever opens the file says what is wrong with it."""


class Between(click.ParamType[int]):
    """A whole number within limits."""

    name = "n"

    def __init__(self, least: int, most: int | None = None) -> None:
        self._least, self._most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        number = click.INT.convert(value, param, ctx)
        if number < self._least:
            self.fail(f"the least is {self._least}.", param, ctx)
        if self._most is not None and number > self._most:
            self.fail(f"the most is {self._most}.", param, ctx)
        return number


def gathered(name: str, group: type, *options: Decorator) -> Decorator:
    """Return options that reach a command as one parameter: a `group`, with a field for each."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(command)
        def gather(**values: Any) -> None:
            fields = {field: values.pop(field) for field in group.__annotations__}
            command(**values, **{name: group(**fields)})

        decorated: Callable[..., None] = gather
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


def offering(names: Callable[[], Iterable[str]]) -> Callable[..., list[str]]:
    """Return the shell's completion of a parameter that takes one of some names."""
    return lambda context, parameter, typed: [name for name in names() if name.startswith(typed)]


def deck_names(context: click.Context, parameter: click.Parameter, typed: str) -> list[str]:
    """Complete the name of a kept or a bundled deck."""
    from cardsets import decks

    game = context.params.get("game")
    names = decks.deck_names(game, home()) if game in TITLES else []
    return [name for name in names if name.startswith(typed)]


def expanded(paths: Sequence[Path]) -> list[Path]:
    """Expand the wildcards that no shell did, and pass over the `._name` files of macOS."""
    from glob import glob

    found: list[Path] = []
    for path in paths:
        matches = [] if os.path.lexists(path) else sorted(glob(str(path)))  # noqa: PTH207
        found += map(Path, matches) if matches else [path]
    return [path for path in found if not path.name.startswith("._")] or found


game_argument = click.argument(
    "game",
    callback=lambda context, parameter, typed: game_named(typed),
    shell_complete=offering(TITLES.keys),
    help=f"{listed(TITLES, 'or')}.",
)
json_flag = click.option("--json", "as_json", is_flag=True, help="Report as JSON.")
cards_option = click.option(
    "--cards",
    "card_files",
    metavar="FILE",
    multiple=True,
    type=PATH,
    help="Use a card set without installing it.",
)
