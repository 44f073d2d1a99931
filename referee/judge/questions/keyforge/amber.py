"""Æmber: stealing, capturing, and where it goes."""

from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.keyforge.sides import ANN, BO, asks_about_ann, only_leaves
from referee.judge.questions.keyforge.story import pools, story
from referee.judge.questions.question import Question

POOL = (
    "how_many amber? .. i .. have|left|end|on / what .. i .. on|left|have"
    " / what|how_many .. my amber|pool"
)
_REMOVAL = "die|kill|bounce|purge|archive|sacrifice|leave"
_HELD = (
    "#n capture|exalt amber? / capture|exalt #n amber|time? / #n amber? on it|my"
    " / with #n amber / #n amber capture|exalt / #n of his amber capture? / exalt .. #n time"
)
_HOLDS_SOME = "capture|exalt / amber on / it|my|with|have|keep amber"
_KILLS = "kill|bounce|purge|archive|sacrifice creature|card|his|all|something"
"""The creature does the removing, or some other card is removed."""


def transfer(question: Question) -> Case | None:
    """A pool, or the Æmber on a creature, after either side's deeds."""
    if question.form == "yes_no" or question.has(f"boon|forge|key|chain|{_REMOVAL}"):
        return None
    if not question.has("steal|capture|lose|gain|get|exalt|reap|icon|tide|stun"):
        return None
    if question.has("how_many card|creature|time|damage|player / before"):
        return None
    if not (told := story(question)) or not told.deeds:
        return None
    question.told("not play")
    question.told("my card|action|ability said")
    question.told("attack with 1|another|2nd|3rd|4th")
    case = told.case()
    case.players = max(2, question.players)
    if "Holder" in case.run and question.asks(
        "how_many amber? end? .. on .. creature|it / how_many amber? i|it|get? capture"
    ):
        known = BO in told.pools or not told.does(ANN, "capture")
        case = case.telling("The creature holds {} Æmber", "Holder amber")
    elif asks_about_ann(question) and (asked := _pool_asked(question, case, ANN in told.pools)):
        case, known = asked, told.settles(ANN)
    else:
        return None
    return case if known and only_leaves(question, "amber pool action ability") else None


def _pool_asked(question: Question, case: Case, known: bool) -> Case | None:
    """A gain or a loss is asked only of a story that has nothing of the other."""
    gains = case.run.count("steal Bo") + case.run.count("Ann amber +")
    losses = sum(map(case.run.count, ("steal Ann", "capture Ann", "lose Ann")))
    if question.has("how_many amber? .. i steal") and "steal" not in case.run:
        return None
    if question.asks("how_many amber? .. i get|gain|steal|take"):
        return None if losses else case.telling("Ann gains {} Æmber", "rise Ann amber")
    if question.asks("how_many amber? .. i lose"):
        earns = gains or "reap" in case.run or "bonus" in case.run
        return None if earns else case.telling("Ann loses {} Æmber", "fall Ann amber")
    if known and question.asks(f"{POOL} / how_many my? total|amber"):
        return case.telling("Ann has {} Æmber", "Ann amber")
    return None


def released(question: Question) -> Case | None:
    """The Æmber on Ann's creature, when it leaves play."""
    if question.players > 2 or not question.has("my .. creature|artifact"):
        return None
    if question.has(f"his creature|artifact / other|another / {_KILLS}"):
        return None
    if not question.take(f"he? {_REMOVAL}"):
        return None
    held = question.number(_HELD)
    if not (held or question.has(_HOLDS_SOME)) or (amber := pools(question)) is None:
        return None
    verb = next((v for v in ("bounce", "purge", "archive") if v in question.words), "destroy")
    card = "artifact" if question.take("artifact") else "3/0"
    warded = bool(question.take("my ward creature"))
    question.allow("amber capture exalt pool hand attack")
    rules = "KF-6.17 " * warded + "KF-6.13" + " KF-7.4" * bool(question.has("exalt"))
    given = [f"{NAMES[seat]} amber ={amount}" for seat, amount in amber.items()]
    given.append(f"given Ann Holder {card} amber={held or 1}" + " ward" * warded)
    case = Case(rules, "", given, f"{verb} Holder")
    if question.form != "yes_no":
        return _share(question, case, amber) if held else None
    for name, pattern in (
        ("Bo", "he get|gain / go .. to he|his"),
        ("Ann", "i get|gain|keep / go .. to i|my"),
    ):
        if question.asks(pattern):
            says = f"{name} [gets|does not get] the Æmber on it"
            return case.telling(says, f"rise {name} amber > 0")
    return None


def _share(question: Question, case: Case, amber: dict[int, int]) -> Case | None:
    for seat, (who, whose) in enumerate((("i", "my"), ("he", "his"))):
        name = NAMES[seat]
        if question.asks(f"how_many amber? .. {who} get|gain|take"):
            return case.telling(f"{name} gains {{}} Æmber", f"rise {name} amber")
        pool = POOL.replace(" i ", f" {who} ").replace(" my ", f" {whose} ")
        if seat in amber and question.asks(pool):
            return case.telling(f"{name} has {{}} Æmber", f"{name} amber")
    return None


KINDS: list[Kind] = [transfer, released]
