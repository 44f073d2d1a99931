"""Score `referee ask` on files of labelled questions, for each style of question.

A file has the tab-separated columns game, question, expect, rules and style. `expect` is yes, no,
a number, `text` (a rule's words answer it), `silent` or `unknown`. The last two may be left out.

    python scripts/evaluate_ask.py FILE... [--show wrong,missed,rule,shy] [--home FOLDER]
"""

import argparse
import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from cardsets import library
from referee.judge.ask import Judge
from referee.judge.questions.answer import QUOTED_RULES, Answer
from referee.judge.questions.forms.form import label
from referee.table.card_sources import LibraryCards

UNANSWERABLE = ("silent", "unknown")
MEASURES = {
    "wrong": "Wrong verdicts",
    "rule": "Right rule in three",
    "missed": "Right bare answer",
    "shy": "Unknown or silent, wrongly",
}


@dataclass(frozen=True)
class Result:
    game: str
    question: str
    expect: str
    rules: list[str]
    style: str
    answer: Answer

    @property
    def faults(self) -> dict[str, bool]:
        """Whether it fails each measure that applies to it.

        `wrong` includes a bare answer where there is none, and a wrong one by our house ruling.
        """
        given, ours = self.answer.answer, self.answer.house_answer
        has_answer = self.expect not in ("text", *UNANSWERABLE)
        claimed = ours if given is None and has_answer else given
        faults = {"wrong": claimed is not None and str(claimed) != self.expect}
        if self.rules:
            faults["rule"] = {*self.rules}.isdisjoint(self.answer.rules[:QUOTED_RULES])
        if has_answer:
            faults["missed"] = str(given) != self.expect
        if self.expect not in UNANSWERABLE:
            faults["shy"] = self.answer.kind in UNANSWERABLE
        return faults


@cache
def judge(game: str, home: Path | None = None) -> Judge:
    """Return a judge with the starter cards, and those that are installed in a given home."""
    cards = partial(library.load, game, home) if home else partial(library.starter_set, game)
    return Judge(game, LibraryCards(cards))


def results(path: Path, home: Path | None = None) -> Iterator[Result]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            answer = judge(row["game"], home).ask(row["question"])
            rules, style = (row.get("rules") or "").split(), row.get("style") or path.stem
            yield Result(row["game"], row["question"], row["expect"].strip(), rules, style, answer)


def figure(found: Sequence[Result], measure: str) -> str:
    """Count the faults of `wrong` and `shy`, and the successes of the other measures."""
    faults = [result.faults[measure] for result in found if measure in result.faults]
    count = faults.count(measure in ("wrong", "shy"))
    return f"{count}/{len(faults)} {count / len(faults):.1%}" if faults else "-"


def table(found: Sequence[Result]) -> list[str]:
    names = dict.fromkeys(result.style for result in found)
    styles = {name: [result for result in found if result.style == name] for name in names}
    rows = [["Style", *MEASURES.values()]]
    for style, among in (styles | {"all": list(found)}).items():
        rows.append([style, *(figure(among, measure) for measure in MEASURES)])
    return ["".join(f"{cell:<22}" for cell in row).rstrip() for row in rows]


def described(result: Result) -> list[str]:
    """Return a question with its answer, and its form as it was read."""
    answer = result.answer
    lines = [f"{result.game}: {result.question}"]
    lines.append(f"  expected {result.expect} {' '.join(result.rules)}")
    lines.append(f"  got {answer.kind} {' '.join(answer.rules[:QUOTED_RULES])}: {answer.verdict}")
    if form := answer.form:
        fields = "; ".join(f"{label(key)}: {value}" for key, value in form.values.items())
        lines.append(f"  {form.name} form: {fields}")
    if reasons := [*answer.unread, *answer.doubts]:
        lines.append(f"  not read, or in doubt: {'; '.join(reasons)}")
    return lines


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--show", default="", help=f"faults to list: {','.join(MEASURES)}")
    parser.add_argument("--forms", default="", metavar="STYLES", help="list these styles' forms")
    parser.add_argument("--home", type=Path, help="a REFEREE_HOME whose installed cards to know")
    asked = parser.parse_args()
    found = [result for path in asked.files for result in results(path, asked.home)]
    for result in found:
        faults = [fault for fault in asked.show.split(",") if result.faults.get(fault)]
        if faults or result.style in asked.forms.split(","):
            print(f"[{'+'.join(faults) or result.style}]", "\n".join(described(result)))
    print(*table(found), sep="\n")
    return 1 if any(result.faults["wrong"] for result in found) else 0


if __name__ == "__main__":
    raise SystemExit(main())
