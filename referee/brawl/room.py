"""All the brawls of one organiser, with their gauntlet, as one command sees them."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from basics.errors import BadInput
from basics.names import could_be, did_you_mean, matching
from basics.text import fold, plain
from basics.wording import some_of
from referee.brawl import duels
from referee.brawl.field import Entrant, Field
from referee.brawl.saves import UNTYPED, Brawl, Ledger, brawl_folder, open_gauntlet
from referee.brawl.state import Gauntlet, Pod, Seat
from referee.kernel.errors import Ambiguous
from referee.kernel.events import Event
from referee.store.format import SaveError


class Room:
    """Opening it collects the results of the duels that were started from pairings."""

    def __init__(self, chosen: str | None = None, *, any_will_do: bool = False) -> None:
        """If the last brawl used is damaged, another stands in for it only if `any_will_do`."""
        folder = brawl_folder()
        self.now = time.time()
        self.chosen = chosen is not None
        self.faults: list[str] = []
        """Why some brawls could not be opened. The others go on without them."""
        self.brawls: dict[str, Brawl] = {}
        """The last one used comes first."""
        if not any_will_do:
            wanted = Brawl(folder.open(chosen))
            self.brawls[wanted.name] = wanted
        for name in (name for name in folder.names() if name not in self.brawls):
            try:
                self.brawls[name] = Brawl(folder.open(name))
            except SaveError as error:
                self.faults.append(str(error))
        if not self.brawls:
            raise SaveError("\n".join(self.faults))
        self.current = next(iter(self.brawls.values()))
        self.gauntlet = open_gauntlet()
        self.news: list[Event] = []
        if any(match.duel and not match.typed for match in self.gauntlet.state.matches):
            self.news = self.change_gauntlet(UNTYPED, duels.collect)

    def close(self) -> None:
        for ledger in self.ledgers:
            ledger.save.close()

    @property
    def ledgers(self) -> list[Ledger[Any]]:
        return [*self.brawls.values(), self.gauntlet]

    def field(self, gauntlet: Gauntlet | None = None) -> Field:
        pods = {name: brawl.state for name, brawl in self.brawls.items()}
        return Field(gauntlet or self.gauntlet.state, pods, self.now)

    def change_gauntlet(self, line: str, rule: Callable[[Field], list[Event]]) -> list[Event]:
        return self.gauntlet.change(line, lambda gauntlet: rule(self.field(gauntlet)))

    def in_view(self, field: Field) -> list[Entrant]:
        """The players of the brawl that was named; else of the last used and all that are open."""
        return [
            entrant
            for entrant in field.entrants
            if entrant.brawl == self.current.name
            or not (self.chosen or self.now >= entrant.pod.closes())
        ]

    def entries(self, field: Field, typed: str) -> list[Entrant]:
        """One player in each of their brawls, the last used first; `Ann@friday` is in just one."""
        if not typed.strip():
            raise BadInput("A player's name cannot be empty.")
        key = fold(plain(typed))
        everyone = sorted(field.entrants, key=lambda entrant: entrant.closed)
        if found := [e for e in everyone if key == fold(f"{e.seat}@{e.brawl}")]:
            return found
        named = [e for e in everyone if e.brawl == self.current.name] if self.chosen else []
        running = [entrant for entrant in everyone if not entrant.closed]
        for entrants in (named, running, everyone):
            if name := _matching(typed, [entrant.seat.name for entrant in entrants]):
                return [e for e in entrants if fold(e.seat.name) == fold(name)]
        raise _unknown(typed, [entrant.seat.name for entrant in running or everyone], "any brawl")

    def turn_to(self, typed: str) -> str:
        """Make the player's brawl the current one, and give their name in it."""
        entrant = self.entries(self.field(), typed)[0]
        if self.chosen and entrant.brawl != self.current.name:
            names = [seat.name for seat in self.current.state.players]
            raise _unknown(typed, names, self.current.name)
        self.current = self.brawls[entrant.brawl]
        return entrant.seat.name


def seat_of(pod: Pod, typed: str) -> Seat:
    seats = {seat.name: seat for seat in pod.players}
    if name := _matching(typed, list(seats)):
        return seats[name]
    raise _unknown(typed, list(seats), "this pod")


def _matching(typed: str, names: Sequence[str]) -> str | None:
    by_key = {fold(name): name for name in names}
    found = [by_key[key] for key in matching(plain(typed), by_key)]
    if len(found) > 1:
        raise Ambiguous(could_be(typed, found))
    return found[0] if found else None


def _unknown(typed: str, names: Sequence[str], where: str) -> BadInput:
    known = f" The players are {some_of(list(dict.fromkeys(names)), 16)}." if names else ""
    return BadInput(f"'{typed}' is not a player in {where}.{did_you_mean(typed, names) or known}")
