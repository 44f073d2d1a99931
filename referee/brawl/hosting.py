"""A brawl that is hosted for phones: its draft, its codexes and its matches, at one table."""

import time

from cardsets.schema.aether import DOMAINS, flux
from referee import games
from referee.brawl import draft, editing, lists, matches, viewing
from referee.brawl.organiser import Organiser
from referee.brawl.pod import check_running
from referee.brawl.rules import GAME, cite
from referee.brawl.standings import Entrant, ranked
from referee.brawl.table import DraftTable
from referee.brawl.views import CodexView, GuestView, RoomView, ScrollView
from referee.games.aether.decks import RECALL_SIZE, TOME_SIZE
from referee.store.save import Position
from referee.table.reply import Reply, told

_DUELS_EVERY = 5
"""The seconds between looks at the games in which matches are being played."""


class HostedBrawl(DraftTable):
    """Its head also moves with the gauntlet, so that phones hear of pairings and results."""

    def __init__(self, organiser: Organiser, speed: float) -> None:
        check_running(organiser.current.state, organiser.now)
        self.rulebook = games.rulebook(GAME)
        self._organiser = organiser
        self._gauntlet_read = -1
        self._duels_read = time.monotonic()
        super().__init__(organiser.current, speed)

    def tick(self) -> Reply:
        if time.monotonic() > self._duels_read + _DUELS_EVERY:
            self._duels_read = time.monotonic()
            with self.lock:
                self._caught_up().collect_duels()
        return super().tick()

    def pair(self) -> list[str]:
        """Do what `brawl pair` does, and return what it would say."""
        with self.lock:
            self._organiser.read_again()
            made = matches.pair(self._caught_up(), [], by_hand=False, unlisted=False)
        return told(made.events, self.rulebook)

    def enter_win(self, player: str) -> list[str]:
        with self.lock:
            events = matches.enter_result(self._caught_up(), [f"{player}@{self.name}"], None, "won")
        return told(events, self.rulebook)

    def room_view(self) -> RoomView:
        """Return what everyone may know. It leaves out the seed, which gives the tomes away."""
        with self.lock:
            standings = self._caught_up().standings()
            own = [entrant for entrant in standings.entrants if entrant.brawl == self.name]
            places = {entrant: place for place, entrant in ranked(own)}
            guests = [self._guest(entrant, places[entrant]) for entrant in own]
            played = [viewing.match_view(standings, match) for match in standings.matches_of(own)]
            pick = draft.current(self.state) if self.due() else None
            return RoomView(self.name, pick, guests, played)

    def codex_view(self, seat: int) -> CodexView | None:
        """Return the codex that a player is building or has entered, once they have a bag."""
        with self.lock:
            player = self.state.seats[seat]
            if not player.drafted:
                return None
            trial = editing.on_trial(self.brawl, player)
            problems = lists.verdict(trial, self.brawl.cards).problems
            return CodexView(
                piles={name: dict(pile) for name, pile in editing.piles(trial).items()},
                sizes={"tome": TOME_SIZE, "recall": RECALL_SIZE},
                fluxes=[ScrollView(flux(domain), (domain,), 1) for domain in DOMAINS],
                problems=[f"{problem.text} {cite(problem.rule)}" for problem in problems],
                entered=player.codex is not None,
                editing=player.editing is not None or player.codex is None,
            )

    def _guest(self, entrant: Entrant, place: int) -> GuestView:
        seat = next(seat for seat in self.state.seats if seat.name == entrant.seat.name)
        status, left = entrant.status, None
        if status == "drafting" and seat not in self.due():
            status = "picked"
        elif status == "drafting":
            status = "not started" if seat.speed is None else "picking"
            left = draft.time_left(seat, self.idle) / seat.speed if seat.speed else None
        match = entrant.playing
        opponent = match.against(entrant.side).player if match else None
        return GuestView(seat.name, status, left, place, str(entrant.record), opponent)

    def _caught_up(self) -> Organiser:
        """Bring the organiser up to date. The other pods are read again only with the gauntlet."""
        self.refresh()
        self.brawl.state, self._organiser.now = self.state, time.time()
        if (revision := self._organiser.gauntlet.save.position().revision) != self._gauntlet_read:
            self._gauntlet_read = revision
            self._organiser.read_again()
        return self._organiser

    def _position(self) -> Position:
        own, gauntlet = super()._position(), self._organiser.gauntlet.save.position()
        return own._replace(revision=own.revision + gauntlet.revision)
