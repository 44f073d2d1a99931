"""The form for playing a card in Aether Summon: what is played, and at what moment."""

from referee.judge.questions.engine import OPPONENT, YOU, Case
from referee.judge.questions.forms.form import NO_YES, PLAYERS, Form, joined, other
from referee.judge.questions.forms.reader import Reader
from referee.judge.questions.question import Question
from referee.judge.questions.readings import ALLOWED, Query

_PLAYS = {
    "creature": ("cast Scroll 1/1", "AS-5.2"),
    "hex": ("cast Scroll hex", "AS-5.2"),
    "conjuration": ("cast Scroll conjuration", "AS-5.2"),
    "nimble": ("cast Scroll nimble", "AS-5.3"),
    "flux": ("cast fire flux", "AS-4.2"),
    "GIFT": ("gift Source", "AS-5.13"),
    "creature with ambush": ("cast Scroll 1/1 ambush", "AS-7.6"),
}
_PHASES = {"main": "", "post": "", "recall": "AS-10.4", "start": "AS-6.2", "strike": "AS-7.5"}
_PHASES |= {"guard": "AS-7.5", "clash": "AS-7.6", "end": "AS-6.2"}
"""Each phase, with the rule that says what can be done in it."""


class Cast(Form):
    name = "play"

    def __init__(self, game: str) -> None:
        super().__init__(
            game,
            what=tuple(_PLAYS),
            turn_of=PLAYERS,
            phase=tuple(_PHASES),
            priority=PLAYERS,
            stack=("empty", "not empty"),
            flux_played=NO_YES,
        )

    def cases(self) -> list[Case]:
        active, phase = self.values["turn_of"], self.values["phase"]
        given = [f"given {YOU} Source hex"] if self.values["what"] == "GIFT" else []
        holder = active

        def as_player(player: str, *lines: str) -> None:
            nonlocal holder
            given.extend([*([f"{holder} pass"] if holder != player else []), *lines])
            holder = player

        if phase in ("guard", "clash"):
            given += [f"given {active} Striker 2/2", f"given {other(active)} Blocker 1/3"]
            given += ["strike Striker", *(["guard Blocker"] if phase == "clash" else [])]
        elif phase != "main":
            given.append(f"given turn {3 if phase == 'recall' else 1} {phase}")
        if phase in ("main", "post", "clash"):
            if self.values["flux_played"] == "yes":
                as_player(YOU, f"{YOU} flux water")
            if self.values["stack"] != "empty":
                caster = other(self.values["priority"])
                as_player(caster, f"{caster} cast Earlier nimble")
            else:
                as_player(self.values["priority"])
        return [Case(given, [f"{YOU} {_PLAYS[self.values['what']][0]}"], first=active)]

    def position(self) -> str:
        told = self.values
        facts = [f"it is {told['turn_of']}'s {told['phase']} phase"]
        if told["phase"] in ("main", "post", "clash"):
            facts += [f"{told['priority']} has priority", f"the stack is {told['stack']}"]
            facts += (
                [f"{YOU} has played a flux in this turn"] if told["flux_played"] == "yes" else []
            )
        return f"{joined(facts)}, and {YOU} plays a {told['what']}"


class CastReader(Reader):
    """`Ann` is whoever is asked about, so what is told of the players waits until that is known."""

    wording = "cast"

    def __init__(self, question: Question) -> None:
        super().__init__(question)
        self.form = Cast(self.game)
        self._players: list[tuple[str, str]] = []
        self._flux_by = ""

    def turn(self, whose: str = "", theirs: str = "") -> None:
        self._players.append(("turn_of", whose or OPPONENT))

    def phase(self, phase: str, whose: str = "") -> None:
        self.fill("phase", {"attack": "strike", "block": "guard"}.get(phase, phase))
        if whose:
            self.turn(whose)

    def declaring(self, step: str, who: str = "") -> None:
        self.fill("phase", "strike" if step == "attacker" else "guard")
        if who:
            self.turn(who if step == "attacker" else other(who))

    def priority(self, who: str = YOU, denied: str = "") -> None:
        self._players.append(("priority", other(who) if denied else who))

    def played_flux(self, who: str = YOU) -> None:
        self._flux_by = who

    def can_play(self, what: str = "", who: str = YOU, again: str = "") -> list[Query]:
        words = self.question.words
        if not what and not self._flux_by:
            return []
        play = {"ambush": "creature with ambush", "gift": "GIFT"}.get(what, what or "flux")
        self.fill("what", play)
        for key, player in self._players:
            self.fill(key, YOU if player == who else OPPONENT)
        if "respond" in words:
            self.fill("stack", "not empty")
        if again and not (self._flux_by == who or again == "2"):
            self.doubt("it is not certain in which turn the first flux was played")
        if self._flux_by == who or again:
            self.fill("flux_played", "yes")
            if self._flux_by and "turn_of" in self.told:
                self.doubt("it is not certain in which turn the first flux was played")
        if who != YOU and self.form.values["phase"] in ("main", "post"):
            self.need("turn_of")
        if play == "creature with ambush" and self.form.values["phase"] != "clash":
            self.need("phase")
        return [
            Query(
                self._rules(play), ALLOWED, f"If {self.form.position()}, that [is|is not] allowed"
            )
        ]

    def _rules(self, play: str) -> str:
        phase = self.form.values["phase"]
        if play == "creature with ambush" and phase in ("main", "post"):
            return "AS-7.11 AS-5.2"
        return joined((_PHASES[phase], _PLAYS[play][1]), " ")

    def finish(self) -> bool:
        return "what" in self.told and len(self.told) > 1
