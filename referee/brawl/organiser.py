"""All the brawls of one organiser, with their gauntlet, as one command sees them."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import cached_property

from basics.errors import BadInput
from basics.text import fold, plain
from referee.brawl import draft, duels, viewing
from referee.brawl.advice import next_step
from referee.brawl.pod import matching_name, seat_of, unknown_player
from referee.brawl.saves import UNTYPED, Brawl, brawl_folder, open_gauntlet
from referee.brawl.standings import Entrant, Standings
from referee.brawl.state import Pod, Seat
from referee.brawl.table import DraftTable
from referee.brawl.views import PodView, StandingsView
from referee.kernel.events import Event
from referee.store.format import SaveError


class Organiser:
    """Holds one brawl and the gauntlet open, and reads the other brawls only when they matter."""

    def __init__(self, chosen: str | None = None, *, any_will_do: bool = False) -> None:
        """Open a brawl, by default the last used, and collect the results of finished duels.

        If that brawl is damaged, another stands in for it only if `any_will_do`.
        """
        self.now = time.time()
        self.chosen = chosen is not None
        self.faults: dict[str, str] = {}
        """Why each brawl that could not be read was left out. The others go on without them."""
        if any_will_do and (chosen := next(iter(self._stored_pods), None)) is None:
            raise SaveError("\n".join(self.faults.values()))
        self.current = Brawl.open(chosen)
        self._opened_first = self.current.name
        self.gauntlet = open_gauntlet()
        self.news = self.collect_duels()

    def close(self) -> None:
        self.current.close()
        self.gauntlet.close()

    def keep_as_default(self) -> None:
        """Make the brawl that was named, or was turned to, the one that later commands use."""
        if self.chosen or self.current.name != self._opened_first:
            self.current.save.touch()

    # Reading

    def read_again(self) -> None:
        """Forget what was read of the gauntlet and of the other brawls."""
        self.gauntlet.refresh()
        vars(self).pop("_stored_pods", None)

    def each_brawl(self) -> Iterator[Brawl]:
        """Open the brawls one at a time, the last one used first."""
        for name in brawl_folder().names():
            try:
                brawl = Brawl.open(name)
            except SaveError as error:
                self.faults[name] = str(error)
                continue
            with closing(brawl):
                yield brawl

    @cached_property
    def _stored_pods(self) -> dict[str, Pod]:
        return {brawl.name: brawl.state for brawl in self.each_brawl()}

    def _pods(self) -> dict[str, Pod]:
        """Return every pod by its brawl's name, the current one first."""
        others = {name: pod for name, pod in self._stored_pods.items() if name != self.current.name}
        return {self.current.name: self.current.state} | others

    def standings(self) -> Standings:
        return Standings(self.gauntlet.state, self._pods(), self.now)

    def in_view(self, standings: Standings) -> list[Entrant]:
        """Return the players of the named brawl; or else of the current one and all open ones."""
        return [
            entrant
            for entrant in standings.entrants
            if entrant.brawl == self.current.name
            or not (self.chosen or self.now >= entrant.pod.closes())
        ]

    def pod_and_advice(self) -> tuple[PodView, str]:
        """Return the current pod, and what to do next."""
        name, pod = self.current.name, self.current.newest()
        standings = Standings(self.gauntlet.state, {name: pod}, self.now)
        paired = {side.pod for match in self.gauntlet.state.matches for side in match.sides}
        if pod.id in paired or any(seat.codex for seat in pod.players):
            standings = self.standings()  # Until then, no other pod has a bearing on it.
        return viewing.pod_view(name, pod, standings), next_step(name, pod, standings)

    def pod_views(self) -> list[PodView]:
        standings = self.standings()
        return [viewing.pod_view(name, pod, standings) for name, pod in self._pods().items()]

    def standings_view(self, *, with_closed: bool = False) -> StandingsView:
        standings = self.standings()
        entrants = standings.entrants if with_closed else self.in_view(standings)
        return viewing.standings_view(standings, entrants)

    # Changing

    def change_pod(self, line: str, rule: Callable[[Pod], list[Event]]) -> list[Event]:
        before = self.current.state
        with self.current.changing(line) as (pod, events):
            events += rule(pod)
        self.current.free_moved_seats(before)
        return self.located(events)

    def located(self, events: list[Event]) -> list[Event]:
        """Head some events with the name of their brawl, if there are several."""
        several = len(brawl_folder().names()) > 1
        return [Event((), f"In {self.current.name}:"), *events] if several else events

    @contextmanager
    def changing_gauntlet(self, line: str) -> Iterator[tuple[Standings, list[Event]]]:
        """Yield the newest standings to change, and a list for the events. Both are then saved."""
        with self.gauntlet.changing(line) as (gauntlet, events):
            yield Standings(gauntlet, self._pods(), self.now), events

    def collect_duels(self) -> list[Event]:
        if not any(match.duel and not match.typed for match in self.gauntlet.state.matches):
            return []
        with self.changing_gauntlet(UNTYPED) as (standings, events):
            events += duels.collect(standings)
        return events

    # Finding a player

    def entries(self, standings: Standings, typed: str) -> list[Entrant]:
        """Find a player in each of their brawls, last used first. `Ann@friday` is in just one."""
        if not typed.strip():
            raise BadInput("A player's name cannot be empty.")
        key = fold(plain(typed))
        everyone = sorted(standings.entrants, key=lambda entrant: entrant.closed)
        if found := [e for e in everyone if key == fold(f"{e.seat}@{e.brawl}")]:
            return found
        named = [e for e in everyone if e.brawl == self.current.name] if self.chosen else []
        running = [entrant for entrant in everyone if not entrant.closed]
        for entrants in (named, running, everyone):
            if name := matching_name(typed, [entrant.seat.name for entrant in entrants]):
                return [entrant for entrant in entrants if entrant.person == fold(name)]
        raise unknown_player(typed, [e.seat.name for e in running or everyone], "any brawl")

    def turn_to(self, typed: str) -> Seat:
        """Make a player's brawl the current one, and return their seat in it."""
        entrant = self.entries(self.standings(), typed)[0]
        if self.chosen and entrant.brawl != self.current.name:
            names = [seat.name for seat in self.current.state.players]
            raise unknown_player(typed, names, self.current.name)
        self.switch_to(entrant.brawl)
        return self.seat(entrant.seat.name)

    def sit_down(self, player: str | None, speed: float = 1) -> tuple[DraftTable, int]:
        """Return the draft and the seat of a player who may pick, by default the next."""
        name = None if player is None else self.turn_to(player).name
        table = DraftTable(self.current, speed, lent=True)
        draft.picker(table.state, self.now, None if name is None else seat_of(table.state, name))
        return table, table.seat(name)

    def seat(self, player: str) -> Seat:
        return seat_of(self.current.state, player)

    def switch_to(self, name: str) -> None:
        if name != self.current.name:
            self.current.close()
            self.current = Brawl.open(name)
