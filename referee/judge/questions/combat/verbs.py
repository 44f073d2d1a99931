"""Who attacks and who blocks, by the verbs of a question."""

from dataclasses import replace

from referee.judge.questions.combat.cursor import Cursor
from referee.judge.questions.combat.scene import ASKER, OPPONENT, Scene
from referee.table.lookup.lexicon import PAUSE

HARMS = ("kill", "deal")
_JOINS = ("with", "and")
_VERBS = ("attack", "attacked", "block", "blocked")


def action(here: Cursor) -> int:
    """Gives the number of words that it understood."""
    scene = here.scene
    if here[0] == "attack" and here[-1] in ("1st", "2nd") and scene.attacking is not None:
        return 1
    a_noun = here[-1] in ("in", *scene.dialect.stats) and here[1] == PAUSE and here.asking
    if here[0] == "attack" and a_noun and scene.attacking is not None:
        return 1  # "... kills it in a fight", "... survives a 4 atk hit".
    if _is_a_duel(here):
        scene.attacking, scene.blocks = ASKER, None if scene.dialect.one_number else True
        return 1
    if _is_adjective(here):
        scene.attack_from(here.side ^ (here[0] == "block"))
        scene.blocks = True if here[0] == "block" else scene.blocks
        return 1
    verb = _verb_meant(here)
    if verb in HARMS and here.number(1) is None and not _awaits_its_target(here):
        here.side, here.owned = 1 - here.side, False
    if verb not in _VERBS:
        return 0
    ahead = here.past(1, "by", "on", "to", PAUSE, "and")
    mine = here[ahead] in ("my", "i") and (
        here[1] not in (PAUSE, "and") or here[ahead + 1] == "block"
    )
    mine |= here[ahead] == "my" and "block" in (here[ahead + 2], here[ahead + 3])
    if scene.fighters and mine and _unclaimed(scene):
        _hand_over(here)
    here.side = _doer(here, verb)
    _bank_damage(here)
    if verb == "attack" and scene.attacking is None and scene.dialect.hits_back:
        _leave_behind(here)
    scene.attack_from(here.side ^ (verb in ("attacked", "block")))
    scene.attacks += verb in ("attack", "attacked") and not here.asking
    scene.passive |= verb == "attacked"
    scene.blocks = True if verb in ("block", "blocked") else scene.blocks
    if verb == "blocked" and here.side in scene.latest:
        both = here[-1] in ("both", "all")
        for attacker in scene.on(here.side) if both else here.group or [here.current()]:
            scene.stop(attacker)
    here.subject, here.verb, here.owned, here.group = here.side, verb, False, []
    here.side ^= _faces_the_other_side(here, verb)
    return 1


def _faces_the_other_side(here: Cursor, verb: str) -> bool:
    """Whether the next creature to be named is the enemy of the verb's subject."""
    dialect = here.scene.dialect
    if verb == "attacked":
        return (
            here[0] not in (verb, "attack")
            or here[1] == "from"
            or (here.begins_numbers(1) and not dialect.one_number)
        )
    if verb == "blocked":
        return True
    # Where only players can be attacked, `I swing a 5/5` is `I swing with a 5/5`.
    sent = (dialect.hits_back and not dialect.one_number) or _goes_into_another(here)
    own = verb == "attack" and here[-1] in ("i", "he") and sent and here[1][0].isdigit()
    return here[1] != "with" and not own


def _goes_into_another(here: Cursor) -> bool:
    """`I swing a 3/1 into his 7/7`."""
    dialect, ahead = here.scene.dialect, 1
    while here[ahead][0].isdigit() or here[ahead] in (*dialect.stats, *dialect.keywords, *_JOINS):
        ahead += 1
    ahead = here.past(ahead, "creature", "all")
    return here[ahead] in ("to", "on") and here[ahead + 1] != "it"


def _is_a_duel(here: Cursor) -> bool:
    """`My 3/3 and his 3/3 fight`: with no keywords, it is no matter which attacks."""
    scene = here.scene
    facing = sorted(fighter.side for fighter in scene.fighters) == [ASKER, OPPONENT]
    even = facing and scene.dialect.hits_back and all(f.is_plain for f in scene.fighters)
    ends = here[1] == PAUSE or here.at + 1 == scene.question.clause.start
    fight = "attack" if scene.dialect.one_number else "battle"
    return even and ends and here[0] == fight and here.just_had("and") and scene.attacking is None


def _is_adjective(here: Cursor) -> bool:
    """`my attacking 4/2 is blocked`."""
    leads = here.at == 0 or here[-1] in ("my", "his")
    return here[0] in ("attack", "block") and leads and "/" in here[1] and here[2] in _VERBS


