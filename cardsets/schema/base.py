"""What the cards of every game have."""

from pydantic import BaseModel, ConfigDict


class Data(BaseModel):
    """Plain data that never changes, so that one value can serve many copies of a card."""

    model_config = ConfigDict(frozen=True, extra="forbid", populate_by_name=True, defer_build=True)


class Card(Data):
    """A card's definition. `None` in a stat means that the referee was never told."""

    name: str
    text: str = ""
    """Rules text beyond the vocabulary: a manual ability, which the players carry out."""
    lore: str = ""
    art: str = ""
    """The path of a picture for the frame."""
    image: str = ""
    """The path of a finished face."""
    count: int = 1
    """How many to print when the whole set is printed."""

    def rules_text(self) -> list[str]:
        """The paragraphs of the text box."""
        return [line for line in self.text.splitlines() if line.strip()]
