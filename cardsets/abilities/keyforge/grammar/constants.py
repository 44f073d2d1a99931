"""Phrases for what holds for a time: "gets +1 power", "your opponent cannot play creatures"."""

from collections.abc import Callable, Sequence
from functools import partial

from cardsets.abilities.building import all_of, replaced, rewritten, same, times
from cardsets.abilities.keyforge import nodes
from cardsets.abilities.keyforge.grammar.amounts import X
from cardsets.abilities.keyforge.grammar.cards import described
from cardsets.abilities.keyforge.grammar.terms import define, recast
from cardsets.abilities.keyforge.nodes import HOST, Cannot, Cards, Times
from cardsets.abilities.node import Node
from cardsets.abilities.tree import (
    IT,
    SELF,
    Ability,
    Amount,
    Compare,
    Condition,
    Constant,
    Is,
    Mentioned,
    Modifier,
    Not,
    Selector,
    Trigger,
    Who,
)

Quality = Callable[[Selector], list[Modifier]]
"""What is said of some cards, such as "gains taunt"."""

GIVER = Mentioned("giver")
_SCALED = ("power", "armor", "amount", "x")

_EVENTS = {
    "used": "use",
    "played": "play",
    "destroyed": "destroy",
    "stunned": "stun",
    "enraged": "enrage",
    "healed": "heal",
    "readied": "ready",
    "exhausted": "exhaust",
    "warded": "ward",
}


def _is(make: Callable[..., Modifier], *values: object) -> Quality:
    return lambda cards: [make(cards, *values)]


def _all(qualities: Sequence[Quality]) -> Quality:
    return lambda cards: [modifier for quality in qualities for modifier in quality(cards)]


def _bonus(amount: Amount, stat: str) -> Quality:
    return lambda cards: [nodes.StatBonus(cards).but(**{stat: amount})]


def _granted(abilities: list[Ability]) -> Quality:
    """Within quotes, the card's name is still the card that grants the ability."""

    def as_granted(node: Node) -> Node:
        if isinstance(node, Trigger) and node.event in nodes.LABELS and node.card == GIVER:
            return node.but(card=SELF)
        return GIVER if node == SELF else SELF if node == HOST else node

    return _all([_is(nodes.GainsAbility, rewritten(each, as_granted)) for each in abilities])


def _scaled(constant: Constant, factor: Amount) -> Constant | None:
    def scale(modifier: Modifier) -> Modifier:
        fields = vars(modifier)
        return modifier.but(**{k: times(fields[k], factor) for k in _SCALED if fields.get(k)})

    scaled = constant.but(modifiers=[scale(each) for each in constant.modifiers])
    return scaled if scaled.modifiers[-1] != constant.modifiers[-1] else None


def only_if(constant: Constant, condition: Condition) -> Constant:
    return constant.but(condition=all_of([constant.condition, condition]))


def provided(condition: Condition, constant: Constant) -> Constant:
    """In "While ~ is on a flank, it gets...", `it` is the card of the condition.

    In "While a player is haunted, they cannot...", each player is judged by their own lot.
    """
    who = next((vars(part)["who"] for part in condition.walk() if "who" in vars(part)), None)
    if who and all(vars(modifier).get("who") == "they" for modifier in constant.modifiers):
        each = [m.but(who="each" if who == "any" else who) for m in constant.modifiers]
        constant = recast(constant.but(modifiers=each), ["they"], "actor")
        return only_if(constant, recast(condition, [who, "they"], "actor"))
    if isinstance(condition, Is) and condition.cards in (SELF, HOST):
        subject = condition.cards
        modifiers = [
            m.but(cards=subject) if vars(m).get("cards") == IT else m for m in constant.modifiers
        ]
        constant = constant.but(modifiers=modifiers)
    elif isinstance(condition, Is) and condition.cards == IT:
        condition = condition.but(cards=HOST)
    return only_if(constant, condition)


def _holds(*modifiers: Modifier) -> Constant:
    return Constant(modifiers)


def _allows(event: str, cards: Selector) -> Constant:
    """ "You may play a non-Logos card" allows one; "you may use friendly creatures", any."""
    if not isinstance(cards, Cards):
        return _holds(nodes.Allows(event, cards))  # type: ignore[arg-type]
    limit = cards.count if isinstance(cards.count, int) else None
    return _holds(nodes.Allows(event, cards.but(count=None, up_to=False), limit))  # type: ignore[arg-type]


def _cannot(who: Who, events: list[tuple[str, Selector | None]]) -> Constant:
    return _holds(*(Cannot(event, _any(cards), who) for event, cards in events))


def _any(cards: Selector | None) -> Selector | None:
    return cards.but(count=None) if isinstance(cards, Cards) else cards


def _at_most(who: Who, limit: int, cards: Cards) -> Constant:
    played = Compare(Times("play", "actor", cards), ">=", limit)
    return Constant((Cannot("play", cards, who),), played)


