"""The patterns that both games have. They mean an ability in the form that a card file writes.

So text is held to the same checks as data, and loads into the tree by the same way.
"""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple

from cardsets.abilities.aimed.wording import Wording
from cardsets.abilities.grammar import Grammar
from cardsets.abilities.tree import Effect
from cardsets.abilities.words import Word, stem

Fields = dict[str, Any]

_NO_NAMES = ("a", "another", "each", "enemy", "friendly", "other", "target", "that", "this", "your")
_ABOUT_ITSELF = ("strikes", "guards", "hits")
"""The triggers whose label names the card, so that "it" can follow."""


class Target(NamedTuple):
    """The ability's target, where it is first named."""

    selector: Fields


class Again(NamedTuple):
    """The target, named a second time. It has to be of that kind, if one is given."""

    kind: str | None = None


def given(**fields: Any) -> Fields:
    """Return the fields that a phrase has said."""
    return {key: value for key, value in fields.items() if value}


def spelled(words: list[Word]) -> str:
    """Put words together again, with the spaces that they had."""
    ends = {word.start + len(word.text) for word in words}
    return "".join(w.text if w.start in ends else f" {w.text}" for w in words).strip()


def shared_grammar(
    wording: Wording, leaves: Mapping[str, type[Effect]], terms: Collection[str]
) -> Grammar:
    """Begin a game's grammar with its labels and phrases. Its `terms` are never a class's name.

    The game defines `noun`, `nouns` (as after "each") and `amount`, and adds to the other kinds.
    """
    grammar, reserved = Grammar(), {*map(stem, (*_NO_NAMES, *terms))}

    def name(word: Word) -> Word | None:
        is_term = word.key in reserved or word.key.startswith("non-")
        return word if word.text[0].isupper() and not is_term else None

    grammar.terminal("name", name)
    grammar.terminal("word", lambda word: word)
    grammar.terminal("label word", lambda word: None if word.key in "():." else word)
    grammar.terminal("bracket", lambda word: word if word.key in "()" else None)
    grammar.terminal("number", lambda word: _number(r"\d{1,7}", word))
    grammar.terminal("signed", lambda word: _number(r"[+-]\d{1,7}", word))
    grammar.define("group", {"{name+}": spelled})
    grammar.define("side", {"<friendly|enemy>": str})
    grammar.define("until", {"until (end of turn|the end of the turn)": True})
    grammar.define(
        "to",
        {
            "~": "self",
            "yourself": "you",
            "your opponent": "opponent",
            "target {noun}": Target,
            "another target {noun}": lambda noun: Target(noun | {"other": True}),
            "each [<other>] {nouns}": lambda other, noun: noun | given(other=bool(other)),
        },
    )
    for when, label in wording.labels.items():
        words = label[:-1].lower().replace("this creature", "(this creature|~)")
        grammar.define("label", {f"{words} (:|-|{label[-1]})": {"when": when}})
    for op, leaf in leaves.items():
        if phrase := wording.phrases.get(leaf):
            grammar.define("clause", {phrase.replace("'s", " 's"): _operation(op, phrase)})
    grammar.define("sentence", {"{clause} .": list})
    grammar.define("paragraph", {"[{label}] {sentence+}": paragraph})
    grammar.define("labelled", {"{label} {word*}": lambda label, _: label})
    grammar.define("labelled", {"{loose label} {word*}": lambda label, _: label})
    return grammar


def _number(pattern: str, word: Word) -> int | None:
    return int(word.key) if re.fullmatch(pattern, word.key) else None


def _operation(op: str, phrase: str) -> Callable[..., list[Fields]]:
    keys = re.findall(r"\{(\w+)\}", phrase)
    return lambda *values: [{"op": op, **dict(zip(keys, values, strict=True))}]


def paragraph(label: Fields | None, sentences: list[list[Fields]]) -> Fields | None:
    """Work out what the sentences' pronouns mean. An ability has one target at most."""
    ability: Fields = {**(label or {}), "do": []}
    for operations in sentences:
        whom, target = operations[0].get("to", "target"), ability.get("target")
        if isinstance(whom, Target) and target is None:
            ability["target"], whom = whom.selector, "target"
        elif isinstance(whom, Again) and target and whom.kind == target.get("kind"):
            whom = "target"
        elif whom == "it" and not ability["do"] and ability.get("when") in _ABOUT_ITSELF:
            whom = "self"
        elif isinstance(whom, Target | Again) or whom == "it":
            return None
        ability["do"] += [operation | {"to": whom} for operation in operations]
    return {"ability": ability}
