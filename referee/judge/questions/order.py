"""Does one thing come before another?"""

from collections.abc import Sequence
from dataclasses import dataclass

from referee.judge.questions.case import Case
from referee.judge.questions.question import Question


@dataclass(frozen=True)
class Order:
    """A scenario in which some things happen, each of which can be asked about."""

    rules: str
    run: str
    steps: Sequence[Sequence[str]]
    """Each thing's name, its pattern in a question, and what marks it in the engine's steps."""
    given: str = ""
    cards: Sequence[str] = ()
    when: str = ""
    also: str = ""

    def __call__(self, question: Question) -> Case | None:
        if question.form == "number" or (self.when and not question.take(self.when)):
            return None
        found = [
            (match.places[0], place)
            for place, (_, pattern, _) in enumerate(self.steps)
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
        return self.case(one, other, yes_if=None if either else word != "after")

    def case(self, one: int, other: int, *, yes_if: bool | None = True) -> Case:
        (name, _, mark), (other_name, _, other_mark) = self.steps[one], self.steps[other]
        return Case(
            self.rules,
            f"{name} comes [before|after] {other_name}",
            self.given.split("; "),
            self.run,
            f'"{mark}" before "{other_mark}"',
            yes_if=yes_if,
            cards=self.cards,
            example=True,
        )
