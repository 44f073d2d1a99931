"""An ability's printed English, derived from its tree so that text and effect cannot disagree."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from cardsets.abilities.aimed.nodes import OPPONENT, TARGET, YOU, Acting, Aimed, Matching, X
from cardsets.abilities.aimed.prose import capital, one, words
from cardsets.abilities.tree import Amount, Effect

_PLAYERS = {YOU: "yourself", OPPONENT: "your opponent"}


class Wording(ABC):
    """One game's wording. Its grammar reads the same labels and phrases."""

    labels: Mapping[str, str]
    """By trigger. One that ends in a comma runs on into the first clause."""
    phrases: Mapping[type[Effect], str]

    @abstractmethod
    def noun(self, selector: Matching) -> str:
        """Say what a selector matches, without an article: `other friendly Imp creature`."""

    @abstractmethod
    def pronoun(self, effect: Acting, target: Matching | None) -> str:
        """Name what an effect acts on, where that is the card itself or was named before."""

    def label(self, ability: Aimed) -> str:
        return self.labels.get(ability.when, "")

    def runs(self, effects: Sequence[Effect]) -> list[list[Effect]]:
        """Put together the effects that share a clause."""
        return [[effect] for effect in effects]

    def clause(self, run: list[Effect], whom: str, ability: Aimed) -> str:
        (effect,) = run
        return self.phrases[type(effect)].format(to=whom, amount=number(vars(effect).get("amount")))

    def clauses(self, ability: Aimed) -> list[str]:
        clauses, target, named = [], ability.target, False
        for run in self.runs(ability.effect.effects):
            whom = self._whom(run[0], target, named) if isinstance(run[0], Acting) else ""
            named = named or vars(run[0]).get("to") == TARGET
            clauses.append(self.clause(run, whom, ability))
        return [*clauses, f"choose {one(self.noun(target))}"] if target and not named else clauses

    def paragraph(self, ability: Aimed) -> str:
        label, clauses = self.label(ability), self.clauses(ability)
        sentences = [f"{capital(clause)}." for clause in clauses]
        reminder = " ".join(ability.reminder.split())
        if label.endswith(",") and clauses:
            sentences[0] = f"{clauses[0]}."
        elif not clauses and label and reminder.lower().startswith(label.lower().rstrip(",")):
            return reminder  # The designer has typed the label too.
        elif label.endswith(","):
            label = f"{label[:-1]}:"
        return words(label, *sentences, reminder)

    def _whom(self, effect: Acting, target: Matching | None, named: bool) -> str:
        selector = target if effect.to == TARGET else effect.to
        if not isinstance(selector, Matching):
            return self.pronoun(effect, None)
        if selector in _PLAYERS:
            return _PLAYERS[selector]
        noun = self.noun(selector)
        if effect.to != TARGET:
            return f"each {noun.replace(' or ', ' and ')}"
        if named:
            return self.pronoun(effect, target)
        return noun.replace("other", "another target", 1) if selector.other else f"target {noun}"


def number(amount: Amount | None) -> int | str:
    return amount if isinstance(amount, int) else X.name
