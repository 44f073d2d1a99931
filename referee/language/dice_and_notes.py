"""Dice, notes and time: the verbs that work in the same way in every game."""

import re
from typing import Any

from referee.kernel.engine import Referee
from referee.kernel.errors import Malformed
from referee.kernel.events import BY_HAND
from referee.kernel.state import Player
from referee.language import arguments
from referee.language.reader import Reader, Suggestion
from referee.language.verbs import Timing, Verb

_DURATION = re.compile(r"([0-9]{1,7}(?:\.[0-9]{1,6})?) ?(s|m)")


def _die(reader: Reader) -> tuple[int, int]:
    """`[dN] [=RESULT]`. An export writes down the result."""
    reader.expect(lambda _: [Suggestion("d6"), Suggestion("d20")])
    sides = 6
    if re.fullmatch(r"d?[0-9]+", reader.peek()):
        sides = arguments.whole_number(reader.take("a die").key.removeprefix("d"))
    if sides < 2:
        raise Malformed("A die has at least 2 sides.")
    if reader.peek().startswith("="):
        rolled = arguments.whole_number(reader.take("a result").key[1:])
        if not 1 <= rolled <= sides:
            raise Malformed(f"A d{sides} cannot show {rolled}.")
        return sides, rolled
    rolled = reader.context.dice.randint(1, sides)
    reader.rewrite(reader.at, f"={rolled}")
    return sides, rolled


def _coin(reader: Reader) -> str:
    if reader.peek() in ("=heads", "=tails"):
        return reader.take("a side").key[1:]
    side = reader.context.dice.choice(["heads", "tails"])
    reader.rewrite(reader.at, f"={side}")
    return side


def _duration(reader: Reader) -> float:
    if not (found := _DURATION.fullmatch(" ".join(word.key for word in reader.rest))):
        reader.fail("a time such as 90s or 2m")
    reader.at = len(reader.words)
    return float(found[1]) * (60 if found[2] == "m" else 1)


def _roll(ref: Referee[Any], player: Player, die: tuple[int, int]) -> None:
    ref.say(BY_HAND, f"{player} rolls a d{die[0]}: {die[1]}")


def _toss(ref: Referee[Any], player: Player, side: str) -> None:
    ref.say(BY_HAND, f"{player} tosses a coin: {side}")


def _note(ref: Referee[Any], _: Player, text: str) -> None:
    ref.say(BY_HAND, f"Note: {text}", "note")


def _ruling(ref: Referee[Any], _: Player, text: str) -> None:
    ref.say(BY_HAND, f"Judge's ruling: {text}", "note")


def wait(ref: Referee[Any], _: Player | None, seconds: float) -> None:
    if not (ref.state.paused or ref.state.result):
        ref.game.elapse(ref, seconds)


def pausing(rules: str) -> list[Verb]:
    """`pause` and `resume`, under the rules of a game's clocks."""

    def pause(ref: Referee[Any], _: Player) -> None:
        ref.state.paused = True
        ref.say(rules, "The clocks are paused")

    def resume(ref: Referee[Any], _: Player) -> None:
        ref.state.paused = False
        ref.say(rules, "The clocks run")

    return [
        Verb("pause", "stop the clocks, as for a judge", pause, timing=Timing.ALWAYS),
        Verb("resume", "start the clocks again", resume, timing=Timing.ALWAYS),
    ]


_TEXT = [arguments.rest_of_line]
VERBS = [
    Verb("roll [dN]", "roll a die", _roll, [_die], Timing.ALWAYS),
    Verb("coin", "toss a coin", _toss, [_coin], Timing.ALWAYS),
    Verb("note TEXT", "write in the log", _note, _TEXT, Timing.ALWAYS),
    Verb("ruling TEXT", "record a judge's ruling", _ruling, _TEXT, Timing.ALWAYS),
    Verb("wait TIME", "let time pass: 90s, 2m", wait, [_duration], Timing.ALWAYS),
]
