"""The turn, from the forge step to the draw (KF-2.1)."""

from math import ceil

from basics.wording import counted, listed
from referee.games.keyforge import actions, amber, board, keys, round_clock
from referee.games.keyforge.state import PHASES, Archon, InPlay, KeyForge, Ref, step
from referee.kernel.choices import Option
from referee.kernel.errors import Refusal
from referee.kernel.events import also, delta

CHAINS_A_CARD = 6


def chain_penalty(chains: int) -> int:
    return ceil(chains / CHAINS_A_CARD)


def set_turn(state: KeyForge, turn: int, seat: int, phase: str) -> None:
    state.set_turn(turn, seat, phase)
    _forget_turn(state)


def _forget_turn(state: KeyForge) -> None:
    state.house, state.from_hand, state.acted, state.uses = None, 0, False, {}
    for card in state.cards:
        card.armor_used, card.attacked = 0, False


def jump(ref: Ref, turn: int, seat: int, phase: str, _: bool) -> None:
    ref.check(amber.why_not_in_game(ref.state.players[seat]))
    set_turn(ref.state, turn, seat, phase)


@step
def begin_turn(ref: Ref, seat: int) -> None:
    state = ref.state
    if any(creature.armor_used for creature in state.creatures()):
        ref.explain("KF-6.9", "Armor is restored")
    last = round_clock.comes_round(state, seat)
    state.turn, state.active = state.turn + 1, seat
    state.phase = "forge"
    _forget_turn(state)
    state.turn_player.hand = None
    ref.say(f"KF-2.1 {state.rules('', 'KM-2')}", f"Turn {state.turn}: {state.turn_player}", "turn")
    ref.then(keys.forge_step(), round_clock.tiebreak() if last else wait_for_house())


@step
def wait_for_house(ref: Ref) -> None:
    ref.state.phase = "house"


def next_phase(ref: Ref, player: Archon) -> None:
    state = ref.state
    if state.phase not in ("forge", "house"):
        end_turn(ref, player)
        return
    ref.check(actions.why_not_their_turn(state, player))
    if state.phase == "forge":
        ref.then(keys.forge_step(), wait_for_house())
    else:
        state.phase = "play"
        ref.say("KF-2.1", f"{player} may play, use and discard")


def end_turn(ref: Ref, player: Archon) -> None:
    ref.check(actions.why_not_their_turn(ref.state, player))
    compulsory = {"forge": keys.forge_step(), "ready": ready_step(), "draw": draw_step()}
    ahead = PHASES[PHASES.index(ref.state.phase) :]
    if ref.state.phase in ("house", "play"):
        ref.state.phase = "ready"
    ref.then(*(compulsory[phase] for phase in ahead if phase in compulsory), close_turn())


@step
def ready_step(ref: Ref) -> None:
    state, player = ref.state, ref.state.turn_player
    state.phase = "ready"
    exhausted = [c for c in state.cards if c.controller == player.seat and not c.is_ready]
    dug_in = _entrenched(ref, [card for card in exhausted if state.has(card, "entrench")])
    if dug_in:
        ref.say("KF-8.14", f"{player} leaves {listed(map(str, dug_in))} exhausted")
    if readied := [card for card in exhausted if card not in dug_in]:
        for card in readied:
            del card.marks["exhausted"]
        ref.say("KF-5.1", f"{player} readies {listed(map(str, readied))}")


def _entrenched(ref: Ref, cards: list[InPlay]) -> list[InPlay]:
    if not cards:
        return []
    yes = ["yes"] if len(cards) == 1 else []
    options = [Option(card.handle, str(card), yes) for card in cards]
    prompt = "leave which exhausted, by entrench?"
    picks = ref.choose_several(ref.state.turn_player, "KF-8.14", prompt, options, least=0)
    picked = {option.key for option in picks}
    return [card for card in cards if card.handle in picked]


