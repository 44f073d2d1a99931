"""Questions about the game that is being played. They see only what the whole table sees."""

from cardsets.errors import BadInput
from referee.judge.questions import reading
from referee.judge.questions.answer import Answer
from referee.judge.questions.live import battle, moves, position
from referee.judge.questions.live.asked import Asked
from referee.judge.questions.question import Question
from referee.kernel.errors import Refusal
from referee.kernel.view import CardView, View
from referee.table.lookup.lexicon import Lexicon, split
from referee.table.table import Table

_KINDS = (*battle.KINDS, *moves.KINDS, *position.KINDS)


def answer(table: Table, lexicon: Lexicon, typed: str) -> Answer | None:
    """The answer from the position, if that is what the question is about."""
    view = table.view()
    named = _by_name(view, lexicon)
    named |= {
        card.handle[1:]: f"piece{card.handle[1:]}"
        for card in view.cards
        if card.handle in typed.split()
    }
    for seat, player in enumerate(view.players):
        named |= dict.fromkeys(_called(player.name, seat), f"seat{seat}")
    question = reading.read(view.game, lexicon, typed, table.context.catalog.known, named)
    for kind in _KINDS:
        asked = Asked(table, view, question.fresh())
        try:
            found = kind(asked)
        except (BadInput, Refusal):
            continue
        if found and not asked.question.unexplained():
            return found
    return None


def in_general(table: Table, lexicon: Lexicon, typed: str) -> Question:
    """The question with the table's names put as anyone would put them."""
    view = table.view()
    named: dict[str, str] = {}
    for seat, player in enumerate(view.players if len(view.players) == 2 else ()):
        plain, possessive, handle = _called(player.name, seat)
        who, whose = ("i", "my") if player.name == view.to_act else ("he", "his")
        named |= {plain: who, possessive: whose, handle: who}
    question = reading.read(view.game, lexicon, typed, table.context.catalog.known, named)
    question.players = len(view.players)
    return question


def _called(name: str, seat: int) -> tuple[str, str, str]:
    return name, f"{name}s", f"p{seat + 1}"


def _by_name(view: View, lexicon: Lexicon) -> dict[str, str]:
    """A card goes by its name, or by any word of it that means nothing else."""
    ways: dict[str, list[CardView]] = {}
    for card in view.cards:
        words = split(card.name)
        own = [word for word in words if len(word) > 2 and _is_a_name(lexicon, word)]
        for way in {" ".join(words), *own} if own else ():
            ways.setdefault(way, []).append(card)
    return {way: f"piece{cards[0].handle[1:]}" for way, cards in ways.items() if len(cards) == 1}


def _is_a_name(lexicon: Lexicon, word: str) -> bool:
    concept = lexicon.concept(word)
    return lexicon.weight(concept) == "strange" or concept == "creature" != word
