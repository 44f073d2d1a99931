"""A deck's cost curve."""

from collections import Counter
from collections.abc import Iterable

from cardsets.deck import Entry
from cardsets.search import price

DEAREST = 8
"""Dearer cards are counted with those of this price."""


def curve(entries: Iterable[Entry], up_to: int = 0) -> dict[str, int]:
    """Return how many cards have each price, as far as the dearest or `up_to`, whichever is
    higher.
    """
    prices: Counter[int] = Counter()
    for entry in entries:
        if (amount := price(entry.card)) is not None:
            prices[min(amount, DEAREST)] += entry.count
    costs = range(min([1, *prices]), max([up_to, *prices]) + 1)
    return {f"{cost}+" if cost == DEAREST else str(cost): prices[cost] for cost in costs}
