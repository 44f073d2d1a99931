"""Keys: forging, unforging, knockouts and victory."""

from referee.games.keyforge import amber, boon
from referee.games.keyforge.state import COLOURS, Archon, InPlay, KeyForge, Ref, step
from referee.kernel.errors import Malformed, Refusal
from referee.kernel.events import also, delta

COLOURLESS = "colourless"


def unforged(state: KeyForge, player: Archon) -> list[str]:
    """The colours still to forge; keys beyond three have none, and come last (KF-2.4)."""
    left = [colour for colour in COLOURS if colour not in player.forged]
    missing = max(0, state.figure("keys") - player.keys)
    return (left + [COLOURLESS] * missing)[:missing]


@step
def forge_step(ref: Ref) -> None:
    state, player = ref.state, ref.state.turn_player
    state.phase = "forge"
    cost = state.key_cost(player)
    if state.in_check(player):
        from_cards = _split(ref, player, cost)
        victim = _victim(ref, player)
        with ref.because("KF-2.2 KF-2.3", f"{player} must forge, at a cost of {cost}"):
            _pay(ref, player, cost, state.spendable_cards(player), from_cards)
            _turn_key(ref, player, victim, None)
    else:
        _fail_to_forge(ref, player, cost)
    if player.tax or player.skip:
        player.tax, player.skip = 0, False
        change = delta(player, "key cost", cost, state.key_cost(player))
        text = change if cost != state.key_cost(player) else f"{player} may forge again"
        ref.say(state.rules("KF-2.3", "KM-17 KM-28"), f"The step is over: {text}")
    player.stopped_by = None


def _fail_to_forge(ref: Ref, player: Archon, cost: int) -> None:
    state = ref.state
    if player.skip:
        ref.say(state.rules("KF-1.7 KF-2.2", "KM-17 KF-2.2"), f"{player} skips the forge step")
    else:
        ref.explain("KF-2.2 KF-2.3", f"{player} has {player.amber} Æmber, and a key costs {cost}")
    if player.stopped_by is not None:
        stopper = state.players[player.stopped_by]
        boon.earn(ref, "KM-14 KM-24", stopper, f"{stopper} kept {player} from forging")


def forge(
    ref: Ref, player: Archon, colour: str | None, cost: int | None, card: InPlay | None
) -> None:
    """A card forges a key, outside step 1."""
    state = ref.state
    ref.check(amber.why_not_in_game(player))
    cost = state.key_cost(player) if cost is None else cost
    from_card = min(cost, card.total_amber) if card else 0
    has = player.amber + from_card
    ref.require(has >= cost, "KF-2.3 KF-2.6", f"The key costs {cost}; {player} has {has} Æmber.")
    if colour in player.forged and not state.keys_are_lives:
        raise Refusal("KF-2.4", f"{player}'s {colour} key is forged already.", final=True)
    with ref.because("KF-2.6", f"{player} forges by a card's effect, at a cost of {cost}"):
        _pay(ref, player, min(cost, has), [card] if card else [], from_card)
        ref.then(turn_key(player.seat, colour))


@step
def turn_key(ref: Ref, seat: int, colour: str | None) -> None:
    player = ref.state.players[seat]
    _turn_key(ref, player, _victim(ref, player), colour)


def _split(ref: Ref, player: Archon, cost: int) -> int:
    """How much of the cost comes from cards that let their Æmber be spent (KF-2.5)."""
    on_cards = sum(card.total_amber for card in ref.state.spendable_cards(player))
    least, most = max(0, cost - player.amber), min(cost, on_cards)
    shares = [str(share) for share in range(most, least - 1, -1)[:_MOST_SHARES]]
    return int(ref.choose(player, "KF-2.5", "spend how much Æmber from cards?", shares))


_MOST_SHARES = 40


def _pay(ref: Ref, player: Archon, cost: int, cards: list[InPlay], from_cards: int) -> None:
    ref.add("KF-2.3", player, "amber", from_cards - cost)
    for card in cards:
        if share := min(from_cards, card.total_amber):
            amber.spend_from(ref, card, share)
            from_cards -= share


def _victim(ref: Ref, player: Archon) -> Archon | None:
    if not ref.state.keys_are_lives:
        return None
    return ref.choose(player, "KM-21", "unforge whose key?", ref.state.opponents(player))


def _turn_key(ref: Ref, player: Archon, victim: Archon | None, colour: str | None) -> None:
    if victim is None:
        gain_key(ref, f"KF-2.4 {ref.state.rules('', 'KM-21')}", player, colour)
        return
    _lose_key(ref, "KM-21", victim, colour)
    if not victim.keys:
        knock_out(ref, "KM-21", victim, f"{victim} has no key left", by=player)


def gain_key(ref: Ref, rules: str, player: Archon, colour: str | None = None) -> None:
    colour = colour or next(iter(unforged(ref.state, player)), COLOURLESS)
    player.forged.append(colour)
    ref.say(rules, f"{delta(player, 'keys', player.keys - 1, player.keys)}, {colour}")


