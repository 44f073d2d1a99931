"""An answer, as a judge reads it and as `--json` gives it."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal

from referee.kernel.events import Event
from referee.kernel.rulebook import Rulebook
from referee.table.reply import worded

AnswerKind = Literal["ruling", "rule", "silent", "unknown"]

_MOST_STEPS = 4
_MOST_QUOTED = 3


@dataclass
class Answer:
    rulebook: Rulebook
    kind: AnswerKind
    verdict: str
    rules: list[str]
    answer: str | int | None = None
    """Only what the published rules decide is given bare."""
    house_answer: str | int | None = None
    understood: str = ""
    assumed: list[str] = field(default_factory=list)
    scenario: list[str] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    def as_house_ruling(self) -> "Answer":
        verdict = f"The published rules don't say. By our house ruling: {self.verdict}"
        return replace(self, kind="silent", verdict=verdict, answer=None, house_answer=self.answer)

    def lines(self) -> list[str]:
        """The verdict, the position, the engine's steps, and the rules' words."""
        lines = [self.verdict]
        lines += [f"Assumed: {'; '.join(self.assumed)}."] * bool(self.assumed)
        lines += [self.understood] * bool(self.understood)
        lines += [f"  {worded(event, self.rulebook)}" for event in self._telling_steps()]
        quoted = map(self.rulebook.__getitem__, self.rules[: _MOST_QUOTED - bool(self.events)])
        return lines + [f"{rule.label}: {rule.text}" for rule in quoted]

    def _telling_steps(self) -> list[Event]:
        """The few steps that bear most on the deciding rules, in their order."""
        deciding = self.rules[:_MOST_QUOTED]

        def bearing(place: int) -> tuple[int, bool, int]:
            event = self.events[place]
            rank = min((deciding.index(r) for r in event.rules if r in deciding), default=9)
            return min(rank, 1) + (rank == 9), event.kind in ("detail", "hint", "turn"), -place

        places = [at for at, event in enumerate(self.events) if event.rules]
        useful = [at for at in places if bearing(at)[:2] != (2, True)]
        return [self.events[at] for at in sorted(sorted(useful, key=bearing)[:_MOST_STEPS])]

    def as_json(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "answer": self.answer,
            "understood": self.understood,
            "text": "\n".join(self.lines()),
            "rules": self.rules,
            "steps": [worded(event, self.rulebook) for event in self.events],
            "verdict": self.verdict,
            "house_answer": self.house_answer,
            "assumed": self.assumed,
            "scenario": self.scenario,
        }
