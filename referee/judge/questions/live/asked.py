"""A question at a table, and the public position that answers it."""

import re
from dataclasses import dataclass

from referee.judge.questions.answer import Answer
from referee.judge.questions.question import Question
from referee.kernel.events import Event, cited
from referee.kernel.view import CardView, PlayerView, View
from referee.table.table import Table


@dataclass
class Asked:
    """A question at a table. `seat0` and `piece0` stand for its players and its cards in play."""

    table: Table
    view: View
    question: Question

    def player(self) -> PlayerView | None:
        """Whom it is about. `I` is whoever may act."""
        players = self.view.players
        for seat, player in enumerate(players):
            if self.question.take(f"seat{seat}"):
                return player
        asker = next(player for player in players if player.name == self.view.to_act)
        if not self.question.take("he|his"):
            return asker
        others = [player for player in players if player is not asker]
        return others[0] if len(others) == 1 else None

    def pieces(self) -> list[tuple[str, CardView]]:
        words = [word for word in self.question.words if re.fullmatch(r"piece\d+", word)]
        cards = {f"piece{card.handle[1:]}": card for card in self.view.cards}
        return [(word, cards[word]) for word in dict.fromkeys(words) if word in cards]

    def ruling(
        self,
        value: bool | int | None,
        says: str,
        rules: str,
        line: str = "",
        events: list[Event] | None = None,
    ) -> Answer:
        view, rulebook = self.view, self.table.rulebook
        bare = ("yes" if value else "no") if isinstance(value, bool) else value
        bare = None if isinstance(value, bool) and self.question.form != "yes_no" else bare
        lead = f"{str(bare).title()}. " if bare is not None else ""
        ids = list(dict.fromkeys([*rules.split(), *cited(events or [])]))
        tried = f", tried: {line}" if line else ""
        understood = f"In this game (turn {view.turn}, {view.active}, {view.phase}){tried}"
        answer = Answer(
            rulebook, "ruling", f"{lead}{says}.", ids, bare, None, understood, events=events or []
        )
        return answer if rulebook[ids[0]].origin == "published" else answer.as_house_ruling()

    def after(self, line: str) -> tuple[View, list[Event]]:
        outcome = self.table.suppose(line)
        return self.table.game.view(outcome.state, None), outcome.events
