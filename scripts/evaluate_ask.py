"""Score `referee ask` on files of labelled questions, against its four targets.

A file has the tab-separated columns game, question, expect and rules. `expect` is yes, no, a
number, `text` (a rule's words answer it), `silent` or `unknown`.

    python scripts/evaluate_ask.py tests/ask/questions/*.tsv [--show wrong,missed,rule,honest]
"""

import argparse
import csv
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cardsets import library
from cardsets.cardset import CardSet
from referee.judge.ask import Judge
from referee.judge.questions.answer import Answer
from referee.table.card_sources import LibraryCards

UNANSWERABLE = ("silent", "unknown")


@dataclass(frozen=True)
class Result:
    game: str
    question: str
    expect: str
    rules: list[str]
    answer: Answer

    @property
    def has_answer(self) -> bool:
        return self.expect not in ("text", *UNANSWERABLE)

    @property
    def faults(self) -> list[str]:
        """`wrong` includes a bare answer where there is none, and a wrong one by house ruling."""
        given, ours = self.answer.answer, self.answer.house_answer
        claimed = ours if given is None and self.has_answer else given
        found = {
            "wrong": claimed is not None and str(claimed) != self.expect,
            "missed": self.has_answer and given is None,
            "rule": bool(self.rules) and not {*self.rules} & {*self.answer.rules[:3]},
            "honest": self.expect in UNANSWERABLE and self.answer.kind not in UNANSWERABLE,
            "shy": self.expect not in UNANSWERABLE and self.answer.kind in UNANSWERABLE,
        }
        return [fault for fault, so in found.items() if so]


@dataclass(frozen=True)
class Score:
    label: str
    count: int
    out_of: int
    target: float
    at_most: bool = False

    @property
    def met(self) -> bool:
        allowed = self.target * self.out_of
        return self.count <= allowed if self.at_most else self.count >= allowed

    def __str__(self) -> str:
        share = f"{self.count / max(1, self.out_of):6.1%} ({self.count}/{self.out_of})"
        target = f"{'at most' if self.at_most else 'at least'} {self.target:.0%}"
        return f"{self.label:<34}{share:<20}{target}{'' if self.met else '  MISSED'}"


@cache
def judge(game: str) -> Judge:
    """With the starter cards alone, whatever this machine has installed."""
    return Judge(game, LibraryCards(lambda: CardSet(library.starter(game))))


def results(path: Path) -> Iterator[Result]:
    with path.open(encoding="utf-8", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            answer = judge(row["game"]).ask(row["question"])
            rules = (row["rules"] or "").split()
            yield Result(row["game"], row["question"], row["expect"], rules, answer)


def scores(found: list[Result]) -> list[Score]:
    def without(fault: str, among: Iterable[Result]) -> tuple[int, int]:
        verdicts = [fault not in result.faults for result in among]
        return sum(verdicts), len(verdicts)

    answerable = [result for result in found if result.has_answer]
    right = sum(str(result.answer.answer) == result.expect for result in answerable)
    wrong = sum("wrong" in result.faults for result in found)
    unanswerable = (result for result in found if result.expect in UNANSWERABLE)
    return [
        Score(
            "A right rule in the first three", *without("rule", (r for r in found if r.rules)), 0.9
        ),
        Score("The right yes, no or number", right, len(answerable), 0.7),
        Score("A wrong one", wrong, len(answerable), 0.01, at_most=True),
        Score("Silent or unknown when it should be", *without("honest", unanswerable), 0.85),
    ]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--show", default="", help="faults to list: wrong,missed,rule,honest,shy")
    arguments = parser.parse_args()
    found = [result for path in arguments.files for result in results(path)]
    for result in found:
        if faults := [fault for fault in result.faults if fault in arguments.show.split(",")]:
            answer = result.answer
            print(f"{'+'.join(faults)}: {result.game} {result.question}")
            print(f"    expected {result.expect} {result.rules}")
            print(f"    got {answer.kind} {answer.answer} {answer.rules[:3]}")
    print(*scores(found), sep="\n")
    shy = sum("shy" in result.faults for result in found)
    print(f"Silent or unknown when the rules do answer: {shy} of {len(found)} questions")
    return 0 if all(score.met for score in scores(found)) else 1


if __name__ == "__main__":
    raise SystemExit(main())
