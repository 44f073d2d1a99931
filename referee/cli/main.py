"""The `referee` command: finds a subcommand, and turns errors into exit statuses."""

import atexit
import gc
import os
import sys
from collections.abc import Iterator, Mapping
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from basics.errors import BadInput
from referee import __version__
from referee.cli.encoding import tolerate_narrow_encodings
from referee.cli.output import NOT_UNDERSTOOD, REFUSED, complain, say
from referee.kernel.errors import Refusal

# Each command's module, in the order of `--help`. A module is imported only for its own commands.
MODULES = {
    **dict.fromkeys(("new", "play", "do"), "play"),
    **dict.fromkeys(("host", "rematch"), "host"),
    **dict.fromkeys(("show", "log", "games", "export", "delete", "restore"), "saves"),
    "ask": "ask",
    "judge": "judge",
    "rules": "rules",
    "cards": "cards",
    "deck": "deck",
    "print": "printing",
    "brawl": "brawl",
}
_OBJECTS_BETWEEN_COLLECTIONS = 100_000


class _LazyCommands(Mapping[str, Any]):
    """A module's `app` is the group of that name, or holds the command of that name."""

    def __getitem__(self, name: str) -> Any:
        found: Any = typer.main.get_command(import_module(f"referee.cli.{MODULES[name]}").app)
        return found if found.name == name else found.commands[name]

    def __iter__(self) -> Iterator[str]:
        return iter(MODULES)

    def __len__(self) -> int:
        return len(MODULES)


class _LazyGroup(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        super().__init__(**{**settings, "commands": _LazyCommands()})


app = typer.Typer(
    name="referee",
    cls=_LazyGroup,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


@app.callback(invoke_without_command=True)
def referee(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Track a card game at the table, rule on a question, print a deck.

    With no command, go on with the last unfinished game, or start one.

    Example: referee new keyforge Ann Bo Cy
    """
    if version:
        say(f"referee {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from referee.cli.play import resume_or_start

        resume_or_start()


def main() -> None:
    """Run the command line. Whatever goes wrong, the user gets a sentence and a status."""
    # Looking for cycles among what is imported, again and again and once more at the end, would
    # take a fifth of a short command's time.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # Looking for them takes time.
    tolerate_narrow_encodings()
    try:
        app(prog_name="referee")
    except Refusal as refusal:
        complain(str(refusal))
        sys.exit(REFUSED)
    except BadInput as error:
        complain(str(error))
        sys.exit(NOT_UNDERSTOOD)
    except OSError as error:
        complain(f"{error.filename or 'Cannot go on'}: {error.strerror or error}.")
        sys.exit(NOT_UNDERSTOOD)
    except Exception as error:
        if os.environ.get("REFEREE_DEBUG"):
            raise
        complain(f"A fault in the referee: {error!r}. REFEREE_DEBUG=1 shows where.")
        sys.exit(NOT_UNDERSTOOD)
