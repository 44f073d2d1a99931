"""Leading somebody who typed only `referee` into a game."""

import sys
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from basics.encoding import input_line
from basics.errors import BadInput
from basics.names import did_you_mean, matching
from basics.text import fold, plain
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


def welcome() -> Table | None:
    """Ask for a game, its players and its house rules, and start it, unless the user leaves."""
    try:
        print("Referee keeps the score and the rules while you play. Which game?")
        game = _pick("Game", TITLES)
        players = _players(game)
        settings = [_setting(game, question) for question in facts(game).questions(len(players))]
    except (EOFError, KeyboardInterrupt):
        print(f"\n{_HOW_TO_START}")
        return None
    return starting.start_game(game, players, settings=settings)


def _players(game: str) -> list[str]:
    seats, decks = starting.seats(game), bundled(game)
    count = f"{seats[0]} to {seats[-1]}" if len(seats) > 1 else seats[0]
    print(f"Who plays? {count} names in seat order, such as: Ann Bo")
    if decks:
        print(f"For a starter deck ({', '.join(decks)}): Ann={decks[0]} Bo={decks[-1]}")
    return _ask("Players", partial(starting.read_players, game))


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
            print("\n".join(wrapped(plain(str(error)))))


def _answer() -> str:
    if (line := input_line(_LONGEST_ANSWER)) is None:
        raise EOFError
    if not sys.stdin.isatty():
        print()
    return plain(line).strip()
