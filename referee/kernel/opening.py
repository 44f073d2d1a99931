"""Who goes first."""

from collections.abc import Sequence
from random import Random

from basics.wording import listed
from referee.kernel.game import Setup


def roll_off(seats: int, dice: Random) -> tuple[int, list[list[int]]]:
    """Roll a die for each seat until one roll is the highest. Return that seat, and the rounds."""
    rounds = []
    while True:
        rolls = [dice.randint(1, 6) for _ in range(seats)]
        rounds.append(rolls)
        if rolls.count(max(rolls)) == 1:
            return rolls.index(max(rolls)), rounds


def who_goes_first(setup: Setup) -> str:
    """Say who begins: `Ann rolls 2 and Bo rolls 5, after a tie: Bo goes first`."""
    verdict = f"{setup.names[setup.first]} goes first"
    if not setup.rolls:
        return verdict
    ties = {1: "", 2: ", after a tie"}.get(len(setup.rolls), ", after ties")
    return f"{_rolled(setup.names, setup.rolls[-1])}{ties}: {verdict}"


def _rolled(names: Sequence[str], rolls: Sequence[int]) -> str:
    return listed(f"{name} rolls {roll}" for name, roll in zip(names, rolls, strict=True))
