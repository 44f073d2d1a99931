"""Aether Summon's own leaves of the ability tree."""

from cardsets.abilities.aimed.nodes import Acting
from cardsets.abilities.node import Node
from cardsets.abilities.tree import Amount, Effect


class Mend(Acting):
    amount: Amount


class Entomb(Acting):
    """Destroy a materialization."""


class Buff(Acting):
    strike: int
    guard: int
    eot: bool


class GrantCondition(Acting):
    condition: str
    eot: bool


class Nullify(Acting):
    """Take an action off the stack."""


class ReturnToTome(Acting):
    """From play, a tomb or the forsaken."""


class Forsake(Acting):
    """From play or a tomb."""


class TokenKind(Node):
    name: str
    strike: int | None
    guard: int | None
    classes: tuple[str, ...]
    domains: tuple[str, ...]
    keywords: tuple[str, ...]


class Materialize(Effect):
    token: TokenKind
    amount: Amount


class GainAether(Effect):
    charges: tuple[str, ...]
    """The domain of each."""
