"""All the brawls of one organiser, with their gauntlet, as one command sees them."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from functools import cached_property

from basics.errors import BadInput
from basics.names import could_be, did_you_mean, matching
from basics.text import fold, plain
from basics.wording import some_of
from referee.brawl import duels
from referee.brawl.field import Entrant, Field
from referee.brawl.saves import UNTYPED, Brawl, brawl_folder, open_gauntlet
from referee.brawl.state import Gauntlet, Pod, Seat
from referee.kernel.errors import Ambiguous
from referee.kernel.events import Event
from referee.store.format import SaveError


class Room:
    """Opening it collects the results of the duels that were started from pairings."""

    def __init__(self, chosen: str | None = None, *, any_will_do: bool = False) -> None:
        """If the last brawl used is damaged, another stands in for it only if `any_will_do`."""
        self.now = time.time()
        self.chosen = chosen is not None
        self.faults: list[str] = []
        """Why some brawls could not be opened. The others go on without them."""
        self._folder = brawl_folder()
        first = next(self.each_brawl(), None) if any_will_do else None
        if any_will_do and first is None:
            raise SaveError("\n".join(self.faults))
        self.current = Brawl(self._folder.open(first.name if first else chosen))
        self.gauntlet = open_gauntlet()
        self.news: list[Event] = []
        if any(match.duel and not match.typed for match in self.gauntlet.state.matches):
            self.news = self.change_gauntlet(UNTYPED, duels.collect)

    def close(self) -> None:
        self.current.save.close()
        self.gauntlet.save.close()

    def each_brawl(self) -> Iterator[Brawl]:
        """Open the brawls one at a time, the last one used first."""
        for name in self._folder.names():
            try:
                brawl = self.open(name)
            except SaveError as error:
                self.faults += [] if str(error) in self.faults else [str(error)]
                continue
            with closing(brawl.save):
                yield brawl

    def open(self, name: str) -> Brawl:
        return Brawl(self._folder.open(name))

    @cached_property
    def _stored_pods(self) -> dict[str, Pod]:
        return {brawl.name: brawl.state for brawl in self.each_brawl()}

    @property
    def pods(self) -> dict[str, Pod]:
        """Every pod by its brawl's name, the current one first."""
        current = {self.current.name: self.current.state}
        return current | self._stored_pods | current

    def field(self, gauntlet: Gauntlet | None = None) -> Field:
        return Field(gauntlet or self.gauntlet.state, self.pods, self.now)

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
        self.switch_to(entrant.brawl)
        return entrant.seat.name

    def switch_to(self, name: str) -> None:
        if name != self.current.name:
            self.current.save.close()
            self.current = self.open(name)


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
