"""Running a case: at a table of its own, or in a part of the engine that needs none."""

import re
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module

from basics.errors import BadInput
from referee import games
from referee.judge.questions import examples, quotes
from referee.judge.questions.case import ACCEPTED, NAMES, UNKNOWN, Case, Finding, Value
from referee.judge.questions.measures import Measure
from referee.kernel.catalog import CardSource
from referee.kernel.errors import Refusal
from referee.kernel.events import Event
from referee.kernel.view import View
from referee.language.seating import arrange
from referee.table.table import Table

_REPEATED = re.compile(r"(\d+)\*\(([^)]*)\)")
_MOST_REPEATS = 64
_MOST_TRIES = 64
_MOST_GROWING_TRIES = 25
"""Where each attempt is a line longer than the last, more would take over a second."""


def hear(case: Case, game: str, known: CardSource, settings: Sequence[str] = ()) -> Finding:
    """Raises `BadInput` if the case's numbers make no position, as turn 0 doesn't."""
    if case.quote:
        return Finding(quotes.figure(case.quote) if case.read == quotes.FIGURE else True)
    if case.search:
        return _search(case, game, known, settings)
    if case.probe:
        return _probe(case, game)
    return _at_a_table(case, game, known, [*settings, *case.settings])


def _search(case: Case, game: str, known: CardSource, settings: Sequence[str]) -> Finding:
    """For the `most`, what is shown is the first attempt that fails: it cites the limit."""
    grows = any(f"{UNKNOWN}*" in line for line in (*case.given, case.run))
    held, tries = False, _MOST_GROWING_TRIES if grows else _MOST_TRIES
    for number in range(tries):
        try:
            finding = hear(case.trying(number), game, known, settings)
        except BadInput:
            continue
        if finding.value and case.search == "least":
            return replace(finding, value=number)
        if held and not finding.value:
            return replace(finding, value=number - 1)
        held = bool(finding.value)
    return Finding(None, obstacle=f"No number below {tries} settles that")


def _probe(case: Case, game: str) -> Finding:
    """A step that cites nothing, as a deck check that finds no fault, is under the case's rule."""
    name, *arguments = case.probe.split()
    pairs = (argument.split("=") for argument in arguments)
    probe = import_module(f"referee.judge.questions.{game}.probes").PROBES[name]
    finding: Finding = probe(**{key: int(v) if v.isdecimal() else v for key, v in pairs})
    rules = tuple(case.rules.split()[:1])
    return replace(finding, events=[replace(e, rules=e.rules or rules) for e in finding.events])


def _at_a_table(case: Case, game: str, known: CardSource, settings: Sequence[str]) -> Finding:
    names = NAMES[: case.players]
    setup = arrange(games.load(game), names, first=case.first, settings=settings)
    table = Table.scratch(game, setup, examples.shelf(game, case.cards) or known)
    first = [f"first={case.first}"] * (case.first != names[0])
    lines = [" ".join(("game", game, *names, *first, *settings))]
    lines += [examples.line(game, name) for name in case.cards]
    given, run = [*filter(None, map(_written_out, case.given))], _written_out(case.run)
    events = [] if run or given else table.save.head().events
    seen = [card.name for card in table.view().cards]
    for line in given:
        try:
            reply = table.run(line)
        except Refusal as refusal:
            return _refused(refusal, lines, line, None)
        lines.append(line)
        seen += reply.names
        events += [] if run else reply.events
    before = table.view()
    if run:
        try:
            reply = table.run(run)
        except Refusal as refusal:
            return _refused(refusal, lines, run, False if case.read == ACCEPTED else None)
        lines.append(run)
        seen, events = seen + reply.names, reply.events
    if case.read == ACCEPTED:
        return Finding(True, events, lines)
    if asked := _open_choice(case, table.view()):
        return Finding(None, events, lines, asked)
    measure = Measure(before, table, events, seen)
    value = measure.read(case.read)
    value = value // case.unit if value and case.unit > 1 else value
    lines += [f"expect {expected}" for expected in measure.expected]
    return Finding(value, events, lines, measure.obstacle)


def _written_out(line: str) -> str:
    """`2*(reap Imp{#})` is `reap Imp1; reap Imp2`."""

    def repeated(found: re.Match[str]) -> str:
        if (times := int(found[1])) > _MOST_REPEATS:
            raise BadInput(f"{times} is past the limit of {_MOST_REPEATS} in a supposed position.")
        return "; ".join(found[2].replace("{#}", str(nth)) for nth in range(1, times + 1))

    return "; ".join(filter(None, _REPEATED.sub(repeated, line).split("; ")))


def _open_choice(case: Case, view: View) -> str:
    """A result that waits on a player is no result, unless the question is about the waiting."""
    if not view.choices or view.phase == "recall" or "choice " in case.read:
        return ""
    return f"That is up to {view.players[view.choices[0].seat].name}: {view.choices[0].prompt}"


def _refused(refusal: Refusal, lines: list[str], line: str, value: Value) -> Finding:
    event = Event(tuple(refusal.rules), f"Refused: {refusal.facts.removesuffix('.')}")
    expected = f"{' '.join(('expect refused', *refusal.rules[:1]))}: {line}"
    return Finding(value, [event], [*lines, expected], f"That cannot happen. {refusal.facts}")
