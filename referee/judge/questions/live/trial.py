"""Moves tried on the public position, one after another."""

from dataclasses import dataclass, field

from referee.kernel.events import Event
from referee.kernel.view import CardView, PlayerView, View
from referee.table.table import Table


@dataclass
class Trial:
    table: Table
    view: View
    line: str = ""
    events: list[Event] = field(default_factory=list)
    """What its last move did."""
    earlier: int = 0
    """How many events came before those."""

    def then(self, move: str) -> "Trial":
        """Raises `Refusal` if the rules forbid the move."""
        line = f"{self.line}; {move}" if self.line else move
        outcome, earlier = self.table.suppose(line), self.earlier + len(self.events)
        view = self.table.game.view(outcome.state, None)
        return Trial(self.table, view, line, outcome.events[earlier:], earlier)

    @property
    def is_open(self) -> bool:
        """Whether what happens next hangs on something that the referee has not been told."""
        untold = any(event.kind == "hint" and "unknown" in event.text for event in self.events)
        return not self.view.winner and bool(self.view.choices or self.view.held or untold)

    @property
    def is_stuck(self) -> bool:
        return self.is_open or bool(self.view.winner)

    def settled(self) -> "Trial":
        """With the stack resolved, and the recall picks made."""
        waits = self.view.phase == "recall" or any(c.zone == "stack" for c in self.view.cards)
        return self.then("ok") if waits and not self.view.winner else self

    def next_turn_of(self, player: str) -> "Trial | None":
        """Everyone ends their turn, doing only what they must. None if that takes a decision."""
        trial = self.settled()
        for _ in self.view.players:
            turn = trial.view.turn
            if trial.is_stuck or (trial := trial.then("end").settled()).view.turn == turn:
                return None
            if trial.view.active == player:
                return None if trial.is_stuck else trial
        return None

    def turn_of(self, player: str) -> "Trial | None":
        """This turn if it is theirs, and otherwise their next."""
        return self.settled() if self.view.active == player else self.next_turn_of(player)

    def card(self, card: CardView) -> CardView | None:
        """The card as it stands now, if it is still on the table."""
        return next((other for other in self.view.cards if other.handle == card.handle), None)

    def player(self, name: str) -> PlayerView:
        return next(player for player in self.view.players if player.name == name)
