"""Phrases that pick cards out: "that creature", "its neighbors", "the top card of your deck"."""

from collections.abc import Sequence

from cardsets.abilities.building import all_of, any_of, same
from cardsets.abilities.keyforge.grammar.cards import (
    ENEMY,
    FRIENDLY,
    REMAINING,
    having,
    is_pick,
    neighbors,
    noun_phrase,
    word,
)
from cardsets.abilities.keyforge.grammar.terms import define
from cardsets.abilities.keyforge.nodes import (
    FOE,
    HOST,
    Beyond,
    Cards,
    Neighbor,
    Other,
    Side,
)
from cardsets.abilities.tree import (
    IT,
    SELF,
    THAT,
    Count,
    Fraction,
    Mentioned,
    Selector,
    Several,
)

_UNPLACED = Cards((REMAINING,), among=Mentioned("seen"))
"""After "look at the top 3 cards", those that have not been put anywhere yet."""


def _either(first: Selector, second: Selector) -> Cards | None:
    """ "A creature or an artifact"."""
    if not (isinstance(first, Cards) and isinstance(second, Cards)):
        return None
    if first.zones and first.how == "chosen" and first.but(zones=second.zones) == second:
        return first.but(zones=(*first.zones, *second.zones))
    elsewhere = first.zones and (first.zones, first.whose) != (second.zones, second.whose)
    if elsewhere or is_pick(first) != is_pick(second) or {first.how, second.how} != {"chosen"}:
        return None
    tests = any_of([all_of(first.tests), all_of(second.tests)])
    return second.but(tests=(tests,), count=first.count, up_to=first.up_to)


def _listed(first: Selector, more: Sequence[Selector]) -> Selector:
    return Several((first, *more)) if more else first


define("kind", {"creature|artifact|card|upgrade|action [card]": True})
define(
    "reference",
    {
        "~|this (card|artifact|upgrade|action)": SELF,
        "this creature": HOST,
        "it|them|each of them": IT,
        "(that|[each of] those|these) [other|enemy|friendly|token] {kind}": lambda _: THAT,
        "that neighbor|the second creature": THAT,
        "the same creature": Cards((word("in play"),), among=Mentioned("targets")),
        "the {participle} {kind}": lambda verb, _: Mentioned(verb),
        "the (creature|one) (~|it|this creature) (fights|is fighting|attacks|fought)": FOE,
        "the (attacking|defending|attacked) creature": FOE,
        "the card under ~": Cards(zones=("under",)),
    },
)
define("possessor", {"its|their": IT, "{reference} 's": same})
define(
    "neighbors",
    {
        "{possessor} {adjective*} neighbors {feature*}": lambda of, narrow, tests: noun_phrase(
            narrow, neighbors(of), [having(*tests)]
        ),
        "{possessor} <left|right> neighbor": lambda of, side: Cards(
            (Neighbor(of), Beyond(of, side))
        ),
        "{possessor} <most|least> powerful neighbor": lambda of, end: neighbors(of).but(
            count=1, how=f"{end} powerful"
        ),
    },
)
define("fraction", {"half [of]": 2, "(one|a) third of": 3})
define("end", {"<top|bottom>": str})
define(
    "one",
    {
        "{reference}": same,
        "[each of|both of|all of] {neighbors}": same,
        "(one|either) of {neighbors}": lambda cards: cards.but(count=1),
        "{number} of (them|those cards|those creatures)": lambda n: Cards(count=n, among=THAT),
        "{number} &(into|in|on|to|,|and|.)": lambda n: _UNPLACED.but(count=n),
        "the (others|rest|other &.)": _UNPLACED,
        "{number} of the {participle} {kind}": lambda n, verb, _: Cards(
            count=n, among=Mentioned(verb)
        ),
        "the other {participle} {kind}": lambda verb, _: Cards((REMAINING,), among=Mentioned(verb)),
        "the topmost {description}": lambda cards: (
            cards.but(count=1, how="top") if cards.zones == ("discard",) else None
        ),
        "the creature on {whose} <left|right> flank": lambda who, side: Cards(
            (Side(who), word(f"{side} flank")), 1
        ),
        "an opponent 's {description}": lambda cards: having(ENEMY)(cards).but(count=1),
        "a purged {noun} you own": lambda cards: cards.but(count=1, zones=("purged",), whose="you"),
        "(each|all|every) [of your] {description}": same,
        "{count} [of your] {description}": lambda count, cards: cards.but(count=count),
        "another {description}": lambda cards: having(Other())(cards.but(count=1)),
        "up to {count} {description}": lambda count, cards: cards.but(count=count, up_to=True),
        "any number of {description}": lambda cards: cards.but(up_to=True),
        "any {description}": lambda cards: cards.but(count=1),
        "the [{number}] <most|least> powerful {description}": lambda n, end, cards: cards.but(
            count=n or 1, how=f"{end} powerful"
        ),
        "each [of the] <most|least> powerful {description}": lambda end, cards: cards.but(
            how=f"{end} powerful"
        ),
        "the {end} [{number}] cards (of|from|in) {pile}": lambda end, n, pile: Cards(
            (), n or 1, False, pile[1], pile[0], end
        ),
        "{count} cards from the {end} of {pile}": lambda n, end, pile: Cards(
            (), n, False, pile[1], pile[0], end
        ),
        "{pile}": lambda pile: Cards(zones=pile[1], whose=pile[0]),
        "your {description}": having(FRIENDLY),
        "the {description}": lambda cards: cards if cards.among else None,
        "{fraction} (all|their|your) {description}": lambda parts, cards: cards.but(
            count=Fraction(Count(cards), parts)
        ),
        "{description}": same,
    },
)
define(
    "and one",
    {"[,] and {one} !(gets|gains|captures|deals|is|cannot|heals)": same, ", {one} &(, and)": same},
)
define("subject", {"{cards}": same, "{one} and {one}": lambda *parts: Several(parts)})
define(
    "cards",
    {
        "{one} {and one*}": _listed,
        "{one} or {one}": _either,
    },
)