def _leave_behind(here: Cursor) -> None:
    """In `I have a 5/5 and a 4/4 and attack with the 5/5`, only what is named now attacks."""
    scene = here.scene
    own = scene.on(here.side)
    scene.muddled |= here.resumed and len(own) > 1
    chosen = here[1] == "with" and here.begins_numbers(here.past(2, "my", "his"))
    if chosen and own and all(fighter.stats[0] is not None for fighter in own):
        armored = scene.dialect.one_number and any(fighter.stats[1] for fighter in own)
        scene.muddled |= armored or any(f.damage or f.hits or not f.is_plain for f in own)
        scene.fighters = scene.on(1 - here.side)
        scene.mentions = [mention for mention in scene.mentions if mention.fighter not in own]
        del scene.latest[here.side]


def _bank_damage(here: Cursor) -> None:
    """`It took 4, and now fights`: with nothing to soak that up, the fight begins with it on."""
    scene = here.scene
    if not scene.dialect.one_number or scene.question.has("armor"):
        return
    for fighter in scene.fighters:
        if fighter.is_plain and fighter.damage + sum(fighter.hits) < (fighter.stats[0] or 0):
            fighter.damage, fighter.hits = fighter.damage + sum(fighter.hits), []


def _verb_meant(here: Cursor) -> str:
    scene = here.scene
    if (here[-2], here[-1], here[0]) == ("have", "is", "attack"):
        return "attacked"
    if (here[0], here[1]) == ("defend", "against"):
        here.take(1)
        return "attacked"
    if here[0] == "gang" and here[1] not in ("block", "blocked"):
        return "block"
    if here[0] == "attack" and here[-1] in ("survive", "take") and here[1] in ("from", "by"):
        return "attacked"
    if _suffers(here):
        # "Does it die to a 5 power" does not say who attacks, which keywords care about.
        dialect = scene.dialect
        keywords = {*dialect.keywords, *dialect.numbered} & {*scene.question.words}
        scene.muddled |= dialect.one_number and bool(keywords)
        return "attacked"
    if not _implies_attack(here):
        return here[0]
    scene.muddled |= here[-1] == "it" and all(map(scene.on, (ASKER, OPPONENT)))  # Which one?
    # `Against` does not say who attacks, but whose turn it is does.
    turn = scene.question.take("his_turn" if here.side == ASKER else "my turn")
    return "attacked" if turn else "attack"


def _suffers(here: Cursor) -> bool:
    """`dies to a 3/1`, `survives his 4 atk`."""
    fate = here[0] == "survive" or (here[-1] == "die" and here[0] in ("to", "by"))
    fate |= (here[-1], here[0]) in (("take", "from"), ("lose", "to"))
    enemy = here.begins_numbers(here.past(1, "my", "his", *here.scene.dialect.keywords))
    return fate and enemy and here.scene.is_lone


def _doer(here: Cursor, verb: str) -> int:
    scene = here.scene
    if verb == "attack" and here[-1] == "it" and scene.fighters:
        return scene.fighters[-1].side
    if verb in ("attack", "blocked") and here.verb and here[-1] in ("and", "is", "it"):
        return here.subject  # "My 5/9 attacks and is blocked by ..."
    if verb == "blocked" and here[-1] == PAUSE and scene.attacking is not None:
        return scene.attacking
    if _suffers(here):
        return scene.fighters[0].side
    if verb == "block" and here[-1] in ("and", "but") and scene.attacking is not None:
        return 1 - scene.attacking
    if (here[-1], verb, here[1]) == ("and", "attack", "it") and here.speaker is not None:
        return here.speaker  # "I deal 2 to his 5 power and fight it."
    return here.side


def _awaits_its_target(here: Cursor) -> bool:
    """In `does 5 damage kill a 4 power`, the damage came before its creature."""
    fighter = here.scene.latest.get(here.side)
    return bool(fighter and fighter.hits and fighter.stats == [None, None])


def _unclaimed(scene: Scene) -> bool:
    return scene.attacking is None and all(mention.fighter for mention in scene.mentions)


def _hand_over(here: Cursor) -> None:
    """In `a 2/3 blocks my 3/3`, the creature that nobody claimed is the opponent's."""
    scene = here.scene
    for fighter in scene.fighters:
        fighter.side = OPPONENT
    here.side, scene.latest = OPPONENT, {OPPONENT: scene.fighters[-1]}
    scene.mentions = [replace(mention, side=OPPONENT) for mention in scene.mentions]


def _implies_attack(here: Cursor) -> bool:
    """`3 atk into 4 def`, and `does my 3/3 kill his 2/3`."""
    scene = here.scene
    numbers = here[1][0].isdigit() or here[1] in (*scene.dialect.stats, "my", "his")
    into = here[0] == "to" and numbers and here[-1] not in ("damage", "down")
    into &= not _awaits_its_target(here)
    hurt = any(fighter.hits for fighter in scene.fighters)
    harms = here[0] in (*HARMS, "against") and not hurt
    by_effect = here[0] == "deal" and here.number(1) is not None
    return (into or harms) and not by_effect and scene.attacking is None and bool(scene.fighters)
