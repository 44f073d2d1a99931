"""The ways in which a line can fail. None of them changes the game."""

from basics.errors import BadInput


class Malformed(BadInput):
    """The line could not be read."""


class Ambiguous(BadInput):
    """The line could mean several things."""


class Refusal(Exception):
    """The rules say no. `rules` is their ids, separated by spaces, the most specific first."""

    def __init__(self, rules: str, facts: str, *, final: bool = False) -> None:
        super().__init__(rules, facts)
        self.rules = rules.split()
        self.facts = facts
        self.final = final
        """The referee could not follow the game if this were overruled."""
        self.names: list[str] = []
        """The new cards that the refused statement named."""
        self.citation = f"({', '.join(self.rules)})" if self.rules else ""

    def __str__(self) -> str:
        return f"{self.facts.removesuffix('.')} {self.citation}." if self.citation else self.facts


class NotAllowed(Refusal):
    """A seat may not say that, though the whole table could."""

    def __init__(self, why: str) -> None:
        super().__init__("", why, final=True)


class Stale(BadInput):
    """The game has moved on since the speaker last saw it."""
