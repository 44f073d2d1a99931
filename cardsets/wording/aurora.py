"""The text of Tales of Aurora's units."""

from __future__ import annotations

from typing import TYPE_CHECKING

from basics.wording import listed
from cardsets.wording.prose import counted, one, paragraph, words

if TYPE_CHECKING:
    from cardsets.schema.aurora import Ability, Operation, Selector

_LABELS = {
    "play": "On Play:",
    "flip": "On Flip:",
    "awakening": "Awakening:",
    "ongoing": "Ongoing:",
    "ally_enters": "When another friendly unit enters the frontline,",
    "enemy_enters": "When an enemy unit enters the frontline,",
}
_CLAUSES = {
    "damage": "deal {amount} damage to {whom}",
    "move_open": "move {whom} to an open space",
    "swap": "swap {whom} with another unit on its side",
    "move_any": "move {whom} to any space",
    "essence": "gain {amount} essence until your next gather",
    "life": "gain {amount} life",
}
_WHOM = {
    "self": "this unit",
    "entering": "that unit",
    "opposite": "the opposite unit",
    "you": "yourself",
    "opponent": "your opponent",
}


def wording(ability: Ability) -> str:
    """An ability as it is printed."""
    clauses = []
    named = False
    for operation in ability.do:
        whom = _whom(operation, ability.target, named)
        named = named or operation.aimed
        clauses.append(_clause(operation, whom, ability.when == "ongoing"))
    if ability.target and not named:
        clauses.append(f"choose {one(noun(ability.target))}")
    label = f"Awakening ({ability.cost} essence):" if ability.cost else _LABELS[ability.when]
    return paragraph(label, clauses, ability.text)


def noun(selector: Selector) -> str:
    """What a selector matches, without an article: `other friendly frontline unit`."""
    other = "other" if selector.other else ""
    side = "" if selector.side == "any" else selector.side
    # A faction already means the frontline.
    return words(other, side, selector.faction or f"{selector.line}line", "unit")


def _whom(operation: Operation, target: Selector | None, named: bool) -> str:
    if not isinstance(operation.to, str):
        return f"each {noun(operation.to)}"
    if operation.to != "target" or target is None:
        return _WHOM.get(operation.to, "")
    if named:
        return "the target"
    if target.other:
        return f"another target {noun(target).removeprefix('other ')}"
    return f"target {noun(target)}"


def _clause(operation: Operation, whom: str, ongoing: bool) -> str:
    if operation.op == "draw":
        return f"draw {counted(operation.amount, 'card')}"
    if operation.op == "surge":
        until = "until end of turn" if operation.eot else ""
        return words(whom, "has" if ongoing else "gets", _surge(operation), until)
    return _CLAUSES[operation.op].format(amount=operation.amount, whom=whom)


def _surge(operation: Operation) -> str:
    """TA-7.4 names the surges that raise a stat; one that lowers it has no name."""
    if operation.atk == operation.defense > 0:
        return f"Power Surge {operation.atk}"
    stats = (("ATK", operation.atk), ("DEF", operation.defense))
    return listed(f"{stat} Surge {n}" if n > 0 else f"{n} {stat}" for stat, n in stats if n)
