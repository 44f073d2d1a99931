"""Questions about a fight's whole toll, and about what more it would take to kill."""

from dataclasses import replace

from referee.judge.questions.case import NAMES, UNKNOWN, Case
from referee.judge.questions.combat.scene import OWNERS, Fighter, Scene
from referee.judge.questions.measures import EVERYONE


def counted_side(scene: Scene) -> int | None:
    """Whose dead are to be counted. None for both players'."""
    words = [scene.question.words[at] for at in scene.question.clause]
    named = next((word for word in words if word in OWNERS), None)
    if named:
        return OWNERS[named] ^ ("kill" in words and named in ("i", "he"))
    if scene.attacking is None or not {"attacker", "blocker", "defender", "kill"} & {*words}:
        return None
    return scene.attacking ^ ("attacker" not in words)


def deaths(case: Case, side: int | None, *, any_at_all: bool) -> Case:
    who, whose = (EVERYONE, "the") if side is None else (NAMES[side], f"{NAMES[side]}'s")
    says, read = f"That destroys {{}} of {whose} creatures", f"fall {who} creatures"
    if any_at_all:
        says, read = f"That destroys [at least one|none] of {whose} creatures", f"{read} > 0"
    return case.altered(lambda each: each.telling(says, read))


def both(one: Case, other: Case, *, survive: bool) -> Case:
    """Two readings of one fight, each of whether a creature is gone, as one question."""
    read = f"{one.read} & {other.read}".replace(" gone", " present" if survive else " gone")
    fate = "[survive|do not both survive]" if survive else "[are both|are not both] destroyed"
    rules = " ".join(dict.fromkeys((*one.rules.split(), *other.rules.split())))
    return replace(one, rules=rules, says=f"The two creatures {fate}", read=read, yes_if=True)


def damage_to_finish(case: Case, victim: Fighter) -> Case:
    """After all that was told, the least damage that kills."""
    says = f"After that, it takes {{}} damage to destroy {victim.called}"
    run = "; ".join(filter(None, (case.run, f"damage {victim.name} {UNKNOWN}")))
    return case.altered(lambda each: replace(each, says=says, run=run, search="least"))


def strength_to_kill(case: Case, killer: Fighter, stat: str) -> Case:
    """The least bonus with which a creature kills the one that the case is about."""
    says, bonus = f"{killer.called} needs {{}} more {stat}", f"buff {killer.name} +{UNKNOWN}/+0"
    return case.altered(
        lambda each: replace(each, says=says, given=[*each.given, bonus], search="least")
    )
