"""Running units' abilities, and the arrivals on the frontline that set them off.

The two are in one file because each causes the other.
"""

from cardsets.abilities.aimed.nodes import Acting, GainLife, Hurt
from cardsets.abilities.aurora import nodes
from cardsets.abilities.aurora.wording import WORDING
from cardsets.abilities.tree import Effect, Selector
from referee.abilities import resolver
from referee.abilities.aimed import AimedLeaves, AimedScope, ask_for_target
from referee.games.aurora import board, cards_in_hand
from referee.games.aurora.cards_in_hand import MOST_DRAWS
from referee.games.aurora.state import FRONTLINE, Aurora, Deployed, Ref, step
from referee.kernel.choices import Choice, Option
from referee.kernel.errors import Malformed
from referee.kernel.events import also
from referee.kernel.resolution import Resolution
from referee.kernel.state import Boost, Step

REVEAL = "TA-5.5 TA-6.2"
TRIGGER_RULES = {
    "play": "TA-6.1",
    "flip": "TA-6.2",
    "awakening": "TA-6.3",
    "ally_enters": "TA-7.5",
    "enemy_enters": "TA-7.6",
}
_MOVES = {nodes.MoveToOpen: "move_open", nodes.SwapUnits: "swap", nodes.MoveToAny: "move_any"}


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
        if any(ability.when == "play" for ability in unit.card.trees):
            ref.say("TA-6.5", "At this table On Play triggers as a unit turns up")
    for ability in unit.card.trees:
        if ability.when == "ongoing":
            ref.say("TA-6.4", f"{unit}: {ability.text}", "text" if ability.reminder else "change")
    if unused := [a for a in unit.card.trees if a.when in ("play", "flip") and a.when not in own]:
        rules = "TA-7.7" if how == "put" else "TA-6.5"
        ref.say(rules, f"{unit}'s On {unused[0].when.title()} does not trigger", "hint")
    for ally in state.frontline(unit.controller):
        if ally is not unit:
            ref.then(*_triggers(ally, ["ally_enters"], unit))
    ref.then(*_triggers(unit, own, unit))
    if unit.card.loose_text:
        ref.then(read_out(unit.id, "TA-6.2" if how == "flip" else "TA-6.1"))
    for enemy in state.frontline(1 - unit.controller):
        ref.then(*_triggers(enemy, ["enemy_enters"], unit))


def _triggers(unit: Deployed, moments: list[str], entering: Deployed) -> list[Step]:
    abilities = () if unit.face_down else unit.card.trees
    return [
        resolve(unit.id, index, entering.id, None)
        for moment in moments
        for index, ability in enumerate(abilities)
        if ability.when == moment
    ]


@step
def read_out(ref: Ref, unit_id: int, rules: str) -> None:
    if unit := ref.state.find(unit_id):
        rules += also(ref.state.house_rules["text"] == "manual", "TA-1.10")
        _show(ref, rules, f"{unit}: {' '.join(unit.card.loose_text.split())}")


@step
def manual(ref: Ref, rules: str, text: str) -> None:
    _show(ref, rules, text)


def _show(ref: Ref, rules: str, text: str) -> None:
    """A manual ability waits only where the game would otherwise run on past it."""
    if any(each.name != resolver.finish_ability(0).name for each in ref.state.agenda):
        ref.hold(rules, text)
    else:
        ref.say(rules, text, "text")


@step
def resolve(ref: Ref, unit_id: int, index: int, entering: int | None, aimed: int | None) -> None:
    state = ref.state
    if not (unit := state.find(unit_id)):
        return
    ability = unit.card.trees[index]
    rules, target = TRIGGER_RULES[ability.when], None
    if ability.target:
        valid = state.selected(ability.target, unit.controller, unit.id)
        unentered = state.may_be_unentered(ability.target, unit.controller)
        typed = next((each for each in valid if each.id == aimed), None)
        target = typed or ask_for_target(ref, rules, unit, ability, valid, unentered)
    arrived = {"entering": [entering]} if entering else {}
    AuroraLeaves().resolve(ref, unit, ability, target, cards=arrived)
    if ability.reminder:
        ref.then(manual(rules, f"{unit}: {ability.reminder}"))


class AuroraLeaves(AimedLeaves):
    english, trigger_rules, unentered_rule = WORDING, TRIGGER_RULES, "TA-1.9"
    no_target = ("", "It has no target")

    def selected(self, state: Aurora, mind: Resolution, selector: Selector) -> list[Deployed]:
        return state.reached(selector, mind.seat, state.find(mind.source))

    def act(self, ref: Ref, scope: AimedScope, effect: Effect) -> None:
        name, rules = scope.resolution.name, self.rules_of(scope.resolution)
        player, amount = ref.state.players[scope.actor], scope.amount(vars(effect).get("amount", 0))
        match effect:
            case nodes.DrawUnits() if amount > MOST_DRAWS:
                raise Malformed(f"That is past the limit of {MOST_DRAWS} cards in one draw.")
            case nodes.DrawUnits():
                for _ in range(amount):
                    cards_in_hand.draw(ref, rules, player)
            case nodes.GainEssence():
                ref.add(rules, player, "essence", amount, name)
            case GainLife():
                ref.add(rules, player, "life", amount, name)
            case Acting(to):
                for thing in scope.cards(to):
                    if not isinstance(thing, Deployed):
                        ref.add(rules, thing, "life", -amount, f"{name} deals {amount}")
                    elif isinstance(effect, Hurt):
                        board.hurt(ref, rules, thing, amount, f"{name} deals {amount}")
                    elif isinstance(effect, nodes.Surge):
                        board.surge(
                            ref, rules, thing, Boost(effect.atk, effect.defense, effect.eot)
                        )
                    else:
                        ref.then(relocate(thing.id, _MOVES[type(effect)], player.seat))
                board.destroy_spent(ref, "")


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
