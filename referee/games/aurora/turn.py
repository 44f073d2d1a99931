"""The turn and its six phases (TA-4.1), and the end of the game."""

from basics.wording import listed
from referee.games.aurora import abilities, backline, board, cards_in_hand
from referee.games.aurora.clash import clash_through
from referee.games.aurora.state import COLUMNS, RESTED, Aurora, Commander, Ref, step
from referee.kernel.errors import Malformed, Refusal
from referee.kernel.events import also
from referee.kernel.state import UNNAMED

MOST_ESSENCE = 10


def jump(ref: Ref, turn: int, seat: int, phase: str, counted: bool) -> None:
    state = ref.state
    state.set_turn(turn, seat, phase)
    _forget_turn(state)
    # The jump has dropped the agenda, and with it any turning up that was under way.
    abilities.turn_all_up(ref, [unit for unit in state.cards if unit.in_front and unit.face_down])
    for player in state.players if counted else ():
        gathers = (turn + 1) // 2 if player.seat == state.first else turn // 2
        if player.seat == seat and phase == "gather":
            gathers -= 1
        player.total = player.essence = min(MOST_ESSENCE, gathers)


def _forget_turn(state: Aurora) -> None:
    state.column = COLUMNS[0]
    for unit in state.cards:
        unit.attacked = unit.awakened = False


@step
def begin_turn(ref: Ref, seat: int) -> None:
    state = ref.state
    state.turn, state.active, state.phase = state.turn + 1, seat, "gather"
    _forget_turn(state)
    ref.say(
        "TA-4.1" + also(state.turn > 1, "TA-4.7"), f"Turn {state.turn}: {state.turn_player}", "turn"
    )
    catch_up(ref)


def catch_up(ref: Ref) -> None:
    """Run whichever of the automatic phases have not run yet."""
    state, player = ref.state, ref.state.turn_player
    if state.phase == "gather":
        player.total = min(MOST_ESSENCE, player.total + 1)
        ref.set("TA-4.2", player, "essence", player.total, f"{player} gathers")
        state.phase = "draw"
    if state.phase == "draw":
        if state.turn == 1:
            ref.say("TA-4.3", f"{player} goes first, and skips the draw")
        else:
            cards_in_hand.draw(ref, "TA-4.3", player)
        state.phase = "awakening"
        _awaken_units(ref)


def _awaken_units(ref: Ref) -> None:
    state = ref.state
    rested = [unit for unit in state.cards if unit.controller == state.active and unit.rested]
    for unit in rested:
        del unit.marks[RESTED]
    if rested:
        ref.say("TA-4.4", f"Active again: {listed(map(str, rested))}")


def _require_turn(ref: Ref, player: Commander, rules: str) -> None:
    turn_player = ref.state.turn_player
    ref.require(player is turn_player, rules, f"It is {turn_player}'s turn, not {player}'s.")


def next_phase(ref: Ref, player: Commander) -> None:
    state = ref.state
    _require_turn(ref, player, "TA-4.1")
    if state.phase in ("gather", "draw"):
        catch_up(ref)
    elif state.phase == "awakening":
        state.phase = "deployment"
        ref.say("TA-4.1", f"{player} may deploy")
    elif state.phase == "deployment":
        state.phase = "clash"
        ref.say("TA-4.1", "The clash waits at column 1")
    else:
        end_turn(ref, player)


def clash(ref: Ref, player: Commander, last: int) -> None:
    state = ref.state
    if last not in COLUMNS:
        raise Malformed(f"The columns are 1 to 6, not {last}.")
    _require_turn(ref, player, "TA-5.1")
    if state.phase == "end":
        raise Refusal("TA-4.1", "The clash is over.", final=True)
    catch_up(ref)
    if state.column > last:
        ref.say("TA-5.8", f"Column {last} has had its attack", "hint")
    elif not any(state.column <= unit.column <= last for unit in state.frontline(state.active)):
        ref.say("TA-5.1", "No unit attacks")
    ref.then(clash_through(last))


@step
def hold_clash(ref: Ref, name: str) -> None:
    whose = "the unit" if name == UNNAMED else name
    ref.hold("TA-5.5", f"Enter the ability of {whose}, then `ok`")


def end_turn(ref: Ref, player: Commander) -> None:
    _require_turn(ref, player, "TA-4.7 TA-4.1")
    catch_up(ref)
    if ref.state.phase != "end":
        ref.explain("TA-5.1", "The clash runs, from left to right")
        ref.then(clash_through(COLUMNS[-1]))
    ref.then(end_phase())


@step.driver
def end_phase(ref: Ref) -> None:
    state = ref.state
    state.phase = "end"
    for unit in state.cards:
        before = board.numbers(state, unit)
        if ended := unit.expire():
            after = board.numbers(state, unit)
            change = f": {before} → {after}" if before != after else ""
            ref.say("TA-7.4", f"{unit} loses {listed(ended)}{change}")
    ref.then(begin_turn(1 - state.active))


def concede(ref: Ref, _: Commander, player: Commander) -> None:
    winner = ref.state.opponent(player.seat)
    ref.finish("TA-1.1 TA-1.8", winner, f"{player} concedes", by_counters=False)


def settle(ref: Ref) -> None:
    state = ref.state
    if fallen := [player for player in state.players if player.life <= 0]:
        both = len(fallen) == len(state.players)
        winner = None if both else state.opponent(fallen[0].seat)
        why = "Both are out of life" if both else f"{fallen[0]} has {fallen[0].life} life"
        ref.finish("TA-1.1 TA-1.5" + also(both, "TA-1.7"), winner, why, by_counters=True)
        return
    board.destroy_spent(ref, "TA-6.6")
    backline.require_reveal(state)
    backline.move_up(ref, "TA-5.9")
