"""The rules that fit a question best, and what to say above them when nothing was run."""

from referee.judge.questions.answer import Answer
from referee.judge.questions.question import Question
from referee.table.lookup.ranking import Hit, Index

_MOST_RULES = 5
_CLEAR_LEAD = 1.3
_CLEAR_SHARE = 0.6
_LEAST_SHARE = 0.5


def ranked(index: Index, question: Question) -> list[Hit]:
    """Rank the rules by the question's words, and by those of the cards that it names."""
    texts = [text for card in question.cards.values() for text in card.rules_text()]
    terms = [c for c in index.concepts_of(" ".join(texts)) if index.lexicon.weight(c) == "term"]
    return index.best(question.words, terms)[:_MOST_RULES]


def by_rulebook(index: Index, question: Question, hits: list[Hit]) -> Answer:
    """Answer with the rules alone. The first line claims no more than the ranking can bear."""
    rules = [hit.rule.id for hit in hits]
    if not question.cards and (not hits or _is_off_topic(index, question, hits[0])):
        nearest = " The nearest rules:" if hits else ""
        return Answer(index.rulebook, "unknown", f"I don't know.{nearest}", rules)
    if hits and _is_left_open(hits):
        best = hits[0].rule
        ours = f"Our house ruling is {best.id}." if best.origin == "house" else "We have no ruling."
        return Answer(index.rulebook, "silent", f"The published rules don't say. {ours}", rules)
    return Answer(index.rulebook, "rule", "I ran no position for this. Read these:", rules)


def _is_off_topic(index: Index, question: Question, best: Hit) -> bool:
    weights = [index.lexicon.weight(word) for word in question.words]
    terms = weights.count("term")
    if "off_topic" in question.words:
        return terms < 3
    return weights.count("strange") > terms and terms < 2 and best.share < _LEAST_SHARE


def _is_left_open(hits: list[Hit]) -> bool:
    """Say whether a ruling of ours is plainly what was asked about, and no published rule is."""
    best = hits[0]
    rival = max((hit.score for hit in hits if hit.rule.origin == "published"), default=0)
    clear = best.share >= _CLEAR_SHARE and best.score >= rival * _CLEAR_LEAD
    return clear and best.rule.origin != "published"