def _lose_key(ref: Ref, rules: str, player: Archon, colour: str | None) -> None:
    if colour and colour not in player.forged:
        raise Refusal("KF-2.4", f"{player} has no forged {colour} key.", final=True)
    colour = colour or player.forged[-1]
    player.forged.remove(colour)
    ref.say(rules, f"{delta(player, 'keys', player.keys + 1, player.keys)}, {colour} is unforged")


def unforge(ref: Ref, actor: Archon, victims: amber.Victims, colour: str | None) -> None:
    state = ref.state
    for victim in victims.players:
        ref.check(amber.why_not_in_game(victim))
        if state.keys_are_lives and victim is not actor:
            with ref.because("KM-18", f"Instead of unforging {victim}'s key, {actor} re-forges"):
                if len(state.standing) == 2:
                    ref.explain("KM-29", "The format stays in force for the last two")
                if unforged(state, actor):
                    gain_key(ref, "KM-18 KM-28", actor, None if colour in actor.forged else colour)
                else:
                    ref.say("KM-28", f"All of {actor}'s keys are forged, so nothing happens")
        elif victim.keys:
            _lose_key(ref, f"KF-2.6 {state.rules('', 'KM-21')}", victim, colour)
        else:
            ref.say("KF-2.6 KF-1.7", f"{victim} has no forged key, so nothing happens")


def recolour(ref: Ref, player: Archon, colours: list[str]) -> None:
    """Say which keys are the forged ones."""
    coloured = [colour for colour in player.forged if colour != COLOURLESS]
    if len(set(colours)) != len(coloured):
        raise Malformed(f"Name one colour for each of {player}'s {len(coloured)} forged keys.")
    player.forged[: len(coloured)] = dict.fromkeys(colours)
    ref.say("KF-2.4", delta(player, "keys", " ".join(coloured), " ".join(dict.fromkeys(colours))))


def declare_knockout(ref: Ref, actor: Archon, victim: Archon) -> None:
    ref.check(amber.why_not_in_game(victim))
    ref.require(ref.state.boon_format, "KM-21", "Only a game of three or more has knockouts.")
    by = None if actor is victim else actor
    knock_out(ref, "KM-21", victim, "The table declares a knockout", by=by)


def concede(ref: Ref, _: Archon, player: Archon) -> None:
    ref.check(amber.why_not_in_game(player))
    knock_out(ref, ref.state.rules("KF-1.1 KF-1.10", "KM-21 KM-26"), player, f"{player} concedes")


def knock_out(ref: Ref, rules: str, player: Archon, why: str, by: Archon | None = None) -> None:
    state = ref.state
    player.out = True
    if state.boon_format:
        with ref.because(rules, f"{why}: {delta(player, 'out', False, True)}"):
            _clear_seat(ref, player)
            if by:
                boon.earn(ref, "KM-12", by, f"{by} knocked {player} out")
            boon.lapse(ref)
            if len(state.standing) == 2:
                ref.explain("KM-29", "The rest of the format stays in force for the last two")
    if len(state.standing) == 1:
        last = "One player is left" if state.boon_format else why
        ref.finish(rules, state.standing[0], last, by_counters=False)


def _clear_seat(ref: Ref, player: Archon) -> None:
    """KM-26."""
    state = ref.state
    if player.amber:
        ref.set("KM-26", player, "amber", 0, "To the supply")
    for card in state.cards:
        if amount := card.amber.pop(player.seat, 0):
            change = delta(card, "Æmber", card.total_amber + amount, card.total_amber)
            ref.say("KM-26", f"{player}'s Æmber goes to the supply: {change}")
    leaving = [card for card in state.cards if player.seat in (card.owner, card.controller)]
    for card in leaving:
        ref.say("KM-26", f"{card} leaves the game")
        for seat, amount in card.amber.items():
            ref.add("KM-26", state.players[seat], "amber", amount, f"Back from {card}")
    gone = {card.id for card in leaving}
    state.cards = [card for card in state.cards if card.id not in gone and card.host not in gone]
    if state.tide == player.seat:
        state.tide = None


def check_victory(ref: Ref) -> None:
    state = ref.state
    if state.keys_are_lives:
        keyless = [player for player in state.standing if not player.keys]
        if len(keyless) == len(state.standing):
            ref.finish("KM-21", None, "Nobody has a key left", by_counters=True)
        for player in keyless if not state.result else ():
            knock_out(ref, "KM-21", player, f"{player} has no key left")
    elif done := [player for player in state.standing if player.keys >= state.figure("keys")]:
        rules = state.rules("KF-1.1", "KM-21") + also(state.figure("keys") != 3, "KF-2.8")
        winner = state.turn_player if state.turn_player in done else done[0]
        ref.finish(rules, winner, f"{winner} has forged every key", by_counters=True)
