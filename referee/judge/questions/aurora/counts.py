"""Essence, cards in hand, and what a deck may hold."""

from referee.judge.questions import turns
from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.decks import call, legality
from referee.judge.questions.question import Question

_PRICE = "#n play|cost / cost #n essence? / #n essence creature|card"
_LEFT_OVER = "unspent|save #n essence? .. last turn / #n essence? unspent|left .. last turn"
_MOST_TURNS = 30
_LARGE_HAND = 25
_COLUMNS = 6


def essence(question: Question) -> Case | None:
    """How much there is on a turn, what is left, and what it pays for."""
    if not question.has("essence|cost|pay|play|gather|unspent / have|get #n left? on my @k"):
        return None
    if question.has("how_many #n play|cost / how_many creature|card / what|which turn"):
        return None
    place, (own, assumed) = _seat(question), _turn_asked_about(question)
    held = None if own else question.number("have|with|on #n essence / #n essence")
    units = _deployments(question)
    if not (own or (held is not None and units)):
        return None
    question.allow("essence play pay gather start deployment both same")
    question.allow("front facedown backline" * bool(units) + " another" * (len(units) > 1))
    given = [f"given turn {turns.game_turn(1, own)}" if own else f"essence ={held}"]
    case = Case("TA-4.2 TA-4.5", "", given, "; ".join(units), assumed=assumed)
    if question.form == "yes_no":
        return _affords(question, case)
    if (
        question.has("enough")
        or not question.asks("how_many|what")
        or not (question.has("essence|pay|gather|unspent|left") or units)
    ):
        return None
    if units and question.asks("do i pay") and not question.has("can|left"):
        return case.telling("Ann spends {} essence", "fall Ann essence")
    if own and not units:
        before = turns.game_turn(place or 1, own) - 1
        case.first = NAMES[place == 2]
        case.given, case.run = ([f"given turn {before}"], "end") if before else ([], "")
    return case.telling("Ann has {} essence", "Ann essence")


def _turn_asked_about(question: Question) -> tuple[int | None, list[str]]:
    """Which of the asker's turns it is, and what that assumes. Earlier spending is no matter."""
    question.take(_LEFT_OVER)
    question.take("unspent|save #n essence? from before")
    question.take("not pay|play any? essence? last? turn? / play nothing / unspent")
    question.take("pass my? 1st #n turn")
    question.take("skip|not pay|play .. 1st #n turn / pay|play nothing .. 1st #n turn")
    if own := turns.own_turn(question):
        later = question.fresh().asks("my @n turn?")
        if later and later["n"] == own + 1:
            question.asks("my @n turn?")
            question.take("#n essence? left|unspent / unspent|save #n essence? / play #n play|cost")
            own += 1
        return own, []
    if last := question.number(
        "#n total? essence last turn / have #n last turn / pay all #n essence? last turn"
    ):
        return last + 1, []
    own = question.number("turn #n")
    return own, [f"turn {own} is your own turn {own}"] * bool(own)


def _deployments(question: Question) -> list[str]:
    listed = question.take("#k? creature cost #a #b? and #c")
    prices = [int(price) for slot, price in listed.slots.items() if slot != "k"] if listed else []
    several = question.take_all("#k #n play|cost")
    prices += [match["n"] for match in several for _ in range(min(match["k"], 7))]
    prices += [match["n"] for match in question.take_all(_PRICE)]
    prices += [match["n"] for match in question.take_all("pay #n essence?")]
    if not prices and (listed := question.take("play #a #b? and #c")):
        prices = [int(price) for price in listed.slots.values()]
    units = [f"Unit{at} 1/1 cost={price}" for at, price in enumerate(prices, 1)]
    units += [f'"{card.name}"' for word, card in question.cards.items() if question.take(word)]
    return [f"deploy {unit} f{column}" for column, unit in enumerate(units, 1)]


def _affords(question: Question, case: Case) -> Case | None:
    if case.run:
        case.rules, case.says = "TA-4.5 TA-4.2", "Ann [can|cannot] pay for that"
        return case if question.asks("can|enough") else None
    if not question.asks("get|have essence") or question.has("#n"):
        return None
    return case.telling("Ann [has|has no] essence on that turn", "Ann essence > 0")


