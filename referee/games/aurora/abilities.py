"""Running units' abilities, and the arrivals on the frontline that set them off.

The two are in one file because each causes the other.
"""

from cardsets.schema.aurora import Ability, Operation
from referee.games.aurora import board, cards_in_hand
from referee.games.aurora.state import FRONTLINE, Aurora, Commander, Deployed, Ref, step
from referee.kernel.choices import NOT_ENTERED, Choice, Option
from referee.kernel.errors import Malformed
from referee.kernel.state import Boost, Step

REVEAL = "TA-5.5 TA-6.2"
_RULES = {
    "play": "TA-6.1",
    "flip": "TA-6.2",
    "awakening": "TA-6.3",
    "ally_enters": "TA-7.5",
    "enemy_enters": "TA-7.6",
}


def turn_all_up(ref: Ref, units: list[Deployed]) -> None:
    ref.then(*(turn_up(unit.id) for unit in units))


@step
def turn_up(ref: Ref, unit_id: int, rules: str = "") -> None:
    """A unit from the backline has reached the frontline, and shows its face."""
    state = ref.state
    if not (unit := state.find(unit_id)) or not unit.in_front:
        return
    player = state.players[unit.controller]
    if not unit.told:
        prompt = f"the unit from b{unit.column} turns up: `reveal CARD`"
        ref.wait_for([Choice(player.seat, f"{rules} {REVEAL}", prompt)])
    board.show(ref, unit)
    behind = f"b{unit.column}"
    twin = state.fabled_twin(player.seat, unit.card, (unit,))
    if twin and not state.at(player.seat, behind):
        unit.space, unit.waiting = behind, True
        ref.say("TA-2.6 TA-2.7", f"{player}'s second {twin} waits in {behind}, and does not block")
        return
    unit.face_down = False
    how = f"moves up to {unit.space} and turns face up" if rules else "turns face up"
    moved = f"{rules} TA-5.5 TA-5.6 TA-6.2" if rules else "TA-6.2"
    with ref.because(moved, f"{player}'s {unit} {board.numbers(state, unit)} {how}"):
        ref.then(enter_frontline(unit.id, "flip"))
        board.destroy_spent(ref, "")


@step
def enter_frontline(ref: Ref, unit_id: int, how: str) -> None:
    """Set off what an arrival triggers, in the order of TA-7.5. `how` is play, flip or put."""
    state = ref.state
    if not (unit := state.find(unit_id)):
        return
    own = [how]
    if how == "flip" and state.house_rules["backline_on_play"] == "on_flip":
        own.append("play")
        if any(ability.when == "play" for ability in unit.card.abilities):
            ref.say("TA-6.5", "At this table On Play triggers as a unit turns up")
    for ability in unit.card.abilities:
        if ability.when == "ongoing":
            ref.say("TA-6.4", f"{unit}: {ability.wording()}")
    if unused := [
        a for a in unit.card.abilities if a.when in ("play", "flip") and a.when not in own
    ]:
        rules = "TA-7.7" if how == "put" else "TA-6.5"
        ref.say(rules, f"{unit}'s On {unused[0].when.title()} does not trigger", "hint")
    for ally in state.frontline(unit.controller):
        if ally is not unit:
            ref.then(*_triggers(ally, ["ally_enters"], unit))
    ref.then(*_triggers(unit, own, unit))
    if unit.card.text:
        ref.then(read_out(unit.id, "TA-6.2" if how == "flip" else "TA-6.1"))
    for enemy in state.frontline(1 - unit.controller):
        ref.then(*_triggers(enemy, ["enemy_enters"], unit))


def _triggers(unit: Deployed, moments: list[str], entering: Deployed) -> list[Step]:
    abilities = () if unit.face_down else unit.card.abilities
    return [
        resolve(unit.id, index, entering.id, None)
        for moment in moments
        for index, ability in enumerate(abilities)
        if ability.when == moment
    ]


@step
def read_out(ref: Ref, unit_id: int, rules: str) -> None:
    if unit := ref.state.find(unit_id):
        _show(ref, rules, f"{unit}: {' '.join(unit.card.text.split())}")


def _show(ref: Ref, rules: str, text: str) -> None:
    """A manual ability waits only where the game would otherwise run on past it."""
    if ref.state.agenda:
        ref.hold(rules, text)
    else:
        ref.say(rules, text, "text")


