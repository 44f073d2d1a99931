"""What a question comes to: a position, a line to run in it, and what to read from the result."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from referee import games
from referee.judge.expectations import Expectation
from referee.judge.questions.question import Question
from referee.kernel.catalog import Shelf
from referee.kernel.errors import Refusal
from referee.kernel.events import Event
from referee.kernel.view import View
from referee.language.seating import arrange
from referee.language.words import quoted, split
from referee.table.table import Table

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
"""The players of a supposed game, in seat order. Ann is the one who asks."""
ACCEPTED = "accepted"

Value = bool | int | None
_COMPARISONS = {">": operator.gt, "<": operator.lt, "=": operator.eq}
_ALTERNATIVES = re.compile(r"\[([^|\]]*)\|([^\]]*)\]")


@dataclass
class Finding:
    value: Value
    events: list[Event] = field(default_factory=list)
    scenario: list[str] = field(default_factory=list)
    obstacle: str = ""
    """Why there is no value."""


@dataclass
class Case:
    rules: str
    """The ids of the rules that decide it, best first."""
    says: str
    """The outcome: `[this|that]` by whether the reading holds, and `{}` for a number."""
    given: Sequence[str] = ()
    run: str = ""
    read: str = ACCEPTED
    """`accepted`; an `expect` line's words; or a number, which may be compared: `Bo life`,
    `Mine damage > 0`. `rise Ann hand` and `fall Bo life` are a number's change over `run`."""
    unit: int = 1
    """What a number is divided by: 60 turns a clock's seconds into minutes."""
    yes_if: bool | None = True
    """The reading that makes the answer yes. None if it is unclear which way round it was asked."""
    players: int = 2
    first: str = NAMES[0]
    claim: tuple[str, int] | None = None
    """A number that was put as a yes-or-no question, and what the reading is to it: the `max`
    that it may be, the `min`, or its `exact` value."""
    assumed: list[str] = field(default_factory=list)
    rivals: list[tuple[str, "Case"]] = field(default_factory=list)
    """Other ways to fill in what was not said, each after the fact that it turns on."""
    stock: bool = False
    """Its numbers were chosen for the usual figures, so only its own rules' options apply."""
    finding: Finding | None = None
    """The result, where it comes from a deck check or a rule's words and not from a table."""

    def telling(self, says: str, read: str) -> "Case":
        """The same position, with something to read from it."""
        return replace(self, says=says, read=read)


Kind = Callable[[Question], Case | None]


def sentence(says: str, value: Value) -> str:
    return _ALTERNATIVES.sub(r"\1" if value else r"\2", says).replace("{}", str(value))


def hear(case: Case, game: str, known: Shelf, settings: Sequence[str] = ()) -> Finding:
    """Run a case at a table of its own."""
    if case.finding:
        return case.finding
    names = NAMES[: case.players]
    setup = arrange(games.load(game), names, first=case.first, settings=settings)
    table = Table.scratch(game, setup, known)
    first = [f"first={case.first}"] * (case.first != names[0])
    lines = [" ".join(("game", game, *names, *first, *settings))]
    events = [] if case.run or case.given else table.save.head().events
    seen = [card.name for card in table.view().cards]
    for line in filter(None, case.given):
        try:
            reply = table.run(line)
        except Refusal as refusal:
            return _refused(refusal, lines, line, None)
        lines.append(line)
        seen += reply.names
        events += [] if case.run else reply.events
    before = table.view()
    if case.run:
        try:
            reply = table.run(case.run)
        except Refusal as refusal:
            return _refused(refusal, lines, case.run, False if case.read == ACCEPTED else None)
        lines.append(case.run)
        seen, events = seen + reply.names, reply.events
    if case.read != ACCEPTED and (asked := _open_choice(case, table.view())):
        return Finding(None, events, lines, asked)
    if case.read == ACCEPTED:
        return Finding(True, events, lines)
    cited = [rule for event in events for rule in event.rules]
    value, expected = _read(case.read, before, Expectation(table, cited, seen))
    value = value // case.unit if value and case.unit > 1 else value
    gone = f"{expected.removesuffix(' gone')} is out of play by then" if value is None else ""
    return Finding(value, events, lines + [f"expect {expected}"] * bool(expected), gone)


def _open_choice(case: Case, view: View) -> str:
    """A result that waits on a player is no result, unless the question is about the waiting."""
    if not view.choices or view.phase == "recall" or case.read.startswith("choice"):
        return ""
    return f"That is up to {view.players[view.choices[0].seat].name}: {view.choices[0].prompt}"


def _refused(refusal: Refusal, lines: list[str], line: str, value: Value) -> Finding:
    event = Event(tuple(refusal.rules), f"Refused: {refusal.facts.removesuffix('.')}")
    expected = f"{' '.join(('expect refused', *refusal.rules[:1]))}: {line}"
    return Finding(value, [event], [*lines, expected], f"That cannot happen. {refusal.facts}")


def _read(read: str, before: View, after: Expectation) -> tuple[Value, str]:
    """A reading, and the words of an `expect` line that holds it."""
    words = [word.text for word in split(read)]
    compared = words[-2] in _COMPARISONS
    *change, subject, counter = words[:-2] if compared else words
    if change not in ([], ["rise"], ["fall"]) or not _is_number(after, subject, counter):
        holds = after.check(words) is None
        opposite = {"gone": "present", "present": "gone", "yes": "no", "no": "yes"}.get(words[-1])
        # A card on the stack or in a portal is neither present nor gone.
        reversible = opposite and after.check([*words[:-1], opposite]) is None
        reverse = f"{read.rpartition(' ')[0]} {opposite}" if reversible else ""
        return holds, read if holds else reverse
    if (now := _number(after.view, subject, counter)) is None:
        # A creature that the damage killed has taken more than none.
        return (True if words[-3:] == ["damage", ">", "0"] else None), f"{quoted(subject)} gone"
    number = now - (_number(before, subject, counter) or 0) if change else now
    number = -number if change == ["fall"] else number
    value = _COMPARISONS[words[-2]](number, int(words[-1])) if compared else number
    is_clock = any(clock.label == counter for clock in after.view.players[0].clocks)
    return value, "" if is_clock else f"{quoted(subject)} {counter} {now}"


def _is_number(after: Expectation, subject: str, counter: str) -> bool:
    named = subject in NAMES or subject in after.names
    return named and counter not in ("gone", "present")


def _number(view: View, subject: str, counter: str) -> int | None:
    players = [
        player.counters | {clock.label: round(clock.seconds) for clock in player.clocks}
        for player in view.players
        if player.name == subject
    ]
    owners = players or [card.fields for card in view.cards if card.name == subject]
    value = owners[0].get(counter) if owners else None
    return value if isinstance(value, int) else None
