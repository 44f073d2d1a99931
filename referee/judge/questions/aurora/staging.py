"""From a story of units to the table lines that set it up."""

from referee.games.aurora.state import COLUMNS
from referee.judge.questions.aurora.story import Story
from referee.judge.questions.aurora.unit import Unclear, Unit
from referee.judge.questions.case import NAMES

_STURDY = 99
"""A DEF that outlasts whatever clashes the story passes through."""


class Stage:
    """Fills in the sides, lines and columns that the story left out."""

    def __init__(self, story: Story, subject: Unit) -> None:
        self.units = story.units
        self._names = {unit: f"Other{at}" for at, unit in enumerate(self.units, 1)}
        self._names[subject] = "Unit"
        self._settle_sides(subject)
        self._settle_columns()
        for unit in self.units[:]:
            if unit.line == "b" and not self.at(unit.side, "f", unit.column):
                self.add("Front", Unit(unit.side, "f", unit.column, atk=0))
        if len({(unit.side, unit.line, unit.column) for unit in self.units}) < len(self.units):
            raise Unclear

    def _settle_sides(self, subject: Unit) -> None:
        for unit in self.units:
            unit.line = unit.line or "f"
            if unit.behind:
                unit.behind.learn(side=unit.side)
            if unit.opposite and unit.side is not None:
                unit.opposite.learn(side=1 - unit.side)
        told = {unit.side for unit in self.units} - {None}
        for unit in sorted(self.units, key=lambda unit: (bool(unit.opposite), unit is not subject)):
            if unit.side is None and unit.opposite:
                unit.side = 1 - (unit.opposite.side or 0)
            elif unit.side is None and len(told) > 1 and not unit.behind:
                raise Unclear
            elif unit.side is None:
                unit.side = (unit.behind and unit.behind.side) or next(iter(told), 0)

    def _settle_columns(self) -> None:
        pairs = [(unit, mate) for unit in self.units if (mate := self._mate(unit))]
        for unit in sorted(self.units, key=lambda unit: unit.column is None):
            free = [c for c in COLUMNS if all(other.column != c for other in self.units)]
            unit.column = unit.column or min(free, default=None)
            for one, other in pairs * len(pairs):
                one.learn(column=other.column)
                other.learn(column=one.column)
        if any(unit.column not in COLUMNS for unit in self.units):
            raise Unclear

    def _mate(self, unit: Unit) -> Unit | None:
        """The unit that it shares a column with. A backliner is behind the only frontliner."""
        fronts = [other for other in self.units if (other.side, other.line) == (unit.side, "f")]
        loose = unit.line == "b" and not unit.behind
        if loose and fronts and not (unit.column and fronts[0].column):
            if len(fronts) > 1:
                raise Unclear
            return fronts[0]
        return unit.behind or unit.opposite

    def at(self, side: int | None, line: str, column: int | None) -> Unit | None:
        space = (side, line, column)
        return next((u for u in self.units if (u.side, u.line, u.column) == space), None)

    def add(self, role: str, unit: Unit) -> None:
        self.units.append(unit)
        self._names[unit] = f"{role}{unit.column}"

    def name(self, unit: Unit) -> str:
        return self._names[unit]

    def card(self, unit: Unit) -> str:
        stats = f"{1 if unit.atk is None else unit.atk}/{1 if unit.fate == 'killed' else _STURDY}"
        return f"{self.name(unit)} {stats}{' fabled' * bool(unit.fabled)} {unit.line}{unit.column}"

    def given(self, unit: Unit) -> str:
        return f"given {NAMES[unit.side or 0]} {self.card(unit)}" + " rested" * bool(unit.rested)

    def givens(self) -> list[str]:
        """The units as they stand, whatever their history."""
        return [self.given(unit) for unit in sorted(self.units, key=lambda unit: unit.line == "b")]

    def lines(self, active: int) -> list[str]:
        """The story so far, in a game that the active player began, up to that player's turn."""
        own = [unit for unit in self.units if unit.side == active and unit.line == "f"]
        earlier = [f"deploy {self.card(unit)}" for unit in own if unit.deployed == "last"]
        moves = [line for unit in own if unit.deployed == "moved" for line in self._move_up(unit)]
        lines = [*earlier, "end", *moves, "end"] if earlier or moves else []
        for unit in sorted(self.units, key=lambda unit: unit.line == "b"):
            if unit not in own or unit.deployed in (None, "before"):
                lines.append(self.given(unit))
            elif unit.deployed == "now":
                lines.append(f"deploy {self.card(unit)}")
            elif unit.rested:
                raise Unclear
        return lines

    def _move_up(self, unit: Unit) -> list[str]:
        owner, enemy, column = NAMES[unit.side or 0], NAMES[1 - (unit.side or 0)], unit.column
        return [
            f"given {owner} Fallen 1/1 f{column}",
            f"given {owner} {self.card(unit).removesuffix(f'f{column}')}b{column}",
            f"given {enemy} Raider 1/1 f{column}",
            "clash",
            "destroy Raider",
        ]
