"""The cards that a player has drawn, holds, and has left in the deck on any turn."""

from dataclasses import replace

from referee.games.aurora.cards_in_hand import OPENING_HAND
from referee.judge.questions.aurora.seat import TURN, Seat
from referee.judge.questions.aurora.wording import Wording, around, strict
from referee.judge.questions.case import Case, Kind
from referee.judge.questions.question import Question
from referee.judge.questions.turns import game_turn

_MOST_TURNS = 30
_NO_MATTER = (
    "(play nothing|not play (any|card)?|(nothing|not card) play) | i? not? mulligan"
    " | before i play any | (by|on)? end of"
)
_FILLER = (
    "i my it is do have get on in of and if after when with now still card turn draw"
    " phase total right"
)


def cards(question: Question) -> Case | None:
    if not question.has("draw|hand|card|deck") or question.has("essence"):
        return None
    told, asking = around(question)
    seat, parts = Seat.read(question, told, asking), (told, asking)
    deck = told.number("#n card deck | deck (is|have|of) #n card?")
    played = _played(told, later=asking.has(TURN)) + _played(asking, later=False)
    told.cut("i skip (my|it)? 1st turn draw")
    for part in parts:
        part.cut_all(_NO_MATTER)
    afterwards = told.has(f"after {TURN}") or question.has("by end")
    turns = [*seat.turns(asking), *seat.turns(told)]
    turns += [found["n"] for part in parts for found in part.cut_all("my @n draw")]
    if deck and not turns and told.cut("(i draw)? my? start hand | setup"):
        seat.place, turns = 1, [1]
    if len({*turns}) != 1 or not 0 < turns[0] <= _MOST_TURNS or not told.is_only(_FILLER):
        return None
    ends = game_turn(seat.place or 1, turns[0]) - 1
    start = [f"Ann deck ={deck - OPENING_HAND}"] if deck and deck >= OPENING_HAND else []
    given = [*start, f"{max(0, ends - 1)}*(end)", *[f"Ann hand -{played}"] * bool(played)]
    case = Case(
        "TA-4.3 TA-1.4", "", given, "end" * bool(ends), first=seat.first, assumed=seat.assumed
    )
    asked = _one_draw(asking, case) if (seat.place or ends) and not afterwards else None
    if not asked and seat.place and question.form != "yes_no":
        case.assumed = [*case.assumed, "no other card has been played or drawn"]
        asked = _so_far(asking, case, ends, deck=bool(start))
    return asked if asking.is_only(_FILLER) else None


def _played(words: Wording, *, later: bool) -> int:
    """When the cards were played is no matter, if a later turn is asked about."""
    when = "((on|in) my? 1st #? turn" + (")?" if later else " (?= .* @ turn))?")
    return sum(
        found["n"] for found in words.cut_all(f"play #n (card|creature) (total|far)? {when}")
    )


def _one_draw(asking: Wording, case: Case) -> Case | None:
    if asking.eat("how_many card? (do|can) (i|_) (draw|get)") and not asking.has("total"):
        return case.telling("Ann draws {} on that turn", "rise Ann hand")
    asked = asking.eat(
        "(_|,)* (do|can)? (i|_) still? (get to|must)? (skip my? _? draw|draw|get"
        " (card|draw|_ draw))"
    )
    if not asked:
        return None
    case = replace(case, yes_if=not asked.has("skip"))
    if number := asking.eat("#n"):
        says = f"Ann [draws|does not draw] {number['n']} on that turn"
        return case.telling(says, f"rise Ann hand = {number['n']}")
    return case.telling("Ann [draws|does not draw] on that turn", "rise Ann hand > 0")


def _so_far(asking: Wording, case: Case, ends: int, *, deck: bool) -> Case | None:
    if deck and asking.eat("how_many card? (is|do i have)? left? in (my? deck|it)"):
        return case.telling("Ann has {} cards left in her deck", "Ann deck")
    if asking.eat("how_many card? have i draw in draw phase"):
        case = replace(case, given=[], run=f"{ends}*(end)")
        return case.telling("Ann has drawn {} in her draw phases", "rise Ann hand")
    if not asking.eat(
        "how_many card? ((is|do i have)? in my? hand|(is|do) i (have|hand)|hand size)"
        " (in my? hand)?"
    ):
        return None
    return case.telling("Ann holds {} cards after that turn's draw phase", "Ann hand")


KINDS: list[Kind] = [strict(cards)]
