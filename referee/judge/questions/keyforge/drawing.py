"""The draw step, and chains."""

from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.keyforge.figures import FULL_HAND
from referee.judge.questions.keyforge.sides import (
    ANN,
    asks_about_ann,
    facts,
    only_leaves,
    subject,
)
from referee.judge.questions.question import Question

_CHAINS = "#n chain / not chain"
_HAND = "#n card? left? in? my|his? hand / hand #n card? / have|with #n card left?"
_NO_HAND = "empty hand / hand empty / not card? hand"
_HAND_AFTER = (
    "how_many|what .. draw to / how_many .. end with / how_many card .. hand|have"
    " / what .. hand size / how_many card? after draw"
)
_DRAWN = "draw to draw / how_many card do i draw with|if|when|have"
"""These look like `_HAND_AFTER`, but ask how many are drawn. `Refill` is read as `draw`."""
_MOST_DRAWS = 12


def _chains(question: Question) -> dict[int, int] | None:
    told = facts(question, _CHAINS)
    if told is None:
        return None
    none = {ANN: 0} if told and ANN not in told and question.told("i have nothing") else {}
    return {seat: match.get("n", 0) for seat, match in told.items()} | none


def _hand(question: Question) -> int | None:
    if question.told(_NO_HAND) or question.take("empty hand"):
        return None if question.has("he|his") else 0
    if question.take("full hand / hand full"):
        return FULL_HAND
    if told := facts(question, _HAND):
        return told[ANN]["n"] if ANN in told else None
    if question.has("draw|shed|lose|discard|chain, !amber|deck|graveyard|creature"):
        return question.number("i have #n / chain and #n card")
    return None


def _refill(question: Question) -> list[str]:
    """A card's change to the refill size, which a table's own figure stands in for."""
    change = question.number("card? give? +n draw / draw is +n from? card?")
    return [f"hand={FULL_HAND + change}"] if change and 0 < change < FULL_HAND else []


def draw_step(question: Question) -> Case | None:
    """The refill, and the chain that it sheds."""
    if not question.has("draw|chain|shed / end turn") or not asks_about_ann(question):
        return None
    if question.has("start|mulligan|tide|icon|ability|before|his_turn / his draw / chain .. gain"):
        return None
    question.take("phase 5")
    aside = question.told("#n card? in? my? archive") or question.told("play omega")
    chains, hand, settings = _chains(question), _hand(question), _refill(question)
    if chains is None or (ANN not in chains and hand is None):
        return None
    # Whether one is shed does not turn on how many there are.
    unnumbered = question.form == "yes_no" and question.has("shed|lose chain")
    chains = {ANN: 1} | chains if unnumbered else chains
    count = chains.get(ANN, 0)
    boon = bool(question.take("boon on? my? deck?"))
    question.told("i draw nothing / not play any")
    given = ["given turn 5", f"hand ={hand or 0}", *["boon"] * boon]
    given += [f"{NAMES[seat]} chains ={number}" for seat, number in chains.items() if number]
    rules = "KM-25 " * (boon and bool(count)) + "KM-15 " * boon + "KF-5.6 " * bool(settings)
    rules += "KF-5.4 KF-5.2" if count else "KF-5.2 KF-5.4"
    case = Case(rules, "", given, "end", players=4 if boon else 2, settings=settings)
    if aside and question.has("archive, take|choose|get"):
        return None
    ask = _whether if question.form == "yes_no" else _how_many
    asked = ask(question, case, count, hand)
    return asked if asked and only_leaves(question, "end phase draw hand choose chain") else None


