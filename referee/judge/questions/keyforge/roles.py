"""Does this keyword work in attack, or in defence? A fight is staged with it on that side."""

import re
from typing import NamedTuple

from referee.judge.questions.case import Case, Kind
from referee.judge.questions.question import Question


class _Keyword(NamedTuple):
    rules: str
    creature: str
    works: str


# The other creature's power is 9, so power damage alone leaves it with 2 and kills the bearer.
_KEYWORDS = {
    "armor": _Keyword("KF-6.9 KF-6.8", "2/9", "Bearer present"),
    "ward": _Keyword("KF-6.17 KF-6.8", "2/0 ward", "Bearer present"),
    "elusive": _Keyword("KF-8.1", "2/0 elusive", "Bearer present"),
    "skirmish": _Keyword("KF-8.4", "2/0 skirmish", "Bearer present"),
    "poison": _Keyword("KF-8.5", "2/0 poison", "Other gone"),
    "assault": _Keyword("KF-8.6", "2/0 assault=1", "Other damage > 2"),
    "hazardous": _Keyword("KF-8.6", "2/0 hazardous=1", "Other damage > 2"),
    "splash": _Keyword("KF-8.7", "2/0 splash=1", "Beside damage > 0"),
}
_ASKED = re.compile(
    rf"do (?:(?P<owner>my|his) )?(?P<keyword>{'|'.join(_KEYWORDS)})(?: damage| ability)?"
    r"(?: still)? (?:work|trigger|help|matter|count|happen|do any|do something)"
    r" (?:(?:on|in) (?P<turn>my turn|his_turn)"
    r"|(?:when|if|(?:on|in)(?= defend$)|for(?= attacker| defender))"
    r" (?:(?P<subject>i|he|it|(?:my|his) creature) )?(?:is )?"
    r"(?P<deed>attack|attacker|attacked|defend|defender))"
)
_SIDES = {"i": "my", "my": "my", "he": "his", "his": "his", "his_turn": "his"}


def role(question: Question) -> Case | None:
    asked = _ASKED.fullmatch(" ".join(question.words))
    if not asked or question.mirrored or (attacks := _bearer_attacks(asked)) is None:
        return None
    question.taken.update(range(len(question.words)))
    name, keyword = asked["keyword"], _KEYWORDS[asked["keyword"]]
    bearer, other = ("Ann", "Bo") if attacks else ("Bo", "Ann")
    given = [f"given {bearer} Bearer {keyword.creature}", f"given {other} Other 9/0"]
    given += [f"given {other} Beside 9/0"] * (name == "splash")
    run = "fight Bearer Other" if attacks else "fight Other Bearer"
    says = f"{name} [works|does nothing] for a creature that "
    says += "attacks" if attacks else "is attacked"
    return Case(keyword.rules, says, given, run, keyword.works, example=True)


def _bearer_attacks(asked: re.Match[str]) -> bool | None:
    """None if it is unclear whose keyword it is, as in `does hazardous work when I attack`."""
    attacks = bool(asked["turn"]) or asked["deed"] in ("attack", "attacker")
    named = asked["turn"] or asked["subject"] or "it"
    if named == "it":
        return attacks
    if not asked["owner"]:
        return None
    return attacks == (_SIDES[named.split()[0]] == asked["owner"])


KINDS: list[Kind] = [role]
