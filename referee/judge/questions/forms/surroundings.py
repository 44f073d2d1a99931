"""What a KeyForge card's text can look at besides the named cards: pools, keys, piles, the tide.

A question seldom tells these, and an empty pile must not decide its answer. So a position is run
bare, and then again in some crowded surroundings.
"""

import re
from collections.abc import Mapping, Sequence

from basics.errors import BadInput
from referee.judge.questions.engine import OPPONENT, YOU

HINT = "Bo amber 4, Ann keys 2, Ann discard 10, Bo hand 3, Ann creatures 2, Ann tide 1"
Figures = Mapping[str, Mapping[str, int]]
"""For each player, how much they have of some things."""

_PILES = ("hand", "deck", "discard", "archives")
_LINES = {pile: f"given {{who}} {{spare}} in={pile} copies={{n}}" for pile in _PILES}
_LINES |= {"amber": "{who} amber ={n}", "keys": "{who} keys ={n}", "tide": "given tide {who}"}
_LINES |= {"creatures": "given {who} Bystander1 3/0 {house}"}
_LINES |= {"artifacts": "given {who} Relic1 artifact {house}"}
_FACT = re.compile(rf"({YOU}|{OPPONENT}) ({'|'.join(_LINES)}) (\d\d?)")
_PLENTY = {"hand": 2, "deck": 9, "discard": 11, "archives": 1, "amber": 7, "keys": 1}
_PLENTY |= {"creatures": 1, "artifacts": 1}
CROWDED: Sequence[Figures] = (
    {YOU: _PLENTY | {"tide": 1}},
    {OPPONENT: _PLENTY | {"tide": 1}},
    {YOU: _PLENTY | {"amber": 4, "creatures": 2}, OPPONENT: _PLENTY | {"amber": 14, "keys": 2}},
)


def given(told: Sequence[str], untold: Figures, house: str) -> list[str]:
    """Return the lines that set up what is told, and `untold` for the rest, in cards of a house."""
    figures = {(who, what): n for who, has in untold.items() for what, n in has.items()}
    for fact in told:
        if not (parts := _FACT.fullmatch(fact)):
            raise BadInput(f"'{fact}' is nothing that a player has. Type such as: {HINT}")
        if parts[2] == "tide":
            figures = {key: n for key, n in figures.items() if key[1] != "tide"}
        figures[parts[1], parts[2]] = int(parts[3])
    house = f'house="{house}"'
    spare = f"Spare1 {'action' if len(untold) > 1 else '2/0'} {house}"
    return [
        _LINES[what].format(who=who, n=n, spare=spare, house=house)
        for (who, what), n in figures.items()
        for _ in range(n if what in ("creatures", "artifacts") else min(n, 1))
    ]
