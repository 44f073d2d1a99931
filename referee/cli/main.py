"""The `referee` command: finds a subcommand, and turns errors into exit statuses."""

import atexit
import gc
import os
import sys
from collections.abc import Callable
from io import StringIO
from typing import Any, Literal

import click

from basics.errors import BadInput
from referee import __version__
from referee.cli.encoding import tolerate_narrow_encodings
from referee.cli.groups import Group, LazyCommands
from referee.cli.output import INTERRUPTED, NOT_UNDERSTOOD, REFUSED, complain
from referee.kernel.errors import Refusal

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


def _completion_flag(action: Literal["install", "show"], help: str) -> Callable[..., Any]:
    """Like --help, it does its work and ends the run."""

    def act(context: click.Context, parameter: click.Parameter, is_given: bool) -> None:
        if is_given and not context.resilient_parsing:
            from referee.cli import completion

            (completion.install if action == "install" else completion.show)(context.command)
            context.exit()

    name = f"--{action}-completion"
    return click.option(name, is_flag=True, expose_value=False, callback=act, help=help)


@click.group(
    cls=Group,
    commands=LazyCommands(
        "referee.cli",
        ("play", "new play do"),
        ("host", "host rematch"),
        ("saves", "show log games export delete restore"),
        ("ask", "ask"),
        ("judge", "judge"),
        ("rules", "rules"),
        ("cards", "cards"),
        ("deck", "deck"),
        ("printing", "print"),
        ("brawl", "brawl"),
    ),
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True},
)
@click.version_option(__version__, message="referee %(version)s", help="Show the version.")
@_completion_flag("install", help="Set up Tab completion in this shell.")
@_completion_flag("show", help="Print the script for that.")
@click.pass_context
def referee(context: click.Context) -> None:
    """Track a card game at the table, rule on a question, print a deck.

    With no command, go on with the last unfinished game, or start one.

    Example: referee new keyforge Ann Bo Cy
    """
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
        sys.exit(referee(prog_name="referee", standalone_mode=False))
    except click.ClickException as misuse:
        misuse.show(message := StringIO())
        complain(message.getvalue().rstrip())
        sys.exit(NOT_UNDERSTOOD)
    except click.Abort as abort:
        if isinstance(abort.__cause__, EOFError):
            complain("The input ended too soon.")
        sys.exit(INTERRUPTED)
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
