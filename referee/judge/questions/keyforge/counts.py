"""Thresholds: the rule of six, and being haunted or overwhelmed."""

from referee.judge.questions import quotes
from referee.judge.questions.case import Case, Kind
from referee.judge.questions.keyforge.sides import ANN, asks_about_ann, facts, only_leaves, subject
from referee.judge.questions.question import Question

_MOST_USES = 12
_COUNTED = "#n time / #n copy / play|use #n"
_HARMLESS = "copy rule_of_six play reap action use name in_house"
_ONCE_MORE = "can i still? discard|play|use|reap with? it|copy"
_HAUNTED = "Haunted: 10 or more cards in your discard pile"


def rule_of_six(question: Question) -> Case | None:
    if not question.has("same|copy|rule_of_six|name") or question.has("deck|house|different"):
        return None
    if question.has("another card|creature / can i have"):
        return None
    from referee.games.keyforge.actions import RULE_OF_SIX

    discards = question.told("discard #n more|copy? / discard .. #n time")
    nth = question.number("@n time|copy|use|play?")
    counted = question.take_all(_COUNTED)
    if any(subject(question, match.places[0]) != ANN for match in counted):
        return None
    uses = sum(match["n"] for match in counted)
    uses = uses or RULE_OF_SIX * bool(question.told("attack|reach rule_of_six"))
    question.take("1 turn")
    question.told("ready another?")
    question.take("use|play 1 another / of 1 card")
    question.allow("same or more")
    given = ["given turn 3", f"{discards['n'] if discards else 0}*(discard Card action)"]
    if 0 < uses <= RULE_OF_SIX and question.asks("how_many more|left / how_many .. left"):
        says = "The rule of six leaves {} more plays and uses of that name in this turn"
        given.append(f"{uses}*(play Card action)")
        case = Case("KF-4.6", says, given, "{?}*(play Card action)", search="most")
        return case if only_leaves(question, _HARMLESS) else None
    further = nth or question.take("another") or question.asks(_ONCE_MORE)
    total = max(nth or 0, uses + bool(further))
    if not 2 < total <= _MOST_USES or question.form != "yes_no" or not question.asks("can|ok"):
        return None
    verb = "discard" if question.asks("discard") else "play"
    if verb == "discard" and not further:
        says = f"Ann [can|cannot] discard {total} cards of one name in a turn"
        return Case("KF-4.6", says, given, f"{total}*(discard Card action)")
    given.append(f"{min(total - 1, RULE_OF_SIX)}*(play Card action)")
    says = f"Ann [can|cannot] play or use cards of one name {total} times in a turn"
    if verb == "discard":
        says = "Discards are not counted, so Ann [can|cannot] discard another copy"
    elif further and question.take("last|next turn"):
        given, says = [*given, "end; end"], "In a new turn Ann [can|cannot] use that name again"
    case = Case("KF-4.6", says, given, f"{verb} Card action")
    return case if only_leaves(question, _HARMLESS) else None


def haunted(question: Question) -> Case | None:
    if not question.has("haunted") or not asks_about_ann(question):
        return None
    piles = facts(question, "#n card? in my|his? discard|graveyard / #n in my|his")
    if not piles or ANN not in piles or not question.asks("is i haunted / i is haunted"):
        return None
    if question.form != "yes_no" or not only_leaves(question, ""):
        return None
    says = quotes.says("KF-9.5", _HAUNTED)
    return Case("KF-9.5", says, read=quotes.FIGURE, quote=_HAUNTED, claim=("min", piles[ANN]["n"]))


def overwhelmed(question: Question) -> Case | None:
    mine = theirs = question.number("both|each have #n creature?")
    if mine is None:
        mine = question.number("i have #n creature? / to|against my #n creature?")
        theirs = question.number("he have #n creature? / to|against his #n creature?")
    if mine is None or theirs is None or not question.asks("is i overwhelmed"):
        return None
    quote = "Overwhelmed: the enemy has more creatures than you"
    says = f"{quotes.says('KF-9.5', quote)}, and it is {theirs} against your {mine}"
    return Case("KF-9.5", says, quote=quote, yes_if=theirs > mine)


KINDS: list[Kind] = [rule_of_six, haunted, overwhelmed]
