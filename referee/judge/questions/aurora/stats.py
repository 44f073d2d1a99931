"""ATK and DEF with no figures: what each surge raises, and how the two compare in a clash."""

from referee.judge.questions.aurora.wording import Wording, strict
from referee.judge.questions.case import Case, Kind
from referee.judge.questions.question import Question

_SURGES = {"power": ("a Power", "+1/+1"), "def": ("a DEF", "+0/+1"), "atk": ("an ATK", "+1/+0")}
_RAISES = "(give|buff|add to?|grow|affect|change|get)"
_STAT = "(it|my|creature|another|more|any|+1|+2|+3)* (atk|attack|def)"


def surge(question: Question) -> Case | None:
    """`Does an ATK Surge raise DEF too? Only ATK?`"""
    if question.form != "yes_no" or "surge" not in question.words:
        return None
    words = Wording(question.words)
    if not (named := words.cut("(+1|+2|+3)? (power|atk|attack|def) surge")):
        return None
    name, boost = _SURGES[named.words[-2].replace("attack", "atk")]
    rises = _claimed(words)
    figures = {word for word in question.words if word.startswith("+")}
    if len(figures) > 1 or (figures and not named.has("+1 +2 +3")):
        return None  # It asks how much, which a surge of 1 does not show.
    if not rises or not words.is_only("do is for right after"):
        return None
    claims = (f"{'raises' if rise else 'leaves alone'} {s.upper()}" for s, rise in rises.items())
    says = f"It is [true|not true] that {name} Surge {' and '.join(claims)}"
    read = " & ".join(f"rise Unit {stat} = {rise}" for stat, rise in rises.items())
    given = ["given Ann Unit 1/1 f1"]
    return Case("TA-7.4", says, given, f"surge Unit {boost}", read, example=True)


def _claimed(words: Wording) -> dict[str, int]:
    """By how much the question supposes that a surge of 1 raises each stat."""
    rises = {"atk": 0, "def": 0} if words.cut("only") else {}
    if words.cut("(make (i|it|my creature))? (attack (hard|more)|deal more damage?)"):
        return rises | {"atk": 1}
    stays = words.cut(f"(leave|keep) {_STAT} (unchanged|alon|same) | {_STAT} keep same")
    asked = stays or words.cut(f"{_RAISES}? (both stat? | both? {_STAT} ((and|as) {_STAT})?)")
    if not asked or asked.words == ["attack"]:
        return {}
    named = {"atk": asked.has("atk attack both"), "def": asked.has("def both")}
    return rises | {stat: int(not stays) for stat, so in named.items() if so}


_DEFENSE = 3
_MARGINS = {"less": ("lower than", -1), "more": ("higher than", 1), "equal": ("equal to", 0)}


def compared(question: Question) -> Case | None:
    """`If ATK is less than DEF, does it die?`"""
    if question.form != "yes_no" or question.mirrored or "def" not in question.words:
        return None
    words = Wording(question.words)
    than = "is? (less|more|equal|same) (than|to|as)? (his|it)? creature?"
    told = words.cut(f"(if|when) my? (atk|attack) {than} def")
    asked = words.cut(
        "do (it|he|his? (creature|blocker|defender)) still? (die|survive) | do (it|i) kill (it|he)?"
    )
    if not (told and asked and words.is_only("")):
        return None
    relation, margin = _MARGINS[next((word for word in _MARGINS if told.has(word)), "equal")]
    given = [f"given Ann Attacker {_DEFENSE + margin}/1 f1", f"given Bo Defender 1/{_DEFENSE} f1"]
    says = f"An ATK {relation} its DEF [destroys|does not destroy] the defender"
    return Case(
        "TA-5.3 TA-5.2",
        says,
        given,
        "clash",
        "Defender gone",
        yes_if=not asked.has("survive"),
        example=True,
    )


KINDS: list[Kind] = [strict(surge), strict(compared)]
