"""Costs, aether, recall turns and clocks."""

from cardsets.schema.aether import DOMAIN_OF
from referee.judge.questions.case import UNKNOWN, Case, Kind
from referee.judge.questions.question import Question

_MOST_FLUXES = 30
_MOST_TURNS = 30
_PICKS = 20
_UNITS = {**DOMAIN_OF, "1": "generic"}


def _cost(question: Question) -> tuple[str, int | None] | None:
    """A cost that is written out or is a named card's, and its X."""
    named = [card.cost for word, card in question.cards.items() if question.take(word)]
    written = [match.slots["c"].upper() for match in question.take_all("cost? $c")]
    x = question.number("choose? x as? #n / x equal|as #n / #n for x")
    costs = [cost for cost in (*named, *written) if cost and cost != "X"]
    whole = "".join(costs) * min(question.number("#n time") or 1, 9)
    return (whole, x) if whole and whole.count("X") == (x is not None) else None


def price(question: Question) -> Case | None:
    """How much aether or life a cost comes to."""
    if question.form == "yes_no" or not (read := _cost(question)):
        return None
    cost, x = read
    life = question.number("i|is on #n life? / #n life")
    needed = "".join(
        unit if unit in DOMAIN_OF else "F" * (x or 0 if unit == "X" else unit == "1")
        for unit in cost
    )
    given = [f"gain {needed}"] * bool(needed) + [f"life ={life}"] * (life is not None)
    case = Case(
        "AS-3.7 AS-3.6", "", given, f"cast Scroll nimble cost={cost}" + f" x={x}" * (x is not None)
    )
    question.allow("cost play pay scroll")
    if life is not None and question.asks("what .. on|life / how_many life .. left|have|now|after"):
        case.says, case.read = "Ann is left on {} life", "Ann life"
    elif question.asks("how_many life|blood"):
        case.says, case.read = f"{cost} costs {{}} life", "fall Ann life"
    elif units := next((u for u, name in _UNITS.items() if question.asks(f"how_many {name}")), ""):
        question.allow("aether flux")
        return _units_needed(case, cost, units) if x is None else None
    elif question.asks(
        "how_many total? aether|flux / how_many|what .. total / what .. cost / how_many .. cost"
        " / total aether|cost / aether|cost total"
    ) or ("B" not in cost and question.asks("how_many")):
        case.says, case.read = f"{cost} costs {{}} aether", "fall Ann aether"
    else:
        return None
    return case


def _units_needed(case: Case, cost: str, unit: str) -> Case:
    """With the rest of a cost in hand, how many charges of one sort it takes to pay it."""
    spare = "A" if unit == "F" else "F"
    rest = cost.replace(unit, "").replace("B", "").replace("1", spare)
    case.given = [*[f"gain {rest}"] * bool(rest), f"{UNKNOWN}*(gain {unit.replace('1', spare)})"]
    case.says, case.search = f"{cost} takes {{}} {_UNITS[unit]}", "least"
    return case


def letter(question: Question) -> Case | None:
    """Whether a letter of a cost stands for what the asker thinks."""
    meanings = {**DOMAIN_OF, "B": "life"}
    match = question.take("$c") if question.form == "yes_no" else None
    unit = match.slots["c"].upper() if match else ""
    if unit not in meanings or question.has("can|enough"):
        return None
    guesses = (*meanings.values(), "blood", *["aether"] * (unit == "B"))
    guessed = [guess for guess in guesses if question.asks(guess)]
    if len(guessed) != 1:
        return None
    question.allow("cost stand pay letter symbol domain")
    meant = "life" if guessed[0] == "blood" else guessed[0]
    given = [f"given Ann flux {meant.replace('aether', 'fire')}"] * (meant != "life")
    case = Case(
        "AS-3.7", f"{unit} [is|is not] paid with {meant}", given, f"cast Scroll nimble cost={unit}"
    )
    return case.telling(case.says, "fall Ann aether > 0") if given and unit == "B" else case


