"""Does this keyword stop that harm? Any pair of them is staged, and the engine says."""

from typing import NamedTuple

from referee.judge.questions.case import Case, Kind
from referee.judge.questions.question import Question


class _Guard(NamedTuple):
    rules: str
    creature: str


class _Harm(NamedTuple):
    name: str
    pattern: str
    run: str
    spared: str = "Guarded present"
    given: tuple[str, ...] = ()
    rule: str = ""


_GUARDS = {
    "armor": _Guard("KF-6.8 KF-6.9", "9/2"),
    "ward": _Guard("KF-6.17 KF-6.8", "9/0 ward"),
    "elusive": _Guard("KF-8.1", "9/0 elusive"),
    "skirmish": _Guard("KF-8.4", "9/0 skirmish"),
    "invulnerable": _Guard("KF-8.15", "9/0 invulnerable"),
}
# The harm is always 2, and the other creature's power 1, so that the two can be told apart.
_UNHURT = "Guarded damage < 2"
_HARMS = (
    _Harm("assault", "assault", "fight Other Guarded", _UNHURT, ("1/0 assault=2",), "KF-8.6"),
    _Harm(
        "hazardous",
        "hazardous",
        "turn Bo; fight Guarded Other",
        _UNHURT,
        ("1/0 hazardous=2",),
        "KF-8.6",
    ),
    _Harm("splash-attack", "splash", "fight Other Target", _UNHURT, ("1/0 splash=2",), "KF-8.7"),
    _Harm("poison", "poison", "fight Other Guarded", given=("1/0 poison",), rule="KF-8.5"),
    _Harm("being bounced", "bounce", "bounce Guarded"),
    _Harm("being purged", "purge", "purge Guarded"),
    _Harm("being archived", "archive", "archive Guarded"),
    _Harm("a stun", "stun", "mark Guarded stun", "Guarded stun no", rule="KF-6.14"),
    _Harm("enrage", "enrage", "mark Guarded enrage", "Guarded enrage no", rule="KF-6.15"),
    _Harm("a sacrifice", "sacrifice", "destroy Guarded", rule="KF-6.12"),
    _Harm("a destroy effect", "kill all|ability|action", "destroy Guarded"),
    _Harm(
        "an effect's damage",
        "face|action|ability|icon card? damage / damage icon|ability|action"
        " / damage from|by action|ability|icon / not attack damage",
        "damage Guarded 2",
        _UNHURT,
    ),
)
_UNDECIDED = {("armor", "poison"), ("skirmish", "poison")}
"""These turn on the numbers, or on who attacks."""
_HOLDS = (
    "{guard} creature? stop|save|survive|ignore|avoid|less|immune|help|affect .. {harm}"
    " / {guard} work|count|do against|on|to|for .. {harm} / {harm} .. stop|less by {guard}"
)
_FAILS = (
    "{harm} damage? get|go? ignore|through|affect|kill|damage|attack .. {guard}"
    " / {harm} damage? work on|against|through .. {guard}"
    " / {guard} creature? take|die .. {harm}"
)
_DONE_TO = (
    "can i|he {harm} his|my? creature? with? {guard} / can .. {guard} creature? is|get {harm}"
)
_ANOTHER_MATTER = (
    "stop|less my assault|hazardous|splash / stun|enrage creature / when|if stun|enrage"
    " / splash|assault|hazardous affect|attack {guard} / stun|enrage work on {guard}"
)
"""The harm is the creature's own, or a state that it is in, or is done to the guard itself."""


def protection(question: Question) -> Case | None:
    guards = [word for word in _GUARDS if word in question.words]
    if question.form != "yes_no" or len(guards) != 1:
        return None
    harms = [harm for harm in _HARMS if question.has(harm.pattern)]
    if len(harms) != 1 or (guards[0], harms[0].name) in _UNDECIDED:
        return None
    word, harm = guards[0], harms[0]
    if question.has(f"after|if .. {word} go|trigger|use / lose .. {word}"):
        return None
    if question.has(_ANOTHER_MATTER.format(guard=word)):
        return None
    if (holds := _asked(question, word, harm)) is None:
        return None
    if harm.spared == _UNHURT and _turns_on_numbers(question, word, holds):
        return None
    question.allow("damage ability action he his against attacker defender")
    guard = _GUARDS[word]
    given = [f"given Ann Other {other}" for other in harm.given]
    given += ["given Bo Target 1/0"] * ("Target" in harm.run)
    given.append(f"given Bo Guarded {guard.creature}")
    says = f"{word} [protects|does not protect] a creature from {harm.name}"
    return Case(f"{guard.rules} {harm.rule}", says, given, harm.run, harm.spared, yes_if=holds)


def _turns_on_numbers(question: Question, guard: str, holds: bool) -> bool:
    """Whether damage kills does, and so does whether any of it gets past armor."""
    past_armor = guard == "armor" and not (holds or question.has("ignore"))
    return past_armor or bool(question.has("kill|die|survive"))


def _asked(question: Question, guard: str, harm: _Harm) -> bool | None:
    """True if it is asked whether the guard holds, and False if whether the harm gets through."""
    done_to = [(False, _DONE_TO)] * (not harm.given and " " not in harm.pattern)
    for holds, template in ((True, _HOLDS), (False, _FAILS), *done_to):
        phrases = (template.format(guard=guard, harm=each) for each in harm.pattern.split(" / "))
        if question.asks(" / ".join(phrases)):
            return holds
    return None


KINDS: list[Kind] = [protection]
