"""The opening, the draw step, chains, and the rule of six."""

from referee.judge.questions import quotes, turns
from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.question import Question

_HAND_AFTER = (
    "how_many|what .. draw to / how_many .. end with / how_many card .. hand|have"
    " / what .. hand size"
)
_OPENING_HAND = "how_many card|hand / how_many .. hand|draw|get|with|to / what .. hand"
_MOST_PLAYS = 12
_FULL_HAND = 6


def _seated(question: Question, place: int) -> tuple[int, str]:
    """The number of players, and who goes first if Ann is to be in a place."""
    players = max(2, question.players, place)
    return players, NAMES[(1 - place) % players]


def opening_limit(question: Question) -> Case | None:
    """How many cards a first turn allows."""
    if question.form != "yes_no" or turns.own_turn(question) != 1:
        return None
    place = turns.seat(question) or (1 if question.take("1st turn game") else None)
    moves: list[str] = []
    for verb, pattern in (("play", "play|dump"), ("discard", "discard")):
        for match in question.take_all(f"{pattern} #n / {pattern} another|2nd / {pattern}"):
            second = question.words[match.places[-1]] == "2nd"
            moves += [verb] * (2 if second and not moves else match.get("n", 1))
    if question.take("creature|action|artifact|upgrade and creature|action|artifact|upgrade"):
        moves += moves[-1:]
    if (
        not place
        or place > len(NAMES)
        or not 0 < len(moves) <= _MOST_PLAYS
        or not question.asks("can|ok")
    ):
        return None
    question.allow("in_house hand action both")
    players, first = _seated(question, place)
    rules = "KF-1.5 KF-4.1" if players == 2 else "KM-1"
    if players > 2 and ("discard" in moves or place > 3):
        rules = "KM-27 KM-1"
    says = f"Ann [can|cannot] play or discard {len(moves)} cards in that turn"
    return Case(
        rules, says, [f"given turn {place}"], "; ".join(moves), players=players, first=first
    )


def opening_hand(question: Question) -> Case | None:
    opening = question.has(
        "start|mulligan / go 1st|2nd get|draw / go 1st|2nd .. hand / all draw"
    ) or question.has("go 1st|2nd, how_many .. hand / how_many card")
    if not opening or question.has("amber|key|end|turn|boon|play"):
        return None
    chains = question.number("#n start? chain")
    mulligan = question.flag("mulligan")
    place = turns.seat(question) or (1 if question.players > 2 else None)
    if not place or place > len(NAMES) or question.form == "yes_no":
        return None
    players, first = _seated(question, place)
    moves = [f"Ann handicap {chains or 0}"] * (bool(chains) or not mulligan) + [
        "Ann mulligan"
    ] * bool(mulligan)
    rules = ["KF-1.4 KF-5.4"] * bool(chains) + ["KF-1.3"] * bool(mulligan) + ["KF-1.2"]
    rules = ["KM-20"] * (players > 2) + rules
    question.allow("start hand draw size")
    case = Case(
        " ".join(rules),
        "Ann's hand is {} cards",
        [],
        "; ".join(moves),
        "Ann hand",
        players=players,
        first=first,
    )
    if chains and question.asks("how_many chain / how_many .. left"):
        question.allow("left")
        case.says, case.read = "Ann is left with {} chains", "Ann chains"
        return case
    return case if question.asks(_OPENING_HAND) else None


def draw_step(question: Question) -> Case | None:
    """The refill, and the chain that it sheds."""
    if not question.has("draw|chain|shed / end turn") or question.has(
        "start|mulligan|tide|icon|ability"
    ):
        return None
    chains = 0 if question.take("not chain") else question.number("#n chain")
    hand = 0 if question.take("empty hand / hand empty / not card hand") else None
    if hand is None:
        hand = question.number("#n card? left? in? my? hand / hand #n card? / have|with #n card")
    if hand is None and question.has("draw|shed|lose|discard, !amber|deck|graveyard|creature"):
        hand = question.number("i have #n / chain and #n card")
    boon = bool(question.take("boon"))
    if chains is None and hand is None:
        return None
    question.allow("end phase draw hand choose")
    question.told("i draw nothing")
    given = [
        "given turn 5",
        f"hand ={hand or 0}",
        *[f"chains ={chains}"] * bool(chains),
        *["boon"] * boon,
    ]
    players = 4 if boon else 2
    rules = "KM-15 " * boon + ("KF-5.4 KF-5.2" if chains else "KF-5.2 KF-5.4")
    case = Case("KM-25 " * (boon and bool(chains)) + rules, "", given, "end", players=players)
    if question.form == "yes_no" and (size := question.asks("only? draw to #n")):
        case.claim = "exact", size["n"]
        return case.telling("Ann ends the turn with {} cards in hand", "Ann hand")
    if question.form == "yes_no":
        return None if hand is None else _whether_drawn(question, case, bool(chains))
    if question.asks("how_many chain"):
        case.rules = "KF-5.5 KF-5.4"
        case.assumed += ["Ann's hand is not full"] * (hand is None)
        if question.asks("shed|lose"):
            return case.telling("Ann sheds {}", "fall Ann chains")
        return case.telling("Ann is left with {} chains", "Ann chains")
    if question.asks("how_many|what .. less|penalty"):
        says = f"With {chains} chains, Ann refills to {{}} fewer"
        case.rules, case.run, case.search = "KF-5.4", "end; Ann hand +{?}", "least"
        return case.telling(says, f"Ann hand = {_FULL_HAND}") if chains and hand is None else None
    if hand is not None and hand >= _FULL_HAND and question.asks("how_many .. must? discard"):
        return case.telling("Ann discards {}: there is no maximum hand", "fall Ann hand")
    if question.asks(_HAND_AFTER):
        return case.telling("Ann ends the turn with {} cards in hand", "Ann hand")
    terse = " / draw" * (question.words[-2:] == [",", "draw"])
    if hand is not None and question.asks(f"how_many .. draw|get / how_many card{terse}"):
        return case.telling("Ann draws {}", "rise Ann hand")
    return None


