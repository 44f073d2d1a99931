"""The text of Tales of Aurora's abilities."""

from basics.wording import listed
from cardsets.abilities.aimed.nodes import ENTERING, TARGET, Acting, Aimed, GainLife, Hurt, Matching
from cardsets.abilities.aimed.prose import counted, words
from cardsets.abilities.aimed.wording import Wording
from cardsets.abilities.aurora import nodes
from cardsets.abilities.tree import SELF, Effect

LABELS = {
    "play": "On Play:",
    "flip": "On Flip:",
    "awakening": "Awakening:",
    "ongoing": "Ongoing:",
    "ally_enters": "When another friendly unit enters the frontline,",
    "enemy_enters": "When an enemy unit enters the frontline,",
}
PHRASES: dict[type[Effect], str] = {
    Hurt: "deal {amount} damage to {to}",
    nodes.MoveToOpen: "move {to} to an open space",
    nodes.SwapUnits: "swap {to} with another unit on its side",
    nodes.MoveToAny: "move {to} to any space",
    nodes.GainEssence: "gain {amount} essence until your next gather",
    GainLife: "gain {amount} life",
}
_PRONOUNS = {
    SELF: "this unit",
    ENTERING: "that unit",
    TARGET: "the target",
    nodes.Opposite(): "the opposite unit",
}


class AuroraWording(Wording):
    labels, phrases = LABELS, PHRASES

    def label(self, ability: Aimed) -> str:
        cost = ability.price.cost
        return f"Awakening ({cost} essence):" if cost else LABELS[ability.when]

    def noun(self, selector: Matching) -> str:
        other = "other" if selector.other else ""
        side = "" if selector.side == "any" else selector.side
        # A faction already means the frontline.
        return words(other, side, selector.group or f"{selector.kind}line", "unit")

    def pronoun(self, effect: Acting, target: Matching | None) -> str:
        return _PRONOUNS[effect.to]

    def clause(self, run: list[Effect], whom: str, ability: Aimed) -> str:
        match run[0]:
            case nodes.DrawUnits(amount):
                return f"draw {counted(amount, 'card')}"
            case nodes.Surge(_, atk, defense, eot):
                verb = "has" if ability.when == "ongoing" else "gets"
                return words(whom, verb, _surge(atk, defense), "until end of turn" if eot else "")
        return super().clause(run, whom, ability)


WORDING = AuroraWording()


def _surge(atk: int, defense: int) -> str:
    """TA-7.4 names the surges that raise a stat; one that lowers it has no name."""
    if atk == defense > 0:
        return f"Power Surge {atk}"
    stats = (("ATK", atk), ("DEF", defense))
    return listed(f"{stat} Surge {n}" if n > 0 else f"{n} {stat}" for stat, n in stats if n)
