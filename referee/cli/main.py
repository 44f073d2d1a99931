"""The `referee` command: finds a subcommand, and turns errors into exit statuses."""

import atexit
import gc
import os
import sys

import click

from basics.errors import BadInput
from referee import __version__
from referee.cli.encoding import tolerate_narrow_encodings
from referee.cli.groups import Group, LazyCommands
from referee.cli.output import NOT_UNDERSTOOD, REFUSED, complain
from referee.kernel.errors import Refusal

_OBJECTS_BETWEEN_COLLECTIONS = 100_000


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
@click.option("--install-completion", is_flag=True, help="Set up Tab completion in this shell.")
@click.option("--show-completion", is_flag=True, help="Print the script for that.")
@click.pass_context
def referee(context: click.Context, install_completion: bool, show_completion: bool) -> None:
    """Track a card game at the table, rule on a question, print a deck.

    With no command, go on with the last unfinished game, or start one.

    Example: referee new keyforge Ann Bo Cy
    """
    if install_completion or show_completion:
        from referee.cli import completion

        act = completion.install if install_completion else completion.show
        act(context.command)
    elif context.invoked_subcommand is None:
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
        referee(prog_name="referee")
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
