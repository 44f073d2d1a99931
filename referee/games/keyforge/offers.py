"""What can be typed now."""

from referee.games.keyforge import actions, fight, using
from referee.games.keyforge.state import NO_HOUSE, KeyForge
from referee.kernel.view import Offer


def offers(state: KeyForge) -> list[Offer]:
    player = state.turn_player
    victim = "PLAYER " if len(state.opponents(player)) > 1 else ""
    found = [Offer("+1", "gain Æmber"), Offer("e", "end the turn")]
    if not actions.why_not_step_three(state, player):
        if not actions.why_no_house(state):
            found.append(Offer("house NAME", "name a house"))
        if not (actions.why_not_from_hand(state) or state.house == NO_HOUSE):
            found += [Offer("play CARD", "play a card"), Offer("discard", "discard a card")]
        found += _uses(state)
    return [
        *found,
        Offer(f"steal {victim}N", "steal Æmber"),
        Offer(f"capture {victim}N on CARD", "capture Æmber"),
        Offer(f"tax {victim}N", "raise a key's cost"),
    ]


def _uses(state: KeyForge) -> list[Offer]:
    """One example of each way to use a card."""
    player = state.turn_player
    own = [card for card in state.cards if card.controller == player.seat]
    target = next(fight.open_targets(state, player), None)
    candidates = {
        "reap": own,
        "fight": own if target else [],
        "use": [c for c in own if not c.is_creature],
    }
    found = []
    for how, cards in candidates.items():
        if card := next(
            (c for c in cards if not using.why_not_usable(state, player, c, how)), None
        ):
            aim = f" {target.handle}" if target and how == "fight" else ""
            found.append(Offer(f"{how} {card.handle}{aim}", f"{how} with {card}"))
    return found or [Offer("reap", "reap for 1 Æmber")]
