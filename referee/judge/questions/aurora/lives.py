"""Life totals with no fight in them: what is left, and who has won."""

from referee.games.aurora.game import PUBLISHED_LIFE
from referee.judge.questions.aurora.wording import Found, Wording, around, strict
from referee.judge.questions.case import NAMES, UNKNOWN, Case, Kind
from referee.judge.questions.question import Question

_TOTAL = (
    "(i|he) (is|go|get|is down)? (on|to) #n life? (not negative)? | (i|he) have #n life left?"
    " | (my|his) life (is|go)? (on|to)? #n | i (get|have|take|run) he down? to #n life?"
)
_LOSS = (
    "(i|he)? have? (take|lose) (#k attack of)? #n (damage|life)? (and #m (damage|more)?)?"
    " | (i|he) attack (face|he|i) for #n"
)
_OUTCOME = (
    "(do|is|have) (i|he) still? (win|lose|die|survive|in game|in it)"
    " | is it (win|enough for i to win)"
)
_LEFT = (
    "how_many (life? do (i|he) (have|start with) | (my|his)? life)"
    " | what is ((i|he) on | (my|his) life total?)"
)


def lives(question: Question) -> Case | None:
    if question.mirrored or not question.has("life|win|lose|die|survive|take|game"):
        return None
    told, asking = around(question)
    start = told.number("we (start|agree) on #n life?")
    totals = {_whose(found) or 0: found["n"] for found in told.cut_all(_TOTAL)}
    known = {0, 1} if start else {*totals}
    lines = [f"{NAMES[seat]} life ={life}" for seat, life in totals.items()]
    losses = told.cut_all(_LOSS)
    for loss in losses:
        if (seat := _among(loss, known)) is None:
            return None
        lost = loss["n"] * (loss.get("k") or 1) + (loss.get("m") or 0)
        lines.append(f"{NAMES[seat]} life -{lost}")
    if not known or not told.is_only("and if when but now"):
        return None
    house = "TA-1.7 " * ([*totals.values()] == [0, 0])
    house += "TA-1.6 " * (start not in (None, *PUBLISHED_LIFE))
    case = Case(f"{house}TA-1.1{' TA-1.2' * bool(start)}", "", run="; ".join(lines))
    case.settings = [f"life={start}"] if start else []
    if question.form == "yes_no":
        over = 0 in totals.values()
        if not (over or losses) and asking.has("do (i|he) still? (die|survive)"):
            return None  # `Will he survive?` is about blows that were not told.
        asked = _outcome(asking, case, {0, 1} if over else known)
    else:
        asked = _left(asking, case, known)
    return asked if asking.is_only("now left game") else None


def _whose(found: Found) -> int | None:
    """Whose life a phrase is about: its subject's, unless they do something to the other's."""
    if found.has("for") or (found.has("i") and found.has("he")):
        return int(found.words[0] == "i")
    return 0 if found.has("i my") else 1 if found.has("he his") else None


def _among(found: Found, known: set[int]) -> int | None:
    """The same, if that player's life is known. With no subject, it is the only such player."""
    seat = _whose(found)
    meant = known if seat is None else known & {seat}
    return min(meant) if len(meant) == 1 else None


def _outcome(asking: Wording, case: Case, known: set[int]) -> Case | None:
    if not (asked := asking.eat(_OUTCOME)) or not case.run:
        return None
    seat = int(asked.has("he"))
    loser = 1 - seat if asked.has("win") else seat
    if loser not in known:
        return None
    case.yes_if = asked.has("win lose die")
    return case.telling(f"{NAMES[loser]} [has|has not] lost", f"winner {NAMES[1 - loser]}")


def _left(asking: Wording, case: Case, known: set[int]) -> Case | None:
    if 1 in known and asking.eat("how_many more damage? do i (must|need to?) (win|kill he)"):
        case.run, case.search = f"{case.run}; Bo life -{UNKNOWN}", "least"
        return case.telling("It takes {} more to win", "winner Ann")
    asked = asking.eat(_LEFT)
    if not asked or (asked.has("start") and case.run) or (seat := _among(asked, known)) is None:
        return None
    return case.telling(f"{NAMES[seat]} is on {{}} life", f"{NAMES[seat]} life")


KINDS: list[Kind] = [strict(lives)]
