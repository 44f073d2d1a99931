"""What can be read from a case that has been run.

    Wolf gone, winner Ann    the words of an `expect` line: whether they hold
    Bo life, Wolf damage     a counter, a clock or a card's field; or the `turn`
    Bo creatures             how many are in play; `all creatures` counts everyone's
    rise Ann hand            a number's change over the run; also `fall`
    steps "draws"            how many of the engine's steps match
    Bo life < 1              any of those numbers, compared by `<`, `>` or `=`
    "heals" before "ends"    the order of the first steps that match
    Bo sees Wolf             whether a word is in what a player may see
    A & B                    whether both hold

A step is matched by a regular expression, against its words followed by the ids that it cites.
"""

import operator
import re
from collections.abc import Collection, Sequence
from dataclasses import asdict

from referee.judge.expectations import Expectation
from referee.judge.questions.case import NAMES, Value
from referee.kernel.events import Event, cited
from referee.kernel.view import View
from referee.language.words import quoted, split
from referee.table.table import Table

EVERYONE = "all"
_COMPARISONS = {">": operator.gt, "<": operator.lt, "=": operator.eq}
_OPPOSITES = {"gone": "present", "present": "gone", "yes": "no", "no": "yes"}


class Measure:
    """Takes readings, and notes an `expect` line for each that a scenario file can hold."""

    def __init__(
        self, before: View, table: Table, events: Sequence[Event], names: Collection[str]
    ) -> None:
        self._before, self._table = before, table
        self._after = Expectation(table, cited(events), names)
        self._steps = [" ".join((event.text, *event.rules)) for event in events]
        self.expected: list[str] = []
        self.obstacle = ""
        """Why a reading came to nothing."""

    def read(self, reading: str) -> Value:
        values = [self._one([word.text for word in split(part)]) for part in reading.split(" & ")]
        return values[0] if len(values) == 1 else None if None in values else all(values)

    def _one(self, words: list[str]) -> Value:
        match words:
            case [*quantity, sign, figure] if sign in _COMPARISONS:
                number = self._one(quantity)
                if number is None:
                    # A creature that the damage killed has taken more than none.
                    return True if words[-3:] == ["damage", ">", "0"] else None
                return bool(_COMPARISONS[sign](number, int(figure)))
            case ["turn"]:
                self.expected.append(f"turn {self._after.view.turn}")
                return self._after.view.turn
            case ["steps", pattern]:
                return len(self._matching(pattern))
            case [one, "before", other]:
                ones, others = self._matching(one), self._matching(other)
                return ones[0] < others[0] if ones and others else None
            case [player, "sees", word]:
                return word in str(asdict(self._table.view(NAMES.index(player))))
            case ["rise" | "fall" as change, subject, counter]:
                if (now := self._number(subject, counter)) is None:
                    return None
                rise = now - (_figure(self._before, subject, counter) or 0)
                return rise if change == "rise" else -rise
            case [subject, counter] if self._is_named(subject) and counter not in _OPPOSITES:
                return self._number(subject, counter)
        return self._holds(words)

    def _matching(self, pattern: str) -> list[int]:
        return [at for at, step in enumerate(self._steps) if re.search(pattern, step)]

    def _is_named(self, subject: str) -> bool:
        return subject in NAMES or subject in self._after.names

    def _number(self, subject: str, counter: str) -> int | None:
        view = self._after.view
        if (number := _figure(view, subject, counter)) is None:
            self.expected.append(f"{quoted(subject)} gone")
            self.obstacle = f"{quoted(subject)} is out of play by then"
            return self._last_damage(subject) if counter == "damage" else None
        shown = [*(p.counters for p in view.players), *(card.fields for card in view.cards)]
        if any(counter in each for each in shown):
            self.expected.append(f"{quoted(subject)} {counter} {number}")
        return number

    def _last_damage(self, name: str) -> int | None:
        """The damage that a creature had on it as it died."""
        changes = re.findall(rf"\b{re.escape(name)} damage \d+ → (\d+)", "\n".join(self._steps))
        return int(changes[-1]) if changes else None

    def _holds(self, words: list[str]) -> bool:
        # A card on the stack or in a portal is neither present nor gone.
        reverse = [*words[:-1], _OPPOSITES.get(words[-1], words[-1])]
        true = next((each for each in (words, reverse) if self._after.check(each) is None), None)
        self.expected += [" ".join(map(quoted, true))] if true else []
        return true == words


def _figure(view: View, subject: str, counter: str) -> int | None:
    if counter == "creatures":
        creatures = (card for card in view.cards if "damage" in card.fields)
        return sum(subject in (card.player, EVERYONE) for card in creatures)
    players = [
        player.counters | {clock.label: round(clock.seconds) for clock in player.clocks}
        for player in view.players
        if player.name == subject
    ]
    owners = players or [card.details | card.fields for card in view.cards if card.name == subject]
    value = owners[0].get(counter) if owners else None
    return value if isinstance(value, int) else None
