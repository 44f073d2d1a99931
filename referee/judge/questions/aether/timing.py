"""Can I do this now? By what is played, whose turn it is, the phase and the stack."""

from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.question import Question

# What is played: its pattern, its line, what it is called, and the rule for its timing.
_PLAYS = (
    (
        "ambush creature? / creature with|have ambush",
        "cast Scroll 1/1 ambush",
        "cast a creature with ambush",
        "AS-7.6 AS-5.2",
    ),
    ("gift", "gift Source", "use a GIFT", "AS-5.13 AS-5.11"),
    ("flux", "flux fire", "play a flux", "AS-4.2 AS-4.3"),
    ("nimble|nullify", "cast Scroll nimble", "cast a nimble", "AS-5.3"),
    ("conjuration", "cast Scroll conjuration", "cast a conjuration", "AS-5.2"),
    ("hex", "cast Scroll hex", "cast a hex", "AS-5.2"),
    ("creature", "cast Scroll 1/1", "cast a creature", "AS-5.2"),
    ("play|do anything|scroll|something", "cast Scroll nimble", "cast anything", "AS-5.3"),
)
# A phase: its pattern, its name, what it is called, and the rule that governs it.
_MOMENTS = (
    ("recall", "recall", "recall phase", "AS-10.4"),
    (
        "after block|blocker / after .. block|blocker|blocked"
        " / block|blocker is declare|choose / before .. damage / clash",
        "clash",
        "clash step",
        "AS-7.6",
    ),
    (
        "choose|declare|assign .. block|blocker|guard / block|blocker phase / if blocker is assign",
        "guard",
        "guard step",
        "AS-7.5",
    ),
    (
        "choose|declare .. attack|attacker / attack|attacker phase / as attacker is choose",
        "strike",
        "strike step",
        "AS-7.5",
    ),
    ("start phase|turn", "start", "start phase", "AS-6.2"),
    ("end phase / on end my? turn|his_turn", "end", "end phase", "AS-6.2"),
    ("post / after battle / battle end", "post", "post phase", "AS-6.5"),
    ("main / before battle", "main", "main phase", ""),
    ("in battle", "clash", "clash step", "AS-7.6"),
)
_EMPTY_STACK = "nothing stack / empty stack / stack empty / not stack"
_STACK = (
    "respond to his? creature|scroll|nimble|conjuration|hex|gift"
    " / respond his creature|scroll|nimble|conjuration|hex|gift / respond / he play .. stack"
    " / his|my? something|scroll|nimble|conjuration|creature|hex still? on? stack"
    " / stack not empty"
    " / on top his? .. stack / on top his? scroll|nimble|creature|conjuration|gift|hex"
)
_ONE_FLUX = "play|make my? 1? flux / flux play"


def timing(question: Question) -> Case | None:
    if question.form != "yes_no" or not question.asks("can / ok / available"):
        return None
    if question.has("deck|recall_area|copy|unique|portal|forsaken") or question.asks("can he"):
        return None
    if question.has("recall turn"):
        return None  # The whole turn, of which the recall phase is only the opening.
    question.take("battle end, post")
    question.take("1st flux turn?")
    question.asks("can both player")
    question.take("have aether / and aether")
    stacked = not question.take(_EMPTY_STACK) and bool(question.take(_STACK))
    if question.told(
        "he play creature|scroll|nimble|conjuration|hex|something / he use|trigger gift"
    ):
        stacked = not question.has("resolve|last")
        if not stacked:
            return None
    if question.has("not ambush"):
        question.flag("ambush")
    if not (play := _play(question)):
        return None
    line, doing, rules = play
    moment = next((moment for moment in _MOMENTS if question.take(moment[0])), None)
    theirs = bool(question.take("his_turn")) or _is_his(question, moment is not None)
    if moment and moment[1] in ("strike", "guard", "clash"):
        theirs = bool(question.take("can|as defender")) or theirs
        question.take("can|as attacker")
    priority = question.flag("priority|active")
    if not question.has("i pass / both pass") and question.take("he pass priority? to? i?"):
        priority = True
    elif question.take("he priority"):
        priority = False
    if not (moment or theirs or stacked or priority is not None or question.has("my turn")):
        return None
    if question.has("after my|his? recall|start|end|main|post|attack|attacker"):
        return None
    if moment and moment[1] == "clash":
        question.take("before damage")
    _, phase, called, governing = moment or ("", "main", "", "")
    question.allow(
        "play use trigger respond stack pay phase scroll speed"
        + " battle attack block" * (phase in ("clash", "guard", "strike"))
    )
    given = _position(phase, theirs, stacked, priority is not False)
    given = ["given Ann Source 1/1"] * ("Source" in line) + given
    when = f"in {NAMES[theirs]}'s {called or 'turn'}"
    when += ", with something on the stack" * stacked + ", without priority" * (priority is False)
    case = Case(_deciding(rules, governing, line, priority), f"Ann [can|cannot] {doing} {when}")
    case.given, case.run, case.first = given, f"Ann {line}", NAMES[theirs]
    if phase in ("main", "clash", "post") and priority is None and (theirs or stacked):
        case.assumed.append("Ann has priority")
    return case