def _whether_drawn(question: Question, case: Case, chained: bool) -> Case | None:
    if chained and question.asks("shed|lose|play|leave .. chain|1 / shed / chain .. off|down"):
        case.rules = "KF-5.5 KF-5.4"
        return case.telling("Ann [sheds|does not shed] a chain", "fall Ann chains > 0")
    if question.asks("draw"):
        return case.telling("Ann [draws|draws nothing]", "rise Ann hand > 0")
    if question.asks("must? discard"):
        return case.telling("Ann [discards|keeps them all]", "fall Ann hand > 0")
    return None


def card_draw(question: Question) -> Case | None:
    """Chains do nothing to a draw that a card gives."""
    drawn = question.number("said|ability|action|play_ability .. draw #n / #n draw icon")
    chained = question.take("#n? chain")
    if drawn is None or not chained or not question.asks("how_many .. draw|get"):
        return None
    question.allow("play action")
    given = ["given turn 3", "hand =1", f"chains ={chained.get('n', 6)}"]
    run = "play Card action" + " icon=draw" * min(drawn, _MOST_PLAYS)
    case = Case("KF-5.6 KF-4.8", "Ann draws {}, whatever her chains", given, run, "Ann hand")
    return case if drawn <= _MOST_PLAYS else None


def gained_chains(question: Question) -> Case | None:
    """Chains from the tide or from a card."""
    gained = question.number("gain|get|take|give #n more|another? chain? / give i #n chain?")
    chains = 0 if question.take("not chain") else question.number("#n chain")
    tide = question.take("raise .. tide / tide .. raise / take tide")
    if bool(tide) == bool(gained) or not question.asks("how_many chain? / what .. on"):
        return None
    if question.has("end|draw") or (chains is None and not tide):
        return None
    question.allow("side high chain gain cost")
    read = "rise Ann chains" if chains is None or question.asks("gain|cost|get") else "Ann chains"
    says = "Ann gains {} chains" if "rise" in read else "Ann has {} chains"
    given, run = [f"chains ={chains}"] * bool(chains), "tide" if tide else f"chains +{gained}"
    return Case("KF-9.2 KF-5.7" if tide else "KF-5.7", says, given, run, read)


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


def rule_of_six(question: Question) -> Case | None:
    if not question.has("same|copy|rule_of_six|name") or question.has("deck|house"):
        return None
    from referee.games.keyforge.actions import RULE_OF_SIX

    uses = sum(match["n"] for match in question.take_all("#n time / #n copy"))
    if 0 < uses <= RULE_OF_SIX and question.asks("how_many more|left / how_many .. left"):
        question.allow("same copy rule_of_six play reap or more")
        says = "The rule of six leaves {} more plays and uses of that name in this turn"
        given = ["given turn 3", f"{uses}*(play Card action)"]
        return Case("KF-4.6", says, given, "{?}*(play Card action)", search="most")
    nth = question.number("@n time|copy|use|play?")
    uses = nth or (uses + bool(question.take("another")))
    if not 2 < uses <= _MOST_PLAYS or question.form != "yes_no" or not question.asks("can|ok"):
        return None
    question.take("1 turn")
    question.take("use|play 1 another / of 1 card")
    question.allow("same copy rule_of_six play reap action")
    says = f"Ann [can|cannot] play or use cards of one name {uses} times in a turn"
    given = ["given turn 3", "; ".join(["play Card action"] * min(uses - 1, RULE_OF_SIX))]
    return Case("KF-4.6", says, given, "play Card action")


KINDS: list[Kind] = [
    opening_limit,
    opening_hand,
    draw_step,
    card_draw,
    gained_chains,
    overwhelmed,
    rule_of_six,
]
