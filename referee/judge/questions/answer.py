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
    quoted: int = _MOST_QUOTED
    """How many of the rules decide it. The rest were only cited on the way."""

    @property
    def is_decided(self) -> bool:
        """Whether it has a yes, a no or a number, be that only by a house ruling."""
        return (self.answer, self.house_answer) != (None, None)

    def saying(self, bare: str) -> "Answer":
        """The same outcome, as the answer to another way of asking."""
        verdict = f"{bare.title()}. {self.verdict.partition('. ')[2]}"
        return replace(self, answer=bare, verdict=verdict)

    def as_house_ruling(self) -> "Answer":
        verdict = f"The published rules don't say. By our house ruling: {self.verdict}"
        return replace(self, kind="silent", verdict=verdict, answer=None, house_answer=self.answer)

    def lines(self) -> list[str]:
        """The verdict, the position, the engine's steps, and the rules' words."""
        lines = [self.verdict]
        lines += [f"Assumed: {'; '.join(self.assumed)}."] * bool(self.assumed)
        lines += [self.understood] * bool(self.understood)
        lines += [f"  {worded(event, self.rulebook)}" for event in self._telling_steps()]
        most = min(self.quoted, _MOST_QUOTED - bool(self.events))
        quoted = map(self.rulebook.__getitem__, self.rules[:most])
        return lines + [f"{rule.label}: {rule.text}" for rule in quoted]

    def _telling_steps(self) -> list[Event]:
        """The few steps that bear most on the deciding rules, in their order."""
        deciding, related = {*self.rules[:1]}, {*self.rules[:_MOST_QUOTED]}
        ranked = []
        for at, event in enumerate(self.events):
            changes = bool(event.rules) and event.kind not in ("detail", "hint", "turn")
            decides = not deciding.isdisjoint(event.rules)
            if decides or changes:
                ranked.append((decides, not related.isdisjoint(event.rules), at))
        places = sorted(at for *_, at in sorted(ranked)[-_MOST_STEPS:])
        return [self.events[at] for at in places]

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
