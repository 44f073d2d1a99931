"""The judge's prompt, and answers fitted to the terminal."""

import shutil
import sys
import textwrap
from collections.abc import Iterable, Iterator


def prompted(game: str) -> Iterator[str]:
    """One question after another, with the earlier ones under the up arrow."""
    from prompt_toolkit import PromptSession

    print("Type a question. `fix` corrects the last position, and `quit` or Ctrl-D leaves.")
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
    """Break lines between words on a terminal, and leave them whole for a program."""
    return "\n".join(map(fitted, lines) if sys.stdout.isatty() else lines)


def fitted(line: str) -> str:
    width = max(40, shutil.get_terminal_size().columns - 1)
    return textwrap.fill(line, width, subsequent_indent="    ", break_on_hyphens=False)
