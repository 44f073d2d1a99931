"""The draw form: how many cards a player draws, and holds afterwards."""

from basics.wording import counted, listed
from referee.judge.questions.engine import NAMES, OPPONENT, YOU, Case, Trial
from referee.judge.questions.forms.form import NO_YES, UNTOLD, Form, ordinal
from referee.judge.questions.forms.reader import Reader
from referee.judge.questions.readings import Query, read

SEATS = ("first", "second")
_MOST_TURNS = 30


class Refill(Form):
    """KeyForge's draw step."""

    name = "draw"

    def __init__(self, game: str) -> None:
        super().__init__(game, chains="0", hand=UNTOLD, boon=NO_YES)

    def cases(self) -> list[Case]:
        boon = ["boon"] if self.values["boon"] == "yes" else []
        players, hand = NAMES[: 2 + len(boon)], self.number("hand")
        given = [f"given turn {len(players) + 1}", f"chains ={self.number('chains') or 0}", *boon]
        hands = (0, 3, 5, 6, 9) if hand is None else (hand,)
        return [Case([*given, f"hand ={cards}"], ["end"], players) for cards in hands]

    def position(self) -> str:
        facts = [counted(self.number("chains") or 0, "chain")]
        facts.append(f"{counted(self.number('hand') or 0, 'card')} in hand")
        facts += ["the Boon"] if self.values["boon"] == "yes" else []
        return f"{YOU} comes to the draw step with {listed(facts)}"

    def outcome(self, trial: Trial) -> str:
        keys = ("gains hand", "hand", "chains")
        drawn, hand, chains = (read(trial, f"{YOU} {key}") for key in keys)
        return f"she draws {drawn}, which leaves her hand at {hand} and her chains at {chains}"


class RefillReader(Reader):
    wording = "refill"
    form_type = Refill

    def query(self, rules: str, reading: str, says: str) -> list[Query]:
        unchained = self.form.values["chains"] == "0"
        if "boon" in self.told:
            rules = f"{'KM-15' if unchained else 'KM-25'} {rules}"
        return [Query(rules.removeprefix("KF-5.4 ") if unchained else rules, reading, says)]

    def finish(self) -> bool:
        words = self.question.words
        return bool(self.told & {"chains", "hand"}) and ("draw" in words or self.has_asked)


class TurnDraw(Form):
    """Aurora's draw phase, on one of a player's turns."""

    name = "draw"

    def __init__(self, game: str) -> None:
        super().__init__(game, goes=(UNTOLD, *SEATS), own_turn="1", cards_played="0")

    def cases(self) -> list[Case]:
        nth, played = min(self.number("own_turn") or 1, _MOST_TURNS), self.number("cards_played")
        cases = []
        for seat in SEATS if self.values["goes"] == UNTOLD else (self.values["goes"],):
            ends = ["end"] * (2 * nth - 1 - (seat == "first"))
            given = [*ends[1:], *([f"{YOU} hand -{played}"] if played else [])]
            cases.append(Case(given, ends[:1], first=YOU if seat == "first" else OPPONENT))
        return cases

    def position(self) -> str:
        seat = self.values["goes"].replace(UNTOLD, SEATS[0])
        played = counted(self.number("cards_played") or 0, "card")
        turn = ordinal(min(self.number("own_turn") or 1, _MOST_TURNS))
        return f"{YOU} goes {seat}, and has played {played} before her {turn} turn"

    def outcome(self, trial: Trial) -> str:
        drawn, hand = (read(trial, f"{YOU} {key}") for key in ("gains hand", "hand"))
        return f"she draws {drawn}, and holds {hand}"


class TurnDrawReader(Reader):
    wording = "turn-draw"
    form_type = TurnDraw

    def turn(self, nth: int) -> None:
        self.fill("own_turn", nth)
        is_own = nth == 1 or not {"my", "his"}.isdisjoint(self.question.words)
        if not (is_own and 0 < nth <= _MOST_TURNS):
            self.doubt("it is not certain which turn is meant")

    def finish(self) -> bool:
        return "own_turn" in self.told and ("draw" in self.question.words or "goes" in self.told)