def _seat(question: Question) -> int | None:
    if question.has("turn") and question.take("i is? start, !start with|hand"):
        return turns.seat(question) or 1
    if question.has("turn") and question.take("he is? start, !start with|hand"):
        return turns.seat(question) or 2
    return turns.seat(question)


def draws(question: Question) -> Case | None:
    """Whether a turn has a draw, and the hand after it."""
    played = question.number("play #n card|creature") or 0
    if played and question.has("1st .. turn, after|on|end .. 2nd|3rd|4th|5th|6th turn"):
        question.take("on|in my? 1st #n? turn")  # When the cards were played is no matter.
    place, own = _seat(question), turns.own_turn(question)
    if place not in (1, 2) or not own or own > _MOST_TURNS:
        return None
    question.take("play nothing / not play anything? / nothing play / not mulligan")
    ends = turns.game_turn(place, own) - 1
    given = ["; ".join(["end"] * (ends - 1)), *[f"Ann hand -{played}"] * bool(played)]
    case = Case("TA-4.3 TA-1.4", "", given, "end" * bool(ends), first=NAMES[place - 1])
    question.allow("draw start phase end")
    if question.form == "yes_no":
        skips = question.asks("skip .. draw")
        case.says, case.read = "Ann [draws|does not draw] on that turn", "rise Ann hand > 0"
        case.yes_if = not skips
        return case if skips or question.asks("draw / get card") else None
    if question.asks("how_many .. hand|have"):
        case.says, case.read = "Ann holds {} cards after that turn's draw phase", "Ann hand"
    elif question.asks("how_many .. draw|get"):
        case.says, case.read = "Ann draws {} on that turn", "rise Ann hand"
    else:
        return None
    return case


def deck(question: Question) -> Case | None:
    if question.has("front|backline|board|hand|turn|mulligan|draw|life|essence / card|copy each"):
        return None
    factions = question.number("#n different? faction / @n faction")
    factions = factions or (1 if question.take("mono faction? / only 1 faction") else None)
    copies = question.number(
        "#n copy / @n copy / #n same / #n of 1 card|creature|fabled / run #n my? fabled|common"
        " / run|put #n of card|creature|fabled"
    )
    question.take("in 1 deck")
    size = question.number("#n card deck? / deck only? #n card? / #n deck")
    if size and not (factions or copies) and question.asks("how_many more|short|another"):
        question.allow("deck minimum must add short more waste")
        says = f"A deck of {size} cards needs {{}} more"
        return Case("TA-2.1", says, probe=f"deck size={size} added={{?}}", search="least")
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


def trigger_order(question: Question) -> Case | None:
    """`Columns 2 and 5 both trigger, does column 2 go first?`"""
    asked = question.asks("column #n creature|ability|trigger? go|trigger|resolve 1st|before|after")
    told = {match["n"] for match in question.take_all("column #n / and #n")}
    if not asked or not question.take("trigger|ability") or question.has("his|he"):
        return None
    columns, free = sorted({*told, asked["n"]}), {*range(1, _COLUMNS + 1)} - {*told, asked["n"]}
    if len(columns) < 2 or len(columns) + len(free) != _COLUMNS or not free:
        return None
    question.allow("both enter play ability resolve")
    given = [f"given Ann {'Greeter' if at == asked['n'] else 'Herald'} f{at}" for at in columns]
    says = f"The trigger in column {asked['n']} [resolves|does not resolve] first"
    case = Case("TA-7.5", says, given, f"deploy Unit 1/1 f{min(free)}", "Greeter: before Herald:")
    case.cards, case.yes_if = ("Greeter", "Herald"), question.words[asked.places[-1]] != "after"
    return case


def roll(question: Question) -> Case | None:
    mine, theirs = question.number("i roll|get|have #n"), question.number("he roll|get|have #n")
    mine = mine or question.number("roll #n")
    theirs = theirs or question.number("his #n")
    if not (mine and theirs) or mine == theirs or not question.take("roll"):
        return None
    second = question.asks("i go? 2nd")
    if not (second or question.asks("i go? 1st / i start")):
        return None
    says = "Ann [goes|does not go] first"
    return Case("TA-1.3", says, yes_if=not second, probe=f"roll ann={mine} bo={theirs}")


KINDS: list[Kind] = [roll, trigger_order, essence, draws, deck]
