"""The games. Each is imported only when it is played."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from referee.kernel.rulebook import Rulebook

if TYPE_CHECKING:
    from referee.kernel.facts import Facts
    from referee.language.interpreter import AnyInterpreter


@cache
def rulebook(name: str) -> Rulebook:
    """Return a game's rules."""
    return Rulebook(name, (Path(__file__).parent / name / "rules.toml").read_text("utf-8"))


def facts(name: str) -> "Facts":
    """Return what front ends are told of a game. This loads none of its engine."""
    declared: Facts = import_module(f"referee.games.{name}.view").FACTS
    return declared


def load(name: str) -> "AnyInterpreter":
    """Return a game's engine, with its verbs."""
    interpreter: AnyInterpreter = import_module(f"referee.games.{name}.verbs").INTERPRETER
    return interpreter
