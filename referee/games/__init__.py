"""The games. Each is imported only when it is played."""

from functools import cache
from pathlib import Path

from referee.kernel.rulebook import Rulebook


@cache
def rulebook(name: str) -> Rulebook:
    """A game's rules."""
    return Rulebook((Path(__file__).parent / name / "rules.toml").read_text(encoding="utf-8"))
