"""Questions about the game that is being played. They see only what the whole table sees."""

from collections.abc import Callable
from dataclasses import replace

from basics.errors import BadInput
from basics.wording import listed
from referee.judge.questions import reading
from referee.judge.questions.answer import Answer
from referee.judge.questions.live import cards, fights, life, moves, position
from referee.judge.questions.live.asked import Asked, whose
from referee.judge.questions.live.names import Names
from referee.judge.questions.question import Question
from referee.kernel.errors import Refusal
from referee.table.lookup.lexicon import Lexicon
from referee.table.table import Table

_KINDS = (*life.KINDS, *fights.KINDS, *moves.KINDS, *cards.KINDS, *position.KINDS)
_NO_VERDICT = "I can't work that out from this table; `?LINE` tries a move."


def answer(
    table: Table, lexicon: Lexicon, typed: str, in_general: Callable[[Question], Answer]
) -> Answer:
    """The answer from the position, if that is what the question is about."""
    names = Names(table, lexicon, typed)
    found = [each for text in names.readings() if (each := _by_kind(table, names, text))]
    if len({each.verdict for each in found}) == 1:
        return found[0]
    if found or names.too_vague:
        options = listed((f"{whose(card)} {card.handle}" for card in names.in_doubt), "or")
        return Answer(table.rulebook, "unknown", f"Which do you mean: {options}?", [])
    known = table.context.catalog.known
    question = reading.read(names.view.game, lexicon, typed, known, names.pronouns())
    question.players = len(names.view.players)
    return _set_apart(in_general(question), names)


def _by_kind(table: Table, names: Names, text: str) -> Answer | None:
    question = reading.read(names.view.game, names.lexicon, text, names.known)
    for kind in _KINDS:
        asked = Asked(table, names.view, question.fresh(), text.split())
        try:
            found = kind(asked)
        except (BadInput, Refusal):
            continue
        if found and asked.is_understood():
            return found
    return None


def _set_apart(general: Answer, names: Names) -> Answer:
    """An answer that did not look at the table must not pass for one that did."""
    own_figures = any(word[0].isdigit() for word in names.words)
    guessed = not general.scenario and general.answer is None and general.house_answer is None
    if names.mentions or (names.seats and (guessed or (general.scenario and not own_figures))):
        nearest = " The nearest rules:" if general.rules else ""
        return Answer(general.rulebook, "unknown", _NO_VERDICT + nearest, general.rules)
    if names.seats:
        general = replace(general, answer=None, house_answer=None)
    if general.scenario or names.seats:
        lead = "Not this game, but an example" if general.scenario else "In general"
        return replace(general, verdict=f"{lead}: {general.verdict}")
    return general
