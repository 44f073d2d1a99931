"""Tales of Aurora's units, and the vocabulary of their abilities."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from pydantic import Field

from cardsets.schema import aurora_checks as checks
from cardsets.schema.base import Card, Data
from cardsets.schema.fields import Amount, Change, Count, word_or
from cardsets.wording import aurora as english

Whom = Literal["target", "self", "entering", "opposite", "you", "opponent"]


class Selector(Data):
    """Which units an ability may target, or acts on. Sides are as its controller sees them."""

    side: Literal["any", "friendly", "enemy"] = "any"
    line: Literal["front", "back"] = "front"
    faction: str = ""
    """Frontline only: a face-down unit's faction is a secret."""
    other: bool = False
    """Leave out the unit that has the ability."""

    def _problems(self) -> Iterable[str]:
        return checks.selector(self)


class Operation(Data):
    """One thing that an ability does."""

    op: Literal[
        "damage",  # amount, to units or a player
        "surge",  # atk and def, maybe until end of turn
        "move_open",  # TA-7.1
        "swap",  # TA-7.2
        "move_any",  # TA-7.3
        "draw",  # amount, for the controller
        "essence",  # amount, for the controller, until their next gather
        "life",  # amount, for the controller
    ]
    to: Annotated[Whom | Selector, word_or(Selector, get_args(Whom))] = "target"
    """`opposite` is the enemy frontline unit in its column; a selector is each unit it matches."""
    amount: Amount = 1
    atk: Change = 0
    defense: Change = Field(default=0, alias="def")
    eot: bool = False

    @property
    def aimed(self) -> bool:
        """Whether it acts on its ability's target."""
        return self.to == "target" and self.op not in checks.FOR_THE_CONTROLLER

    def _problems(self) -> Iterable[str]:
        return checks.operation(self)


class Ability(Data):
    """A trigger, a cost, a target and operations; or `text` for the players to carry out."""

    when: Literal[
        "play",
        "flip",
        "awakening",
        "ongoing",  # `surge` on a selector or itself, while it is face up
        "ally_enters",  # another friendly unit enters the frontline
        "enemy_enters",
    ]
    cost: Count = 0
    """Essence, for an Awakening ability."""
    target: Selector | None = None
    do: tuple[Operation, ...] = ()
    text: str = ""

    def wording(self) -> str:
        """As it is printed, with its trigger and cost."""
        return english.wording(self)

    def _problems(self) -> Iterable[str]:
        return checks.ability(self)


class Unit(Card):
    """A unit (TA-2.4)."""

    type: Literal["unit"] = "unit"
    cost: Count | None = None
    atk: Count | None = None
    defense: Count | None = Field(default=None, alias="def")
    faction: str = ""
    tagline: str = ""
    fabled: bool = False
    abilities: tuple[Ability, ...] = Field(default=(), alias="ability")

    @property
    def unread(self) -> list[str]:
        return [
            *(ability.wording() for ability in self.abilities if ability.text),
            *self.paragraphs,
        ]

    @property
    def has_read_text(self) -> bool:
        return any(ability.do for ability in self.abilities)

    def rules_text(self) -> list[str]:
        """The paragraphs of the text box."""
        return [*(ability.wording() for ability in self.abilities), *super().rules_text()]