define("signed amount", {"{signed}": int, "+ x": X, "- x": times(-1, X)})
define("bonus", {"{signed amount} <power|armor>": _bonus})
define("next bonus", {"[,] and {bonus}": same})
define(
    "gift",
    {
        "{keyword}": partial(_is, nodes.GainsKeyword),
        "{numbered keyword} {amount}": partial(_is, nodes.GainsKeyword),
        '[,] " {abilities} "': _granted,
        "{bonus}": same,
    },
)
define("next gift", {"(, and|and|,) {gift}": same})
define(
    "barred",
    {
        "<reap|fight|ready|capture>": lambda event: _is(lambda cards: Cannot(event, cards)),
        "be (dealt damage|damaged)": lambda: _is(lambda cards: Cannot("damage", cards)),
        "be dealt damage by {cards}": lambda by: _is(
            lambda cards: Cannot("damage", cards, None, by)
        ),
        "be <used|played|destroyed|stunned|enraged|healed|readied|exhausted|warded>": lambda verb: (
            _is(lambda cards: Cannot(_EVENTS[verb], cards))
        ),
        "be used to <reap|fight>": lambda event: _is(lambda cards: Cannot(event, cards)),
        "be (attacked|fought)": lambda: _is(lambda cards: Cannot("fight", None, None, cards)),
        "be attacked by {cards}": lambda by: _is(lambda cards: Cannot("fight", by, None, cards)),
        "(attack|fight) {cards}": lambda foes: _is(
            lambda cards: Cannot("fight", cards, None, foes)
        ),
    },
)
define("also barred", {"(, or|or|,) {barred}": same})
define("entering", {"ready": "ready", "stunned": "stun", "enraged": "enrage", "warded": "ward"})
define("also entering", {"(, and|and|,) {entering}": str})
define(
    "in house",
    {
        "as (if|though) (it|they) (belonged to|belong to|were in|was in|were of)"
        " the active house": True,
    },
)
define(
    "quality",
    {
        "gets {bonus} {next bonus*}": lambda first, more: _all([first, *more]),
        "(gains|has) {gift} {next gift*}": lambda first, more: _all([first, *more]),
        "loses {keyword}": partial(_is, nodes.LosesKeyword),
        "loses {keyword} and {keyword}": lambda *words: _all(
            [_is(nodes.LosesKeyword, w) for w in words]
        ),
        "cannot {barred} {also barred*}": lambda first, more: _all([first, *more]),
        "can only fight": lambda: _all(
            [_is(lambda cards: Cannot("reap", cards)), _is(lambda cards: Cannot("action", cards))]
        ),
        "can only (fight|attack) {description}": lambda foes: _is(
            lambda cards: Cannot("fight", cards, None, described(Not(all_of(foes.tests))))
        ),
        "enters play {entering} {also entering*}": lambda first, more: _all(
            [_is(nodes.EntersWith, w) for w in (first, *more)]
        ),
        "belongs to {some house}": partial(_is, nodes.BelongsTo),
        "belongs to {some house} in addition to (its|their) other houses": lambda house: _is(
            nodes.BelongsTo, house, True
        ),
        "belongs to all houses": lambda: _is(nodes.BelongsTo, "all"),
        "(may|can) <fight|reap> [{in house}]": lambda how, _: _is(
            lambda cards: nodes.Allows(how, cards)
        ),
        "(may|can) be used {in house}": lambda _: _is(lambda cards: nodes.Allows("use", cards)),
        "deals no damage (when|while) fighting": lambda: _is(nodes.FightDamage, 0, True),
        "(only deals|deals only|deals) {number} damage (when|while) fighting": lambda n: _is(
            nodes.FightDamage, n, True
        ),
        "deals {signed} damage [when fighting]": partial(_is, nodes.FightDamage),
        "ignores {keyword} [and {keyword}]": lambda *words: _all(
            [_is(nodes.Ignores, w) for w in words if w]
        ),
        "is considered [to be] a flank creature": lambda: _is(nodes.GainsKeyword, "flank"),
        "'s text box is considered blank": lambda: _is(nodes.BlankText),
    },
)
define("next quality", {"(, and|and|, but|,) {quality}": same})
define(
    "forbidden",
    {
        "<play|use> {cards}": lambda event, cards: (event, cards),
        "use {cards} to <fight|reap>": lambda cards, event: (event, cards),
        "<reap|fight>": lambda event: (event, None),
        "<steal|gain> æmber": lambda event: (event, None),
        "forge (keys|a key)": ("forge", None),
        "draw cards": ("draw", None),
        "raise the tide": ("raise the tide", None),
    },
)
define("also forbidden", {"or {forbidden}": same})
define("allowed", {"<play|use>": str, "play or use": "play or use", "<fight|reap> with": str})
define(
    "refill",
    {
        "to {count} (additional|more) cards": int,
        "to {count} (less|fewer) cards": lambda n: -n,
    },
)
define("during draw step", {'during (the|your|their) " draw cards " step': True})
define(
    "rule",
    {
        "{cards} {quality} {next quality*}": lambda cards, first, more: _holds(
            *_all([first, *more])(cards)
        ),
        "[{whose}] keys cost {signed amount} æmber": lambda who, amount: _holds(
            nodes.KeyCost(who or "each", amount)
        ),
        "{player} cannot {forbidden} {also forbidden*}": lambda who, first, more: _cannot(
            who, [first, *more]
        ),
        "players cannot {forbidden} {also forbidden*}": lambda first, more: _cannot(
            "each", [first, *more]
        ),
        "{player} cannot play more than {number} {description} [each turn|per turn]": _at_most,
        "{whose} æmber cannot be stolen": lambda who: _holds(Cannot("be stolen from", None, who)),
        "æmber cannot be stolen [from {player}]": lambda who: _holds(
            Cannot("be stolen from", None, who)
        ),
        "you may {allowed} {cards} [{in house}]": lambda event, cards, _: _allows(event, cards),
        "you may spend æmber on {cards}"
        " (when forging keys|as (if|though) it (were|was) in your pool)": lambda cards: _holds(
            nodes.Spendable(cards)
        ),
        "[{during draw step} ,] [{player}] refills (your|their)"
        " hand {refill} [{during draw step}]": lambda _, who, n, __: _holds(
            nodes.Refill(who or "you", n)
        ),
        '[{player}] skips (the|your|their) " forge a key " step': lambda who: _holds(
            nodes.SkipsForging(who or "you")
        ),
        "{player} must choose {some house} as (your|their) active house": lambda who, house: _holds(
            nodes.HouseChoice(who, house, True)
        ),
        "{player} cannot choose {some house} as (your|their) active house": lambda who, house: (
            _holds(nodes.HouseChoice(who, house, False))
        ),
        "you control {cards}": lambda cards: _holds(nodes.Controls(cards)),
        "{player} must pay you {number} æmber in"
        " order to <play|use> {cards}": lambda who, n, event, cards: _holds(
            nodes.Toll(event, _any(cards) or cards, who, n, True)
        ),
        "{player} must lose {number} æmber in order"
        " to <play|use> {cards}": lambda who, n, event, cards: _holds(
            nodes.Toll(event, _any(cards) or cards, who, n, False)
        ),
        "play only if {condition}": lambda condition: Constant(
            (Cannot("play", SELF),), Not(condition)
        ),
        "ignore {keyword} [and {keyword}]": lambda *words: _holds(
            *(nodes.Ignores(HOST, w) for w in words if w)
        ),
        "[all] damage dealt to {cards} is dealt to {reference} instead": lambda others, cards: (
            _holds(nodes.TakesDamageFor(cards, others))
        ),
        "when {cards} would enter a discard pile from play , it is purged instead": lambda cards: (
            _holds(nodes.GoesElsewhere(_any(cards) or cards, "purged"))
        ),
        "(each|any) æmber that would be added to {whose}"
        " pool is captured by ~ instead": lambda who: _holds(nodes.Diverts(who, "captured")),
        "(each|any) æmber you would gain from reaping is stolen from your opponent instead": _holds(
            nodes.Diverts("you", "stolen", True)
        ),
        "the first {description} played each turn enters play {entering}": lambda cards, state: (
            Constant(
                (nodes.EntersWith(cards, state),), Compare(Times("play", None, cards), "==", 0)
            )
        ),
    },
)
define(
    "proviso",
    {
        "(while|if|as long as) {condition}": lambda condition: (
            lambda rule: only_if(rule, condition)
        ),
        "while {predicate}": lambda test: lambda rule: only_if(rule, Is(IT, test)),
        "unless {condition}": lambda condition: lambda rule: only_if(rule, Not(condition)),
        "{for each}": lambda factor: lambda rule: _scaled(rule, factor),
        ", where x is {amount}": lambda amount: lambda rule: replaced(rule, X, amount),
        "during {whose} turn": lambda who: (
            lambda rule: only_if(rule, nodes.PlayerIs(who, "active"))
        ),
        "during each turn in which {condition}": lambda condition: (
            lambda rule: only_if(rule, condition)
        ),
    },
)
define(
    "constant",
    {
        "{rule} [{proviso}]": lambda rule, proviso: proviso(rule) if proviso else rule,
        "(while|as long as) {condition} , {constant}": provided,
        "during {whose} turn , {constant}": lambda who, rule: only_if(
            rule, nodes.PlayerIs(who, "active")
        ),
        "{for each} , {constant}": lambda factor, rule: _scaled(rule, factor),
    },
)
