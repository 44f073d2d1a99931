"""Which turn a question is set in."""

from referee.judge.questions.question import Question


def seat(question: Question) -> int | None:
    """The asker's place in the turn order, from 1."""
    if match := question.take("i go|is @n player? / go @n / @n player|seat"):
        return match["n"]
    if question.take("i start game / i is start player"):
        return 1
    return None


def own_turn(question: Question) -> int | None:
    """Which of the asker's own turns it is, from 1."""
    return question.number("@n turn / my turn #n")


def game_turn(place: int, own: int, players: int = 2) -> int:
    """The turn of the game, counting everyone's."""
    return (own - 1) * players + place
