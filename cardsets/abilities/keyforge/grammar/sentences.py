"""How clauses make a sentence, and how a sentence leans on the one before it."""

from collections.abc import Callable, Sequence

from cardsets.abilities.building import in_order, replaced, rewritten, same, sentences, times
from cardsets.abilities.keyforge import nodes
from cardsets.abilities.keyforge.grammar.amounts import X
from cardsets.abilities.keyforge.grammar.cards import FRIENDLY, having, is_pick
from cardsets.abilities.keyforge.grammar.terms import define, recast
from cardsets.abilities.keyforge.nodes import HOST, Cards, Duration, ForAWhile
from cardsets.abilities.node import Node
from cardsets.abilities.tree import (
    IT,
    SELF,
    THAT,
    Ability,
    Again,
    Amount,
    By,
    ChooseOne,
    Compare,
    Condition,
    Constant,
    Count,
    Did,
    Effect,
    ForEach,
    Fraction,
    If,
    May,
    Not,
    Repeated,
    Selector,
    Trigger,
    Triggered,
    Who,
)

Sequel = Callable[[list[Effect]], list[Effect] | None]
"""A sentence. It takes the effects of those before it, and returns them with its own."""

_MULTIPLIED = (
    *(nodes.GainAmber, nodes.LoseAmber, nodes.StealAmber, nodes.PayAmber, nodes.CaptureAmber),
    *(nodes.PlaceAmber, nodes.GainChains, nodes.DrawCards, nodes.MakeTokens, nodes.AddCounters),
    *(nodes.DealDamage, nodes.HealDamage),
)


def _by(who: Who, effect: Effect) -> Effect:
    """Within "each player ...", "they" and "their" are whichever player is doing it."""
    effect = By(who, recast(effect, ["they"], "actor"))
    return By("they", effect) if who == "actor's opponent" else effect


def _rounded_up(effect: Effect) -> Effect:
    return rewritten(effect, lambda n: n.but(rounded_up=True) if isinstance(n, Fraction) else n)


def _for_each(effect: Effect, factor: Amount) -> Effect:
    """An amount is multiplied. A pick is made again each time, and its damage lands at once."""
    if isinstance(effect, By):
        return _by(effect.who, _for_each(effect.effect, factor))
    picks = is_pick(vars(effect).get("cards"))
    if picks and isinstance(effect, nodes.DealDamage) and IT not in _parts(factor):
        return effect.but(times=factor)
    if isinstance(effect, ForAWhile) and isinstance(effect.ability, Constant):
        return lasting(effect.duration, _scaled(effect.ability, factor))
    if isinstance(effect, _MULTIPLIED) and not picks and effect.amount is not None:
        return effect.but(amount=times(effect.amount, factor))
    return Repeated(factor, effect)


def _scaled(constant: Constant, factor: Amount) -> Constant:
    return constant.but(
        modifiers=[
            m.but(amount=times(vars(m)["amount"], factor)) if "amount" in vars(m) else m
            for m in constant.modifiers
        ]
    )


def _with_each(factor: Amount, effect: Effect) -> Effect:
    """ "For each of those cards, ... that card": a sentence that speaks of each in turn."""
    if isinstance(factor, Count) and _leans_back(effect):
        return ForEach(factor.cards, effect)
    return _for_each(effect, factor)


def _parts(node: Node | int) -> list[Node]:
    return [] if isinstance(node, int) else [*node.walk()]


def _leans_back(effect: Node) -> bool:
    """Say whether an effect speaks of cards from before, ahead of any pick of its own."""
    for node in effect.walk():
        if node in (IT, THAT):
            return True
        if node in (SELF, HOST) or (isinstance(node, Cards) and not {IT, THAT} & {*node.walk()}):
            return False
    return False


def lasting(duration: Duration, ability: Ability, *, once: bool = False) -> Effect:
    """What is said of everyone "during your opponent's next turn" is said of that opponent."""
    if duration == "opponent's next turn":
        ability = recast(ability, ["each", "they"], "opponent")
    return ForAWhile(duration, ability, once)


