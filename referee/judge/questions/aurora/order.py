"""Who goes first, and whose ability resolves first."""

from referee.games.aurora.state import COLUMNS
from referee.judge.questions.aurora.wording import Wording, around, strict
from referee.judge.questions.case import Case, Kind
from referee.judge.questions.question import Question

_ENTERS = (
    "(i play|my? (new|just_played) creature enter) (on_play creature|creature)? (in|to)? column #n"
)
_ONE = "my? column? #n (creature|ability|trigger)*"
_OWN = "(it|new creature|enter creature)? (on_play|ability) | new creature"


def trigger_order(question: Question) -> Case | None:
    """`Columns 2 and 5 both trigger, does column 2 go first?`"""
    if question.form != "yes_no" or not question.has("column, trigger|ability"):
        return None
    told, asking = around(question)
    entering = told.number(_ENTERS)
    columns = {n for found in told.cut_all("column # ((,|and) column? #)*") for n in found.numbers}
    asked = asking.eat(f"do {_ONE} (go|trigger|resolve) (1st|before|after)")
    filler = "i my and both all have creature in trigger ability off it new front when enter play"
    if not asked or not told.is_only(filler):
        return None
    own = not asked.has("1st") and asking.eat(_OWN)
    rivals = _rivals(asking, columns) - {asked["n"]}
    taken = {*rivals, asked["n"]}
    free = [column for column in COLUMNS if column not in taken and entering in (None, column)]
    if asking or not (free and (own or rivals)) or (asked.has("after") and len(rivals) > 1):
        return None
    given = [f"given Ann Greeter f{asked['n']}", *(f"given Ann Herald f{at}" for at in rivals)]
    others = "the entering unit's own" if own else f"column {', '.join(map(str, sorted(rivals)))}"
    says = f"The trigger in column {asked['n']} [resolves|does not resolve] before {others}"
    read = f"Greeter: before {'Bard' if own else 'Herald'}:"
    case = Case(
        "TA-7.5", says, given, f"deploy Bard f{free[0]}", read, yes_if=not asked.has("after")
    )
    case.cards = ("Greeter", "Herald", "Bard")
    return case


def _rivals(asking: Wording, told: set[int]) -> set[int]:
    named = asking.eat(_ONE)
    return {named["n"]} if named else told


def roll(question: Question) -> Case | None:
    if question.has("#n card|creature|life"):
        return None
    mine, theirs = question.number("i roll|get|have #n"), question.number("he roll|get|have #n")
    mine = mine or question.number("roll #n")
    theirs = theirs or question.number("his #n")
    if not (mine and theirs) or mine == theirs or not question.take("roll"):
        return None
    question.allow("against")
    second = question.asks("i go? 2nd")
    if not (second or question.asks("i go? 1st / i start")):
        return None
    says = "Ann [goes|does not go] first"
    return Case("TA-1.3", says, yes_if=not second, probe=f"roll ann={mine} bo={theirs}")


KINDS: list[Kind] = [roll, strict(trigger_order)]
