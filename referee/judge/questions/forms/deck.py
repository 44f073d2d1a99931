"""The deck form: a deck that is described by its figures, and otherwise breaks no rule."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from basics.errors import BadInput
from basics.wording import counted, listed
from cardsets.deck import MAIN, RECALL, Deck, Entry, total
from cardsets.schema import card_model
from referee.judge.questions.engine import Engine, Trial
from referee.judge.questions.forms.form import Form, label
from referee.judge.questions.forms.reader import Reader
from referee.judge.questions.readings import Query
from referee.kernel.events import Event

_FIELDS = {
    "aether": {"cards": (50, "AS-2.1"), "recall": (7, "AS-2.1"), "copies": (1, "AS-2.2")}
    | {"copies_in_recall": (0, "AS-2.2"), "fluxes": (0, "AS-2.3")},
    "aurora": {"cards": (40, "TA-2.1"), "copies": (1, "TA-2.2"), "factions": (1, "TA-2.3")},
    "keyforge": {"cards": (36, "KF-10.2"), "copies": (1, "KF-10.2"), "houses": (3, "KF-10.2")},
}
"""The figure that each field starts with, and its rule. The deck check says what is legal."""
_FACTS = {
    "recall": "{} more in the recall",
    "copies": "{} of one card",
    "copies_in_recall": "{} of that card in the recall",
}
_MANY = 30
_FEW = 10


class DeckForm(Form):
    name = "deck"

    def __init__(self, game: str) -> None:
        super().__init__(game, **{key: str(usual) for key, (usual, _) in _FIELDS[game].items()})

    def _figures(self) -> dict[str, int]:
        figures = {key: self.number(key) or 0 for key in self.values}
        if wrong := [key for key, number in figures.items() if number < 0]:
            raise BadInput(f"{label(wrong[0])} cannot be below 0.")
        return figures

    def trials(self, engine: Engine) -> Iterator[list[Trial]]:
        figures = self._figures()
        verdict = import_module(f"referee.games.{self.game}.decks").check(_deck(self.game, figures))
        events = [Event((problem.rule,), problem.text) for problem in verdict.problems]
        yield [Trial(after={"legal": verdict.legal}, events=events)]

    def position(self) -> str:
        figures = self._figures()
        facts = [
            _FACTS.get(key, f"{{}} {key}").format(number)
            for key, number in figures.items()
            if key != "cards" and (number != _FIELDS[self.game][key][0] or key == "recall")
        ]
        size = counted(total(_deck(self.game, figures).entries) - figures.get("recall", 0), "card")
        return f"a deck has {size}{', with ' if facts else ''}{listed(facts)}"

    def outcome(self, trial: Trial) -> str:
        return "it is legal" if trial.after["legal"] else "it is not legal"

    def assumed(self) -> list[str]:
        return ["the rest of the deck is in order"]


def _deck(game: str, figures: Mapping[str, int]) -> Deck:
    model = card_model(game)
    if game == "keyforge":
        houses = [f"House {n + 1}" for n in range(min(figures["houses"], _MANY) or 1)]
        entries = [Entry("That card", figures["copies"], houses[0])]
        for at, house in enumerate(houses):
            share = len(range(at, figures["cards"], len(houses)))
            entries += _singles(share - (0 if at else figures["copies"]), house)
    elif game == "aurora":
        factions = [f"Faction {n + 1}" for n in range(figures["factions"] or 1)]
        cards = [model.model_validate({"name": f"Unit of {f}", "faction": f}) for f in factions]
        entries = [
            Entry(c.name, 1 if at else figures["copies"], MAIN, c) for at, c in enumerate(cards)
        ]
        entries += _singles(figures["cards"] - total(entries), MAIN)
    else:
        entries = []
        for part, size, suffix in ((MAIN, "cards", ""), (RECALL, "recall", "_in_recall")):
            told = [Entry("Fire Flux", figures.get(f"fluxes{suffix}", 0), part)]
            told.append(Entry("That scroll", figures[f"copies{suffix}"], part))
            entries += [*told, *_singles(figures[size] - total(told), part)]
    return Deck(game, "", tuple(entry for entry in entries if entry.count))


def _singles(count: int, section: str) -> Iterator[Entry]:
    return (Entry(f"{section} card {number}", 1, section) for number in range(count))


class DeckReader(Reader):
    wording = "deck"
    form_type = DeckForm

    def recall(self, n: int) -> None:
        self.fill("copies_in_recall" if "copies" in self.told else "recall", n)
        if "copies" in self.told and ("cards" in self.told or n > _FEW // 2):
            self.doubt("it is not certain what the recall's number counts")

    def recalled_copies(self, n: int) -> None:
        self.fill("copies_in_recall", n)
        if "copies" not in self.told:
            self.form.values["copies"] = "0"

    def fluxes(self, n: int) -> None:
        self.fill("fluxes", n)
        if n < _FEW and "deck" not in self.question.words and "run" not in self.question.words:
            self.doubt("it is not certain that a deck is meant")

    def legal(self, word: str = "ok", verb: str = "") -> list[Query]:
        words = self.question.words
        if verb and self.told != {"factions"} and "deck" not in words:
            return []
        if words[-3:-1] == ["can", "i"]:
            return []  # `Can I splash?` asks about a change that is not told.
        if self.game == "keyforge" and "deck" not in words:
            return []  # `Can I play 7 copies` is about a turn.
        is_small = int(self.form.values["cards"]) < _MANY
        if is_small and (self.told != {"cards"} or "deck" not in words):
            self.doubt("it is not certain that a deck is meant")
        if self.told >= {"cards", "fluxes"} and "deck" not in words:
            self.doubt("it is not certain whether the fluxes are among those cards")
        if word == "enough" and self.game != "aurora":
            return []
        rules = " ".join(_FIELDS[self.game][key][1] for key in sorted(self.told))
        says = f"{self.form.position()}: that [is|is not] legal"
        return [Query(rules, "legal", says, word != "illegal")]
