"""Where each scroll is, and whether it may be in play."""

from basics.text import fold
from cardsets.schema.aether import Scroll
from referee.abilities.aimed import as_played
from referee.games.aether.state import Aether, Cast, Summoner, Zone
from referee.kernel.errors import Refusal


def create(state: Aether, player: Summoner, scroll: Scroll, zone: Zone) -> Cast:
    if scroll.type == "flux":
        player.fluxes_tracked = True
    else:
        player.tracked = True
    scroll = as_played(state, scroll)
    card = Cast(
        id=state.new_id(), card=scroll, owner=player.seat, controller=player.seat, zone=zone
    )
    (state.cards if zone in ("play", "stack", "portal") else state.away).append(card)
    return card


def relocate(state: Aether, card: Cast, zone: Zone) -> None:
    (state.cards if card in state.cards else state.away).remove(card)
    card.zone = zone
    (state.cards if zone in ("play", "stack", "portal") else state.away).append(card)


def why_not_unique(state: Aether, scroll: Scroll, itself: Cast | None = None) -> Refusal | None:
    for other in state.in_play() if scroll.unique else ():
        shared = {*map(fold, scroll.unique)} & {*map(fold, other.card.unique)}
        if shared and other is not itself:
            holder = f"{state.players[other.controller]}'s {other}"
            return Refusal("AS-3.9 AS-3.10", f"{holder} has the unique keyword {min(shared)}.")
    return None


def tidy(state: Aether) -> None:
    """Drop what has left the game, once no step can refer to it."""
    if not state.agenda:
        state.away = [card for card in state.away if card.zone != "gone"]
