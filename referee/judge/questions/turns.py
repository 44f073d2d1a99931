"""Which turn a question is set in."""

from referee.judge.questions.question import Question


def seat(question: Question) -> int | None:
    """The asker's place in the turn order, from 1."""
    if question.players < 3 and (theirs := question.take("he go|is @n player?")):
        return 3 - theirs["n"] if theirs["n"] in (1, 2) else None
    if match := question.take("i go|is @n player? / go @n / @n player|seat"):
        return match["n"]
    if question.take("i start game / i is start player"):
        return 1
    return None


def own_turn(question: Question) -> int | None:
    """Which of the asker's own turns it is, from 1."""
    named = question.take("@n turn / my turn #n / on my @n")
    return named["n"] if named else None


def game_turn(place: int, own: int, players: int = 2) -> int:
    """The turn of the game, counting everyone's."""
    return (own - 1) * players + place
