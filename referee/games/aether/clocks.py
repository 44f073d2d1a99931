"""The two clocks: 25 minutes for the duel, and a minute for each action."""

from referee.games.aether import tome, turn
from referee.games.aether.state import ACTION_SECONDS, Aether, Ref, Summoner
from referee.kernel.clocks import clock_face
from referee.kernel.errors import Refusal
from referee.kernel.events import also

_INSTANT = 1e-6


def is_timed(state: Aether) -> bool:
    return state.house_rules["timed"] == "on"


def on_the_clock(state: Aether) -> list[Summoner]:
    """Returns the players who have a choice to make, or else the one who holds priority."""
    return [state.players[seat] for seat in [c.seat for c in state.choices] or [state.priority]]


def action_left(player: Summoner) -> float:
    return player.window - player.thinking


def deadline(state: Aether) -> float | None:
    if not is_timed(state):
        return None
    return max(0, min(min(player.clock, action_left(player)) for player in on_the_clock(state)))


def elapse(ref: Ref, seconds: float) -> None:
    state = ref.state
    ref.explain("AS-11.1 AS-11.5", "A clock runs while its player is to act")
    while not state.result:
        until = deadline(state)
        due = until is not None and until <= seconds + _INSTANT
        passed = until if due and until is not None else seconds
        for player in on_the_clock(state):
            player.clock = max(0, round(player.clock - passed, 6))
            player.thinking = round(player.thinking + passed, 6)
        if not due:
            return
        seconds = max(0, seconds - passed)
        _time_out(ref)
        ref.proceed()


def _time_out(ref: Ref) -> None:
    state, running = ref.state, on_the_clock(ref.state)
    if flagged := [player for player in running if player.clock <= _INSTANT]:
        winner = state.opponent(flagged[0].seat) if len(flagged) == 1 else None
        why = f"{flagged[0]}'s 25 minutes are up" if winner else "Both clocks have run out"
        ref.finish("AS-11.1" + also(not winner, "AS-1.6"), winner, why, by_counters=False)
        return
    for player in [player for player in running if action_left(player) <= _INSTANT]:
        rules = "AS-11.2" + also(player.window < ACTION_SECONDS, "AS-11.4")
        with ref.because(rules, f"{player}'s time for this action is up"):
            _act_for(ref, player)
        player.thinking = 0


def _act_for(ref: Ref, player: Summoner) -> None:
    """Does the most passive thing that a player could do (AS-11.5)."""
    state = ref.state
    if state.choices or state.phase in ("strike", "guard"):
        ref.say("AS-11.5", "The most passive option is taken")
    if state.choices and not state.choices[0].options:
        tome.pick(ref, player, tome.commonest_flux(state, player))
        ref.concealed = None
    elif state.choices:
        options = state.choices[0].options
        ref.answer(state.choices[0], [options[0 if state.choices[0].most > 1 else -1].key])
    elif not ref.release():
        turn.pass_priority(ref, player)


def why_no_gem(state: Aether, player: Summoner) -> Refusal | None:
    if not player.gems:
        return Refusal("AS-11.3", f"{player} has no time gem left.")
    if player not in on_the_clock(state):
        return Refusal(
            "AS-11.3", f"A gem lengthens the current action, and that is not {player}'s."
        )
    return None


def spend_gem(ref: Ref, player: Summoner) -> None:
    ref.check(why_no_gem(ref.state, player))
    player.thinking -= ACTION_SECONDS
    why = f"{clock_face(action_left(player))} for this action"
    ref.set("AS-11.3", player, "gems", max(0, player.gems - 1), why)


def set_window(ref: Ref, player: Summoner, seconds: int, relative: bool) -> None:
    seconds += player.window if relative else 0
    if seconds < 1:
        raise Refusal("AS-11.4", "An action window is at least 1 second.", final=True)
    ref.set("AS-11.4", player, "window", seconds, "Seconds for each action")
