"""The judge's prompt, and answers fitted to the terminal."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator


def prompted(game: str) -> Iterator[str]:
    """One question after another, with the earlier ones under the up arrow."""
    from prompt_toolkit import PromptSession

    print("Type a question. `quit` or Ctrl-D leaves.")
    session: PromptSession[str] = PromptSession(f"{game}? ")
    while True:
        try:
            question = session.prompt().strip()
        except (EOFError, KeyboardInterrupt):
            return
        if question.lower() in ("quit", "exit", "q"):
            return
        if question:
            yield question


def wrapped(lines: Iterable[str]) -> str:
    """Lines broken between words on a terminal, and left whole for a program."""
    if not sys.stdout.isatty():
        return "\n".join(lines)
    width = max(40, shutil.get_terminal_size().columns - 1)
    return "\n".join(
        textwrap.fill(line, width, subsequent_indent="    ", break_on_hyphens=False)
        for line in lines
    )
