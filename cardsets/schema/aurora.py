"""Tales of Aurora's units, and what makes sense on one. The engine trusts any that passes."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import Field

from cardsets.abilities import tree
from cardsets.abilities.aimed.nodes import GainLife, Hurt, Matching, Price
from cardsets.abilities.aurora import nodes
from cardsets.abilities.aurora.wording import WORDING
from cardsets.schema import written
from cardsets.schema.base import Data
from cardsets.schema.fields import Amount, Change, Count, word_or

Whom = Literal["target", "self", "entering", "opposite", "you", "opponent"]

LEAVES: dict[str, type[tree.Effect]] = {
    "damage": Hurt,
    "surge": nodes.Surge,
    "move_open": nodes.MoveToOpen,
    "swap": nodes.SwapUnits,
    "move_any": nodes.MoveToAny,
    "draw": nodes.DrawUnits,
    "essence": nodes.GainEssence,
    "life": GainLife,
}
_MOVES = ("move_open", "swap", "move_any")


class Selector(Data):
    """Which units an ability may target, or acts on. Sides are as its controller sees them."""

    side: Literal["any", "friendly", "enemy"] = "any"
    line: Literal["front", "back"] = "front"
    faction: str = ""
    other: bool = False
    """Leave out the unit that has the ability."""

    @property
    def node(self) -> Matching:
        return Matching(self.line, self.side, self.faction, other=self.other)

    def _problems(self) -> Iterator[str]:
        if self.faction and self.line == "back":
            yield "A backline selector cannot have a `faction`: a face-down unit's is a secret."


class Operation(written.WrittenOperation):
    leaves, owner = LEAVES, "unit"

    op: Literal["damage", "surge", "move_open", "swap", "move_any", "draw", "essence", "life"]
    to: Annotated[Whom | Selector, word_or(Selector, get_args(Whom))] = "target"
    amount: Amount = 1
    atk: Change = 0
    defense: Change = Field(default=0, alias="def")
    eot: bool = False

    def _loaded(self, key: str) -> object:
        return nodes.Opposite() if getattr(self, key) == "opposite" else super()._loaded(key)

    def _problems(self) -> Iterator[str]:
        yield from super()._problems()
        if self.op == "surge" and not (self.atk or self.defense):
            yield "`surge` needs `atk` or `def`."
        if self.acts and self.op != "damage" and self.to in ("you", "opponent"):
            yield f"`{self.op}` acts on a unit, not on a player."
        elif self.op in _MOVES and isinstance(self.to, Selector):
            yield f"`{self.op}` moves one unit: give the ability a `target`, and leave out `to`."


class Ability(written.WrittenAbility):
    english, joined = WORDING, tree.InOrder

    when: Literal["play", "flip", "awakening", "ongoing", "ally_enters", "enemy_enters"]
    cost: Count = 0
    """Essence, for an Awakening ability."""
    target: Selector | None = None
    do: tuple[Operation, ...] = ()

    def _terms(self) -> dict[str, object]:
        return {"price": Price(self.cost)}

    def _problems(self) -> Iterator[str]:
        yield from super()._problems()
        if self.cost and self.when != "awakening":
            yield "Only an awakening ability has a `cost`."
        if any(op.to == "entering" for op in self.do) and not self.when.endswith("_enters"):
            yield '`to = "entering"` needs `when = "ally_enters"` or `"enemy_enters"`.'
        yield from self._ongoing_problems() if self.when == "ongoing" else self._aim_problems()
        is_moved = any(op.aimed and op.op in _MOVES for op in self.do)
        if is_moved and self.target and self.target.line == "back":
            yield "Only a frontline unit can be moved."

    def _ongoing_problems(self) -> Iterator[str]:
        if any(op.op != "surge" for op in self.do):
            yield "An ongoing ability can only `surge`."
        elif self.target or any(isinstance(op.to, str) and op.to != "self" for op in self.do):
            yield 'An ongoing ability has no target: give each surge `to = "self"` or a selector.'
        if any(op.eot for op in self.do):
            yield "An ongoing ability lasts while its unit is face up, so it cannot have `eot`."


class Paragraph(written.Paragraph):
    ability: Ability | None = None


class Unit(written.CardWithAbilities):
    """A unit (TA-2.4)."""

    type: Literal["unit"] = "unit"
    cost: Count | None = None
    atk: Count | None = None
    defense: Count | None = Field(default=None, alias="def")
    faction: str = ""
    tagline: str = ""
    fabled: bool = False
    abilities: tuple[Ability, ...] = Field(default=(), alias="ability")
    compiled: tuple[Paragraph, ...] = ()

    def rules_text(self) -> list[str]:
        """The paragraphs of the text box."""
        return [*(ability.wording() for ability in self.abilities), *super().rules_text()]
