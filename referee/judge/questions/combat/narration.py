"""Reading a fight from left to right: who does what to whom."""

from dataclasses import replace

from referee.judge.questions.combat import descriptions
from referee.judge.questions.combat.cursor import Cursor
from referee.judge.questions.combat.scene import OPPONENT, OWNERS, Dialect, Mention, Scene
from referee.judge.questions.question import Question
from referee.table.lookup.lexicon import PAUSE

_VERBS = ("attack", "attacked", "block", "blocked")
_HARMS = ("kill", "deal")


def read(question: Question, dialect: Dialect) -> Scene:
    """Each reader gives the number of words that it understood, and the first to do so wins."""
    here = Cursor(Scene(question, dialect))
    readers = (_owner, _life, _role, *descriptions.READERS, _unblocked, _verb, _link)
    while here.at < len(question.words):
        # `Does my 3/3 kill his 2/3` asks and tells with one word.
        skipped = here.at in question.taken and here[0] not in _HARMS
        length = 0 if skipped else next(filter(None, (reader(here) for reader in readers)), 0)
        question.taken.update(range(here.at, here.at + length))
        here.at += length or 1
    return here.scene


def _owner(here: Cursor) -> int:
    """`my`, `he`; and `he's on 17`."""
    scene = here.scene
    if here[0] == "it":
        scene.mentions.append(Mention(here.at, None))
    if here[0] not in OWNERS:
        return 0
    here.side, here.owned = OWNERS[here[0]], here[0] in ("my", "his")
    is_player = not here.owned or here[1] in ("life", "face")
    scene.mentions.append(Mention(here.at, here.side, is_player=is_player))
    lead = 1 + (here[1] == "life")
    lead += here[lead] in ("is", "have")
    lead += here[lead] == "on"
    life, after = here.number(lead), here[lead + 1]
    if life is None or after in (*scene.dialect.stats, "damage", "attack", "creature", "ready"):
        return 1
    if not (here[lead - 1] == "on" or "life" in (here[1], after) or after == PAUSE):
        return 1
    scene.lives[here.side] = life
    return lead + 1 + (after == "life")


def _life(here: Cursor) -> int:
    life = here.number()
    if life is None or here[1] != "life" or here.owned:
        return 0
    if here.at and here[-1] not in ("have", "on", "with"):
        return 0
    here.scene.lives[here.side] = life
    return 2


def _role(here: Cursor) -> int:
    scene = here.scene
    if here[0] == "creature" and (here.owned or here.verb):
        here.mention(here.current())
    if here[0] not in ("attacker", "blocker", "defender"):
        return 0
    scene.blocks = True if here[0] == "blocker" else scene.blocks
    defends = here[0] != "attacker"
    if here.owned or scene.attacking is None:
        scene.attack_from(here.side ^ defends)
    assert scene.attacking is not None
    here.mention(scene.someone_on(scene.attacking ^ defends))
    return 1


def _unblocked(here: Cursor) -> int:
    if here[0] == "not" and here[-1] == "is" and here[1] == PAUSE and here.verb == "blocked":
        return 1  # "My 4/4 is blocked and my 3/2 isn't."
    if here[0] != "not" or here[1] not in ("block", "blocked", "blocker"):
        return 0
    if (here[1] == "block" and here[2] in ("my", "his")) or here[-1] == "from":
        here.scene.attack_from(1 - here.side)
    here.unblocked()
    return 2


def _verb(here: Cursor) -> int:
    scene = here.scene
    if here[0] == "attack" and here[-1] in ("1st", "2nd") and scene.attacking is not None:
        return 1
    verb = "attack" if _implies_attack(here) else here[0]
    if verb in _HARMS and here.number(1) is None:
        here.side, here.owned = 1 - here.side, False
    if verb not in _VERBS:
        return 0
    if scene.fighters and here[1] == "my" and _unclaimed(scene):
        _hand_over(here)
    if verb == "attack" and here[-1] == "it" and scene.fighters:
        here.side = scene.fighters[-1].side
    elif verb in ("attack", "blocked") and here.verb and here[-1] in ("and", "is", "it"):
        here.side = here.subject  # "My 5/9 attacks and is blocked by ..."
    scene.attack_from(here.side ^ (verb in ("attacked", "block")))
    scene.attacks += verb in ("attack", "attacked") and not here.asking
    scene.passive |= verb == "attacked"
    scene.blocks = True if verb in ("block", "blocked") else scene.blocks
    if verb == "blocked":
        scene.blocked = scene.latest.get(here.side)
    here.subject, here.verb, here.owned = here.side, verb, False
    if verb == "blocked" or (verb != "attacked" and here[1] != "with"):
        here.side = 1 - here.side
    return 1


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
    hurt = any(fighter.hits for fighter in scene.fighters)
    harms = here[0] in (*_HARMS, "against") and not hurt
    by_effect = here[0] == "deal" and here.number(1) is not None
    return (into or harms) and not by_effect and scene.attacking is None and bool(scene.fighters)


def _link(here: Cursor) -> int:
    """Small words that change sides."""
    if here[0] == PAUSE:
        here.verb, here.owned = "", False
    elif (here.verb, here[0]) in (("attacked", "by"), ("attack", "to"), ("attack", "against")):
        here.side = 1 - here.subject
    elif here[0] == "with" and here.verb in ("attack", "block") and here[-1] != here.verb:
        # `attacks his 3/3 with a 4/4`, as against `attacks his guy with 3 power`.
        target = here.scene.latest.get(here.side)
        described = not target or target.stats != [None, None]
        if here.begins_numbers(1) and (here.verb == "block" or described):
            here.side = here.subject
    return 0
