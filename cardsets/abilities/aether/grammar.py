"""The grammar of Aether Summon's abilities: what `wording.py` writes, read back."""

from string import capwords

from cardsets.abilities.aether.wording import KINDS, TOMBS, WORDING
from cardsets.abilities.aimed.grammar import (
    Again,
    Fields,
    given,
    paragraph,
    shared_grammar,
    spelled,
)
from cardsets.abilities.words import Word
from cardsets.schema.aether_abilities import CONDITIONS, COST_LETTERS, DOMAINS, LEAVES

_MOST_CHARGES = 100
_NOUNS = {noun.lower(): kind for kind, noun in KINDS.items()}
_TERMS = (*DOMAINS, *CONDITIONS, *" ".join(_NOUNS).split(), "materializing", "named", "opponent")

GRAMMAR = shared_grammar(WORDING, LEAVES, _TERMS)
define = GRAMMAR.define


def _noun(side: str | None, domain: str | None, group: str | None, kind: str) -> Fields:
    return given(kind=kind, side=side, domain=domain, class_=group)


def _changes(to: object, changes: list[Fields], eot: bool | None) -> list[Fields]:
    return [change | given(to=to, eot=eot) for change in changes]


def _token(
    stats: Fields | None, domains: list[str], classes: list[Word], noun: str, name: str
) -> Fields | None:
    token = {"name": name, "domains": domains, "classes": [word.text for word in classes]}
    return token | (stats or {}) if bool(stats) == (noun == "creature") else None


def _gift(name: list[Word], _: Word, cost: list[Word], __: Word, extra: Fields | None) -> Fields:
    letters = "".join(word.text for word in cost)
    paid = "" if letters.lower() == "free" else letters
    return given(when="gift", name=spelled(name), cost=paid, extra_cost=extra)


def _list_of(kind: str) -> None:
    define(f"another {kind}", {f"(, [and]|and) {{{kind}}}": lambda item: item})
    define(f"{kind}s", {f"{{{kind}}} {{another {kind}*}}": lambda first, rest: [first, *rest]})


for _kind in ("condition", "change", "charge"):
    _list_of(_kind)
define("amount", {"{number}": int, "x": "X", "a": 1})
define("domain", {domain: domain for domain in DOMAINS})
define("condition", {condition: condition for condition in CONDITIONS})

# Things
_ANYWHERE = {noun: kind for noun, kind in _NOUNS.items() if kind != "entombed"}
define("kind", _ANYWHERE)
define("kinds", {noun.replace(" or ", " and "): kind for noun, kind in _ANYWHERE.items()})
define("tomb", {tomb.replace("'s", " 's"): side for side, tomb in TOMBS.items()})
for _name, _kinds in (("noun", "{kind}"), ("nouns", "{kinds}")):
    define(
        _name,
        {
            f"[{{side}}] [{{domain}}] [{{group}}] {_kinds}": _noun,
            "[{domain}] [{group}] scroll in {tomb}": (
                lambda domain, group, side: _noun(side, domain, group, "entombed")
            ),
            "opponent": {"kind": "player", "side": "enemy"},
        },
    )
define("to", {f"that {noun}": Again(kind) for noun, kind in _NOUNS.items()})
define("to", {"this (creature|hex|scroll)": "self", "it": "it"})

# Tokens. A name is capitalised, so that no clause that follows can pass for a part of it.
GRAMMAR.terminal("capital", lambda word: word if word.text[0].isupper() else None)
GRAMMAR.terminal("joint", lambda word: word if word.key in ("of", "the", "'s", ",") else None)
GRAMMAR.terminal(
    "strange",
    lambda word: word if word.text.islower() and word.key not in GRAMMAR.vocabulary else None,
)
define("more title", {"{joint*} {capital}": lambda joints, word: [*joints, word]})
define(
    "title",
    {
        "{capital} {more title*}": lambda first, rest: spelled(sum(rest, [first])),
        "{strange} [{strange}]": lambda *words: capwords(spelled([*filter(None, words)])),
    },
)
define("stats", {"{number} / {number}": lambda strike, guard: {"strike": strike, "guard": guard}})
define("token", {"[{stats}] {domain*} {name*} <creature|materialization> named {title}": _token})

# Effects
define(
    "change",
    {
        "gets {signed} / {signed}": lambda strike, guard: given(
            op="buff", strike=strike, guard=guard
        ),
        "(gains|has|is|becomes) {condition}": lambda word: {"op": "grant", "condition": word},
    },
)
define(
    "charge",
    {
        "{number} {domain}": lambda count, domain: (
            domain[0] * count if count <= _MOST_CHARGES else None
        )
    },
)
define(
    "clause",
    {
        "{to} {changes} [{until}]": _changes,
        "create {amount} {token} [with {conditions}]": lambda amount, token, keywords: [
            {"op": "create", "amount": amount, "token": token | given(keywords=keywords)}
        ],
        "gain {charges} (aether|æther) until your next recharge": lambda charges: [
            {"op": "gain_aether", "charges": "".join(charges)}
        ],
    },
)

# Costs
define(
    "victim",
    {"sacrifice <a|another> {noun}": lambda a, noun: noun | given(other=a == "another")},
)
define(
    "extra cost",
    {
        "as an extra cost , pay {number} life [and {victim}] .": (
            lambda life, victim: given(life=life, sacrifice=victim)
        ),
        "as an extra cost , {victim} .": lambda victim: {"sacrifice": victim},
    },
)
define("label", {"gift {label word*} {bracket} {label word+} {bracket} : [{extra cost}]": _gift})
# `GIFT 1A:` is printed as a cost, too.
GRAMMAR.terminal("letter", lambda word: None if word.text.strip(COST_LETTERS) else word.text)
define("label", {"gift {letter+} :": lambda cost: {"when": "gift", "cost": "".join(cost)}})
define("loose label", {"gift {label word*} :": {"when": "gift"}})
define("body", {"{sentence+}": lambda sentences: paragraph(None, sentences)})
define(
    "paragraph", {"{extra cost} [{body}]": lambda cost, body: {"extra_cost": cost, **(body or {})}}
)
