"""What the cards of every game have."""

from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, model_validator

from cardsets.schema.fields import Name, refuse, within

EVIL_TWIN = " (Evil Twin)"
"""How the name ends of a KeyForge card that shares its title with another."""


class Data(BaseModel):
    """Plain data that never changes, so that one value can serve many copies of a card."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)

    def _problems(self) -> Iterable[str]:
        """What is wrong with the fields taken together, a sentence each."""
        return ()

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        refuse(self._problems())
        return self


class Card(Data):
    """A card's definition. `None` in a stat means that the referee was never told."""

    name: Name
    text: str = ""
    """Rules text beyond the vocabulary: a manual ability, which the players carry out."""
    lore: str = ""
    art: str = ""
    """The path of a picture for the frame."""
    image: str = ""
    """The path of a finished face."""
    count: Annotated[int, within(0, 10_000)] = 1
    """How many to print when the whole set is printed."""

    def rules_text(self) -> list[str]:
        """The paragraphs of the text box."""
        return self.paragraphs

    @property
    def paragraphs(self) -> list[str]:
        return [line for line in self.text.splitlines() if line.strip()]

    @property
    def unread(self) -> list[str]:
        """The parts of its text that the referee only shows, for the players to carry out."""
        return self.paragraphs

    @property
    def reading(self) -> list[str]:
        """The referee's own wording of the abilities that it runs, where that is not its text."""
        return []

    @property
    def not_understood(self) -> list[str]:
        """For each part that is not run, the words at which reading it stopped."""
        return self.unread

    def fault_in(self, words: str) -> str:
        """Say what is wrong with words that were not understood, where more is known."""
        return ""

    @property
    def has_read_text(self) -> bool:
        """Whether the referee runs any of its abilities."""
        return False

    @property
    def runs(self) -> Literal["all", "part", "none"]:
        """How much of its text the referee runs. A card without text runs whole."""
        if not self.unread:
            return "all"
        return "part" if self.has_read_text else "none"
