"""A whole draft by bots."""

from collections.abc import Mapping, Sequence
from functools import partial

from cardsets.schema.aether import Scroll
from referee.brawl import bots, draft
from referee.brawl.ratings import rate_all
from referee.brawl.rules import SEATS
from referee.brawl.state import Pod, Seat
from referee.brawl.suggestion import suggest
from referee.brawl.tomes import deal


def simulate(
    scrolls: Mapping[str, Scroll], seed: int, guests: Sequence[draft.Picker] = ()
) -> list[Seat]:
    """Return eight seats with their bags and codexes. Bots take those that `guests` leave."""
    tomes = deal(scrolls, seed)
    ratings = rate_all({name: scrolls[name] for tome in tomes for name in tome})
    seats = [Seat(f"Bot {number + 1}", bot=True) for number in range(SEATS)]
    pod = Pod("simulated", "playground", seed, tomes, seats=seats)
    draft.finish(pod, [*guests, *[partial(bots.choose, ratings=ratings)] * (SEATS - len(guests))])
    for seat in seats:
        seat.codex = suggest(seat.bag, ratings)
    return seats
