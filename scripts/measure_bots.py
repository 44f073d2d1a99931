"""Do the bots draft more castable codexes than a random picker?

In each draft four bots sit beside four pickers who take any scroll. All eight codexes are then
built by the same suggestion, so only the picking differs. Whether fluxes pay a cost is decided
by the engine's own payment rule.

Each seed is also drafted by eight bots, as `referee brawl simulate` does. The exit status is 1 if
any of those codexes is illegal.

    python scripts/measure_bots.py [--seeds 200] [--cards FILE]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import combinations_with_replacement
from pathlib import Path
from random import Random
from statistics import fmean, stdev

from cardsets import library
from cardsets.deck import Deck
from cardsets.schema.aether import DOMAIN_OF, Scroll
from referee.brawl import lists
from referee.brawl.rules import GAME, SEATS
from referee.brawl.simulation import simulate
from referee.brawl.state import Seat
from referee.brawl.tomes import domains_of, draftable
from referee.games.aether.charges import plan_payment

RANDOM_PICKERS = SEATS // 2
_LETTER = {domain: letter for letter, domain in DOMAIN_OF.items()}


def scrolls_of(codex: Deck) -> list[Scroll]:
    cards = (entry.card for entry in codex.entries for _ in range(entry.count))
    return [card for card in cards if isinstance(card, Scroll)]


def spells(codex: Deck) -> list[Scroll]:
    return [scroll for scroll in scrolls_of(codex) if scroll.type != "flux"]


@cache
def pays(charges: str, cost: str) -> bool:
    return plan_payment(charges, cost) is not None


def castable(codex: Deck, fluxes: int | None = None) -> int:
    """The scrolls that the best so many of its fluxes can pay for, each on its own.

    Nothing is drawn (AS-1.3), so a player does choose which fluxes come first.
    """
    held = Counter(_LETTER[s.domains[0]] for s in scrolls_of(codex) if s.type == "flux")
    costs = Counter(scroll.cost or "" for scroll in spells(codex))
    choices = combinations_with_replacement(sorted(held), fluxes) if fluxes else [held.elements()]
    openings = [charges for charges in map("".join, choices) if Counter(charges) <= held]
    return max(sum(n for cost, n in costs.items() if pays(each, cost)) for each in openings)


MEASURES: dict[str, Callable[[Deck], int]] = {
    "Scrolls castable with 2 fluxes": lambda codex: castable(codex, 2),
    "Scrolls castable with 3 fluxes": lambda codex: castable(codex, 3),
    "Scrolls castable with 5 fluxes": lambda codex: castable(codex, 5),
    "Scrolls castable with all its fluxes": castable,
    "Domains": lambda codex: len({d for scroll in spells(codex) for d in domains_of(scroll)}),
    "Creatures": lambda codex: sum(scroll.type == "creature" for scroll in spells(codex)),
    "Fluxes": lambda codex: codex.size - len(spells(codex)),
}


def drafts(scrolls: Mapping[str, Scroll], seeds: int) -> Iterator[list[Seat]]:
    """The random pickers come first."""
    dice = Random(0)

    def any_scroll(tome: Sequence[str], _bag: Sequence[str]) -> str:
        return dice.choice(tome)

    for seed in range(seeds):
        yield simulate(scrolls, seed, [any_scroll] * RANDOM_PICKERS)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--seeds", type=int, default=200, help="how many drafts, at least 2")
    parser.add_argument("--cards", type=Path, action="append", help="instead of the starter set")
    asked = parser.parse_args()
    scrolls = draftable(library.read(GAME, asked.cards) if asked.cards else library.starter(GAME))
    cards = lists.with_fluxes(scrolls)
    pods = list(drafts(scrolls, max(2, asked.seeds)))
    codexes = [[lists.codex_deck(seat, cards) for seat in seats] for seats in pods]

    print(f"{len(pods)} drafts of {len(scrolls)} scrolls. The mean for a codex:")
    print(f"{'':<38}{'Bots':>6}{'Random':>8}  Difference (95% interval)")
    for title, measure in MEASURES.items():
        bots = [fmean(map(measure, pod[RANDOM_PICKERS:])) for pod in codexes]
        others = [fmean(map(measure, pod[:RANDOM_PICKERS])) for pod in codexes]
        # The seats of one draft compete for its scrolls, so a draft is one observation.
        gaps = [bot - other for bot, other in zip(bots, others, strict=True)]
        margin = 1.96 * stdev(gaps) / len(gaps) ** 0.5
        means = f"{fmean(bots):>6.1f}{fmean(others):>8.1f}"
        print(f"{title:<38}{means}  {fmean(gaps):+.1f} +/- {margin:.1f}")
    simulated = (seat for seed in range(len(pods)) for seat in simulate(scrolls, seed))
    legal = [lists.verdict(seat, cards).legal for seat in simulated]
    print(f"Legal codexes of eight bots: {sum(legal):,} of {len(legal):,}")
    return 0 if all(legal) else 1


if __name__ == "__main__":
    sys.exit(main())
