"""Can I do this now? By what is played, and the moment at which it is."""

from typing import NamedTuple

from referee.judge.questions.aether import moments
from referee.judge.questions.aether.moments import Moment
from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.question import Question


class Play(NamedTuple):
    line: str
    doing: str
    rules: str


_FLUX = Play("flux fire", "play a flux", "AS-4.2 AS-4.3")
_NIMBLE = Play("cast Scroll nimble", "cast a nimble", "AS-5.3")
_AMBUSH = Play("cast Scroll 1/1 ambush", "cast a creature with ambush", "AS-7.6 AS-5.2")
_GIFT = Play("gift Source", "use a GIFT", "AS-5.13 AS-5.11")
_ANYTHING = _NIMBLE._replace(doing="cast anything")
_PLAYS = {
    "ambush in? ambush? creature? / creature with|have ambush": _AMBUSH,
    "gift": _GIFT,
    "flux": _FLUX,
    "nimble|nullify": _NIMBLE,
    "conjuration": Play("cast Scroll conjuration", "cast a conjuration", "AS-5.2"),
    "hex": Play("cast Scroll hex", "cast a hex", "AS-5.2"),
    "creature": Play("cast Scroll 1/1", "cast a creature", "AS-5.2"),
    "play|do any|scroll|something|card": _ANYTHING,
}
_PERMANENT = "creature|hex|flux"
_ALREADY_IN_PLAY = (
    f"use|trigger|choose|get|have|pay my? {_PERMANENT} / {_PERMANENT} trigger|use|attack|block|do"
    " / and|to block"
)
"""What a materialization does is not the casting of it."""
_NO_FLUX_YET = "not play|make flux / not flux it? turn"
_HAS_A_BATTLE = "battle phase? happen / is|get|have battle / go through battle"
_TARGET = "kill|deal|damage|bounce|buff his|my creature|attacker|blocker"


def timing(question: Question) -> Case | None:
    if question.form != "yes_no" or not (asked := question.asks("can|ok|available|illegal")):
        return None
    if question.has("deck|recall_area|copy|unique|portal|forsaken|graveyard / can he"):
        return None
    if question.has("he play creature|hex|conjuration, my turn|main|post"):
        return None  # It was cast in his turn, and has long since resolved.
    if question.has("he pass .. resolve / have? play .. flux .. can .. flux / if it have ambush"):
        return None
    question.take("1st flux turn?")
    question.asks("can both player")
    question.take("have aether / and aether")
    on_a_stack = moments.stacked(question)
    if not (play := _play(question)):
        return None
    if not (moment := moments.moment(question, on_a_stack=on_a_stack)):
        return None
    if _is_about_something_else(question, play):
        return None
    if play == _ANYTHING and not moment.closed and moment.priority is not False:
        if question.has("any card|scroll"):
            return None
        play = _NIMBLE
    question.allow("play use trigger respond stack pay phase scroll speed")
    question.allow("battle attack block" * moment.in_battle)
    question.allow("he his" * (moment.closed and not question.has("with|by")))
    case = Case(_deciding(play, moment), f"Ann [can|cannot] {play.doing} {moment}")
    case.given = ["given Ann Source 1/1"] * (play == _GIFT) + moment.lines()
    case.run, case.first = f"Ann {play.line}", NAMES[moment.theirs]
    case.yes_if = question.words[asked.places[0]] != "illegal"
    if not moment.closed and moment.priority is None and (moment.theirs or moment.stacked):
        case.assumed.append("Ann has priority")
    return case


def _is_about_something_else(question: Question, play: Play) -> bool:
    another = question.fresh().asks("play|and|or my? creature")
    if another and another.places[-1] not in question.taken:
        return True
    if question.has("is my|his creature|hex|flux") and not question.has("play"):
        return True
    if play == _GIFT:
        return bool(question.has("my creature|hex on stack"))
    if play == _AMBUSH:
        return any(w == "block" and at not in question.taken for at, w in enumerate(question.words))
    doing = question.fresh().asks(_ALREADY_IN_PLAY)
    return play != _NIMBLE and doing is not None and not question.taken.issuperset(doing.places)


