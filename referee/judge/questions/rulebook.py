"""The answer when no kind of question fits: the nearest rules, and how far they can be trusted."""

from collections.abc import Collection

from referee.judge.questions.answer import Answer
from referee.judge.questions.question import Question
from referee.table.lookup.ranking import Hit, Index

_OFF_TOPIC = "off_topic"
_NEARLY_UNDERSTOOD = 1.2
_SAME_FORMAT = 1.25
_FINE_POINT = 1.1
_CLEAR_LEAD = 1.6
_LEAST_SHARE = 0.4
_SHARE_AMONG_STRANGERS = 0.7
_LEAST_SCORE = 4.0
_MANY_TERMS = 4
_MOST_RULES = 5


def ranked(index: Index, question: Question, near: Collection[str] = ()) -> list[Hit]:
    """`near` has the rules whose kinds of question fitted but for a word."""
    many = question.players > 2 or "boon" in question.words

    def fit(hit: Hit) -> float:
        score = hit.score * (_NEARLY_UNDERSTOOD if hit.rule.id in near else 1)
        if hit.rule.id.startswith("KM"):
            score *= _SAME_FORMAT if many else 1 / _SAME_FORMAT
        if hit.rule.origin != "published":
            # A sum is seldom what the published rules leave open; a fine point often is.
            score *= 1 / _FINE_POINT**2 if _is_a_sum(question) and not many else _FINE_POINT
        return score

    return sorted(index.rank(question.words), key=fit, reverse=True)


def by_rulebook(index: Index, question: Question, near: Collection[str]) -> Answer:
    hits = ranked(index, question, near)[:_MOST_RULES]
    rules = [hit.rule.id for hit in hits]
    if _OFF_TOPIC in question.words:
        return Answer(
            index.rulebook, "unknown", "I don't know. That is no rules question.", rules, quoted=0
        )
    if not hits or not (hits[0].rule.id in near or _is_about(hits[0], index, question)):
        nearest = " The nearest rules:" if hits else ""
        return Answer(index.rulebook, "unknown", f"I don't know.{nearest}", rules)
    best = hits[0].rule
    understood = f"Understood as a question about: {best.section.lstrip('0123456789. ')}"
    if best.origin == "published":
        verdict = f"I ran no position for this. {best.id} is the rule that fits best."
        return Answer(index.rulebook, "rule", verdict, rules, understood=understood)
    rival = max((hit.score for hit in hits if hit.rule.origin == "published"), default=0)
    if hits[0].score < rival * (_CLEAR_LEAD if _is_a_sum(question) else 1):
        verdict = "I don't know whether the published rules settle that. The nearest rules:"
        return Answer(index.rulebook, "unknown", verdict, rules)
    ours = f"Our house ruling is {best.id}." if best.origin == "house" else "We have no ruling."
    verdict = f"The published rules don't say, if this is the rule that you mean. {ours}"
    return Answer(index.rulebook, "silent", verdict, rules, understood=understood)


def by_card(index: Index, question: Question) -> Answer | None:
    """`What does Sooty Drummer do?` Its text, and the rules that the text calls on."""
    trial = question.fresh()
    if len(question.cards) != 1 or not trial.take("what|how|explain, card0"):
        return None
    trial.allow("ability said")
    if trial.unexplained() or trial.has("cost|if|when"):
        return None
    card = question.cards["card0"]
    text = " ".join(card.rules_text())
    rules = [hit.rule.id for hit in index.rank(index.concepts_of(text))[:2]]
    return Answer(index.rulebook, "rule", f"{card.name}: {text or 'It has no text.'}", rules)


def _is_a_sum(question: Question) -> bool:
    return sum(word[0].isdigit() and word[-1].isdigit() for word in question.words) > 1


def _is_about(hit: Hit, index: Index, question: Question) -> bool:
    weights = [index.lexicon.weight(word) for word in question.words]
    if weights.count("strange") >= max(1, weights.count("term")):
        return hit.share >= _SHARE_AMONG_STRANGERS
    if weights.count("term") >= _MANY_TERMS and "strange" not in weights:
        return hit.share >= _LEAST_SHARE / 2
    if "term" in weights and "strange" not in weights:
        return hit.share >= _LEAST_SHARE
    return hit.share >= _LEAST_SHARE and hit.score >= _LEAST_SCORE
