"""An Archon or Alliance deck that is described by its figures."""

from referee.judge.questions.case import Case, Kind
from referee.judge.questions.decks import call, legality
from referee.judge.questions.keyforge.sides import only_leaves
from referee.judge.questions.question import Question

_NOUNS = {
    "size": "cards",
    "houses": "houses",
    "pod": "cards of each house",
    "copies": "copies of a card",
    "sources": "decks",
    "sets": "sets",
}
_LARGEST = 200
_MOST_DECKS = 9
_HARMLESS = "deck play use alliance archon pod house copy tournament"


def archon(question: Question) -> Case | None:
    if not question.has("deck / can i have #n copy"):
        return None
    if question.has("alliance|pod|hand|turn|draw|left|choose|top|from|board"):
        return None
    pod = question.number("#n card? each house / #n card of each house")
    houses = question.number("#n different? house")
    copies = question.number("#n copy")
    size = question.number("#n card deck / deck with|have? #n card? / #n card in my? deck")
    figures = {"size": size, "houses": houses, "pod": pod, "copies": copies}
    told = [f"{number} {_NOUNS[key]}" for key, number in figures.items() if number is not None]
    if not told or 0 in figures.values() or max(n or 0 for n in figures.values()) > _LARGEST:
        return None
    if question.has("of 1 house") or not only_leaves(question, _HARMLESS):
        return None
    return legality(
        question, "KF-10.2", f"A deck with {', '.join(told)}", call("archon", **figures)
    )


def alliance(question: Question) -> Case | None:
    if not question.has("alliance|pod") or question.has("card|restricted|token|prophecy|against"):
        return None
    sets = question.take("#n different? expansion / different|multiple|mix expansion")
    one_set = question.take("same expansion")
    twice = question.take("2 pod .. same house / same house 2 time")
    split = question.take("2 pod|house from 1|same deck .. 1 from another")
    shared = split or question.take("2 pod|house from 1|same deck")
    decks = 2 if shared else question.number("#n different? deck")
    pods = question.number("#n different? pod|house|off_house")
    if not (sets or one_set or twice or decks) or decks == 0 or (decks or 0) > _MOST_DECKS:
        return None
    if pods not in (None, 3) or question.has("must|only|need"):
        return None
    figures = {"sources": decks, "sets": sets.get("n", 2) if sets else None}
    figures["houses"] = 2 if twice else None
    told = [f"{number} {_NOUNS[key]}" for key, number in figures.items() if number]
    question.allow("mix combine")
    if not only_leaves(question, _HARMLESS) or figures["sets"] == 0:
        return None
    deck = f"An Alliance deck from {', '.join(told) or 'one set'}"
    return legality(question, "KF-10.3", deck, call("alliance", **figures))


KINDS: list[Kind] = [archon, alliance]
