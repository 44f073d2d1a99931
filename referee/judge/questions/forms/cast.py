"""The form for playing a card in Aether Summon: what is played, and at what moment."""

from referee.judge.questions.engine import YOU, Case
from referee.judge.questions.forms.form import NO_YES, PLAYERS, Form, joined, other
from referee.judge.questions.forms.reader import Reader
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
    wording = "cast"
    form_type = Cast

    def can_play(self, what: str = "flux", again: str = "") -> list[Query]:
        told, words = self.form.values, self.question.words
        play = {"ambush": "creature with ambush", "gift": "GIFT"}.get(what, what)
        has_played = "flux_played" in self.told
        self.fill("what", play)
        if "respond" in words:
            self.fill("stack", "not empty")
        if (has_played and "turn_of" in self.told) or (again not in ("", "2") and not has_played):
            self.doubt("it is not certain in which turn the first flux was played")
        if again:
            self.fill("flux_played", "yes")
        if what == "ambush":
            self.need("phase")
        is_early = what == "ambush" and told["phase"] in ("main", "post")
        rules = "AS-7.11 AS-5.2" if is_early else f"{_PHASES[told['phase']]} {_PLAYS[play][1]}"
        return [Query(rules, ALLOWED, f"If {self.form.position()}, that [is|is not] allowed")]

    def finish(self) -> bool:
        return "what" in self.told and len(self.told) > 1
