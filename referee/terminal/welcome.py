"""Leading somebody who typed only `referee` into a game."""

import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TypeVar

from basics.encoding import input_line
from basics.errors import BadInput
from basics.names import did_you_mean, matching, named
from basics.text import fold, plain
from basics.wording import listed
from cardsets.decks import bundled
from cardsets.schema import TITLES
from referee.games import facts
from referee.kernel.facts import Question
from referee.table import starting
from referee.table.table import Table
from referee.terminal.columns import wrapped

T = TypeVar("T")

_LONGEST_ANSWER = 2_000
_HOW_TO_START = "No game was started. To start one in a line: referee new keyforge Ann Bo Cy"


def welcome(last: Table | None) -> tuple[Table, list[str]] | None:
    """Ask for a rematch of the `last` game, or for a new one's terms, and start it.

    Returns the game with any table line that was read meanwhile, or None if the user leaves.
    """
    lines: list[str] = []
    try:
        print("Referee keeps the score and the rules while you play. Which game?")
        names = [player.name for player in last.view().players] if last else []
        again = {"rematch": f"Rematch: {listed(names)} at {TITLES[last.game.name]}"} if last else {}
        game = _pick("Game", {**TITLES, **again})
        if last and game in again:
            return starting.start_rematch(last, _first(names, lines)), lines
        players = _players(game)
        settings = [_setting(game, question) for question in facts(game).questions(len(players))]
        first = _first([player.partition("=")[0] for player in players], lines)
    except (EOFError, KeyboardInterrupt):
        print(f"\n{_HOW_TO_START}")
        return None
    return starting.start_game(game, players, first, settings, warn=_say), lines


def _players(game: str) -> list[str]:
    seats = starting.seats(game)
    count = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
    print(f"Who plays? {count} names in seat order, such as: Ann Bo")
    kept, starters = starting.kept_decks(game), bundled(game)
    for kind, decks in (("a kept deck", kept), ("a starter deck", starters)):
        if decks:
            _say(f"For {kind} ({', '.join(decks)}): Ann={decks[0]} Bo={decks[-1]}")
    return _ask("Players", partial(starting.read_players, game))


def _first(names: Sequence[str], lines: list[str]) -> str | None:
    """Ask who goes first, and return None for dice.

    Piped input can leave the answer out: a line that is no player's name is added to `lines`.
    """
    if sys.stdin.isatty():
        return _ask("Who goes first (Enter for dice)", partial(_read_first, names))
    typed = (input_line(_LONGEST_ANSWER) or "").strip()
    if fold(typed) in ("", "dice", *map(fold, names)):
        return _read_first(names, typed)
    lines.append(typed)
    return None


def _read_first(names: Sequence[str], typed: str) -> str | None:
    found = named(typed, names, lambda name: (name,))
    if not found and fold(typed) in ("", "dice"):
        return None
    if len(found) != 1:
        raise BadInput(f"Type {listed(names, 'or')}, or nothing to roll for it.")
    return found[0]


def _setting(game: str, question: Question) -> str:
    read = partial(starting.house_rule, game, question.rule)
    default = read()
    prompt = f"{question.prompt} (Enter for {default})"
    if question.introduction:
        print(question.introduction)
    value = _pick(prompt, question.options, default) if question.options else _ask(prompt, read)
    return f"{question.rule}={value}"


def _pick(question: str, options: Mapping[str, str], default: str = "") -> str:
    """Ask for one of a numbered list, by its number, its key or its label."""
    keys: dict[str, str] = {}
    for number, (key, label) in enumerate(options.items(), 1):
        print(f"  {number}  {label}")
        keys |= dict.fromkeys((str(number), key, fold(label)), key)

    def read(typed: str) -> str:
        found = {keys[name] for name in matching(typed or default, keys, later_words=True)}
        if len(found) != 1:
            advice = did_you_mean(typed, options)
            raise BadInput(f"Type a number from 1 to {len(options)}, or a name.{advice}")
        return found.pop()

    return _ask(question, read)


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
            _say(str(error))


def _say(text: str) -> None:
    for line in text.split("\n"):
        print("\n".join(wrapped(plain(line))))


def _answer() -> str:
    if (line := input_line(_LONGEST_ANSWER)) is None:
        raise EOFError
    if not sys.stdin.isatty():
        print()
    return plain(line).strip()
