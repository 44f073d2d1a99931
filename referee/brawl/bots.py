"""How a bot drafts. It sees what a player would see: the tome in its hands and its own bag."""

from collections import Counter
from collections.abc import Sequence

from cardsets.schema.aether import DOMAINS, Domain
from referee.brawl.ratings import Rating, Ratings
from referee.games.aether.decks import MAX_COPIES

MOST_DOMAINS = 3
SETTLED_AFTER = 12
"""From this many picks on, a bot leaves its domains only if the tome has nothing in them."""
_CURVE = {1: 0.2, 2: 0.3, 3: 0.24, 4: 0.14, 5: 0.12}
"""The share of its scrolls that it would like at each price."""
_CREATURES = 0.58


def choose(tome: Sequence[str], bag: Sequence[str], ratings: Ratings) -> str:
    copies = Counter(bag)
    held = [ratings[name] for name in playable(bag)]
    leaning = _leaning(held)
    home = frozenset(sorted(DOMAINS, key=leaning.__getitem__, reverse=True)[:MOST_DOMAINS])
    core = [rating for rating in held if rating.needs <= home]
    curve = Counter(rating.step for rating in core)
    creatures = sum(rating.creature for rating in core)
    # A shortfall means little in a bag of three, and much in a bag of thirty.
    size = len(core) + 6
    commitment = min(len(bag) / SETTLED_AFTER, 1)

    def appeal(name: str) -> tuple[bool, bool, float]:
        rating = ratings[name]
        fit = min((leaning[domain] for domain in rating.needs), default=0.8)
        gap = (_CURVE[rating.step] * len(core) - curve[rating.step]) / size
        lack = (_CREATURES * len(core) - creatures) / size if rating.creature else 0
        at_home = commitment == 1 and rating.needs <= home
        score = rating.worth + 0.6 * commitment * fit + 3 * gap + 4 * lack
        return copies[name] < MAX_COPIES, at_home, score

    return max(tome, key=appeal)


def playable(bag: Sequence[str]) -> list[str]:
    """Return a bag without the copies that no codex could hold (AS-2.2)."""
    return [name for name, copies in Counter(bag).items() for _ in range(min(copies, MAX_COPIES))]


def _leaning(held: Sequence[Rating]) -> dict[Domain, float]:
    """Return how much of the bag's worth is in each domain, with 1 for the strongest."""
    worth = dict.fromkeys(DOMAINS, 0.0)
    for rating in held:
        for domain in rating.needs:
            worth[domain] += rating.worth / len(rating.needs)
    most = max(worth.values()) or 1
    return {domain: amount / most for domain, amount in worth.items()}
