"""What the organiser would do next, as a command to type."""

import shlex

from basics.wording import counted, some_of
from referee.brawl.gauntlet import expected
from referee.brawl.pairing import choose_pairs
from referee.brawl.rules import SEATS
from referee.brawl.standings import Entrant, Standings
from referee.brawl.state import Pod


def command(*words: object) -> str:
    typed = (w if (w := str(word)).isalnum() else shlex.quote(w) for word in words)
    return f"`referee brawl {' '.join(typed)}`"


def next_step(brawl: str, pod: Pod, standings: Standings) -> str:
    if pod.started is None:
        free = counted(SEATS - len(pod.seats), "seat")
        return f"{command('join', 'NAME')} takes a seat; {free} left."
    if standings.now >= pod.closes():
        return _at_the_end()
    own = [e for e in standings.entrants if e.brawl == brawl and not e.closed]
    if not any(entrant.matches for entrant in own) and (step := _before_the_gauntlet(pod, own)):
        return step
    rivals = expected([entrant for entrant in standings.entrants if entrant.pod.kind == pod.kind])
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
    free = [entrant for entrant in rivals if entrant.status == "ready"]
    busy = [entrant for entrant in rivals if entrant.status != "ready"]
    if playing := [entrant for entrant in busy if entrant.playing]:
        first = min(playing, key=lambda entrant: entrant.matches[-1].number)
        also = f"\n{command('pair')} pairs those who need not wait." if len(free) > 1 else ""
        return (
            f"{command('result', 'WINNER')} enters a result;\n"
            f"{command('duel', first)} plays that match here.{also}"
        )
    can_pair = choose_pairs(free, busy) if busy else len({e.person for e in free}) > 1
    return f"{command('pair')} makes the pairings." if can_pair else ""


def _unpairable(rivals: list[Entrant]) -> str:
    if late := [entrant for entrant in rivals if entrant.status != "ready"]:
        return f"{command('show', late[0].brawl)} shows who is still to come."
    if all(entrant.matches for entrant in rivals):
        return _at_the_end()
    return f"{command('new', 'NAME')} opens another pod, whose players can be paired with these."


def _at_the_end() -> str:
    return (
        f"{command('standings')} shows the final standings;\n"
        f"{command('print', 'standings', '-o', 'standings.pdf')} prints them."
    )
