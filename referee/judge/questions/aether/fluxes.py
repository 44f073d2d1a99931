"""How many fluxes can be played, given who has played one and in which turn."""

from cardsets.schema.aether import DOMAINS
from referee.judge.questions.aether.turns import ends
from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.question import Question

DOMAIN = "|".join(DOMAINS)
_MOST = 9
_ELSEWHERE = (
    "deck|recall|recall_area|draft|brawl|aether|run|start|end|board|out|said|ability|use|pay"
    " / between|game|back"
)
_PLAYED = f"play|make|just_played my? 1? {DOMAIN}? flux / flux play"
_MINE, _HIS = "my next? turn|main|post", "his_turn / his main|post"


def _is_about_playing_one(question: Question) -> bool:
    if not question.has("flux") or question.has(f"{_ELSEWHERE} / not play|make .. flux"):
        return False
    question.allow("play priority main post")
    question.take("before|after battle")
    return True


def several(question: Question) -> Case | None:
    """Some fluxes in one turn, or over several."""
    if question.form != "yes_no" or not _is_about_playing_one(question):
        return None
    match = question.asks(f"#n different? {DOMAIN}? flux")
    count = match["n"] if match else 0
    if not 1 < count <= _MOST or question.has("my turn, his_turn"):
        return None
    if not question.has(f"turn|his_turn|right_away|simultaneous|main|post / play {count} flux"):
        return None
    if question.has(f"have {count} flux") or not (asked := question.asks("can|get|ok|illegal")):
        return None
    turns = question.number("over|in #n different? turn") or 1
    if turns > _MOST or (turns > 1 and turns < count):
        return None  # Those may be the asker's own turns, with the opponent's between them.
    question.take("right_away|simultaneous / same|next|1st turn")
    if question.has("can we") and not question.take("we both|each"):
        return None
    theirs = bool(question.take(_HIS))
    lines = ["pass"] * theirs
    for nth in range(count):
        lines += ends(1, nth) if 0 < nth < turns else []
        lines += ["pass"] * (0 < nth < turns and (nth + theirs) % 2) + ["Ann flux fire"]
    when = f"over {turns} turns" if turns > 1 else "in Bo's turn" if theirs else "in one turn"
    case = Case("AS-4.3", f"Ann [can|cannot] play {count} fluxes {when}", run="; ".join(lines))
    case.first, case.yes_if = NAMES[theirs], question.words[asked.places[0]] != "illegal"
    return case


def another(question: Question) -> Case | None:
    """A flux after one of the asker's own, in the same turn or a later one."""
    if question.form == "open" or not _is_about_playing_one(question):
        return None
    if question.has("he play|just_played / my turn and his_turn / each|both turn"):
        return None
    played = question.told(_PLAYED) or question.take("1 flux my turn and 1 his_turn")
    again = question.take(f"another|2nd {DOMAIN}? flux? / 1 his_turn|my / how_many more")
    if not (played or (again and question.form == "yes_no" and question.has("play|turn|his_turn"))):
        return None
    if (later := _is_a_later_turn(question, told=bool(played))) is None:
        return None
    question.asks("play different? domain? 1")
    question.told("make|play 1 before battle")
    question.take("if 1st 1? die|kill")
    theirs = bool(question.fresh().asks(_HIS) or (question.has(_HIS) and not question.has(_MINE)))
    case = Case("AS-4.3 AS-4.2", "", run="Ann flux fire", first=NAMES[theirs != later])
    case.given = [*["pass"] * (theirs != later), "Ann flux fire"]
    case.given += ["end", *["pass"] * theirs] * later
    case.assumed += ["Ann has priority"] * theirs
    when = f"in {NAMES[theirs]}'s turn, which is a new turn" if later else "in the same turn"
    if question.form == "number":
        case.says, case.run = f"Ann can play {{}} more {when}", "{?}*(Ann flux fire)"
        case.search = "most"
        return case if question.asks("how_many more flux? can") else None
    case.says = f"Having played one, Ann [can|cannot] play another flux {when}"
    return case if question.asks("can|get|ok") and _asks_for_a_flux(question) else None


def _asks_for_a_flux(question: Question) -> bool:
    """`I played a flux, can I pass?` does not."""
    if question.has("another|2nd|1|more creature|card|scroll"):
        return False
    return bool(question.fresh().asks("another|2nd|flux|1|more"))


def _is_a_later_turn(question: Question, *, told: bool) -> bool | None:
    """None if the two fluxes may fall either way."""
    mine, his = question.take(_MINE), question.take(_HIS)
    question.take_all(_HIS)
    same = question.take("right_away / same|1 turn / my? 1st turn")
    if question.told("last turn|his_turn") or question.asks("next turn|his_turn"):
        return None if same or question.has("last turn, and .. it turn .. can") else True
    if mine and his:
        return None if same and not question.has("my turn right_away") else True
    if not his:
        return False
    if not question.fresh().told(_HIS):
        return not (same and not told)
    return False if same or question.has("it turn") or question.fresh().asks(_HIS) else None


def after_his(question: Question) -> Case | None:
    """The asker's flux, in a turn in which the opponent has played one."""
    if question.form != "yes_no" or not _is_about_playing_one(question):
        return None
    if not question.told("he play|just_played his? flux") or question.has("another|2nd|stack"):
        return None
    if not question.asks("can i play flux|1|my / can i play my 1st 1|flux?"):
        return None
    if question.has("i play .. can / before"):
        return None
    theirs = bool(question.take(_HIS))
    question.take("right_away / same turn")
    given = ["flux fire", "pass"] if theirs else ["pass", "Bo flux fire", "pass"]
    says = "Each player has a flux of their own: Ann [can|cannot] play one in the turn that Bo did"
    case = Case("AS-4.3 AS-4.2", says, given, "Ann flux fire", first=NAMES[theirs])
    case.assumed.append("Ann has priority")
    return case


KINDS: list[Kind] = [several, another, after_his]
