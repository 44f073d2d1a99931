"""What is left of the asker's mulligan, once somebody has taken one."""

from referee.judge.questions.aurora.wording import around, strict
from referee.judge.questions.case import NAMES, UNKNOWN, Case, Kind
from referee.judge.questions.question import Question

_TAKEN = "(i|he) have? ((take|use|do) (my|his|1)?)? mulligan (1 time)? | my (new|2nd|mulligan) hand"
_SCENERY = "if after and but it my new hand is still bad trash awful"
_MULLIGAN = "((take|get|have) (my 1st?|another)?)? mulligan (it hand?)? another?"
_HOW_MANY = (
    "how_many more? (mulligan|time)? (do i (get|have) left? | is left | can i (take|mulligan))"
)


def after_one(question: Question) -> Case | None:
    if "mulligan" not in question.words:
        return None
    told, asking = around(question)
    taken = told.cut_all(_TAKEN)
    if not (taken and told.is_only(_SCENERY)):
        return None
    takers = sorted({NAMES[found.has("he")] for found in taken})
    given = [f"{name} mulligan" for name in takers]
    after = f"After a mulligan by {' and '.join(takers)}, Ann"
    if asking.eat(_HOW_MANY):
        run = f"{UNKNOWN}*(Ann mulligan)"
        case = Case("TA-1.4", f"{after} has {{}} left", given, run, search="most")
    elif asked := asking.eat(f"(can i | do i (?= still? (get|have))) still? {_MULLIGAN}"):
        if asked.has("another") and NAMES[0] not in takers:
            return None
        case = Case("TA-1.4", f"{after} [can|cannot] take one", given, "Ann mulligan")
    else:
        return None
    return case if asking.is_only("now") else None


KINDS: list[Kind] = [strict(after_one)]
