"""Splitting equals into pairs, with as few rematches as can be (AS-12.9)."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import TypeVar

T = TypeVar("T")
FORBIDDEN = 1_000_000


def pair_off(queue: Sequence[T], objection: Callable[[T, T], int]) -> list[tuple[T, T]]:
    """Neighbours in the queue meet, and the last of an odd number waits.

    Then two pairs swap partners for as long as that lessens the objections. Before a third match
    a player has met only two others, and with so few to avoid, swaps find the best pairing.
    """

    def cost(a: int, b: int) -> int:
        return objection(queue[a], queue[b]) if max(a, b) < len(queue) else 0

    pairs = [(a, a + 1) for a in range(0, len(queue), 2)]
    improving = True
    while improving:
        improving = False
        for i, j in combinations(range(len(pairs)), 2):
            (a, b), (c, d) = pairs[i], pairs[j]
            if before := cost(a, b) + cost(c, d):
                swaps = ((a, c), (b, d)), ((a, d), (b, c))
                one, other = min(swaps, key=lambda swap: cost(*swap[0]) + cost(*swap[1]))
                if cost(*one) + cost(*other) < before:
                    pairs[i], pairs[j], improving = one, other, True
    return [
        (queue[a], queue[b]) for a, b in pairs if max(a, b) < len(queue) and cost(a, b) < FORBIDDEN
    ]
