"""Answering a rules question: by the engine if a kind of question fits, else by the rulebook."""

import operator
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from importlib import import_module

from basics.errors import BadInput
from referee import games
from referee.judge.questions import examples, reading, rewording
from referee.judge.questions.answer import Answer
from referee.judge.questions.case import NAMES, Case, Finding, Value, sentence
from referee.judge.questions.hearing import hear
from referee.judge.questions.question import Question
from referee.judge.questions.retelling import understood
from referee.judge.questions.rulebook import by_card, by_rulebook
from referee.kernel.catalog import CardSource
from referee.kernel.events import cited
from referee.kernel.options import agree
from referee.language.interpreter import checked
from referee.table.lookup.lexicon import split
from referee.table.lookup.ranking import index
from referee.table.reply import Reply
from referee.table.table import Table

_CLAIMS = {"max": operator.le, "min": operator.ge, "exact": operator.eq}
_MOST_WORDS = 90
"""No kind of question accounts for more; a longer one only gets the nearest rules."""


@dataclass
class _Reading:
    case: Case
    question: Question
    unexplained: list[str]


class Judge:
    """Answers questions about one game."""

    def __init__(self, game: str, known: CardSource, house_rules: Sequence[str] = ()) -> None:
        self.game, self.known = game, known
        self.index = index(game)
        options = games.load(game).game.house_rules if house_rules else ()
        agreed = agree(options, house_rules)
        self._agreed = {
            f"{o.name}={agreed[o.name]}": o.rule for o in options if agreed[o.name] != o.default
        }
        self._kinds = import_module(f"referee.judge.questions.{game}")

    def ask(self, typed: str) -> Answer:
        return self.answer(reading.read(self.game, self.index.lexicon, checked(typed), self.known))

    def answer(self, question: Question) -> Answer:
        if described := by_card(self.index, question):
            return described
        wants_a_definition = question.form == "open" and question.has("what do .. mean")
        readings = [] if wants_a_definition else self._all_readings(question)
        answer = self._by_kind(readings)
        if answer and answer.is_decided:
            return answer
        reworded = rewording.decided(question, self._rule) or answer
        if reworded := reworded or rewording.outcome(question, self._rule):
            return reworded
        near = [r.case.rules.split()[0] for r in readings if len(r.unexplained) <= 1]
        return by_rulebook(self.index, question, near)

    def _all_readings(self, question: Question) -> list[_Reading]:
        return sorted(self._readings(question), key=lambda r: -r.question.understood)

    def _rule(self, question: Question) -> Answer | None:
        return self._by_kind(self._all_readings(question))

    def _by_kind(self, readings: list[_Reading]) -> Answer | None:
        whole = [reading for reading in readings if not reading.unexplained]
        answers = list(self._rulings(whole))
        return answers[0] if len({(a.answer, a.house_answer) for a in answers}) == 1 else None

    def _readings(self, question: Question) -> Iterator[_Reading]:
        """How each kind reads the question, from the asker's side and from the opponent's."""
        if len(question.words) > _MOST_WORDS:
            return
        sides = [question]
        if {"he", "his", "his_turn"} & {*question.words}:
            sides += [question.mirror()] * question.names_a_player() + question.about_a_creature()
        for side in sides:
            self._kinds.prepare(side)
            for kind in self._kinds.KINDS:
                trial = side.fresh()
                if case := kind(trial):
                    trial.allow_terms(
                        self.index.lexicon.concepts(split(case.quote or case.says)), asked=True
                    )
                    rule = self.index.rulebook[case.rules.split()[0]]
                    trial.allow_terms(self.index.concepts_of(rule.text), asked=False)
                    yield _Reading(case, trial, trial.unexplained())

    def _rulings(self, readings: list[_Reading]) -> Iterator[Answer]:
        """The answers of the readings that understood the most."""
        readings = [r for r in readings if not r.question.far_fetched] or readings
        best = [r for r in readings if r.question.understood == readings[0].question.understood]
        for each in [r for r in best if not r.question.mirrored] or best:
            if each.case.quote and self._settings(each.case):
                continue  # The rule's words give its default, which this table does not play by.
            try:
                yield self._ruling(each.case, each.question)
            except BadInput:
                continue  # The question's numbers make no position, as turn 0 doesn't.

    def _hear(self, case: Case) -> Finding:
        # A known card is always in quotes. Nobody's own Wall must stand in for a supposed one.
        names_cards = any('"' in line for line in (*case.given, case.run))
        return hear(case, self.game, self.known if names_cards else {}, self._settings(case))

    def _settings(self, case: Case) -> list[str]:
        """The house rules that a case is run under."""
        own = not (case.example or case.probe)
        return [
            setting for setting, rule in self._agreed.items() if own or rule in case.rules.split()
        ]

    def _ruling(self, case: Case, question: Question) -> Answer:
        finding = self._hear(case)
        rulebook = self.index.rulebook
        broken = cited(finding.events) if case.probe and finding.value is False else []
        rules = list(dict.fromkeys([*broken, *case.rules.split(), *cited(finding.events)]))
        answer = Answer(rulebook, "rule" if case.quote else "ruling", "", rules)
        answer.events, answer.scenario = finding.events, finding.scenario
        answer.understood = understood(finding, NAMES[question.mirrored], example=case.example)
        answer.quoted = len({*broken, *case.rules.split()})
        answer.assumed = case.assumed + examples.described(self.game, case.cards)
        if unused := [setting for setting in self._agreed if setting not in self._settings(case)]:
            answer.assumed.append(f"the usual rules, without {' '.join(unused)}")
        outcome, bare = self._outcome(case, question, finding)
        outcome = f"{outcome[0].upper()}{outcome[1:].removesuffix('.')}."
        lead = f"{str(bare).title()}. " if bare is not None else ""
        answer.answer, answer.verdict = bare, lead + outcome
        return answer if rulebook[rules[0]].origin == "published" else answer.as_house_ruling()

    def _outcome(
        self, case: Case, question: Question, finding: Finding
    ) -> tuple[str, str | int | None]:
        """The outcome in a sentence, and as a bare answer if there can be no mistaking that."""
        told, agreed = [_told(case, finding)], True
        for fact, rival in case.rivals:
            other = self._hear(rival)
            if rival.says != case.says:
                told.append(_told(rival, other))
                agreed &= other.value == finding.value
            elif other.value != finding.value:
                return f"It depends on {fact}, which you didn't say", None
        return "; ".join(told), _bare(case, question, finding.value) if agreed else None


def _told(case: Case, finding: Finding) -> str:
    return finding.obstacle if finding.value is None else sentence(case.says, finding.value)


def _bare(case: Case, question: Question, value: Value) -> str | int | None:
    if value is None or case.yes_if is None:
        return None
    if case.claim:
        value = bool(_CLAIMS[case.claim[0]](case.claim[1], value))
    if not isinstance(value, bool):
        return None if question.form == "yes_no" else value
    return ("yes" if value == case.yes_if else "no") if question.form == "yes_no" else None


def at_table(table: Table, typed: str) -> Reply:
    """Answer from a game's public position, cards and house rules. Nothing is changed."""
    from referee.judge.questions import live

    agreed = [f"{key}={value}" for key, value in table.view().house_rules.items()]
    judge = Judge(table.game.name, table.context.catalog.known, agreed)
    answer = live.answer(table, judge.index.lexicon, typed, judge.answer)
    return Reply(text=answer.lines(), answer=answer.as_json())
