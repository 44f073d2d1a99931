"""What a command prints, and the statuses with which it ends."""

import json
import shutil
import sys
from textwrap import fill

from basics.text import plain

REFUSED = 1
NOT_UNDERSTOOD = 2
INTERRUPTED = 130


def say(text: str = "") -> None:
    """Print a result. Users' text in it stays text."""
    print(_inert(text), flush=True)


def complain(text: str) -> None:
    """Print an error or a warning, on standard error. A terminal gets it wrapped between words."""
    lines = _inert(text).split("\n")
    if sys.stderr.isatty():
        width = shutil.get_terminal_size().columns
        lines = [
            fill(line, width, break_long_words=False, break_on_hyphens=False) for line in lines
        ]
    print("\n".join(lines), file=sys.stderr, flush=True)


def say_json(data: object) -> None:
    print(json.dumps(data, indent=2), flush=True)


def _inert(text: str) -> str:
    return "\n".join(plain(line) for line in text.split("\n"))
