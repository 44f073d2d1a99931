"""The draw form: how many cards a player draws, and holds afterwards."""

from basics.wording import counted, listed
from referee.judge.questions.engine import NAMES, OPPONENT, YOU, Case, Trial
from referee.judge.questions.forms.form import NO_YES, UNTOLD, Form, ordinal
from referee.judge.questions.forms.reader import Reader
from referee.judge.questions.readings import Query, read

SEATS = ("first", "second")
_MOST_TURNS = 30


class Refill(Form):
    """KeyForge's draw step, or an opening hand."""

    name = "draw"

    def __init__(self, game: str) -> None:
        opening = ("no", *SEATS)
        super().__init__(
            game, chains="0", hand=UNTOLD, boon=NO_YES, opening_hand=opening, mulligan=NO_YES
        )

    def cases(self) -> list[Case]:
        chains, seat = self.number("chains") or 0, self.values["opening_hand"]
        if seat in SEATS:
            run = [f"{YOU} handicap {chains}"]
            run += [f"{YOU} mulligan"] if self.values["mulligan"] == "yes" else []
            return [Case(run=run, first=YOU if seat == "first" else OPPONENT)]
        boon = ["boon"] if self.values["boon"] == "yes" else []
        players, hand = NAMES[: 2 + len(boon)], self.number("hand")
        turn = f"given turn {len(players) + 1}"
        return [
            Case([turn, f"hand ={cards}", f"chains ={chains}", *boon], ["end"], players)
            for cards in ((0, 3, 5, 6, 9) if hand is None else (hand,))
        ]

    def position(self) -> str:
        facts = [counted(self.number("chains") or 0, "chain")]
        if (seat := self.values["opening_hand"]) in SEATS:
            mulligan = ", and takes a mulligan" if self.values["mulligan"] == "yes" else ""
            return f"{YOU} goes {seat} of two players with {facts[0]}{mulligan}"
        facts.append(f"{counted(self.number('hand') or 0, 'card')} in hand")
        facts += ["the Boon"] if self.values["boon"] == "yes" else []
        return f"{YOU} comes to the draw step with {listed(facts)}"

    def outcome(self, trial: Trial) -> str:
        left = f"{read(trial, f'{YOU} hand')} cards and {read(trial, f'{YOU} chains')} chains"
        if self.values["opening_hand"] in SEATS:
            return f"she starts with {left}"
        return f"she draws {read(trial, f'{YOU} gains hand')}, and then has {left}"


class RefillReader(Reader):
    wording = "refill"
    form_type = Refill

    def goes(self, nth: int) -> None:
        self.fill("opening_hand", SEATS[nth != 1])
        if nth > len(SEATS):
            self.doubt("the form is for two players")

    def query(self, rules: str, reading: str, says: str) -> list[Query]:
        if "opening_hand" in self.told:
            if self.told & {"hand", "boon"} or {"end", "phase"} & {*self.question.words}:
                self.doubt("it is not certain whether the opening hand is meant")
            return []
        if "mulligan" in self.told or "start" in self.question.words:
            self.need("opening_hand")
        rules = f"KM-15 {rules}" if "boon" in self.told else rules
        if self.told >= {"boon"} and self.form.values["chains"] != "0":
            rules = f"KM-25 {rules}"
        return [Query(rules, reading, says)]

    def draws(self) -> list[Query]:
        rules = "KF-5.2" if self.form.values["chains"] == "0" else "KF-5.4 KF-5.2"
        self.need("hand") if "opening_hand" not in self.told else None
        return self.query(rules, "Ann gains hand", "Ann draws {}")

    def draws_to(self) -> list[Query]:
        if "hand" not in self.told:
            self.fill("hand", 0)
        self.need("chains")
        return self.query("KF-5.4 KF-5.2", "Ann hand", "Ann ends with {} cards in hand")

    def opening(self) -> list[Query]:
        self.query("", "", "")
        self.need("opening_hand")
        rules = "KF-1.4" if "chains" in self.told else "KF-1.3" if "mulligan" in self.told else ""
        return [Query(f"{rules} KF-1.2", f"{YOU} hand", f"{YOU} starts with {{}} cards")]

    def finish(self) -> bool:
        return bool(self.told & {"chains", "hand", "opening_hand"})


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
        return (
            f"she draws {read(trial, f'{YOU} gains hand')}, and holds {read(trial, f'{YOU} hand')}"
        )


class TurnDrawReader(Reader):
    wording = "turn-draw"
    form_type = TurnDraw

    def goes(self, nth: int) -> None:
        self.fill("goes", SEATS[nth != 1])

    def turn(self, nth: int) -> None:
        self.fill("own_turn", nth)
        if not 0 < nth <= _MOST_TURNS or (
            nth > 1 and {"my", "his"}.isdisjoint(self.question.words)
        ):
            self.doubt("it is not certain which turn is meant")

    def _drawn(self, reading: str, says: str) -> list[Query]:
        self.need("own_turn")
        return [Query("TA-4.3 TA-1.4", f"{YOU} {reading}", f"{YOU} {says}")]

    def draws(self, nth: int = 0) -> list[Query]:
        if nth:
            self.goes(nth)
        return self._drawn("gains hand > 0", "[draws|does not draw] in that turn")

    def draws_how_many(self, nth: int = 0) -> list[Query]:
        if nth:
            self.goes(nth)
        return self._drawn("gains hand", "draws {}")

    def holds(self, nth: int = 0) -> list[Query]:
        if nth:
            self.turn(nth)
        return self._drawn("hand", "then holds {} cards")

    def finish(self) -> bool:
        return ("own_turn" in self.told and "draw" in self.question.words) or self.told >= {
            "goes",
            "own_turn",
        }
