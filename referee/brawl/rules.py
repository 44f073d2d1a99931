"""A brawl's fixed numbers, and how it cites the rulebook."""

from referee import games
from referee.kernel.errors import Refusal
from referee.kernel.events import Event

GAME = "aether"
STARTER = "starter"
"""The name of the bundled set."""
SEATS = 8
TOMES_EACH = 3
TOME_SCROLLS = 20
BAG_SCROLLS = TOMES_EACH * TOME_SCROLLS
MATCHES = 3
DAYS = 30
DEAREST = 5
"""On a curve, this price stands for all those above it too."""


def cite(rules: str) -> str:
    return games.rulebook(GAME).cite(rules.split())


def event(rules: str, text: str) -> Event:
    return Event(tuple(rules.split()), text)


def refusal(rules: str, facts: str, advice: str = "") -> Refusal:
    """Make a refusal that gives the facts, then the citation, and then the advice."""
    refused = Refusal(rules, f"{facts.removesuffix('.')} {cite(rules)}. {advice}".rstrip())
    refused.citation = ""
    return refused
