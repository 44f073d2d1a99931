"""Steps 2 and 3: naming a house, playing and discarding cards, and the tide."""

from basics.text import fold
from basics.wording import counted, listed
from cardsets.schema.keyforge import HOUSES, KeyForgeCard
from referee.games.keyforge import amber, board
from referee.games.keyforge.board import Arrival
from referee.games.keyforge.icons import resolve_icon
from referee.games.keyforge.state import NO_HOUSE, Archon, KeyForge, Ref, step
from referee.kernel.errors import Malformed, Refusal
from referee.kernel.events import also
from referee.kernel.state import UNNAMED

RULE_OF_SIX = 6
TIDE_CHAINS = 3
STAYING = {"creature": "KF-6.1", "artifact": "KF-7.7", "upgrade": "KF-7.6"}
"""The types that stay in play, and the rule by which each enters."""


def why_not_their_turn(state: KeyForge, player: Archon) -> Refusal | None:
    if player is not state.turn_player:
        return Refusal("KF-1.6", f"It is {state.turn_player}'s turn, not {player}'s.")
    return None


def why_not_step_three(
    state: KeyForge, player: Archon, *, by_effect: bool = False
) -> Refusal | None:
    if player is state.turn_player and state.phase in ("ready", "draw") and not by_effect:
        return Refusal("KF-8.11 KF-2.1", f"Step 3 is over; `end` finishes {player}'s turn.")
    return why_not_their_turn(state, player)


def why_no_house(state: KeyForge) -> Refusal | None:
    if state.house:
        return Refusal("KF-3.1 KF-2.1", f"This turn's house is {state.house} already.")
    if state.acted or state.phase in ("ready", "draw"):
        return Refusal("KF-2.1 KF-3.1", "The house is named before anything is played or used.")
    return None


def houses_open_to(state: KeyForge, player: Archon) -> list[str]:
    """KF-3.1. Empty if the player's deck is not known."""
    controlled = [h for card in state.cards if card.controller == player.seat for h in card.houses]
    return list(dict.fromkeys([*player.houses, *controlled])) if player.houses else []


def name_house(ref: Ref, player: Archon, house: str) -> None:
    state = ref.state
    ref.check(why_not_their_turn(state, player), why_no_house(state))
    if house != NO_HOUSE and (allowed := houses_open_to(state, player)):
        facts = f"{player} can name {listed(allowed, 'or')}, but not {house}."
        ref.require(fold(house) in map(fold, allowed), "KF-3.1", facts)
    state.house, state.phase = house, "play"
    if house == NO_HOUSE:
        ref.say("KF-3.2", f"{player} has no house this turn")
    else:
        ref.say("KF-3.1", f"{player} names house {house}")
    if house not in (*HOUSES, NO_HOUSE):
        ref.say(
            "KF-10.1", f"{house} is not one of the fifteen houses, but may be a special one", "hint"
        )
    ref.explain("KF-3.3", f"{player} may now take all of their archives, or none")


def why_off_house(state: KeyForge, name: object, houses: list[str]) -> Refusal | None:
    if state.house == NO_HOUSE:
        return Refusal("KF-3.2 KF-4.1", f"This turn has no house, so {name} cannot be of it.")
    if not (state.house and houses) or fold(state.house) in map(fold, houses):
        return None
    return Refusal("KF-4.1", f"{name} is of house {listed(houses)}; the house is {state.house}.")


def why_not_from_hand(state: KeyForge) -> Refusal | None:
    """The opening limits."""
    first_round = state.seat_on_turn(state.turn) == state.active
    if not (first_round and state.turn <= (2 if state.boon_format else 1)):
        return None
    if state.from_hand < state.turn:
        return None
    facts = f"In this opening turn, plays and discards come to {counted(state.turn, 'card')}."
    return Refusal(state.rules("KF-1.5", "KM-1 KM-27"), facts)


def why_past_six(state: KeyForge, card: KeyForgeCard) -> Refusal | None:
    if state.uses.get(fold(card.name), 0) >= RULE_OF_SIX:
        return Refusal("KF-4.6", f"{card.name} has been played or used six times this turn.")
    return None


def _why_not_in_deck(state: KeyForge, player: Archon, card: KeyForgeCard) -> Refusal | None:
    if player.deck is None or card.name == UNNAMED:
        return None
    key = fold(card.name)
    if key not in player.deck:
        return Refusal("KF-10.2", f"{card.name} is not in {player}'s deck.")
    in_play = sum(c.owner == player.seat and fold(c.card.name) == key for c in state.cards)
    if in_play >= player.deck[key]:
        return Refusal("KF-10.2", f"{player}'s deck has {in_play} of {card.name}, all in play.")
    return None