def _next(cards: Cards, state: str) -> Effect:
    rule = nodes.EntersWith(having(FRIENDLY)(cards), state, 1)
    return ForAWhile("this turn", Constant((rule,)))


def _controls(cards: Selector, duration: Duration) -> Effect:
    return ForAWhile(duration, Constant((nodes.Controls(cards),)))


def _then(effect: Effect) -> Sequel:
    def add(before: list[Effect]) -> list[Effect]:
        last = before[-1] if before else None
        if isinstance(effect, If) and effect.condition == Not(Did()) and _is_open_if(last, Did()):
            return _otherwise(effect.then)(before) or []
        # It goes on about cards that were picked only if the sentence before applied.
        if (
            isinstance(last, If)
            and not last.otherwise
            and _picks(last.then)
            and _leans_back(effect)
        ):
            return [*before[:-1], last.but(then=sentences([last.then, effect]))]
        return [*before, effect]

    return add


def _is_open_if(effect: Effect | None, condition: Condition | None = None) -> bool:
    return isinstance(effect, If) and not effect.otherwise and condition in (None, effect.condition)


def _picks(effect: Effect) -> bool:
    return any(isinstance(node, Cards | nodes.MakeTokens) for node in effect.walk())


def _otherwise(effect: Effect) -> Sequel:
    def add(before: list[Effect]) -> list[Effect] | None:
        if not (before and _is_open_if(before[-1])):
            return None
        return [*before[:-1], before[-1].but(otherwise=effect)]

    return add


def _instead(condition: Condition, effect: Effect) -> Sequel:
    """If the condition is about a card that the sentence before picks, that pick comes first."""

    def add(before: list[Effect]) -> list[Effect] | None:
        if not before:
            return None
        *earlier, last = before
        cards = vars(last).get("cards")
        if isinstance(cards, Cards) and _leans_back(condition):
            return [*earlier, nodes.Pick(cards), If(condition, effect, last.but(cards=IT))]
        return (
            None
            if _leans_back(condition) and _picks(last)
            else [*earlier, If(condition, effect, last)]
        )

    return add


def _once_more(condition: Condition | None) -> Sequel:
    def add(before: list[Effect]) -> list[Effect] | None:
        if not before:
            return None
        again = sentences(before)
        return [*before, If(condition, again) if condition else again]

    return add


def _amend(kind: type[Node], **changes: object) -> Sequel:
    def add(before: list[Effect]) -> list[Effect] | None:
        if not (before and any(isinstance(node, kind) for node in before[-1].walk())):
            return None
        last = rewritten(before[-1], lambda n: n.but(**changes) if isinstance(n, kind) else n)
        return [*before[:-1], last]

    return add


def _modes(first: Effect, more: list[Effect]) -> Sequel:
    return _then(ChooseOne((first, *more)))


def _paragraph(sequels: Sequence[Sequel]) -> Effect | None:
    effects: list[Effect] | None = []
    for sequel in sequels:
        effects = None if effects is None else sequel(effects)
    return sentences(effects) if effects else None


