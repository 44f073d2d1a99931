"""Aether Summon's scrolls, and what makes sense on one. The engine trusts any that passes."""

from collections.abc import Iterator
from typing import Annotated, Literal, get_args

from pydantic import Field

from basics.wording import listed
from cardsets.abilities.aether.wording import WORDING
from cardsets.abilities.aimed.nodes import Price
from cardsets.abilities.aimed.prose import capital, words
from cardsets.schema import written
from cardsets.schema.aether_abilities import (
    CONDITIONS,
    COST_LETTERS,
    DOMAIN_OF,
    DOMAINS,
    IN_PLAY,
    Ability,
    Condition,
    Cost,
    Domain,
    ExtraCost,
    Operation,
    Selector,
    Token,
    Whom,
)
from cardsets.schema.fields import Count, letters

__all__ = [
    "CONDITIONS", "COST_LETTERS", "DOMAINS", "DOMAIN_OF", "SCROLL_TYPES", "Ability", "Domain",
    "Operation", "Scroll", "Selector", "Token", "Whom", "flux",
]  # fmt: skip

ScrollType = Literal["flux", "creature", "hex", "nimble", "conjuration"]
SCROLL_TYPES: tuple[ScrollType, ...] = get_args(ScrollType)

_LASTING = ("ege", "lge", "bynt", "start_of_turn", "end_of_turn", "gift", "static")
TRIGGERS = {
    "creature": (*_LASTING, "strikes", "guards", "hits"),
    "hex": _LASTING,
    "nimble": ("cast", "bynt"),
    "conjuration": ("cast", "bynt"),
}


class Paragraph(written.Paragraph):
    ability: Ability | None = None
    extra_cost: ExtraCost | None = None


class Scroll(written.CardWithAbilities):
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
    compiled: tuple[Paragraph, ...] = ()

    @property
    def price(self) -> Price:
        """What casting it costs."""
        return next((each.node for each in self._extra_costs), Price()).but(cost=self.cost or "")

    @property
    def gifts(self) -> tuple[Ability, ...]:
        """The GIFTs that are written as data. Any others are printed as its `text` has them."""
        return tuple(ability for ability in self.abilities if ability.when == "gift")

    def rules_text(self, gifts: bool = True) -> list[str]:
        """The paragraphs of the text box. A face that boxes each GIFT asks for the rest."""
        paragraphs = [
            self._keywords(),
            _extra_cost(self.extra_cost),
            *(ability.wording() for ability in self.abilities if ability.when != "gift"),
            *(_in_full(gift) for gift in self.gifts if gifts),
        ]
        return [*filter(None, paragraphs), *super().rules_text()]

    @property
    def _extra_costs(self) -> list[ExtraCost]:
        return [*filter(None, [self.extra_cost, *(each.extra_cost for each in self.compiled)])]

    def _in_own_words(self, paragraph: Paragraph) -> str:
        return words(_extra_cost(paragraph.extra_cost), _in_full(paragraph.ability))

    def _keywords(self) -> str:
        keywords = [
            *self.keywords,
            f"healing {self.healing}" if self.healing else "",
            f"immunity to {listed(self.immunity)}" if self.immunity else "",
            f"mastery over {listed(self.mastery)}" if self.mastery else "",
            f"unique ({', '.join(self.unique)})" if self.unique else "",
            f"maintenance {self.maintenance}" if self.maintenance else "",
            f"portal {self.portal}" if self.portal else "",
        ]
        return words(*(f"{capital(keyword)}." for keyword in keywords if keyword))

    def _problems(self) -> Iterator[str]:
        if len(self._extra_costs) > 1:
            yield "A scroll has one extra cost."
        for ability in self.all_abilities:
            if self.type is None or self.type == "flux":
                yield f"A scroll with an ability needs a `type`: {listed(TRIGGERS, 'or')}."
            else:
                yield from _misfits(ability, self.type, self.cost or "")


def _misfits(ability: Ability, kind: str, cost: str) -> Iterator[str]:
    """Object to what an ability cannot do on a scroll of that type and cost."""
    if ability.when not in TRIGGERS[kind]:
        triggers = listed(TRIGGERS[kind], "or")
        yield f'A {kind} cannot have `when = "{ability.when}"`, only {triggers}.'
    if any(op.amount == "X" for op in ability.do):
        whose, cost = ("gift", ability.cost) if ability.when == "gift" else ("scroll", cost)
        if ability.when not in ("cast", "ege", "gift"):
            yield 'Only a cast, ege or gift ability can have `amount = "X"`.'
        elif "X" not in cost:
            yield f'`amount = "X"` needs an X in the {whose}\'s cost.'
    for op in (op for op in ability.do if op.to == "self"):
        if kind not in IN_PLAY:
            yield f'A {kind} is never in play, so it cannot have `to = "self"`.'
        elif ability.when == "lge" and op.op not in ("return", "forsake"):
            yield "In an lge the scroll has left play: only `return` and `forsake` can act on it."
        else:
            yield from op.misfits(kind)


def _extra_cost(cost: ExtraCost | None) -> str:
    return f"{capital(WORDING.extra_cost(cost.node))}." if cost else ""


def _in_full(ability: Ability | None) -> str:
    if ability and ability.when == "gift":
        return words("GIFT", ability.name, f"({ability.cost or 'free'}):", ability.wording())
    return ability.wording() if ability else ""


def flux(domain: Domain) -> Scroll:
    """The one flux of a domain (AS-4.1)."""
    return Scroll(name=f"{domain.title()} Flux", type="flux", cost="", domains=(domain,))
