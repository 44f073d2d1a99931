"""What can be said of cards for a time: "gets +1 power", "gains taunt", "cannot reap"."""

from collections.abc import Callable, Sequence
from functools import partial

from cardsets.abilities.building import all_of, rewritten, same, times
from cardsets.abilities.keyforge import nodes
from cardsets.abilities.keyforge.grammar.amounts import X
from cardsets.abilities.keyforge.grammar.cards import described, word
from cardsets.abilities.keyforge.grammar.terms import define
from cardsets.abilities.keyforge.nodes import HOST, Cannot, Cards
from cardsets.abilities.node import Node
from cardsets.abilities.tree import (
    SELF,
    Ability,
    Amount,
    Mentioned,
    Modifier,
    Not,
    Selector,
    Trigger,
)

Quality = Callable[[Selector], list[Modifier]]
"""What is said of some cards, such as "gains taunt"."""

GIVER = Mentioned("giver")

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


def together(qualities: Sequence[Quality]) -> Quality:
    return lambda cards: [modifier for quality in qualities for modifier in quality(cards)]


def _bonus(amount: Amount, stat: str) -> Quality:
    return lambda cards: [nodes.StatBonus(cards).but(**{stat: amount})]


def _granted(abilities: list[Ability]) -> Quality:
    """Within quotes, the card's name is still the card that grants the ability."""

    def as_granted(node: Node) -> Node:
        if isinstance(node, Trigger) and node.event in nodes.LABELS and node.card == GIVER:
            return node.but(card=SELF)
        return GIVER if node == SELF else SELF if node == HOST else node

    return together([_is(nodes.GainsAbility, rewritten(each, as_granted)) for each in abilities])


define("signed amount", {"{signed}": int, "+ x": X, "- x": times(-1, X)})
define("bonus", {"{signed amount} <power|armor>": _bonus})
define("next bonus", {"[,] and {bonus}": same})
define(
    "gift",
    {
        "{keyword}": partial(_is, nodes.GainsKeyword),
        "{numbered keyword} {amount}": partial(_is, nodes.GainsKeyword),
        '[,|:] " {abilities} "': _granted,
        "the {proper} trait": partial(_is, nodes.GainsTrait),
        "{bonus}": same,
    },
)
define("next gift", {"(, and|and|,) {gift}": same})
define(
    "loss",
    {
        "{keyword}": partial(_is, nodes.LosesKeyword),
        "all [of (its|their)] armor": lambda: _is(nodes.SetsStat, "armor", 0),
    },
)
define("next loss", {"(, and|and|,) {loss}": same})
define("fixed stat", {"{number} <power|armor>": lambda n, stat: _is(nodes.SetsStat, stat, n)})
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
        "gets {bonus} {next bonus*}": lambda first, more: together([first, *more]),
        "(gains|has) {gift} {next gift*}": lambda first, more: together([first, *more]),
        "loses {loss} {next loss*}": lambda first, more: together([first, *more]),
        "is considered to have {fixed stat} [and {fixed stat}]": lambda *stats: together(
            [*filter(None, stats)]
        ),
        'does not ready during {whose} " ready cards " step': lambda _: _is(
            lambda cards: Cannot("ready in the ready step", cards)
        ),
        "deals no damage when attacked": lambda: (
            lambda cards: [nodes.FightDamage(Cards((word("defending"),), among=cards), 0, True)]
        ),
        "cannot {barred} {also barred*}": lambda first, more: together([first, *more]),
        "can only fight": lambda: together(
            [_is(lambda cards: Cannot("reap", cards)), _is(lambda cards: Cannot("action", cards))]
        ),
        "can only (fight|attack) {description}": lambda foes: _is(
            lambda cards: Cannot("fight", cards, None, described(Not(all_of(foes.tests))))
        ),
        "enters play {entering} {also entering*}": lambda first, more: together(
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
        "ignores {keyword} [and {keyword}]": lambda *words: together(
            [_is(nodes.Ignores, w) for w in words if w]
        ),
        "is considered [to be] a flank creature": lambda: _is(nodes.GainsKeyword, "flank"),
        "'s text box is considered blank [, except for traits]": lambda: _is(nodes.BlankText),
    },
)
define("next quality", {"(, and|and|, but|,) {quality}": same})
