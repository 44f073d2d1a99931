"""The parameters that many commands take, and what others are made of."""

import functools
import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from basics.wording import listed
from cardsets.schema import TITLES, game_named
from referee.store.home import home

Decorator = Callable[[Callable[..., None]], Callable[..., None]]

PATH = click.Path(readable=False, path_type=Path)
"""Click is not to check that it can be read: whatever opens it says better what is wrong."""


class Between(click.ParamType[int]):
    """A whole number within limits."""

    name = "n"

    def __init__(self, least: int, most: int | None = None) -> None:
        self._least, self._most = least, most

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> int:
        number = click.INT.convert(value, param, ctx)
        if number < self._least:
            self.fail(f"{number} is less than {self._least}.", param, ctx)
        if self._most is not None and number > self._most:
            self.fail(f"{number} is more than {self._most}.", param, ctx)
        return number


def gathered(name: str, record: type, *options: Decorator) -> Decorator:
    """Return options that reach a command as its parameter `name`: a record of their values."""

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        @functools.wraps(command)
        def gather(**values: Any) -> None:
            fields = {field: values.pop(field) for field in record.__annotations__}
            command(**values, **{name: record(**fields)})

        decorated: Callable[..., None] = gather
        for option in reversed(options):
            decorated = option(decorated)
        return decorated

    return decorate


def completer(names: Callable[[], Iterable[str]]) -> Callable[..., list[str]]:
    """Return the shell's completion of a parameter that takes one of some names."""
    return lambda context, parameter, typed: [name for name in names() if name.startswith(typed)]


def complete_file(
    context: click.Context, parameter: click.Parameter, typed: str
) -> list[CompletionItem]:
    """Have the shell offer files, for a parameter that need not be one."""
    return [CompletionItem(typed, type="file")]


def complete_deck(
    context: click.Context, parameter: click.Parameter, typed: str
) -> list[CompletionItem]:
    """Offer files, and the kept and the bundled decks."""
    from cardsets import decks

    game = context.params.get("game")
    names = decks.deck_names(game, home()) if game in TITLES else []
    named = [CompletionItem(name) for name in names if name.startswith(typed)]
    return complete_file(context, parameter, typed) + named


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
    shell_complete=completer(TITLES.keys),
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
