"""Undo and redo, over a room's several saves."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from basics.errors import BadInput
from basics.wording import listed
from referee.brawl.field import Field
from referee.brawl.gauntlet import record_change
from referee.brawl.room import Room
from referee.brawl.rules import MATCHES, refusal
from referee.brawl.saves import UNTYPED, Ledger
from referee.brawl.state import Side
from referee.kernel.events import Event
from referee.store.save import Entry, Save


class _NothingThere(Exception):
    """Rolls back the steps that were tried."""


def undo(room: Room) -> list[Event]:
    """Take back the last command: of the brawl that was named, or else of all."""
    before = room.field()
    last = {name: at for name, save in _saves(room) if (at := _last_typed_at(save))}
    ledger = _turn_to(room, max(last, key=last.__getitem__))
    if not (left := _step(room, ledger, Save.undo)):
        other = "" if len(last) < 3 else " `undo --brawl NAME` takes back a change in another."
        raise BadInput(f"There is nothing to undo since {ledger.save.name} was opened.{other}")
    return _retold(f"Taken back, in {ledger.save.name}:", left, before, room.field())


def redo(room: Room) -> list[Event]:
    before = room.field()
    written = {name: _last_written(save) for name, save in _saves(room)}
    current = room.current.name
    for name in sorted(written, key=written.__getitem__, reverse=True):
        room.switch_to(current)
        ledger = _turn_to(room, name)
        if reached := _step(room, ledger, Save.redo):
            return _retold(f"Put back, in {ledger.save.name}:", reached, before, room.field())
    raise BadInput("There is nothing to redo.")


def log(room: Room) -> list[Entry]:
    """The current brawl's history and the gauntlet's since it opened, oldest first."""
    own = room.current.save.history()
    shared = [entry for entry in room.gauntlet.save.history() if entry.at >= own[0].at]
    return sorted((entry for entry in own + shared if entry.events), key=lambda entry: entry.at)


def _retold(heading: str, entry: Entry, before: Field, after: Field) -> list[Event]:
    """What the command had done, and then the records as they now change."""
    done = [replace(each, text=f"  {each.text}") for each in entry.events if not each.depth]
    records = [
        record_change(entrant, earlier.record)
        for entrant in after.entrants
        if (earlier := before.by_side.get(entrant.side)) and earlier.record != entrant.record
    ]
    return [Event((), heading), *done, *records]


def _saves(room: Room) -> Iterator[tuple[str | None, Save]]:
    """Yield the saves in which a step may be made, by their brawls' names. Copies are left out."""
    if room.chosen:
        yield room.current.name, room.current.save
        return
    seen = set()
    for brawl in room.each_brawl():
        if brawl.state.id not in seen:
            seen.add(brawl.state.id)
            yield brawl.name, brawl.save
    yield None, room.gauntlet.save


def _turn_to(room: Room, name: str | None) -> Ledger[Any]:
    if name is None:
        return room.gauntlet
    room.switch_to(name)
    return room.current


def _last_written(save: Save) -> int:
    return save.path.stat().st_mtime_ns if save.path else 0


def _last_typed_at(save: Save) -> float | None:
    """Return when the last command was typed. The gauntlet's first entry is nobody's command."""
    for depth in (8, -1):
        if typed := [entry for entry in save.history(depth) if entry.line != UNTYPED]:
            return typed[-1].at if typed[-1].events else None
    return None


def _step(room: Room, ledger: Ledger[Any], move: Callable[[Save], Entry | None]) -> Entry | None:
    """Move over one command, and over whatever nobody typed on the way to it."""
    before = room.field()
    try:
        with ledger.save.transaction():
            while (entry := move(ledger.save)) and entry.line == UNTYPED:
                pass
            if entry is None:
                raise _NothingThere
            ledger.refresh()
            _check_agreement(before, room.field())
    except _NothingThere:
        return None
    finally:
        ledger.refresh()
    ledger.save.touch()
    return entry


def _check_agreement(before: Field, after: Field) -> None:
    """A step in one save must not pull the ground from under another."""
    unfounded = _unseated(after) - _unseated(before)
    for entrant in (each for each in after.entrants if each.matches):
        earlier = before.by_side.get(entrant.side, entrant)
        at_keyboard = "keyboard" in (earlier.pod.drafted_on, entrant.pod.drafted_on)
        was_sound = earlier.seat.drafted or not earlier.matches
        if at_keyboard and was_sound and not entrant.seat.drafted:
            unfounded.add(entrant.side)
        if len(entrant.matches) > MATCHES:
            raise refusal("AS-12.5", f"That would give {entrant} more than {MATCHES} matches")
    if unfounded:
        players = listed(sorted(side.player for side in unfounded))
        raise refusal("AS-12.5", f"That would leave {players} in a match, with no draft behind it")


def _unseated(field: Field) -> set[Side]:
    """Those who have a match, and no seat in a brawl that has started."""
    seated = {entrant.side for entrant in field.entrants if entrant.pod.started is not None}
    return {side for match in field.gauntlet.matches for side in match.sides} - seated
