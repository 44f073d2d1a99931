"""Units on the board: damage, surges, destruction and movement."""

from basics.text import fold
from cardsets.schema.aurora import Unit
from referee.abilities.aimed import as_played
from referee.games.aurora.state import FRONTLINE, Aurora, Commander, Deployed, Ref
from referee.kernel.errors import Refusal
from referee.kernel.events import also, delta
from referee.kernel.state import UNNAMED, Boost


def why_no_room(state: Aurora, seat: int, card: Unit, space: str) -> Refusal | None:
    if holder := state.at(seat, space):
        what = holder.name or "a unit"
        return Refusal(
            "TA-3.4 TA-3.1", f"{state.players[seat]}'s {space} holds {what}.", final=True
        )
    if space not in FRONTLINE and not state.at(seat, f"f{space[1]}"):
        return Refusal(
            "TA-3.2", f"{state.players[seat]} has no unit in f{space[1]}, before {space}."
        )
    return why_not_fabled(state, seat, card) if space in FRONTLINE else None


def why_not_fabled(state: Aurora, seat: int, card: Unit, *but: Deployed) -> Refusal | None:
    if twin := state.fabled_twin(seat, card, but):
        return Refusal("TA-2.6 TA-2.7", f"{twin} is fabled, and in {twin.space} already.")
    return None


def place(ref: Ref, player: Commander, card: Unit, space: str, *, told: bool) -> Deployed:
    state = ref.state
    seat, face_down = player.seat, space not in FRONTLINE
    card = as_played(state, card)
    unit = Deployed(id=state.new_id(), card=card, owner=seat, controller=seat, space=space)
    unit.face_down, unit.told = face_down, told or not face_down
    # A position may be given back row first; such a unit stays until its column has been covered.
    unit.placed_alone = face_down and not state.at(seat, f"f{unit.column}")
    state.cards.append(unit)
    player.tracked = True
    if face_down:
        state.unseen.append(unit.id)
    return unit


def hurt(ref: Ref, rules: str, unit: Deployed, amount: int, why: str) -> None:
    before = ref.state.defense(unit)
    unit.damage += amount
    if unit.face_down or before is None:
        change = delta(unit, "damage", unit.damage - amount, unit.damage)
        ref.say(rules + also(unit.face_down, "TA-3.4"), f"{why}: {change}")
    else:
        whose = f"{ref.state.players[unit.controller]}'s {unit.name or unit.space}"
        ref.say(rules, f"{why}: {delta(whose, 'DEF', before, before - amount)}")


def surge(ref: Ref, rules: str, unit: Deployed, boost: Boost) -> None:
    before = numbers(ref.state, unit)
    unit.boost(boost)
    after = f"{boost.attack:+}/{boost.defense:+}" if unit.face_down else numbers(ref.state, unit)
    until = ", until the end of the turn" if boost.eot else ""
    ref.say(f"{rules} TA-7.4", f"{unit} surges: {before} → {after}{until}")


def numbers(state: Aurora, unit: Deployed) -> str:
    """Returns its ATK and DEF, as in `3/2`, as far as the table can see."""
    values = (None, None) if unit.face_down else (state.atk(unit), state.defense(unit))
    return "/".join("?" if value is None else str(value) for value in values)


def destroy(ref: Ref, rules: str, unit: Deployed) -> None:
    """A graveyard is face up, so a face-down unit is shown as it goes there."""
    state = ref.state
    state.cards.remove(unit)
    show(ref, unit)
    known = unit.card.name != UNNAMED
    graveyard = state.players[unit.owner].graveyard
    key = fold(unit.card.name)
    graveyard[key] = graveyard.get(key, 0) + 1
    name = unit.card.name if known else f"unit in {unit.space}"
    ref.say(f"{rules} TA-5.3", f"{state.players[unit.controller]}'s {name} is destroyed")


def show(ref: Ref, unit: Deployed) -> None:
    """The table sees a unit for the first time, and so can check what was paid (TA-3.4)."""
    state = ref.state
    if unit.id in state.unseen:
        state.unseen.remove(unit.id)
    paid, due, unit.paid = unit.paid, unit.card.cost, None
    if paid is not None and due is not None and paid != due:
        name = "The unit" if unit.card.name == UNNAMED else unit.card.name
        facts = f"{name} costs {due}, but {state.players[unit.owner]} paid {paid} for it face down"
        ref.say("TA-3.4 TA-4.5", facts)


def destroy_spent(ref: Ref, rules: str) -> None:
    """Destroy the units with no DEF left. Those that lived on their bonuses follow (TA-6.6)."""
    state = ref.state
    while spent := [u for u in state.cards if (left := state.defense(u)) is not None and left <= 0]:
        for unit in spent:
            destroy(ref, rules, unit)
        rules = "TA-6.4 TA-6.6"


def why_not_there(state: Aurora, unit: Deployed, space: str) -> Refusal | None:
    other = state.at(unit.controller, space)
    if not other and space not in FRONTLINE:
        return Refusal("TA-7.1 TA-7.3", f"A unit moves to the frontline, and {space} is not on it.")
    if other is unit:
        return Refusal("TA-7.1 TA-7.3", f"{unit} is in {space} already.", final=True)
    movers = (unit, other) if other else (unit,)
    for mover, to in zip(movers, (space, unit.space), strict=False):
        if to in FRONTLINE and not mover.in_front:
            twin = why_not_fabled(state, unit.controller, mover.card, *movers)
            return twin and Refusal("TA-2.6 TA-2.7", f"The unit in {mover.space} cannot go there.")
    return None


def move(ref: Ref, rules: str, unit: Deployed, space: str) -> list[Deployed]:
    """Takes a unit to a space on its own side, swapping with what is there.

    Returns the units that have come forward from the backline, and so must turn up.
    """
    other, origin = ref.state.at(unit.controller, space), unit.space
    forward = shift(ref, f"{rules} TA-7.6", unit, space)
    if other:
        forward += shift(ref, f"{rules} TA-7.6", other, origin)
    return forward


def shift(ref: Ref, rules: str, unit: Deployed, space: str) -> list[Deployed]:
    """Sets a unit in a space, and returns it in a list if it must now turn up."""
    ref.say(rules, f"{unit.name or 'A unit'} moves: {unit.space} → {space}")
    comes_forward = space in FRONTLINE and not unit.in_front
    unit.space, unit.waiting = space, False
    unit.face_down |= space not in FRONTLINE
    return [unit] if comes_forward else []
