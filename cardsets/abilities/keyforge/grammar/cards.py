"""Phrases that name cards: "each other friendly Mars creature", "the top card of your deck"."""

from collections.abc import Callable, Sequence
from functools import reduce

from cardsets.abilities.building import all_of, any_of, same
from cardsets.abilities.keyforge.grammar.terms import define
from cardsets.abilities.keyforge.nodes import (
    FOE,
    HOST,
    AttachedTo,
    Cards,
    Has,
    Neighbor,
    Other,
    Shares,
    Side,
    Stat,
)
from cardsets.abilities.tree import (
    IT,
    SELF,
    THAT,
    Among,
    Compare,
    Condition,
    Count,
    Mentioned,
    Not,
    Selector,
    Several,
    Who,
)
from cardsets.schema.keyforge import HOUSES, KEYWORDS

Narrowing = Callable[[Cards], Cards]

CREATURE = Has("type", "creature")
FRIENDLY, ENEMY = Side("you"), Side("each opponent")
OWN_NAME = "~"
"""Stands for the card's own name, until the compiler writes that in."""


def word(state: str) -> Has:
    return Has("word", state)


def described(*tests: Condition) -> Cards:
    """Begin a description. Its zone is left open for the verb to settle."""
    return Cards(tests, zones=())


def having(*tests: Condition) -> Narrowing:
    return lambda cards: cards.but(tests=(*cards.tests, *tests))


def tribe(name: str) -> Has:
    if name == "token":
        return word(name)
    return Has("house" if name in HOUSES else "trait", name)


def _non(name: str) -> Condition | None:
    if name in ("creature", "artifact", "upgrade", "action"):
        return Not(Has("type", name))
    if name in ("token", "flank", *KEYWORDS):
        return Not(word(name))
    return None if name.islower() else Not(tribe(name))


def neighbors(of: Selector) -> Cards:
    return Cards((Neighbor(of),))


def is_pick(cards: object) -> bool:
    return isinstance(cards, Cards) and (cards.count is not None or cards.up_to)


def from_hand(cards: Selector) -> Selector:
    """Settle the zone for a verb such as "archive": without one, that is the hand (KF-3.4)."""
    if isinstance(cards, Several):
        return Several(tuple(map(from_hand, cards.parts)))
    if isinstance(cards, Cards) and not (cards.zones or cards.among):
        in_play = any(isinstance(test, Side | Neighbor) for test in cards.tests)
        return cards if in_play or cards.how.endswith("powerful") else cards.but(zones=("hand",))
    return cards


def _by_name(name: str) -> Condition:
    """A capitalised noun is a card's name or a trait, and may be in the plural."""
    forms = dict.fromkeys([name, name.removesuffix("s")])
    return any_of([Has(kind, form) for form in forms for kind in ("name", "trait")])


def _noun_phrase(adjectives: list[Narrowing], noun: Cards, after: list[Narrowing]) -> Cards:
    return reduce(lambda cards, narrow: narrow(cards), [*adjectives, *after], noun)


def _either(first: Selector, second: Selector) -> Cards | None:
    """ "A creature or an artifact"."""
    if not (isinstance(first, Cards) and isinstance(second, Cards)):
        return None
    elsewhere = first.zones and (first.zones, first.whose) != (second.zones, second.whose)
    if elsewhere or is_pick(first) != is_pick(second) or {first.how, second.how} != {"chosen"}:
        return None
    tests = any_of([all_of(first.tests), all_of(second.tests)])
    return second.but(tests=(tests,), count=first.count, up_to=first.up_to)


def _of_types(*types: Condition) -> Cards | None:
    return described(any_of(types)) if len({*types}) == len(types) else None


def _except(cards: Selector) -> Condition | None:
    return None if is_pick(cards) else Not(Among(cards))


def _in(pile: tuple[Who, tuple[str, ...]], *also: str) -> Narrowing:
    return lambda cards: cards.but(zones=(*pile[1], *also), whose=pile[0])


