"""Aether Summon's scrolls, and the vocabulary of their abilities."""

from collections.abc import Iterable
from typing import Annotated, Literal, get_args

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from cardsets.schema import aether_checks as checks
from cardsets.schema.base import Card, Data
from cardsets.schema.fields import (
    MOST,
    Amount,
    Change,
    Count,
    Label,
    Name,
    letters,
    problem,
    word_or,
)
from cardsets.wording import aether as english

Domain = Literal["air", "earth", "fire", "light", "void", "water"]
ScrollType = Literal["flux", "creature", "hex", "nimble", "conjuration"]
Condition = Literal["flying", "impetuous", "ambush", "paralysis", "exhausted", "berserk"]
Whom = Literal["target", "self", "you", "opponent"]

DOMAINS: tuple[Domain, ...] = get_args(Domain)
SCROLL_TYPES: tuple[ScrollType, ...] = get_args(ScrollType)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
DOMAIN_OF: dict[str, Domain] = {domain[0].upper(): domain for domain in DOMAINS}
"""A cost's letters for the six domains. The others are `1` (any), `B` (blood) and `X`."""
COST_LETTERS = "X1BAEFLVW"

Cost = Annotated[str, letters(COST_LETTERS)]


def _amount(value: object, parse: ValidatorFunctionWrapHandler) -> object:
    try:
        return parse("X" if value == "x" else value)
    except ValidationError:
        raise problem(f'must be a number from 1 to {MOST:,}, or "X"') from None


class Selector(Data):
    """Which things an ability may target, or acts on. Sides are as its controller sees them."""

    kind: Literal[
        "creature",
        "hex",
        "flux",
        "materialization",
        "player",
        "creature_or_player",
        "action",  # a scroll or GIFT on the stack
        "entombed",  # a scroll in a tomb
        "forsaken",
    ] = "creature"
    side: Literal["any", "friendly", "enemy"] = "any"
    class_: str = Field(default="", alias="class")
    domain: Domain | None = None
    other: bool = False
    """Leave out the scroll that has the ability."""

    def _problems(self) -> Iterable[str]:
        return checks.selector(self)


class Token(Data):
    """A materialization that an effect creates. With strike and guard it is a creature."""

    name: Name
    strike: Count | None = None
    guard: Count | None = None
    classes: tuple[str, ...] = ()
    domains: tuple[Domain, ...] = ()
    keywords: tuple[Condition, ...] = ()

    def _problems(self) -> Iterable[str]:
        return checks.token(self)


class Operation(Data):
    """One thing that an ability does."""

    op: Literal[
        "damage",  # amount, to creatures or players
        "heal",  # amount, to creatures
        "destroy",  # materializations, fluxes among them
        "buff",  # strike and guard, maybe until end of turn
        "grant",  # a condition, maybe until end of turn
        "nullify",  # an action on the stack
        "return",  # to its owner's tome, from play, a tomb or the forsaken
        "forsake",
        "create",  # amount tokens, for the controller
        "gain_life",  # amount, for the controller
        "gain_aether",  # charges, for the controller, until their next recharge
    ]
    to: Annotated[Whom | Selector, word_or(Selector, get_args(Whom))] = "target"
    """A selector means each thing that it matches."""
    amount: Annotated[Amount | Literal["X"], WrapValidator(_amount)] = 1
    strike: Change = 0
    guard: Change = 0
    condition: Condition | None = None
    eot: bool = False
    token: Token | None = None
    charges: Annotated[str, letters("".join(DOMAIN_OF))] = ""

    @property
    def domains(self) -> tuple[Domain, ...]:
        """The domain of each of its charges."""
        return tuple(DOMAIN_OF[letter] for letter in self.charges)

    @property
    def aimed(self) -> bool:
        """Whether it acts on its ability's target."""
        return self.to == "target" and bool(checks.USES[self.op].kinds)

    def _problems(self) -> Iterable[str]:
        return checks.operation(self)


class ExtraCost(Data):
    """What is paid besides the cost (AS-3.6)."""

    life: Count = 0
    sacrifice: Selector | None = None
    """One of the payer's own materializations, which goes to the tomb."""

    def _problems(self) -> Iterable[str]:
        return checks.extra_cost(self)


class Ability(Data):
    """A trigger, a cost, a target and operations; or `text` for the players to carry out."""

    when: Literal[
        "cast",  # a nimble or conjuration resolves
        "ege",
        "lge",
        "bynt",  # once, in the controller's next start phase after it entered play or resolved
        "start_of_turn",  # each of the controller's start phases
        "end_of_turn",  # each of the controller's end phases
        "strikes",  # after a clash in which it struck, if it is still in play
        "guards",  # after a clash in which it guarded, if it is still in play
        "hits",  # after a clash in which it dealt damage to the opponent's life
        "gift",
        "static",  # `buff` and `grant` on a selector or itself, while it is in play
    ]
    name: Label = ""
    """A GIFT's name."""
    cost: Cost = ""
    """A GIFT's cost."""
    extra_cost: ExtraCost | None = None
    target: Selector | None = None
    do: tuple[Operation, ...] = ()
    text: str = ""

    def wording(self) -> str:
        """As it is printed, with its trigger and extra cost, but not a GIFT's name and cost."""
        return english.wording(self)

    def _problems(self) -> Iterable[str]:
        return checks.ability(self)


class Scroll(Card):
    """A scroll (AS-3.4)."""

    type: ScrollType | None = None
    cost: Cost | None = None
    """One character a unit (AS-3.7)."""
    domains: tuple[Domain, ...] = ()
    classes: tuple[str, ...] = ()
    strike: Count | None = None
    guard: Count | None = None
    keywords: tuple[Condition, ...] = ()
    healing: Count = 0
    immunity: tuple[str, ...] = ()
    mastery: tuple[str, ...] = ()
    unique: tuple[str, ...] = ()
    maintenance: Annotated[str, letters(COST_LETTERS.replace("X", ""))] = ""
    portal: Count = 0
    extra_cost: ExtraCost | None = None
    abilities: tuple[Ability, ...] = Field(default=(), alias="ability")

    @property
    def gifts(self) -> tuple[Ability, ...]:
        return tuple(ability for ability in self.abilities if ability.when == "gift")

    @property
    def unread(self) -> list[str]:
        return [
            *(ability.wording() for ability in self.abilities if ability.text),
            *self.paragraphs,
        ]

    @property
    def has_read_text(self) -> bool:
        return any(ability.do for ability in self.abilities)

    def rules_text(self, gifts: bool = True) -> list[str]:
        """The paragraphs of the text box. A face that boxes each GIFT asks for the rest."""
        return [*english.text_box(self, gifts), *super().rules_text()]

    def _problems(self) -> Iterable[str]:
        return checks.scroll(self)


def flux(domain: Domain) -> Scroll:
    """The one flux of a domain (AS-4.1)."""
    return Scroll(name=f"{domain.title()} Flux", type="flux", cost="", domains=(domain,))
