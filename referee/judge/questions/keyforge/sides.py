"""Whom a fact or a question is about. The kinds answer for Ann, and the mirror image for Bo."""

from referee.judge.questions.patterns import Match
from referee.judge.questions.question import Question
from referee.table.lookup.lexicon import PAUSE

ANN, BO = 0, 1
_SEATS = {"i": ANN, "my": ANN, "he": BO, "his": BO}
_BEFORE_AN_OBJECT = ("from", "of", "to", "than", "on", "off", "in", "with", "for", "against")


def subject(question: Question, at: int) -> int | None:
    """The seat of whoever the word at a place is said of, which is taken. Else the asker's."""
    words, paused = question.words, False
    for place in reversed(range(at + 1)):
        paused |= words[place] == PAUSE
        is_object = place > 0 and words[place - 1] in _BEFORE_AN_OBJECT
        if words[place] in _SEATS and not is_object:
            seat = _SEATS[words[place]]
            question.taken.update([place] * (seat == BO))
            # `He has 5, steal 2` may be told of either.
            return None if paused and seat != question.mirrored else seat
    return int(question.mirrored)


def facts(question: Question, pattern: str) -> dict[int, Match] | None:
    """Take what is told of each side. None if a fact is told twice, or of nobody in particular."""
    found: dict[int, Match] = {}
    for match in question.take_all(pattern):
        named = [_SEATS[word] for at in match.places if (word := question.words[at]) in _SEATS]
        seat = named[0] if named else subject(question, match.places[0])
        if seat is None or seat in found:
            return None
        found[seat] = match
    return found


def asks_about_ann(question: Question) -> bool:
    asked = [_SEATS[word] for at in question.clause if (word := question.words[at]) in _SEATS]
    told = [_SEATS[word] for word in question.words if word in _SEATS]
    if asked:
        return asked[0] == ANN
    return BO not in told or (told[0] == ANN and not question.mirrored)


def only_leaves(question: Question, harmless: str) -> bool:
    """Whether a story is all told. A rule's own words would otherwise pass, events and all."""
    question.allow(harmless)
    allowed = harmless.split()
    return all(
        at in question.taken or word in allowed or question.lexicon.weight(word) != "term"
        for at, word in enumerate(question.words)
    )
