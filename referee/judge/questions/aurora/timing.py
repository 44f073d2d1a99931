"""When an ability works: what sets off On Play and On Flip, and when Awakening may be used."""

from typing import NamedTuple

from referee.judge.questions.aurora.wording import Wording, strict
from referee.judge.questions.case import Case, Kind
from referee.judge.questions.question import Question


class _Moment(NamedTuple):
    phrase: str
    told: str
    run: str
    given: str = "given Ann {} f1"
    rules: str = ""


_IT = "(it|he|my? (exhausted|front)? creature)"
_HIT = "given Ann {} f1; end; given Bo Attacker %d/1 f1"
_MOMENTS = (
    _Moment(f"when {_IT} (die|is kill)", "is destroyed", "clash", _HIT % 9),
    _Moment(f"when {_IT} attack", "attacks", "clash"),
    _Moment(f"when {_IT} ready", "becomes active", "end; end", "given Ann {} f1 rested"),
    _Moment(f"when ({_IT} (move|swap)|i (move|swap) {_IT}) column?", "moves", "move {} f2"),
    _Moment(
        f"another? (if|when) (i (replay {_IT}|play it another)|i bounce {_IT} and"
        " (replay|play) it another?)",
        "is deployed a second time",
        "deploy {} f1",
        "deploy {0} f1; bounce {0}",
    ),
    _Moment(
        "i play (2nd|another) copy (of common)? (to? front)? | for (each|2nd) copy",
        "is a second copy, deployed beside the first",
        "deploy {} f2",
        "deploy {} f1",
    ),
    _Moment(
        f"(if|when) ability put {_IT} (to|on)? board",
        "is put into play by an effect",
        "put {} f1",
        "",
        "TA-7.7",
    ),
)
_TRIGGERED = {"on_play": ("On Play", "Bard", "TA-6.1"), "on_flip": ("On Flip", "Lurker", "TA-6.2")}


def triggered(question: Question) -> Case | None:
    """Whether some event sets off On Play or On Flip."""
    named = [word for word in _TRIGGERED if word in question.words]
    if question.form != "yes_no" or len(named) != 1:
        return None
    words, (ability, card, rule) = Wording(question.words), _TRIGGERED[named[0]]
    asked = words.cut(
        f"do (my|it)? {named[0]} ability? (trigger|happen|work) | do i get {named[0]}"
    )
    moments = [moment for moment in _MOMENTS if words.cut(moment.phrase)]
    if not asked or len(moments) != 1 or not words.is_only("another"):
        return None
    (moment,) = moments
    if "deploy" in moment.run and card == "Lurker":
        return None
    says = f"{ability} [triggers|does not trigger] when its unit {moment.told}"
    given, run = moment.given.format(card).split("; "), moment.run.format(card)
    return Case(
        f"{moment.rules} {rule}".strip(), says, given, run, "rise Ann life > 0", cards=[card]
    )


_PHASES = {
    "gather": "(in|before) my? gather phase? | before i gather",
    "draw": "(in|before) my? draw phase? | before i draw",
    "awakening": (
        "in my? awakening phase? | before (deployment|i play) | after (i|my)? draw phase?"
        " | each turn"
    ),
    "deployment": (
        "(in my? deployment|after i play creature?|if i is play|right before (clash|i"
        " attack)) (in clash)? | after my? awakening phase"
    ),
    "clash": "(in|after) my? (clash|attack) | after (i|it) attack",
    "end": "(in|on) my? end phase | on end (of my)? turn",
}
_HIS_TURN = "(in|on) (his_turn|his (awakening|deployment|clash) phase?)"
_USES = (
    "can (i|it|he|my? (ready|exhausted|just_played|facedown|backline)* (creature|1|facedown))"
    " still? (use|trigger) ((my|it|his|same)? awakening ability? | it)"
)