define(
    "duration",
    {
        "for the (remainder|rest) of (the|this|your) turn|until"
        " the end of (the|this|your) turn": "this turn",
        "[during] this turn": "this turn",
        "(during|on) (your opponent 's|their) next turn": "opponent's next turn",
        "(during|on) your next turn": "your next turn",
        "until [the (start|beginning) of] your next turn": "until your next turn",
        "until the end of your next turn": "through your next turn",
        "until ~ leaves play|(while|for as long as) ~ is in play": "while in play",
    },
)
define(
    "reaction",
    {
        "{triggers} , {statement}": Triggered,
        "{joined} {triggers}": lambda effect, triggers: Triggered(triggers, effect),
    },
)
define("next deed", {"(, and then|, and|, then|and then|and|,) {player deed}": same})
define(
    "player deed",
    {
        "{deed of a player} [,] rounded up": _rounded_up,
        "{deed of a player} [{for each}]": lambda effect, factor: (
            _for_each(effect, factor) if factor else effect
        ),
    },
)
define("player deeds", {"{player deed} {next deed*}": lambda first, more: in_order([first, *more])})
define(
    "clause",
    {
        "{player deed}": same,
        "{player} [must] {player deeds}": lambda who, effect: (
            None if who == "you" else _by(who, effect)
        ),
        "you {player deed}": lambda effect: effect,
        "[you] may {joined}": May,
        "{player} may {player deeds}": lambda who, effect: (
            None if who == "you" else _by(who, May(effect))
        ),
        "you may {player deed} to {player deed}": lambda cost, gain: sentences(
            [May(cost), If(Did(), gain)]
        ),
        "{player deed} or {player deed}": lambda *effects: ChooseOne(effects),
        "{player deed} , or {player deed}": lambda *effects: ChooseOne(effects),
        "each player with {number} æmber or more {player deeds}": lambda n, effect: _by(
            "each", If(Compare(nodes.Holding("they", "amber"), ">=", n), effect)
        ),
        "{duration} [,] {constant}": lasting,
        "{duration} [,] {reaction}": lasting,
        "{constant} {duration} [{for each}]": lambda rule, duration, factor: (
            _for_each(lasting(duration, rule), factor) if factor else lasting(duration, rule)
        ),
        "{triggers} {duration} , {statement}": lambda triggers, duration, effect: lasting(
            duration, Triggered(triggers, effect)
        ),
        "the next time {event} this turn , {statement}": lambda trigger, effect: lasting(
            "this turn", Triggered((trigger,), effect), once=True
        ),
        "the next {description} you play this turn enters play {entering}": _next,
        "(take|gain) control of {cards} {duration}": _controls,
        "repeat this (effect|card 's effect|ability)": Again(),
    },
)
define(
    "scaled clause",
    {
        "{clause} [{for each}]": lambda effect, factor: (
            _for_each(effect, factor) if factor else effect
        ),
    },
)
define("next clause", {"(, and then|, and|, then|and then|and|,|;) {scaled clause}": same})
define("joined", {"{scaled clause} {next clause*}": lambda first, more: in_order([first, *more])})
define(
    "statement",
    {
        "[then [,]] {joined}": same,
        "[then [,]] if {condition} , {statement}": If,
        "[then [,]] {for each} , {statement}": _with_each,
        "for each of (them|those cards|those creatures) , {statement}": lambda effect: ForEach(
            THAT, effect
        ),
        "[then [,]] {joined} [,] if {condition}": lambda effect, condition: If(condition, effect),
        "{joined} unless {condition}": lambda effect, condition: If(Not(condition), effect),
        "{joined} , where x is {amount}": lambda effect, amount: replaced(effect, X, amount),
        "if {cards} leaves play , {statement}": lambda cards, effect: ForAWhile(
            "for good", Triggered((Trigger("leave", cards),), effect), once=True
        ),
    },
)
define("stop", {". [.]": True})
define("mode", {"{statement} {stop}": lambda effect, _: effect})
define("bullet", {"• {effect}": same})
define(
    "sentence",
    {
        "{statement}": _then,
        "otherwise [,] {statement}": _otherwise,
        "if {condition} , {joined} instead": _instead,
        "if {condition} , instead {joined}": _instead,
        "repeat the preceding effect [if {condition}]": _once_more,
        "if {condition} , repeat the preceding effect": _once_more,
        "this damage cannot be prevented by armor": lambda: _amend(
            nodes.DealDamage, ignores_armor=True
        ),
    },
)
define(
    "whole sentence",
    {
        "{sentence} {stop}": lambda sequel, _: sequel,
        "choose one : {mode} {mode+}": _modes,
        "choose one : [•] {effect} {bullet+}": _modes,
    },
)
define("effect", {"{whole sentence+}": _paragraph})
