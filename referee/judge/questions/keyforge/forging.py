"""The forge step, a key's cost, and check."""

from dataclasses import replace

from referee.judge.questions.case import Case, Kind
from referee.judge.questions.keyforge.sides import ANN, BO, asks_about_ann, facts, only_leaves
from referee.judge.questions.keyforge.story import Story, story
from referee.judge.questions.question import Question

_DEARER = "+n / cost #n more|another / cost .. increase|raise by #n / add #n to key? cost"
_OFF_CHECK = "how_many .. he must|need? steal|capture, off|out check / stop .. forge|key"
_CHEAPER = "cost #n less / cost .. less by #n / #n cheaper"
_HELD = (
    "#n capture amber / #n amber? capture|exalt / my creature capture #n amber?"
    " / #n amber? on my? creature|card|artifact|it / have #n capture"
    " / #n spendable amber? / #n amber spendable"
)
_COST = (
    "how_many|what .. cost|need|pay / how_many is key / how_many amber .. must .. forge"
    " / how_many amber .. to forge"
)
_SEVERAL_KEYS = "all my? key / key cost total / how_many key can i pay / key is it / over game"
_HARMLESS = "forge key cost amber start phase pool pay save ability artifact play check end choose"
_AT_ONCE = "now|right_away / it|in turn"


def forging(question: Question) -> Case | None:
    if not question.has("forge|key|check / phase 1") or question.has(
        "boon|unforge|colour|time_called"
    ):
        return None
    costs = _key_cost(question)
    question.take("phase 1")
    hoped = question.asks("#n key|time")
    keys = facts(question, "#n key forge? / with not key")
    cards = _holder(question) + ["skip Ann"] * bool(question.told("he make i skip my? forge phase"))
    if keys is None or not (told := story(question)):
        return None
    if keys and "amber" not in question.words and keys.keys() != told.pools.keys():
        return None  # In `I have 2 keys and he has 1`, the 1 is no Æmber.
    question.told("not check")
    case = told.case(then=BO)
    forged = [f"Ann keys ={keys[ANN].get('n', 0)}"] if ANN in keys and not hoped else []
    case.given = [*case.given, *costs, *cards, *forged, case.run]
    case.run = "end"
    rules = ["KF-2.5 KF-7.3"] * any("Holder" in line for line in cards)
    rules += ["KF-2.3 KF-2.2" if costs else "KF-2.2 KF-2.3", *["KF-2.7"] * bool(told.deeds)]
    case.rules = " ".join(rules + told.rules)
    asked = _asked(question, case, told, hoped["n"] if hoped else 1, bool(costs))
    return asked if asked and only_leaves(question, _HARMLESS) else None


def _asked(question: Question, case: Case, told: Story, keys: int, modified: bool) -> Case | None:
    counting, known = question.form != "yes_no", ANN in told.pools and told.settles(ANN)
    if counting and (keys > 1 or question.has(_SEVERAL_KEYS)):
        return None
    if counting and known and (gap := _gap(question, case)):
        return gap
    if not asks_about_ann(question):
        return None
    # With a pool told, `how much do I need` may be the cost or the rest of it.
    unclear = question.has("how_many more") or (known and question.has("need|must"))
    if counting and modified and not unclear and question.asks(_COST):
        return replace(case, rules="KF-2.3", run="").telling("Ann's key costs {}", "Ann cost")
    if not known or question.players > 2:
        return None
    if not counting and question.asks("must? check"):
        if question.has("and|i|after forge"):
            return None  # A key has been paid for since the pool was told.
        question.allow("said")
        case.rules, case.run = f"KF-2.7 {case.rules}", ""
        return case.telling("Ann [is|is not] in check", "Ann check yes")
    if told.does(ANN, "reap", "steal", "play", "+") and not question.take("next turn|forge"):
        return None if counting else _mid_turn(question, told, case)
    question.allow("next")
    question.take("on|in? start? of? my turn")
    return _how_many(question, case) if counting else _whether(question, case, keys)


def _key_cost(question: Question) -> list[str]:
    """The lines that make a key cost what is said."""
    question.take("not modifier")
    if question.has("+n, +k"):
        question.take("1 ability|card? .. another|other / 2 ability|card")
    question.take_all("said")
    question.take("his|he have? artifact|creature|card|ability make|forge my? key")
    question.take("from 2|3 different? card|ability|artifact|creature")
    question.take("do 1 cost")
    twice = question.take(
        "#k different? +n / #k ability|card|creature|artifact each add|forge? key? cost? #n|+n"
    )
    changes = [twice["n"]] * min(twice["k"], 9) if twice else []
    changes += [match["n"] for match in question.take_all(_DEARER)]
    changes += [-match["n"] for match in question.take_all(_CHEAPER)]
    whole = question.number("cost down? #n amber? / key is #n / #n cost key")
    lines = [f"cost ={whole}"] * (whole is not None) + [f"cost {n:+}" for n in changes]
    his = lines and not question.has("my key") and question.told("his key")
    return [f"{'Bo' if his else 'Ann'} {line}" for line in lines]


