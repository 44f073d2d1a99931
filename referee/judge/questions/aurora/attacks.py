"""A frontline unit's story, with no fight to add up: is it rested, does it attack, and whom?"""

from dataclasses import replace

from referee.judge.questions.aurora import tense
from referee.judge.questions.aurora.staging import Stage
from referee.judge.questions.aurora.story import Story
from referee.judge.questions.aurora.unit import Unclear, Unit
from referee.judge.questions.aurora.wording import Found, Wording
from referee.judge.questions.case import NAMES, Case, Kind

_ATTACKS = "(must|can|get to|ready to|ok to)? (attack|clash|join (in? (clash|attack))?)"
_SITS_OUT = (
    "must? (wait|keep out|skip) (of|it)? (attack|clash)"
    " | must wait (each turn|another turn|1 turn)? (to|before it? can?) attack"
)
_FACE = (
    "(attack|go|deal any? damage) (to|for|on)? (face|player|(his|my) (face|life)|(he|i) face?)"
    " | (deal|do) any? (face damage|damage face?)"
)
_OTHER_MOMENTS = "attacked | (when|after) it (move_up|flip) | after i play"
"""These may ask about hitting back, or about a turn that the story does not name."""
_SUFFERS = "(he|i) still? (take any? damage|lose life)"


def attacks(story: Story, words: Wording) -> Case | None:
    """Whether it attacks at all, hits a given unit, or hits the opponent and for how much."""
    counted = bool(words.eat("how_many face? damage"))
    if not words.eat("do|can|is"):
        return None
    if words.opens("(my|his)? (exhausted|ready)? blocker") or words.has(_OTHER_MOMENTS):
        return None
    unit, verb = _attacker(story, words, counted=counted)
    sits_out = verb.has("wait keep skip")
    if sits_out and verb.has("to before") and unit.line != "b" and unit.rested is None:
        unit.deployed = unit.deployed or "now"
    takes_object = verb.words[-1] == "attack" and not words.opens(tense.WHEN)
    target = story.noun(words) if takes_object else None
    hits_its_owner = unit.side != 1 if verb.has("i my") else verb.has("he his") and unit.side == 1
    if target is unit or hits_its_owner or (target and sits_out):
        return None
    when = tense.time(story, words, unit)
    if target:
        return _hits(story, unit, target, when)
    told = story.open_column or _column_is_told(story, unit)
    if counted or verb.has("face life player") or (told and verb.has("he i")):
        return _hits_life(story, unit, when, counted=counted) if told else None
    case = tense.in_turn(Stage(story, unit), unit, when, "TA-5.1")
    case = case.telling(f"{case.says} [attacks|does not attack]", 'steps "Unit attacks" > 0')
    return replace(case, run="clash", yes_if=not sits_out)


def _attacker(story: Story, words: Wording, *, counted: bool) -> tuple[Unit, Found]:
    """The unit, and the words for what it does. A player attacks with their only unit."""
    if words.eat("i still? attack with (?! only)"):
        (unit := tense.subject(story, words)).learn(side=0)
        return unit, Found(["attack"], {})
    if not counted and (victim := words.eat(_SUFFERS)):
        return story.only(side=int(victim.has("i"))), Found(["face"], {})
    if words.eat("i still? (?= (attack|go) his? (face|life))"):
        unit = story.only(side=0)
    else:
        unit = tense.subject(story, words)
    words.eat("still")
    if not (verb := words.eat("deal|do" if counted else f"must? ({_FACE})|{_SITS_OUT}|{_ATTACKS}")):
        raise Unclear
    return unit, verb


def _column_is_told(story: Story, unit: Unit) -> bool:
    """Whether the story settles what stands opposite."""
    others = [other for other in story.units if other is not unit]
    if unit.opposite or any(other.opposite is unit for other in others):
        return True
    if any(space.column == unit.column and space.side != unit.side for space in story.vacant):
        return True
    return bool(unit.column and others and all(other.column for other in others))


def _blocker_rule(blocker: Unit | None) -> str:
    """That a rested unit blocks is our ruling."""
    return "TA-5.7 " * bool(blocker and (blocker.rested or blocker.deployed == "now"))


def _hits_life(story: Story, unit: Unit, when: Found, *, counted: bool) -> Case | None:
    stage = Stage(story, unit)
    enemy = 1 - (unit.side or 0)
    blocker = stage.at(enemy, "f", unit.column)
    alone = all(other is unit or other.side == enemy for other in story.units)
    if not alone or unit.atk == 0 or (blocker and story.open_column):
        return None
    if counted and (blocker or not unit.atk):
        return None
    case = tense.in_turn(stage, unit, when, "TA-5.1 " * bool(unit.rested) + "TA-5.4 TA-5.2 TA-5.1")
    case = replace(case, run="clash", rules=_blocker_rule(blocker) + case.rules)
    lost = f"fall {NAMES[enemy]} life"
    if counted:
        return case.telling(f"{case.says} deals {{}} damage", lost)
    return case.telling(f"{case.says} [hits|does not hit] {NAMES[enemy]}'s life", f"{lost} > 0")


def _hits(story: Story, unit: Unit, target: Unit, when: Found) -> Case | None:
    unit.side = int(target.side == 0) if unit.side is None else unit.side
    target.learn(side=1 - unit.side)
    if target.line == "b" and not (target.column or target.behind):
        target.opposite = unit
    placed = target.opposite is unit or unit.opposite is target or (unit.column and target.column)
    if not placed or story.open_column or target.deployed == "moved":
        return None
    stage = Stage(story, unit)
    case = tense.in_turn(stage, unit, when, "TA-5.2 TA-5.1")
    case.rules = _blocker_rule(target if target.column == unit.column else None) + case.rules
    line = "backline" if target.line == "b" else "frontline"
    case.says += f" in column {unit.column} [hits|does not hit] the enemy in column"
    case.says += f" {target.column}'s {line}"
    return replace(case, run="clash", read=f'steps "Unit attacks.*{stage.name(target)} DEF" > 0')


def blocks(story: Story, words: Wording) -> Case | None:
    """To block a unit is to be hit by it."""
    if not words.eat("do|can"):
        return None
    blocker = tense.subject(story, words)
    if not words.eat("still? block") or not (attacker := story.noun(words)):
        return None
    return None if words or attacker is blocker else _hits(story, attacker, blocker, tense.UNSAID)


def rests(story: Story, words: Wording) -> Case | None:
    """Whether a unit that was deployed, or moved up, is rested at some time."""
    if not words.eat("do|is"):
        return None
    unit = tense.subject(story, words)
    if not (state := words.eat("(still|keep|enter)? (exhausted|ready|just_played) | become ready")):
        return None
    if state.has("enter") and unit.deployed != "moved":
        unit.learn(deployed="now")
    when = tense.time(story, words, unit)
    if unit.line == "b" or not (unit.deployed or (unit.rested and when.words)):
        return None
    ever = unit.deployed == "now" and state.has("ready") and not state.has("enter")
    if not when.words and (ever or (unit.deployed, unit.side) == ("last", 1)):
        return None  # `Does it wake up?` asks whether it ever does.
    case = tense.in_turn(Stage(story, unit), unit, when, "TA-4.4")
    case = case.telling(f"{case.says} [is rested|is active]", "Unit rested yes")
    return replace(case, yes_if=not state.has("ready"))


KINDS: list[Kind] = [
    tense.of_a_story(attacks, "attack|clash|face|damage|life"),
    tense.of_a_story(blocks, "block"),
    tense.of_a_story(rests, "exhausted|ready|just_played"),
]
