"""What is said of a creature. Each reader gives the number of words that it understood."""

from referee.judge.questions.combat import groups, harm
from referee.judge.questions.combat.cursor import Cursor
from referee.judge.questions.combat.scene import OWNERS, Fighter
from referee.judge.questions.patterns import slot_value


def card(here: Cursor) -> int:
    if not (named := here.scene.question.cards.get(here[0])):
        return 0
    here.mention(here.known(lambda other: other.card is named) or here.without(0)).card = named
    return 1


def both_numbers(here: Cursor) -> int:
    """`3/4`, or `+1/+1`."""
    if not (typed := slot_value("%", here[0])):
        return 0
    if typed[0] in "+-":
        here.aim(1)
        _boosted(here, typed)
        return 1
    stats: list[int | None] = [int(number) for number in typed.split("/")]
    here.mind_strangers()
    fighter = here.known(lambda other: other.stats == stats, 1)
    here.mention(fighter or _newcomer(here, 0, stats)).stats = stats
    return 1


def _newcomer(here: Cursor, stat: int, stats: list[int | None]) -> Fighter:
    """Numbers that come again, outside a list, could be the same creature or another."""
    scene = here.scene
    again = any(other.stats == stats for other in scene.on(here.side))
    listed = any(m.fighter and here.at - m.at <= 4 for m in scene.mentions)
    other = {"other", "another", "1", "2nd"} & {here[-1], here[-2]}
    scene.muddled |= again and not (listed or other)
    return here.without(stat)


def keyword(here: Cursor) -> int:
    if not (word := here.scene.dialect.keywords.get(here[0])):
        return 0
    # In `a 3/2 and a rested 6/6`, the keyword goes with the numbers that follow it.
    ahead = 1 + ((here[0], here[1]) == ("backline", "have"))
    if leads := here.begins_numbers(ahead) and here[-1] not in ("is", "have", "with"):
        here.mind_strangers()
    fighter = here.known(lambda other: other.has(word))
    fighter = here.mention(fighter or (here.without(0) if leads else here.current()))
    for each in _all_meant(here, fighter):
        each.words += [word] * (not each.has(word))
    return 1


def _all_meant(here: Cursor, fighter: Fighter) -> list[Fighter]:
    """Those that a description holds for: `both are rested`, `two 3/3s with flying`."""
    back = -1 - (here[-1] in ("is", "have", "with"))
    if here[back] not in ("both", "all"):
        return here.group if fighter in here.group else [fighter]
    here.take(back)
    if len(here.scene.fighters) < 2:
        return [here.scene.shared]
    own = here.scene.on(fighter.side)
    return own if len(own) > 1 else here.scene.fighters


def column(here: Cursor) -> int:
    """`in column 2`."""
    number = here.number(1)
    placed = here[-1] == "in" or "/" in here[-1]
    if here[0] != "column" or number is None or not placed or here.asking:
        return 0
    fighter = here.mention(here.current())
    here.scene.muddled |= fighter.column is not None or bool(here.group)
    fighter.column = number
    return 2


def beside_the_point(here: Cursor) -> int:
    """`my 5 cost 2/6`, `a fabled 6/8`, `2 damage counters`."""
    if here[1] == "cost" and here.number() is not None and here.begins_numbers(2):
        return 2
    rarity = here[0] in ("fabled", "common") and here.begins_numbers(1)
    return int(rarity or (here[-1], here[0]) == ("damage", "counter"))


def lack(here: Cursor) -> int:
    """`no armor`, `doesn't have skirmish`."""
    dialect, ahead = here.scene.dialect, 1 + (here[1] == "have")
    qualities = (*dialect.keywords, *dialect.numbered, "armor")
    if here[0] != "not" or here[ahead] not in qualities:
        return 0
    here.mention(here.current())
    while here[ahead + 1] in ("or", "not") and here[ahead + 2] in qualities:
        ahead += 2
    return ahead + 1


def numbered_keyword(here: Cursor) -> int:
    """`assault 2`, or `2 assault`."""
    for word, number in ((0, 1), (1, 0)):
        if here[word] in here.scene.dialect.numbered and (value := here.number(number)) is not None:
            here.aim(5 if (here[2], here[3]) == ("and", here[0]) else 2)
            fighter = here.mention(here.current())
            further = fighter.has(here[word])
            (fighter.gains if further else fighter.words).append(f"{here[word]}={value}")
            return 2
    return 0


