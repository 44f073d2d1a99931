"""Reading a question about Æmber, keys and the Boon."""

from cardsets.schema.base import Card
from referee.judge.questions.engine import OPPONENT, YOU
from referee.judge.questions.forms.amber import SITS, Amber
from referee.judge.questions.forms.form import PLAYERS, other
from referee.judge.questions.forms.reader import Reader
from referee.judge.questions.question import Question
from referee.judge.questions.readings import Query

_RULES = {"steals": "KF-7.2", "captures": "KF-7.3", "reaps": "KF-6.3", "plays": "KF-4.2"}
_MOST_REAPS = 6
_SMALL_POOL = 4


class AmberReader(Reader):
    form: Amber

    wording = "amber"

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.form = Amber(self.game)
        self.slots["owner"] = self.slots["whose"]

    def has(self, n: int = 0, who: str = "", whose: str = "") -> None:
        player = self.player(whose or who)
        if who not in ("", player):
            self.doubt("it is not certain whose pool that is")
        if "moves" in self.told and not (who and "only" in self.question.words):
            self.doubt("it is not certain whether that Æmber is from before or after")
        self.fill(f"{player}_amber", n)

    def starts_with(self, n: int, who: str = "") -> None:
        self.has(n, who or YOU)
        self.fill("forge_step_of", self.subject)

    def forge_step(self, who: str = "", whose: str = "", theirs: str = "") -> None:
        self.fill("forge_step_of", OPPONENT if theirs else who or whose or self.subject or YOU)

    def key_cost(self, whose: str = "", change: int = 0, n: int = 0, way: str = "") -> None:
        cost = f"{change:+}" if change else {"more": "+", "less": "-", "": ""}[way] + str(n)
        for player in (whose,) if whose else PLAYERS:
            self.fill(f"{player}_key_cost", cost)

    def targets(self, seat: str, who: str = YOU) -> None:
        self.fill("seat_of_Bo", SITS[seat == "previous"])
        if self.player(who) != YOU:
            self.doubt("it is not certain who sits where")

    def takes(
        self, move: str, n: int, m: int | None = None, who: str = "", seat: str = "", **whom: str
    ) -> None:
        actor = self.player(who or whom.pop("owner", ""))
        if not n:
            self.doubt("nothing is taken")
        if actor in whom.values():
            self.doubt("it is not certain who takes from whom")
        if seat:
            self.targets(seat, actor)
        if m is not None:
            self.fill(f"{other(actor)}_amber", m)
        self.add("moves", f"{actor} {move}s {n}")

    def changes(self, move: str, n: int, who: str = "") -> None:
        self.add("moves", f"{self.player(who)} {move}s {n}")

    def icons(self, n: int, who: str = "") -> None:
        self.changes("gain", n, who)

    def reaps(self, n: int = 1, who: str = "") -> None:
        for _ in range(min(n, _MOST_REAPS)):
            self.add("moves", f"{self.player(who)} reaps")
        if n > _MOST_REAPS:
            self.doubt("that is more reaps than the form holds")

    def uses(self, move: str, card: Card, who: str = "") -> None:
        verb = "plays" if move == "play" else "reaps with"
        self.add("moves", f'{self.player(who)} {verb} "{card.name}"')

    def query(self, rules: str, reading: str, says: str) -> list[Query]:
        moves = self.form.moves()
        forging = self.form.values["forge_step_of"] in PLAYERS
        if self.form.number("players") != 2 and (forging or "seat_of_Bo" not in self.told):
            self.doubt("with more than two players, it is not certain who is meant")
        if len({who for who, move, _ in moves if move != "loses"}) > 1:
            self.doubt("both players act, and a turn may end in between")
        if "seat_of_Bo" in self.told and "players" not in self.told:
            self.form.values["players"] = "3"
        if forging and any(who == self.form.values["forge_step_of"] for who, *_ in moves):
            self.doubt("it is not certain whether that is before or after the forge step")
        costs = "KF-2.3" if self.told & {"Ann_key_cost", "Bo_key_cost"} else ""
        by_moves = " ".join(_RULES.get(move.split()[0], "KF-7.1") for _, move, _ in moves)
        order = (
            (rules, costs, "KF-2.2", by_moves) if forging else (rules, by_moves, costs, "KF-7.1")
        )
        return [Query(" ".join(order), reading, says)]

    def _only(self, who: str) -> str:
        """Return who is asked about. With no name, that must be the only one spoken of."""
        told = [player for player in PLAYERS if f"{player}_amber" in self.told]
        if not who and (len(told) != 1 or ("moves" in self.told and told != [self.subject])):
            self.doubt("it is not certain who is asked about")
        return who or next(iter(told), YOU)

    def pool(self, who: str = "", whose: str = "") -> list[Query]:
        player = self._only(who or whose)
        if not self.told & {"moves", "forge_step_of"}:
            return []
        if "forge_step_of" in self.told and {"forge", "phase"}.isdisjoint(self.question.words):
            self.doubt("it is not certain whether that is before or after the forge step")
        return self.query("", f"{player} amber", f"{player} has {{}} Æmber")

    def gained(self, move: str, who: str = "", card: Card | None = None) -> list[Query]:
        moves = self.form.moves()
        if "forge_step_of" in self.told or not moves:
            return []
        who = who or moves[0][0]
        if move == "steal":
            if any(each not in ("steals", "plays") for _, each, _ in moves) or moves[0][0] != who:
                return []
            stolen = self.query("", f"{other(who)} loses amber", f"{who} steals {{}}")
            return stolen + self.query("", f"{who} gains amber", "")
        if any(each == "captures" for _, each, _ in moves) or moves[0][0] != who:
            self.doubt("it is not certain what is counted")
        return self.query("", f"{who} gains amber", f"{who} gains {{}} Æmber")

    def check(self, who: str) -> list[Query]:
        if "forge_step_of" in self.told:
            return []
        return self.query("KF-2.7", f"{who} check", f"{who} [is|is not] in check")

    def cost(self, who: str = "", whose: str = "") -> list[Query]:
        player = who or whose or YOU
        if not (who or whose) and len({self.form.values[f"{p}_key_cost"] for p in PLAYERS}) > 1:
            self.doubt("it is not certain who is asked about")
        if "must" in self.question.words and f"{player}_amber" in self.told:
            self.doubt("it is not certain what is counted")
        return self.query("KF-2.3", f"{player} cost", f"{player}'s key costs {{}}")

    def boon(self, who: str = YOU) -> list[Query]:
        self.need("seat_of_Bo", "moves")
        if who != YOU:
            self.doubt("it is not certain who is asked about")
        pool = self.form.number("Bo_amber")
        may_be_in_check = pool is None or pool > _SMALL_POOL or "Bo_key_cost" in self.told
        if may_be_in_check and self.form.values["seat_of_Bo"] == SITS[0]:
            self.doubt("taking a player out of check may earn the Boon later")
        if any(move[:2] not in ((YOU, "steals"), (YOU, "captures")) for move in self.form.moves()):
            self.doubt("it is not certain whether that is a Targeted Ability")
        rules = "KM-22" if pool == 0 else "KM-13"
        return self.query(rules, f"{who} boon", f"{who} [earns|does not earn] the Boon")

    def finish(self) -> bool:
        has_figures = any(word[-1].isdigit() for word in self.question.words)
        return has_figures and bool(self.told - {"players", "forge_step_of", "seat_of_Bo"})
