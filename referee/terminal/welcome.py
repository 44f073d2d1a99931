"""Leading somebody who typed only `referee` into a game."""

import sys
from collections.abc import Callable, Mapping
from typing import TypeVar

from basics.encoding import input_line
from basics.errors import BadInput
from basics.names import did_you_mean
from basics.text import fold, plain
from basics.wording import listed
from cardsets.decks import bundled
from cardsets.schema import TITLES
from referee import games
from referee.kernel.options import agree
from referee.language.seating import arrange
from referee.language.words import MAX_LINE, split
from referee.table.table import Table
from referee.terminal.columns import wrapped

T = TypeVar("T")

_VICTORIES = {
    "knockout": "Knockout: keys are lives, and forging unforges an opponent's key",
    "race": "Race: the first to forge three keys",
}
_HOW_TO_START = "No game was started. To start one in a line: referee new keyforge Ann Bo Cy"


def welcome(start_game: Callable[..., Table]) -> Table | None:
    """Ask for a game, its players and one house choice. None if the user leaves instead."""
    try:
        print("Referee keeps the score and the rules while you play. Which game?")
        game = _pick("Game", TITLES)
        players, decks = _players(game)
        settings = _house_choice(game, len(players))
    except (EOFError, KeyboardInterrupt):
        print(f"\n{_HOW_TO_START}")
        return None
    return start_game(game, players, None, settings, decks)


def _players(game: str) -> tuple[list[str], list[str]]:
    """Their names, and a `NAME=DECK` for each who named a bundled deck."""
    interpreter, decks = games.load(game), bundled(game)
    seats = interpreter.game.seats

    def read(typed: str) -> tuple[list[str], list[str]]:
        chosen = [name.partition("=") if decks else (name, "", "") for name in _names(typed)]
        names = [name for name, _, _ in chosen]
        arrange(interpreter, names, first="p1")
        if unknown := [deck for _, equals, deck in chosen if equals and fold(deck) not in decks]:
            raise BadInput(f"'{unknown[0]}' is not a bundled deck. They are {listed(decks)}.")
        return names, [f"{name}={deck}" for name, equals, deck in chosen if equals]

    count = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
    print(f"Who plays? {count} names in seat order, such as: Ann Bo")
    if decks:
        print(f"For a starter deck ({', '.join(decks)}): Ann={decks[0]} Bo={decks[1]}")
    return _ask("Players", read)


def _names(typed: str) -> list[str]:
    """`Ann Bo`, `Ann and Bo`, `"Mary Ann" Bo` or `Mary Ann, Bo`."""
    words = split(typed)
    if not any(word.key == "," for word in words):
        return [word.text for word in words if word.key not in ("and", "&", "vs")]
    names: list[list[str]] = [[]]
    for word in words:
        if word.key in (",", "and", "&"):
            names.append([])
        else:
            names[-1].append(word.text)
    return [" ".join(name) for name in names if name]


def _house_choice(game: str, players: int) -> list[str]:
    if game == "keyforge":
        if players == 2:
            return []
        print("How is the game won? The format doesn't say, so this is a house ruling (KM-21).")
        return [f"victory={_pick('Victory', _VICTORIES, default='knockout')}"]
    house_rules = games.load(game).game.house_rules
    default = agree(house_rules, [])["life"]

    def read(typed: str) -> list[str]:
        return [f"life={agree(house_rules, [f'life={typed or default}'])['life']}"]

    return _ask(f"Starting life (Enter for {default})", read)


def _pick(question: str, options: Mapping[str, str], default: str = "") -> str:
    """One of a numbered list, by its number or by the start of its name."""

    def read(typed: str) -> str:
        wanted = fold(typed) or default
        found = [
            key
            for number, (key, label) in enumerate(options.items(), 1)
            if wanted == str(number) or key.startswith(wanted) or fold(label).startswith(wanted)
        ]
        if len(found) != 1:
            advice = did_you_mean(typed, options)
            raise BadInput(f"Type a number from 1 to {len(options)}, or a name.{advice}")
        return found[0]

    for number, label in enumerate(options.values(), 1):
        print(f"  {number}  {label}")
    return _ask(f"{question} (Enter for {default})" if default else question, read)


def _ask(question: str, read: Callable[[str], T]) -> T:
    """Ask until the answer can be read."""
    while True:
        print(f"{question}: ", end="", flush=True)
        typed = _answer()
        if fold(typed) in ("quit", "exit"):
            raise EOFError
        try:
            return read(typed)
        except BadInput as error:
            print("\n".join(wrapped(plain(str(error)))))


def _answer() -> str:
    if (line := input_line(MAX_LINE)) is None:
        raise EOFError
    if not sys.stdin.isatty():
        print()
    return plain(line).strip()