def _why_not_there(state: KeyForge, player: Archon, arrival: Arrival) -> Refusal | None:
    card, host = arrival.card, arrival.host
    if card.type == "upgrade" and not (host.is_creature if host else state.creatures()):
        return Refusal("KF-7.6", "An upgrade needs a creature to go on.", final=True)
    if card.type == "upgrade" and not host:
        raise Malformed("The upgrade's creature is missing: on CARD.")
    inside = 0 < (arrival.place or 0) < len(state.battleline(player.seat))
    if inside and "deploy" not in card.keywords:
        return Refusal("KF-6.1 KF-8.9", "Without deploy, a creature enters on a flank.")
    return None


def _take_from_hand(ref: Ref, player: Archon, arrival: Arrival, *others: Refusal | None) -> None:
    state = ref.state
    ref.check(why_not_step_three(state, player, by_effect=arrival.by_effect))
    if arrival.by_effect:
        ref.check(*others)
        ref.explain("KF-4.5 KF-1.5", "An effect allows it, whatever the house and the turn")
    else:
        off_house = why_off_house(state, _called(arrival.card), arrival.houses)
        if off_house and "versatile" in arrival.card.keywords:
            off_house.rules.append("KF-8.12")
        not_in_deck = _why_not_in_deck(state, player, arrival.card)
        ref.check(why_not_from_hand(state), off_house, not_in_deck, *others)
        state.from_hand += 1
    state.act()
    if gigantic := "gigantic" in arrival.marks:
        ref.explain("KF-9.6", "A gigantic creature is two cards, and one play")
    if player.hand and not arrival.by_effect:
        ref.set("KF-4.1", player, "hand", max(0, player.hand - 1 - gigantic))


def play(ref: Ref, player: Archon, arrival: Arrival) -> None:
    state, card = ref.state, arrival.card
    late = "alpha" in card.keywords and state.acted
    _take_from_hand(
        ref,
        player,
        arrival,
        Refusal("KF-8.10", f"{_called(card)} has alpha, and must come first.") if late else None,
        why_past_six(state, card),
        _why_not_there(state, player, arrival),
    )
    count_use(state, card)
    if card.type in STAYING:
        piece = board.enter(ref, player, arrival)
        where = board.whereabouts(state, piece)
        rules = STAYING[card.type] + also("deploy" in card.keywords, "KF-8.9")
        text = f"{player} plays {piece} {where}" + ("" if piece.is_ready else ", exhausted")
    else:
        piece, rules, text = None, "", f"{player} plays {_called(card)}"
    with ref.because(f"KF-4.1 KF-4.2 {rules}", text):
        if card.type is None and card.name != UNNAMED:
            ref.say("KF-4.2", "It has no N/N or type, so it is not kept in play", "hint")
        if piece and "treachery" in card.keywords:
            ref.then(board.betray(piece.id, arrival.place == 0))
        ref.then(*(resolve_icon(icon, place) for place, icon in enumerate(card.icons, 1)))
        ref.then(*(remind(f"{card.name}: {paragraph}") for paragraph in card.text_at("play")))
        if "omega" in card.keywords:
            ref.then(end_step_three())


@step
def remind(ref: Ref, text: str) -> None:
    ref.say("KF-4.2", text, "text")


@step
def end_step_three(ref: Ref) -> None:
    ref.state.phase = "ready"
    ref.say("KF-8.11", "Omega ends step 3. Enter its effects, then `end`")


def discard(ref: Ref, player: Archon, arrival: Arrival) -> None:
    _take_from_hand(ref, player, arrival)
    with ref.because("KF-4.1 KF-4.3", f"{player} discards {_called(arrival.card)}"):
        board.show_text(ref, "KF-4.3", arrival.card, "scrap")


def why_no_tide(state: KeyForge, player: Archon) -> Refusal | None:
    if state.tide == player.seat:
        return Refusal("KF-9.2", f"The tide is high for {player} already.")
    return None


def raise_tide(ref: Ref, player: Archon, by_card: bool) -> None:
    state = ref.state
    if not by_card:
        turn = why_not_step_three(state, player)
        if turn:
            turn.rules.append("KF-9.2")
        ref.check(turn, why_no_tide(state, player))
        state.phase = "play"
    state.tide = player.seat
    with ref.because(f"KF-9.1 {state.rules('', 'KM-29')}", f"The tide is high for {player}"):
        if not by_card:
            amber.set_chains(ref, "KF-9.2", player, player.chains + TIDE_CHAINS)


def count_use(state: KeyForge, card: KeyForgeCard) -> None:
    if card.name != UNNAMED:
        state.uses[fold(card.name)] = state.uses.get(fold(card.name), 0) + 1


def _called(card: KeyForgeCard) -> str:
    return "a card" if card.name == UNNAMED else card.name
