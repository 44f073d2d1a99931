"""Cards' effects that the players enter by hand."""

from basics.wording import counted
from referee.games.aurora import board
from referee.games.aurora.abilities import turn_all_up
from referee.games.aurora.state import RESTED, Commander, Deployed, Ref
from referee.kernel import marks
from referee.kernel.errors import Malformed, Refusal
from referee.kernel.events import BY_HAND, delta
from referee.kernel.state import Boost
from referee.language.arguments import Targets


def damage(ref: Ref, _: Commander, targets: Targets, amount: int) -> None:
    _note_reach(ref, targets)
    for unit in targets.cards:
        board.hurt(ref, "TA-5.3", unit, amount, f"{amount} damage")
    board.destroy_spent(ref, "")


def heal(ref: Ref, _: Commander, targets: Targets, amount: int) -> None:
    for unit in targets.cards:
        before = ref.state.defense(unit)
        if unit.face_down or before is None:
            marks.heal(ref, BY_HAND, unit, amount)
        else:
            unit.damage = max(0, unit.damage - amount)
            ref.say(BY_HAND, f"{unit} heals: {delta(unit, 'DEF', before, ref.state.defense(unit))}")


def destroy(ref: Ref, _: Commander, targets: Targets) -> None:
    _note_reach(ref, targets)
    for unit in targets.cards:
        board.destroy(ref, "", unit)


def bounce(ref: Ref, _: Commander, targets: Targets) -> None:
    _note_reach(ref, targets)
    for unit in targets.cards:
        ref.state.cards.remove(unit)
        ref.add(BY_HAND, ref.state.players[unit.owner], "hand", 1, f"{unit} returns to hand")


def surge(ref: Ref, _: Commander, targets: Targets, boost: Boost) -> None:
    for unit in targets.cards:
        board.surge(ref, "", unit, boost)
    board.destroy_spent(ref, "")


def mark(ref: Ref, _: Commander, targets: Targets, word: str, eot: bool) -> None:
    for unit in targets.cards:
        marks.put_mark(ref, BY_HAND, unit, _condition(word), eot)


def unmark(ref: Ref, _: Commander, targets: Targets, word: str) -> None:
    for unit in targets.cards:
        if _condition(word) in unit.marks:
            marks.take_mark(ref, BY_HAND, unit, _condition(word))
        elif targets.picked:
            raise Malformed(f"{unit} is not marked {word}.")


def control(ref: Ref, _: Commander, unit: Deployed, player: Commander, space: str | None) -> None:
    state = ref.state
    if unit.controller == player.seat:
        raise Malformed(f"{unit} is {player}'s already.")
    free = state.open_spaces(player.seat)
    space = space or (f"f{unit.column}" if f"f{unit.column}" in free or not free else free[0])
    ref.check(board.why_no_room(state, player.seat, unit.card, space))
    ref.say("TA-7.7", delta(unit, "controller", state.players[unit.controller], player))
    unit.controller = player.seat
    turn_all_up(ref, board.shift(ref, "TA-7.7", unit, space))


def move(ref: Ref, _: Commander, unit: Deployed, space: str) -> None:
    ref.check(board.why_not_there(ref.state, unit, space))
    rules = "TA-7.3 TA-7.2" if ref.state.at(unit.controller, space) else "TA-7.1 TA-7.3"
    turn_all_up(ref, board.move(ref, rules, unit, space))


def swap(ref: Ref, _: Commander, unit: Deployed, other: Deployed | str) -> None:
    partner = ref.state.at(unit.controller, other) if isinstance(other, str) else other
    if not partner or partner is unit or partner.controller != unit.controller:
        raise Refusal("TA-7.2", f"{unit} swaps only with another unit on its own side.", final=True)
    ref.check(board.why_not_there(ref.state, unit, partner.space))
    turn_all_up(ref, board.move(ref, "TA-7.2", unit, partner.space))


def _condition(word: str) -> str:
    return RESTED if word == "exhausted" else word


def _note_reach(ref: Ref, targets: Targets) -> None:
    if not targets.picked:
        ref.say("TA-3.4", f"All is the frontline: {counted(len(targets.cards), 'unit')}")
