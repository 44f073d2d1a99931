"""Who dies: in a fight between cards that are named, or in the coming clash."""

from dataclasses import dataclass
from functools import partial

from referee.judge.questions.answer import Answer
from referee.judge.questions.live.asked import Asked, whose
from referee.judge.questions.live.attacks import ATTACKS, gang_battle
from referee.judge.questions.live.fates import Wish, fates, is_decided, wished
from referee.judge.questions.live.names import word_for
from referee.judge.questions.live.trial import Trial
from referee.kernel.errors import Refusal
from referee.kernel.view import CardView

_RULES = {"aether": "AS-7.9 AS-7.7", "aurora": "TA-5.3 TA-5.2", "keyforge": "KF-6.5 KF-6.10"}
_DEATH = {"aether": "AS-7.9", "aurora": "TA-5.3", "keyforge": "KF-6.10 KF-6.8"}


@dataclass
class _Bout:
    """One way in which two cards could meet."""

    says: str
    value: bool | int | None = None
    rules: str = ""
    trial: Trial | None = None
    happens: bool = False


def _attacker(asked: Asked, pair: list[CardView]) -> CardView | None:
    """The card that the question says attacks. `It` is the one that is not attacked."""
    for one, other in (pair, pair[::-1]):
        a, b = word_for(one), word_for(other)
        if asked.question.take(f"{a} attack by {b} / {b} blocked|block by {a}"):
            return other
    for one, other in (pair, pair[::-1]):
        a, b = word_for(one), word_for(other)
        if asked.question.take(
            f"attack {b} with {a} / block {a} with {b} / {a} attack / {b} block / {a} deal"
        ):
            return one
    for one, other in (pair, pair[::-1]):
        a, b = word_for(one), word_for(other)
        if asked.question.take(f"attack {b} / attack by {a} / block {a} / blocked by {b}"):
            return one
    return None


def _between_two(asked: Asked) -> Answer | None:
    pair = asked.pieces()
    if len(pair) != 2 or pair[0].player == pair[1].player or not (wish := wished(asked)):
        return None
    time, named = asked.time(), _attacker(asked, pair)
    asked.question.allow(f"attack block clash battle {' '.join(map(word_for, pair))}")
    attackers = [named] if named else _likely_attackers(asked, pair, wish)
    bouts = [_bout(asked, each, pair, wish, time) for each in attackers]
    if not named and bouts[0].happens and asked.view.game == "aether":
        bouts = bouts[:1]  # Strikers and guards hit alike.
    bouts = [bout for bout in bouts if bout.happens] or bouts[: 1 if time else None]
    values = {bout.value for bout in bouts}
    says = ". ".join(bout.says[0].upper() + bout.says[1:] for bout in bouts)
    rules = bouts[0].rules or _RULES[asked.view.game]
    return asked.ruling(values.pop() if len(values) == 1 else None, says, rules, bouts[0].trial)


def _likely_attackers(asked: Asked, pair: list[CardView], wish: Wish) -> list[CardView]:
    """The one that is to do the harm; but outside Aurora, a defender does harm too."""
    ours, theirs = sorted(pair, key=lambda card: card.player != asked.view.active)
    if asked.view.game == "aurora" and wish.card:
        return [theirs if wish.card is ours else ours]
    return [ours] if asked.view.game == "keyforge" and wish.card is theirs else [ours, theirs]


def _bout(
    asked: Asked, attacker: CardView, pair: list[CardView], wish: Wish, time: str | None
) -> _Bout:
    """The attack in this turn if it can be, and otherwise in the attacker's next."""
    defender = pair[pair[0] is attacker]
    attempt = partial(_attempt, asked, attacker=attacker, defender=defender, wish=wish)
    if time == "next" or (attacker.player != asked.view.active and not time):
        return attempt(asked.now.next_turn_of(attacker.player))
    first = attempt(asked.now.settled())
    if first.happens or time:
        return first
    later = attempt(asked.now.next_turn_of(attacker.player))
    if later.happens:
        later.says = f"Not in this turn: {first.says}. But {later.says}"
        later.value, later.rules = later.value if later.value == first.value else None, first.rules
    return later if later.happens else first


