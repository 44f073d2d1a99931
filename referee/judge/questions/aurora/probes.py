"""The parts of the engine that answer without a table: the deck check and the opening roll."""

from collections.abc import Callable
from random import Random

from basics.wording import counted
from cardsets.deck import MAIN, Deck, Entry, total
from cardsets.schema.aurora import Unit
from referee.games.aurora import decks
from referee.judge.questions.case import Finding
from referee.judge.questions.decks import checked, filler
from referee.kernel.events import Event
from referee.kernel.opening import roll_off


def deck(part: str = "size", added: int = 0, cut: int = 0, **figures: int) -> Finding:
    """`added` and `cut` change one `part` of the figures."""
    figures = {"size": decks.MIN_SIZE, "copies": 1, "factions": 1} | figures
    figures[part] = max(1, figures[part] + added - cut)
    return _checked(**figures)


def _checked(size: int, copies: int, factions: int, fabled: int = 0) -> Finding:
    """A deck that has `copies` of one card, and single cards for the rest."""
    card = Unit(name="That card", faction="Faction 1", fabled=bool(fabled))
    others = [Unit(name=f"Unit {n}", faction=f"Faction {n}") for n in range(2, factions + 1)]
    entries = [Entry(card.name, copies, MAIN, card), *(Entry(u.name, 1, MAIN, u) for u in others)]
    entries += filler(size - total(entries), MAIN)
    told = f"{counted(copies, 'copy', 'copies')} of a {'fabled ' * fabled}card"
    described = f"a deck of {total(entries)} cards, with {told} and {counted(factions, 'faction')}"
    return checked(decks.check(Deck("aurora", "", tuple(entries))), described)


class _LoadedDie(Random):
    def __init__(self, rolls: list[int]) -> None:
        self._rolls = iter(rolls)

    def randint(self, a: int, b: int) -> int:
        return next(self._rolls)


def roll(ann: int, bo: int) -> Finding:
    """Whether Ann goes first, on rolls that differ."""
    seat, _ = roll_off(2, _LoadedDie([ann, bo]))
    step = Event((), f"{('Ann', 'Bo')[seat]} goes first")
    return Finding(seat == 0, [step], position=f"Ann rolls {ann} and Bo rolls {bo}")


PROBES: dict[str, Callable[..., Finding]] = {"deck": deck, "roll": roll}
