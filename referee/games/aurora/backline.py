"""Backline units moving up into the spaces that are emptied before them."""

from referee.games.aurora.abilities import REVEAL, turn_up
from referee.games.aurora.state import RESTED, Aurora, Ref
from referee.kernel.errors import Refusal


def move_up(ref: Ref, rules: str) -> None:
    """Bring forward the backline units whose frontline spaces have been emptied."""
    state = ref.state
    backline = [unit for unit in state.cards if not unit.in_front]
    for unit in sorted(backline, key=lambda unit: (unit.controller != state.active, unit.space)):
        covered = state.at(unit.controller, f"f{unit.column}")
        unit.placed_alone &= not covered
        barred = unit.waiting and state.fabled_twin(unit.controller, unit.card)
        if not (covered or barred or unit.placed_alone):
            ref.then(turn_up(unit.id, "TA-2.7" if unit.waiting else rules))
            unit.space, unit.waiting = f"f{unit.column}", False
            unit.marks.pop(RESTED, None)


def require_reveal(state: Aurora) -> None:
    """Refuses an overrule that skipped a `reveal`, since no unit stays face down in front."""
    for unit in state.cards:
        if unit.in_front and unit.face_down and not state.agenda:
            facts = f"The unit in {unit.space} is turning up: `reveal` it first, if only as `?`."
            raise Refusal(REVEAL, facts, final=True)
