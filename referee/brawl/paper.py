"""Where the room's clock has got to, in a draft on paper."""

from contextlib import closing, suppress

from referee.brawl.clock import Pick
from referee.brawl.rules import BAG_SCROLLS
from referee.brawl.saves import UNTYPED, Brawl, brawl_folder
from referee.store.format import SaveError


class PaperDraft:
    """The pick that has been reached. It is stored if a brawl is about to draft."""

    def __init__(self, name: str | None) -> None:
        self.reached = Pick(0)
        self._name: str | None = None
        if name is not None or brawl_folder().names():
            with closing(Brawl.open(name)) as brawl:
                if brawl.state.started is not None and brawl.state.drafted_on is None:
                    self._name, self.reached = brawl.name, Pick(brawl.state.called % BAG_SCROLLS)

    def reach(self, pick: Pick) -> None:
        if self._name is None:
            return
        with (
            suppress(SaveError),  # A full disk is no reason to stop the clock.
            closing(Brawl.open(self._name)) as brawl,
            brawl.changing(UNTYPED) as (pod, _),
        ):
            pod.called = pick.made