def _attempt(
    asked: Asked, start: Trial | None, attacker: CardView, defender: CardView, wish: Wish
) -> _Bout:
    if not start or start.is_stuck:
        says = f"whether {whose(attacker)} gets to attack depends on what is not known yet"
        return _Bout("the game is over" if asked.view.winner else says, happens=True)
    try:
        after = ATTACKS[asked.view.game](start, attacker, defender)
    except Refusal as refusal:
        # Where players pick the fights, the question may still mean "what if they did meet?"
        settles = asked.view.game == "aurora" and asked.question.has("kill|by")
        value = wish.value(start) if settles else None
        says = asked.during(start) + refusal.facts.removesuffix(".")
        return _Bout(says, value, " ".join(refusal.rules))
    lead = f"{asked.during(start)}when {whose(attacker)} attacks: "
    hit = [defender] if asked.view.game == "aurora" and not wish.card else [defender, attacker]
    hit = [wish.card] if wish.card else hit
    if not all(is_decided(after, card) for card in hit):
        return _Bout(f"{lead}it depends on what is not known yet", None, "", after, True)
    return _Bout(lead + fates(after, hit), wish.value(after), "", after, True)


def _several_guards(asked: Asked) -> Answer | None:
    """`If Imp and Troll block Giant, who dies?`"""
    pieces, question = asked.pieces(), asked.question
    alone = [card for card in pieces if [c.player for c in pieces].count(card.player) == 1]
    if asked.view.game != "aether" or len(pieces) < 3 or len(alone) != 1:
        return None
    striker, guards = alone[0], [card for card in pieces if card is not alone[0]]
    word, theirs = word_for(striker), "|".join(map(word_for, guards))
    blocks = f"{theirs} both|gang? block|gang {word} / {word} blocked by / block {word} with"
    if not question.take(blocks) or not (wish := wished(asked)):
        return None
    question.allow(f"both attack {word} {theirs.replace('|', ' ')}")
    start, rules = asked.now.turn_of(striker.player), _RULES["aether"]
    if not start or start.is_stuck:
        return asked.undecided(rules)
    try:
        after = gang_battle(start, striker, guards)
    except Refusal as refusal:
        return asked.ruling(None, refusal.facts, " ".join(refusal.rules))
    if not all(is_decided(after, card) for card in pieces):
        return asked.undecided(rules, after)
    # How the striker's damage is shared among its guards is a ruling of ours.
    rules = f"{rules} AS-7.4" if wish.card is striker else "AS-7.10 AS-7.4"
    says = asked.during(start) + fates(after, [wish.card] if wish.card else pieces)
    answer = asked.ruling(wish.value(after), says, rules, after)
    answer.assumed.append("the guards are hit in the order named")
    return answer


def _damaged(asked: Asked) -> Answer | None:
    """`Does 3 damage kill Troll?`"""
    question, pieces = asked.question, asked.pieces()
    if len(pieces) != 1 or "damage" not in pieces[0].fields or question.has("attack|block"):
        return None
    card, word = pieces[0], word_for(pieces[0])
    amount = question.number(f"#n more? damage / deal|take #n / damage|deal {word} for #n")
    dies = question.asks(f"kill|lethal / {word}|it die")
    if amount is None or not (dies or question.asks(f"{word}|it survive")):
        return None
    question.allow(f"{word} damage")
    after, rules = asked.now.then(f"damage {card.handle} {amount}"), _DEATH[asked.view.game]
    if not is_decided(after, card):
        return asked.undecided(rules, after)
    value = Wish(card, "die" if dies else "survive").value(after)
    return asked.ruling(value, f"after {amount} damage, {fates(after, pieces)}", rules, after)


def _in_the_clash(asked: Asked) -> Answer | None:
    """`Who dies?` and `does Wall die?`, where the position says who meets whom."""
    view, pieces, question = asked.view, asked.pieces(), asked.question
    if view.game == "keyforge" or len(pieces) > 1 or not (wish := wished(asked)):
        return None
    if pieces and (not wish.card or question.has("creature|block / attack " + word_for(pieces[0]))):
        return None
    if not pieces and (asked.is_conditional or not question.has("who|what|which|any .. die")):
        return None
    time, rules = asked.time(), _RULES[view.game]
    question.allow("attack clash battle")
    if view.game == "aether" and (view.phase != "clash" or time == "next"):
        return asked.ruling(None, "It depends on who strikes and who guards: name both", rules)
    exposed = wish.card and wish.card.player == view.active and not question.has("attack")
    later = time == "next" or (view.game == "aurora" and exposed and not time)
    striker = asked.opponent(wish.card.player if wish.card else view.active)
    start = asked.now.next_turn_of(striker) if later else asked.now
    if not start or start.is_stuck:
        return asked.undecided(rules)
    after = start.then("clash")
    if not (is_decided(after, wish.card) if wish.card else not after.is_open):
        return asked.undecided(rules, after)
    dead = [card for card in start.view.cards if card.zone == "play" and not after.card(card)]
    says = fates(after, pieces or dead) if pieces or dead else "nothing is destroyed"
    return asked.ruling(
        wish.value(after), (asked.during(start) or "in this clash, ") + says, rules, after
    )


KINDS = (_between_two, _several_guards, _damaged, _in_the_clash)
