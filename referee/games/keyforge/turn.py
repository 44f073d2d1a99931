"""The turn, from its start to the draw (KF-2.1), and the opening hands."""

from math import ceil

from basics.wording import counted, listed
from referee.games.keyforge import (
    damage,
    houses,
    keys,
    lasting,
    movement,
    piles,
    round_clock,
    triggers,
)
from referee.games.keyforge.actions import Moment, Occasion, announce, why_not_in_game
from referee.games.keyforge.amber import SetChains
from referee.games.keyforge.boon import format_of, give_away
from referee.games.keyforge.current import Current
from referee.games.keyforge.decks import DECK_SIZE
from referee.games.keyforge.state import PHASES, Archon, Cause, InPlay, KeyForge, Ref, step
from referee.kernel.choices import Option
from referee.kernel.errors import Refusal
from referee.kernel.events import also, delta

CHAINS_A_CARD = 6
_HAND_SIZES = range(21)


def chain_penalty(chains: int) -> int:
    return ceil(chains / CHAINS_A_CARD)


def _forget_turn(state: KeyForge) -> None:
    state.house, state.from_hand, state.acted = None, 0, False
    state.before_house = {}
    state.uses, state.allowances, state.departed, state.fighting = {}, {}, {}, []
    for copy in state.resolving:
        piles.add(state.players[copy.owner], "discard", copy)
    state.resolving, state.shown_only, state.resolutions = [], [], {}
    state.history = [past for past in state.history if past.turn >= state.turn - len(state.players)]
    for card in state.cards:
        card.armor_used, card.armor_seen, card.attacked = 0, 0, False


def jump(ref: Ref, turn: int, seat: int, phase: str, _: bool) -> None:
    ref.check(why_not_in_game(ref.state.players[seat]))
    ref.state.set_turn(turn, seat, phase)
    _forget_turn(ref.state)


@step
def begin_turn(ref: Ref, seat: int) -> None:
    state, player = ref.state, ref.state.players[seat]
    if any(creature.armor_used for creature in state.cards):
        ref.explain("KF-6.9", "Armor is restored")
    last = round_clock.comes_round(state, seat)
    state.turn_player.last_turn = state.turn
    state.turn, state.active, state.phase = state.turn + 1, seat, "forge"
    _forget_turn(state)
    if not state.zones_are_known:
        piles.set_count(player, "hand", None)
    announce(ref, "new turn", player, "KF-2.1", f"Turn {state.turn}: {player}", "turn")
    _say_ended(ref, "start")
    announce(ref, "start of turn", player)
    ref.then(keys.forge_step(), round_clock.tiebreak() if last else wait_for_house())


@step
def wait_for_house(ref: Ref) -> None:
    ref.state.phase = "house"


def next_phase(ref: Ref, player: Archon) -> None:
    state = ref.state
    if state.phase not in ("forge", "house"):
        end_turn(ref, player)
        return
    ref.check(houses.why_not_their_turn(state, player))
    if state.phase == "forge":
        ref.then(keys.forge_step(), wait_for_house())
    else:
        state.phase = "play"
        ref.say("KF-2.1", f"{player} may play, use and discard")


def end_turn(ref: Ref, player: Archon) -> None:
    state = ref.state
    ref.check(houses.why_not_their_turn(state, player))
    compulsory = {"forge": keys.forge_step(), "ready": ready_step(), "draw": draw_step()}
    ahead = PHASES[PHASES.index(state.phase) :]
    if state.phase in ("house", "play"):
        state.phase = "ready"
    ref.then(*(compulsory[phase] for phase in ahead if phase in compulsory), end_of_turn())


@step
def ready_step(ref: Ref) -> None:
    state, player = ref.state, ref.state.turn_player
    state.phase, now = "ready", Current(state)
    exhausted = [c for c in state.cards if c.controller == player.seat and not c.is_ready]
    if dug_in := _entrenched(ref, [card for card in exhausted if now.has(card, "entrench")]):
        ref.say("KF-8.14", f"{player} leaves {listed(map(str, dug_in))} exhausted")
    readied = []
    for card in (card for card in exhausted if card not in dug_in):
        readying = damage.Mark(Cause(player.seat), card, "exhausted", on=False, in_ready_step=True)
        if objections := ref.objections(readying):
            ref.say("KF-5.1 KF-1.7", objections[0].facts.removesuffix("."))
        else:
            readied.append(card)
    for card in readied:
        del card.marks["exhausted"]
    if readied:
        occasions = [Occasion("ready", player.seat, card) for card in readied]
        text = f"{player} readies {listed(map(str, readied))}"
        ref.perform(Moment(Cause(player.seat), occasions, "KF-5.1", text))
    announce(ref, "end of ready step", player)


def _entrenched(ref: Ref, cards: list[InPlay]) -> list[InPlay]:
    if not cards:
        return []
    yes = ["yes"] if len(cards) == 1 else []
    options = [Option(card.handle, str(card), yes) for card in cards]
    prompt = "leave which exhausted, by entrench?"
    picks = ref.choose_several(ref.state.turn_player, "KF-8.14", prompt, options, least=0)
    return [cards[options.index(pick)] for pick in picks]


@step
def draw_step(ref: Ref) -> None:
    state, player = ref.state, ref.state.turn_player
    state.phase = "draw"
    refill_hand(ref, player)
    announce(ref, "refilled", player)