def _among(name: str, *tests: Condition) -> Narrowing:
    return lambda cards: cards.but(among=Mentioned(name), tests=(*cards.tests, *tests))


def _listed(first: Selector, more: Sequence[Selector]) -> Selector:
    return Several((first, *more)) if more else first


define(
    "state",
    {
        "<ready|exhausted|damaged>": word,
        "undamaged": Not(word("damaged")),
        "stunned": word("stun"),
        "warded": word("ward"),
        "enraged": word("enrage"),
        "<upgraded|token|flank>": word,
        "{keyword}": word,
        "friendly": FRIENDLY,
        "enemy": ENEMY,
        "{house}": tribe,
        "{non}": _non,
        "{house} or {house}": lambda first, second: any_of([tribe(first), tribe(second)]),
    },
)
define(
    "adjective",
    {
        "{state} [,]": having,
        "other|different|additional": lambda: having(Other()),
        "neighboring": lambda: having(Neighbor(HOST)),
        "{proper} &(creature|card|artifact|upgrade|neighbor|action)": lambda name: having(
            tribe(name)
        ),
        "<revealed|discarded|purged|chosen>": _among,
        "archived": lambda: lambda cards: cards.but(zones=("archives",)),
        "random": lambda: lambda cards: cards.but(how="random"),
    },
)
define(
    "type",
    {
        "<creature|artifact|upgrade|action> [card]": lambda kind: Has("type", kind),
    },
)
define(
    "noun",
    {
        "card": described(),
        "{type}": described,
        "{type} (or|and) {type}": _of_types,
        "{type} , {type} , (or|and) {type}": _of_types,
        "{type} or {state} {type}": lambda first, *second: described(
            any_of([first, all_of(second)])
        ),
        "{name}": lambda name: described(_by_name(name)),
        "~|copy of ~": described(Has("name", OWN_NAME)),
        "neighbor": Cards((Neighbor(HOST),)),
        "neighbor of {one}": neighbors,
    },
)
define(
    "place in line",
    {
        "on (a|either|the) flank [of (a|your|its controller 's) battleline]": word("flank"),
        "on (a|the|your|its controller 's) <left|right> flank": lambda side: word(f"{side} flank"),
        "in the center of (a|the|your|its|their) [controller 's] battleline": word("center"),
    },
)
define(
    "bound",
    {
        "{amount} or (lower|less|fewer)": lambda amount: ("<=", amount),
        "{amount} or (higher|more|greater)": lambda amount: (">=", amount),
        "(more|greater|higher) than {amount}": lambda amount: (">", amount),
        "(less|fewer|lower) than {amount}": lambda amount: ("<", amount),
        "at least {amount}": lambda amount: (">=", amount),
        "[exactly|equal to] {amount}": lambda amount: ("==", amount),
        "no": ("==", 0),
    },
)
define(
    "possession",
    {
        "<power|armor> {bound}": lambda name, bound: Compare(Stat(name), *bound),
        "{bound} {stat} [on (it|them)]": lambda bound, name: Compare(Stat(name), *bound),
        "{number} {stat} or {more or less} [on (it|them)]": lambda n, name, how: Compare(
            Stat(name), how, n
        ),
        "[a|any] {stat} [on (it|them)]": lambda name: Compare(Stat(name), ">", 0),
        "{keyword}": word,
        "a <stun|ward|enrage> [counter]": word,
        "an upgrade [attached]": word("upgraded"),
        "the same <name|house> as {one}": Shares,
        "a different <name|house>": lambda kind: Not(Shares(kind, THAT)),
    },
)
define("more or less", {"more|higher|greater": ">=", "less|fewer|lower": "<="})
define(
    "some house",
    {
        "[house] {house}": str,
        "(that|the chosen|the named) house": "chosen",
        "the active house": "active",
    },
)
define(
    "of a house",
    {
        "{some house}": lambda house: Has("house", house),
        "{one} 's house": lambda cards: Shares("house", cards),
        "the same house as {one}": lambda cards: Shares("house", cards),
    },
)
define(
    "feature",
    {
        "with {possession}": same,
        "without {possession}": Not,
        "(that|which) has {possession}": same,
        "[(that|which) is] {place in line}": same,
        "[(that|which) is] not {place in line}": Not,
        "of {of a house}": same,
        "(that|which) belongs to {of a house}": same,
        "(that|which) does not belong to {of a house}": Not,
        "not of {of a house}": Not,
        "that shares a <house|trait|name> with {one}": Shares,
        "that does not share a <house|trait> with {one}": lambda *what: Not(Shares(*what)),
        "{player} (control|controlled)": Side,
        "(controlled by {player}|under {whose} control|in {whose} battleline)": lambda who: Side(
            "each" if who == "any" else who
        ),
        "(attached to|on) {reference}": AttachedTo,
        "(except [for]|other than) {one}": _except,
        "(next to|neighboring|adjacent to) {one}": Neighbor,
    },
)
define(
    "qualifier",
    {
        "{feature}": having,
        "(in|from) play": lambda: lambda cards: cards.but(zones=("play",)),
        "(from|in) {pile}": _in,
        "(from|in) {pile} (and|or) [from|in] play": lambda pile: _in(pile, "play"),
        "from play (and|or) [from] {pile}": lambda pile: _in(pile, "play"),
        "from it": lambda: _among("seen"),
        "under ~": lambda: lambda cards: cards.but(zones=("under",)),
        "[that was|you] {participle} (this way|by this effect)": _among,
        "{participle} into their deck this way": lambda verb: _among(verb, Side("they")),
    },
)
define("description", {"{adjective*} {noun} {qualifier*}": _noun_phrase})
define("kind", {"creature|artifact|card|upgrade|action [card]": True})
define(
    "reference",
    {
        "~|this (card|artifact|upgrade|action)": SELF,
        "this creature": HOST,
        "it|them|each of them": IT,
        "(that|[each of] those|these) [other|enemy|friendly|token] {kind}": lambda _: THAT,
        "the {participle} {kind}": lambda verb, _: Mentioned(verb),
        "the (creature|one) (~|it|this creature) (fights|is fighting|attacks|fought)": FOE,
        "the (attacking|defending|attacked) creature": FOE,
        "the card under ~": Cards(zones=("under",)),
    },
)
define(
    "neighbors",
    {
        "(its|their) {adjective*} neighbors": lambda narrow: _noun_phrase(
            narrow, neighbors(IT), []
        ),
        "{reference} 's {adjective*} neighbors": lambda of, narrow: _noun_phrase(
            narrow, neighbors(of), []
        ),
    },
)
define("end", {"<top|bottom>": str})
define(
    "one",
    {
        "{reference}": same,
        "[each of|both of|all of] {neighbors}": same,
        "(one|either) of {neighbors}": lambda cards: cards.but(count=1),
        "(one|1) of (them|those cards)": Cards(count=1, among=THAT),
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
        "the {end} [{number}] cards (of|from) {pile}": lambda end, n, pile: Cards(
            (), n or 1, False, pile[1], pile[0], end
        ),
        "{count} cards from the {end} of {pile}": lambda n, end, pile: Cards(
            (), n, False, pile[1], pile[0], end
        ),
        "{pile}": lambda pile: Cards(zones=pile[1], whose=pile[0]),
        "the creature {place in line}": lambda place: Cards((FRIENDLY, place), 1),
        "your {description}": having(FRIENDLY),
        "{description}": same,
    },
)
define(
    "and one",
    {"[,] and {one} !(gets|gains|captures|deals|is|cannot|heals)": same, ", {one} &(, and)": same},
)
define(
    "cards",
    {
        "{one} {and one*}": _listed,
        "{one} or {one}": _either,
    },
)


def exists(cards: Selector) -> Condition:
    """Say that there are as many such cards as the phrase asks for."""
    if isinstance(cards, Cards) and is_pick(cards):
        return Compare(Count(cards.but(count=None)), ">=", cards.count or 1)
    return Compare(Count(cards), ">=", 1)
