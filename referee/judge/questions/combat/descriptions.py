"""What is said of a creature. Each reader gives the number of words that it understood."""

from referee.judge.questions.combat.cursor import Cursor
from referee.judge.questions.combat.scene import OPPONENT, OWNERS
from referee.judge.questions.patterns import slot_value
from referee.table.lookup.lexicon import PAUSE

_MOST_COPIES = 6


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
        here.current().boosts.append(typed)
        return 1
    stats: list[int | None] = [int(number) for number in typed.split("/")]
    here.mind_strangers()
    here.mention(here.known(lambda other: other.stats == stats) or here.without(0)).stats = stats
    return 1


def twins(here: Cursor) -> int:
    """`two unblocked 4/4s`."""
    unblocked = (here[1], here[2]) == ("not", "block")
    ahead = 1 + 2 * unblocked + (here[1] == "ready")
    count, typed = here.number(), slot_value("%", here[ahead])
    if not (count and count <= _MOST_COPIES and typed and typed[0].isdigit()):
        return 0
    if unblocked:
        here.unblocked()
    here.mind_strangers()
    for _ in range(count):
        here.mention(here.without(0)).stats = [int(number) for number in typed.split("/")]
    return ahead + 1


def keyword(here: Cursor) -> int:
    if not (word := here.scene.dialect.keywords.get(here[0])):
        return 0
    # In `a 3/2 and a rested 6/6`, the keyword goes with the numbers that follow it.
    fighter = here.known(lambda other: other.has(word))
    fighter = here.mention(
        fighter or (here.without(0) if here.begins_numbers(1) else here.current())
    )
    everyone = here[-1] in ("both", "all")
    if everyone:
        here.take(-1)
    for each in here.scene.on(fighter.side) if everyone else [fighter]:
        each.words += [word] * (not each.has(word))
    return 1


def lack(here: Cursor) -> int:
    """`no armor`, `doesn't have skirmish`."""
    dialect, ahead = here.scene.dialect, 1 + (here[1] == "have")
    if here[0] != "not" or here[ahead] not in (*dialect.keywords, *dialect.numbered, "armor"):
        return 0
    here.mention(here.current())
    return ahead + 1


def numbered_keyword(here: Cursor) -> int:
    """`assault 2`, or `2 assault`."""
    for word, number in ((0, 1), (1, 0)):
        if here[word] in here.scene.dialect.numbered and (value := here.number(number)) is not None:
            here.mention(here.current()).words.append(f"{here[word]}={value}")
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
    here.current().boosts.append(f"+0/{change}" if stats.get(here[1]) else f"{change}/+0")
    return 1 + named + (named and here[2] == "counter")


def blows(here: Cursor) -> int:
    """`takes a 6 atk hit`, `two hits of five`, `2 more`."""
    scene = here.scene
    if (amount := here.number()) is None:
        return 0
    if here[-1] == "take" and here[1] in scene.dialect.stats and here[2] == "attack":
        here.current().hits.append(amount)
        return 3
    if here[1] == "more" and here[2] in ("damage", "kill", PAUSE) and scene.fighters:
        scene.fighters[-1].hits.append(amount)
        return 2 + (here[2] == "damage")
    if here[1] == "attack" and here[2] in ("of", "for") and (each := here.number(3)):
        here.current().hits += [each] * min(amount, _MOST_COPIES)
        scene.muddled |= amount > _MOST_COPIES
        return 4
    return 0


def one_number(here: Cursor) -> int:
    """`3 atk`, `armor 2`, `down to 3 def`."""
    scene, stats = here.scene, here.scene.dialect.stats
    if here[0] in stats and (value := here.number(1)) is not None:
        stat = stats[here[0]]
    elif (value := here.number()) is not None and (here[1] in stats or _attack_is_a_stat(here)):
        stat = stats.get(here[1], 0)
    else:
        return 0
    if (here[-2], here[-1]) == ("down", "to") and scene.fighters:
        scene.fighters[-1].stats[stat] = value
    else:
        here.mind_strangers()
        _set(here, stat, value)
    return 2


def bare_number(here: Cursor) -> int:
    """`my 5 attacks his 3`, and the `one` of `one blocker`."""
    if here[0] == "1" and here[1] in ("blocker", "creature", "attacker", "of"):
        return 1
    if (value := here.number()) is not None and here[-1] == "attack" and here[1] in ("to", "on"):
        here.scene.someone_on(here.subject).stats[0] = value
        return 1
    if value is None or not here.scene.dialect.one_number:
        return 0
    if here[-1] not in ("my", "his"):
        return 0
    _set(here, 0, value)
    return 1


def _set(here: Cursor, stat: int, value: int) -> None:
    fighter = here.known(lambda other: other.stats[stat] == value) or here.without(stat)
    here.mention(fighter).stats[stat] = value


def _attack_is_a_stat(here: Cursor) -> bool:
    """`my 3 attack hits`, as against `my 3 attacks his 4`."""
    verbs = sum(
        word in ("attack", "attacked", "kill", "block") for word in here.scene.question.words
    )
    versus = here[2] in ("against", "to") and here[4] in here.scene.dialect.stats
    return here[1] == "attack" and (versus or (verbs > 1 and here[2] not in (*OWNERS, "it", "to")))


def damage(here: Cursor) -> int:
    """Damage that a creature has on it, is dealt by an effect, or attacks for."""
    scene, amount = here.scene, here.number()
    if amount is None or not (here[1] == "damage" or here[-1] in ("for", "take", "deal")):
        return 0
    before = here[-2 if here[-1] in ("another", "it") else -1]
    if before == "for" and here.verb == "attack" and scene.attacking is not None:
        attacker = scene.someone_on(scene.attacking)
        scene.muddled |= attacker.stats[0] not in (None, amount)
        attacker.stats[0] = amount
    elif before == "for" and here.just_had("damage") and scene.fighters:
        scene.fighters[-1].hits.append(amount)
    elif before in ("take", "get", "for") or (before == "and" and here.current().hits):
        here.current().hits.append(amount)
    elif (
        before in ("deal", "do") or here[2] == "to" or (here[2] == "attack" and not scene.fighters)
    ):
        here.side = OWNERS.get(here[3], 1 - here.side if scene.fighters else OPPONENT)
        here.current().hits.append(amount)
        return 2 + (here[2] == "attack") if here[1] == "damage" else 1
    else:
        fighter = here.current()
        marked = before in ("have", "with") or "on" in (here[2], here[-1])
        vague = not marked and (here.asking or here.verb or fighter.hits)
        scene.muddled |= bool(fighter.damage or vague)
        fighter.damage = amount
    return 1 + (here[1] == "damage")


READERS = (
    card,
    both_numbers,
    lack,
    numbered_keyword,
    keyword,
    boost,
    blows,
    one_number,
    twins,
    damage,
    bare_number,
)
