"""Whose line it is, when there is a stack and the line names nobody.

The prompt names the player who may respond. But the one who has just cast may have forgotten `ok`
and gone on. Only what the whole table can see decides, or the answer would tell of a tome.
"""

from collections.abc import Callable

from cardsets.schema.aether import Scroll
from referee.games.aether import casting, charges, reading
from referee.games.aether.casting import Casting
from referee.games.aether.state import Aether, Cast, Summoner
from referee.kernel.errors import Ambiguous
from referee.language import arguments as arg
from referee.language import names
from referee.language.reader import Reader


def flux(reader: Reader) -> Scroll:
    scroll = reading.a_flux(reader)
    _check(reader, lambda player: _could_cast(reader.state, player, Casting(scroll)))
    return scroll


def cast(reader: Reader) -> Casting:
    typed = reading.casting(reader)
    _check(reader, lambda player: _could_cast(reader.state, player, typed))
    return typed


def giver(reader: Reader) -> Cast:
    """Read the scroll whose GIFT is used."""
    found = names.match_card(reader)
    card: Cast = arg.card(reading.in_play, arg.mine)(reader)
    named = [each for each in (found.found if found else ()) if each.zone == "play"]
    _check(reader, lambda player: any(each.controller == player.seat for each in named))
    return card


def _check(reader: Reader, could: Callable[[Summoner], bool]) -> None:
    """Raise if the line could be that of the player whom the prompt does not name."""
    state: Aether = reader.state
    if not state.stack or state.choices or reader.actor_named or reader.context.seat is not None:
        return
    responder, other = state.players[state.priority], state.opponent(state.priority)
    if not could(other):
        return
    waiting = f"{state.stack[-1]} is on the stack, and `ok` resolves it."
    if not could(responder):
        raise Ambiguous(f"That can only be {other}'s, who has to wait: {waiting}")
    raise Ambiguous(
        f"That could be either player's. {waiting}"
        f" To respond, say who acts: {responder} {reader.as_typed()}"
    )


def _could_cast(state: Aether, player: Summoner, typed: Casting) -> bool:
    """Say whether a player could cast a scroll, now or as soon as the stack is empty."""
    scroll = typed.scroll
    if scroll.type == "flux":
        return not casting.why_no_flux(state, player)
    responding = player.seat == state.priority
    if casting.why_wrong_time(state, player, scroll) and (
        responding or player is not state.turn_player
    ):
        return False
    return not charges.why_unpaid(state, player, "It", scroll.cost or "", typed.x or 0, typed.pay)
