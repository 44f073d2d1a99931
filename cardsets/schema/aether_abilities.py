"""A scroll's abilities as a card file writes them, and what makes sense in one."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from basics.wording import listed
from cardsets.abilities import tree
from cardsets.abilities.aether import nodes
from cardsets.abilities.aether.wording import WORDING
from cardsets.abilities.aimed.nodes import GainLife, Hurt, Matching, Price
from cardsets.schema import fields, written
from cardsets.schema.base import Data
from cardsets.schema.fields import MOST, Amount, Change, Count, changed, letters

Domain = Literal["air", "earth", "fire", "light", "void", "water"]
Condition = Literal["flying", "impetuous", "ambush", "paralysis", "exhausted", "berserk"]
Whom = Literal["target", "self", "you", "opponent"]

DOMAINS: tuple[Domain, ...] = get_args(Domain)
CONDITIONS: tuple[Condition, ...] = get_args(Condition)
DOMAIN_OF: dict[str, Domain] = {domain[0].upper(): domain for domain in DOMAINS}
"""A cost's letters for the six domains. The others are `1` (any), `B` (blood) and `X`."""
COST_LETTERS = "X1BAEFLVW"
Cost = Annotated[str, letters(COST_LETTERS)]

MOST_TOKENS = 100
IN_PLAY = ("creature", "hex", "flux", "materialization")
LEAVES: dict[str, type[tree.Effect]] = {
    "damage": Hurt,
    "heal": nodes.Mend,
    "destroy": nodes.Entomb,
    "buff": nodes.Buff,
    "grant": nodes.GrantCondition,
    "nullify": nodes.Nullify,
    "return": nodes.ReturnToTome,
    "forsake": nodes.Forsake,
    "create": nodes.Materialize,
    "gain_life": GainLife,
    "gain_aether": nodes.GainAether,
}
_ACTS_ON = {
    **dict.fromkeys(("heal", "buff", "grant"), ("creature",)),
    "damage": ("creature", "player", "creature_or_player"),
    "destroy": IN_PLAY,
    "nullify": ("action",),
    "return": (*IN_PLAY, "entombed", "forsaken"),
    "forsake": (*IN_PLAY, "entombed"),
}
_NEEDS_ONE_OF = {
    "buff": ("strike", "guard"),
    "grant": ("condition",),
    "create": ("token",),
    "gain_aether": ("charges",),
}
_IDLE_IN_SELECTOR = {
    "player": ("class", "domain", "other"),
    "creature_or_player": ("class", "domain"),
    "flux": ("class",),
}


def _amount(value: object, parse: ValidatorFunctionWrapHandler) -> object:
    try:
        return parse("X" if value == "x" else value)
    except ValidationError:
        raise fields.problem(f'must be a number from 1 to {MOST:,}, or "X"') from None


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

    @property
    def node(self) -> Matching:
        return Matching(self.kind, self.side, self.class_, self.domain, self.other)

    def _problems(self) -> Iterator[str]:
        idle = _IDLE_IN_SELECTOR.get(self.kind, ())
        if keys := [f"`{key}`" for key in changed(self) if key in idle]:
            yield f'A selector of kind "{self.kind}" cannot have {listed(keys, "or")}.'


class Token(Data):
    """A materialization that an effect creates. With strike and guard it is a creature."""

    name: fields.Name
    strike: Count | None = None
    guard: Count | None = None
    classes: tuple[str, ...] = ()
    domains: tuple[Domain, ...] = ()
    keywords: tuple[Condition, ...] = ()

    @property
    def node(self) -> nodes.TokenKind:
        return nodes.TokenKind(**dict(self))

    def _problems(self) -> Iterator[str]:
        if (self.strike is None) != (self.guard is None):
            yield "A creature token needs both `strike` and `guard`."
        elif self.keywords and self.strike is None:
            yield "Only a creature token, with `strike` and `guard`, can have `keywords`."