@step
def resolve(ref: Ref, unit_id: int, index: int, entering: int | None, aimed: int | None) -> None:
    state = ref.state
    if not (unit := state.find(unit_id)):
        return
    ability, player = unit.card.abilities[index], state.players[unit.controller]
    rules = _RULES[ability.when]
    picked = _choose_target(ref, unit, ability, state.find(aimed))
    target = picked if isinstance(picked, Deployed) else None
    if ability.do:
        with ref.because(rules, f"{unit}: {ability.model_copy(update={'text': ''}).wording()}"):
            if picked is NOT_ENTERED:
                ref.say("TA-1.9", "Its target is not entered: carry that out on the table", "text")
            elif ability.target and not target:
                ref.say(rules, "It has no target", "hint")
            # An operation carries its data, since an earlier one may destroy the unit.
            for operation in ability.do:
                others = (entering, target.id if target else None)
                data = operation.model_dump_json(by_alias=True, exclude_defaults=True)
                ref.then(operate(data, rules, str(unit), player.seat, unit.id, *others))
    if ability.text:
        ref.then(manual(rules, f"{unit}: {ability.text}"))


def _choose_target(
    ref: Ref, unit: Deployed, ability: Ability, typed: Deployed | None
) -> Deployed | Option | None:
    """Returns the valid target that was typed after `on`, or else the controller's choice."""
    if not ability.target:
        return None
    state = ref.state
    options: list[Deployed | Option] = [*state.selected(ability.target, unit.controller, unit.id)]
    if typed in options:
        return typed
    if state.may_be_unentered(ability.target, unit.controller):
        options.append(NOT_ENTERED)
    if not options:
        return None
    prompt = f"which target for {unit}? {ability.wording()}"
    return ref.choose(state.players[unit.controller], _RULES[ability.when], prompt, options)


@step
def manual(ref: Ref, rules: str, text: str) -> None:
    _show(ref, rules, text)


@step
def operate(
    ref: Ref,
    data: str,
    rules: str,
    name: str,
    seat: int,
    source: int,
    entering: int | None,
    target: int | None,
) -> None:
    state, player = ref.state, ref.state.players[seat]
    operation = Operation.model_validate_json(data)
    if operation.op == "draw":
        if operation.amount > cards_in_hand.MOST_DRAWS:
            raise Malformed(
                f"That is past the limit of {cards_in_hand.MOST_DRAWS} cards in one draw."
            )
        for _ in range(operation.amount):
            cards_in_hand.draw(ref, rules, player)
    elif operation.op in ("essence", "life"):
        ref.add(rules, player, operation.op, operation.amount, name)
    elif operation.to in ("you", "opponent"):
        victim = player if operation.to == "you" else state.opponent(seat)
        ref.add(rules, victim, "life", -operation.amount, f"{name} deals {operation.amount}")
    else:
        chosen = {"target": target, "entering": entering}.get(str(operation.to))
        picked = [unit for unit in state.cards if unit.id == chosen]
        for unit in picked or state.reached(operation.to, seat, state.find(source)):
            _affect(ref, operation, rules, name, player, unit)
        board.destroy_spent(ref, "")


def _affect(
    ref: Ref, operation: Operation, rules: str, name: str, player: Commander, unit: Deployed
) -> None:
    if operation.op == "damage":
        board.hurt(ref, rules, unit, operation.amount, f"{name} deals {operation.amount}")
    elif operation.op == "surge":
        board.surge(ref, rules, unit, Boost(operation.atk, operation.defense, operation.eot))
    else:
        ref.then(relocate(unit.id, operation.op, player.seat))


@step
def relocate(ref: Ref, unit_id: int, how: str, seat: int) -> None:
    state = ref.state
    if not (unit := state.find(unit_id)):
        return
    rule = {"move_open": "TA-7.1", "swap": "TA-7.2", "move_any": "TA-7.3"}[how]
    spaces = [
        space
        for space in FRONTLINE
        if how != ("move_open" if state.at(unit.controller, space) else "swap")
        and space != unit.space
        and not (unit.in_front and board.why_not_there(state, unit, space))
    ]
    if not spaces:
        ref.say(rule, f"There is nowhere for {unit} to go", "hint")
        return
    options = [_space_option(state, unit.controller, space) for space in spaces]
    picked = ref.choose(state.players[seat], rule, f"where does {unit} go?", options)
    turn_all_up(ref, board.move(ref, rule, unit, picked.key))


def _space_option(state: Aurora, seat: int, space: str) -> Option:
    holder = state.at(seat, space)
    return Option(space, holder.name or space, [holder.handle]) if holder else Option(space, space)
