"""Running a print job: its progress, its warnings and its last word."""

import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from basics.files import is_standard_output
from basics.wording import counted
from referee.cli.output import complain, say, say_json
from referee.cli.printing.options import Output

if TYPE_CHECKING:
    from printables.document import Document

_MOST_WARNINGS = 200
_BAR = 24


class Progress:
    """On standard error, once a job has proved long: a bar on a terminal, lines elsewhere."""

    PATIENCE = 0.7
    """The seconds before anything is shown."""

    def __init__(self) -> None:
        self._terminal = sys.stderr.isatty()
        self._due = time.monotonic() + self.PATIENCE
        self._shown = 0

    def __call__(self, what: str, done: int, total: int) -> None:
        if time.monotonic() < self._due or (done == total and not self._terminal):
            return
        self._due = time.monotonic() + (0.1 if self._terminal else 3)
        line = f"{what} {done:,} of {total:,}"
        if self._terminal:
            line = f"[{'#' * (_BAR * done // total):-<{_BAR}}] {line}"
            print(f"\r{line:<{self._shown}}", end="", file=sys.stderr, flush=True)
            self._shown = max(self._shown, len(line))
        else:
            complain(line)

    def clear(self) -> None:
        if self._shown:
            print(f"\r{'':<{self._shown}}\r", end="", file=sys.stderr, flush=True)


@contextmanager
def job(output: Output, cards: int | None = None) -> Iterator["Document"]:
    """Yield a document to draw in. Once it is saved, the user hears of it and of its warnings."""
    from printables.document import printing

    progress = Progress()
    try:
        with printing(output.pdf, output.font, progress) as document:
            yield document
    finally:
        progress.clear()
    warnings = document.warnings
    for warning in warnings[:_MOST_WARNINGS]:
        complain(f"Warning: {warning}")
    if len(warnings) > _MOST_WARNINGS:
        complain(f"And {len(warnings) - _MOST_WARNINGS:,} more warnings, which --json lists.")
    if is_standard_output(output.pdf):
        return
    if output.as_json:
        facts = {"pdf": str(output.pdf), "pages": document.pages, "cards": cards}
        say_json(facts | {"warnings": warnings})
    else:
        what = f"{counted(cards, 'card')} on " if cards else ""
        say(f"Wrote {output.pdf}: {what}{counted(document.pages, 'page')}.")


def print_table(
    title: str,
    headings: Sequence[str],
    rows: Sequence[Sequence[str | int]],
    output: Output,
    subtitle: str = "",
) -> None:
    from printables.tables import draw_table

    with job(output) as document:
        draw_table(document, title, headings, rows, output.paper_size, subtitle)
