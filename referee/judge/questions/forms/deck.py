"""The deck form: a deck that is described by its figures, and otherwise breaks no rule."""

from collections.abc import Iterator, Mapping

from basics.errors import BadInput
from basics.wording import counted, listed
from cardsets.deck import MAIN, RECALL, Deck, Entry, total
from cardsets.schema import card_model
from referee.judge.questions.engine import Engine, Trial, check_deck
from referee.judge.questions.forms.form import Form, label
from referee.judge.questions.forms.reader import Reader
from referee.judge.questions.readings import Query
from referee.kernel.events import Event

_USUAL = {
    "aether": {
        "cards": 50,
        "recall": 7,
        "copies": 1,
        "copies_in_recall": 0,
        "fluxes": 0,
        "fluxes_in_recall": 0,
    },
    "aurora": {"cards": 40, "copies": 1, "factions": 1},
    "keyforge": {"cards": 36, "copies": 1, "houses": 3},
}
"""The figures that a form starts with. Whether they are legal is for the deck check to say."""
_RULES = {
    "aether": {
        "cards": "AS-2.1",
        "recall": "AS-2.1",
        "fluxes": "AS-2.3",
        "fluxes_in_recall": "AS-2.4",
    },
    "aurora": {"cards": "TA-2.1", "factions": "TA-2.3"},
    "keyforge": {"cards": "KF-10.2", "houses": "KF-10.2"},
}
_COPIES_RULE = {"aether": "AS-2.2", "aurora": "TA-2.2", "keyforge": "KF-10.2"}
_FACTS = {
    "recall": "{} more in the recall",
    "copies": "{} of one card",
    "copies_in_recall": "{} of that card in the recall",
    "fluxes_in_recall": "{} fluxes in the recall",
}
_FARTHEST = 30
_FEW = 10


class DeckForm(Form):
    name = "deck"

    def __init__(self, game: str) -> None:
        super().__init__(game, **{key: str(number) for key, number in _USUAL[game].items()})
        self.mended = ""
        """The figure of which the question asks how far it is from a legal one."""

    def _figures(self) -> dict[str, int]:
        figures = {key: self.number(key) or 0 for key in self.values}
        if wrong := [key for key, number in figures.items() if number < 0]:
            raise BadInput(f"{label(wrong[0])} cannot be below 0.")
        return figures

    def trials(self, engine: Engine) -> list[list[Trial]]:
        figures = self._figures()
        verdict = check_deck(self.game, _deck(self.game, figures))
        events = [Event((problem.rule,), problem.text) for problem in verdict.problems]
        found: dict[str, object] = {"legal": verdict.legal}
        if self.mended and not verdict.legal:
            found |= {"to_add": self._distance(figures, 1), "to_cut": self._distance(figures, -1)}
        return [[Trial(after=found, events=events)]]

    def _distance(self, figures: Mapping[str, int], step: int) -> int | None:
        """Return the least change to the figure in question that makes the deck legal."""
        for distance in range(1, _FARTHEST):
            changed = {**figures, self.mended: figures[self.mended] + step * distance}
            if changed[self.mended] > 0 and check_deck(self.game, _deck(self.game, changed)).legal:
                return distance
        return None

    def position(self) -> str:
        figures = self._figures()
        facts = [
            _FACTS.get(key, f"{{}} {key}").format(number)
            for key, number in figures.items()
            if key != "cards" and (number != _USUAL[self.game][key] or key == "recall")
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
        houses = [f"House {n + 1}" for n in range(min(figures["houses"], _FARTHEST) or 1)]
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
            told = [Entry("Fire Flux", figures[f"fluxes{suffix}"], part)]
            told.append(Entry("That scroll", figures[f"copies{suffix}"], part))
            entries += [*told, *_singles(figures[size] - total(told), part)]
    return Deck(game, "", tuple(entry for entry in entries if entry.count))


def _singles(count: int, section: str) -> Iterator[Entry]:
    return (Entry(f"{section} card {number}", 1, section) for number in range(count))


class DeckReader(Reader):
    form: DeckForm

    wording = "deck"
    form_type = DeckForm

    def recall(self, n: int) -> None:
        if "copies" not in self.told:
            self.fill("recall", n)
        else:
            self.fill("copies_in_recall", n)
            if {"card", "scroll"} & {*self.question.words} and n > int(
                self.form.values["copies"]
            ) + 1:
                self.doubt("it is not certain what the recall's number counts")

    def recalled_copies(self, n: int) -> None:
        self.fill("copies_in_recall", n)
        if "copies" not in self.told:
            self.form.values["copies"] = "0"

    def fluxes(self, n: int) -> None:
        self.fill("fluxes", n)
        if n < _FEW and "deck" not in self.question.words and "run" not in self.question.words:
            self.doubt("it is not certain that a deck is meant")

    def _rules(self) -> str:
        rules = (_RULES[self.game].get(key, _COPIES_RULE[self.game]) for key in sorted(self.told))
        return " ".join(rules)

    def legal(self, word: str = "ok", verb: str = "") -> list[Query]:
        words = self.question.words
        if verb and self.told != {"factions"} and "deck" not in words:
            return []
        if self.game == "keyforge" and "deck" not in words:
            return []  # `Can I play 7 copies` is about a turn.
        if (
            self.told == {"cards"}
            and "deck" not in words
            and int(self.form.values["cards"]) < _FARTHEST
        ):
            self.doubt("it is not certain that a deck is meant")
        if self.told >= {"cards", "fluxes"} and "deck" not in words:
            self.doubt("it is not certain whether the fluxes are among those cards")
        if word == "enough" and self.game != "aurora":
            return []
        return [
            Query(
                self._rules(),
                "legal",
                f"{self.form.position()}: that [is|is not] legal",
                word != "illegal",
            )
        ]

    def to_mend(self, cut: str = "") -> list[Query]:
        if len(self.told) != 1:
            return []
        (self.form.mended,) = self.told
        reading, verb = ("to_cut", "Take out") if cut else ("to_add", "Add")
        return [Query(self._rules(), reading, f"{verb} {{}}, if {self.form.position()}")]