def boost(here: Cursor) -> int:
    """`+2 atk`, `two +1 counters`, `2 power counters`."""
    stats = here.scene.dialect.stats
    if (count := here.number()) and here[1] in stats and here[2] == "counter":
        here.current().boosts.append(f"+{count}/+0")
        return 3
    if not (each := slot_value("+", here[0])):
        return 0
    named = here[1] in (*stats, "counter")
    if not (named or here.scene.dialect.one_number):
        return 0
    if times := here.number(-1):
        here.take(-1)
    change = f"{int(each) * (times or 1):+}"
    _boosted(here, f"+0/{change}" if stats.get(here[1]) else f"{change}/+0")
    return 1 + named + (named and here[2] == "counter")


def _boosted(here: Cursor, change: str) -> None:
    scene = here.scene
    # "I give it -2/-2" is not said of one's own.
    scene.muddled |= "-" in change and here[-1] == "it" and len(scene.fighters) > 1
    scene.muddled |= not here.group and any(map(here.just_had, ("each", "both", "all", "we")))
    for ahead in range(-4, 3):
        if here[ahead] == "buff" or (here[ahead] in ("play", "respond") and -3 < ahead < 0):
            here.take(ahead)
    for fighter in here.group or [here.current()]:
        fighter.boosts.append(change)


def one_number(here: Cursor) -> int:
    """`3 atk`, `armor 2`, `down to 3 def`."""
    scene, stats = here.scene, here.scene.dialect.stats
    fresh = here[1] == "new"
    if here[0] in stats and (value := here.number(1)) is not None:
        stat = stats[here[0]]
    elif (value := here.number()) is not None and (
        here[1 + fresh] in stats or _attack_is_a_stat(here)
    ):
        stat = stats.get(here[1 + fresh], 0)
    else:
        return 0
    if (here[-2], here[-1]) == ("down", "to") and scene.fighters:
        scene.fighters[-1].stats[stat] = value
    else:
        here.mind_strangers()
        _set(here, stat, value)
    return 2 + fresh


def bare_number(here: Cursor) -> int:
    """`my 5 attacks his 3`, and the `one` of `one blocker`."""
    if here[0] == "1" and here[1] in ("blocker", "creature", "attacker", "of"):
        return 1
    if (value := here.number()) is not None and here[-1] == "attack" and here[1] in ("to", "on"):
        here.scene.someone_on(here.subject).stats[0] = value
        return 1
    worn = (here[-2], here[-1]) == ("down", "to") and not here.scene.dialect.hits_back
    if value is not None and worn and here.scene.fighters:
        here.scene.fighters[-1].stats[1] = value
        return 1
    if value is None or not here.scene.dialect.one_number:
        return 0
    named_before = here.asking and any(f.stats[0] == value for f in here.scene.fighters)
    owned = here[-1 - (here[-1] == "is")] in ("my", "his")
    if not owned and not (named_before and here[1] in ("die", "survive", "take")):
        return 0
    _set(here, 0, value)
    return 1


def _set(here: Cursor, stat: int, value: int) -> None:
    fighter = here.known(lambda other: other.stats[stat] == value, 0 if stat else 2)
    fighter = fighter or _newcomer(here, stat, [None, value] if stat else [value, None])
    for each in _all_meant(here, here.mention(fighter)):
        each.stats[stat] = value


def _attack_is_a_stat(here: Cursor) -> bool:
    """`my 3 attack hits`, as against `my 3 attacks his 4`."""
    verbs = sum(
        word in ("attack", "attacked", "kill", "block") for word in here.scene.question.words
    )
    versus = here[2] in ("against", "to") and here[4] in here.scene.dialect.stats
    return here[1] == "attack" and (versus or (verbs > 1 and here[2] not in (*OWNERS, "it", "to")))


READERS = (
    card,
    both_numbers,
    column,
    beside_the_point,
    lack,
    numbered_keyword,
    keyword,
    boost,
    harm.blows,
    one_number,
    groups.twins,
    groups.listed,
    groups.one_of_them,
    harm.series,
    harm.damage,
    harm.unmeasured,
    bare_number,
)
