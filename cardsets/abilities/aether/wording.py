"""The text of Aether Summon's abilities."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from basics.wording import listed
from cardsets.abilities.aether import nodes
from cardsets.abilities.aimed.nodes import Acting, Aimed, GainLife, Hurt, Matching, Price
from cardsets.abilities.aimed.prose import bonus, counted, one, words
from cardsets.abilities.aimed.wording import Wording, number
from cardsets.abilities.tree import Effect

LABELS = {
    "ege": "EGE:",
    "lge": "LGE:",
    "bynt": "BYNT:",
    "start_of_turn": "At the start of your turn,",
    "end_of_turn": "At the end of your turn,",
    "strikes": "After this creature strikes and survives,",
    "guards": "After this creature guards and survives,",
    "hits": "After this creature hits your opponent,",
}
PHRASES: dict[type[Effect], str] = {
    Hurt: "deal {amount} damage to {to}",
    nodes.Mend: "heal {amount} damage from {to}",
    nodes.Entomb: "destroy {to}",
    nodes.Nullify: "nullify {to}",
    nodes.ReturnToTome: "return {to} to its owner's tome",
    nodes.Forsake: "forsake {to}",
    GainLife: "gain {amount} life",
}
KINDS = {
    **{kind: kind for kind in ("creature", "hex", "flux", "materialization", "player")},
    "creature_or_player": "creature or player",
    "action": "scroll or GIFT on the stack",
    "forsaken": "forsaken scroll",
    "entombed": "scroll",
}
TOMBS = {"any": "a tomb", "friendly": "your tomb", "enemy": "your opponent's tomb"}
_CHANGES = nodes.Buff | nodes.GrantCondition


class AetherWording(Wording):
    labels, phrases = LABELS, PHRASES

    def noun(self, selector: Matching) -> str:
        kind, side, group, domain, other = vars(selector).values()
        if kind == "player":
            return "opponent" if side == "enemy" else "player"
        if kind == "entombed":
            return words(other and "other", domain, group, "scroll in", TOMBS[side])
        return words(other and "other", "" if side == "any" else side, domain, group, KINDS[kind])

    def pronoun(self, effect: Acting, target: Matching | None) -> str:
        if target:
            return f"that {KINDS[target.kind]}"
        return (
            "this creature" if isinstance(effect, _CHANGES | Hurt | nodes.Mend) else "this scroll"
        )

    def runs(self, effects: Sequence[Effect]) -> list[list[Effect]]:
        def sentence(numbered: tuple[int, Effect]) -> object:
            place, effect = numbered
            return (effect.to, effect.eot) if isinstance(effect, _CHANGES) else place

        return [[effect for _, effect in run] for _, run in groupby(enumerate(effects), sentence)]

    def clause(self, run: list[Effect], whom: str, ability: Aimed) -> str:
        match run[0]:
            case nodes.Buff(eot=eot) | nodes.GrantCondition(eot=eot):
                changes = listed(_change(each, ability.when == "static") for each in run)
                return words(whom, changes, "until end of turn" if eot else "")
            case nodes.Materialize(token, amount):
                return f"create {_tokens(token, number(amount))}"
            case nodes.GainAether(charges):
                # `gain A` would not read as a charge.
                gained = listed(f"{count} {domain}" for domain, count in Counter(charges).items())
                return f"gain {gained} aether until your next recharge"
        return super().clause(run, whom, ability)

    def clauses(self, ability: Aimed) -> list[str]:
        clauses = [*filter(None, [self.extra_cost(ability.price)]), *super().clauses(ability)]
        if clauses and "this creature" in self.label(ability):
            clauses[0] = clauses[0].replace("this creature", "it")
        return clauses

    def extra_cost(self, price: Price) -> str:
        parts = [f"pay {price.life} life"] if price.life else []
        parts += [f"sacrifice {one(self.noun(price.sacrifice))}"] if price.sacrifice else []
        return f"as an extra cost, {listed(parts)}" if parts else ""


WORDING = AetherWording()


def _change(effect: Effect, static: bool) -> str:
    if isinstance(effect, nodes.Buff):
        return f"gets {bonus(effect.strike, effect.guard)}"
    assert isinstance(effect, nodes.GrantCondition)
    if effect.condition in ("impetuous", "exhausted", "berserk"):
        return f"{'is' if static else 'becomes'} {effect.condition}"
    return f"{'has' if static else 'gains'} {effect.condition}"


def _tokens(token: nodes.TokenKind, amount: int | str) -> str:
    stats = "" if token.strike is None else f"{token.strike}/{token.guard}"
    kind = words(stats, *token.domains, *token.classes, "creature" if stats else "materialization")
    keywords = f"with {listed(token.keywords)}" if token.keywords else ""
    return words(counted(amount, kind), "named", token.name, keywords)
