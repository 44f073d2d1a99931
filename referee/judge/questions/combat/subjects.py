"""Which creature, or which player, a question about a fight is about."""

from referee.judge.questions.combat.asked import Interest
from referee.judge.questions.combat.scene import OPPONENT, OWNERS, Fighter, Mention, Scene

Subjects = list[tuple[int, Fighter | None]]
"""All that it could be about: each a side, and its creature, or None for its player."""

_OF_A_CREATURE = ("damage", "left", "worn", "attack", "armor", "stopped")


def subjects(scene: Scene, interest: Interest, where: str, at: int) -> Subjects:
    """`where` is a role; or where the subject is named, beside the word `at` that asks."""
    asked = [mention for mention in scene.mentions if mention.at in scene.question.clause]
    before = [mention for mention in asked if mention.at < at]
    after = [mention for mention in asked if mention.at > at]
    if interest in ("armor", "stopped"):
        armored: Subjects = [
            (fighter.side, fighter) for fighter in scene.fighters if fighter.stats[1]
        ]
        owners = {OWNERS.get(word) for word in scene.question.words[scene.question.clause.start :]}
        return [each for each in armored if each[0] in owners] if armored[1:] else armored
    if interest in ("lacking", "weak"):
        if len(scene.fighters) > 1 or scene.attacks:
            return subjects(scene, "dies", where, at)
        scene.attacking = None  # It was only implied by the `kill`.
        return [(fighter.side, fighter) for fighter in scene.fighters]
    if where == "by":
        doers = [mention.side for mention in after if mention.side is not None]
        return _on_side(scene, 1 - doers[0], create=False) if doers else []
    if where == "both":
        if scene.attacking is not None and not scene.on(1 - scene.attacking):
            return []
        everyone = scene.fighters if interest == "outcome" else _duel(scene)
        return [(fighter.side, fighter) for fighter in everyone]
    to_a_player = {"player", "face"} & {scene.question.words[at] for at in scene.question.clause}
    if where == "player" or (to_a_player and interest in ("hurt", "taken", "damage")):
        if scene.attacking is None and len({fighter.side for fighter in scene.fighters}) == 1:
            scene.attacking = scene.fighters[0].side
        own_attack = any(m.is_player and m.side == scene.attacking for m in before[-1:])
        return [] if scene.attacking is None or own_attack else [(1 - scene.attacking, None)]
    if where in ("attacker", "defender"):
        return _by_role(scene, interest, where)
    if where in ("other", "after"):
        return _object(scene, interest, where, at, before, after)
    if not asked and interest == "damage" and scene.attacking is not None:
        return _on_side(scene, 1 - scene.attacking, create=False)
    if not asked and interest == "life" and len(scene.lives) == 1:
        return [(next(iter(scene.lives)), None)]
    named = before[-1:] or (asked[-1:] if where == "any" else [])
    verb, then = [*scene.question.words, ""][at : at + 2]
    if (
        verb == "lose"
        and interest == "taken"
        and not (scene.lives or scene.question.has("life|damage|def"))
    ):
        return []  # `How many does he lose?` may count creatures.
    if after and where == "before" and verb == "lose" and then != "to":
        if after[0].side is None and named and named[0].side is not None:
            return _on_side(scene, named[0].side, create=False)  # "Do I lose it?"
        named = [_first_phrase(after)]  # "Do I lose my creature?"
    if after and where == "any" and after[-1].side is not None:
        named = after[-1:]
    return _meant(scene, named[0] if named else Mention(at, None), interest)


def _by_role(scene: Scene, interest: Interest, role: str) -> Subjects:
    if scene.attacking is None and role == "defender" and any(f.hits for f in scene.fighters):
        return [(fighter.side, fighter) for fighter in scene.fighters]
    if scene.attacking is None and interest != "lethal":
        return []
    side = (scene.attacking or 0) ^ (role == "defender")
    if scene.question.has("i win") and side != OPPONENT:
        return []
    if interest == "lethal" and (side in scene.lives or not scene.on(side)):
        return [(side, None)]
    return _on_side(scene, side, create=role == "attacker")


def _object(
    scene: Scene,
    interest: Interest,
    where: str,
    at: int,
    before: list[Mention],
    after: list[Mention],
) -> Subjects:
    """What is killed or damaged: named after the verb, or else the doer's enemy."""
    doer = before[-1].side if before else None
    if before and _may_be_a_creature(scene, before[-1]) and len(scene.fighters) > 1:
        return []
    if after and after[0].side is not None:
        return _meant(scene, _first_phrase(after), interest)
    if after and where == "after":
        if doer is not None and interest == "dies":
            return _on_side(scene, 1 - doer, create=True)
        return _meant(scene, after[0], interest)
    dies = scene.question.words[at] == "die" or _is_passive(scene, at)
    if interest == "damage" or (interest == "dies" and dies):
        return _meant(scene, before[-1] if before else Mention(at, None), interest)
    if doer is None and where == "other" and scene.passive:
        return []
    if doer is None and before and where == "other":
        doer = scene.fighters[0].side  # `It` is the creature that the story began with.
    doer = scene.attacking if doer is None else doer
    if doer is None and len(scene.fighters) == 1:
        doer = scene.fighters[0].side
    if doer is not None and scene.attacking is None and interest == "taken":
        if not _stands_alone(scene, doer):
            return [] if scene.on(doer) else _by_role(scene, interest, "defender")
        scene.attacking = doer  # "It has 3 damage, how much does it hit for?"
    return [] if doer is None else _on_side(scene, 1 - doer, create=scene.dialect.one_number)


