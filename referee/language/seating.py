"""The players and the house rules of a new game, as they are typed."""

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from basics.text import fold, plain
from cardsets.deck import Deck
from cardsets.schema import TITLES
from referee.kernel.errors import Malformed
from referee.kernel.game import Setup
from referee.kernel.opening import roll_off
from referee.kernel.options import agree
from referee.kernel.state import Player
from referee.language.interpreter import Interpreter
from referee.language.names import find_player
from referee.language.verbs import table_verb

MAX_PLAYER_NAME = 60
_RESERVED = (
    "all",
    "each",
    "none",
    "draw",
    "game",
    "deck",
    "expect",
    "quit",
    "exit",
)
_READS_AS_SOMETHING_ELSE = re.compile(r"[-+=]? ?[0-9]+|@[0-9]+|[!?].*")


def arrange(
    interpreter: Interpreter[Any],
    names: Sequence[str],
    *,
    first: str | Random,
    settings: Sequence[str] = (),
    decks: Mapping[str, Deck] | None = None,
) -> Setup:
    """Check a new game's terms. `first` is a player, or the dice to roll for it."""
    game = interpreter.game
    if len(names) not in game.seats:
        low, high = game.seats[0], game.seats[-1]
        seats = str(low) if low == high else f"{low} to {high}"
        limit = f", which is past the limit of {high}" if low < high < len(names) else ""
        facts = f"{TITLES[game.name]} seats {seats} players, not {len(names)}{limit}"
        raise Malformed(f"{facts} ({game.seating_rule}).")
    players = [Player(seat=i, name=" ".join(plain(name).split())) for i, name in enumerate(names)]
    for player in players:
        check_name(interpreter, player, players[: player.seat])
    if isinstance(first, Random):
        seat, rolls = roll_off(len(players), first)
    else:
        seat, rolls = find_player(players, first).seat, []
    return Setup(
        names=[player.name for player in players],
        first=seat,
        house_rules=agree(game.house_rules, settings),
        decks={find_player(players, name).seat: deck for name, deck in (decks or {}).items()},
        rolls=rolls,
    )


def check_name(interpreter: Interpreter[Any], player: Player, seated: Sequence[Player]) -> None:
    """Raise if a line could not tell this player from a word of the language, or another player."""
    key = fold(player.name)
    if not key:
        raise Malformed("A player's name cannot be empty.")
    if len(player.name) > MAX_PLAYER_NAME:
        raise Malformed(f"A player's name is past the limit of {MAX_PLAYER_NAME} characters.")
    if (
        key in (*interpreter.reserved, *_RESERVED)
        or table_verb(key, "")
        or _READS_AS_SOMETHING_ELSE.fullmatch(key)
        or (re.fullmatch(r"p[1-8]", key) and key != player.handle)
    ):
        raise Malformed(f"'{player}' means something in the table language. Pick another name.")
    if any(fold(other.name) == key for other in seated):
        raise Malformed(f"Two players are called '{player}'.")
