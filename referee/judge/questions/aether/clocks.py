"""The duel clock, the clock for an action, and gems, after some time has gone by."""

from referee.judge.questions.case import Case, Kind
from referee.judge.questions.question import Question

_MINUTE = 60
_MOST_GEMS = 9
_ELSEWHERE = "draft|brawl|pack|choose|day|recall|both|we"
_DUEL = "game|main|total clock|time / 25 minute? clock?"
_ACTION = "1|same|it? move|action clock?"
_NOT_A_COUNT_OF_GEMS = "secs|minute|time|next|turn|need|must / how_many action|move|card"
_NOT_A_DURATION = "next / how_many gem|move|action / how_many time can .. gem"
_ADDS = "add|worth|buy|gain|another|extend / gem give / more secs|minute|time"


def _gems_used(question: Question) -> int | None:
    """`I have 3 gems` uses none."""
    if question.has("have|get #n gem / #n gem left"):
        return None
    count = question.number("use|burn|pay|trigger? all? my? #n gem / use|burn|pay #n of my? gem")
    return count or (1 if question.take("use|burn|pay|trigger gem") else None)


def _in_units(question: Question, case: Case, *, default: int = _MINUTE) -> Case:
    case.unit = 1 if question.asks("how_many more|another? secs") else default
    case.unit = _MINUTE if question.asks("how_many more|another|total? minute") else case.unit
    case.says = case.says.replace("{}", "{} s" if case.unit == 1 else "{} min")
    return case


def gems_left(question: Question) -> Case | None:
    if question.form != "number" or not question.has("gem") or question.has(_ELSEWHERE):
        return None
    had = question.number("have #n gem left?")
    spent = question.number("use|burn|pay|trigger all? my? #n gem? / #n gem use")
    spent = spent or int(bool(question.take("use|burn|pay|trigger gem")))
    if not spent or spent > _MOST_GEMS or question.has(_NOT_A_COUNT_OF_GEMS):
        return None
    if not question.asks("how_many .. left|keep / how_many gem? do i have / how_many more"):
        return None
    question.take(_ACTION)
    given = [f"Ann gems ={had}"] * (had is not None)
    return Case("AS-11.3", "Ann has {} gems left", given, f"{spent}*(gem)", "Ann gems")


def gems_add(question: Question) -> Case | None:
    """What gems add to either clock."""
    if not question.has("gem") or question.has(_ELSEWHERE) or not question.take(_ADDS):
        return None
    spent = _gems_used(question) or 1
    duel = question.take(_DUEL)
    if spent > _MOST_GEMS or question.has(
        "how_many more? gem / left|have / each action|move / all my? gem"
    ):
        return None
    if (question.has("total") and not duel) or not question.take("gem"):
        return None
    question.take(_ACTION)
    question.allow("add worth buy gain use")
    to, clock = ("the duel clock", "duel") if duel else ("the current action", "action")
    case = Case(
        "AS-11.3", f"That adds {{}} to {to}", run=f"{spent}*(gem)", read=f"rise Ann {clock}"
    )
    if question.form == "yes_no":
        guess = question.asks("#n more|another? minute|secs")
        if not guess:
            return None
        seconds = guess["n"] * (_MINUTE if question.words[guess.places[-1]] == "minute" else 1)
        says = f"That [adds|does not add] {seconds} seconds to {to}"
        return case.telling(says, f"{case.read} = {seconds}")
    asked = question.asks("how_many more|another? minute|secs|time")
    return _in_units(question, case) if asked else None


def gems_needed(question: Question) -> Case | None:
    if question.form != "number" or question.has(f"{_ELSEWHERE}|left / {_DUEL}"):
        return None
    wanted = question.take("#n more|another? minute / another #n minute")
    if not wanted or not question.asks("how_many gem") or question.has("use|have"):
        return None
    extra = bool(question.has("more|another|add") and question.take("more|another|add"))
    question.take(_ACTION)
    question.allow("must think")
    read = f"{'rise ' * extra}Ann action > {wanted['n'] * _MINUTE - 1}"
    says = f"It takes {{}} gems to have {wanted['n']}{' more' * extra} minutes for an action"
    return Case("AS-11.3 AS-11.2", says, run="{?}*(gem)", read=read, search="least")


def action_left(question: Question) -> Case | None:
    """The time for one action, with gems and with some of it gone."""
    if question.form == "yes_no" or question.has(f"{_ELSEWHERE} / {_ADDS} / {_DUEL}"):
        return None
    gone = question.number("use|take|pay|think #n secs / #n secs in|to|go")
    spent = _gems_used(question) or 0
    if not (question.take(_ACTION) or spent) or not (gone or spent):
        return None
    if spent > _MOST_GEMS or (gone or 0) >= _MINUTE or question.has(_NOT_A_DURATION):
        return None
    if not question.asks("how_many total? secs|minute|time / how_many .. have|get|think"):
        return None
    if question.has("left") and not (gone or question.has("secs|minute|time")):
        return None
    lines = [f"wait {gone}s"] * bool(gone) + ["gem"] * spent
    rules = "AS-11.3 AS-11.2" if spent else "AS-11.2"
    case = Case(rules, "Ann has {} for that action", run="; ".join(lines), read="Ann action")
    case = _in_units(question, case, default=1 if gone else _MINUTE)
    return None if gone and (case.unit > 1 or not question.has("left|now")) else case


def duel_left(question: Question) -> Case | None:
    """The asker's 25 minutes, after each player has thought for a while."""
    from referee.games.aether.state import DUEL_SECONDS

    if question.form == "yes_no" or question.has(
        f"{_ELSEWHERE} / move|action|each / how_many gem|card|creature|turn"
    ):
        return None
    his = question.number("he use|take|pay|think|burn #n minute?")
    mine = question.number("use|take|pay|think|burn #n minute / #n minute use|go")
    left = question.number("#n minute left / have|on #n minute / clock on|said #n minute?")
    spent = _gems_used(question) or 0
    named = question.take_all(_DUEL)
    if not (mine or (left and (his or spent))) or spent > _MOST_GEMS or (spent and not named):
        return None
    if not question.asks("how_many .. left|now / how_many minute|time|secs .. have|clock"):
        return None
    gone = (DUEL_SECONDS - left * _MINUTE if left else 0) + (mine or 0) * _MINUTE
    if not 0 <= gone < DUEL_SECONDS or question.fresh().asks("use|take|pay|lose|add"):
        return None
    question.allow("clock priority right_away")
    lines = [f"wait {gone}s"] * bool(gone) + ["gem"] * spent + ["pass", f"wait {his}m"] * bool(his)
    rules = "AS-11.3 AS-11.1" if spent else "AS-11.1"
    case = Case(rules, "Ann has {} left for the duel", run="; ".join(lines), read="Ann duel")
    return _in_units(question, case)


KINDS: list[Kind] = [gems_left, gems_add, gems_needed, action_left, duel_left]
