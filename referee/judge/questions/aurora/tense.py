"""The unit that a story asks about, and the turn that it asks about."""

from collections.abc import Callable
from contextlib import suppress

from referee.judge.questions.aurora.staging import Stage
from referee.judge.questions.aurora.story import OPEN_COLUMN, Story
from referee.judge.questions.aurora.unit import Unclear, Unit
from referee.judge.questions.aurora.wording import Found, Wording, parts, strict
from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.question import Question

WHEN = (
    "(on|in|by|through|for)? (next his_turn | his_turn | (my|his|it)? (next|same) (turn|clash|1)"
    " | (my|his|it) (turn clash?|clash)) | right_away | now | just_played | in clash"
)
UNSAID = Found([], {})
_HISTORY = {
    "now": ("just deployed", "TA-4.6"),
    "last": ("deployed a turn ago", "TA-4.6 TA-4.4"),
    "moved": ("moved up", "TA-5.6"),
}


def of_a_story(asked: Callable[[Story, Wording], Case | None], topic: str) -> Kind:
    """A story knows whose each unit is, so it has no use for a mirror image."""

    def kind(question: Question) -> Case | None:
        if question.mirrored or question.form == "open":
            return None
        told, asking = parts(question)
        if not (asking.opens("do|can|is|how_many") and asking.has(topic)) or told.has("when $"):
            return None
        with suppress(Unclear):
            (story := Story()).read(told)
            return asked(story, asking)
        return None

    return strict(kind)


def subject(story: Story, words: Wording, line: str | None = None) -> Unit:
    if unit := story.noun(words):
        return unit
    if not (pronoun := words.eat("it|he")):
        raise Unclear
    unit = story.it(line)
    if pronoun.has("he") and unit.side != 1 and words.has("his|his_turn"):
        raise Unclear
    return unit


def rest_of(story: Story, words: Wording) -> None:
    """Whatever follows the asking is more of the story."""
    if words and not words.opens(",|if|when|after|with"):
        raise Unclear
    story.read(words)


def time(story: Story, words: Wording, unit: Unit) -> Found:
    """Read the words that say when, and all that follow."""
    words.eat("instead | from (?= $)")
    story.open_column |= bool(words.eat(OPEN_COLUMN))
    when = words.eat(WHEN) or UNSAID
    if when.has("just_played") and unit.line != "b":
        unit.deployed = unit.deployed or "now"
    rest_of(story, words)
    if when.has("right_away") and not unit.deployed:
        raise Unclear  # Right after what?
    return when


def _turns_ahead(unit: Unit, when: Found) -> int:
    """From its player's present turn to the one asked about. Its next is two ahead."""
    whose = 1 if when.has("his his_turn") else 0 if when.has("my") else None
    if whose not in (None, unit.side):
        doubtful = unit.deployed == "last" and not when.has("next")
        ahead = 1
    elif when.has("next"):
        doubtful = False
        ahead = 0 if unit.deployed in ("moved", "last") and whose is not None else 2
    elif whose is not None:
        doubtful, ahead = bool(unit.rested or unit.deployed == "now"), 0
    else:
        # These happened in a turn of the opponent's, which may be the present one.
        in_his_turn = (unit.deployed, unit.side) in (("moved", 0), ("moved", 1), ("last", 1))
        doubtful, ahead = in_his_turn and bool(when.words), 0
    if doubtful:
        raise Unclear
    return ahead


def in_turn(stage: Stage, unit: Unit, when: Found, rules: str) -> Case:
    """The story up to the turn that is asked about. What it `says` names the turn and the unit."""
    if any(other.fate in ("killed", "removed") for other in stage.units):
        raise Unclear
    ahead, owner = _turns_ahead(unit, when), NAMES[unit.side or 0]
    state, history = _HISTORY.get(unit.deployed or "", ("rested" if unit.rested else "active", ""))
    cited = f"{history} {rules}{' TA-4.4' * (ahead == 2)}".split()
    present = f"{owner}'s next turn" if unit.deployed == "moved" else "this turn"
    turn = (present, "the other player's turn", f"{owner}'s next turn")[ahead]
    says = f"In {turn}, {owner}'s Unit ({'in the backline' if unit.line == 'b' else state})"
    given = [*stage.lines(unit.side or 0), *["end"] * ahead]
    return Case(" ".join(dict.fromkeys(cited)), says, given, first=owner)
