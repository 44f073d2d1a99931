"""The games. Each is imported only when it is played."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from referee.kernel.rulebook import Rulebook

if TYPE_CHECKING:
    from referee.language.interpreter import AnyInterpreter


@cache
def rulebook(name: str) -> Rulebook:
    """A game's rules."""
    return Rulebook((Path(__file__).parent / name / "rules.toml").read_text(encoding="utf-8"))


def load(name: str) -> "AnyInterpreter":
    """A game's engine, with its verbs."""
    interpreter: AnyInterpreter = import_module(f"referee.games.{name}.verbs").INTERPRETER
    return interpreter
