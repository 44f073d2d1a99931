"""A saved draft in progress. Each pick and mark is on the disk before it is shown."""

import time
from contextlib import closing, suppress

from referee.brawl import draft
from referee.brawl.clock import Pick
from referee.brawl.pod import seat_of
from referee.brawl.rules import BAG_SCROLLS, SEATS, refusal
from referee.brawl.saves import UNTYPED, Brawl, brawl_folder
from referee.brawl.state import Pod, Seat
from referee.brawl.tomes import domains_of, listing_order
from referee.brawl.views import PickView, ScrollView
from referee.kernel.events import Event
from referee.store.format import SaveError

_STORE_EVERY = 1.0
"""The most seconds that a killed draft can gain."""


class LiveDraft:
    """The `DraftControls` of a draft at the keyboard, for `player` or the next in seat order."""

    def __init__(self, brawl: Brawl, player: str | None = None) -> None:
        self.taken = ""
        self._brawl, self._player = brawl, player
        self._shown: tuple[str, Pick] | None = None
        self._spent = 0.0
        self._stored_at = time.monotonic()

    def view(self) -> PickView:
        """Return the pick that is due, or raise a refusal that says why there is none."""
        pod = self._brawl.state
        seat = self._seat(pod)
        pick = Pick(len(seat.bag))
        spent = self._spent if self._shown == (seat.name, pick) else 0
        return PickView(
            player=seat.name,
            pick=pick,
            seconds_left=pick.seconds - max(spent, pod.spent),
            tome=[self._scroll(name) for name in draft.in_hand(pod, seat)],
            marked=seat.marked,
            bag=sorted(map(self._scroll, seat.bag), key=lambda scroll: listing_order(scroll.card)),
            is_only_player=len(pod.players) == 1,
        )

    def show(self) -> PickView | None:
        if draft.to_pick(self._brawl.state, time.time()) is None:
            return None
        view = self.view()
        self._shown = view.player, view.pick
        self._spent = view.pick.seconds - view.seconds_left
        return view

    def take(self, typed: str | None) -> list[Event]:
        """Take a scroll. Without one, time is up."""

        def take(pod: Pod) -> list[Event]:
            seat, bot = self._shown_seat(pod), self._brawl.bot
            timed_out = typed is None
            scroll = draft.on_timeout(pod, seat) if typed is None else draft.find(pod, seat, typed)
            self.taken = scroll
            return draft.take(pod, seat, scroll, bot, time.time(), timed_out=timed_out)

        return self._brawl.change("pick", take)

    def mark(self, typed: str | None) -> list[Event]:
        def mark(pod: Pod) -> list[Event]:
            seat = self._shown_seat(pod)
            seat.marked = None if typed is None else draft.find(pod, seat, typed)
            return []

        return self._brawl.change(UNTYPED, mark)

    def leave_to_bots(self) -> list[Event]:
        def finish(pod: Pod) -> list[Event]:
            self._seat(pod)
            return draft.finish(pod, [self._brawl.bot] * SEATS)

        return self._brawl.change("draft --auto", finish)

    def spend(self, seconds: float) -> bool:
        self._spent += seconds
        if seconds and self._shown and self._spent >= self._shown[1].seconds:
            self.take(None)
            return True
        if time.monotonic() - self._stored_at >= _STORE_EVERY:
            self.catch_up()
        return False

    def catch_up(self) -> None:
        # Each screen keeps its own count of the pick's time, and the save keeps the largest. So
        # seconds that pass on two screens at once are counted once, at any speed.
        with self._brawl.save.transaction():
            self._brawl.refresh()
            pod = self._brawl.state
            due = draft.to_pick(pod, time.time())
            if due and self._shown == (due.name, Pick(len(due.bag))) and self._spent > pod.spent:
                self._brawl.save.add_idle(self._spent - pod.spent)
                pod.spent = self._spent
        self._stored_at = time.monotonic()

    def _scroll(self, name: str) -> ScrollView:
        card = self._brawl.scrolls[name]
        return ScrollView(card, domains_of(card), self._brawl.ratings[name].step)

    def _seat(self, pod: Pod) -> Seat:
        named = None if self._player is None else seat_of(pod, self._player)
        return draft.picker(pod, time.time(), named)

    def _shown_seat(self, pod: Pod) -> Seat:
        seat = self._seat(pod)
        if self._shown not in (None, (seat.name, Pick(len(seat.bag)))):
            raise refusal("AS-12.2", "That pick has been made elsewhere")
        return seat


class PaperDraft:
    """The pick that a draft on paper has reached. It is stored if a brawl is about to draft."""

    def __init__(self, name: str | None) -> None:
        self.reached = Pick(0)
        self._name: str | None = None
        if name is not None or brawl_folder().names():
            with closing(Brawl.open(name)) as brawl:
                if brawl.state.started is not None and brawl.state.drafted_on is None:
                    self._name, self.reached = brawl.name, Pick(brawl.state.called % BAG_SCROLLS)

    def reach(self, pick: Pick) -> None:
        def note(pod: Pod) -> list[Event]:
            pod.called = pick.made
            return []

        if self._name is not None:
            # A full disk is no reason to stop the clock.
            with suppress(SaveError), closing(Brawl.open(self._name)) as brawl:
                brawl.change(UNTYPED, note)
