"""Damage that a question tells of. Each reader gives the number of words that it understood."""

from referee.judge.questions.combat.cursor import Cursor
from referee.judge.questions.combat.scene import MOST_COPIES, OPPONENT, OWNERS
from referee.judge.questions.patterns import slot_value
from referee.table.lookup.lexicon import PAUSE

_AGAIN = (PAUSE, "and", "now", "attack", "attacked", "take", "it", "turn", "for", "by", "another")


def blows(here: Cursor) -> int:
    """`takes a 6 atk hit`, `two hits of five`, `2 more`."""
    scene = here.scene
    if (amount := here.number()) is None:
        return 0
    again = here[-1] == "and" and any(fighter.hits for fighter in scene.on(here.side))
    if (here[-1] == "take" or again) and here[1] in scene.dialect.stats and here[2] == "attack":
        scene.muddled |= again and here[3] in (*OWNERS, "it")  # "... and a 3 atk hits him."
        here.current().hits.append(amount)
        return 3
    if here[1] == "more" and here[2] in ("damage", "kill", "is", "do", PAUSE) and scene.fighters:
        scene.fighters[-1].hits.append(amount)
        return 2 + (here[2] == "damage")
    if here[-1] == "another" and here[1] == "kill" and len(scene.fighters) == 1:
        scene.fighters[0].hits.append(amount)
        here.take(-1)
        return 1
    if (here[1], here[2]) == ("damage", "icon") and amount <= MOST_COPIES:
        here.side = OWNERS.get(here[here.past(3, "all", "to", "on")], OPPONENT)
        here.current().hits += [1] * amount
        return 3
    if here[-1] in ("stop", "block") and here.just_had("armor") and not here.asking:
        here.current().hits.append(amount)  # "His armor has soaked 2 this turn."
        here.take(-1)
        return 1
    if here[1] == "attack" and here[2] in ("of", "for", "from") and (each := here.number(3)):
        here.current().hits += [each] * min(amount, MOST_COPIES)
        scene.muddled |= amount > MOST_COPIES
        return 4 + (scene.dialect.stats.get(here[4]) == 0)
    return 0


def series(here: Cursor) -> int:
    """`takes 2 then 3`, `was hit for 4 and then for 2`, `swings for 4 and 3`."""
    scene = here.scene
    amounts, length = _amounts(here)
    struck = here[-1] in ("for", "by") and here.verb in ("attack", "attacked")
    if not 1 < len(amounts) <= MOST_COPIES or not (struck or here[-1] == "take"):
        return 0
    if len(scene.fighters) == 1 and scene.fighters[0].stats != [None, None]:
        target = scene.fighters[0]
        if target.side == scene.attacking and target.stats[0] is not None:
            return 0
        target.hits += amounts
        scene.attacking, scene.attacks, here.side, here.verb = None, 0, target.side, ""
    elif scene.fighters or not (struck or here.side in scene.lives):
        return 0
    else:
        _at_the_player(here, amounts)
    return length


def _amounts(here: Cursor) -> tuple[list[int], int]:
    """Bare numbers in a row, and how many words they span."""
    amounts: list[int] = []
    ahead = length = 0
    counted = (*here.scene.dialect.stats, "life", "time", "turn", "clash")
    while amount := slot_value("#", here[ahead]):
        if here[ahead + 1] in counted or "/" in here[ahead + 1]:
            break
        amounts.append(int(amount))
        length = ahead = here.past(ahead + 1, "damage", "more")
        length += here[ahead] == "another"
        while here.is_taken(ahead) and here.at + ahead < here.scene.question.clause.start:
            ahead += 1
        ahead = here.past(ahead, *_AGAIN)
    return amounts, length


def _at_the_player(here: Cursor, amounts: list[int]) -> None:
    """Damage to a player comes from attackers of that size."""
    scene = here.scene
    side = 1 - here.side if scene.attacking is None else scene.attacking
    scene.attack_from(side)
    for amount in amounts:
        scene.blank_on(side, 0).stats[0] = amount


