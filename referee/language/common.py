"""The verbs that work in the same way in every game."""

import re
from typing import Any

from basics.names import did_you_mean
from basics.wording import listed
from referee.kernel.engine import NONE, Referee
from referee.kernel.errors import Ambiguous, Malformed, Refusal
from referee.kernel.events import BY_HAND
from referee.kernel.state import Choice, Option, Player
from referee.language import arguments, names
from referee.language.reader import Reader, Suggestion
from referee.language.verbs import Timing, Verb
from referee.language.words import quoted

_DURATION = re.compile(r"([0-9]{1,7}(?:\.[0-9]{1,6})?) ?(s|m)")


def _picks(reader: Reader) -> list[Option]:
    if not reader.state.choices:
        raise Malformed("No choice is open.")
    choice: Choice = reader.state.choices[0]
    if not choice.options:
        raise Malformed(f"{reader.state.players[choice.seat]}: {choice.prompt}")
    picks = [_pick(reader, choice, [])]
    while choice.several and NONE not in picks and len(picks) < len(choice.options):
        reader.accept(",")
        if not (pick := arguments.optional(lambda r: _pick(r, choice, picks))(reader)):
            break
        picks.append(pick)
    return picks


def _pick(reader: Reader, choice: Choice, taken: list[Option]) -> Option:
    options = [option for option in choice.options if option not in taken]
    labels = [option.label for option in options]
    reader.expect(
        lambda _: [
            Suggestion(quoted(o.label) if labels.count(o.label) == 1 else o.key, "option")
            for o in options
        ]
    )
    found = names.match(reader, options, lambda o: (o.label, o.key, *o.aliases))
    place = reader.peek()
    # The screen numbers the options, unless they are numbers themselves.
    if arguments.is_number(place) and not any(label.isdecimal() for label in labels):
        numbered = choice.options[int(place) - 1 : int(place)] if int(place) else []
        found = names.Match(1, numbered, True) if numbered and numbered[0] in options else None
    found = _as_card(reader, options, found)
    if not found:
        _reject(reader, choice, labels)
    assert found
    if len(found.found) > 1:
        which = listed((f"{option.label} {option.key}" for option in found.found), "or")
        raise Ambiguous(f"'{reader.rest[0].text}' could be {which}.")
    reader.at += found.length
    option: Option = found.found[0]
    return option


def _as_card(
    reader: Reader, options: list[Option], found: names.Match | None
) -> names.Match | None:
    """An option that is a card can be named in all the ways that a card can: `bo f3`."""
    expected = len(reader.expected)
    card = names.match_card(reader)
    del reader.expected[expected:]
    if card and (not found or card.length > found.length):
        handles = {piece.handle for piece in card.found}
        if offered := [option for option in options if option.key in handles]:
            return names.Match(card.length, offered, card.exact)
    return found


def _reject(reader: Reader, choice: Choice, labels: list[str]) -> None:
    options = f" The options are {listed(labels)}."
    if reader.done:
        reader.fail("an option", options)
    if (real := names.match_card(reader) or names.match_player(reader)) and real.exact:
        raise Refusal(choice.rules, f"{real.found[0]} cannot be chosen.{options}", final=True)
    reader.fail("an option", did_you_mean(reader.rest[0].text, labels) or options)


def _choose(ref: Referee[Any], player: Player, picks: list[Option]) -> None:
    choice = ref.state.choices[0]
    chooser = ref.state.players[choice.seat]
    ref.require(player is chooser, choice.rules, f"The choice is {chooser}'s.")
    ref.explain(choice.rules, f"{chooser} chooses {listed(pick.label for pick in picks)}")
    ref.answer(choice, [pick.key for pick in picks])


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


CHOOSE = Verb("choose OPTION...", "answer the open choice", _choose, [_picks], Timing.ANSWER)
_TEXT = [arguments.rest_of_line]
COMMON_VERBS = [
    CHOOSE,
    Verb("roll [dN]", "roll a die", _roll, [_die], Timing.ALWAYS),
    Verb("coin", "toss a coin", _toss, [_coin], Timing.ALWAYS),
    Verb("note TEXT", "write in the log", _note, _TEXT, Timing.ALWAYS),
    Verb("ruling TEXT", "record a judge's ruling", _ruling, _TEXT, Timing.ALWAYS),
    Verb("wait TIME", "let time pass: 90s, 2m", wait, [_duration], Timing.ALWAYS),
]
