"""The turn: its automatic phases, passing, and the end of the game."""

from typing import Literal

from basics.wording import listed
from referee.games.aether import abilities, battle, casting, charges, creatures, tome, zones
from referee.games.aether.priority import enter_phase, give_priority, restart_minute
from referee.games.aether.state import Aether, Cast, Ref, Summoner, step
from referee.kernel import marks
from referee.kernel.choices import Option
from referee.kernel.errors import Refusal
from referee.kernel.events import delta
from referee.language.standard_verbs import release_text

_PAY, _DECLINE = Option("pay", "pay", ["yes"]), Option("decline", "decline", ["no"])


def jump(ref: Ref, turn: int, seat: int, phase: str, _: bool) -> None:
    state = ref.state
    moment = (state.turn, state.active, state.phase, state.priority)
    thinking = state.players[state.priority].thinking
    state.set_turn(turn, seat, phase)
    _forget_turn(state)
    battle.end_battle(state)
    enter_phase(state, phase)
    if state.stack:
        give_priority(state, 1 - state.stack[-1].controller)
    if moment == (turn, seat, phase, state.priority):
        state.players[state.priority].thinking = thinking
    if phase == "recall":
        ref.then(tome.recall_phase(), start_phase())


def _forget_turn(state: Aether) -> None:
    for player in state.players:
        player.played_flux, player.picked, player.thinking = False, False, 0


@step
def begin_turn(ref: Ref, seat: int) -> None:
    state = ref.state
    state.turn, state.active, state.priority = state.turn + 1, seat, seat
    _forget_turn(state)
    ref.say("AS-1.2 AS-6.1", f"Turn {state.turn}: {state.turn_player}", "turn")
    if tome.is_recall_turn(state.turn):
        state.phase = "recall"
        ref.say("AS-10.1 AS-10.2", "Recall: both pick a scroll or a flux, in secret")
        ref.then(tome.recall_phase())
    ref.then(start_phase())


@step
def start_phase(ref: Ref) -> None:
    """Recharges, then runs maintenance, portals and the start-of-turn effects (AS-6.3)."""
    state, player = ref.state, ref.state.turn_player
    enter_phase(state, "start")
    ref.explain("AS-6.2", "The start phase runs by itself")
    charges.recharge(ref, player)
    mine = state.in_play(player.seat)
    for word, rule in ((creatures.MATERIALIZING, "AS-8.1"), ("exhausted", "AS-8.3")):
        if freed := [card for card in mine if card.marks.pop(word, None) is not None]:
            ref.say(rule, f"No longer {word}: {listed(map(str, freed))}")
    ref.then(*(maintain(card.id) for card in mine if card.card.maintenance))
    portals = [c for c in state.cards if c.zone == "portal" and c.controller == player.seat]
    ref.then(*(tick(card.id) for card in portals))
    # What enters play from a portal now has its BYNT next turn.
    waiting = [c for c in (*mine, *state.away) if c.bynt_due and c.controller == player.seat]
    ref.then(*(bynt(card.id) for card in waiting), start_effects())


@step
def maintain(ref: Ref, card_id: int) -> None:
    state, player = ref.state, ref.state.turn_player
    if not (card := state.find(card_id)) or card.zone != "play":
        return
    cost = card.card.maintenance
    unpaid = charges.why_unpaid(state, player, str(card), cost)
    prompt = f"pay {cost} to keep {card}, or decline?"
    if (
        ref.choose(player, "AS-6.4 AS-6.2", prompt, [_DECLINE] if unpaid else [_PAY, _DECLINE])
        is _PAY
    ):
        with ref.because("AS-6.3 AS-6.4", f"{player} maintains {card}"):
            charges.pay_cost(ref, "AS-6.4", player, cost, 0, None)
    else:
        how = f"goes to the tomb: its maintenance {'cannot be' if unpaid else 'is not'} paid"
        abilities.leave(ref, "AS-6.3 AS-6.4 AS-6.8", card, "tomb", how)


@step
def tick(ref: Ref, card_id: int) -> None:
    if (card := ref.state.find(card_id)) and card.zone == "portal":
        card.portal -= 1
        with ref.because("AS-6.3 AS-9.2", delta(card, "portal", card.portal + 1, card.portal)):
            if card.portal <= 0:
                casting.materialize(ref, card)


@step
def bynt(ref: Ref, card_id: int) -> None:
    if (card := ref.state.find(card_id)) and card.zone in ("play", "delayed"):
        card.bynt_due = False
        ref.then(*abilities.triggers(card, "bynt"))
        if card.zone == "delayed":
            card.zone = "gone"


@step
def start_effects(ref: Ref) -> None:
    for card in ref.state.in_play(ref.state.active):
        ref.then(*abilities.triggers(card, "start_of_turn"))
    ref.then(main_phase())


@step
def main_phase(ref: Ref) -> None:
    enter_phase(ref.state, "main")


@step
def end_phase(ref: Ref) -> None:
    """Heals, ends what lasts a turn, then runs the end-of-turn effects (AS-6.6)."""
    state = ref.state
    enter_phase(state, "end")
    ref.explain("AS-6.2 AS-6.6", "The end phase runs by itself")
    for creature in state.creatures():
        if creature.damage:
            _heal(ref, creature)
    for card in state.in_play():
        before = creatures.numbers(state, card)
        if ended := card.expire():
            after = creatures.numbers(state, card)
            change = f": {before} → {after}" if before != after else ""
            ref.say("AS-6.6 AS-5.12", f"{card} loses {listed(ended)}{change}")
    ref.then(end_effects())


