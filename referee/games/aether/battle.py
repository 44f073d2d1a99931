"""Battle: strike, guard, clash."""

from basics.wording import listed
from referee.games.aether import abilities, creatures
from referee.games.aether.creatures import MATERIALIZING
from referee.games.aether.priority import enter_phase
from referee.games.aether.state import Aether, Cast, Ref, Summoner, step
from referee.kernel.errors import Refusal
from referee.kernel.events import also


def why_not_strike(state: Aether, creature: Cast) -> Refusal | None:
    conditions = state.conditions(creature)
    if not creature.is_creature:
        return Refusal("AS-7.2 AS-7.1", f"{creature} is not a creature in play.", final=True)
    if creature.controller != state.active:
        return Refusal("AS-7.2", f"{creature} is not {state.turn_player}'s.", final=True)
    if MATERIALIZING in conditions and "impetuous" not in conditions:
        return Refusal("AS-8.1 AS-7.2", f"{creature} is materializing.")
    return _why_unable(creature, conditions, "AS-7.2")


def why_not_guard(state: Aether, creature: Cast, striker: Cast) -> Refusal | None:
    conditions = state.conditions(creature)
    if not creature.is_creature or creature.controller == state.active:
        return Refusal("AS-7.3", f"{creature} is not a creature of the defender's.", final=True)
    if not striker.striking:
        return Refusal("AS-7.3", f"{striker} is not striking.", final=True)
    if "flying" in state.conditions(striker) and "flying" not in conditions:
        return Refusal("AS-8.4 AS-7.3", f"{striker} is flying, and {creature} is not.")
    return _why_unable(creature, conditions, "AS-7.3")


def _why_unable(creature: Cast, conditions: list[str], rule: str) -> Refusal | None:
    if "paralysis" in conditions:
        return Refusal(f"AS-8.5 {rule}", f"{creature} has paralysis.")
    if "exhausted" in conditions:
        return Refusal(f"AS-8.3 {rule}", f"{creature} is exhausted.")
    return None


def able_strikers(state: Aether) -> list[Cast]:
    return [card for card in state.creatures(state.active) if not why_not_strike(state, card)]


def possible_guards(state: Aether) -> list[tuple[Cast, Cast]]:
    defenders = state.creatures(1 - state.active)
    pairs = [(guard, striker) for guard in defenders for striker in state.strikers()]
    return [pair for pair in pairs if not why_not_guard(state, *pair)]


def begin(ref: Ref) -> None:
    state = ref.state
    if able_strikers(state):
        enter_phase(state, "strike")
        ref.say("AS-6.1 AS-7.1", f"Battle: {state.turn_player} picks strikers")
    else:
        to_post(ref, "AS-6.1 AS-7.1", "No creature can strike")


def to_post(ref: Ref, rules: str, why: str) -> None:
    enter_phase(ref.state, "post")
    ref.say(rules, f"{why}: on to the post phase")


def why_no_battle(state: Aether, player: Summoner) -> Refusal | None:
    if player is not state.turn_player:
        return Refusal("AS-7.2", f"Only {state.turn_player}, whose turn it is, strikes.")
    if state.phase not in ("main", "strike"):
        return Refusal(
            "AS-6.1 AS-7.1 AS-7.2", f"Strikers cannot be picked in the {state.phase} phase."
        )
    if state.stack:
        return Refusal("AS-6.8 AS-5.6", f"{state.stack[-1]} is on the stack; `ok` resolves it.")
    return None


def strike(ref: Ref, player: Summoner, strikers: list[Cast]) -> None:
    state = ref.state
    objections = [why_not_strike(state, creature) for creature in strikers]
    none_able = Refusal("AS-7.1", "No creature can strike.")
    unable = none_able if strikers and not able_strikers(state) else None
    ref.check(why_no_battle(state, player), *objections, unable)
    if not strikers:
        to_post(ref, "AS-7.2", f"{player} does not strike")
        return
    exhausting = state.house_rules["exhaust"] == "on"
    hasty = any(MATERIALIZING in creature.marks for creature in strikers)
    rules = (
        "AS-7.1 AS-7.2"
        + also(exhausting, "AS-8.3")
        + also(hasty and (not any(objections)), "AS-8.2")
    )
    ref.say(rules, f"{player} strikes with {listed(map(str, strikers))}")
    for creature in strikers:
        creature.striking = True
        creatures.remind_of_undefined(ref, creature)
        if exhausting:
            creature.mark("exhausted")
    if possible_guards(state):
        enter_phase(state, "guard")
        ref.say("AS-7.3", f"{state.opponent(state.active)} assigns guards", "hint")
    else:
        defenders = state.creatures(1 - state.active)
        reasons = (why_not_guard(state, guard, s) for guard in defenders for s in strikers)
        rules = " ".join(reason.rules[0] for reason in reasons if reason)
        ref.say(f"AS-7.3 {rules}", "No creature can guard")
        ref.then(open_clash())


