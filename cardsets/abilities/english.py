"""The shared shape of the ability tree, in plain English. Each game words its own leaves."""

from collections.abc import Callable

from basics.wording import listed
from cardsets.abilities import tree
from cardsets.abilities.node import Node

Words = Callable[[object], str]
"""Words any part of a tree: a node, a number, or a player."""

PLAYERS = {
    "you": "you",
    "actor": "you",
    "opponent": "your opponent",
    "actor's opponent": "your opponent",
    "each": "each player",
    "each opponent": "each opponent",
    "any": "a player",
    "active": "the active player",
    "they": "that player",
    "owner": "its owner",
    "controller": "its controller",
    "its opponent": "its controller's opponent",
}
_MENTIONED = {"self": "this card", "it": "it", "that": "that card", "giver": "the granting card"}
RELATIONS = {
    "<": "less than",
    "<=": "at most",
    "==": "exactly",
    ">=": "at least",
    ">": "more than",
}


def whose(who: str) -> str:
    return "your" if PLAYERS[who] == "you" else f"{PLAYERS[who]}'s"


def shape_in_words(node: Node, words: Words) -> str | None:
    """Word a node that all games share, or return None for a game's own."""
    match node:
        case tree.Triggered(triggers, effect):
            return f"{listed(map(words, triggers), 'or')}: {words(effect)}"
        case tree.Constant(modifiers, condition):
            holds = listed(map(words, modifiers))
            return f"while {words(condition)}: {holds}" if condition else holds
        case tree.Mentioned(name):
            return _MENTIONED.get(name, f"the {name} cards")
        case tree.Several(parts):
            return listed(map(words, parts))
        case tree.Fixed():
            return "those cards"
        case tree.Recalled(name):
            return name if name == "that much" else f"the number {name.removesuffix(' cards')}"
    return _number(node, words) or _condition(node, words) or _joining(node, words)


def _number(node: Node, words: Words) -> str | None:
    match node:
        case tree.Product(left, right):
            return f"{words(left)} times {words(right)}"
        case tree.Sum(left, right):
            return f"{words(left)} plus {words(right)}"
        case tree.Excess(left, right):
            return f"{words(left)} less {words(right)}"
        case tree.Fraction(amount, divisor, up):
            return f"{words(amount)} divided by {divisor}, rounded {'up' if up else 'down'}"
    return None


def _condition(node: Node, words: Words) -> str | None:
    match node:
        case tree.Compare(left, relation, right):
            return f"{words(left)} is {RELATIONS[relation]} {words(right)}"
        case tree.Not(tree.Did()):
            return "that was not done"
        case tree.Not(condition):
            return f"not {words(condition)}"
        case tree.AllOf(conditions):
            return " and ".join(map(words, conditions))
        case tree.AnyOf(conditions):
            return " or ".join(dict.fromkeys(map(words, conditions)))
        case tree.Is(cards, test):
            return f"{words(cards)} is {words(test)}"
        case tree.Among(cards):
            return words(cards)
        case tree.Did():
            return "that was done"
    return None


def _joining(node: Node, words: Words) -> str | None:
    match node:
        case tree.Sentences(effects):
            return "; ".join(map(words, effects))
        case tree.InOrder(effects) | tree.AtOnce(effects):
            return ", then ".join(map(words, effects))
        case tree.If(condition, then, otherwise):
            rest = f"; otherwise {words(otherwise)}" if otherwise else ""
            return f"if {words(condition)}, {words(then)}{rest}"
        case tree.May(effect):
            return f"you may {words(effect)}"
        case tree.ChooseOne(effects):
            return f"either {', or '.join(map(words, effects))}"
        case tree.Repeated(times, effect):
            return f"{words(effect)}, as many times as {words(times)}"
        case tree.ForEach(cards, effect):
            return f"with {words(cards)}, one by one: {words(effect)}"
        case tree.By(who, effect):
            return f"for {PLAYERS[who]} to do: {words(effect)}"
        case tree.Again():
            return "do all this again"
    return None
