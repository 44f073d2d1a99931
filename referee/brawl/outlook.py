"""Looking ahead: how well a gauntlet can still end, whatever the results (AS-12.9)."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from referee.brawl.rules import MATCHES
from referee.brawl.standings import Entrant

Pair = tuple[Entrant, Entrant]

_CROWD = 9
"""Among so many people with matches to play, a rematch can always be swapped away, since each
has met at most two others."""
_MOST_MATCHES_SEARCHED = 5
"""Where people are in several brawls at once, a longer search takes too long."""


class Outlook(NamedTuple):
    """The best end that is still possible. Smaller is better."""

    unplayed: int
    """How many matches the players will lack, in all."""
    rematches: int


class _Need(NamedTuple):
    """What the search knows of a player who has matches to play."""

    matches: int
    person: str
    met: tuple[str, ...]

    def after_meeting(self, person: str) -> "_Need":
        return _Need(self.matches - 1, self.person, tuple(sorted((*self.met, person))))


def outlook(rivals: Iterable[Entrant], pairs: Sequence[Pair] = ()) -> Outlook:
    """Return the best end for `rivals` once `pairs` are made. Rematches in `pairs` count too."""
    needs = {each: _Need(MATCHES - len(each.matches), each.person, each.met) for each in rivals}
    for one, other in pairs:
        needs[one] = needs[one].after_meeting(other.person)
        needs[other] = needs[other].after_meeting(one.person)
    left = _still_to_play(needs.values())
    to_come = _fewest_rematches(left) if _is_worth_searching(left) else 0
    return Outlook(_unplayed(left), to_come + sum(one.has_met(other) for one, other in pairs))


def _still_to_play(needs: Iterable[_Need]) -> tuple[_Need, ...]:
    return tuple(sorted((need for need in needs if need.matches > 0), reverse=True))


def _is_worth_searching(needs: Sequence[_Need]) -> bool:
    if len({need.person for need in needs}) == len(needs):
        return len(needs) < _CROWD
    return sum(need.matches for need in needs) <= 2 * _MOST_MATCHES_SEARCHED


def _unplayed(needs: Sequence[_Need]) -> int:
    """Count the matches that nobody is left for: an odd one, or those of one very busy person."""
    by_person = Counter(need.person for need in needs for _ in range(need.matches))
    total = by_person.total()
    return max(total % 2, 2 * max(by_person.values(), default=0) - total)


@lru_cache(maxsize=100_000)
def _fewest_rematches(needs: tuple[_Need, ...]) -> int:
    """Try each opponent for the first player, and going without, so long as no match is lost."""
    if not needs:
        return 0
    first, *others = needs
    unplayed = _unplayed(needs)
    fewest = MATCHES * len(needs)
    for place, other in enumerate(others):
        met = [first.after_meeting(other.person), other.after_meeting(first.person)]
        left = _still_to_play([*met, *others[:place], *others[place + 1 :]])
        if other.person != first.person and _unplayed(left) == unplayed:
            rematch = int(other.person in first.met or first.person in other.met)
            if (fewest := min(fewest, rematch + _fewest_rematches(left))) == 0:
                return 0
    left = _still_to_play([first._replace(matches=first.matches - 1), *others])
    return min(fewest, _fewest_rematches(left)) if _unplayed(left) < unplayed else fewest
