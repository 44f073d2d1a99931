"""The forms for playing a card in KeyForge and in Aurora."""

import re

from basics.errors import BadInput
from basics.wording import listed
from referee.judge.questions.engine import NAMES, OPPONENT, YOU, Case
from referee.judge.questions.forms.form import NO_YES, PLAYERS, Form, joined, ordinal
from referee.judge.questions.forms.reader import Reader
from referee.judge.questions.readings import ALLOWED, Query

_VERBS = ("play", "discard", "reap", "fight", "use")
_WORDS = {"alpha": "KF-8.10", "omega": "KF-8.11", "versatile": "KF-8.12", "omni": "KF-8.16"}
_WORDS |= {"off-house": "KF-4.1", "exhausted": "KF-4.4"}
"""What can be said of a card, with the rule that it brings in."""
_KNOWN = (*_WORDS, "creature", "artifact", "action")
_MOVE = re.compile(rf"({'|'.join(_VERBS)})((?: (?:{'|'.join(_KNOWN)}))*)")
_MOST_MOVES = 13


class Turn(Form):
    """The moves of a KeyForge turn, each with a card of its own."""

    name = "play"

    def __init__(self, game: str) -> None:
        super().__init__(game, moves="", first_turn=NO_YES, seat="1", players="2")
        self.hints = {"moves": "reap, play alpha, discard off-house, use omni artifact"}

    def cases(self) -> list[Case]:
        count, seat = self.number("players") or 2, self.number("seat") or 1
        if not 1 <= seat <= count <= len(NAMES):
            raise BadInput(f"The seat must be one of the players', who are at most {len(NAMES)}.")
        turn = seat + (0 if self.values["first_turn"] == "yes" else count)
        players = [*NAMES[1:seat], YOU, *NAMES[seat:count]]
        given, run = [f"given turn {turn}"], []
        for nth, move in enumerate(self.items("moves"), 1):
            if not (parts := _MOVE.fullmatch(move)):
                raise BadInput(f"'{move}' is no move. Type such as: {self.hints['moves']}")
            verb, words = parts[1], parts[2].split()
            house = f"house={'mars' if 'off-house' in words else 'dis'}"
            kind = next((word for word in words if word in ("artifact", "action")), "3/0")
            marks = [word for word in words if word not in ("off-house", "creature", kind)]
            card = joined((f"Card{nth}", kind, *marks, house), " ")
            if verb in ("play", "discard"):
                run.append(f"{verb} {card}")
            else:
                target = f"Target{nth}" if verb == "fight" else ""
                given += [f"given {YOU} {card}", f"given {OPPONENT} Target{nth} 1/9"]
                run.append(joined((verb, f"Card{nth}", target), " "))
        return [Case([*given, "house dis"], run, players, players[0])]

    def position(self) -> str:
        moves = listed(f"`{move}`" for move in self.items("moves"))
        if self.values["first_turn"] == "no":
            return f"{YOU}'s moves in a turn are {moves}, each with another card"
        seat = f"{ordinal(self.number('seat') or 1)} of {self.number('players') or 2} players"
        return f"{YOU} goes {seat}, and the moves of her first turn are {moves}"


class TurnReader(Reader):
    wording = "turn"
    form_type = Turn

    def first_turn(self) -> None:
        self.fill("first_turn", "yes")
        if "of game" in " ".join(self.question.words):
            self.fill("seat", 1)

    def moved(self, verb: str = "play", n: int = 1, **card: str) -> None:
        if verb != "reap" and not card:
            self.doubt("it is not certain what is played")
        words = [word.replace("_", "-") for word in card.values()]
        move = joined((verb.replace("attack", "fight"), *(w for w in words if w in _KNOWN)), " ")
        for _ in range(min(n, _MOST_MOVES)):
            self.add("moves", move)

    def can(self, verb: str, n: int = 1, more: str = "", **card: str) -> list[Query]:
        earlier, words = self.form.values["moves"], self.question.words
        later = [word for word in words[words.index("can") :] if word in _VERBS]
        if len(later) > 1 and "after" not in words and "if" not in words:
            self.doubt("the order of the moves is not certain")
        if verb not in ("play", "discard") and earlier and not re.search("alpha|omega", earlier):
            self.doubt("it is not certain which card is used")
        if self.form.values["first_turn"] == "yes":
            self.need("seat")
        elif "seat" in self.told:
            self.need("first_turn")
        if n > 4 and "first_turn" not in self.told:
            self.doubt("the cards may have one name")
        self.moved(verb, n, **(card or {"noun": "card"}))
        moves = self.form.values["moves"]
        rules = [rule for word, rule in _WORDS.items() if word in moves]
        if "first_turn" in self.told:
            many = self.form.values["players"] != "2"
            by_house = many and ("discard" in moves or int(self.form.values["seat"]) > 3)
            rules.insert(0, "KM-27" if by_house else "KM-1" if many else "KF-1.5")
        says = f"If {self.form.position()}, that [is|is not] allowed"
        return [Query(joined((*rules, "KF-4.1"), " "), ALLOWED, says)]

    def finish(self) -> bool:
        moves = self.form.values["moves"]
        notable = any(word in moves for word in _WORDS) or "first_turn" in self.told
        return self.has_asked and notable


class Deploy(Form):
    """Deploying a unit in Aurora."""

    name = "play"

    def __init__(self, game: str) -> None:
        lines, phases = ("frontline", "backline"), ("deployment", "clash", "end")
        super().__init__(game, line=lines, unit_in_front=NO_YES, turn_of=PLAYERS, phase=phases)

    def cases(self) -> list[Case]:
        given = [f"given turn 5 {self.values['phase']}"]
        given += [f"given {YOU} Front 1/1 f1"] if self.values["unit_in_front"] == "yes" else []
        run = f"{YOU} deploy Unit 1/1 {self.values['line'][0]}1"
        return [Case(given, [run], first=self.values["turn_of"])]

    def position(self) -> str:
        told = self.values
        front = "has a" if told["unit_in_front"] == "yes" else "has no"
        return (
            f"it is {told['turn_of']}'s {told['phase']} phase, and {YOU} deploys "
            f"to the {told['line']} of a column in which she {front} frontline unit"
        )


class DeployReader(Reader):
    wording = "deploy"
    form_type = Deploy

    def in_front(self, denied: str = "") -> None:
        self.fill("unit_in_front", "no" if denied else "yes")

    def can(self, line: str = "") -> list[Query]:
        behind = line in ("backline", "facedown") or "behind" in self.question.words
        self.fill("line", "backline" if behind else "frontline")
        if behind and self.told == {"line"} | (self.told & {"phase"}):
            self.need("unit_in_front")
        if not behind and "unit_in_front" in self.told:
            self.doubt("it is not certain which space is meant")
        rules = "TA-3.2 TA-4.5" if behind else "TA-4.5"
        return [Query(rules, ALLOWED, f"If {self.form.position()}, that [is|is not] allowed")]

    def finish(self) -> bool:
        return self.has_asked and len(self.told) > 1
