"""The position that was run, in one line that a judge can check against the question."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby

from referee.judge.questions.case import Finding

_REFUSED = "expect refused"
_MOST_ALIKE = 3


def understood(finding: Finding, you: str, *, example: bool) -> str:
    lead = "Understood, and shown by an example" if example else "Understood"
    if not finding.scenario:
        return f"{lead}: {finding.position}" if finding.position else ""
    return f"{lead} (you are {you}): {'; '.join(_abridged(_statements(finding.scenario)))}"


def _statements(scenario: Iterable[str]) -> Iterator[str]:
    for line in scenario:
        if line.startswith(_REFUSED):
            yield from line.partition(": ")[2].split("; ")
        elif not line.startswith(("expect", "card {")):
            yield from line.split("; ")


def _abridged(statements: Iterable[str]) -> Iterator[str]:
    """A long run of statements that are the same, or that only count upwards."""
    for _, group in groupby(statements, key=lambda text: re.sub(r"(?<=[a-zA-Z])\d+", "", text)):
        run = list(group)
        if len(run) <= _MOST_ALIKE:
            yield from run
        elif run[0] == run[-1]:
            yield f"{run[0]} ({len(run)} times)"
        else:
            yield f"{run[0]} ... {run[-1]}"
