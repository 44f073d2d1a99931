"""The pay form: what a player has to pay with, and what the cards cost."""

import re

from basics.errors import BadInput
from basics.wording import listed
from cardsets.schema.base import Card
from referee.judge.questions.engine import YOU, Case, Trial
from referee.judge.questions.forms.form import UNTOLD, Form, joined, ordinal
from referee.judge.questions.forms.reader import Reader
from referee.judge.questions.readings import ALLOWED, Query, read

_DOMAINS = {"air": "A", "earth": "E", "fire": "F", "light": "L", "void": "V", "water": "W"}
SPACES = [f"{row}{column}" for row in "fb" for column in range(1, 7)]
_MOST_CHARGES = 30


class Aether(Form):
    """A cost in Aether Summon. Charges that are not told are just those that it needs."""

    name = "pay"

    def __init__(self, game: str) -> None:
        super().__init__(game, cost="", charges=UNTOLD, life=UNTOLD, x="0")
        self.hints = {"cost": '11FB, or "A Name"', "charges": "FFW"}

    def _letters(self, key: str, letters: str) -> str:
        text = self.values[key].upper().strip()
        if len(text) > _MOST_CHARGES or text.strip(letters):
            raise BadInput(f"{key}: '{text}' is not made of the letters {letters}.")
        return text

    def _charges(self) -> str:
        if self.values["charges"] != UNTOLD:
            return self._letters("charges", "AEFLVW")
        cost = self._letters("cost", "1AEFLVWBX").replace("X", "1" * (self.number("x") or 0))
        return cost.replace("B", "").replace("1", "F")

    def cases(self) -> list[Case]:
        charges, life, x = self._charges(), self.number("life"), self.number("x")
        given = [f"gain {charges}"] if charges else []
        given += [] if life is None else [f"life ={life}"]
        if re.fullmatch('"[^";]+"', cost := self.values["cost"].strip()):
            return [Case(given, [f"cast {cost}"], answers_choices=False)]
        cost = self._letters("cost", "1AEFLVWBX")
        told = (cost and f"cost={cost}", "X" in cost and f"x={x or 0}")
        return [Case(given, [joined(("cast Scroll nimble", *told), " ")])]

    def position(self) -> str:
        facts = [f"the charges {self._charges()}" if self._charges() else "no charge"]
        facts += [] if (life := self.number("life")) is None else [f"{life} life"]
        if '"' not in (what := self.values["cost"].strip()):
            x = f", with X as {self.number('x') or 0}" if "X" in what.upper() else ""
            what = f"a scroll that costs {what.upper() or 'nothing'}{x}"
        return f"{YOU} has {listed(facts)}, and casts {what}"

    def outcome(self, trial: Trial) -> str:
        aether, life = (read(trial, f"{YOU} loses {key}") for key in ("aether", "life"))
        left = read(trial, f"{YOU} aether")
        return f"she pays {aether} aether and {life} life, and keeps {left} aether"


class AetherReader(Reader):
    wording = "aether-cost"
    form_type = Aether
    _charges, _of_any_domain = "", 0

    def casts(self, card: Card) -> None:
        self.fill("cost", f'"{card.name}"')

    def has(self, domain: str, n: int | None = None) -> None:
        words = {*self.question.words}
        if n is None and ("have" not in words or {"only", "all", "flux"} & words):
            self.doubt("the number of charges is not told")
        self._charges += _DOMAINS[domain] * min(1 if n is None else n, _MOST_CHARGES + 1)
        self.told.add("charges")

    def has_any(self, n: int) -> None:
        self._of_any_domain += min(n, _MOST_CHARGES + 1)
        self.told.add("charges")

    def _query(self, reading: str, says: str, cost: str = "", rules: str = "AS-3.7") -> list[Query]:
        if cost:
            self.fill("cost", cost)
        cost = self.form.values["cost"]
        if "X" in cost and '"' not in cost:
            self.need("x")
        return [Query(rules, reading, says)]

    def can_pay(self, cost: str = "", card: Card | None = None) -> list[Query]:
        if card:
            self.casts(card)
        queries = self._query(ALLOWED, f"{YOU} [can|cannot] pay that", cost)
        if "B" in self.form.values["cost"] and not card:
            self.need("life")
            queries = [Query("AS-3.11 AS-3.7", ALLOWED, queries[0].says)]
        self.need("charges")
        if self._of_any_domain and self.form.values["cost"].strip("1BX"):
            self.doubt("the domains of the charges are not told")
        return queries

    def total(self, cost: str = "") -> list[Query]:
        if "charges" in self.told and "pay" not in self.question.words:
            return []
        queries = self._query(f"{YOU} loses aether", "That is {} aether", cost)
        has_blood = "B" in self.form.values["cost"]
        return [] if has_blood and "aether" not in self.question.words else queries

    def blood(self, cost: str = "") -> list[Query]:
        return self._query(f"{YOU} loses life", "That costs {} life", cost)

    def finish(self) -> bool:
        cost = self.form.values["cost"]
        if "charges" in self.told:
            needed = re.sub("[^AEFLVW]", "", cost) + "F" * self._of_any_domain
            self.form.values["charges"] = self._charges + needed[: self._of_any_domain]
        elif '"' in cost:
            return False
        return "cost" in self.told


