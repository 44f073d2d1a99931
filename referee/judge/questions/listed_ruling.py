"""Answering a short question by the listed kind that accounts for all its words."""

from basics.errors import BadInput
from referee.judge.questions.answer import Answer, retold
from referee.judge.questions.engine import NAMES, MadeUp
from referee.judge.questions.kinds import Fit, fits, kinds
from referee.judge.questions.question import Question
from referee.judge.questions.readings import expectations, read
from referee.judge.questions.shapes import Shape, shapes
from referee.kernel.events import cited
from referee.kernel.rulebook import Rulebook


def by_kind(
    question: Question, engine: MadeUp, rulebook: Rulebook, players: int = 0
) -> Answer | None:
    """Return the answer on which the kinds that match the most words agree, if there is one."""
    found = [
        (fit, shape)
        for shape in shapes(question.words, players)
        for fit in fits(kinds(question.game), shape, question.lexicon)
    ]
    most = max((fit.matched for fit, _ in found), default=0)
    answers = [
        run_kind(fit, shape, engine, rulebook) for fit, shape in found if fit.matched == most
    ]
    verdicts = {answer and (answer.answer, answer.house_answer) for answer in answers}
    return answers[0] if len(verdicts) == 1 else None


def run_kind(fit: Fit, shape: Shape, engine: MadeUp, rulebook: Rulebook) -> Answer | None:
    kind, rules = fit.kind, fit.kind.rules.split()
    departures = engine.departures()
    # An example's numbers were chosen for the usual figures, so only its own rules' options apply.
    own = [
        s for s in departures if any(f"{s.partition('=')[0]}=" in rulebook[r].option for r in rules)
    ]
    answer = Answer(rulebook, "rule" if not kind.says else "ruling", "", rules)
    if unused := [setting for setting in departures if setting not in own]:
        answer.assumed.append(f"the usual rules, without {' '.join(unused)}")
    if not kind.says:
        bare = kind.figure if shape.wants_number else "yes" if fit.yes_if else "no"
        words = f'{rules[0]} says: "{kind.quote}"' if kind.quote else f"See the words of {rules[0]}"
        answer.decide(bare, words)
        return None if own else answer
    try:
        case = kind.case(fit.slots, shape.players)
    except BadInput:
        return None
    trials, query = MadeUp(engine.game, {}, own).trials(case), kind.query(fit.slots, fit.yes_if)
    values = {read(trial, query.read) for trial in trials}
    value = values.pop()
    if values or value is None or isinstance(value, bool) == shape.wants_number:
        return None
    answer.events, answer.scenario = trials[0].events, trials[0].scenario
    answer.scenario += expectations(trials[0], query.read)
    answer.rules = list(dict.fromkeys([*rules, *cited(answer.events)]))
    lead = f"Understood, and shown by an example (you are {NAMES[shape.mirrored]})"
    answer.understood = retold(answer.scenario, lead)
    answer.assumed += [f"{card['name']} is a made-up card" for card in kind.cards]
    answer.decide(query.bare(value), query.sentence(value))
    return answer
