"""The answer when no kind of question fits: the nearest rules, and how far they can be trusted."""

from collections.abc import Collection

from referee.judge.questions.answer import Answer
from referee.judge.questions.question import Question
from referee.table.lookup.ranking import Hit, Index

_NEARLY_UNDERSTOOD = 1.2
"""A rule counts for this much more if one of its kinds of question fitted but for a word."""
_LEAST_SHARE = 0.4
_LEAST_SCORE = 4.0
_MOST_RULES = 5


def by_rulebook(index: Index, question: Question, near: Collection[str]) -> Answer:
    hits = sorted(
        index.rank(question.words),
        key=lambda hit: -hit.score * (_NEARLY_UNDERSTOOD if hit.rule.id in near else 1),
    )[:_MOST_RULES]
    rules = [hit.rule.id for hit in hits]
    if not hits or not _is_about(hits[0], index, question):
        nearest = " The nearest rules:" if hits else ""
        return Answer(index.rulebook, "unknown", f"I don't know.{nearest}", rules)
    best = hits[0].rule
    understood = f"Understood as a question about: {best.section.lstrip('0123456789. ')}"
    if best.origin == "published":
        verdict = f"I ran no position for this. {best.id} is the rule that fits best."
        return Answer(index.rulebook, "rule", verdict, rules, understood=understood)
    ours = f"Our house ruling is {best.id}." if best.origin == "house" else "We have no ruling."
    verdict = f"The published rules don't say. {ours}"
    return Answer(index.rulebook, "silent", verdict, rules, understood=understood)


def _is_about(hit: Hit, index: Index, question: Question) -> bool:
    weights = [index.lexicon.weight(word) for word in question.words]
    if weights.count("strange") and weights.count("strange") >= weights.count("term"):
        return hit.share >= 0.7
    return hit.share >= _LEAST_SHARE and hit.score >= _LEAST_SCORE
