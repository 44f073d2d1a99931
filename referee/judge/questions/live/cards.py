"""One card: its text, and how it stands."""

from referee.judge.questions.answer import Answer
from referee.judge.questions.live.asked import Asked, whose
from referee.judge.questions.live.names import word_for
from referee.table.card_text import read_card

# A field of a card's view: the words for it, and the rule that says what it does.
_FIELDS = {
    "aether": {
        "damage": ("damage", "AS-7.9"),
        "strike": ("strike|attack", "AS-7.7"),
        "guard": ("guard", "AS-7.9"),
    },
    "aurora": {
        "damage": ("damage", "TA-5.2"),
        "atk": ("atk|power|attack", "TA-5.2"),
        "def": ("def|life", "TA-5.3"),
    },
    "keyforge": {
        "damage": ("damage", "KF-6.10"),
        "power": ("power", "KF-6.10"),
        "armor": ("armor", "KF-6.9"),
        "amber": ("amber", "KF-7.1"),
    },
}
_LABELS = {"atk": "ATK", "def": "DEF", "amber": "Æmber"}
_CONDITION_RULES = {"aether": "AS-7.2", "aurora": "TA-5.1", "keyforge": "KF-4.4"}


def _text(asked: Asked) -> Answer | None:
    question = asked.question
    named = {word_for(card): card.name and card.handle for card in asked.pieces()}
    named |= {word: card.name for word, card in question.cards.items()}
    if len(named) != 1 or asked.is_conditional:
        return None
    ((word, name),) = named.items()
    ways = f"what {word} do|said|ability|cost / what ability {word} / how {word} work"
    whole = question.words in ([word], ["what", "is", word])
    if not question.take(word if whole else f"{ways} / look|explain {word} / {word} ability"):
        return None
    question.allow("ability")
    table = asked.table
    if not name:
        return Answer(table.rulebook, "unknown", "The table has not been shown that card.", [])
    face, *text = read_card(table.state, table.public_catalog(), name)
    return Answer(table.rulebook, "rule", f"{face}. {' '.join(text) or 'No text is known.'}", [])


def _field(asked: Asked) -> Answer | None:
    question, pieces = asked.question, asked.pieces()
    if len(pieces) != 1 or asked.looks_ahead or not question.has("how_many|what"):
        return None
    card, fields = pieces[0], _FIELDS[asked.view.game]
    field = next((key for key, (words, _) in fields.items() if question.asks(words)), None)
    if field not in card.fields or question.has("deal|take|need|get|give|can|to"):
        return None
    if "do" in asked.typed[-1:]:  # How much damage does it do?
        return None
    question.take(word_for(card))
    value = card.fields[field]
    says = f"{whose(card)} has {value} {_LABELS.get(field, field)}"
    says = says if value is not None else f"The table has not been told that about {whose(card)}"
    worn = card.fields.get("damage") and field in ("guard", "power")
    says += f", and {card.fields['damage']} damage" if worn else ""
    if field == "armor" and (left := card.details["armor_left"]) != value:
        says, worn = f"{says}, of which {left} is left this turn", True
    bare = isinstance(value, int) and not (worn and question.has("left"))
    return asked.ruling(int(value or 0) if bare else None, says, fields[field][1])


def _condition(asked: Asked) -> Answer | None:
    question, pieces = asked.question, asked.pieces()
    if len(pieces) != 1 or asked.looks_ahead or question.has("can|turn"):
        return None
    card = pieces[0]
    marks = [*card.marks, *["rested"] * bool(card.fields.get("rested"))]
    for condition in (*asked.table.game.conditions, *filter(str.isalpha, marks)):
        if question.form == "yes_no" and question.asks(f"{word_for(card)} {condition}"):
            says = f"{whose(card)} is {'' if condition in marks else 'not '}marked {condition}"
            return asked.ruling(condition in marks, says, _CONDITION_RULES[asked.view.game])
    return None


KINDS = (_text, _field, _condition)
