"""The grammar of Tales of Aurora's abilities: what `wording.py` writes, read back."""

from cardsets.abilities.aimed.grammar import Again, given, shared_grammar
from cardsets.abilities.aurora.wording import WORDING
from cardsets.schema.aurora import LEAVES

_TERMS = ("unit", "frontline", "backline", "opposite", "rested", "fabled", "common", "face-down")

GRAMMAR = shared_grammar(WORDING, LEAVES, _TERMS)
define = GRAMMAR.define

define("amount", {"{number}": int, "a": 1})
define(
    "noun",
    {
        "[{side}] frontline unit": lambda side: given(side=side, line="front"),
        "[{side}] backline unit": lambda side: given(side=side, line="back"),
        "[{side}] {group} unit": lambda side, faction: given(side=side, faction=faction),
    },
)
define("nouns", {"{noun}": dict})
define(
    "to",
    {
        "this unit": "self",
        "that unit": "entering",
        "the target": Again(),
        "the opposite unit": "opposite",
    },
)
define(
    "stat",
    {
        "<atk|def> surge {number}": lambda stat, number: {stat: number},
        "{signed} <atk|def>": lambda number, stat: {stat: number},
    },
)
define(
    "surge",
    {
        "power surge {number}": lambda number: {"atk": number, "def": number},
        "{stat}": dict,
        "{stat} and {stat}": lambda one, other: None if one.keys() == other.keys() else one | other,
    },
)
define(
    "clause",
    {
        "draw {amount} card": lambda amount: [{"op": "draw", "amount": amount}],
        "{to} (gets|has) {surge} [{until}]": lambda to, surge, eot: [
            surge | given(op="surge", to=to, eot=eot)
        ],
    },
)
define(
    "label",
    {
        "awakening {bracket} {number} essence {bracket} :": (
            lambda _, cost, __: {"when": "awakening", "cost": cost}
        )
    },
)
define("loose label", {"awakening {bracket} {label word+} {bracket} :": {"when": "awakening"}})
