"""Who may act: the ACTIVE player of AS-1.7."""

from referee.games.aether.state import Aether, Summoner
from referee.kernel.errors import Refusal
from referee.kernel.events import also


def restart_minute(state: Aether) -> None:
    """An action is over, so whoever acts next has a whole minute (AS-11.2)."""
    for player in state.players:
        player.thinking = 0


def give_priority(state: Aether, seat: int) -> None:
    state.priority = seat
    restart_minute(state)


def restore_priority(state: Aether) -> None:
    """Hands priority on after an action has left the stack (AS-5.7)."""
    state.passes = 0
    give_priority(state, 1 - state.stack[-1].controller if state.stack else state.active)


def enter_phase(state: Aether, phase: str) -> None:
    state.phase, state.passes = phase, 0
    give_priority(state, 1 - state.active if phase == "guard" else state.active)


def is_owed_priority(state: Aether, player: Summoner) -> bool:
    """Say whether the turn player must pass to this player before the phase can end (AS-6.5)."""
    is_open = state.phase in ("main", "clash", "post") and not state.stack
    return is_open and state.priority == state.active != player.seat


def why_not_active(state: Aether, player: Summoner, rules: str) -> Refusal | None:
    """Says why a player cannot do something that needs only priority."""
    if state.phase in ("start", "end"):
        return Refusal("AS-6.2", f"Nobody can act in the {state.phase} phase.")
    if state.phase in ("strike", "guard"):
        return Refusal("AS-7.5", f"Nothing else can be done in the {state.phase} step.")
    if state.phase == "recall":
        return Refusal("AS-10.4", "Nothing else can be done in the recall phase.")
    if player.seat != state.priority:
        facts = f"{state.players[state.priority]} holds priority, not {player}."
        return Refusal(f"{rules} AS-1.7" + also(state.phase == "clash", "AS-7.6"), facts)
    return None