def damage(here: Cursor) -> int:
    """Damage that a creature has on it, is dealt by an effect, or attacks for."""
    scene, amount = here.scene, here.number()
    passive = here[-1] == "by" and here.verb == "attacked"
    again = here[-1] == "and" and here[1] in ("on", "it") and any(f.hits for f in scene.fighters)
    if amount is None or not (
        here[1] == "damage" or here[-1] in ("for", "take", "deal") or passive or again
    ):
        return 0
    length = 1 + (here[1] == "damage")
    before = here[-2 if here[-1] in ("another", "it") else -1]
    if scene.attacking is not None and (passive or (before == "for" and "attack" in here.verb)):
        attacker = scene.someone_on(scene.attacking)
        scene.muddled |= attacker.stats[0] not in (None, amount)
        attacker.stats[0] = amount
    elif before == "for" and (here.just_had("damage") or here.just_had("deal")) and scene.fighters:
        scene.fighters[-1].hits.append(amount)
    elif before == "take" and here.side in scene.lives and not scene.fighters:
        _at_the_player(here, [amount])
    elif before in ("take", "get", "for", "survive") or (before == "and" and here.current().hits):
        return length + _taken(here, amount, length)
    elif before in ("deal", "do", "put") or _is_aimed(here):
        owner = next((here[at] for at in range(1, 6) if here[at] in ("my", "his")), "")
        here.side = OWNERS.get(owner, 1 - here.side if scene.fighters else OPPONENT)
        here.current().hits += [amount] * _times(here, length)
        return length + (length == 2 and here[2] == "attack")
    else:
        _marked(here, amount, before)
    return length


def unmeasured(here: Cursor) -> int:
    """`I ping his guy` and `my damaged 2/4` tell of damage, and not of how much."""
    if (here[0], here[1]) == ("not", "damage") and here.begins_numbers(2):
        return 2
    said = here[-1] in ("i", "he", "is") and not here.asking
    if here[0] == "damage" and (said or here.begins_numbers(1)):
        scene = here.scene
        measured = any(fighter.damage or fighter.hits for fighter in scene.fighters)
        scene.muddled |= not (measured or scene.question.has("#n damage / take|for #n"))
    return 0


def _is_aimed(here: Cursor) -> bool:
    """`3 damage to it`, `is 5 damage enough to kill a 4 power`."""
    return here[2] == "to" or (here[2] in ("attack", "enough", "kill") and not here.scene.fighters)


def _taken(here: Cursor, amount: int, length: int) -> bool:
    """Whether an `earlier` follows it."""
    scene, fighter = here.scene, here.current()
    mends = scene.question.has("armor|healing|heal|ward")
    earlier = here[length] == "before" and not mends and not here.asking
    # "It blocks a 3/3 and takes 3" may be telling the same blow twice.
    retold = any(enemy.stats[0] == amount for enemy in scene.on(1 - fighter.side))
    dated = earlier or here[length] == "last"
    scene.muddled |= retold and scene.attacking is not None and not dated
    fighter.hits += [amount] * _times(here, length)
    # Had it died of this, a bonus that came later could not save it.
    fatal = sum(fighter.hits) + fighter.damage >= (fighter.stats[1] or amount + 1)
    later = scene.question.words[here.at :]
    scene.muddled |= fatal and any(word == "surge" or word[0] == "+" for word in later)
    return earlier


def _times(here: Cursor, ahead: int) -> int:
    """`takes 2 damage twice`."""
    turns = here[ahead + 1] in ("turn", "clash") and not here.scene.dialect.hits_back
    if not (here.number(ahead) is not None and (here[ahead + 1] == "time" or turns)):
        return 1
    here.take(ahead)
    here.scene.muddled |= here[ahead] not in map(str, range(MOST_COPIES + 1))
    return 1 if here.scene.muddled else int(here[ahead])


def _marked(here: Cursor, amount: int, before: str) -> None:
    fighter = here.current()
    listed = before == "and" and here[-2] in here.scene.dialect.stats
    marked = listed or before in ("have", "with") or "on" in (here[2], here[-1])
    vague = not marked and (here.asking or here.verb or fighter.hits)
    # "6 damage on a 5 power with 2 armor": before the armor, or after?
    unsure = here[2] == "on" and here.begins_numbers(3) and here.scene.question.has("armor")
    here.scene.muddled |= bool(fighter.damage or unsure or vague or here.group)
    fighter.damage = amount
    here.scene.question.take("damage on? it? from last turn")
