"""Cutting a scene down to what a game can stage, and to what the question is about."""

from dataclasses import replace

from referee.judge.questions.combat.scene import Fighter, Scene


def settled(scene: Scene) -> Scene | None:
    """The scene with what it implies filled in. None if its parts do not fit together."""
    if scene.muddled or _faces_its_own_side(scene) or not _shared_out(scene):
        return None
    if scene.attacking is None and scene.blocks is False and not all(map(scene.on, (0, 1))):
        scene.attacking = scene.fighters[0].side
    if scene.attacking is None:
        _two_numbers(scene)
        return scene
    attackers, defenders = scene.on(scene.attacking), scene.on(1 - scene.attacking)
    if scene.stopped and len(attackers) == len(defenders) == 1 and not scene.dialect.hits_back:
        scene.stopped = attackers  # They were said to be opposite, in one order or the other.
    if any(fighter not in attackers for fighter in scene.stopped):
        return None
    if scene.stopped and not defenders:
        scene.add(1 - scene.attacking)
    in_turn = scene.passive or scene.attacks == len(scene.stopped) > 1
    if scene.dialect.hits_back:
        scene.blocks = True if len(attackers) > len(scene.stopped) > 0 else scene.blocks
    elif len(attackers) > 1 == len(defenders) and in_turn:
        _one_after_another(scene, attackers, defenders[0])
    elif len(attackers) > len(scene.stopped) >= max(1, len(defenders)):
        scene.assumed += ["the other attackers' columns are open"] * (scene.blocks is not False)
        scene.blocks = False
    return scene if _paired(scene) else None


def _shared_out(scene: Scene) -> bool:
    """`Both have 1 armor` holds for the two that came after it."""
    if scene.shared.is_plain and scene.shared.stats == [None, None]:
        return True
    for each in scene.fighters:
        each.words += scene.shared.words
        pairs = zip(each.stats, scene.shared.stats, strict=True)
        each.stats = [shared if own is None else own for own, shared in pairs]
    return len(scene.fighters) == 2


def _paired(scene: Scene) -> bool:
    """Of several blocked attackers, each has one defender, in the order told."""
    if len(scene.stopped) < 2:
        return True
    side = 1 - scene.stopped[0].side
    if not any(each.stats != [None, None] or each.card for each in scene.on(side)):
        for _ in scene.stopped[len(scene.on(side)) :]:
            scene.add(side)
    return len(scene.on(side)) == len(scene.stopped)


def _faces_its_own_side(scene: Scene) -> bool:
    """A unit was said to be across from another, and both were heard as one player's."""
    question, sides = scene.question, {fighter.side for fighter in scene.fighters}
    stray = any(w == "opposite" and at not in question.taken for at, w in enumerate(question.words))
    return stray and len(scene.fighters) > len(sides) == 1


def _two_numbers(scene: Scene) -> None:
    """`3 atk 4 def, what is left` has no use for both numbers, unless they are two units'."""
    unit, *others = scene.fighters
    bare = (
        not any(w in ("my", "his", "creature", "surge") or "/" in w for w in scene.question.words)
        and unit.is_plain
    )
    untouched = not (others or unit.hits or unit.damage or scene.lives)
    if bare and untouched and None not in unit.stats and not scene.dialect.hits_back:
        scene.add(1 - unit.side).stats[1], unit.stats[1] = unit.stats[1], None
        scene.attacking = unit.side


def _one_after_another(scene: Scene, attackers: list[Fighter], defender: Fighter) -> None:
    """Only one unit stands opposite, so `was hit by my 4 atk, then my 3 atk` is past damage."""
    if all(attacker.is_plain and attacker.stats[0] for attacker in attackers):
        defender.hits += [attacker.stats[0] or 0 for attacker in attackers]
        scene.fighters, scene.attacks, scene.stopped = [defender], 0, []


def about(scene: Scene, fighter: Fighter | None) -> Scene | None:
    """Without the creatures that stand by. None if it is unclear whether they do."""
    if scene.attacking is None:
        return scene if len(scene.stopped) < 2 else None
    defenders = scene.on(1 - scene.attacking)
    idle = scene.blocks is False and not scene.stopped
    if not defenders or not scene.dialect.hits_back or scene.blocks or fighter in defenders:
        return scene
    # To have a creature is not to block with it.
    if idle:
        return replace(scene, fighters=scene.on(scene.attacking))
    return scene if fighter else None
