"""A player's essence on any turn: had, gained, spent, left and short."""

from dataclasses import replace

from referee.judge.questions.aurora import ledger
from referee.judge.questions.aurora.ledger import Ledger
from referee.judge.questions.aurora.seat import TURN
from referee.judge.questions.aurora.wording import Wording, around, strict
from referee.judge.questions.case import UNKNOWN, Case, Kind
from referee.judge.questions.question import Question

_GROWS = "(my (limit|total)? essence total?|it) still? (grow|go|move_up)"
_FILLER = "i my it is do have on in of to for and with now still total essence turn play both all"
_SCENERY = (
    "if when after get start creature card front facedown backline put want any another out left"
)


def essence(question: Question) -> Case | None:
    if not question.has("essence|cost|pay|play|gather|unspent / have|get #n left? on my @k"):
        return None
    told, asking = around(question)
    if asking.opens("how_many #") or (question.mirrored and told.opens("play|pay")):
        return None
    earlier = asking.number(f"than {TURN}")
    book = ledger.read(question, told, asking)
    if not book or not told.is_only(f"{_FILLER} {_SCENERY} room"):
        return None
    if asking.has(f"{_GROWS} | (get|have) more | how_many more essence do i (get|have)"):
        case = _growth(asking, book, earlier)
    elif earlier:
        return None
    elif question.form == "yes_no":
        case = _whether(asking, book)
    else:
        case = (
            _how_much(asking, book)
            if question.has("essence|pay|gather|unspent|left|short|play")
            else None
        )
    return replace(case, assumed=book.seat.assumed) if case and asking.is_only(_FILLER) else None


def _how_much(asking: Wording, book: Ledger) -> Case | None:
    units = book.spent + book.wanted
    if asking.eat(
        "how_many (essence? (is i short|short is i) | more essence? do i (need|must have))"
    ):
        case = book.deploying(units + book.in_hand)
        if not case.run or case.run.startswith("essence"):
            return None
        case.given, case.search = [*case.given, f"essence +{UNKNOWN}"], "least"
        return replace(case, says="Ann is {} essence short")
    case = book.deploying(units)
    if asking.eat("how_many essence? (do|have) i (pay|use)"):
        return case.telling("Ann spends {} essence", "fall Ann essence") if case.run else None
    if not asking.eat("(how_many|what) (?! turn)"):
        return None
    whole = asking.cut_all("start | gather | get (?! left) | limit | essence total | total essence")
    left = asking.cut_all("(get|have)? left | unspent | available | (can i still?|to) (pay|use)")
    asking.cut("do player have")
    if book.wanted and not left:
        return None
    if case.run and (left or not whole):
        return replace(case, rules="TA-4.2 TA-4.5").telling(
            "Ann has {} essence left", "Ann essence"
        )
    if not book.turn or not (whole or left or asking.has("essence|have|turn|now|_")):
        return None
    case = book.seat.entering(book.turn, "TA-4.2 TA-4.5")
    return case.telling(f"On her turn {book.turn}, Ann has {{}} essence", "Ann essence")


def _growth(asking: Wording, book: Ledger, earlier: int | None) -> Case | None:
    """From one turn's whole essence to a later one's."""
    earlier = earlier or (book.turn or 0) - 1
    if not book.turn or book.wanted or not 0 < earlier < book.turn:
        return None
    run = f"{2 * (book.turn - earlier)}*(end)"
    case = Case("TA-4.2", "", [book.seat.given(earlier)], run, first=book.seat.first)
    span = f"From her turn {earlier} to her turn {book.turn}, Ann's essence"
    if asking.eat(f"how_many (do {_GROWS} by?|more essence do i (get|have))"):
        return case.telling(f"{span} grows by {{}}", "rise Ann essence")
    if not asking.eat(f"do ({_GROWS} (by 1)?|i (get|have) more essence)"):
        return None
    return case.telling(f"{span} [grows|does not grow]", "rise Ann essence > 0")


def _whether(asking: Wording, book: Ledger) -> Case | None:
    if book.turn and asking.eat("do (i|_) still? ((get|have|gain) any? essence|gather)"):
        case = book.seat.entering(book.turn, "TA-4.2")
        says = "Ann [gathers|gathers no] essence on that turn"
        return (
            None if book.spent or book.held is not None else case.telling(says, "Ann essence > 0")
        )
    if book.wanted:
        asking.cut_all("another | out | front | right_away | creature")
    units = book.spent + (book.wanted or book.in_hand)
    if not (units and asking.cut_all("can i still? pay? | enough (to pay)? | ok")):
        return None
    return replace(book.deploying(units), says="Ann [can|cannot] pay for that")


KINDS: list[Kind] = [strict(essence)]