def _heal(ref: Ref, creature: Cast) -> None:
    marked = [int(value) for value in ref.state.values(creature, "healing") if value.isdecimal()]
    healing = creature.card.healing + sum(marked)
    if creature.controller != ref.state.active:
        ref.explain("AS-6.9", f"{creature} heals only in its controller's end phase")
    elif healing:
        marks.heal(ref, "AS-6.6 AS-6.9", creature, healing)
    else:
        ref.explain("AS-6.8 AS-6.9", f"{creature} has no healing, and its damage stays")


@step
def end_effects(ref: Ref) -> None:
    for card in ref.state.in_play(ref.state.active):
        ref.then(*abilities.triggers(card, "end_of_turn"))
    ref.then(begin_turn(1 - ref.state.active))


def pass_priority(ref: Ref, player: Summoner) -> None:
    state = ref.state
    holder = state.players[state.priority]
    ref.require(player is holder, "AS-1.7 AS-5.5", f"{holder} holds priority, not {player}.")
    if state.stack or state.phase not in ("main", "clash", "post") or state.passes:
        if not state.stack and state.passes:
            ref.say("AS-6.5 AS-6.8", f"{holder} passes too, and the {state.phase} phase ends")
        move_on(ref)
    else:
        state.passes = 1
        give_priority(state, 1 - holder.seat)
        ref.say(
            "AS-6.5 AS-6.8 AS-1.7", f"{holder} passes: {state.opponent(holder.seat)} has priority"
        )


def move_on(ref: Ref) -> None:
    """Nobody wants to act, so the top of the stack resolves, or the phase ends."""
    state = ref.state
    if state.stack:
        casting.resolve_top(ref)
    elif state.phase == "main":
        battle.begin(ref)
    elif state.phase == "strike":
        battle.to_post(ref, "AS-7.2", f"{state.turn_player} does not strike")
    elif state.phase == "guard":
        battle.guard(ref, state.opponent(state.active), [])
    elif state.phase == "clash":
        battle.deal_damage(ref)
    else:
        ref.then(start_phase() if state.phase in ("recall", "start") else end_phase())


@step.driver
def hurry(ref: Ref, turn: int, through: Literal["phase", "battle", "turn"]) -> None:
    """Everyone passes until that much is over. Only `clash` goes on without the guards."""
    state = ref.state
    if state.turn != turn or (through == "battle" and state.phase == "post"):
        return
    if state.stack:
        casting.resolve_top(ref)
    elif state.phase == "guard" and through != "battle":
        defender = state.opponent(state.active)
        ref.say(
            "AS-7.3", f"Waiting for {defender}: `guard CARD on STRIKER`, or `guard none`", "hint"
        )
        return
    elif through == "phase":
        move_on(ref)
        return
    elif state.phase == "main":
        able = battle.able_strikers(state)
        why = "nobody strikes" if able else "no creature can strike"
        ref.explain("AS-6.8 AS-7.1 AS-7.2", f"Both pass, and {why}")
        if able and through == "turn":
            ref.say("AS-7.2", f"Nobody struck, though {listed(map(str, able))} could have")
        enter_phase(state, "post")
    else:
        if state.phase == "post":
            ref.explain("AS-6.5", "Both pass, and the post phase ends")
        move_on(ref)
    ref.then(hurry(turn, through))


def end_turn(ref: Ref, _: Summoner) -> None:
    ref.then(hurry(ref.state.turn, "turn"))


def next_phase(ref: Ref, _: Summoner) -> None:
    ref.then(hurry(ref.state.turn, "phase"))


def clash(ref: Ref, _: Summoner) -> None:
    state = ref.state
    if state.phase in ("post", "end"):
        raise Refusal("AS-6.1 AS-7.1", "This turn's battle is over.", final=True)
    if state.phase in ("main", "strike"):
        ref.say("AS-7.2", "No strikers were picked")
    ref.then(hurry(state.turn, "battle"))


def ok(ref: Ref, player: Summoner) -> None:
    state = ref.state
    if (
        state.held is None
        and state.phase == "recall"
        and state.choices
        and not state.choices[0].options
    ):
        tome.pick_on_table(state)
    elif state.held is None and state.stack and not state.choices:
        ref.then(empty_stack())
    else:
        if state.held is not None:
            restart_minute(state)
            state.agenda = [entry for entry in state.agenda if entry.name != empty_stack().name]
        release_text(ref, player)


@step.driver
def empty_stack(ref: Ref) -> None:
    if ref.state.stack:
        casting.resolve_top(ref)
        ref.then(empty_stack())


def deciders(state: Aether, verb: str) -> set[int]:
    """Return the seats that a verb would pass, guard or pick for, to get the game on."""
    responders = {1 - action.controller for action in state.stack}
    if verb == "ok" and state.held is None:
        return {choice.seat for choice in state.choices} or responders
    if verb == "clash":
        return {state.priority, *responders}
    return {state.active, state.priority, *responders} if verb in ("end", "next") else set()


def concede(ref: Ref, _: Summoner, player: Summoner) -> None:
    winner = ref.state.opponent(player.seat)
    ref.finish("AS-1.1 AS-1.8", winner, f"{player} concedes", by_counters=False)


def settle(ref: Ref) -> None:
    state = ref.state
    zones.tidy(state)
    abilities.entomb_the_dead(ref)
    fallen = [player for player in state.players if player.life <= 0]
    if len(fallen) == len(state.players):
        ref.finish("AS-1.1 AS-1.6", None, "Both are out of life", by_counters=True)
    elif fallen:
        why = f"{fallen[0]} has {fallen[0].life} life"
        ref.finish("AS-1.1", state.opponent(fallen[0].seat), why, by_counters=True)
