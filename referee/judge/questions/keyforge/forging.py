"""The forge step, a key's cost, and check."""

from dataclasses import replace

from referee.judge.questions.case import Case, Kind
from referee.judge.questions.keyforge.amber import HAS, pools
from referee.judge.questions.question import Question

_DEARER = "+n / cost #n more|another / cost .. increase|raise by #n / add #n to key? cost"
_OFF_CHECK = "how_many .. he must|need? steal|capture, off|out check / stop .. forge|key"
_CHEAPER = "cost #n less / cost .. less by #n / #n cheaper"
_HELD = (
    "#n capture amber? / capture #n amber? / #n amber? capture|exalt"
    " / #n amber? on my? creature|card|artifact|it"
)


def forging(question: Question) -> Case | None:
    if not question.has("forge|key|check / phase 1") or question.has(
        "boon|unforge|colour|time_called"
    ):
        return None
    costs = _key_cost(question)
    question.allow("forge key cost amber start phase pool next pay save ability artifact play")
    question.take("phase 1")
    hoped, forged = question.asks("#n key|time"), question.told("#n key forge?")
    stolen = question.number("he steal|capture #n amber?")
    holder = _holder(question)
    amber = _amber(question)
    given = [f"Ann amber ={amber or 0}", *costs, *holder]
    given += [f"Ann keys ={forged['n']}"] if forged else []
    given += [f"steal Ann {stolen}"] if stolen else []
    rules = "KF-2.5 KF-7.3 " * bool(holder) + ("KF-2.3 KF-2.2" if costs else "KF-2.2 KF-2.3")
    case = Case(rules + " KF-2.7" * bool(stolen), "", given, "end", first="Bo")
    counting = question.form != "yes_no"
    if counting and costs and question.asks("how_many|what .. cost|need|pay / how_many is key"):
        return replace(case, rules="KF-2.3", run="").telling("Ann's key costs {}", "Ann cost")
    if amber is None or question.players > 2:
        return None
    if counting:
        return _gap(question, case) or _how_many(question, case)
    if forged and question.asks("win"):
        case.rules = f"KF-1.1 {case.rules}"
        return case.telling("Ann [wins|does not win] in that forge step", "winner Ann")
    return _whether(question, case, hoped["n"] if hoped else 1)


def _key_cost(question: Question) -> list[str]:
    """The lines that make Ann's key cost what is said."""
    question.take("not modifier")
    if question.has("+n, +k"):
        question.take("1 ability|card? .. another|other")
    question.take_all("said")
    question.take("his|he have? artifact|creature|card|ability make|forge my? key")
    question.take("from 2|3 different? card|ability|artifact|creature")
    question.take("do 1 cost")
    twice = question.take("#k different? +n / #k ability|card|creature|artifact each add? #n|+n")
    changes = [twice["n"]] * min(twice["k"], 9) if twice else []
    changes += [match["n"] for match in question.take_all(_DEARER)]
    changes += [-match["n"] for match in question.take_all(_CHEAPER)]
    whole = question.number("cost #n amber? / key is #n / #n cost key")
    return [f"Ann cost ={whole}"] * (whole is not None) + [f"Ann cost {n:+}" for n in changes]


def _holder(question: Question) -> list[str]:
    """A card of Ann's with Æmber on it."""
    denied = question.take("not said i? can? pay it?")
    spendable = not denied and question.take("said|let i? can? pay it? / i can pay it")
    held = question.number(_HELD)
    return [f"given Ann Holder 3/0 amber={held}" + " spendable" * bool(spendable)] if held else []


def _amber(question: Question) -> int | None:
    if question.told("check"):
        question.take("he steal")
    if (
        left := question.number("steal .. down to #n amber? / leave|put i on|with|to #n amber?")
    ) is not None:
        return left
    told = pools(question)
    return told[0] if 0 in told else question.number(f"#n amber / {HAS} #n")


def _gap(question: Question, case: Case) -> Case | None:
    """How far Ann is from a key, short of it or past it."""
    search = replace(case, rules="KF-2.3 KF-2.7", search="least")
    if question.asks("how_many more|short|away|another"):
        question.allow("must check")
        search.run = "Ann amber +{?}"
        return search.telling("A key takes {} more Æmber", "Ann check yes")
    if question.take(_OFF_CHECK):
        question.allow("must he i")
        search.run = "steal Ann {?}"
        return search.telling("Taking {} Æmber puts Ann out of check", "Ann check no")
    return None


def _how_many(question: Question, case: Case) -> Case | None:
    if question.asks("how_many key"):
        return case.telling("Ann forges {} in the forge step", "rise Ann keys")
    if question.asks("how_many|what .. left|keep|have|on|after / how_many amber"):
        return case.telling("Ann has {} Æmber after the forge step", "Ann amber")
    return None


def _whether(question: Question, case: Case, keys: int) -> Case | None:
    if question.asks("must? check"):
        question.allow("end choose said")
        case.rules, case.run = f"KF-2.7 {case.rules}", ""
        return case.telling("Ann [is|is not] in check", "Ann check yes")
    if keys > 1:
        case.rules = "KF-2.2 KF-2.6"
        says = f"Ann [forges|does not forge] {keys} keys in the forge step"
        return (
            case.telling(says, f"rise Ann keys = {keys}")
            if question.asks("forge|get|give")
            else None
        )
    declines = question.asks("can .. skip|wait|save|keep / can .. not forge")
    if not (declines or question.asks("must? forge / must i forge / get key / enough / is it key")):
        return None
    case.yes_if = not declines
    return case.telling(
        "Ann [forges, and has no choice about it|does not forge]", "rise Ann keys > 0"
    )


KINDS: list[Kind] = [forging]
