"""`judge`: run scenario files."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click
from msgspec import to_builtins

from basics.errors import BadInput
from basics.wording import counted
from cardsets import limits
from cardsets.files import text as files
from cardsets.files.report import Report as FileReport
from referee.cli.output import NOT_UNDERSTOOD, REFUSED, complain, say, say_json
from referee.cli.parameters import PATH, cards_option, json_flag
from referee.cli.tables import ask_at_table, libraries
from referee.judge.scenario import Line, Report, run_scenarios
from referee.table.position import position_json


@click.command()
@click.argument(
    "paths", metavar="FILE...", nargs=-1, required=True, type=PATH, help="- is standard input."
)
@click.option("--quiet", "-q", is_flag=True, help="Only what goes wrong.")
@cards_option
@json_flag
def judge(paths: Sequence[Path], quiet: bool, card_files: Sequence[Path], as_json: bool) -> None:
    """Run scenario files, and explain each step.

    Example: referee judge dispute.txt
    """
    library = libraries(card_files)
    scenarios: list[dict[str, Any]] = []
    verdicts: list[str] = []
    failed = 0
    for source, text in [_read(path) for path in paths]:
        before = len(scenarios)
        for report in run_scenarios(text, library, ask_at_table):
            if not (quiet or as_json):
                say("\n".join(_explained(report)) + "\n")
            for line in report.problems:
                complain(f"{source}, line {line.number}: {_shown(line)}\n  {line.said[0]}")
                verdicts.append(line.verdict)
            if report.problems:
                failed += 1
            scenarios.append(_as_json(source, report) if as_json else {})
        if len(scenarios) == before:
            raise BadInput(f"{source} has no scenario. One begins: game keyforge Ann Bo")
    if as_json:
        say_json({"ok": not verdicts, "scenarios": scenarios})
    else:
        passed = len(scenarios) - failed
        say(f"{counted(len(scenarios), 'scenario')}: {passed} passed, {failed} failed")
    sys.exit(NOT_UNDERSTOOD if "unreadable" in verdicts else REFUSED if verdicts else 0)


def _read(path: Path) -> tuple[str, str]:
    if str(path) != "-":
        return str(path), files.read_text(FileReport(path))
    data = sys.stdin.buffer.read(limits.FILE_BYTES + 1)
    return "standard input", files.as_text(data, FileReport(Path("standard input")))


def _shown(line: Line) -> str:
    return line.text if len(line.text) < 200 else f"{line.text[:200]}..."


def _explained(report: Report) -> list[str]:
    said = []
    for line in report.lines:
        if line.verdict != "ok":
            said.append(f"FAILED {_shown(line)}")
        else:
            said.append(f"{'ok' if line.text.lower().startswith('expect') else '>'} {_shown(line)}")
        said += [f"    {step}" for step in line.said]
    return said


def _as_json(source: str, report: Report) -> dict[str, Any]:
    return {
        "file": source,
        "ok": not report.problems,
        "lines": [to_builtins(line) for line in report.lines],
        "position": position_json(report.table.view()) if report.table else None,
    }
