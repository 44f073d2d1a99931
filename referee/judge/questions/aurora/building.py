"""What a deck may hold, and how far it is from that."""

from referee.judge.questions.aurora.wording import Wording, around, strict
from referee.judge.questions.case import UNKNOWN, Case, Kind
from referee.judge.questions.decks import call, legality
from referee.judge.questions.question import Question

_LARGE_HAND = 25
_PARTS = {
    "copies": (
        "TA-2.2",
        "copies of a card",
        "#n (copy (of (1|same)? (card|creature|fabled|common))?|of (1 card|fabled))",
    ),
    "factions": ("TA-2.3", "factions", "#n different? faction"),
    "size": ("TA-2.1", "cards", "#n (card|deck) | deck (is|have) (on|only)? #n | i is on #n (?=,)"),
}
_SCENERY = "i my is have get run on in deck with only now it if card"
_ADDS = "(add|put|run|mix|fit)"
_CUTS = "(cut|leave|come out|take out|go|lose)"


def deck(question: Question) -> Case | None:
    if question.has(
        "front|backline|board|hand|turn|mulligan|draw|life|essence / card each"
        " / creature|card have .. faction / #n card of|from 1|2nd faction / card left"
        " / add #n card to / mix #n card / between we / can i #n deck"
        " / take .. out / down to / all same"
    ) or _asks_to_add(question):
        return None
    factions = question.number("#n different? faction / @n faction")
    factions = factions or (1 if question.take("mono faction? / only 1 faction") else None)
    copies = question.number(
        "#n copy / @n copy / #n same / #n of 1 card|creature|fabled / run #n my fabled|common"
        " / run|put #n of card|creature|fabled / limit|than #n of each|any / #n of 1 common"
        " / #n each of"
    )
    if copies:
        question.take("each of #k different? card|fabled|creature / of each / copy of 4")
        question.take("if it not fabled / not fabled")
    if factions and factions > 2:
        question.take("if 3rd? 1 is only? 1 card / if 3rd? 1 is mix")
    question.take("in 1 deck")
    size = question.number("#n card deck? / deck only? #n card? / #n deck")
    if [factions, copies, size].count(None) == 2:
        step = bool(question.take("more than / over")) - bool(question.take("less than?"))
        factions, copies, size = (number and number + step for number in (factions, copies, size))
    if not (factions or copies or size):
        return None
    could_be_a_deck = (size or 0) >= _LARGE_HAND and question.has("can i have|play|go")
    if not (
        question.has("deck|run|ok|illegal|mix|enough") or factions or copies or could_be_a_deck
    ):
        return None
    told = {
        "TA-2.1": (size, "cards"),
        "TA-2.2": (copies, "copies of a card"),
        "TA-2.3": (factions, "factions"),
    }
    told = {rule: fact for rule, fact in told.items() if fact[0]}
    question.allow("fabled common mix only 1" if copies else "fabled common mix only")
    described = " and ".join(f"{number} {what}" for number, what in told.values())
    probe = call("deck", size=size, copies=copies, factions=factions)
    return legality(question, " ".join(told), f"A deck with {described}", probe)


def _asks_to_add(question: Question) -> bool:
    """`I have 2 factions, can I splash?` is not about the deck as it is."""
    told, asking = around(question)
    adds = asking.has("can i (put|mix|add|run card)")
    return adds and told.has("# (copy|faction)") and not asking.has("#|@")


def changes(question: Question) -> Case | None:
    """`I have 3 copies: can I add another? How many must I cut?`"""
    told, asking = around(question)
    if question.form == "open" or not asking.has(f"more|another|short|add|{_CUTS}"):
        return None
    facts = [(part, n) for part, (*_, phrase) in _PARTS.items() if (n := told.number(phrase))]
    facts += [("size", n) for n in [asking.number("is #n card deck")] if n]
    facts += [("factions", 1)] * bool(told.cut("mono faction?"))
    if len(facts) != 1 or not told.is_only(_SCENERY):
        return None
    ((part, number),) = facts
    if part == "size" and number < _LARGE_HAND and not question.has("deck"):
        return None
    rule, things, _ = _PARTS[part]
    if part != "size" and asking.has("card"):
        return None
    asked = _how_many if question.form == "number" else _whether
    probe = f"deck {part}={number} part={part}"
    case = asked(asking, Case(rule, f"A deck with {number} {things}", probe=probe), part)
    nouns = {"size": "card", "copies": "copy", "factions": "faction"}[part]
    filler = f"{nouns} i do is it my to in from of for deck and still keep make on ok minimum"
    return case if asking.is_only(filler) else None


def _how_many(asking: Wording, case: Case, part: str) -> Case | None:
    """A deck that is too small needs more, and one with too many of anything else needs fewer."""
    noun = "how_many (more|another)? (card|copy|faction)? more?"
    if part == "size" and asking.eat(
        f"how_many more card? (?=$) | {noun} (do i|is i)? (need|short|must add|must"
        " is|waste) (to add|short)?"
    ):
        change, outcome, case.search = "added", "needs {} more", "least"
    elif part == "size" and asking.eat(f"{noun} can i {_CUTS}"):
        change, outcome, case.search = "cut", "can spare {}", "most"
    elif part != "size" and asking.eat(
        f"{noun} can i add | how_many more (copy|faction)? can i {_ADDS}"
    ):
        change, outcome, case.search = "added", "has room for {} more", "most"
    elif part != "size" and asking.eat(f"how_many (copy|faction)? (do i)? must i? {_CUTS}"):
        change, outcome, case.search = "cut", "must lose {}", "least"
    else:
        return None
    case.says += f" {outcome}"
    case.probe += f" {change}={UNKNOWN}"
    return case


def _whether(asking: Wording, case: Case, part: str) -> Case | None:
    needed = "(add|need|must add) (more|any)" if part == "size" else f"must {_CUTS} (1|any)?"
    if asking.eat(f"do i {needed}"):
        case.says, case.yes_if = f"{case.says} [is legal as it is|is not legal]", False
    elif found := asking.eat(f"can i (add #n more? | {_ADDS} (another|#n more) | cut #n)"):
        change, number = "cut" if found.has("cut") else "added", found.get("n") or 1
        # A deck that is too small may be added to, and still not be legal.
        if (part == "size") != (change == "cut") or (part == "factions" and number > 1):
            return None
        asking.cut("still play it")
        case.says += f" [is|is not] legal with {number} {change}"
        case.probe += f" {change}={number}"
    else:
        return None
    return case


KINDS: list[Kind] = [deck, strict(changes)]