def refill_hand(ref: Ref, player: Archon) -> None:
    """KF-5.2, with the chains of KF-5.4."""
    state = ref.state
    refill, penalty = Current(state).refill(player), chain_penalty(player.chains)
    target = max(0, refill - penalty)
    rules = "KF-5.2" + also(penalty, "KF-5.4") + also(state.figure("hand") != 6, "KF-2.8")
    rules += also(refill != state.figure("hand"), "KF-5.6")
    if player.hand is None and triggers.listens_for(state, "draw", player):
        prompt = f"how many cards are in {player}'s hand, before drawing?"
        piles.set_count(player, "hand", ref.choose_number(player, "KF-1.11", prompt, _HAND_SIZES))
    would_draw = player.hand is None or player.hand < refill
    if player.hand is None:
        usual = target == state.figure("hand")
        ref.say(rules, f"{player} draws up to {target}", "detail" if usual else "change")
        _follow_untold_draw(ref, player, target)
    else:
        drawn = max(0, target - player.hand)
        why = f"{player} draws {drawn}, up to {target}"
        ref.perform(movement.Draw(Cause(player.seat), player, drawn, rules, why))
    if player.chains and would_draw:
        ref.add("KF-5.5", player, "chains", -1, "One is shed")
    elif player.chains:
        ref.say("KF-5.5", f"{player} would have drawn nothing anyway, and sheds no chain")


def _follow_untold_draw(ref: Ref, player: Archon, hand: int) -> None:
    """Nobody says how many cards were drawn. The deck ran out if too few are left for the hand."""
    piles.forget(player, "deck")
    counts = [
        piles.seen(ref.state, player, zone).count for zone in ("discard", "archives", "purged")
    ]
    in_play = sum(card.owner == player.seat for card in ref.state.cards)
    size = sum(player.deck.values()) if player.deck else DECK_SIZE
    if counts[0] and sum(count or 0 for count in counts) + in_play + hand > size:
        movement.reshuffle(ref, player)


@step
def end_of_turn(ref: Ref) -> None:
    announce(ref, "end of turn", ref.state.turn_player)
    ref.then(close_turn())


@step
def close_turn(ref: Ref) -> None:
    for card in ref.state.cards:
        if ended := card.expire():
            ref.say("KF-2.1", f"{card} loses {listed(ended)}")
    _say_ended(ref, "end")
    ref.then(pass_turn())


def _say_ended(ref: Ref, moment: str) -> None:
    for effect in lasting.expire(ref.state, moment):
        ref.explain("KF-2.1", f"The effect of {effect.source or 'an earlier line'} ends")


@step
def pass_turn(ref: Ref) -> None:
    state, player = ref.state, ref.state.turn_player
    if (now := Current(state)).in_check(player):
        facts = f"{player.amber} Æmber, and a key costs {now.key_cost(player)}"
        ref.say("KF-2.7", f"{player} is in CHECK: {facts}")
    following = state.opponents(player)[0]
    if following.seat != (player.seat + 1) % len(state.players):
        ref.explain("KM-26", "The turns of players who are out are skipped")
    ref.then(begin_turn(following.seat))


def leave_an_empty_seat(ref: Ref) -> None:
    """End the turn of a player who has gone out in the middle of it."""
    state = ref.state
    leaving = state.agenda and state.agenda[0].name in (pass_turn.__name__, begin_turn.__name__)
    if state.turn_player.out and not (state.result or leaving):
        if state.resolutions:
            ref.say("KM-32", "The abilities that have not resolved lapse")
            state.resolutions.clear()
        ref.drop_plans(keeping=[give_away.__name__])
        state.agenda.insert(0, pass_turn())


def why_no_mulligan(state: KeyForge, player: Archon) -> Refusal | None:
    if player.mulliganed:
        return Refusal("KF-1.3", f"{player} has taken their one mulligan.")
    if state.turn > 1 or state.acted:
        return Refusal("KF-1.3", "The game has begun.")
    return None


def handicap(ref: Ref, player: Archon, chains: int) -> None:
    """Set a player's starting chains, and the opening hand that they leave."""
    ref.check(why_no_mulligan(ref.state, player))
    ref.carry_out(SetChains(Cause(player.seat), player, chains, "KF-5.8", "A handicap"))
    player.opening_hand = format_of(ref.state).opening_hand(player) - chain_penalty(player.chains)
    with ref.because("KF-1.4 KF-5.4", f"{player} draws {counted(player.opening_hand, 'card')}"):
        piles.set_count(player, "hand", player.opening_hand)
        if player.chains:
            ref.add("KF-1.4", player, "chains", -1, "One is shed")


def mulligan(ref: Ref, player: Archon) -> None:
    state = ref.state
    order = state.players[state.first :] + state.players[: state.first]
    later = [other for other in order[order.index(player) + 1 :] if other.mulliganed]
    passed = Refusal("KF-1.3", f"{player} decides before {later[0]}, who has.") if later else None
    ref.check(why_no_mulligan(state, player), passed)
    before = player.opening_hand
    player.mulliganed, player.opening_hand = True, max(0, before - 1)
    piles.forget(player, "hand")
    piles.set_count(player, "hand", player.opening_hand)
    change = delta(player, "hand", before, player.hand)
    announce(
        ref, "mulligan", player, "KF-1.3" + also(player.chains, "KF-1.4"), f"A mulligan: {change}"
    )
