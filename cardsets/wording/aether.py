"""The text of Aether Summon's scrolls."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING

from basics.wording import listed
from cardsets.wording.prose import bonus, capital, counted, one, paragraph, words

if TYPE_CHECKING:
    from cardsets.schema.aether import Ability, ExtraCost, Operation, Scroll, Selector, Token

_LABELS = {
    "ege": "EGE:",
    "lge": "LGE:",
    "bynt": "BYNT:",
    "start_of_turn": "At the start of your turn,",
    "end_of_turn": "At the end of your turn,",
    "strikes": "After this creature strikes and survives,",
    "guards": "After this creature guards and survives,",
    "hits": "After this creature hits your opponent,",
}
_CLAUSES = {
    "damage": "deal {amount} damage to {whom}",
    "heal": "heal {amount} damage from {whom}",
    "destroy": "destroy {whom}",
    "nullify": "nullify {whom}",
    "return": "return {whom} to its owner's tome",
    "forsake": "forsake {whom}",
}
_NOUNS = {
    "creature_or_player": "creature or player",
    "action": "scroll or GIFT on the stack",
    "forsaken": "forsaken scroll",
}
_TOMBS = {"any": "a tomb", "friendly": "your tomb", "enemy": "your opponent's tomb"}
_CHANGES = ("buff", "grant")


def text_box(scroll: Scroll, gifts: bool) -> list[str]:
    """The paragraphs that come from a scroll's data."""
    paragraphs = [
        _keywords(scroll),
        f"{capital(_extra_cost(scroll.extra_cost))}." if scroll.extra_cost else "",
        *(wording(ability) for ability in scroll.abilities if ability.when != "gift"),
        *(_gift(gift) for gift in scroll.gifts if gifts),
    ]
    return [text for text in paragraphs if text]


def wording(ability: Ability) -> str:
    """An ability as it is printed, but for a GIFT's name and cost."""
    clauses = [_extra_cost(ability.extra_cost)] if ability.extra_cost else []
    named = False
    for run in _runs(ability):
        whom = _whom(run[0], ability.target, named)
        named = named or run[0].aimed
        if run[0].op in _CHANGES:
            clauses.append(_change(run, whom, ability.when == "static"))
        else:
            clauses += [_clause(operation, whom) for operation in run]
    if ability.target and not named:
        clauses.append(f"choose {one(noun(ability.target))}")
    label = _LABELS.get(ability.when, "")
    if clauses and "this creature" in label:
        clauses[0] = clauses[0].replace("this creature", "it")
    return paragraph(label, clauses, ability.text)


def noun(selector: Selector) -> str:
    """What a selector matches, without an article: `other friendly fire Imp creature`."""
    if selector.kind == "player":
        return "opponent" if selector.side == "enemy" else "player"
    other = "other" if selector.other else ""
    if selector.kind == "entombed":
        return words(other, selector.domain, selector.class_, "scroll in", _TOMBS[selector.side])
    side = "" if selector.side == "any" else selector.side
    kind = _NOUNS.get(selector.kind, selector.kind)
    return words(other, side, selector.domain, selector.class_, kind)


def _runs(ability: Ability) -> list[list[Operation]]:
    """The operations, with the buffs and grants that can share a sentence put together."""

    def sentence(numbered: tuple[int, Operation]) -> object:
        number, operation = numbered
        return (operation.to, operation.eot) if operation.op in _CHANGES else number

    return [[op for _, op in run] for _, run in groupby(enumerate(ability.do), sentence)]


def _whom(operation: Operation, target: Selector | None, named: bool) -> str:
    to = operation.to
    if to == "self":
        return "this creature" if operation.op in (*_CHANGES, "damage", "heal") else "this scroll"
    if to in ("you", "opponent"):
        return "yourself" if to == "you" else "your opponent"
    selector = target if isinstance(to, str) else to
    if selector is None:
        return ""
    if selector.kind == "player" and selector.side != "any":
        return "yourself" if selector.side == "friendly" else "your opponent"
    if to != "target":
        return f"each {noun(selector).replace(' or ', ' and ')}"
    if named:
        return f"that {_NOUNS.get(selector.kind, selector.kind).replace('entombed', 'scroll')}"
    if selector.other:
        return f"another target {noun(selector).removeprefix('other ')}"
    return f"target {noun(selector)}"


def _clause(operation: Operation, whom: str) -> str:
    if operation.token:
        return f"create {_tokens(operation.token, operation.amount)}"
    if operation.op == "gain_life":
        return f"gain {operation.amount} life"
    if operation.op == "gain_aether":
        return f"gain {_charges(operation.domains)} aether until your next recharge"
    return _CLAUSES[operation.op].format(amount=operation.amount, whom=whom)


def _change(run: list[Operation], whom: str, static: bool) -> str:
    def verb(operation: Operation) -> str:
        if operation.op == "buff":
            return f"gets {bonus(operation.strike, operation.guard)}"
        if operation.condition in ("impetuous", "exhausted", "berserk"):
            return f"{'is' if static else 'becomes'} {operation.condition}"
        return f"{'has' if static else 'gains'} {operation.condition}"

    return words(whom, listed(map(verb, run)), "until end of turn" if run[0].eot else "")


def _charges(domains: tuple[str, ...]) -> str:
    """`2 fire and 1 air`, since `gain A` does not read as a charge."""
    return listed(f"{count} {domain}" for domain, count in Counter(domains).items())


def _tokens(token: Token, amount: int | str) -> str:
    stats = "" if token.strike is None else f"{token.strike}/{token.guard}"
    kind = words(stats, *token.domains, *token.classes, "creature" if stats else "materialization")
    keywords = f"with {listed(token.keywords)}" if token.keywords else ""
    return words(counted(amount, kind), "named", token.name, keywords)


def _extra_cost(cost: ExtraCost) -> str:
    parts = [f"pay {cost.life} life"] if cost.life else []
    if cost.sacrifice:
        victim = noun(cost.sacrifice.model_copy(update={"side": "any"}))
        parts.append(f"sacrifice {one(victim)}")
    return f"as an extra cost, {listed(parts)}"


def _keywords(scroll: Scroll) -> str:
    keywords = [
        *scroll.keywords,
        f"healing {scroll.healing}" if scroll.healing else "",
        f"immunity to {listed(scroll.immunity)}" if scroll.immunity else "",
        f"mastery over {listed(scroll.mastery)}" if scroll.mastery else "",
        f"unique ({', '.join(scroll.unique)})" if scroll.unique else "",
        f"maintenance {scroll.maintenance}" if scroll.maintenance else "",
        f"portal {scroll.portal}" if scroll.portal else "",
    ]
    return words(*(f"{capital(keyword)}." for keyword in keywords if keyword))


def _gift(gift: Ability) -> str:
    return words("GIFT", gift.name, f"({gift.cost or 'free'}):", wording(gift))
