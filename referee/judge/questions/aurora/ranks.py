"""Counting over a board that is told in groups: how many attack, and how many more would fit."""

from collections import Counter

from referee.games.aurora.state import COLUMNS
from referee.judge.questions.aurora.wording import Found, Wording, around, strict
from referee.judge.questions.case import UNKNOWN, Case, Kind
from referee.judge.questions.question import Question

_STATE = "ready|exhausted|just_played|front|in_front|backline|facedown|occupied"
_GROUP = (
    "((i|he) (have|play|just_played)|play)? (#n|+1|+2|+3) (of (my|his))? more?"
    f" ({_STATE}|creature|space|is|(in|on) my?|1 (?= ,|and))*"
    " (have (creature|player|1) behind it?|behind it)? | my front have #n creature?"
)
_NONE_BEHIND = "(nothing|not) backline creature? | empty board"
_STATES = {
    "back": "backline facedown behind",
    "new": "play just_played",
    "exhausted": "exhausted",
    "ready": "ready",
    "front": "front in_front",
}
"""The words that put a group in each state. The first that fits is its own."""
_ROOM_IN_FRONT = (
    "how_many (front space is still? (empty|free|left) | (empty|free) front space"
    " | more creature? (can i (play|put)|fit) (in|to|on)? (front|in_front))"
)
_ROOM_BEHIND = (
    "how_many (backline space? can i (use|occupied|(play|put) to)"
    " | (more|creature)+ can i (play|put) (in|to)? backline"
    " | creature? can go (in|to) my? backline)"
)
_NOUN = "how_many (of (my|it))? (creature|attacker)?"


def ranks(question: Question) -> Case | None:
    told, asking = around(question)
    if question.form != "number" or not asking.has("attack|space|backline|more"):
        return None
    told.cut_all(_NONE_BEHIND)
    groups = told.cut_all(_GROUP)
    counts = _counts(groups)
    about_him = question.has("he|his") and (question.mirrored or not asking.has("my"))
    if about_him and asking.has("attack"):
        return None
    if not counts or not told.is_only("and i have with it turn"):
        return None
    fronts = counts["ready"] + counts["exhausted"] + counts["new"] + counts["front"]
    if not counts["back"] <= fronts <= len(COLUMNS):
        return None
    given = [
        f"{counts['ready'] + counts['front']}*(given Ann Active{{#}} 1/1)",
        f"{counts['exhausted']}*(given Ann Rested{{#}} 1/1 rested)",
        *(f"deploy New{at} 1/1 f{fronts + 1 - at}" for at in range(1, counts["new"] + 1)),
        *(f"given Ann Back{at} 1/1 b{fronts - at}" for at in range(counts["back"])),
    ]
    case = _asked(asking, given, counts)
    return case if asking.is_only("do is i have it turn in on my clash still now left") else None


def _counts(groups: list[Found]) -> Counter[str] | None:
    """The asker's units, by state. The opponent's change no count of these."""
    counts: Counter[str] = Counter()
    theirs = False
    for group in groups:
        theirs = group.has("he his") or (theirs and not group.has("i my"))
        if theirs:
            continue
        if not (state := next((s for s, words in _STATES.items() if group.has(words)), None)):
            return None
        counts[state] += int(next(word for word in group.words if word[-1].isdigit()))
    # `5 up front, 2 rested` may count the same units twice.
    in_a_state = counts["ready"] + counts["exhausted"] + counts["new"]
    return None if counts["front"] and in_a_state else counts


def _asked(asking: Wording, given: list[str], counts: Counter[str]) -> Case | None:
    if asking.eat(f"{_NOUN} (can|do|get to)? attack (do i get)?"):
        rules = "TA-5.1" + " TA-4.6" * bool(counts["new"])
        return Case(rules, "{} of them attack", given, "clash", 'steps " attacks"')
    if asking.eat(_ROOM_IN_FRONT):
        says = "The frontline has room for {} more"
        return Case("TA-3.1", says, given, f"{UNKNOWN}*(put 1/1)", search="most")
    if asking.eat(_ROOM_BEHIND):
        says = "{} more can be deployed to the backline"
        return Case("TA-3.2 TA-3.1", says, given, f"{UNKNOWN}*(deploy ? b{{#}})", search="most")
    return None


KINDS: list[Kind] = [strict(ranks)]
