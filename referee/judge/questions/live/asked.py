"""A question at a table, and the public position that answers it."""

from dataclasses import dataclass
from typing import Literal

from referee.judge.questions.answer import Answer
from referee.judge.questions.live.names import word_for
from referee.judge.questions.live.trial import Trial
from referee.judge.questions.question import Question
from referee.kernel.events import cited
from referee.kernel.view import CardView, PlayerView, View
from referee.table.table import Table

_FUTURE = {"will", "would", "wont", "gonna", "going", "ill", "hell"}
_PAST = {"did", "didnt", "was", "were", "had", "ago"}


def whose(card: CardView) -> str:
    return f"{card.player}'s {card.name or card.fields.get('space') or 'card'}"


@dataclass
class Asked:
    """A question at a table. `seat0` and `piece0` stand for its players and its cards in play."""

    table: Table
    view: View
    question: Question
    typed: list[str]
    """Its words, which keep the tense that concepts lose."""

    @property
    def now(self) -> Trial:
        return Trial(self.table, self.view)

    @property
    def is_conditional(self) -> bool:
        return bool(self.question.has("if|when|after|until"))

    @property
    def looks_ahead(self) -> bool:
        return self.is_conditional or not _FUTURE.isdisjoint(self.typed)

    def is_understood(self) -> bool:
        """Any word that is not known might change the position that is meant."""
        question = self.question
        left = (word for at, word in enumerate(question.words) if at not in question.taken)
        strange = any(question.lexicon.weight(word) == "strange" for word in left)
        return not (strange or question.unexplained()) and _PAST.isdisjoint(self.typed)

    def time(self) -> Literal["now", "next"] | None:
        """The turn that it asks about, if it says."""
        if self.question.take("my|his|next? next turn|clash|battle"):
            return "next"
        this = " / it turn|clash|battle" if "this" in self.typed else ""
        return "now" if self.question.take(f"now{this}") else None

    def player(self, pattern: str = "{}") -> PlayerView | None:
        """The player who fills `{}` in a pattern. `I` is whoever may act."""
        players = self.view.players
        ways = [(f"seat{seat}", player) for seat, player in enumerate(players)]
        ways += [("he|his", p) for p in players if len(players) == 2 and p.name != self.view.to_act]
        ways += [("i|my", self.now.player(self.view.to_act))]
        taken = (player for way, player in ways if self.question.take(pattern.replace("{}", way)))
        return next(taken, None)

    def subject(self) -> PlayerView:
        """Whom it is about: by default, whoever may act."""
        return self.player() or self.now.player(self.view.to_act)

    def opponent(self, name: str) -> str:
        return next(player.name for player in self.view.players if player.name != name)

    def pieces(self) -> list[CardView]:
        cards = {word_for(card): card for card in self.view.cards}
        return [cards[word] for word in dict.fromkeys(self.question.words) if word in cards]

    def during(self, trial: Trial) -> str:
        """How a sentence begins, if it is about a later turn."""
        if trial.view.turn == self.view.turn:
            return ""
        return f"in {trial.view.active}'s next turn, if nothing else is played, "

    def ruling(
        self, value: bool | int | None, says: str, rules: str, trial: Trial | None = None
    ) -> Answer:
        view, rulebook, trial = self.view, self.table.rulebook, trial or self.now
        bare = ("yes" if value else "no") if isinstance(value, bool) else value
        bare = None if isinstance(value, bool) != (self.question.form == "yes_no") else bare
        lead = f"{str(bare).title()}. " if bare is not None else ""
        ids = list(dict.fromkeys([*rules.split(), *cited(trial.events)]))
        verdict = f"{lead}{says[0].upper()}{says[1:].removesuffix('.')}."
        answer = Answer(rulebook, "ruling", verdict, ids, bare, events=trial.events)
        answer.understood = f"In this game (turn {view.turn}, {view.active}, {view.phase})"
        answer.understood += f", tried: {trial.line}" if trial.line else ""
        if any(event.kind == "text" for event in trial.events):
            answer.assumed = ["no card's text changes that"]
        return answer if rulebook[ids[0]].origin == "published" else answer.as_house_ruling()

    def undecided(self, rules: str, trial: Trial | None = None) -> Answer:
        says = "It depends on a card or a choice that is not known yet"
        return self.ruling(None, "The game is over" if self.view.winner else says, rules, trial)
