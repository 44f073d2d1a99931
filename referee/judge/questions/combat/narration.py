"""Reading a fight from left to right: who does what to whom."""

from referee.judge.questions.combat import blocks, descriptions, verbs
from referee.judge.questions.combat.cursor import Cursor
from referee.judge.questions.combat.scene import OPPONENT, OWNERS, Dialect, Mention, Scene
from referee.judge.questions.question import Question
from referee.table.lookup.lexicon import PAUSE


def read(question: Question, dialect: Dialect) -> Scene:
    """Each reader gives the number of words that it understood, and the first to do so wins."""
    here = Cursor(Scene(question, dialect))
    readers = (_owner, _life, _role, *blocks.READERS, _turn_about, *descriptions.READERS)
    for passage in _passages(question, dialect):
        here.at = passage.start
        while here.at < passage.stop:
            if here.at in (question.clause.start, question.clause.stop):
                here.pause()
            # `Does my 3/3 kill his 2/3` asks and tells with one word.
            skipped = here.at in question.taken and here[0] not in (*verbs.HARMS, "survive")
            lengths = (reader(here) for reader in (*readers, verbs.action, _idle_word, _link))
            length = 0 if skipped else next(filter(None, lengths), 0)
            question.taken.update(range(here.at, here.at + length))
            here.at += length or 1
    return here.scene


def _passages(question: Question, dialect: Dialect) -> list[range]:
    """`Does his die if ...` is about creatures that are yet to come, so it is read last."""
    clause, everything = question.clause, range(len(question.words))
    telling = {*dialect.keywords, *dialect.numbered, *question.cards, "attack", "block"}
    words = question.words[: clause.stop]
    if clause.start or any(word in telling or word[-1].isdigit() for word in words):
        return [everything]
    rest = question.words[clause.stop :]
    refers_back = "it" in rest[:2] or not any(word[-1].isdigit() for word in rest)
    return [everything] if refers_back else [everything[clause.stop :], clause]


def _turn_about(here: Cursor) -> int:
    """Numbers that nobody claims are the other side's, if they block or hit what came before."""
    scene = here.scene
    if here[-1] not in (PAUSE, "and") or not here.begins_numbers(0):
        return 0
    ahead = here.past(1, *scene.dialect.stats, "creature")
    if (here[ahead], here[ahead + 1]) == ("attack", "it") and scene.is_lone:
        here.side, here.owned = 1 - scene.fighters[0].side, False
    elif (here[ahead], here[ahead + 1]) == ("block", "it") and scene.attacking is not None:
        here.side, here.verb = 1 - scene.attacking, ""
    return 0


def _owner(here: Cursor) -> int:
    """`my`, `he`; and `he's on 17`."""
    scene = here.scene
    if here[0] == "his_turn" and not scene.dialect.hits_back and here[-2] != "move_up":
        scene.attack_from(OPPONENT)  # Where attacks are compulsory, the turn says whose they are.
        return 1
    if here[0] == "it":
        scene.mentions.append(Mention(here.at, None))
        if here[-1] == "attack" and scene.on(1 - here.subject):
            here.struck()
    if here[0] not in OWNERS:
        return 0
    here.side, here.owned = OWNERS[here[0]], here[0] in ("my", "his")
    is_player = not here.owned or here[1] in ("life", "face")
    scene.mentions.append(Mention(here.at, here.side, is_player=is_player))
    lead = 1 + (here[1] == "life")
    lead = here.past(lead, "is", "have")
    lead += here[lead] == "on"
    life, after = here.number(lead), here[lead + 1]
    counted = after in (*scene.dialect.stats, "damage", "attack", "creature", "ready")
    if life is None or counted or (scene.dialect.one_number and after != "life"):
        return 1
    if after == PAUSE and here.number(lead + 2) is not None and here[lead + 3] == "and":
        return 1  # "I have 2, 3 and 4 atk."
    if not (
        here[lead - 1] == "on"
        or (here[1], here[2]) == ("is", "have")
        or "life" in (here[1], after)
        or after == PAUSE
    ):
        return 1
    scene.lives[here.side] = life
    return lead + 1 + (after == "life")


def _life(here: Cursor) -> int:
    """`at 4 life`, `hits me from 15`: the life of whoever was last spoken of."""
    scene, life = here.scene, here.number()
    if life is None or (here.owned and not here.verb):
        return 0
    bare = here[-1] == "from" and here[1] == PAUSE and here.speaker is not None
    placed = here.at == 0 or here[-1] in ("have", "on", "with", "and", "from")
    if not (bare or (here[1] == "life" and placed)):
        return 0
    side = here.side if here.speaker is None else here.speaker
    # "His 3/3 with 4 life" is a creature's.
    if here[-1] in ("have", "with") and scene.fighters and here[-2] not in ("i", "he", "and"):
        return 0
    scene.muddled |= side in scene.lives
    scene.lives[side] = life
    return 1 + (not bare)


def _role(here: Cursor) -> int:
    scene = here.scene
    if here[0] == "creature" and (here.owned or here.verb) and not here.group:
        here.mention(here.current())
    role = "blocker" if here[0] == "guard" and here[1] in ("die", "survive", "take") else here[0]
    if role not in ("attacker", "blocker", "defender"):
        return 0
    scene.blocks = True if role == "blocker" else scene.blocks
    defends = role != "attacker"
    if here.owned or scene.attacking is None:
        scene.attack_from(here.side ^ defends)
    assert scene.attacking is not None
    here.mention(scene.someone_on(scene.attacking ^ defends))
    return 1


def _link(here: Cursor) -> int:
    """Small words that change sides."""
    scene = here.scene
    numbers = here.begins_numbers(1) or (here[1].isdecimal() and here.begins_numbers(2))
    if here[0] == PAUSE:
        here.pause()
    elif here[0] in ("let", "take") and numbers and here.side in scene.lives and not scene.fighters:
        here.side, here.verb = 1 - here.side, ""  # "I'm on 12 and let a 3/3 through."
        scene.attack_from(here.side)
    elif here[0] == "let" and scene.attacking is not None:
        here.side, here.verb = scene.attacking, ""
    elif here[0] in ("after", "if", "when", "opposite") and numbers and scene.is_lone:
        here.side, here.owned = 1 - here.side, False  # "What is a 2/8 on after a 5/1 hits it?"
    elif (here.verb, here[0]) in (("attacked", "by"), ("attack", "to"), ("attack", "against")):
        here.side = 1 - here.subject
    elif here[0] == "by" and numbers and not (here.verb or here.asking or here[1][0] in "+-"):
        scene.muddled = True  # Something was done by that creature, and it is not known what.
    elif (here.verb, here[0], here[2]) == ("block", "and", "with"):
        # "I block the 2/2 with a 2/3 and the 4/4 with a 1/1."
        paired = numbers and here.begins_numbers(here.past(3, "my", "his"))
        here.side = 1 - here.subject if paired else here.side
    elif here[0] == "with" and here.verb in ("attack", "block") and here[-1] != here.verb:
        # `attacks his 3/3 with a 4/4`, as against `attacks his guy with 3 power`.
        target = scene.latest.get(here.side)
        described = not target or target.stats != [None, None]
        if numbers and (here.verb == "block" or described):
            here.side = here.subject
    return 0


def _idle_word(here: Cursor) -> int:
    """`they both attack`, `I use my 4 power to fight`."""
    if here[0] == "both":
        attack = here[1] == "block" or "attack" in (here[1], here[-1 - (here[-1] == "with")])
        return int(attack and len(here.scene.on(here.side)) == 2)
    return int(here[0] == "use" and bool(here.scene.question.has("use my .. to attack")))
