"""Who went first, and which of the asker's turns a question is about."""

from dataclasses import dataclass, field

from referee.judge.questions.aurora.wording import Wording
from referee.judge.questions.case import NAMES, Case
from referee.judge.questions.question import Question
from referee.judge.questions.turns import game_turn

TURN = "((on|in|from|for)? my? (@n turn|turn #n) | (on|in|from|it) my @n)"
_SEAT = (
    "((i|he) (do|is)?|creature|player)? not? (go (1st|2nd)|(1st|2nd) player) (and start)?"
    " | (i|he) is (1st|2nd) (?! turn)"
    " | (i|he) is? start (game|player)? (?! with|hand|on|my)"
)
_OF_THE_GAME = "(turn #n|@n turn) (of game|total) (count both (of we|player)?)?"


@dataclass
class Seat:
    place: int | None = None
    assumed: list[str] = field(default_factory=list)

    @classmethod
    def read(cls, question: Question, told: Wording, asking: Wording) -> "Seat":
        """`Went second, ...` is said of the asker, who is `he` in a mirror image."""
        stated = told.cut(_SEAT)
        if not (found := stated or asking.cut(_SEAT)):
            return cls()
        other = found.has("he") or bool(stated and question.mirrored and not found.has("i"))
        return cls(1 + (found.has("2nd") + other + found.has("not")) % 2)

    @property
    def first(self) -> str:
        return NAMES[self.place == 2]

    def turns(self, words: Wording) -> list[int]:
        """The asker's own turns that are named. One that is not theirs is 0."""
        counted = [found["n"] for found in words.cut_all(_OF_THE_GAME)]
        own = [(n + 1) // 2 if self.place == 2 - n % 2 else 0 for n in counted]
        for found in words.cut_all(TURN):
            own.append(found["n"])
            if found.words[-2] == "turn" and not found.has("my"):
                self.assumed.append(f"turn {found['n']} is your own turn {found['n']}")
        return own

    def given(self, own: int) -> str:
        return f"given turn {game_turn(self.place or 1, own)}"

    def entering(self, own: int, rules: str) -> Case:
        """A case whose run begins that turn."""
        before = game_turn(self.place or 1, own) - 1
        given, run = ([f"given turn {before}"], "end") if before else ([], "")
        return Case(rules, "", given, run, first=self.first)
