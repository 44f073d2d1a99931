"""Who dies: in a fight between cards that are named, or in the coming clash."""

from dataclasses import dataclass
from functools import partial

from cardsets.names import listed
from referee.judge.questions.answer import Answer
from referee.judge.questions.live.asked import Asked, whose
from referee.judge.questions.live.attacks import ATTACKS
from referee.judge.questions.live.names import word_for
from referee.judge.questions.live.trial import Trial
from referee.kernel.errors import Refusal
from referee.kernel.view import CardView

_RULES = {"aether": "AS-7.9 AS-7.7", "aurora": "TA-5.3 TA-5.2", "keyforge": "KF-6.5 KF-6.10"}
_TOUGHNESS = {"aether": "guard", "aurora": "def", "keyforge": "power"}
_OUTCOMES = (
    "who|what|which|any|both|it die|survive|win / and .. die|survive"
    " / what happen / trade|beat|against"
)


@dataclass
class _Wish:
    """What is asked about a fight. With no card, just what happens."""

    card: CardView | None = None
    asks: str = ""

    def value(self, after: Trial) -> bool | int | None:
        if not self.card:
            return None
        standing = after.card(self.card)
        if self.asks in ("die", "survive"):
            return (standing is None) == (self.asks == "die")
        if not standing or after.view.turn != after.table.state.turn:  # It may heal in between.
            return None
        return int(standing.fields["damage"] or 0) - int(self.card.fields["damage"] or 0)


@dataclass
class _Bout:
    """One way in which two cards could meet."""

    says: str
    value: bool | int | None = None
    rules: str = ""
    trial: Trial | None = None
    happens: bool = False


def _wish(asked: Asked) -> _Wish | None:
    question = asked.question
    if any("damage" not in card.fields for card in asked.pieces()):
        return None
    words = "|".join(map(word_for, asked.pieces()))
    for card in asked.pieces():
        word = word_for(card)
        if question.has(f"{words} and {word} die|survive"):
            break
        if question.asks(f"how_many damage .. {word} take / how_many damage? .. deal to {word}"):
            return _Wish(card, "damage")
        if question.asks(f"kill {word} / {word} die"):
            return _Wish(card, "die")
        if question.asks(f"{word} survive"):
            return _Wish(card, "survive")
    if question.take_all(_OUTCOMES):
        question.allow("or")
        return _Wish()
    return None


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
    if len(pair) != 2 or pair[0].player == pair[1].player or not (wish := _wish(asked)):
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


def _likely_attackers(asked: Asked, pair: list[CardView], wish: _Wish) -> list[CardView]:
    """The one that is to do the harm; but outside Aurora, a defender does harm too."""
    ours, theirs = sorted(pair, key=lambda card: card.player != asked.view.active)
    if asked.view.game == "aurora" and wish.card:
        return [theirs if wish.card is ours else ours]
    return [ours] if asked.view.game == "keyforge" and wish.card is theirs else [ours, theirs]


def _bout(
    asked: Asked, attacker: CardView, pair: list[CardView], wish: _Wish, time: str | None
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
    asked: Asked, start: Trial | None, attacker: CardView, defender: CardView, wish: _Wish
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
    if not all(_is_decided(after, card) for card in hit):
        return _Bout(f"{lead}it depends on what is not known yet", None, "", after, True)
    return _Bout(lead + _fates(after, hit), wish.value(after), "", after, True)


def _is_decided(after: Trial, card: CardView) -> bool:
    standing = after.card(card)
    return not standing or not (
        after.is_open or standing.fields[_TOUGHNESS[after.view.game]] is None
    )


def _fates(after: Trial, cards: list[CardView]) -> str:
    return listed(_fate(card, after.card(card)) for card in cards)


def _fate(card: CardView, standing: CardView | None) -> str:
    if not standing:
        return f"{whose(card)} is destroyed"
    fields = standing.fields
    left = f"{fields['def']} DEF" if "def" in fields else f"{fields['damage'] or 'no'} damage"
    return f"{whose(card)} survives with {left}"


def _in_the_clash(asked: Asked) -> Answer | None:
    """`Who dies?` and `does Wall die?`, where the position says who meets whom."""
    view, pieces, question = asked.view, asked.pieces(), asked.question
    if view.game == "keyforge" or len(pieces) > 1 or not (wish := _wish(asked)):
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
    if not (_is_decided(after, wish.card) if wish.card else not after.is_open):
        return asked.undecided(rules, after)
    dead = [card for card in start.view.cards if card.zone == "play" and not after.card(card)]
    says = _fates(after, pieces or dead) if pieces or dead else "nothing is destroyed"
    return asked.ruling(
        wish.value(after), (asked.during(start) or "in this clash, ") + says, rules, after
    )


KINDS = (_between_two, _in_the_clash)
