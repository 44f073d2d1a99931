"""The clash, from column 1 to 6."""

from referee.games.aurora import backline, board
from referee.games.aurora.state import Deployed, Ref, step
from referee.kernel.events import also


@step.driver
def clash_through(ref: Ref, last: int) -> None:
    """Run the next column, and come back for the one after."""
    state = ref.state
    state.phase = "clash"
    if state.column > last:
        return
    column, state.column = state.column, state.column + 1
    unit = state.at(state.active, f"f{column}")
    if unit and unit.rested:
        ref.say("TA-5.1 TA-4.6", f"{unit} is rested, and does not attack")
    elif unit and unit.attacked:
        ref.say("TA-5.8", f"{unit} has attacked already in this clash")
    elif unit:
        _attack(ref, unit)
    ref.then(clash_through(last))


def _attack(ref: Ref, unit: Deployed) -> None:
    state = ref.state
    unit.attacked = True
    opponent = state.opponent(unit.controller)
    defender, atk = state.at(opponent.seat, unit.space), state.atk(unit)
    if atk is None:
        ref.say("TA-5.1", f"The ATK of {unit} is unknown: enter its attack by hand", "hint")
    elif not defender:
        waiting = state.at(opponent.seat, f"b{unit.column}")
        rules = "TA-5.1 TA-5.4" + also(waiting and waiting.waiting, "TA-2.7")
        ref.add(rules, opponent, "life", -atk, f"{unit} attacks for {atk}")
    else:
        board.hurt(ref, "TA-5.1 TA-5.2", defender, atk, f"{unit} attacks for {atk}")
        left = state.defense(defender)
        lost = f", and {-left} damage beyond its DEF is lost" if left and left < 0 else ""
        ref.explain("TA-5.7", f"{defender} does not hit back{lost}")
        if left is not None and left <= 0:
            board.destroy(ref, "", defender)
            backline.move_up(ref, "TA-5.5")
        else:
            ref.explain("TA-5.3", f"{defender} stands while its DEF is above 0")
    ref.explain("TA-5.8", f"Attacking does not rest {unit}")
