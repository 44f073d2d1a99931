"""What a cost comes to, and whether some aether pays it."""

from cardsets.schema.aether import DOMAIN_OF
from referee.judge.questions.aether.charges import MOST_FLUXES
from referee.judge.questions.case import UNKNOWN, Case, Kind
from referee.judge.questions.question import Question

_UNITS = {**DOMAIN_OF, "1": "generic"}
_LIFE = "i|is on #n life? / #n life"
_TOTAL = (
    "how_many total? aether|flux / how_many|what .. total / what .. cost / how_many .. cost"
    " / total aether|cost / aether|cost total / how_many .. in aether"
)


def _cost(question: Question) -> tuple[str, int | None] | None:
    """A cost that is written out or is a named card's, and its X."""
    named = [card.cost for word, card in question.cards.items() if question.take(word)]
    written = [match.slots["c"].upper() for match in question.take_all("cost? $c")]
    x = question.number("choose? x as? #n / x equal|as #n / #n for x")
    costs = [cost for cost in (*named, *written) if cost and cost != "X"]
    whole = "".join(costs)
    times = question.number("#n time / play #n of it") or 1
    return (
        (whole * times, x) if whole and times < 10 and ("X" in whole) == (x is not None) else None
    )


def _cast(cost: str, x: int | None) -> str:
    return f"cast Scroll nimble cost={cost}" + f" x={x}" * (x is not None)


def _charges_for(cost: str, x: int | None = None) -> str:
    return cost.replace("B", "").replace("X", "1" * min(x or 0, MOST_FLUXES)).replace("1", "F")


def price(question: Question) -> Case | None:
    """How much aether or life a cost comes to."""
    if question.form == "yes_no" or not (read := _cost(question)):
        return None
    cost, x = read
    question.take("not count life|blood")
    life = question.number(_LIFE)
    needed = _charges_for(cost, x)
    given = [f"gain {needed}"] * bool(needed) + [f"life ={life}"] * (life is not None)
    case = Case("AS-3.7 AS-3.6", "", given, _cast(cost, x))
    question.allow("cost play pay scroll must minimum")
    if life is not None and question.asks("what .. on|life / how_many life .. left|have|now|after"):
        return case.telling("Ann is left on {} life", "Ann life")
    if question.has("left|other / how_many creature|player|turn|card"):
        return None
    if question.asks("how_many life|blood"):
        return case.telling(f"{cost} costs {{}} life", "fall Ann life")
    if unit := _unit_asked(question):
        question.allow("aether flux")
        return _units_needed(case, cost, unit) if x is None else None
    if "B" in cost and not question.has("aether|flux"):
        return None  # Its life is part of what it costs.
    if question.asks(_TOTAL) or question.asks("how_many"):
        return case.telling(f"{cost} costs {{}} aether", "fall Ann aether")
    return None


def _unit_asked(question: Question) -> str:
    if question.asks("how_many, any domain"):
        return "1"
    asked = (u for u, name in _UNITS.items() if question.asks(f"how_many {name} / is {name}"))
    return "" if question.has("can") else next(asked, "")


def _units_needed(case: Case, cost: str, unit: str) -> Case:
    """With the rest of a cost in hand, how many charges of one sort it takes to pay it."""
    spare = "A" if unit == "F" else "F"
    rest = cost.replace(unit, "").replace("B", "").replace("1", spare)
    case.given = [*[f"gain {rest}"] * bool(rest), f"{UNKNOWN}*(gain {unit.replace('1', spare)})"]
    case.says, case.search = f"{cost} takes {{}} {_UNITS[unit]}", "least"
    return case


def extra_cost(question: Question) -> Case | None:
    """What is paid for a scroll whose text asks for more aether."""
    extra = question.take(
        "ability said|add pay? #n more|another aether / ability said|add pay? another #n aether"
        " / another cost #n aether"
    )
    if not extra or not 0 < extra["n"] < 10 or not (read := _cost(question)) or read[1]:
        return None
    if not question.asks("how_many total? aether, pay|total") or question.has("sc|left|count"):
        return None
    cost, more = read[0], "F" * extra["n"]
    question.allow("cost play pay scroll")
    given, run = [f"gain {_charges_for(cost)}{more}"], f"spend {more}; {_cast(cost, None)}"
    says = f"{cost} and its extra cost come to {{}} aether"
    return Case("AS-3.6 AS-3.7", says, given, run, "fall Ann aether")


def letter(question: Question) -> Case | None:
    """Whether a letter of a cost stands for what the asker thinks."""
    meanings = {**DOMAIN_OF, "B": "life"}
    match = question.take("$c") if question.form == "yes_no" else None
    unit = match.slots["c"].upper() if match else ""
    if unit not in meanings or question.has("enough" if unit == "B" else "can|enough"):
        return None
    if unit == "B":
        question.take("instead of|than life|aether")
    guesses = (*meanings.values(), "blood", *["aether", "flux"] * (unit == "B"))
    guessed = [g for g in guesses if not question.has(f"instead of|than {g}") and question.asks(g)]
    if len(guessed) != 1 or question.has("$c / #n"):
        return None
    question.allow("cost stand pay letter symbol domain")
    meant = {"blood": "life", "flux": "aether"}.get(guessed[0], guessed[0])
    given = [f"given Ann flux {meant.replace('aether', 'fire')}"] * (meant != "life")
    case = Case("AS-3.7", f"{unit} [is|is not] paid with {meant}", given, _cast(unit, None))
    return case.telling(case.says, "fall Ann aether > 0") if given and unit == "B" else case


