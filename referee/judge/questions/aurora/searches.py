"""How many hits, how much ATK, which turn: the engine is tried with each number until one works."""

from referee.games.aurora.state import COLUMNS
from referee.judge.questions.case import UNKNOWN, Case, Kind
from referee.judge.questions.question import Question
from referee.judge.questions.turns import game_turn, own_turn


def clashes(times: int) -> str:
    """The line for the turn player's clash in each of several turns."""
    return "; ".join(["clash", *(f"given turn {2 * n + 1}; clash" for n in range(1, times))])


def _stat(question: Question, words: str, place: int) -> int | None:
    """A number said as `3 atk`, or else as one half of the next `3/4`."""
    if number := question.number(f"#n {words}"):
        return number
    stats = question.take("%s")
    return int(stats.slots["s"].split("/")[place]) if stats else None


def hits_to_kill(question: Question) -> Case | None:
    if not question.asks("how_many not? block? attack|clash|turn|time") or question.has("surge"):
        return None
    pairs = [at for at, word in enumerate(question.words) if "/" in word]
    if pairs and ("kill" in question.words[: pairs[0]] or question.has("%s .. die to|by")):
        return None  # The first `3/4` is the victim, so the two could be taken for each other.
    if not question.take("kill|die|win|lethal") or not (atk := _stat(question, "atk", 0)):
        return None
    question.allow("attack my his he must until")
    if defense := _stat(question, "def", 1):
        rules, target, read = "TA-5.2 TA-5.3", f"given Bo Defender 0/{defense} f1", "Defender gone"
        says = f"{atk} ATK destroys {defense} DEF with attack number {{}}"
    elif life := question.number("#n life / from|on #n"):
        question.take("not block / empty column / face")
        rules, target, read = "TA-5.4 TA-1.1", f"Bo life ={life}", "Bo life < 1"
        says = f"Unopposed, {atk} ATK takes the last of {life} life with attack number {{}}"
    else:
        return None
    given = [f"given Ann Attacker {atk}/1 f1", target]
    return Case(rules, says, given, "{?}*(given turn 1; clash)", read, search="least")


def atk_to_kill(question: Question) -> Case | None:
    if not question.asks("how_many|what minimum? atk|attack|damage") or question.has(
        "surge / #n atk / %s must|need"
    ):
        return None
    if not question.take("must|need|take .. kill / to kill") or question.has("more|another"):
        return None
    if not (defense := _stat(question, "def", 1)):
        return None
    question.allow("his must minimum")
    given = [f"given Ann Attacker {UNKNOWN}/1 f1", f"given Bo Defender 0/{defense} f1"]
    says = f"It takes {{}} ATK to destroy {defense} DEF at once"
    return Case("TA-5.3 TA-5.2", says, given, "clash", "Defender gone", search="least")


def turn_to_afford(question: Question) -> Case | None:
    if not question.asks("what|which .. turn / how_many turn") or question.has("attack|game"):
        return None
    if not (cost := question.number("#n play|cost|essence / cost #n")):
        return None
    question.allow("play pay 1st earliest soonest minimum essence")
    # Ann goes second, so that her turn N follows N of Bo's.
    says, given = f"Ann first has {cost} essence on her own turn {{}}", ["{?}*(turn Bo; end)"]
    run = f"Ann deploy Unit 1/1 cost={cost} f1"
    return Case("TA-4.2 TA-4.5", says, given, run, search="least", first="Bo")


def units_afforded(question: Question) -> Case | None:
    if not (asked := question.asks("how_many #n play|cost")) or not question.asks("can"):
        return None
    own = own_turn(question) or question.number("turn #n")
    held = None if own else question.number("#n essence")
    if not (own or held):
        return None
    question.allow("play pay")
    start = f"given turn {game_turn(1, own)}" if own else f"essence ={held}"
    if asked["n"] * (len(COLUMNS) + 1) <= (own or held or 0):
        return None  # The frontline would fill before the essence ran out.
    says = f"Ann can pay for {{}} of the units that cost {asked['n']}"
    run = f"{UNKNOWN}*(deploy 1/1 cost={asked['n']} f{{#}})"
    return Case("TA-4.5 TA-4.2", says, [start], run, search="most")


KINDS: list[Kind] = [hits_to_kill, atk_to_kill, turn_to_afford, units_afforded]
