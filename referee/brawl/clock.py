"""The picks of a draft, and how long each may take (AS-12.3)."""

from typing import NamedTuple

from referee.brawl.rules import TOME_SCROLLS, TOMES_EACH

FIRST_PICK_SECONDS = 120
SECONDS_FEWER_EACH_PICK = 6


class Pick(NamedTuple):
    """A moment of the draft: each seat makes one pick, and then the tomes are passed."""

    made: int
    """How many picks came before it."""

    @classmethod
    def at(cls, tome: int, number: int) -> "Pick":
        return cls((tome - 1) * TOME_SCROLLS + number - 1)

    @property
    def tome(self) -> int:
        return self.made // TOME_SCROLLS + 1

    @property
    def number(self) -> int:
        return self.made % TOME_SCROLLS + 1

    @property
    def seconds(self) -> int:
        return FIRST_PICK_SECONDS - SECONDS_FEWER_EACH_PICK * (self.number - 1)

    def __str__(self) -> str:
        return f"tome {self.tome} of {TOMES_EACH}, pick {self.number} of {TOME_SCROLLS}"
