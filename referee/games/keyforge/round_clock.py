"""A tournament round: its clock, what happens at time, and the tiebreak."""

from collections.abc import Callable

from referee.games.keyforge import keys
from referee.games.keyforge.actions import announce
from referee.games.keyforge.state import Archon, Cause, KeyForge, Ref, step

ROUND_SECONDS = 45 * 60
TIEBREAK_COST = 6


def elapse(ref: Ref, seconds: float) -> None:
    state = ref.state
    if state.seconds < ROUND_SECONDS <= state.seconds + seconds and state.time_called_on is None:
        ref.say("KF-10.6", "The round's 45 minutes are up; `time` starts the last turns", "hint")
    state.seconds += seconds


def call_time(ref: Ref, _: Archon) -> None:
    state = ref.state
    ref.require(state.time_called_on is None, "KF-10.7", "Time has been called already.")
    state.time_called_on = state.active
    player = state.turn_player
    opponents = state.opponents(player)
    others = "everyone else takes" if len(opponents) > 1 else f"{opponents[0]} takes"
    text = f"Time: {player} finishes this turn, {others} one, and then {player} has step 1 only"
    announce(ref, "time", player, "KF-10.7", text)


def comes_round(state: KeyForge, seat: int) -> bool:
    """Whether passing the turn to a seat reaches, or skips, the one in which time was called."""
    if state.time_called_on is None:
        return False
    seats = len(state.players)
    return 0 < (state.time_called_on - state.active) % seats <= (seat - state.active) % seats


@step
def tiebreak(ref: Ref) -> None:
    state = ref.state
    rules = "KF-10.7 KF-10.8"
    announce(ref, "tiebreak", state.turn_player, rules, "The tiebreak decides", "detail")
    for player in (player for player in state.standing if player.amber >= TIEBREAK_COST):
        if ref.carry_out(keys.TurnKey(Cause(player.seat), player, rules="KF-10.8")):
            ref.add("KF-10.8", player, "amber", -TIEBREAK_COST, "For the tiebreak's key")
    measures: dict[str, Callable[[Archon], int]] = {
        "the most keys": lambda player: player.keys,
        "the most Æmber": lambda player: player.amber,
        "the fewest chains": lambda player: -player.chains,
        "the most creatures": lambda player: len(state.battleline(player.seat)),
        "the earlier first turn": lambda player: (
            -((player.seat - state.first) % len(state.players))
        ),
    }
    level = state.standing
    for name, measure in measures.items():
        level = [player for player in level if measure(player) == max(map(measure, level))]
        if len(level) == 1:
            ref.finish(rules, level[0], f"At time, {level[0]} has {name}", by_counters=False)
            return
        ref.explain("KF-10.8", f"Nobody alone has {name}")