def payment(question: Question) -> Case | None:
    """Whether some fluxes pay a cost, and what is left."""
    if not (read := _cost(question)):
        return None
    cost, x = read
    fluxes, assumed = [], []
    for domain in DOMAIN_OF.values():
        for match in question.take_all(f"#n {domain}") or question.take_all(domain):
            fluxes += [domain] * min(match.get("n", 1), _MOST_FLUXES + 1)
    life = question.number("i|is on #n life? / #n life")
    if not fluxes and (held := question.number("#n aether|flux")):
        assumed.append("they are of the domains that it needs")
        needed = [DOMAIN_OF[unit] for unit in cost if unit in DOMAIN_OF]
        fluxes = (needed + ["fire"] * min(held, _MOST_FLUXES + 1))[:held]
    if not 0 < len(fluxes) <= _MOST_FLUXES and not (life and set(cost) == {"B"}):
        return None
    given = [f"given Ann flux {' '.join(fluxes)}"] * bool(fluxes) + [f"life ={life}"] * (
        life is not None
    )
    run = f"cast Scroll nimble cost={cost}" + f" x={x}" * (x is not None)
    question.allow("cost play pay scroll flux aether only ready")
    short = life is not None and life <= cost.count("B")
    case = Case(
        "AS-3.11 " * short + "AS-3.7 AS-5.1",
        f"Ann [can|cannot] pay {cost}",
        given,
        run,
        assumed=assumed,
    )
    if question.form == "yes_no":
        return case if question.asks("can|enough|pay") else None
    case.says, case.read = "Ann has {} aether left", "Ann aether"
    return case if question.asks("how_many|what .. left") else None


def afford(question: Question) -> Case | None:
    """A cost that is given only as a number."""
    if question.form != "yes_no" or question.has("life|blood|maintenance / $c"):
        return None
    cost = question.number("cost #n aether? / #n aether? cost")
    held = question.number("#n aether|flux")
    if not (cost and held and max(cost, held) <= _MOST_FLUXES and question.asks("can|enough")):
        return None
    question.allow("play pay scroll nimble hex conjuration only ready")
    given, run = [f"given Ann flux{' fire' * held}"], f"cast Scroll nimble cost={'1' * cost}"
    says = f"Ann [can|cannot] pay {cost} with {held} aether"
    return Case("AS-5.1 AS-3.7", says, given, run, assumed=["the domains are right"])


def unspent(question: Question) -> Case | None:
    """What is left for the opponent's turn."""
    count, spent = question.number("#n flux"), question.number("pay|use #n aether?")
    if not (count and spent and spent <= count <= _MOST_FLUXES):
        return None
    if not question.asks("how_many aether? .. left|have|use") or question.has("my next"):
        return None
    question.take("not new|another flux")
    theirs = question.asks("his_turn")
    if question.has("start|recharge|next|last|his_turn") and not theirs:
        return None
    given = [f"given Ann flux{' fire' * count}", f"spend {'F' * spent}"]
    return Case("AS-4.6", "Ann has {} aether left", given, "end" * bool(theirs), "Ann aether")


def recharged(question: Question) -> Case | None:
    """The aether that some fluxes give after a start phase, whatever was left unspent."""
    count = question.number("#n ready? flux")
    if not count or count > _MOST_FLUXES or not question.asks("how_many aether"):
        return None
    if question.take("play another|@n flux?") and question.take("all? ready"):
        given = [f"given Ann flux{' fire' * count}"]
        return Case("AS-4.5 AS-4.6", "Ann has {} aether", given, "flux fire", "Ann aether")
    if not question.take("next turn / my start phase / start my turn / recharge / last turn"):
        return None
    question.take("pay nothing / not pay|use any? aether? / unspent #n? / #n unspent")
    question.take("#n still ready|unspent from? before|last?")
    question.take("last turn")
    question.take("after recharge")
    question.allow("next ready")
    given = [f"given Ann flux{' fire' * count}", "end"]
    return Case("AS-4.6 AS-6.3", "Ann has {} aether", given, "end; ok", "Ann aether")


