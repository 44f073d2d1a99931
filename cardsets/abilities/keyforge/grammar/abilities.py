"""Whole abilities, and the paragraph that holds them."""

from cardsets.abilities.building import in_order, same
from cardsets.abilities.keyforge import nodes
from cardsets.abilities.keyforge.grammar.constants import provided
from cardsets.abilities.keyforge.grammar.terms import define
from cardsets.abilities.tree import SELF, Ability, Condition, Effect, If, Not, Trigger, Triggered

_DESTROYED = (Trigger("destroyed", SELF),)


def _saved(condition: Condition | None, effect: Effect) -> Triggered:
    """ "Destroyed: ... instead" is what happens in place of the destruction."""
    effect = in_order([effect, nodes.Survive()])
    return Triggered(_DESTROYED, If(condition, effect) if condition else effect)


def _watching(condition: Condition, effect: Effect) -> Triggered:
    return Triggered((Trigger("position", condition=condition),), effect)


def _separate(abilities: list[Ability]) -> list[Ability] | None:
    """What follows a labelled ability without a label of its own belongs to it."""
    labelled = [
        isinstance(each, Triggered)
        and each.triggers[0].event in nodes.LABELS
        and each.triggers[0].card == SELF
        for each in abilities
    ]
    return abilities if labelled == sorted(labelled) else None


define(
    "ability",
    {
        "{labels} {effect}": Triggered,
        "destroyed : [if {condition} ,] {joined} instead .": _saved,
        "destroyed : [if {condition} ,] instead of destroying"
        " {reference} , {joined} .": lambda condition, _, effect: _saved(condition, effect),
        "{constant} .": same,
        "if {condition} , {constant} .": provided,
        "{triggers} , {effect}": Triggered,
        "{joined} {triggers} .": lambda effect, triggers: Triggered(triggers, effect),
        "if {condition} , {joined} .": _watching,
    },
)
define(
    "abilities",
    {
        "{ability+}": _separate,
        "(while|if) {condition} , {constant} ."
        " otherwise , {constant} .": lambda condition, rule, other: [
            provided(condition, rule),
            provided(Not(condition), other),
        ],
    },
)
