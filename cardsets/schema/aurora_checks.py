"""What makes sense on a unit. The engine trusts any unit that passes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from cardsets.schema.fields import idle_keys

if TYPE_CHECKING:
    from cardsets.schema.aurora import Ability, Operation, Selector

FOR_THE_CONTROLLER = ("draw", "essence", "life")
_MOVES = ("move_open", "swap", "move_any")
_KEYS = {"surge": ("atk", "def", "eot")} | dict.fromkeys(_MOVES, ())


def selector(it: Selector) -> Iterator[str]:
    if it.faction and it.line == "back":
        yield "A backline selector cannot have a `faction`: a face-down unit's is a secret."


def operation(it: Operation) -> Iterator[str]:
    yield from idle_keys(it.op, it, _KEYS.get(it.op, ("amount",)))
    if it.op == "surge" and not (it.atk or it.defense):
        yield "`surge` needs `atk` or `def`."
    if it.op in FOR_THE_CONTROLLER:
        if it.to not in ("target", "you"):
            yield f"`{it.op}` is always for the unit's controller: leave out `to`."
    elif it.op != "damage" and it.to in ("you", "opponent"):
        yield f"`{it.op}` acts on a unit, not on a player."
    elif it.op in _MOVES and not isinstance(it.to, str):
        yield f"`{it.op}` moves one unit: give the ability a `target` in place of this selector."


def ability(it: Ability) -> Iterator[str]:
    if not it.do and not it.text.strip():
        yield "An ability needs `do`, or `text` for the players to carry out."
    if it.cost and it.when != "awakening":
        yield "Only an awakening ability has a `cost`."
    if any(op.to == "entering" for op in it.do) and it.when not in ("ally_enters", "enemy_enters"):
        yield '`to = "entering"` needs `when = "ally_enters"` or `"enemy_enters"`.'
    yield from _ongoing(it) if it.when == "ongoing" else _aim(it)


def _aim(it: Ability) -> Iterator[str]:
    aimed = [op.op for op in it.do if op.aimed]
    if it.target is None:
        if aimed:
            yield "An operation without `to` acts on the target, but this ability has no `target`."
    elif not aimed and not it.text:
        yield "Nothing acts on the `target`: leave out an operation's `to`, or the `target`."
    elif it.target.line == "back" and any(op in _MOVES for op in aimed):
        yield "Only a frontline unit can be moved."


def _ongoing(it: Ability) -> Iterator[str]:
    if any(op.op != "surge" for op in it.do):
        yield "An ongoing ability can only `surge`."
    elif it.target or any(isinstance(op.to, str) and op.to != "self" for op in it.do):
        yield 'An ongoing ability has no target: give each surge `to = "self"` or a selector.'
    if any(op.eot for op in it.do):
        yield "An ongoing ability lasts while its unit is face up, so it cannot have `eot`."
