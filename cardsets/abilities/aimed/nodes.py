"""The leaves of the ability tree that both games have."""

from cardsets.abilities import tree
from cardsets.abilities.node import Node
from cardsets.abilities.tree import Amount, Effect, Selector


class Matching(Selector):
    """Every card or player that fits. Sides are as the ability's controller sees them."""

    kind: str
    side: str = "any"
    group: str = ""
    """A scroll's class, or a unit's faction."""
    domain: str | None = None
    other: bool = False

    def seats(self, own: int) -> list[int]:
        return {"friendly": [own], "enemy": [1 - own], "any": [own, 1 - own]}[self.side]


TARGET, ENTERING = tree.Mentioned("target"), tree.Mentioned("entering")
YOU, OPPONENT = Matching("player", "friendly"), Matching("player", "enemy")
X = tree.Recalled("X")


class Price(Node):
    """What is paid to use an ability."""

    cost: str | int = ""
    """Aether's letters, or Aurora's essence."""
    life: int = 0
    sacrifice: Matching | None = None


class Aimed(tree.Triggered):
    """An ability with one trigger, whose target is picked before any of its effects."""

    effect: tree.AtOnce | tree.InOrder
    target: Matching | None = None
    price: Price = Price()
    name: str = ""
    reminder: str = ""
    """What the players carry out after the effects."""

    @property
    def when(self) -> str:
        return self.triggers[0].event


class Acting(Effect):
    """Something that is done to cards or players."""

    to: Selector


class Hurt(Acting):
    amount: Amount


class GainLife(Effect):
    amount: Amount
