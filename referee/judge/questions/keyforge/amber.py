"""Æmber: forging, check, stealing, capturing, and where it goes."""

from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.question import Question

_HAS = "have|on|with|start|end"
_POOL = (
    "how_many amber? .. {0} .. have|left|end|on / what .. {0} .. on|left|have"
    " / what|how_many .. {1} amber|pool"
)
_REMOVAL = "die|kill|bounce|purge|archive|sacrifice|leave"


def pools(question: Question) -> dict[int, int]:
    """What each side is said to have, by seat."""
    found = {}
    for seat, (who, whose) in enumerate((("i", "my"), ("he", "his"))):
        amount = question.number(
            f"{who} only? {_HAS} only? #n amber? / {who} start|end .. with|on #n amber?"
            f" / {whose} pool #n amber?"
            f" / {who} #n amber / of {whose} #n amber? / #n amber? in {whose} pool"
        )
        if amount is None and question.take(
            f"{who} nothing / {who} not amber / {whose} pool empty"
        ):
            amount = 0
        if amount is not None:
            found[seat] = amount
    return found


def _set(amber: dict[int, int]) -> list[str]:
    return [f"{NAMES[seat]} amber ={amount}" for seat, amount in amber.items()]


def _key_cost(question: Question) -> list[str]:
    question.take("not modifier")
    if question.has("+n, +k"):
        question.take("1 ability|card? .. another|other")
    question.take_all("said")
    twice = question.take("#k different? +n")
    changes = [twice["n"]] * min(twice["k"], 9) if twice else []
    changes += [m["n"] for m in question.take_all("+n")]
    changes += [
        m["n"] for m in question.take_all("cost #n more|another / cost .. increase|raise by #n")
    ]
    changes += [
        -m["n"] for m in question.take_all("cost #n less / cost .. less by #n / #n cheaper")
    ]
    whole = question.number("cost #n amber? / key is #n / #n cost")
    return [f"Ann cost ={whole}"] * (whole is not None) + [f"Ann cost {n:+}" for n in changes]


def forging(question: Question) -> Case | None:
    """The forge step, and check."""
    if not question.has("forge|key|check") or question.has("boon|unforge|colour|time_called"):
        return None
    costs = _key_cost(question)
    hoped, forged = question.asks("#n key"), question.told("#n key forge?")
    wanted, keys = hoped and hoped["n"], forged and forged["n"]
    question.take("not said i? can? pay it?")
    spendable = not question.has("not said") and question.take(
        "said|let i? can? pay it? / i can pay it"
    )
    held = question.number("#n capture amber? / capture #n amber? / #n amber? capture|exalt")
    held = held or question.number("#n amber? on my? creature|card|artifact")
    stolen = question.number("he steal #n amber?")
    amber = question.number("steal .. down to #n amber?")
    amber = pools(question).get(0) if amber is None else amber
    amber = question.number(f"#n amber / {_HAS} #n") if amber is None else amber
    if question.told("check"):
        question.take("he steal")
    question.take("phase 1")
    question.allow("forge key cost amber start phase pool next pay save")
    given = [f"Ann amber ={amber or 0}", *costs, *[f"Ann keys ={keys}"] * bool(keys)]
    given += [f"given Ann Holder 3/0 amber={held}" + " spendable" * bool(spendable)] * bool(
        held
    ) + [f"steal Ann {stolen}"] * bool(stolen)
    rules = "KF-2.5 KF-7.3 " * bool(held) + ("KF-2.3 KF-2.2" if costs else "KF-2.2 KF-2.3")
    case = Case(rules + " KF-2.7" * bool(stolen), "", given, "end", first="Bo")
    if (
        question.form != "yes_no"
        and costs
        and question.asks("how_many|what .. cost|need|pay / how_many is key")
    ):
        case.says, case.read, case.run, case.rules = "Ann's key costs {}", "Ann cost", "", "KF-2.3"
        return case
    if amber is None or question.players > 2:
        return None
    if question.form != "yes_no":
        if question.asks("how_many key"):
            case.says, case.read = "Ann forges {} in the forge step", "rise Ann keys"
        elif question.asks("how_many|what .. left|keep|have|on|after / how_many amber"):
            case.says, case.read = "Ann has {} Æmber after the forge step", "Ann amber"
        return case if case.says else None
    if question.asks("must? check"):
        question.allow("end choose said")
        case.says, case.read, case.run = "Ann [is|is not] in check", "Ann check yes", ""
        case.rules = f"KF-2.7 {rules}"
    elif keys and question.asks("win"):
        case.says, case.read = "Ann [wins|does not win] in that forge step", "winner Ann"
        case.rules = f"KF-1.1 {rules}"
    elif not question.has("start|phase|next|must|can|enough|get|do|is"):
        return None
    elif wanted and wanted > 1 and question.asks("forge|get|give"):
        case.says, case.read = (
            f"Ann [forges|does not forge] {wanted} keys in the forge step",
            f"rise Ann keys = {wanted}",
        )
        case.rules = "KF-2.2 KF-2.6"
    else:
        declines = question.asks("can .. skip|wait|save / can .. not forge")
        if not (declines or question.asks("must? forge / get key / enough / is it key")):
            return None
        case.says = "Ann [forges, and has no choice about it|does not forge]"
        case.read, case.yes_if = "rise Ann keys > 0", not declines
    return case


