"""Who earns the Boon."""

from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.keyforge.amber import pools
from referee.judge.questions.question import Question

_TAKINGS = {
    "steal": "steal {} {}",
    "capture": "capture {} {} on Captor",
    "lose": "lose {} {}",
}
_REMOVALS = {"kill": "destroy", "bounce": "bounce", "purge": "purge", "archive": "archive"}
_STOPPED = "off|out check / stop .. forge key? / can not forge / keep .. from forge / not forge"


def earned(question: Question) -> Case | None:
    if question.form != "yes_no" or not question.asks(
        "get|gain|give|trigger|count .. boon / it boon"
    ):
        return None
    others = "previous|following steal|capture|kill|target|knockout|bounce"
    if question.has(
        "he get|gain boon / give he boon / he steal|capture|kill|target|bounce|knockout"
    ):
        return None
    if question.has("all|each|global"):
        return None
    if question.has(others) and not (question.mirrored or question.has("i .. previous|following")):
        return None
    question.allow("target amber pool ability action choose play he his artifact key")
    players = question.players
    question.take("not check")
    left = question.number(
        "#n player? .. left|keep / #n left in game / down to #n player? / only #n player"
    )
    if left and left > 2:
        players, left = min(left, len(NAMES)), None
    question.take("only" if left else "boon")
    denied = question.has("not previous")
    victim = NAMES[players - 1] if not denied and question.take_all("previous") else ""
    if question.take_all("following / not previous / across"):
        victim = NAMES[1]
    given = [f"concede {name}" for name in NAMES[left or players : players]]
    victim = NAMES[1] if left == 2 or players == 2 else victim
    case = Case(
        "", "Ann [earns|does not earn] the Boon", given, read="Ann boon yes", players=players
    )
    if question.take("knockout"):
        case.rules, case.run = "KM-12 KM-16", f"knockout {victim or NAMES[1]}"
        if (left or players) == 3:
            case.rules = "KM-25 KM-16 KM-12"
        return case
    if question.take(_STOPPED):
        return _kept_from_forging(question, case, victim or NAMES[1])
    if not victim or not _took(question, case, victim):
        return None
    if left == 2 or players == 2:
        case.rules = "KM-16 KM-13"
    return case


def _took(question: Question, case: Case, victim: str) -> bool:
    """What was taken from the victim, and how."""
    held = question.number("of his #n amber? / his #n amber / have|on #n amber")
    held = pools(question).get(1, 3) if held is None else held
    held = 0 if question.take("not amber / empty pool / pool empty") else held
    case.rules = "KM-13 KM-14" if held or not question.has("steal|capture|lose") else "KM-22 KM-13"
    for verb, line in _TAKINGS.items():
        if match := question.take(f"{verb} #n?"):
            captor = ["given Ann Captor 3/0"] * (verb == "capture")
            case.given = [*case.given, f"{victim} amber ={held}", *captor]
            case.run = line.format(victim, match.get("n", 1))
            case.assumed += [f"{victim} is not in check"] * (victim == NAMES[1] and held == 3)
            return held < 6
    for word, verb in _REMOVALS.items():
        if question.take(word):
            card = "artifact" if question.has("artifact") else "3/0"
            case.given, case.run = [*case.given, f"given {victim} Target {card}"], f"{verb} Target"
            case.assumed.append("a card's ability picked it")
            return True
    return False


def _kept_from_forging(question: Question, case: Case, victim: str) -> Case | None:
    amount = question.number("steal|capture #n") or 1
    held = pools(question).get(1, 6)
    question.allow("steal capture raise cost check forge start his_turn +")
    turns = NAMES.index(victim)
    case.rules, case.given = "KM-14 KM-24", [*case.given, f"{victim} amber ={held}"]
    case.run = "; ".join([f"steal {victim} {amount}", *["end"] * turns])
    return case if held - amount < 6 <= held and turns == 1 else None


KINDS: list[Kind] = [earned]
