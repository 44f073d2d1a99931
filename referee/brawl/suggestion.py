"""Suggesting a codex: the best of a bag in at most three domains, with the fluxes to cast it."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from cardsets.schema.aether import DOMAINS, Domain, flux
from referee.brawl.bots import MOST_DOMAINS, playable
from referee.brawl.ratings import Rating, Ratings
from referee.brawl.state import Codex
from referee.games.aether.decks import RECALL_SIZE, TOME_SIZE

_FEWEST_FLUXES = 15
"""Nothing is drawn (AS-1.3) and one is played in a turn (AS-4.3), so these last 15 turns."""
_MOST_SCROLLS = TOME_SIZE + RECALL_SIZE - _FEWEST_FLUXES
_CREATURE = 0.15
"""Creatures win duels, so a creature keeps its place against a slightly better spell."""
_COST_OF_A_DOMAIN = 2.0
"""A further domain slows the first turns, so it has to bring this much worth."""


def suggest(bag: Sequence[str], ratings: Ratings) -> Codex:
    """Build a legal codex. Where the bag runs short in its domains, fluxes fill the tome."""
    merit = {n: ratings[n].worth + (_CREATURE if ratings[n].creature else 0) for n in bag}
    ranked = sorted(playable(bag), key=lambda name: (-merit[name], name))

    def within(domains: tuple[Domain, ...]) -> list[str]:
        return [name for name in ranked if ratings[name].needs.issubset(domains)][:_MOST_SCROLLS]

    def worth(domains: tuple[Domain, ...]) -> float:
        return sum(merit[name] for name in within(domains)) - _COST_OF_A_DOMAIN * len(domains)

    choices = (each for n in range(MOST_DOMAINS) for each in combinations(DOMAINS, n + 1))
    chosen = within(max(choices, key=worth))
    # No flux may be in the recall (AS-2.4), so the oddest bag has to reach outside its domains.
    outside = [name for name in ranked if name not in chosen]
    chosen += outside[: max(0, RECALL_SIZE - len(chosen))]
    # The recall opens on turn 3 (AS-10.1), which is no loss for the dearest scrolls.
    chosen.sort(key=lambda name: (ratings[name].price, name))
    tome, recall = chosen[:-RECALL_SIZE], chosen[-RECALL_SIZE:]
    fluxes = _fluxes([ratings[name] for name in chosen], TOME_SIZE - len(tome))
    return Codex(tome={**fluxes, **Counter(tome)}, recall=dict(Counter(recall)))


def _fluxes(scrolls: Sequence[Rating], places: int) -> dict[str, int]:
    """Give each domain enough fluxes for its most demanding cost, and share the rest by use."""
    use = Counter(domain for rating in scrolls for domain in rating.charges) or Counter(DOMAINS[:1])
    least = {domain: max(rating.charges.count(domain) for rating in scrolls) for domain in use}
    fluxes: Counter[Domain] = Counter()
    for _ in range(places):
        fluxes[max(use, key=lambda d: (fluxes[d] < least[d], use[d] / (fluxes[d] + 0.5)))] += 1
    return {flux(domain).name: copies for domain, copies in fluxes.most_common()}
