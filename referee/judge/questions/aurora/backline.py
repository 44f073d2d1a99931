"""A backline unit's story: where it may be deployed, and when it moves up."""

from dataclasses import replace

from referee.judge.questions.aurora import tense
from referee.judge.questions.aurora.staging import Stage
from referee.judge.questions.aurora.story import Story
from referee.judge.questions.aurora.unit import Unit
from referee.judge.questions.aurora.wording import Wording
from referee.judge.questions.case import NAMES, Case, Kind

_MOVES_UP = "still? (must|get to|get)? (move_up|flip|(turn|go) faceup) (front|and flip|faceup)?"
_HIDDEN = "(facedown|hidden|backline|back)"
_WHERE = (
    "(in|to|on)? my? (backline|back|facedown) space? (creature|card)?"
    " | (in|to|of|on)? my? column #c | in (it|same) column | right_away | it turn"
)


def moves_up(story: Story, words: Wording) -> Case | None:
    """Whether a backline unit moves up, after what befell a frontline one."""
    held = words.eat("can (i|he) (choose to)? (keep|leave)")
    if not (held or words.eat("do|can|is")):
        return None
    unit = tense.subject(story, words, "b")
    moves = not held and words.eat(_MOVES_UP)
    stays = words.eat(f"in? {_HIDDEN}+" if held else f"(keep|still|must keep) {_HIDDEN}+") or held
    words.eat("right_away | (on|in) (his_turn|his clash)")
    tense.rest_of(story, words)
    struck = [other for other in story.units if other.fate]
    if bool(moves) == bool(stays) or unit.line != "b" or unit.fabled or len(struck) != 1:
        return None
    if story.nothing_behind:
        return None
    (front,) = struck
    unrelated = (
        front.other or unit.other or (front.side is None and not front.line and not unit.behind)
    )
    if front.line == "b" or (unrelated and not (front.column and unit.column)):
        return None
    case = _after(Stage(story, unit), front, unit)
    return case and replace(case, yes_if=bool(moves))


def _after(stage: Stage, front: Unit, unit: Unit) -> Case | None:
    enemy, removed = 1 - (front.side or 0), front.fate == "removed"
    if not removed:
        if stage.at(enemy, "f", front.column):
            return None
        stage.add("Attacker", Unit(enemy, "f", front.column))
    says = (
        f"When {NAMES[1 - enemy]}'s frontline unit in column {front.column}"
        f" {'survives' if front.fate == 'spared' else 'is destroyed'},"
        f" {NAMES[unit.side or 0]}'s backline unit in column {unit.column}"
        " [moves up at once, face up|stays where it is, face down]"
    )
    rules = "TA-5.9 " * (removed and stage.at(unit.side, "f", unit.column) is front) + "TA-5.5"
    run = f"destroy {stage.name(front)}" if removed else "clash"
    return Case(rules, says, stage.givens(), run, f"Unit space f{unit.column}", first=NAMES[enemy])


def placement(story: Story, words: Wording) -> Case | None:
    """Whether a unit may go to the backline of some column."""
    if not words.eat("can i still? (play|put) (another|1|card|new? creature)?"):
        return None
    unit = _destination(story, words)
    tense.rest_of(story, words)
    if unit.line != "b" or story.open_column or any(u.fate or u.fabled for u in story.units):
        return None
    told = {each.column for each in (*story.units, *story.vacant)}
    if not unit.behind:
        if not unit.column and any(each.side == 1 for each in story.units):
            return None
        unit.column = unit.column or (
            min(filter(None, told), default=None) if len(told) == 1 else None
        )
        if None in told or not _bears_on(story, unit.column):
            return None
    stage = Stage(story, unit)
    column = unit.behind.column if unit.behind else unit.column
    if unit.column not in (None, column):
        return None
    front = "a" if stage.at(0, "f", column) else "no"
    says = f"With {front} unit of Ann's at the front of column {column}"
    rules = "TA-3.4 TA-3.2" if stage.at(0, "b", column) else "TA-3.2 TA-4.5"
    case = Case(rules, f"{says}, she [can|cannot] deploy to its backline", stage.lines(0))
    return replace(case, run=f"deploy ? b{column}", assumed=["there are no other units"])


def _destination(story: Story, words: Wording) -> Unit:
    unit = Unit(side=0)
    while found := words.eat(_WHERE):
        unit.learn(column=found.get("c"), line="b" if found.has("backline back facedown") else None)
    if words.eat("behind"):
        ahead = story.noun(words, line="f") or (story.it("f") if words.eat("it|he") else None)
        unit.learn(line="b" if ahead else "", behind=ahead)
        words.eat("right_away | it turn")
    return unit


def _bears_on(story: Story, column: int | None) -> bool:
    """Whether the story tells, or implies, what the asker has at the front of a column."""
    return column is not None and (
        any(unit.side != 1 or unit.column == column for unit in story.units)
        or any(space.side != 1 and space.column == column for space in story.vacant)
    )


KINDS: list[Kind] = [
    tense.of_a_story(moves_up, "move_up|flip|faceup|keep|leave|still"),
    tense.of_a_story(placement, "backline|back|facedown|behind"),
]
