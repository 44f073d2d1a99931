"""Æmber: stealing, capturing, and where it goes."""

from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.question import Question

HAS = "have|on|with|start|end"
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
            f"{who} only? {HAS} only? #n amber? / {who} start|end .. with|on #n amber?"
            f" / {whose} pool #n amber?"
            f" / {who} #n amber / from {whose} #n amber? / of {whose} #n amber?"
            f" / #n amber? in {whose} pool"
        )
        if amount is None and seat == 0 and not question.has("he|his"):
            amount = question.number("#n amber? in pool")
        if amount is None and question.take(
            f"{who} nothing / {who} not amber / {whose} pool empty"
        ):
            amount = 0
        if amount is not None:
            found[seat] = amount
    return found


def _set(amber: dict[int, int]) -> list[str]:
    return [f"{NAMES[seat]} amber ={amount}" for seat, amount in amber.items()]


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
        return case.telling("The creature holds {} Æmber", "Captor amber")
    return _pool_asked(question, case, amber)


def _pool_asked(question: Question, case: Case, amber: dict[int, int]) -> Case | None:
    for seat, (who, whose) in enumerate((("i", "my"), ("he", "his"))):
        name = NAMES[seat]
        if question.asks(f"how_many amber? .. {who} get|gain|steal|take"):
            return case.telling(f"{name} gains {{}} Æmber", f"rise {name} amber")
        if question.asks(f"how_many amber? .. {who} lose"):
            return case.telling(f"{name} loses {{}} Æmber", f"fall {name} amber")
        if seat in amber and question.asks(_POOL.format(who, whose)):
            return case.telling(f"{name} has {{}} Æmber", f"{name} amber")
    if 0 in amber and question.asks("how_many my? total|amber") and not question.asks("he|his"):
        return case.telling("Ann has {} Æmber", "Ann amber")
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
        " / with #n amber / #n amber capture|exalt / #n of his amber capture?"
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
            says = f"{name} [gets|does not get] the Æmber on it"
            return case.telling(says, f"rise {name} amber > 0")
    return None


KINDS: list[Kind] = [transfer, released]
