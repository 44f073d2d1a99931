"""A kind of question that is data: some patterns, and the case that they lead to."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from referee.judge.questions import quotes
from referee.judge.questions.case import ACCEPTED, NAMES, Case, Search
from referee.judge.questions.patterns import Match
from referee.judge.questions.question import Question

_ARITHMETIC = ("left", "after", "other", "until")
_MEASURES = "size|limit|minimum|number|cost|start|life|power|damage|often|total|clock|to|on|penalty"


@dataclass(frozen=True)
class Listed:
    """`listing` explains the fields."""

    rules: str
    says: str = ""
    given: str = ""
    run: str = ""
    read: str = ACCEPTED
    search: Search = ""
    cards: Sequence[str] = ()
    players: int = 2
    first: str = NAMES[0]
    settings: Sequence[str] = ()
    unit: int = 1
    probe: str = ""
    quote: str = ""
    when: str = ""
    yes: str = ""
    no: str = ""
    count: str = ""
    bound: str = ""
    also: str = ""
    duel: bool = False

    def case(self, slots: Mapping[str, str]) -> Case:
        says, given, run, read, probe = (
            re.sub(r"\{([a-z])\}", lambda slot: slots[slot[1]], text)
            for text in (self.says, self.given, self.run, self.read, self.probe)
        )
        if self.quote:
            says = quotes.says(self.rules.split()[0], self.quote)
            read = quotes.FIGURE if self.count else read
        return Case(
            self.rules,
            says,
            re.split(r"; (?![^(]*\))", given),
            run,
            read,
            search=self.search,
            unit=self.unit,
            players=self.players,
            first=self.first,
            cards=self.cards,
            settings=self.settings,
            probe=probe,
            quote=self.quote,
            example=True,
        )

    def __call__(self, question: Question) -> Case | None:
        if question.players > 2 if self.duel else self.players > 2 and question.players < 3:
            return None
        slots: dict[str, str] = {}
        if self.when:
            if not (match := question.take(self.when)):
                return None
            slots = match.slots
        if question.words[question.clause.start :][:2] == ["what", "if"] and not self.count:
            return None
        asked = self._number(question) if self.count else self._polarity(question)
        if asked is None:
            return None
        subject = question.clause.start + 1
        if question.words[subject : subject + 1] == ["he"] and subject not in question.taken:
            return None  # It is asked about the other player, and the mirror image will see to it.
        if self.count and self._is_another_sum(question):
            return None
        question.allow(self.also)
        case = self.case(slots)
        case.players = max(self.players, question.players)
        case.yes_if = asked if isinstance(asked, bool) else True
        if isinstance(asked, tuple):
            case.claim = asked
        return case

    def _is_another_sum(self, question: Question) -> bool:
        """`How many phases come after battle?` is not how many there are."""
        mine = f"{self.says} {self.when} {self.count} {self.also}"
        words = (word for at, word in enumerate(question.words) if at >= question.clause.start)
        return any(word in _ARITHMETIC and word not in mine for word in words)

    def _polarity(self, question: Question) -> bool | None:
        if question.form == "number":
            return None
        # "Do I have to wait to attack" has the words of both; the reading with more of them is it.
        fits = {}
        for answer, pattern in ((True, self.yes), (False, self.no)):
            trial = question.fresh()
            if pattern and (match := trial.asks(pattern)) and not _is_aside(trial, match):
                fits[answer] = (-len(trial.unexplained()), len(trial.taken))
        if not fits or (len(fits) == 2 and fits[True] == fits[False]):
            return None
        answer = max(fits, key=fits.__getitem__)
        question.asks(self.yes if answer else self.no)
        return answer

    def _number(self, question: Question) -> tuple[str, int] | bool | None:
        if question.form == "open" and not question.has(_MEASURES):
            return None
        if question.form != "yes_no":
            return True if question.asks(self.count) else None
        subject = re.sub(r"(how_many|what|which)(\|\w+)*,? ?", "", self.count)
        if not self.bound or " / " in subject or (subject and not question.asks(subject)):
            return None
        claimed = question.take("#n")
        if not claimed or (self.bound == "max" and not question.asks("can|ok")):
            return None
        noun = question.words[claimed.places[0] + 1 :][:1]
        if noun == ["card"] and "card" not in self.count and "card" not in self.says:
            return None  # `20 cards a pack` is no claim about how many packs there are.
        return self.bound, claimed["n"]


def _is_aside(question: Question, match: Match) -> bool:
    """`Can I attack with a creature that is exhausted` does not ask whether it is exhausted."""
    start = question.clause.start
    return question.words[start : start + 2] == ["can", "i"] and match.places[0] > start + 4