class Operation(written.WrittenOperation):
    leaves, owner = LEAVES, "scroll"

    op: Literal[
        "damage", "heal", "destroy", "buff", "grant", "nullify", "return", "forsake",
        "create", "gain_life", "gain_aether",
    ]  # fmt: skip
    to: Annotated[Whom | Selector, fields.word_or(Selector, get_args(Whom))] = "target"
    amount: Annotated[Amount | Literal["X"], WrapValidator(_amount)] = 1
    strike: Change = 0
    guard: Change = 0
    condition: Condition | None = None
    eot: bool = False
    token: Token | None = None
    charges: Annotated[str, letters("".join(DOMAIN_OF))] = ""

    def _loaded(self, key: str) -> object:
        return [DOMAIN_OF[c] for c in self.charges] if key == "charges" else super()._loaded(key)

    def _problems(self) -> Iterator[str]:
        yield from super()._problems()
        if (needed := _NEEDS_ONE_OF.get(self.op)) and not {*needed} & {*changed(self)}:
            yield f"`{self.op}` needs {listed((f'`{key}`' for key in needed), 'or')}."
        if self.op == "create" and self.amount != "X" and self.amount > MOST_TOKENS:
            yield f"`create` makes at most {MOST_TOKENS} tokens."

    def misfits(self, kind: str) -> Iterator[str]:
        """Object if it cannot act on that kind of thing."""
        if (kinds := _ACTS_ON.get(self.op)) and kind not in kinds:
            yield f'`{self.op}` cannot act on the kind "{kind}", only on {listed(kinds, "or")}.'


class ExtraCost(Data):
    """What is paid besides the cost (AS-3.6)."""

    life: Count = 0
    sacrifice: Selector | None = None
    """One of the payer's own materializations, which goes to the tomb."""

    @property
    def node(self) -> Price:
        return Price("", self.life, self.sacrifice.node.but(side="any") if self.sacrifice else None)

    def _problems(self) -> Iterator[str]:
        if not changed(self):
            yield "An extra cost needs `life` or `sacrifice`."
        if (victim := self.sacrifice) and (victim.kind not in IN_PLAY or victim.side == "enemy"):
            yield f"A sacrifice is a friendly {listed(IN_PLAY, 'or')}."


class Ability(written.WrittenAbility):
    english, joined = WORDING, tree.AtOnce

    when: Literal[
        "cast", "ege", "lge", "bynt", "start_of_turn", "end_of_turn", "strikes", "guards", "hits",
        "gift", "static",
    ]  # fmt: skip
    name: fields.Label = ""
    """A GIFT's name."""
    cost: Cost = ""
    """A GIFT's cost."""
    extra_cost: ExtraCost | None = None
    target: Selector | None = None
    do: tuple[Operation, ...] = ()

    def _terms(self) -> dict[str, object]:
        extra = self.extra_cost.node if self.extra_cost else Price()
        return {"name": self.name, "price": extra.but(cost=self.cost)}

    def _problems(self) -> Iterator[str]:
        yield from super()._problems()
        if self.when != "gift" and (self.name or self.cost or self.extra_cost):
            yield "Only a gift has a `name`, `cost` or `extra_cost` of its own."
        yield from self._static_problems() if self.when == "static" else self._aim_problems()
        for op in self.do:
            chosen = self.target if op.to == "target" else op.to
            if isinstance(chosen, Selector):
                yield from op.misfits(chosen.kind)
            elif chosen in ("you", "opponent"):
                yield from op.misfits("player")

    def _static_problems(self) -> Iterator[str]:
        if self.target or any(op.aimed for op in self.do):
            yield 'A static ability has no target: give each operation `to = "self"` or a selector.'
        if any(op.op not in ("buff", "grant") for op in self.do):
            yield "A static ability can only `buff` and `grant`."
        if any(op.eot for op in self.do):
            yield "A static ability lasts while its scroll is in play, so it cannot have `eot`."
