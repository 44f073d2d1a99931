"""The Æmber form: the players' pools and key costs, what they do, and who forges."""

import re
from itertools import product

from basics.errors import BadInput
from basics.wording import listed
from referee.judge.questions.engine import NAMES, OPPONENT, YOU, Case, Trial
from referee.judge.questions.forms.form import ALL_KNOWN, PLAYERS, UNTOLD, Form, joined, other
from referee.judge.questions.readings import find

NOBODY = "nobody"
SITS = ("after Ann", "before Ann")
MOVES = {
    "steals": "{who} steal {whom} {n}",
    "captures": "{who} capture {whom} {n} on {who}sCreature",
    "gains": "{who} amber +{n}",
    "loses": "{whom} lose {who} {n}",
    "reaps": "{who} reap",
    "plays": "{who} play {n}",
    "reaps with": "{who} reap {n}",
}

_MOVE = re.compile(rf'({"|".join(PLAYERS)}) ({"|".join(MOVES)})(?: (\d{{1,3}}|"[^"]+"))?')
_BYSTANDERS = [f"given {player} Bystander{n} 3/0" for player in PLAYERS for n in (1, 2)]
"""Tried beside a named card, to see whether its effect depends on what else is in play."""
_POOLS = (3, 6, 20)
"""What a pool that was not told is taken to hold, beyond what is taken from it."""


class Amber(Form):
    name = "Æmber"

    def __init__(self, game: str) -> None:
        super().__init__(
            game,
            Ann_amber=UNTOLD,
            Bo_amber=UNTOLD,
            moves="",
            Ann_key_cost="+0",
            Bo_key_cost="+0",
            forge_step_of=(NOBODY, *PLAYERS),
            players="2",
            seat_of_Bo=SITS,
        )
        self.hints = {"moves": "Ann steals 2, Bo captures 1, Ann reaps, Bo gains 1, Bo loses 1"}
        self.hints |= {f"{player}_key_cost": "+2, -1 or 8" for player in PLAYERS}

    def moves(self) -> list[tuple[str, str, str]]:
        """Return who does what, and with how much or which card."""
        found = [(_MOVE.fullmatch(move), move) for move in self.items("moves")]
        if wrong := [move for parts, move in found if not parts]:
            raise BadInput(f"'{wrong[0]}' is no move. Type such as: {self.hints['moves']}")
        return [(parts[1], parts[2], parts[3] or "1") for parts, _ in found if parts]

    def _pools(self, player: str) -> list[int]:
        if (told := self.number(f"{player}_amber")) is not None:
            return [told]
        moves = self.moves()
        taken = sum(
            int(amount)
            for who, move, amount in moves
            if amount.isdecimal()
            and (move == "loses" if who == player else move in ("steals", "captures"))
        )
        return [taken + spare for spare in (0, *_POOLS)]

    def _players(self) -> list[str]:
        count = self.number("players") or 2
        if not 2 <= count <= len(NAMES):
            raise BadInput(f"A game has 2 to {len(NAMES)} players.")
        others = list(NAMES[2:count])
        return (
            [YOU, OPPONENT, *others]
            if self.values["seat_of_Bo"] == SITS[0]
            else [YOU, *others, OPPONENT]
        )

    def cases(self) -> list[Case]:
        players, moves, forger = self._players(), self.moves(), self.values["forge_step_of"]
        active = next((who for who, move, _ in moves if move != "loses"), "")
        active = active or (YOU if forger == NOBODY else players[players.index(forger) - 1])
        given = [f"given turn {len(players) + 1}"]
        for player in PLAYERS:
            if (cost := self.values[f"{player}_key_cost"].strip()) not in ("+0", ""):
                number = self.number(f"{player}_key_cost")
                given.append(f"{player} cost {cost if cost[0] in '+-' else f'={number}'}")
        given += dict.fromkeys(filter(None, (_needs(*move) for move in moves)))
        run = [MOVES[move].format(who=who, whom=other(who), n=n) for who, move, n in moves]
        if forger != NOBODY:
            run += ["end"] * (
                (players.index(forger) - players.index(active) - 1) % len(players) + 1
            )
        settings = ALL_KNOWN if self._names_cards() else ()
        boards: list[list[str]] = [[], _BYSTANDERS] if settings else [[]]
        return [
            Case(
                [*given, *board, f"{YOU} amber ={mine}", f"{OPPONENT} amber ={theirs}"],
                run,
                players,
                active,
                settings,
            )
            for board, mine, theirs in product(boards, self._pools(YOU), self._pools(OPPONENT))
        ]

    def _names_cards(self) -> bool:
        return '"' in self.values["moves"]

    def position(self) -> str:
        facts = [f"{player} has {self._pools(player)[0]} Æmber" for player in PLAYERS]
        if (count := len(self._players())) > 2:
            facts.insert(0, f"{count} play, {OPPONENT} sits just {self.values['seat_of_Bo']}")
        costs = ((player, self.values[f"{player}_key_cost"]) for player in PLAYERS)
        facts += [
            f"{player}'s key costs {cost}" for player, cost in costs if cost not in ("+0", "")
        ]
        facts += [move.replace('"', "") for move in self.items("moves")]
        if (forger := self.values["forge_step_of"]) != NOBODY:
            facts.append(f"{forger}'s forge step comes")
        return listed(facts)

    def outcome(self, trial: Trial) -> str:
        said = []
        for player in PLAYERS:
            then, now = (find(each, player) or {} for each in (trial.before, trial.after))
            forged = now["keys"] > then["keys"]
            facts = ["forges a key"] if forged else []
            if player == self.values["forge_step_of"] and not forged and len(self._players()) == 2:
                facts.append("does not forge")
            facts.append(f"has {now['amber']} Æmber")
            facts += ["is in check"] if now["check"] else []
            facts += ["earns the Boon"] if now["boon"] else []
            said.append(f"{player} {listed(facts)}")
        held = [f"{c['name']} holds {c['amber']}" for c in trial.after["cards"] if c.get("amber")]
        return joined((*said, *held), "; ")

    def assumed(self) -> list[str]:
        untold = [f"{player}'s" for player in PLAYERS if self.number(f"{player}_amber") is None]
        return [f"{listed(untold)} Æmber, for which larger pools were tried too"] if untold else []


def _needs(who: str, move: str, card: str) -> str:
    """Return the line that puts in play the creature that a move needs."""
    creature = {"captures": f"{who}sCreature 3/0", "reaps with": card}.get(move)
    return f"given {who} {creature}" if creature else ""