def transfer(question: Question) -> Case | None:
    """Stealing, capturing, losing and reaping."""
    if question.form == "yes_no" or question.has(f"boon|forge|key|{_REMOVAL}"):
        return None
    moves, rules = [], []
    for verb, line, rule in (
        ("steal", "steal Bo {}", "KF-7.2"),
        ("capture", "capture Bo {} on Captor", "KF-7.3"),
        ("he lose", "lose Bo {}", "KF-7.1"),
        ("exalt", "exalt Captor {}", "KF-7.4"),
    ):
        if question.has(f"he|his creature? {verb}"):
            return None
        if (amount := question.number(f"{verb} #n amber|time?")) is not None:
            moves += [line.format(amount)] * min(question.number("#n time") or 1, 9)
            rules.append(rule)
    if reaps := question.number("reap with #n creature? / reap #n time / #n creature reap"):
        moves += ["reap"] * min(reaps, 99)
        rules.append("KF-6.3")
    if icons := question.number("play .. #n amber icon"):
        moves.append(f"play bonus={icons}")
        rules.append("KF-4.8")
    amber = pools(question)
    if not amber and moves and (mine := question.number("#n amber")) is not None:
        amber = {0: mine} if not question.has("he|his") else {}
    if not moves or ({*rules} & {"KF-7.1", "KF-7.2", "KF-7.3"} and 1 not in amber):
        return None
    question.take("from he")
    question.allow("amber pool said")
    given = _set(amber) + ["given Ann Captor 3/0"] * any("Captor" in move for move in moves)
    case = Case(" ".join(rules), "", given, "; ".join(moves), players=max(2, question.players))
    if "Captor" in case.run and question.asks(
        "how_many amber? end? .. on .. creature|it / how_many .. capture"
    ):
        case.says, case.read = "The creature holds {} Æmber", "Captor amber"
        return case
    return _pool_asked(question, case, amber)


def _pool_asked(question: Question, case: Case, amber: dict[int, int]) -> Case | None:
    for seat, (who, whose) in enumerate((("i", "my"), ("he", "his"))):
        name = NAMES[seat]
        if question.asks(f"how_many amber? .. {who} get|gain|steal|take"):
            case.says, case.read = f"{name} gains {{}} Æmber", f"rise {name} amber"
        elif question.asks(f"how_many amber? .. {who} lose"):
            case.says, case.read = f"{name} loses {{}} Æmber", f"fall {name} amber"
        elif seat in amber and question.asks(_POOL.format(who, whose)):
            case.says, case.read = f"{name} has {{}} Æmber", f"{name} amber"
        else:
            continue
        return case
    if 0 in amber and question.asks("how_many my? total|amber") and not question.asks("he|his"):
        case.says, case.read = "Ann has {} Æmber", "Ann amber"
        return case
    return None


def released(question: Question) -> Case | None:
    """The Æmber on Ann's creature, when it leaves play."""
    if (
        question.players > 2
        or not question.has("my .. creature|artifact")
        or question.has("his creature|artifact")
    ):
        return None
    removal = question.take(f"he? {_REMOVAL}")
    held = question.number(
        "#n capture|exalt amber? / capture|exalt #n amber|time? / #n amber? on it|my"
        " / with #n amber / #n amber capture|exalt"
    )
    held = held or question.number("exalt .. #n time")
    if not removal or not (held or question.has("capture|exalt|amber")):
        return None
    verb = question.words[removal.places[-1]]
    verb = verb if verb in ("bounce", "purge", "archive") else "destroy"
    card = "artifact" if question.take("artifact") else "3/0"
    amber = pools(question)
    question.allow("amber capture exalt pool hand attack")
    rules = "KF-6.13" + " KF-7.4" * bool(question.has("exalt"))
    given = [*_set(amber), f"given Ann Holder {card} amber={held or 1}"]
    case = Case(rules, "", given, f"{verb} Holder")
    if question.form != "yes_no":
        return _pool_asked(question, case, amber) if held else None
    for name, pattern in (
        ("Bo", "he get|gain / go .. to he|his"),
        ("Ann", "i get|gain|keep / go .. to i|my"),
    ):
        if question.asks(pattern):
            case.says, case.read = (
                f"{name} [gets|does not get] the Æmber on it",
                f"rise {name} amber > 0",
            )
            return case
    return None


KINDS: list[Kind] = [forging, transfer, released]
