"""Choosing who plays whom (AS-12.6, AS-12.9).

In order of importance: the gauntlet can be finished; no rematch is made, or made necessary, that
could be avoided; whoever has played fewer matches plays first; opponents have the same record;
and failing that, near records.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import combinations
from random import Random

from referee.brawl.outlook import Pair, outlook
from referee.brawl.rules import MATCHES
from referee.brawl.standings import Entrant

_PLENTY = 4
"""So many equals can always be split into pairs without a rematch."""
_KEPT_BACK = 6
"""So many of each record leave the search all the choice that it needs."""


def choose_pairs(free: Sequence[Entrant], busy: Sequence[Entrant]) -> list[Pair]:
    """Return the pairs to make now among the `free` players of one kind of gauntlet.

    The `busy` ones are in a match, or have no codex yet. While there are any, a player waits for
    them if that may bring an equal opponent.
    """
    rivals = [*free, *busy]
    queue = sorted(free, key=_place_in_queue)
    plain, queue = _pair_large_groups(queue)
    possible = [(one, other) for one, other in combinations(queue, 2) if one.person != other.person]
    if busy:
        possible = [pair for pair in possible if _need_not_wait(*pair, rivals)]
    ends = {pair: outlook(rivals, [pair]) for pair in possible}
    best = min(ends.values()) if ends and not busy else outlook(rivals)
    possible = [pair for pair in possible if ends[pair] <= best]
    pairs = _best_round(possible, lambda pairs: outlook(rivals, plain + pairs) <= best)
    ready = _ready_now(plain + pairs, free, busy)
    return sorted(ready, key=lambda pair: pair[0].record, reverse=True)


def _place_in_queue(entrant: Entrant) -> tuple[int, float, float]:
    """Put first whoever has waited longest. The pod's seed draws lots among the rest."""
    last = max((match.number for match in entrant.matches), default=0)
    lot = Random(f"{entrant.pod.seed} {entrant.seat} {last}".encode(errors="replace")).random()
    return last, entrant.pod.started or 0, lot


def _pair_large_groups(queue: Sequence[Entrant]) -> tuple[list[Pair], list[Entrant]]:
    """Pair most of each large group of equals in turn. Return the pairs, and who is left."""
    groups = defaultdict(list)
    for entrant in queue:
        groups[entrant.record].append(entrant)
    pairs = []
    for group in groups.values():
        while len({entrant.person for entrant in group}) >= _KEPT_BACK + 2:
            if not (pair := next((p for p in combinations(group, 2) if _are_strangers(*p)), None)):
                break
            pairs.append(pair)
            group[:] = [entrant for entrant in group if entrant not in pair]
    return pairs, [entrant for entrant in queue if entrant in groups[entrant.record]]


def _best_round(possible: list[Pair], is_safe: Callable[[list[Pair]], bool]) -> list[Pair]:
    """Find the best pairs. While together they would spoil the end, rule one of them out."""
    pairs = _heaviest_matching(possible)
    while pairs and not is_safe(pairs):
        others = {out: _heaviest_matching([p for p in possible if p != out]) for out in pairs}
        out = max(others, key=lambda out: (is_safe(others[out]), sum(map(_merit, others[out]))))
        possible, pairs = [pair for pair in possible if pair != out], others[out]
    return pairs


def _heaviest_matching(possible: Sequence[Pair]) -> list[Pair]:
    import networkx

    graph: networkx.Graph[Entrant] = networkx.Graph()
    # Between pairs of the same merit, those at the front of the queue win.
    graph.add_weighted_edges_from(
        (*pair, _merit(pair) * len(possible) ** 2 - place) for place, pair in enumerate(possible)
    )
    chosen = networkx.max_weight_matching(graph)
    return [pair for pair in possible if pair in chosen or pair[::-1] in chosen]


def _merit(pair: Pair) -> int:
    """Weigh a pair so that each concern outweighs all that follow it, over a whole round."""
    one, other = pair
    concerns = (
        int(not one.has_met(other)),
        2 * MATCHES - _played(pair),
        int(one.record == other.record),
        -((one.record.lead - other.record.lead) ** 2),
        one.record.lead + other.record.lead,  # So a leader is not the one to go a match short.
    )
    return sum(concern * 1000**power for power, concern in enumerate(reversed(concerns)))


def _ready_now(pairs: list[Pair], free: Sequence[Entrant], busy: Sequence[Entrant]) -> list[Pair]:
    """Hold back the pairs that AS-12.6 may be the better for, once earlier matches are over."""
    rivals, left = [*free, *busy], list(free)
    # Among an odd number someone is always a match behind, which is no reason to wait.
    even = outlook(rivals).unplayed == 0
    ready: list[Pair] = []
    for pair in sorted(pairs, key=_played):
        lagging = [e for each in ready if even and _played(each) < _played(pair) - 1 for e in each]
        others = [entrant for entrant in left if entrant not in pair]
        if lagging and not _need_not_wait(*pair, rivals):
            continue
        if not _may_strand_equals(pair, others, [*busy, *lagging]):
            ready.append(pair)
            left = others
    return ready


def _played(pair: Pair) -> int:
    return sum(len(entrant.matches) for entrant in pair)


def _need_not_wait(one: Entrant, other: Entrant, rivals: Sequence[Entrant]) -> bool:
    """Say whether two may meet before the busy players are back.

    Equals may. Otherwise there must be no equal to wait for: for whichever has played fewer
    matches, or for both if they have played as many.
    """
    if one.has_met(other) or one.record == other.record:
        return not one.has_met(other)
    fewest = min(len(one.matches), len(other.matches))
    behind = [entrant for entrant in (one, other) if len(entrant.matches) == fewest]
    return not any(_may_equal(r, e) and _are_strangers(r, e) for e in behind for r in rivals)


def _may_strand_equals(pair: Pair, free: Sequence[Entrant], busy: Sequence[Entrant]) -> bool:
    """Say whether pairing two equals now might leave others of their record only each other."""
    one, other = pair
    coming = [entrant for entrant in busy if _may_equal(entrant, one)]
    left = [entrant for entrant in free if _may_equal(entrant, one)]
    # About half of those who are still to come will reach this record.
    if one.record != other.record or not coming or len(left) + len(coming) // 2 >= _PLENTY:
        return False
    return any(
        a.has_met(b) and not (a.playing in b.matches and len(a.matches) == len(one.matches))
        for a, b in combinations(left + coming, 2)
    )


def _may_equal(rival: Entrant, entrant: Entrant) -> bool:
    """Say whether `rival` has the record of `entrant`, or may yet be free with it."""
    within = all(theirs <= own for theirs, own in zip(rival.record, entrant.record, strict=True))
    return within and len(rival.matches) <= len(entrant.matches)


def _are_strangers(one: Entrant, other: Entrant) -> bool:
    return one.person != other.person and not one.has_met(other)
