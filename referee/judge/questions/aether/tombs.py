"""Whose tomb a scroll goes to, if any, once it has resolved or died."""

from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.question import Question

_TYPES = {"nimble": "nimble", "conjuration": "conjuration", "hex": "hex", "creature": "1/1"}
_ELSEWHERE = "portal|nullify|maintenance|unique|forsaken|token|gift|stack|can|before|make"


def _tomb_asked(question: Question, owner: int) -> int | None:
    match = question.asks("go|put to|in my|his|it? caster|control|owner? graveyard")
    if not match:
        return None
    named = {question.words[at] for at in match.places}
    return 0 if "my" in named else 1 if "his" in named else owner


def after_resolving(question: Question) -> Case | None:
    if question.form != "yes_no" or question.has(f"{_ELSEWHERE}|die|kill|damage|leave|end"):
        return None
    types = "|".join(_TYPES)
    question.take("on|attack my|his creature")
    scroll = question.asks(f"do my|his? {types} i|he? play?")
    if not scroll:
        return None
    words = [question.words[at] for at in scroll.places]
    kind, owner = next(w for w in words if w in _TYPES), int("his" in words or "he" in words)
    if (tomb := _tomb_asked(question, owner)) is None:
        return None
    spent = kind in ("nimble", "conjuration")
    if not (question.take("after|when|right_away it? resolve|trigger") or spent):
        return None
    says = f"Once it resolves, {NAMES[owner]}'s {kind} [is|is not] in {NAMES[tomb]}'s tomb"
    read = f'steps "{NAMES[tomb]}.s Scroll goes to the tomb" > 0'
    run = f"cast Scroll {_TYPES[kind]}; ok"
    return Case(
        "AS-3.3 AS-3.2" if spent else "AS-3.2 AS-3.3", says, [], run, read, first=NAMES[owner]
    )


def after_dying(question: Question) -> Case | None:
    if question.form != "yes_no" or question.has(_ELSEWHERE) or not question.take("die|kill"):
        return None
    stolen = question.take("i control|steal his creature / i take|gain control his creature")
    if (
        not (stolen or question.take("his creature"))
        or question.has("my creature / owner / creature kill")
        or (question.has("control") and not stolen)
    ):
        return None
    if not question.has("my|his graveyard") or (tomb := _tomb_asked(question, 1)) is None:
        return None
    question.allow("damage battle")
    given = ["given Bo Creature 1/1", *["control Creature Ann"] * bool(stolen)]
    whose = "Ann controls" if stolen else "Bo controls"
    says = f"A creature that {whose} [goes|does not go] to {NAMES[tomb]}'s tomb when it dies"
    read = f'steps "{NAMES[tomb]}.s Creature .*entombed" > 0'
    return Case("AS-7.9", says, given, "damage Creature 1", read)


KINDS: list[Kind] = [after_resolving, after_dying]