@step
def draw_step(ref: Ref) -> None:
    state, player = ref.state, ref.state.turn_player
    state.phase = "draw"
    refill, penalty = state.figure("hand"), chain_penalty(player.chains)
    target = max(0, refill - penalty)
    rules = "KF-5.2" + also(penalty, "KF-5.4") + also(refill != 6, "KF-2.8")
    would_draw = player.hand is None or player.hand < refill
    if player.hand is None:
        ref.say(rules, f"{player} draws up to {target}", "change" if penalty else "detail")
    else:
        drawn = max(0, target - player.hand)
        ref.add(rules, player, "hand", drawn, f"{player} draws {drawn}, up to {target}")
    if player.chains and would_draw:
        ref.add("KF-5.5", player, "chains", -1, "One is shed")
    elif player.chains:
        ref.say("KF-5.5", f"{player} would have drawn nothing anyway, and sheds no chain")
    if player.boon:
        player.boon = False
        ref.say("KM-15 KM-25", f"{player} draws one more: {delta(player, 'Boon', True, False)}")
        if player.hand is not None:
            ref.add("KM-15", player, "hand", 1)


@step
def close_turn(ref: Ref) -> None:
    state = ref.state
    for card in state.cards:
        if ended := card.expire():
            ref.say("KF-2.1", f"{card} loses {listed(ended)}")
    ref.then(pass_turn())


@step
def pass_turn(ref: Ref) -> None:
    state, player = ref.state, ref.state.turn_player
    if state.in_check(player):
        facts = f"{player.amber} Æmber, and a key costs {state.key_cost(player)}"
        ref.say("KF-2.7", f"{player} is in CHECK: {facts}")
    following = state.opponents(player)[0]
    if following.seat != (player.seat + 1) % len(state.players):
        ref.explain("KM-26", "The turns of players who are out are skipped")
    ref.then(begin_turn(following.seat))


def settle(ref: Ref) -> None:
    state = ref.state
    board.destroy_doomed(ref, state.turn_player)
    keys.check_victory(ref)
    leaving = state.agenda and state.agenda[0].name in (pass_turn().name, begin_turn(0).name)
    if state.turn_player.out and not (state.result or leaving):
        state.agenda = [entry for entry in state.agenda if entry.name == "give_away"]
        state.agenda.insert(0, pass_turn())


def _why_too_late(state: KeyForge, player: Archon) -> Refusal | None:
    if player.mulliganed:
        return Refusal("KF-1.3", f"{player} has taken their one mulligan.")
    if state.turn > 1 or state.acted:
        return Refusal("KF-1.3", "The game has begun.")
    return None


def handicap(ref: Ref, player: Archon, chains: int) -> None:
    """Starting chains, and the opening hand that they leave."""
    ref.check(_why_too_late(ref.state, player))
    amber.set_chains(ref, "KF-5.8", player, chains, "A handicap")
    player.opening_hand = opening_hand(ref.state, player) - chain_penalty(player.chains)
    with ref.because("KF-1.4 KF-5.4", f"{player} draws {counted(player.opening_hand, 'card')}"):
        player.hand = player.opening_hand
        if player.chains:
            ref.add("KF-1.4", player, "chains", -1, "One is shed")


def mulligan(ref: Ref, player: Archon) -> None:
    state = ref.state
    rules = f"KF-1.3 {state.rules('', 'KM-20')}"
    order = state.players[state.first :] + state.players[: state.first]
    later = [other for other in order[order.index(player) + 1 :] if other.mulliganed]
    passed = Refusal(rules, f"{player} decides before {later[0]}, who has.") if later else None
    ref.check(_why_too_late(state, player), passed)
    before = player.opening_hand
    player.mulliganed, player.opening_hand = True, max(0, before - 1)
    player.hand = player.opening_hand
    change = delta(player, "hand", before, player.hand)
    ref.say(rules + also(player.chains, "KF-1.4"), f"A mulligan: {change}")


def opening_hand(state: KeyForge, player: Archon) -> int:
    """KF-1.2, KM-20."""
    return 7 if state.boon_format or player.seat == state.first else 6