def awakening(question: Question) -> Case | None:
    """Whether an Awakening ability can be used, by a unit in some state and at some time."""
    if question.form != "yes_no" or "awakening" not in question.words:
        return None
    words = Wording(question.words)
    if not (asked := words.cut(_USES)) or (asked.has("i") and asked.has("his")) or asked.has("he"):
        return None
    forgone = words.cut("i? (skip|forgot (to use)?|do not use) my? awakening ability")
    if not (forgone or asked.has("awakening")):
        return None
    words.cut("my other creature is exhausted")
    twice, theirs = words.cut("2 time (in 1 (turn|awakening)|each turn)?"), words.cut(_HIS_TURN)
    phases = [phase for phase, phrase in _PHASES.items() if words.cut(phrase)]
    rested = asked.has("exhausted") or words.cut(
        "(on|with|of) exhausted creature | (it|my creature) is? exhausted"
    )
    fresh = asked.has("just_played") or words.cut("just_played")
    hidden = asked.has("facedown backline")
    if len(phases) > 1 or not words.is_only("if instead") or (fresh and (phases or theirs)):
        return None
    if (rested and phases and phases != ["deployment"]) or not (
        phases or twice or theirs or rested or fresh or hidden
    ):
        return None
    phase = "deployment" if fresh else phases[0] if phases else "awakening"
    given = [f"given turn {4 if theirs else 3} {phase}", *["given Ann Front 1/1 f1"] * hidden]
    given.append(
        "deploy Sage f1" if fresh else f"given Ann Sage {'fb'[hidden]}1{' rested' * bool(rested)}"
    )
    state = "face-down" if hidden else "rested" if rested or fresh else "ready"
    says = (
        f"A {state} unit [can|cannot] use its Awakening ability{' a second time' * bool(twice)}"
        f" in {'the opponent' if theirs else 'its player'}'s {phase} phase"
    )
    rules = (
        "TA-3.4 " * hidden
        + "TA-6.6 " * bool(twice or (theirs and theirs.has("his_turn awakening")))
        + "TA-6.3 TA-4.1"
    )
    given += ["Ann awaken Sage"] * bool(twice)
    return Case(rules, says, given, "Ann awaken Sage", cards=["Sage"])


_UNIT = "(it|he|(my|it)? creature)"
_STATES = {
    "is rested": (f"{_UNIT} is? (exhausted|just_played) front?", ""),
    "is damaged": (f"{_UNIT}? (take damage|is damage|attacked) (but survive)?", "damage Banner 1"),
    "has moved": (f"{_UNIT} (move|swap) column?", "move Banner f3"),
    "is in a later turn": ("(on|in) (later|next|each|my next) turn | next turn", "end; end"),
    "is in the opponent's turn": ("(on|in|through) (his_turn|his clash)", "end"),
    "has left the board": (
        f"{_UNIT}? (die|is kill|leave board?|(is|get) bounce)",
        "destroy Banner",
    ),
}


def ongoing(question: Question) -> Case | None:
    """Whether an Ongoing ability works, after whatever has happened to its unit."""
    if question.form != "yes_no" or "ongoing" not in question.words:
        return None
    words = Wording(question.words)
    if question.mirrored and not question.has("my creature? ongoing / my front creature ongoing"):
        return None
    words.cut("my ongoing creature")
    owner = "(my|it)? (front|faceup)* creature? (ongoing ability?|ability|it)"
    asked = words.cut(
        f"(do|is) {owner} (still|keep)*"
        " (work|on (?! his|my|later)|ready|stop (?! my|creature)|end|expire)"
    )
    states = {state: run for state, (phrase, run) in _STATES.items() if words.cut(phrase)}
    if not (asked and states and words.is_only("if when after and")):
        return None
    given = [
        "given Ann Unit 1/1 f2",
        "deploy Banner f1" if "is rested" in states else "given Ann Banner f1",
    ]
    says = f"An Ongoing ability [still works|does not work] when its unit {' and '.join(states)}"
    run = "; ".join(filter(None, states.values()))
    return Case(
        "TA-6.4",
        says,
        given,
        run,
        "Unit atk > 1",
        yes_if=not asked.has("stop end expire"),
        cards=["Banner"],
    )


KINDS: list[Kind] = [strict(triggered), strict(awakening), strict(ongoing)]
