"""What makes sense on a scroll. The engine trusts any scroll that passes."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from basics.wording import listed
from cardsets.schema.fields import changed, idle_keys

if TYPE_CHECKING:
    from cardsets.schema.aether import Ability, ExtraCost, Operation, Scroll, Selector, Token

MOST_TOKENS = 100
_IN_PLAY = ("creature", "hex", "flux", "materialization")


class Use(NamedTuple):
    """The kinds that an operation acts on (none: it is for the controller), and its keys."""

    kinds: tuple[str, ...]
    may_have: tuple[str, ...] = ()
    needs_one_of: tuple[str, ...] = ()


USES = {
    "damage": Use(("creature", "player", "creature_or_player"), ("amount",)),
    "heal": Use(("creature",), ("amount",)),
    "destroy": Use(_IN_PLAY),
    "buff": Use(("creature",), ("eot",), ("strike", "guard")),
    "grant": Use(("creature",), ("eot",), ("condition",)),
    "nullify": Use(("action",)),
    "return": Use((*_IN_PLAY, "entombed", "forsaken")),
    "forsake": Use((*_IN_PLAY, "entombed")),
    "create": Use((), ("amount",), ("token",)),
    "gain_life": Use((), ("amount",)),
    "gain_aether": Use((), (), ("charges",)),
}
_LASTING = ("ege", "lge", "bynt", "start_of_turn", "end_of_turn", "gift", "static")
TRIGGERS = {
    "creature": (*_LASTING, "strikes", "guards", "hits"),
    "hex": _LASTING,
    "nimble": ("cast", "bynt"),
    "conjuration": ("cast", "bynt"),
}


def selector(it: Selector) -> Iterator[str]:
    idle = {
        "player": ("class", "domain", "other"),
        "creature_or_player": ("class", "domain"),
        "flux": ("class",),
    }.get(it.kind, ())
    if keys := [f"`{key}`" for key in changed(it) if key in idle]:
        yield f'A selector of kind "{it.kind}" cannot have {listed(keys, "or")}.'


def token(it: Token) -> Iterator[str]:
    if not it.name.strip():
        yield "A token needs a name."
    if (it.strike is None) != (it.guard is None):
        yield "A creature token needs both `strike` and `guard`."
    elif it.keywords and it.strike is None:
        yield "Only a creature token, with `strike` and `guard`, can have `keywords`."


def extra_cost(it: ExtraCost) -> Iterator[str]:
    if not changed(it):
        yield "An extra cost needs `life` or `sacrifice`."
    if it.sacrifice and (it.sacrifice.kind not in _IN_PLAY or it.sacrifice.side == "enemy"):
        yield f"A sacrifice is a friendly {listed(_IN_PLAY, 'or')}."


def operation(it: Operation) -> Iterator[str]:
    use = USES[it.op]
    yield from idle_keys(it.op, it, use.may_have + use.needs_one_of)
    if use.needs_one_of and not set(use.needs_one_of) & set(changed(it)):
        yield f"`{it.op}` needs {listed((f'`{key}`' for key in use.needs_one_of), 'or')}."
    if not use.kinds and it.to not in ("target", "you"):
        yield f"`{it.op}` is always for the scroll's controller: leave out `to`."
    if it.op == "create" and it.amount != "X" and it.amount > MOST_TOKENS:
        yield f"`create` makes at most {MOST_TOKENS} tokens."


def ability(it: Ability) -> Iterator[str]:
    if not it.do and not it.text.strip():
        yield "An ability needs `do`, or `text` for the players to carry out."
    if it.when != "gift" and (it.name or it.cost or it.extra_cost):
        yield "Only a gift has a `name`, `cost` or `extra_cost` of its own."
    aimed = any(op.aimed for op in it.do)
    if it.when == "static":
        yield from _static(it)
    elif aimed and not it.target:
        yield "An operation without `to` acts on the target, but this ability has no `target`."
    elif it.target and not aimed and not it.text:
        yield "Nothing acts on the `target`: leave out an operation's `to`, or the `target`."
    for op in it.do:
        if kind := _kind(op, it):
            yield from _fits(op, kind)


def scroll(it: Scroll) -> Iterator[str]:
    if not it.abilities:
        return
    if it.type is None or it.type == "flux":
        yield f"A scroll with an ability needs a `type`: {listed(TRIGGERS, 'or')}."
        return
    for each in it.abilities:
        if each.when not in TRIGGERS[it.type]:
            triggers = listed(TRIGGERS[it.type], "or")
            yield f'A {it.type} cannot have `when = "{each.when}"`, only {triggers}.'
        if any(op.amount == "X" for op in each.do):
            yield from _x(each, it)
        for op in each.do:
            if op.to == "self":
                yield from _on_itself(op, each, it.type)


def _kind(op: Operation, owner: Ability) -> str | None:
    """What an operation acts on, where that can be told without its scroll."""
    if op.to in ("you", "opponent"):
        return "player"
    chosen = owner.target if op.to == "target" else op.to
    return None if chosen is None or isinstance(chosen, str) else chosen.kind


def _fits(op: Operation, kind: str) -> Iterator[str]:
    kinds = USES[op.op].kinds
    if kinds and kind not in kinds:
        yield f'`{op.op}` cannot act on the kind "{kind}", only on {listed(kinds, "or")}.'


def _static(it: Ability) -> Iterator[str]:
    if it.target or any(op.aimed for op in it.do):
        yield 'A static ability has no target: give each operation `to = "self"` or a selector.'
    if any(op.op not in ("buff", "grant") for op in it.do):
        yield "A static ability can only `buff` and `grant`."
    if any(op.eot for op in it.do):
        yield "A static ability lasts while its scroll is in play, so it cannot have `eot`."


def _x(it: Ability, owner: Scroll) -> Iterator[str]:
    if it.when not in ("cast", "ege", "gift"):
        yield 'Only a cast, ege or gift ability can have `amount = "X"`.'
    elif "X" not in (it.cost if it.when == "gift" else owner.cost or ""):
        whose = "gift" if it.when == "gift" else "scroll"
        yield f'`amount = "X"` needs an X in the {whose}\'s cost.'


def _on_itself(op: Operation, owner: Ability, scroll_type: str) -> Iterator[str]:
    if scroll_type not in _IN_PLAY:
        yield f'A {scroll_type} is never in play, so it cannot have `to = "self"`.'
    elif owner.when == "lge" and op.op not in ("return", "forsake"):
        yield "In an lge the scroll has left play: only `return` and `forsake` can act on it."
    else:
        yield from _fits(op, scroll_type)
