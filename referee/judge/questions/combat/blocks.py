"""Which attackers are blocked. Each reader gives the number of words that it understood."""

from referee.judge.questions.combat.cursor import Cursor
from referee.judge.questions.combat.scene import OWNERS, Fighter
from referee.table.lookup.lexicon import PAUSE


def unblocked(here: Cursor) -> int:
    """`no blocks`, `is unblocked`."""
    if here[0] not in ("not", "nothing") or here[1] not in ("block", "blocked", "blocker"):
        return 0
    if (here[0], here[2]) in (("nothing", "my"), ("nothing", "his")):
        here.scene.attack_from(OWNERS[here[2]])
        here.unblocked()
        return 2
    if (here[1] == "block" and here[2] in ("my", "his")) or here[-1] == "from":
        here.scene.attack_from(1 - here.side)
    _release(here)
    here.unblocked()
    return 2


def the_other_is_not(here: Cursor) -> int:
    """`my 4/4 is blocked and my 3/2 isn't`."""
    scene = here.scene
    ends = here[1] == PAUSE or here.at + 1 == scene.question.clause.start
    if not (here[0] == "not" and here[-1] in ("is", "do") and ends and scene.stopped):
        return 0
    return int(scene.latest.get(here.side) not in scene.stopped and here.side == scene.attacking)


def gets_through(here: Cursor) -> int:
    """`the 3/3 gets through`, `I let it through`."""
    scene = here.scene
    if here[0] != "through" or here.asking or not scene.fighters or scene.dialect.one_number:
        return 0
    if not (here.just_had("let") or here[-1] in ("get", "go", "come")):
        return 0
    if scene.attacking is None:
        scene.attack_from(scene.fighters[-1].side)
    _release(here)
    here.unblocked()
    return 1


def _release(here: Cursor) -> None:
    """In `I block the 5/5 and the 3/3 gets through`, the 3/3 only seemed to be blocked."""
    scene = here.scene
    just_named = [m.fighter for m in scene.mentions[-1:] if here.at - m.at <= 3]
    if len(scene.stopped) > 1 and just_named == scene.stopped[-1:] and here.verb == "block":
        scene.stopped.pop()
    here.verb = "" if here.verb == "block" else here.verb


def some_of_them(here: Cursor) -> int:
    """`I block one`, `he blocks two of the 3/3s`, `one is blocked`, `I block both`."""
    scene = here.scene
    side = scene.attacking if scene.attacking is not None else here.side
    attackers = scene.on(side)
    count = len(attackers) if here[0] in ("both", "all") else here.number()
    if not count or len(attackers) < max(2, count) or here.asking:
        return 0
    ahead = here.past(1, "of", "it", "my", "his")
    if named := [a for a in attackers if here[ahead] == a.size]:
        attackers, ahead = named, ahead + 1
        count = len(named) if here[0] in ("both", "all") else count
    elif here[ahead] == "but":
        scene.muddled |= here.verb != "block" or here[0] != "all"
        _all_but(here, attackers, here[ahead + 1])
        return ahead + 2
    elif here[ahead][0].isdigit() or here[ahead] in (*scene.dialect.stats, "damage", "life"):
        return 0
    passive = here[ahead] == "blocked" and here[ahead + 1] != "by"
    if not (passive or (here[-1] in ("block", "only") and here.verb == "block")):
        return 0
    alike = all(a.stats == attackers[0].stats and a.is_plain for a in attackers)
    scene.muddled |= count > len(attackers) or not (alike or count == len(attackers))
    scene.attack_from(side)
    scene.blocks, scene.latest[side], here.group = True, attackers[0], []
    for attacker in attackers[:count]:
        scene.stop(attacker)
    return ahead + passive


def _all_but(here: Cursor, attackers: list[Fighter], size: str) -> None:
    """Block every attacker except the one of some size."""
    others = [attacker for attacker in attackers if attacker.size != size]
    here.scene.muddled |= len(others) != len(attackers) - 1
    for attacker in others:
        here.scene.stop(attacker)
    here.scene.blocks = True


def is_opposed(here: Cursor) -> int:
    """`the 4/4 has a blocker`, `has a guy across from it`."""
    scene = here.scene
    opposed = here[1] == "blocker" or (here[1], here[2]) == ("creature", "opposite")
    if here[0] != "have" or not opposed or here[-1] in ("i", "he", "not") or not scene.fighters:
        return 0
    scene.attack_from(here.side)
    scene.blocks = True
    scene.stop(here.current())
    scene.muddled |= bool(here.group)
    return here.past(2, "opposite", "it")


def has_one_opposite(here: Cursor) -> int:
    """`my 6/6 has a 1/1 across from it`, which does not say whose attack it is."""
    described = here[1][0].isdigit() and "opposite" in (here[2], here[3], here[4])
    has = here[0] == "have" and described and here[-1] not in ("i", "he")
    faces = (here[-1], here[0]) == ("is", "opposite") and here[here.past(1, "my", "his")][
        0
    ].isdigit()
    if not (has or faces):
        return 0
    if fighter := here.scene.latest.get(here.side):
        here.scene.stop(fighter)
        here.side, here.owned = 1 - here.side, False
    return 1


def by_size(here: Cursor) -> int:
    """`I block the bigger one`."""
    attackers = here.scene.on(here.side)
    sizes = {fighter.stats[0] or 0: fighter for fighter in attackers}
    if here[0] not in ("more", "less") or here[-1] != "block":
        return 0
    if not 1 < len(sizes) == len(attackers):
        return 0
    here.mention(sizes[max(sizes) if here[0] == "more" else min(sizes)])
    return 1 + (here[1] == "1")


def the_rest(here: Cursor) -> int:
    """`I block the 5/5 and take the 3/3`, `... and the rest are open`."""
    scene = here.scene
    if not scene.stopped or here.asking:
        return 0
    free = [f for f in scene.on(scene.stopped[0].side) if f not in scene.stopped]
    if here[0] in ("take", "not") and here[1] in ("rest", *(f.size for f in free)):
        return 2
    return 3 * ((here[0], here[1], here[2]) == ("rest", "is", "empty"))


def only_one_is_free(here: Cursor) -> int:
    """`only the 2/2 gets through`."""
    scene, ahead = here.scene, here.past(2, "is")
    free = (here[ahead], here[ahead + 1]) in (("get", "through"), ("not", "block"))
    if here[0] != "only" or not free or scene.attacking is None or here.asking:
        return 0
    _all_but(here, scene.on(scene.attacking), here[1])
    return ahead + 2


def has_nobody(here: Cursor) -> int:
    """`he has no units`."""
    if (here[-1], here[0], here[1]) != ("have", "not", "creature") or here[-2] not in ("i", "he"):
        return 0
    here.scene.attack_from(1 - here.side)
    here.unblocked()
    return 2


def only(here: Cursor) -> int:
    """`he only blocks the 2/2`, `my only unit`: what goes unsaid is not there anyway."""
    beside = here[1] in ("creature", "have", "blocker", "attacker", "block") or here[-1] == "block"
    last = here[1] == PAUSE and (here.verb == "block" or here[-2] == "column")
    if (here[0], here[1], here[2], here[3]) == ("but", "only", "attack", "with"):
        return 2
    return int(here[0] == "only" and (beside or last) and not here.asking)


READERS = (
    unblocked,
    the_other_is_not,
    gets_through,
    some_of_them,
    is_opposed,
    has_one_opposite,
    by_size,
    the_rest,
    only_one_is_free,
    has_nobody,
    only,
)