def _stands_alone(scene: Scene, side: int) -> bool:
    lone = scene.fighters[0]
    return scene.fighters == scene.on(side) == [lone] and not (
        lone.words and scene.dialect.hits_back
    )


def _first_phrase(mentions: list[Mention]) -> Mention:
    """`his`, `3/4` and `creature` are three mentions of one thing, and the last says most."""
    last = mentions[0]
    for mention in mentions[1:]:
        if mention.side != last.side or last.is_player:
            break
        last = mention
    return last


def _duel(scene: Scene) -> list[Fighter]:
    """The two that `both` stands for."""
    sides = scene.on(0), scene.on(1)
    if len(sides[0]) == len(sides[1]) == 1:
        return scene.fighters
    return next((side for side in sides if len(side) == 2 and len(scene.fighters) == 3), []) * bool(
        scene.question.has("both")
    )


def _on_side(scene: Scene, side: int, *, create: bool) -> Subjects:
    fighters = scene.on(side) or ([scene.someone_on(side)] if create else [])
    return [(side, fighter) for fighter in fighters] or [(side, None)]


def _meant(scene: Scene, mention: Mention, interest: Interest) -> Subjects:
    if _is_the_open_player(scene, mention, interest):
        return [(1 - (scene.attacking or 0), None)]
    a_creature = _may_be_a_creature(scene, mention)
    if a_creature and interest == "taken" and not (scene.on(OPPONENT) or scene.dialect.hits_back):
        return [(OPPONENT, None)] * (scene.attacking != OPPONENT and not scene.on(0)[0].hits)
    if a_creature and scene.question.has(
        "my .. creature, !attack|block|attacked|blocked .. creature"
    ):
        return _on_side(scene, 0, create=False)  # "My guy attacks a 5 power, does he die?"
    if (
        scene.question.words[mention.at] == "his"
        and interest == "attack"
        and not _opponent_named(scene, mention)
    ):
        return []  # `His attack` may be that of the asker's own creature.
    if mention.side is None or a_creature:
        fighters = scene.fighters
        sturdy = [fighter for fighter in fighters if fighter.stats[1] is not None]
        if interest == "attack":
            fighters = [fighter for fighter in fighters if fighter.stats[0] is not None]
            fighters = fighters[:1] if scene.passive else fighters
        elif len(sturdy) == 1 and sturdy[0].stats[0] is None:
            fighters = sturdy
        elif sum(bool(fighter.damage) for fighter in fighters) == 1:
            fighters = [fighter for fighter in fighters if fighter.damage]
        elif scene.blocked and len(scene.on(1 - scene.blocked.side)) > 1:
            fighters = [scene.blocked]
        elif scene.attacking is not None and _it_is_the_defender(scene, interest):
            if not scene.on(1 - scene.attacking) and interest == "damage":
                return [] if scene.dialect.hits_back else [(1 - scene.attacking, None)]
            fighters = scene.on(1 - scene.attacking)
        return [(fighter.side, fighter) for fighter in fighters]
    if mention.is_player:
        # "Do I take damage?" is said of one's creature too, where players have no life.
        lifeless = interest == "dies" and mention.side not in scene.lives
        itself = scene.dialect.one_number or lifeless or interest in _OF_A_CREATURE
        itself |= bool(scene.question.has("take damage? back|hit_back"))
        return _on_side(scene, mention.side, create=True) if itself else [(mention.side, None)]
    if mention.fighter and (len(scene.on(mention.side)) == 1 or scene.names_one(mention)):
        return [(mention.side, mention.fighter)]
    return _on_side(scene, mention.side, create=True)


def _opponent_named(scene: Scene, mention: Mention) -> bool:
    return any(m.side == OPPONENT and not m.fighter for m in scene.mentions if m.at < mention.at)


def _may_be_a_creature(scene: Scene, mention: Mention) -> bool:
    """With no opponent spoken of yet, `he` may well be the asker's own creature."""
    said = scene.question.words[mention.at]
    return said == "he" and bool(scene.on(0)) and not _opponent_named(scene, mention)


def _is_the_open_player(scene: Scene, mention: Mention, interest: Interest) -> bool:
    """After `it attacks unblocked`, `he` and a bare `dead?` are the player under attack."""
    if scene.attacking is None or scene.blocks is not False or scene.on(1 - scene.attacking):
        return False
    if mention.side is None:
        unhurt = not any(fighter.damage or fighter.hits for fighter in scene.fighters)
        total = interest == "damage" and unhurt and not scene.question.has("on it")
        return total or (interest == "dies" and 1 - scene.attacking in scene.lives)
    return mention.is_player and mention.side != scene.attacking and interest != "left"


def _it_is_the_defender(scene: Scene, interest: Interest) -> bool:
    """`X hits Y, does it die` asks about Y. `Does it survive` may well ask about X."""
    words = scene.question.words
    plain = not {"survive", "blocked", "hazardous", "skirmish"} & {*words} and interest != "hurt"
    named_first = scene.fighters[0].side != scene.attacking and "elusive" in words
    return scene.passive or named_first or not scene.dialect.hits_back or plain


def _is_passive(scene: Scene, at: int) -> bool:
    """`Is it destroyed?`, as against `does it kill?`"""
    words, clause = scene.question.words, scene.question.clause
    return words[clause.start] == "is" and at == clause.stop - 1 and words[at - 1] != "to"