def _play(question: Question) -> Play | None:
    for word, card in question.cards.items():
        if question.asks(word):
            rules = "AS-5.3" if card.type == "nimble" else "AS-5.2"
            ambush = " ambush" * ("ambush" in card.keywords)
            stats = " 1/1" * (card.type == "creature")
            return Play(f"cast Scroll{stats} {card.type or ''}{ambush}", f"cast {card.name}", rules)
    if question.has("not ambush"):
        question.flag("ambush")
    if question.asks("with nimble / nimble to buff|kill") or _is_a_trick(question):
        question.asks(_TARGET)
        question.allow("buff kill damage bounce save")
        return _NIMBLE
    unplayed = f"{_NO_FLUX_YET} / not play 1" if question.has("flux") else _NO_FLUX_YET
    if question.told(unplayed) and question.asks("play 1|flux|it"):
        return _FLUX
    if not question.has("play|put|stack|use|trigger|respond|ambush|nullify|do|flux|ok|available"):
        return None
    # What is answered, as in `a hex in response to his nimble`, has been taken already.
    for pattern, play in _PLAYS.items():
        match = question.fresh().asks(pattern)
        if match and (play == _FLUX or not question.taken.issuperset(match.places)):
            question.asks(pattern)
            return play
    return None


def _is_a_trick(question: Question) -> bool:
    """`Can I kill his guy in my end step` names no scroll, and a nimble is the likeliest to do."""
    if question.has("with|flux|hex|conjuration|gift|stack|play / #n"):
        return False
    return bool(question.asks("can i kill|deal|damage|bounce|buff his|he|my? attacker|blocker?"))


def _deciding(play: Play, moment: Moment) -> str:
    if moment.closed:
        return f"{moment.rule} {play.rules}"
    if moment.priority is False:
        return f"{'AS-4.2' if play == _FLUX else 'AS-5.1'} {play.rules}"
    if "ambush" in play.line and moment.phase != "clash":
        return "AS-7.11 AS-5.2 AS-7.6" if moment.theirs or moment.stacked else "AS-5.2 AS-7.6"
    if play == _GIFT and moment.stacked:
        return f"AS-5.5 {play.rules}"
    return (
        f"{play.rules} {moment.rule}" if play.rules == "AS-5.2" else f"{moment.rule} {play.rules}"
    )


def gets_priority(question: Question) -> Case | None:
    """Who has priority first in the clash step, when it is known who is striking."""
    if question.form != "yes_no" or question.has("pass|play|respond|resolve"):
        return None
    if not question.take("clash / after block|blocker"):
        return None
    theirs = bool(question.take("he is? attack|attacker / his_turn / i is? block|defender"))
    if not (theirs or question.take("i is? attack|attacker / my turn / he is? block|defender")):
        return None
    if not question.asks("i get? priority|act|go 1st / i get? priority|act before he"):
        return None
    says = f"In the clash step of {NAMES[theirs]}'s turn, Ann [has|does not have] priority first"
    given = [f"given {NAMES[theirs]} Striker 2/2"]
    return Case("AS-7.6", says, given, "strike Striker", "priority Ann", first=NAMES[theirs])


def battle_skipped(question: Question) -> Case | None:
    """Whether there is a battle, by which side has a creature that can strike."""
    if question.form != "yes_no" or question.has("his_turn|block|blocker / can i skip"):
        return None
    if question.mirrored and not question.has("my turn"):
        return None  # `He has no creatures` leaves open whose turn it is.
    able = bool(question.take("he have not creature, but? i have 1|creature it? can? attack?"))
    if not able and question.has("he have not|nothing / nothing his"):
        return None
    if not (able or question.take("not creature|attacker / nothing .. attack / empty board")):
        return None
    question.take("but|if he do|have creature? / but his can")
    skipped = question.asks("skip battle / battle phase? skip")
    if not (skipped or question.asks(_HAS_A_BATTLE)):
        return None
    question.allow("phase attack")
    says = "Battle [is|is not] skipped if the turn player has " + (
        "a creature that can strike" if able else "no creature that can strike"
    )
    given = [f"given {NAMES[not able]} Creature 1/1"]
    return Case("AS-7.1", says, given, "next", "phase post", yes_if=bool(skipped))


KINDS: list[Kind] = [timing, gets_priority, battle_skipped]
