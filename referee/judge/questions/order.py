"""Does one thing come before another?"""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.judge.questions.case import Case, Finding
from referee.judge.questions.question import Question


@dataclass(frozen=True)
class Order:
    """Things that a rule puts in an order."""

    rules: str
    steps: Sequence[Sequence[str]]
    """Each step's name, and its pattern."""
    when: str = ""
    also: str = ""

    def __call__(self, question: Question) -> Case | None:
        if question.form == "number" or (self.when and not question.take(self.when)):
            return None
        found = [
            (match.places[0], place)
            for place, (_, pattern) in enumerate(self.steps)
            if (match := question.asks(pattern) or question.take(pattern))
        ]
        link = question.take("before|after|1st")
        if len(found) != 2 or not link:
            return None
        (first_at, one), (second_at, other) = sorted(found)
        word, either = question.words[link.places[0]], question.take("or before|after?")
        between = first_at < link.places[0] < second_at and first_at in question.clause
        if not (either or between):
            return None
        question.allow(f"{self.also} phase")
        says = f"{self.steps[one][0]} comes [before|after] {self.steps[other][0]}"
        return Case(
            self.rules,
            says,
            yes_if=None if either else word != "after",
            finding=Finding(one < other),
        )
