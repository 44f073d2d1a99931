"""What a deck check finds."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Problem:
    """A rule that a deck breaks. The text gives the facts, and what would mend it."""

    rule: str
    text: str


@dataclass(frozen=True)
class Verdict:
    """A deck is legal if nothing that could be checked is wrong with it."""

    problems: list[Problem] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    """A sentence for each check that could not be made, and why."""

    @property
    def legal(self) -> bool:
        return not self.problems


def add_or_remove(has: int, needs: int) -> str:
    return f"Add {needs - has:,}." if has < needs else f"Remove {has - needs:,}."
