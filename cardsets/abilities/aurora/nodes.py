"""Tales of Aurora's own leaves of the ability tree."""

from cardsets.abilities.aimed.nodes import Acting
from cardsets.abilities.tree import Effect, Selector


class Opposite(Selector):
    """The enemy frontline unit in the column of the unit that has the ability."""


class Surge(Acting):
    atk: int
    defense: int
    eot: bool


class MoveToOpen(Acting):
    """TA-7.1."""


class SwapUnits(Acting):
    """TA-7.2."""


class MoveToAny(Acting):
    """TA-7.3."""


class DrawUnits(Effect):
    amount: int


class GainEssence(Effect):
    amount: int