def recall(question: Question) -> Case | None:
    """Which turns open with a recall."""
    from referee.games.aether.tome import is_recall_turn, next_recall

    if not question.take("recall"):
        return None
    nth = question.number("@n recall")
    turn = question.number("turn #n / @n turn / 1st|after|in #n turn / #n turn game")
    if question.has("my turn #n / my @n turn") or (nth is None) == (turn is None):
        return None
    question.allow("start end trigger")
    if question.form == "yes_no":
        if not turn or question.has("he|his|his_turn / #n turn / after|before turn"):
            return None
        given = [f"given turn {turn - 1}"] if turn > 1 else []
        says = f"Turn {turn} [opens|does not open] with a recall"
        return Case("AS-10.1", says, given, "end" * bool(given), "phase recall")
    if turn and turn <= _MOST_TURNS and question.asks("how_many recall"):
        question.allow("end")
        run = "; ".join("end; ok" if is_recall_turn(at) else "end" for at in range(2, turn + 1))
        return Case("AS-10.1", f"Turns 1 to {turn} have {{}} recalls", [], run, 'steps "^Recall"')
    if turn and question.asks("how_many turn .. until"):
        question.take("next")
        says, given = "The next recall is {} turns away", [f"given turn {turn}"]
        return Case("AS-10.1", says, given, "{?}*(end)", "phase recall", search="least")
    if not question.asks("which|what turn / when / next recall after") or (
        turn and not question.take("next")
    ):
        return None
    last = turn or 0
    for _ in range((nth or 1) - 1):
        last = next_recall(last)
    given, ends = [f"given turn {last}"] * bool(last), next_recall(last) - max(last, 1)
    return Case("AS-10.1", "That recall opens turn {}", given, f"{ends}*(end)", "turn")


def gems(question: Question) -> Case | None:
    """The time that gems buy, and how many are left."""
    from referee.games.aether.state import ACTION_SECONDS

    spent = question.number("#n gem") or (1 if question.take("use|burn|pay|trigger gem") else 0)
    if not 0 < spent < 10 or question.form == "yes_no":
        return None
    question.take("1 move|action / same move|action")
    question.allow("burn pay trigger move action")
    case = Case("AS-11.3 AS-11.2", "Ann has {} gems left", run="; ".join(["gem"] * spent))
    if question.has("add|worth|buy|gain|another|more / gem give"):
        return None  # What a gem adds is not the time that there then is.
    if question.asks("how_many gem? .. left|keep / how_many gem do i have"):
        case.read = "Ann gems"
    elif question.asks("how_many secs"):
        case.says, case.read = "Ann has {} seconds for that action", "Ann action"
    elif question.asks("how_many total? minute|time / how_many .. have|get"):
        case.says, case.read, case.unit = (
            "Ann has {} minutes for that action",
            "Ann action",
            ACTION_SECONDS,
        )
    else:
        return None
    return case


def pick_clock(question: Question) -> Case | None:
    question.take("@k pack|deck / pack|deck #k / next|new pack|deck")
    pick = question.number("choose number? #n / @n choose")
    pick = pick or (_PICKS if question.take("last choose") else None)
    asked = "how_many secs|time? / what .. clock|time / time|clock for|on / clock"
    if not pick or pick > _PICKS or question.form == "yes_no" or not question.asks(asked):
        return None
    question.allow("draft brawl pack deck clock secs")
    return Case("AS-12.3", f"Pick {pick} of a tome has {{}} seconds", probe=f"pick number={pick}")


KINDS: list[Kind] = [price, letter, payment, afford, unspent, recharged, recall, gems, pick_clock]
