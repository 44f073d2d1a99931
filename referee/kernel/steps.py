"""Steps: rules that run later, written as functions and kept as data."""

from collections.abc import Callable
from typing import Any, Concatenate, ParamSpec

from referee.kernel.state import Step

P = ParamSpec("P")


class Steps:
    """One game's step functions, by name. Saves hold these names, so a rename needs a migration.

    A step may ask at any point. What it had done by then is taken back, and it runs again from
    its first line once it has the answer.
    """

    def __init__(self, *shared: "Steps") -> None:
        self.functions: dict[str, Callable[..., None]] = {
            name: function for steps in shared for name, function in steps.functions.items()
        }
        self.drivers: set[str] = set()

    def __call__(self, function: Callable[Concatenate[Any, P], None]) -> Callable[P, Step]:
        """Decorate a step. Calling the result runs nothing: it makes an entry for the agenda."""
        self.functions[function.__name__] = function

        def plan(*args: Any, **keywords: Any) -> Step:
            assert not keywords, "a step's arguments are stored by position"
            return Step(function.__name__, list(args))

        plan.__name__ = function.__name__
        return plan

    def driver(self, function: Callable[Concatenate[Any, P], None]) -> Callable[P, Step]:
        """Decorate a step that only hurries the game on, and gives way to a player's own move."""
        self.drivers.add(function.__name__)
        return self(function)
