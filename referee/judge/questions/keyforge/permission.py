"""May a creature with some keyword or counter reap, fight, or be fought?"""

from referee.judge.questions.case import Case, Kind
from referee.judge.questions.question import Question

_RULES = {
    "taunt": "KF-8.3",
    "elusive": "KF-8.1",
    "skirmish": "KF-8.4",
    "poison": "KF-8.5",
    "invulnerable": "KF-8.15",
    "ward": "KF-6.17",
    "enrage": "KF-6.15",
}
_ANY = "|".join(_RULES)
_SUBJECT = f"can my? creature? with? {_ANY} creature? still?"


def permission(question: Question) -> Case | None:
    words = [word for word in _RULES if word in question.words]
    if question.form != "yes_no" or len(words) != 1 or question.has("neighbor|player|face"):
        return None
    (word,) = words
    if question.asks(f"can i attack his? creature? with? {_ANY} / {_SUBJECT} attacked"):
        given = ["given Ann Attacker 3/0", f"given Bo Creature 3/0 {word}"]
        says = f"A creature with {word} [can|cannot] be attacked"
        return Case(f"KF-6.4 {_RULES[word]}", says, given, "fight Attacker Creature")
    given = [f"given Ann Creature 3/0 {word}", "given Bo Enemy 3/0"]
    if word != "enrage" and question.asks(f"{_ANY} stop .. from_doing attack"):
        says = f"A creature with {word} [can|cannot] fight"
        return Case(f"{_RULES[word]} KF-4.4", says, given, "fight Creature Enemy", yes_if=False)
    for verb, run in (("attack", "fight Creature Enemy"), ("reap", "reap Creature")):
        if question.asks(f"{_SUBJECT} {verb} / can i {verb} with my? creature? with? {_ANY}"):
            says = f"A ready creature with {word} [can|cannot] {run.split()[0]}"
            case = Case(f"{_RULES[word]} KF-4.4", says, given, run)
            case.assumed += ["there is an enemy creature to fight"] * (word == "enrage")
            return case
    return None


KINDS: list[Kind] = [permission]
