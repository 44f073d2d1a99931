"""What the organiser would do next, as a command to type."""

import shlex
from collections import Counter

from basics.text import fold
from basics.wording import counted, some_of
from referee.brawl.field import Entrant, Field
from referee.brawl.room import Room
from referee.brawl.rules import SEATS
from referee.brawl.state import Pod


def command(*words: object) -> str:
    typed = (w if (w := str(word)).isalnum() else shlex.quote(w) for word in words)
    return f"`referee brawl {' '.join(typed)}`"


def next_step(room: Room, field: Field) -> str:
    pod = room.current.state
    if pod.started is None:
        free = counted(SEATS - len(pod.seats), "seat")
        return f"{command('join', 'NAME')} takes a seat; {free} left."
    if room.now >= pod.closes():
        return _at_the_end()
    own = [e for e in field.entrants if e.brawl == room.current.name and not e.closed]
    if not any(entrant.matches for entrant in own) and (step := _before_the_gauntlet(pod, own)):
        return step
    rivals = [e for e in field.entrants if e.pod.kind == pod.kind and not (e.closed or e.finished)]
    return _in_the_gauntlet(rivals) or _before_the_gauntlet(pod, own) or _unpairable(rivals)


def _before_the_gauntlet(pod: Pod, entrants: list[Entrant]) -> str:
    waiting = [entrant for entrant in entrants if not entrant.matches]
    if without := [entrant.seat.name for entrant in waiting if not entrant.seat.drafted]:
        enter = command("bag", without[0], "FILE")
        if pod.drafted_on == "keyboard":
            return f"{command('draft')} goes on; {command('pick')} makes a single pick."
        if pod.drafted_on == "paper" or pod.called:
            return f"{enter} enters a bag. Still to come: {some_of(without, SEATS)}."
        return (
            f"{command('draft')} drafts at the keyboard.\n"
            f"Or on paper: {command('print', 'tomes', '-o', 'tomes.pdf')},\n"
            f"then {command('clock')}, then {enter}."
        )
    if without := [entrant.seat.name for entrant in waiting if not entrant.seat.codex]:
        return (
            f"{command('codex', without[0], 'FILE')} checks and enters a codex;\n"
            f"{command('codex')} suggests one for {some_of(without, SEATS)}."
        )
    return ""


def _in_the_gauntlet(rivals: list[Entrant]) -> str:
    ready = {(e.record, fold(e.seat.name)) for e in rivals if e.status == "ready"}
    equals = max(Counter(record for record, _ in ready).values(), default=0) > 1
    if playing := [entrant for entrant in rivals if entrant.playing]:
        first = min(playing, key=lambda entrant: entrant.matches[-1].number)
        also = f"\n{command('pair')} pairs those who are free." if equals else ""
        return (
            f"{command('result', 'WINNER')} enters a result;\n"
            f"{command('duel', first)} plays that match here.{also}"
        )
    return f"{command('pair')} makes the pairings." if equals else ""


def _unpairable(rivals: list[Entrant]) -> str:
    if not rivals:
        return _at_the_end()
    ready = list({fold(e.seat.name): e for e in rivals if e.status == "ready"}.values())
    if len(ready) > 1:
        return f"{command('pair', *ready[:2], '--by-hand')} pairs two whose records differ."
    if len(rivals) > len(ready):
        return f"{command('list')} shows the brawls whose players are still to come."
    return f"{command('new', 'NAME')} opens another pod, whose players can be paired with these."


def _at_the_end() -> str:
    return (
        f"{command('standings')} shows the final standings;\n"
        f"{command('print', 'standings', '-o', 'standings.pdf')} prints them."
    )
