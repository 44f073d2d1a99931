"""Seats, opening hands and opening turns."""

from typing import NamedTuple

from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.keyforge.sides import ANN, BO, asks_about_ann, facts, only_leaves
from referee.judge.questions.question import Question

_SEAT = "i|he? go|is @n player|sit? / @n player|seat|sit"
_HAND = "how_many card|hand / how_many .. hand|draw|get|with|to / what .. hand"


class Turn(NamedTuple):
    place: int
    """Ann's place in the turn order, from 1."""
    players: int
    own: int = 1
    """Which of her turns it is."""

    @property
    def number(self) -> int:
        return (self.own - 1) * self.players + self.place

    @property
    def first(self) -> str:
        return NAMES[(1 - self.place) % self.players]

    def rules(self, discards: bool) -> str:
        if self.players == 2:
            return "KF-1.5"
        return "KM-27 KM-1" if self.own == 1 and (discards or self.place > 3) else "KM-1"

    def __str__(self) -> str:
        return f"turn {self.number} of the game"


def place(question: Question) -> int | None:
    """Ann's place in the turn order. 0 if it is not told, and None if it is unclear."""
    seats: dict[int, int] = {}
    for match in question.take_all(_SEAT):
        if question.words[match.places[-1] + 1 :][:1] == ["turn"]:
            question.taken.difference_update(match.places)
            continue
        question.taken.update(range(match.places[0], match.places[-1]))
        named = question.words[match.places[0]]
        # `Going first` and `the first player` are Ann, unless she is the mirror's `he`.
        seat = {"i": ANN, "he": BO}.get(named, _unnamed(question, match.places[0]))
        if seats.setdefault(seat, match["n"]) != match["n"]:
            return None
    if question.take("i start game / i is start player"):
        seats[ANN] = 1
    if ANN in seats:
        return seats[ANN] if 0 < seats[ANN] <= len(NAMES) else None
    if BO in seats:
        return 3 - seats[BO] if question.players < 3 and seats[BO] in (1, 2) else None
    return 0


def _unnamed(question: Question, at: int) -> int:
    asked_of = at in question.clause[:4] and "i" not in question.words[question.clause.start : at]
    return ANN if asked_of else int(question.mirrored)


def turns(question: Question) -> list[Turn] | None:
    """The turns that a question may be set in. None if it is unclear, and none if it is any."""
    named = question.take("on|in? my? @n turn of? game? / my turn #n / on my @n go?")
    if (seat := place(question)) is None or (named and not 0 < named["n"] < 100):
        return None
    players = max(2, question.players, seat)
    if not named:
        return [Turn(seat, players)] if seat else []
    if seat:
        return [Turn(seat, players, named["n"])]
    if question.has("turn game"):
        return [Turn(1, players)] if named["n"] == 1 else None
    return [Turn(each, players, named["n"]) for each in range(1, min(players, 3) + 1)]


def opening_limit(question: Question) -> Case | None:
    """How many more cards an opening turn allows."""
    if not question.has("how_many .. play|discard, 1st turn") or not asks_about_ann(question):
        return None
    if not (possible := turns(question)) or len(possible) > 1:
        return None
    (turn,) = possible
    done = question.told("play|discard #n card?")
    verb = question.asks("how_many more? card? can .. play|discard")
    if not verb or turn.number > min(2, turn.players - 1) or question.has("draw"):
        return None
    discards = "discard" in question.words
    given = [f"given turn {turn.number}", f"{done['n'] if done else 0}*(play)"]
    says = f"In {turn}, Ann may play or discard {{}}" + " more" * bool(done)
    case = Case(turn.rules(discards), says, given, "{?}*(play)", search="most")
    case.players, case.first = turn.players, turn.first
    return case if only_leaves(question, "hand") else None


def opening_hand(question: Question) -> Case | None:
    opening = question.has(
        "start|mulligan / go 1st|2nd get|draw / go 1st|2nd .. hand / all draw"
    ) or question.has("go 1st|2nd, how_many .. hand / how_many card")
    if not opening or question.form == "yes_no" or not asks_about_ann(question):
        return None
    if question.has("amber|key|turn|boon|play|shuffle|deck|win|back|total") or question.has(
        "lose card|in / card .. lose"
    ):
        return None
    seat = place(question)
    chains = facts(question, "#n start? chain / not chain")
    kept = facts(question, "not mulligan / keep")
    mulligans = {} if kept and not _mulligan_left(question) else facts(question, "mulligan")
    if seat is None or chains is None or kept is None or mulligans is None:
        return None
    count = chains[ANN].get("n", 0) if ANN in chains else 0
    mulligan = ANN in mulligans and ANN not in kept
    turn = Turn(seat or 1, max(2, question.players, seat))
    moves = [f"Ann handicap {count}"] * (bool(count) or not mulligan) + ["Ann mulligan"] * mulligan
    rules = ["KM-20"] * (turn.players > 2) + ["KF-1.4 KF-5.4"] * bool(count)
    rules += ["KF-1.3"] * mulligan + ["KF-1.2"]
    question.allow("start hand draw size end")
    case = Case(" ".join(rules), "", [], "; ".join(moves), players=turn.players, first=turn.first)
    if count and question.asks("how_many chain .. shed|lose"):
        return case.telling("Ann sheds {}", 'steps "One is shed"')
    if count and question.asks("how_many chain / how_many .. left"):
        told = question.has("after|left")
        return case.telling("Ann is left with {} chains", "Ann chains") if told else None
    if (seat or turn.players > 2) and question.asks(_HAND):
        return case.telling("Ann's hand is {} cards", "Ann hand")
    return None


def _mulligan_left(question: Question) -> bool:
    return any(w == "mulligan" and at not in question.taken for at, w in enumerate(question.words))


KINDS: list[Kind] = [opening_limit, opening_hand]
