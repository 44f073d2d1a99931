"""What a question tells of essence: whose turn, what was spent in it, and what remains."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from referee.judge.questions.aurora.seat import TURN, Seat
from referee.judge.questions.aurora.wording import Found, Wording
from referee.judge.questions.case import NAMES, Case
from referee.judge.questions.question import Question

_PRICED = (
    "(#k? #n (play|cost|essence (creature|card)) creature? | (creature|card)? it? cost #n essence?)"
)
_LISTED = (
    "(#? (creature|card) it? cost|play) # ,? #? ,? and # (?! play|cost|on turn)"
    " | pay # (and #)+ (?! on turn)"
)
_SPENT = f"({_LISTED} | {_PRICED} | (pay|use) #n essence? (?! play|cost))"
_PAID = "(play|pay|use|put) (#|creature)"
_ALL = "(pay|use) all (of? my? essence)?"
_LEFT = "((unspent|save|keep|leave|left) #n essence? unspent? | #n essence? (left|unspent))"
_NOTHING = "((play|pay|use) nothing | (skip|not) (play|pay|use) any? essence? | unspent essence?)"
_IDLE = f"(pas|{_NOTHING}) (on|in|for)? my? 1st # turn"
_HIS = "he (have|pay|play) # (essence|play|cost)? (on his_turn|last turn)? | and his @ turn?"
_HELD = "((have|with|on) #n essence? (?! creature|card|play|cost) | #n essence (?! creature|card))"
_DATE = TURN.replace("#n", "#t").replace("@n", "@t")


@dataclass
class Ledger:
    seat: Seat
    turn: int | None = None
    """Which of the asker's own turns is asked about."""
    held: int | None = None
    """What there is before the units are paid for, if that is not the turn's whole essence."""
    spent: list[str] = field(default_factory=list)
    wanted: list[str] = field(default_factory=list)
    """The units that the asking clause names."""
    in_hand: list[str] = field(default_factory=list)

    def deploying(self, units: list[str]) -> Case:
        given = [self.seat.given(self.turn)] if self.turn else []
        lines = [f"essence ={self.held}"] * (self.held is not None)
        lines += [f"deploy {unit} f{column}" for column, unit in enumerate(units, 1)]
        first = self.seat.first if self.turn else NAMES[0]
        if not self.turn:
            given.append(lines.pop(0))
        return Case("TA-4.5 TA-4.2", "", given, "; ".join(lines), first=first)


def read(question: Question, told: Wording, asking: Wording) -> Ledger | None:
    """Only what is spent in the turn that is asked about counts."""
    ledger = Ledger(Seat.read(question, told, asking))
    if told.has(f"after {TURN} | {_PAID} .* {_HELD} (?! left|unspent) | {_HELD} .? after"):
        return None
    told.cut_all(f"{_HIS} | {_IDLE} | ({_LEFT}|{_ALL}) from? (last turn|before)")
    before = told.number(
        "(have|on|pay all) #n total? essence? last turn | #n essence last turn"
        " | last turn i have #n essence"
    )
    told.cut_all(f"({_SPENT}|{_NOTHING}) last turn | {_NOTHING} (?! #)")
    ledger.in_hand = _units(told.cut_all(f"have {_PRICED} (in my? hand)? | {_PRICED} in my? hand"))
    entries = told.cut_all(f"({_LEFT}|{_ALL}|{_SPENT}) {_DATE}?")
    dates = [*ledger.seat.turns(told), *filter(None, (entry.get("t") for entry in entries))]
    now = max(dates, default=before and before + 1)
    ledger.turn = _turn_asked(ledger.seat, asking, now)
    if ledger.turn == 0:
        return None
    if not ledger.turn:
        ledger.held = told.number(_HELD)
    # With no turn of its own, what was left over is from an earlier turn than the one asked about.
    current = (e for e in entries if (e.get("t") or now) == ledger.turn or not (now or _is_rest(e)))
    _enter(ledger, current)
    ledger.wanted = _units(asking.cut_all(_SPENT))
    for word, card in question.cards.items():
        ledger.spent += [f'"{card.name}"'] * len(told.cut_all(word))
        ledger.wanted += [f'"{card.name}"'] * len(asking.cut_all(word))
    if not ledger.turn and ledger.held is None:
        ledger.held = asking.number(_HELD)
    return ledger if ledger.turn or ledger.held is not None else None


def _turn_asked(seat: Seat, asking: Wording, now: int | None) -> int | None:
    """0 if it cannot be told."""
    named = seat.turns(asking)
    if step := asking.cut("(on|in)? my? (next|last) turn"):
        return now + (1 if step.has("next") else -1) if now and not named else 0
    return now if not named else named[0] if len(named) == 1 else 0


def _is_rest(entry: Found) -> bool:
    return entry.has("left unspent save keep leave all")


def _enter(ledger: Ledger, entries: Iterable[Found]) -> None:
    """To say what is left is to sum up all that was spent before."""
    for entry in entries:
        if _is_rest(entry):
            ledger.held, ledger.spent = entry.get("n") or 0, []
        else:
            ledger.spent += _units([entry])


def _units(entries: list[Found]) -> list[str]:
    prices: list[int] = []
    for entry in entries:
        if "n" in entry.slots:
            prices += [entry["n"]] * min(entry.get("k") or 1, 7)
        else:
            prices += entry.numbers[entry.words[0].isdecimal() :]
    return [f"1/1 cost={price}" for price in prices]
