"""Surges: which a question tells of, whose they are, and what they add."""

from referee.judge.questions.case import Case
from referee.judge.questions.combat.scene import Scene
from referee.judge.questions.question import Question

_SURGES = {"power": "{0:+}/{0:+}", "atk|attack": "{0:+}/+0", "def": "+0/{0:+}"}


def told(question: Question) -> list[tuple[int, str]]:
    """Each surge's place in the question, and what it adds."""
    found = []
    for kind, shape in _SURGES.items():
        for several in question.take_all(f"#k +n {kind} surge"):
            found += [(several.places[0], shape.format(several["n"]))] * min(several["k"], 9)
        forms = f"+n {kind} surge / {kind} surge +n / #n {kind} surge / {kind} surge #n"
        found += [(m.places[0], shape.format(m["n"])) for m in question.take_all(forms)]
    return found


def give(scene: Scene, at: int, boost: str) -> bool:
    """A surge belongs to the unit that was just said to have it, or that it is said to be on."""
    words = scene.question.words
    mentions = sorted((m for m in scene.mentions if m.fighter), key=lambda mention: mention.at)
    if "on" in words[at + 3 : at + 5] and words[at - 1] not in ("get", "have", "with"):
        named = [mention for mention in mentions if at + 3 < mention.at <= at + 6][:1]
    elif words[at - 1] in ("get", "have", "with", "and") and "on" not in words[at + 3 : at + 4]:
        named = [mention for mention in mentions if mention.at < at][-1:]
    else:
        return False
    # `Three 2/2s get a surge` are named with one word.
    owners = [m.fighter for m in mentions if m.fighter and named and m.at == named[0].at]
    if words[at - 2 : at] == ["and", "get"] and "attack" in words[:at]:
        return False  # It came too late for that attack.
    for owner in dict.fromkeys(owners):
        owner.boosts.append(boost)
    return bool(owners)


def surge(question: Question) -> Case | None:
    """A unit's ATK or DEF after surges, or what the surges add."""
    if not question.has("surge") or question.has("face|column|attacked / attack his|my"):
        return None
    boosts = [boost for _, boost in told(question)]
    boosts *= min(question.number("#n time") or 1, 9) if len(boosts) == 1 else 1
    if not boosts:
        return None
    question.allow("buff add become")
    question.take("last turn, !until|end")
    run = "; ".join(f"surge Unit {boost}" for boost in boosts)
    if question.form == "yes_no":
        return _surged_to(question, run)
    if not (stat := question.asks("what|how_many .. atk|attack|def|life")):
        return None
    field = "atk" if question.words[stat.places[-1]] in ("atk", "attack") else "def"
    stats = question.take("%s")
    alone = None if stats else question.number(f"#n {'atk|attack' if field == 'atk' else 'def'}")
    if question.asks("give|add|gain|get"):
        says, given = f"That adds {{}} {field.upper()}", ["given Ann Unit 1/1 f1"]
        return Case("TA-7.4", says, given, run, f"rise Unit {field}")
    if not (stats or alone):
        return None
    numbers = stats.slots["s"] if stats else f"{alone}/1" if field == "atk" else f"1/{alone}"
    damage = question.number("#n damage") or 0
    given = [f"given Ann Unit {numbers} f1" + f" damage={damage}" * bool(damage)]
    return Case("TA-7.4", f"The unit has {{}} {field.upper()}", given, run, f"Unit {field}")


def _surged_to(question: Question, run: str) -> Case | None:
    """`Is a 2/2 with a +1 Power Surge a 3/3?`"""
    stats = sorted(question.take_all("%s"), key=lambda match: match.places)
    if len(stats) != 2 or stats[1].places[0] not in question.clause:
        return None
    before, after = (match.slots["s"] for match in stats)
    atk, defense = after.split("/")
    read = f"Unit atk = {atk} & Unit def = {defense}"
    return Case(
        "TA-7.4", f"The unit [is|is not] {after}", [f"given Ann Unit {before} f1"], run, read
    )
