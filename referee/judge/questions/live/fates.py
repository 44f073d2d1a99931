"""What is asked about a card's fate, and what that comes to in a trial."""

from dataclasses import dataclass

from basics.wording import listed
from referee.judge.questions.live.asked import Asked, whose
from referee.judge.questions.live.names import word_for
from referee.judge.questions.live.trial import Trial
from referee.kernel.view import CardView

_TOUGHNESS = {"aether": "guard", "aurora": "def", "keyforge": "power"}
_OUTCOMES = (
    "who|what|which|any|both|it die|survive|win / and .. die|survive"
    " / what happen / trade|beat|against"
)


@dataclass
class Wish:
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


def wished(asked: Asked) -> Wish | None:
    question = asked.question
    if any("damage" not in card.fields for card in asked.pieces()):
        return None
    words = "|".join(map(word_for, asked.pieces()))
    for card in asked.pieces():
        word = word_for(card)
        if question.has(f"{words} and {word} die|survive"):
            break
        if question.asks(f"how_many damage .. {word} take / how_many damage? .. deal to {word}"):
            return Wish(card, "damage")
        if question.asks(f"kill {word} / {word} die"):
            return Wish(card, "die")
        if question.asks(f"{word} survive"):
            return Wish(card, "survive")
    if question.take_all(_OUTCOMES):
        question.allow("or")
        return Wish()
    return None


def is_decided(after: Trial, card: CardView) -> bool:
    standing = after.card(card)
    return not standing or not (
        after.is_open or standing.fields[_TOUGHNESS[after.view.game]] is None
    )


def fates(after: Trial, cards: list[CardView]) -> str:
    return listed(_fate(card, after.card(card)) for card in cards)


def _fate(card: CardView, standing: CardView | None) -> str:
    if not standing:
        return f"{whose(card)} is destroyed"
    fields = standing.fields
    left = f"{fields['def']} DEF" if "def" in fields else f"{fields['damage'] or 'no'} damage"
    return f"{whose(card)} survives with {left}"