def _how_many(question: Question, case: Case, chains: int, hand: int | None) -> Case | None:
    if question.asks("how_many chain"):
        case.rules = "KF-5.5 KF-5.4"
        case.assumed += ["Ann's hand is not full"] * (hand is None)
        if question.asks("shed|lose"):
            return case.telling("Ann sheds {}", "fall Ann chains")
        return case.telling("Ann is left with {} chains", "Ann chains")
    if question.asks("how_many|what .. less|penalty / how_many card .. cost|lose"):
        says = f"With {chains} chains, Ann refills to {{}} fewer"
        case.rules, case.run, case.search = "KF-5.4", "end; Ann hand +{?}", "least"
        case.example = True
        return case.telling(says, f"Ann hand = {FULL_HAND}") if chains and hand is None else None
    if hand is not None and hand >= FULL_HAND and question.asks("how_many .. must? discard"):
        return case.telling("Ann discards {}: there is no maximum hand", "fall Ann hand")
    if not question.has(_DRAWN) and question.asks(_HAND_AFTER):
        return case.telling("Ann ends the turn with {} cards in hand", "Ann hand")
    terse = " / draw" * (question.words[-2:] == [",", "draw"])
    if hand is not None and question.asks(f"how_many .. draw|get / how_many card{terse}"):
        return case.telling("Ann draws {}", "rise Ann hand")
    return None


def _whether(question: Question, case: Case, chains: int, hand: int | None) -> Case | None:
    if size := question.asks("only? draw to #n"):
        case.claim = "exact", size["n"]
        return case.telling("Ann ends the turn with {} cards in hand", "Ann hand")
    if question.has("can i discard / now|right_away"):
        return None  # That is about step 3, and not the refill.
    if hand is None:
        fewer = question.asks("i draw less")
        says = f"Ann [refills to fewer than|still refills to] {FULL_HAND} cards"
        case.example = True
        return case.telling(says, f"Ann hand < {FULL_HAND}") if fewer else None
    if chains and question.asks("shed|lose|play|leave .. chain|1 / shed / chain .. off|down"):
        case.rules = "KF-5.5 KF-5.4"
        return case.telling("Ann [sheds|does not shed] a chain", "fall Ann chains > 0")
    if question.asks("must? draw"):
        return case.telling("Ann [draws|draws nothing]", "rise Ann hand > 0")
    if question.asks("must? discard"):
        return case.telling("Ann [discards|keeps them all]", "fall Ann hand > 0")
    return None


def card_draw(question: Question) -> Case | None:
    """Chains do nothing to a draw that a card gives."""
    drawn = question.number("said|ability|action|play_ability .. draw #n / #n draw icon")
    chained = question.take("#n? chain")
    if drawn is None or not chained or drawn > _MOST_DRAWS or question.has("end|phase"):
        return None
    question.allow("play action said")
    given = ["given turn 3", "hand =1", f"chains ={chained.get('n', 6)}"]
    case = Case("KF-5.6 KF-4.8", "", given, "play Card action" + " icon=draw" * drawn)
    if question.asks("how_many chain .. shed|lose"):
        return case.telling("Ann sheds {}: a card's draw sheds none", "fall Ann chains")
    if question.asks("how_many chain"):
        return case.telling("Ann still has {} chains", "Ann chains") if chained.slots else None
    asked = question.asks("how_many .. draw|get")
    return case.telling("Ann draws {}, whatever her chains", "Ann hand") if asked else None


def gained_chains(question: Question) -> Case | None:
    """Chains from the tide or from a card, whoever gains them."""
    if question.has("end|draw|amber / how_many card|time|creature") or not question.has(
        "chain|tide"
    ):
        return None
    gained = question.take("gain|get|take|give #n more|another? chain? / give i #n chain?")
    tide = question.take("raise .. tide / tide .. raise / take tide")
    deed, chains = tide or gained, _chains(question)
    if not deed or (tide and gained) or chains is None or not asks_about_ann(question):
        return None
    if not question.asks("how_many chain? / what .. on"):
        return None
    seat = ANN if question.has("give i") else subject(question, deed.places[0])
    change = ANN not in chains or question.asks("gain|cost|get")
    if seat is None or (ANN not in chains and not tide):
        return None
    question.allow("side high chain gain cost he his")
    given = [f"{NAMES[who]} chains ={number}" for who, number in chains.items() if number]
    run = f"{NAMES[seat]} chains +{gained['n']}" if gained else "tide"
    case = Case("KF-9.2 KF-5.7" if tide else "KF-5.7", "", given, run, first=NAMES[seat])
    if question.has("raise .. raise"):
        return None
    if change:
        return case.telling("Ann gains {} chains", "rise Ann chains")
    return case.telling("Ann has {} chains", "Ann chains")


KINDS: list[Kind] = [draw_step, card_draw, gained_chains]