def _fluxes(question: Question) -> list[str]:
    """The domain of each charge that the asker has."""
    fluxes: list[str] = []
    for domain in DOMAIN_OF.values():
        counted = question.take_all(f"#n ready? {domain} / #n aether|flux of|all {domain}")
        for match in counted or question.take_all(domain):
            fluxes += [domain] * min(match.get("n", 1), MOST_FLUXES + 1)
    question.take("nothing other")
    return fluxes


def _names_only_a_domain(question: Question, cost: str) -> bool:
    """`Can I pay FF with fire` is not about having one charge."""
    named = [name for unit, name in DOMAIN_OF.items() if unit in cost and question.has(name)]
    counted = question.has("#n / only|and / i have")
    return len(cost) > 1 and bool(named) and not counted


def payment(question: Question) -> Case | None:
    """Whether some fluxes pay a cost, and what is left or lacking."""
    if not (read := _cost(question)):
        return None
    cost, x = read
    if question.has("i pay #n / how_many card") or _names_only_a_domain(question, cost):
        return None
    fluxes, assumed, life = _fluxes(question), [], question.number(_LIFE)
    if not fluxes and (held := question.number("#n ready? aether|flux")):
        assumed.append("they are of the domains that it needs")
        needed: list[str] = [DOMAIN_OF[unit] for unit in cost if unit in DOMAIN_OF]
        fluxes = (needed + ["fire"] * min(held, MOST_FLUXES + 1))[:held]
    if not 0 < len(fluxes) <= MOST_FLUXES and not (life and set(cost) == {"B"}):
        return None
    given = [f"given Ann flux {' '.join(fluxes)}"] * bool(fluxes)
    given += [f"life ={life}"] * (life is not None)
    question.allow("cost play pay scroll flux aether only ready")
    rules = "AS-3.11 " * (life is not None and life <= cost.count("B")) + "AS-3.7 AS-5.1"
    case = Case(rules, f"Ann [can|cannot] pay {cost}", given, _cast(cost, x), assumed=assumed)
    if question.form == "yes_no":
        return case if question.asks("can|enough|pay") else None
    if question.fresh().asks(f"how_many life|flux|{'|'.join(DOMAIN_OF.values())}"):
        return None
    if question.asks("how_many aether? short / how_many more aether? .. need|must"):
        return _lacking(case, cost, fluxes) if x is None else None
    case = case.telling("Ann has {} aether left", "Ann aether")
    return case if question.asks("how_many|what .. left") else None


def _lacking(case: Case, cost: str, fluxes: list[str]) -> Case | None:
    """Charges are added until it is paid, which needs them all to be of one domain."""
    short = {u for u in cost if u in DOMAIN_OF and cost.count(u) > fluxes.count(DOMAIN_OF[u])}
    if len(short) > 1:
        return None
    case.given = [*case.given, f"{UNKNOWN}*(gain {min(short, default='F')})"]
    case.says, case.search = f"Ann needs {{}} more aether for {cost}", "least"
    return case


def afford(question: Question) -> Case | None:
    """A cost that is given only as a number."""
    if question.form != "yes_no" or question.has("life|blood|maintenance / $c / i pay #n aether"):
        return None
    cost = question.number("cost #n aether? / #n aether? cost")
    held = question.number("#n aether|flux")
    if not (cost and held and max(cost, held) <= MOST_FLUXES and question.asks("can|enough")):
        return None
    question.allow("play pay scroll nimble hex conjuration only ready")
    given, says = [f"given Ann flux{' fire' * held}"], f"Ann [can|cannot] pay {cost} with {held}"
    case = Case("AS-5.1 AS-3.7", f"{says} aether", given, _cast("1" * cost, None))
    case.assumed.append("the domains are right")
    return case


def flux_domain(question: Question) -> Case | None:
    """Whether one domain's flux gives, or pays for, another's aether."""
    domains = "|".join(DOMAIN_OF.values())
    pattern = f"{domains} flux|aether make|give|pay|count as? {domains} aether|cost?"
    if question.form != "yes_no" or not (match := question.asks(pattern)):
        return None
    held, wanted = (w for at in match.places if (w := question.words[at]) in DOMAIN_OF.values())
    unit = next(unit for unit, domain in DOMAIN_OF.items() if domain == wanted)
    says = f"A flux of {held} [gives|does not give] aether that pays for {wanted}"
    return Case("AS-4.5 AS-3.7", says, [f"flux {held}"], _cast(unit, None))


KINDS: list[Kind] = [price, extra_cost, letter, payment, afford, flux_domain]