class Essence(Form):
    """Units deployed in a turn of Aurora. Essence that is not told is what the turn gives."""

    name = "pay"

    def __init__(self, game: str) -> None:
        super().__init__(game, own_turn=UNTOLD, essence=UNTOLD, costs="")
        self.hints = {"costs": '2, 3, "A Name"'}

    def _turn(self) -> int:
        if (turn := self.number("own_turn")) is not None and turn < 1:
            raise BadInput("A player's turns count from 1.")
        return turn or 10

    def cases(self) -> list[Case]:
        given = [f"given turn {2 * self._turn() - 1}"]
        given += [] if (essence := self.number("essence")) is None else [f"essence ={essence}"]
        if wrong := [c for c in self.items("costs") if not re.fullmatch(r'\d{1,3}|"[^"]+"', c)]:
            raise BadInput(f"'{wrong[0]}' is no cost. Type such as: {self.hints['costs']}")
        units = (cost if '"' in cost else f"1/1 cost={cost}" for cost in self.items("costs"))
        run = [f"deploy {unit} {space}" for unit, space in zip(units, SPACES, strict=False)]
        return [Case(given, ["; ".join(run)] if run else [])]

    def position(self) -> str:
        essence, turn = self.number("essence"), f"is in her {ordinal(self._turn())} turn"
        units = f", and deploys for {listed(self.items('costs'))}" if self.items("costs") else ""
        return f"{YOU} {turn if essence is None else f'has {essence} essence'}{units}"

    def outcome(self, trial: Trial) -> str:
        return f"she has {read(trial, f'{YOU} essence')} essence left"


class EssenceReader(Reader):
    wording = "essence"
    form_type = Essence
    _spent = False

    def turn(self, nth: int = 0, nth_of: str = "") -> None:
        self.fill("own_turn", nth or nth_of)
        if nth_of and "go" in self.question.words:
            self.doubt("it is not certain whose turns are counted")

    def has(self, n: int) -> None:
        self.fill("essence", n)
        if self._spent or "own_turn" in self.told:
            self.doubt("it is not certain whether that essence is from before or after")

    def deploys(self, n: int = 0, m: int = 1, verb: str = "", card: Card | None = None) -> None:
        self._spent |= bool(verb)
        for _ in range(min(m, len(SPACES) + 1)):
            self.add("costs", f'"{card.name}"' if card else n)

    def query(self, rules: str, reading: str, says: str) -> list[Query]:
        if "essence" not in self.told:
            self.need("own_turn")
        elif "own_turn" in self.told:
            self.doubt("both the turn and the essence are told")
        return [Query(rules, reading, f"If {self.form.position()}, {says}")]

    def can_pay(self, n: int | None = None, m: int = 1, card: Card | None = None) -> list[Query]:
        if n is not None or card:
            self.deploys(n or 0, m, card=card)
        self.need("costs")
        return self.query("TA-4.5 TA-4.2", ALLOWED, "she [can|cannot] pay")

    def left(self, left: str = "", nth: int = 0) -> list[Query]:
        if nth:
            self.turn(nth)
        if "essence" not in self.question.words and not self._spent:
            return []
        if "costs" in self.told and not (self._spent and left):
            self.doubt("it is not certain whether those units are paid for")
        if self._spent and not left:
            return []
        return self.query("TA-4.2 TA-4.5", f"{YOU} essence", "she has {} essence")

    def finish(self) -> bool:
        about_it = "costs" in self.told or "essence" in self.question.words
        return about_it and bool(self.told & {"own_turn", "essence"})
