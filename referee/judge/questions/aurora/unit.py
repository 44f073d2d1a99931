"""A unit in a story, with as much as has been said of it."""

from dataclasses import dataclass, fields
from typing import Any

from referee.judge.questions.aurora.wording import Found

_ADJECTIVES: dict[str, dict[str, Any]] = {
    "ready": {"rested": False},
    "exhausted": {"rested": True},
    "just_played": {"deployed": "now"},
    "new": {"deployed": "now"},
    "old": {"deployed": "before"},
    "front": {"line": "f"},
    "in_front": {"line": "f"},
    "faceup": {"line": "f"},
    "attacker": {"line": "f", "other": True},
    "blocker": {"line": "f"},
    "backline": {"line": "b"},
    "facedown": {"line": "b"},
    "fabled": {"fabled": True},
    "other": {"other": True},
    "my": {"side": 0},
    "i": {"side": 0},
    "his": {"side": 1},
    "he": {"side": 1},
}


class Unclear(Exception):
    """The words can be taken in more than one way, or contradict each other."""


@dataclass(eq=False)
class Unit:
    side: int | None = None
    line: str | None = None
    column: int | None = None
    rested: bool | None = None
    deployed: str | None = None
    """`now`, `last` turn, or at some time `before`; or `moved` up from the backline."""
    fate: str | None = None
    """It was `killed` by an attack, `removed` by an ability, or hit and `spared`."""
    fabled: bool | None = None
    other: bool | None = None
    atk: int | None = None
    behind: "Unit | None" = None
    opposite: "Unit | None" = None

    def learn(self, **facts: Any) -> None:
        for name, fact in facts.items():
            if fact is not None and getattr(self, name) not in (None, fact):
                raise Unclear
            setattr(self, name, getattr(self, name) if fact is None else fact)

    def compared(self, other: "Unit") -> set[str]:
        """What each of its facts is to the other unit's: the `same`, `new` or `contrary`."""
        theirs = vars(other) | {"line": other.line or "f"}
        if other.deployed == "now" and other.line != "b":
            theirs["rested"] = True
        return {
            "same" if theirs[name] == fact else "new" if theirs[name] is None else "contrary"
            for name in (each.name for each in fields(self))
            if (fact := getattr(self, name)) is not None
        }

    def describe(self, found: Found) -> None:
        for word in found.words:
            self.learn(**_ADJECTIVES.get(word, {}))
        stats = next((word for word in found.words if "/" in word), None)
        self.learn(column=found.get("c"), atk=int(stats.split("/")[0]) if stats else found.get("a"))
