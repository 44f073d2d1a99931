"""Several creatures at once. Each reader gives the number of words that it understood."""

from referee.judge.questions.combat.cursor import Cursor
from referee.judge.questions.combat.scene import MOST_COPIES, OWNERS, Fighter
from referee.judge.questions.patterns import slot_value
from referee.table.lookup.lexicon import PAUSE

_Stats = list[int | None]


def twins(here: Cursor) -> int:
    """`two unblocked 4/4s`, `three units with 2 atk each`, `both his 4/4s`."""
    dialect = here.scene.dialect
    both = here[0] == "both" and not here.scene.fighters
    count = 2 if both else here.number()
    if not count or count > MOST_COPIES:
        return 0
    nouns = ("creature", "attacker") * (count > 1)
    leading = ("ready", "new", "of", "not", "block", "my", "his", *dialect.keywords)
    ahead = here.past(1, *leading)
    ahead = here.past(ahead + 1, "with", "of", "each") if here[ahead] in nouns else ahead
    between = [here[at] for at in range(1, ahead)]
    unblocked = between.count("not") == 1 and "not block" in " ".join(between)
    if {"not", "block"} & {*between} and not unblocked:
        return 0
    each, length = _numbers(here, ahead)
    if len(each) not in (1, count) or _names_some_again(here, each[0]):
        return 0
    for owner in OWNERS.keys() & between:
        here.side, here.owned = OWNERS[owner], True
    if unblocked:
        here.unblocked()
    for fighter in _bring_in(here, each * (count // len(each))):
        fighter.words += [dialect.keywords[word] for word in between if word in dialect.keywords]
    return ahead + length


def listed(here: Cursor) -> int:
    """`units with 2, 3 and 4 atk`."""
    each, length = _numbers(here, 0)
    if not 1 < len(each) <= MOST_COPIES or here[-1] not in ("with", "have", "my", "his"):
        return 0
    _bring_in(here, each)
    return length


def one_of_them(here: Cursor) -> int:
    """`two 3/3s, one is rested`: what follows holds for that one alone."""
    ahead = here.past(1, "of", "it")
    if here[0] != "1" or not here.group or here[ahead] not in ("is", "get", "have"):
        return 0
    here.scene.muddled |= any(each.stats != here.group[0].stats for each in here.group)
    here.side, here.group = here.group[0].side, []
    return ahead


def _numbers(here: Cursor, start: int) -> tuple[list[_Stats], int]:
    """The creatures of `4/4`, `3 atk` or `2 and 3 atk`; and how many words that is."""
    if (typed := slot_value("%", here[start])) and typed[0].isdigit():
        return [[int(number) for number in typed.split("/")]], 1
    each: list[_Stats] = []
    ahead = start
    while (value := here.number(ahead)) is not None:
        each.append([value, None])
        joined = len(each) == 1 or here[ahead - 1] == "and"
        stat = here.scene.dialect.stats.get(here[ahead + 1]) == 0
        if joined and (stat or (here[ahead + 1] == "attack" and here[start - 1] == "with")):
            return each, ahead + 2 - start
        ahead = here.past(ahead + 1, PAUSE, "and")
    return [], 0


def _names_some_again(here: Cursor, stats: _Stats) -> bool:
    """`He blocks two of the 3/3s` brings in no more of them."""
    return any(fighter.stats == stats for fighter in here.scene.on(here.side))


def _bring_in(here: Cursor, each: list[_Stats]) -> list[Fighter]:
    here.mind_strangers()
    group = []
    for stats in each:
        group.append(here.mention(here.without(0)))
        group[-1].stats = [*stats]
    here.group = group * (len(group) > 1)
    return group