def _play(question: Question) -> tuple[str, str, str] | None:
    for word, card in question.cards.items():
        if question.asks(word):
            rules = "AS-5.3" if card.type == "nimble" else "AS-5.2"
            ambush = " ambush" * ("ambush" in card.keywords)
            stats = " 1/1" * (card.type == "creature")
            return f"cast Scroll{stats} {card.type or ''}{ambush}", f"cast {card.name}", rules
    if question.asks("with nimble") or _is_a_trick(question):
        question.allow("buff kill damage bounce")
        return _PLAYS[3][1:]
    unplayed = "not play|make flux / not play 1" if question.has("flux") else "not play|make flux"
    if question.told(unplayed) and question.asks("play 1|flux|it"):
        return _PLAYS[2][1:]
    if not question.has("play|put|stack|use|trigger|respond|ambush|nullify|do|flux|ok|available"):
        return None
    # What is answered, as in `a hex in response to his nimble`, has been taken already.
    for pattern, line, doing, rules in _PLAYS:
        match = question.fresh().asks(pattern)
        if match and (pattern == "flux" or not question.taken.issuperset(match.places)):
            question.asks(pattern)
            return line, doing, rules
    return None


def _is_a_trick(question: Question) -> bool:
    """`Can I kill his guy in my end step` names no scroll, and a nimble is the likeliest to do."""
    if question.has("with|flux|hex|conjuration|gift|stack|play / #n"):
        return False
    return bool(question.asks("can i kill|deal|damage|bounce|buff his|he|my? attacker|blocker?"))


def _is_his(question: Question, has_moment: bool) -> bool:
    """Whose turn it is can be told from `his upkeep`, or from who is attacking."""
    if not has_moment:
        return False
    if question.take("his main|post|start|end|battle|clash|attack|recall / he attack"):
        return True
    if question.take("he .. attacker / he is choose attack"):
        return True
    if question.take("he .. block|blocker|guard / his block|blocker"):
        return False
    return bool(question.has("i .. block|blocker|guard"))


def _position(phase: str, theirs: bool, stacked: bool, active: bool) -> list[str]:
    striker, other = (NAMES[1], NAMES[0]) if theirs else NAMES[:2]
    if phase == "recall":
        return ["given turn 3 recall"]
    if phase in ("guard", "clash"):
        lines = [f"given {striker} Striker 2/2", f"given {other} Blocker 1/3", "strike Striker"]
        lines += ["guard Blocker"] * (phase == "clash")
    else:
        lines = [f"given turn 1 {phase}"] * (phase != "main")
    if phase not in ("main", "clash", "post"):
        return lines
    holder = NAMES[not active]
    if stacked:
        caster = NAMES[active]
        return [*lines, *["pass"] * (caster != striker), f"{caster} cast Earlier nimble"]
    return lines + ["pass"] * (holder != striker)


def _deciding(rules: str, governing: str, line: str, priority: bool | None) -> str:
    if governing in ("AS-10.4", "AS-7.5", "AS-6.2"):
        return f"{governing} {rules}"
    if priority is False:
        return f"{'AS-4.2' if 'flux' in line else 'AS-5.1'} {rules}"
    if "ambush" in line and governing != "AS-7.6":
        return "AS-5.2 AS-7.6 AS-7.11"
    return f"{governing} {rules}" if rules != "AS-5.2" else f"{rules} {governing}"


def second_flux(question: Question) -> Case | None:
    """Another flux, in the same turn or the next."""
    if (
        question.form != "yes_no"
        or not question.has("flux")
        or question.has("deck|recall|recall_area")
    ):
        return None
    if not question.asks("can|get|ok"):
        return None
    if question.has("not play|make .. flux"):
        return None
    count = question.number("play #n flux / #n flux")
    count = None if count == 1 else count
    again = question.take("another|2nd flux? / 1 his_turn|my") or question.told(_ONE_FLUX)
    if not (count or again) or (count or 0) > 9:
        return None
    question.take("in 1 turn / same turn / right_away / 1 turn / my? 1st turn")
    question.allow("play priority active main post flux")
    question.asks("play 1")
    question.told("make|play 1 before battle")
    question.take("before|after battle")
    if not count and question.told("his_turn") and question.asks("my next? turn"):
        says = "Ann [can|cannot] play a flux in her own turn, after one in Bo's"
        return Case("AS-4.3", says, ["pass", "Ann flux fire", "end"], "flux fire", first="Bo")
    earlier = question.told("his_turn")
    theirs = question.asks("next? his_turn")
    if earlier and not (count or question.has("my turn / last turn")):
        return None  # The first flux may have been in that turn, or in the one before.
    question.take("last turn" if earlier or theirs else "flux")
    theirs = theirs or earlier
    if theirs and not count:
        given = ["flux fire", "end", "pass"]
        says = "Ann [can|cannot] play another flux in Bo's turn, which is a new turn"
        return Case("AS-4.3 AS-4.2", says, given, "Ann flux fire", assumed=["Ann has priority"])
    if theirs:
        says = f"Ann [can|cannot] play {count} fluxes in Bo's turn"
        return Case("AS-4.3", says, ["end", "pass"], "; ".join(["Ann flux fire"] * (count or 2)))
    says = "Ann [can|cannot] play a second flux in the same turn"
    return Case("AS-4.3", says, ["flux fire"], "flux fire")


KINDS: list[Kind] = [timing, second_flux]