def guard(ref: Ref, player: Summoner, pairs: list[tuple[Cast, Cast]]) -> None:
    state = ref.state
    defender, guards = state.opponent(state.active), [creature for creature, _ in pairs]
    if not pairs and state.phase == "clash" and not possible_guards(state):
        ref.say("AS-7.3", "The guard step was skipped", "hint")
        return
    arrived_late = state.phase == "clash" and any(MATERIALIZING in g.marks for g in guards)
    when = "over" if state.phase in ("clash", "post", "end") else "yet to come"
    untimely = Refusal("AS-7.3" + also(arrived_late, "AS-7.11"), f"The guard step is {when}.")
    untimely.final = not state.strikers()
    twice = [creature for creature in guards if guards.count(creature) > 1]
    ref.check(
        *(why_not_guard(state, *pair) for pair in pairs),
        untimely if state.phase != "guard" else None,
        Refusal("AS-7.3", f"{defender} assigns the guards.") if player is not defender else None,
        Refusal("AS-7.11", f"{twice[0]} can guard only one striker.") if twice else None,
    )
    for striker in state.strikers():
        if own := [creature for creature, guarded in pairs if guarded is striker]:
            striker.guarded, striker.guards = True, [creature.id for creature in own]
            rules = "AS-7.3" + also(len(own) > 1, "AS-7.4")
            ref.say(rules, f"{defender} guards {striker} with {listed(map(str, own))}")
            ref.then(order_guards(striker.id))
    if not pairs:
        ref.say("AS-7.3", f"{defender} does not guard")
    ref.then(open_clash())


def guards_of(state: Aether, striker: Cast) -> list[Cast]:
    found = (state.find(guard_id) for guard_id in striker.guards)
    return [card for card in found if card and card.is_creature and card.controller != state.active]


@step
def order_guards(ref: Ref, striker_id: int) -> None:
    state = ref.state
    if (striker := state.find(striker_id)) and len(guards := guards_of(state, striker)) > 1:
        prompt = f"in what order does {striker} hit its guards?"
        order = ref.choose_several(state.turn_player, "AS-7.4 AS-7.5", prompt, guards)
        order += [creature for creature in guards if creature not in order]
        striker.guards = [creature.id for creature in order]
        ref.say("AS-7.4", f"{striker} hits {', then '.join(map(str, order))}")


@step
def open_clash(ref: Ref) -> None:
    enter_phase(ref.state, "clash")
    ref.explain("AS-7.6", f"In the clash step {ref.state.turn_player} has priority first")


def deal_damage(ref: Ref) -> None:
    """Everything is dealt before anything dies (AS-7.7)."""
    state = ref.state
    moments: dict[Cast, list[str]] = {}
    with ref.because("AS-7.7", "The clash: all damage is dealt at once"):
        for striker in state.strikers():
            guards = guards_of(state, striker)
            hit = _strike_with(ref, striker, guards)
            moments[striker] = ["strikes", "hits"] if hit else ["strikes"]
            for creature in guards:
                moments[creature] = ["guards"]
                if (points := _strike_points(ref, creature)) is not None:
                    creatures.hurt(ref, "AS-7.7", striker, points, creature)
        for creature in moments:
            if creature.damage < (points := state.guard(creature) or 0) and creature.damage:
                facts = f"{creature.damage} damage and {points} guard"
                ref.explain("AS-7.9 AS-6.9", f"{creature} survives, with {facts}")
        abilities.entomb_the_dead(ref)
        for creature in state.in_trigger_order():
            for moment in moments.get(creature, ()):
                ref.then(*abilities.triggers(creature, moment))
    end_battle(state)
    enter_phase(state, "post")


def end_battle(state: Aether) -> None:
    for card in state.cards:
        card.striking, card.guarded, card.guards = False, False, []


def _strike_with(ref: Ref, striker: Cast, guards: list[Cast]) -> bool:
    """Deal a striker's damage, and say whether it reached the opponent."""
    state = ref.state
    if (points := _strike_points(ref, striker)) is None:
        return False
    if not striker.guarded:
        ref.add("AS-7.8", state.opponent(state.active), "life", -points, f"{striker} is unguarded")
        return points > 0
    if not guards:
        ref.say("AS-7.10 AS-7.8", f"{striker} stays guarded, though its guards are gone")
    rules = "AS-7.7" + also(len(guards) > 1, "AS-7.4 AS-7.10")
    for creature in guards:
        limit = state.guard(creature)
        last = creature is guards[-1] or limit is None
        share = points if last else min(points, max(0, (limit or 0) - creature.damage))
        creatures.hurt(ref, rules, creature, share, striker)
        points -= share
    ref.explain("AS-7.8", f"{striker} is guarded, and deals nothing to the player")
    return False


def _strike_points(ref: Ref, creature: Cast) -> int | None:
    if (points := ref.state.strike(creature)) is None:
        ref.say("AS-7.7", f"{creature}'s strike is unknown: enter its damage by hand", "hint")
    return points