def _holder(question: Question) -> list[str]:
    """A card of Ann's with Æmber on it."""
    denied = question.take("not said i? can? pay it? / not spendable")
    spendable = not denied and question.take("said|let i? can? pay it? / i can pay it / spendable")
    held = None if question.has("he|his creature? capture") else question.number(_HELD)
    return [f"given Ann Holder 3/0 amber={held}" + " spendable" * bool(spendable)] if held else []


def _gap(question: Question, case: Case) -> Case | None:
    """How far Ann is from a key, short of it or past it."""
    search = replace(case, rules="KF-2.3 KF-2.7 KF-2.2", search="least")
    if asks_about_ann(question) and question.asks("how_many more|short|away|another"):
        question.allow("must")
        search.run = "Ann amber +{?}"
        says = "A key takes {} more Æmber"
        return (
            None
            if question.has("more key, !more for|to key")
            else search.telling(says, "Ann check yes")
        )
    if question.take(_OFF_CHECK):
        question.take_all("steal|capture")
        question.allow("must he i")
        search.run = "steal Ann {?}"
        return search.telling("Taking {} Æmber puts Ann out of check", "Ann check no")
    return None


def _mid_turn(question: Question, told: Story, case: Case) -> Case | None:
    """Ann came by the Æmber in her own turn."""
    if not (question.take(_AT_ONCE) and question.asks("forge|win / get key")):
        return None
    question.take("not card|ability")
    own = told.case(then=ANN)
    case.given = [*case.given[:-1], own.run]
    case.rules, case.first = f"KF-2.1 {case.rules}", own.first
    says = "Ann [forges|does not forge] in this turn: her forge step is past"
    return case.telling(says, "rise Ann keys > 0")


def _how_many(question: Question, case: Case) -> Case | None:
    if question.has("need|must|before|win"):
        return None
    if question.asks("how_many key .. have"):
        told = any(line.startswith("Ann keys") for line in case.given)
        return case.telling("Ann has {} keys after the forge step", "Ann keys") if told else None
    if question.asks("how_many key"):
        return case.telling("Ann forges {} in the forge step", "rise Ann keys")
    if question.asks("how_many|what .. pay|lose"):
        return case.telling("Ann pays {} Æmber in the forge step", "fall Ann amber")
    if question.asks("how_many|what amber? i|it|key? cost|get|gain|take"):
        return None
    if question.asks("how_many|what .. left|keep|have|on|after / how_many amber"):
        return case.telling("Ann has {} Æmber after the forge step", "Ann amber")
    return None


def _whether(question: Question, case: Case, keys: int) -> Case | None:
    if any(line.startswith("Ann keys") for line in case.given) and question.asks("win"):
        case.rules = f"KF-1.1 {case.rules}"
        return case.telling("Ann [wins|does not win] in that forge step", "winner Ann")
    if keys > 1:
        case.rules = "KF-2.2 KF-2.6"
        says = f"Ann [forges|does not forge] {keys} keys in the forge step"
        asked = question.asks("forge|get|give")
        return case.telling(says, f"rise Ann keys = {keys}") if asked else None
    if question.told("forge") and question.asks("keep|lose left|rest|other|another"):
        case.yes_if = bool(question.asks("keep"))
        return case.telling("Ann [keeps the rest|has nothing left]", "Ann amber > 0")
    declines = question.asks("can .. skip|wait|save|keep / can .. not forge / stop i from? forge")
    if not (declines or question.asks("must? forge / must i forge / get key / enough / is it key")):
        return None
    case.yes_if = not declines
    says = "Ann [forges, and has no choice about it|does not forge]"
    return case.telling(says, "rise Ann keys > 0")


def keys_to_win(question: Question) -> Case | None:
    if question.players > 2 or question.has("amber|check|unforge|time_called|left|can"):
        return None
    keys = facts(question, "have|on|forge #n key forge? / forge my @n key")
    if not keys or ANN not in keys or not asks_about_ann(question):
        return None
    question.told("he|i have #n")
    case = Case("KF-1.1 KF-2.2", "", [], f"Ann keys ={keys[ANN]['n']}")
    if question.asks("how_many more key? .. need|must|win"):
        question.take("win")
        case.given, case.run, case.search = [case.run], "Ann keys +{?}", "least"
        return case.telling("Ann needs {} more to win", "winner Ann")
    won = question.form == "yes_no" and question.asks("i win") and only_leaves(question, "")
    return case.telling("Ann [has|has not] won", "winner Ann") if won else None


KINDS: list[Kind] = [forging, keys_to_win]
