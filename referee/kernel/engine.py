"""The step loop, and what a rule can do: say, refuse, ask and plan."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Generic, NoReturn, TypeVar

from referee.kernel.errors import Malformed, Refusal
from referee.kernel.events import Event, Kind, delta
from referee.kernel.state import HOLD, Choice, Option, Piece, Player, Result, State, Step

if TYPE_CHECKING:
    from referee.kernel.game import Game

S = TypeVar("S", bound=State)
Pick = TypeVar("Pick", bound=Piece | Player | Option | str)

MAX_STEPS = 10_000
MAX_COUNTER = 1_000_000
NONE = Option("none", "none", ["no"])


class _Waiting(Exception):
    """The running step needs an answer."""

    def __init__(self, choices: list[Choice]) -> None:
        self.choices = choices


class Referee(Generic[S]):
    """Applies one line to a copy of the state, which is thrown away if anything is raised."""

    def __init__(self, game: "Game[S]", state: S) -> None:
        self.game = game
        self.state = state
        self.events: list[Event] = []
        self.overruling = False
        self.disguise: tuple[str, int | None] | None = None
        self._depth = 0
        self._planned: list[Step] = []
        self._answers: dict[int, list[str]] = {}
        self._questions = 0
        self._steps_run = 0
        self._asked = list(state.choices)

    # Saying

    def say(self, rules: str, text: str, kind: Kind = "change") -> None:
        """Record an event. `rules` is the ids that apply, separated by spaces."""
        text = f"The {text[4:]}" if text.startswith("the ") else text
        self.events.append(Event(tuple(dict.fromkeys(rules.split())), text, kind, self._depth))

    def explain(self, rules: str, text: str) -> None:
        """Record a rule that applied and changed nothing."""
        self.say(rules, text, "detail")

    @contextmanager
    def because(self, rules: str, text: str, kind: Kind = "change") -> Iterator[None]:
        """Record an event as the cause of those in the block."""
        self.say(rules, text, kind)
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    def set(self, rules: str, player: Player, counter: str, value: int, why: str = "") -> None:
        """Set a number of a player's, and echo it with its before and after."""
        if abs(value) > MAX_COUNTER:
            raise Malformed(f"{player}'s {counter} would pass the limit of ±{MAX_COUNTER:,}.")
        change = delta(player, self.game.label(counter), getattr(player, counter), value)
        setattr(player, counter, value)
        self.say(rules, f"{why}: {change}" if why else change)

    def add(self, rules: str, player: Player, counter: str, amount: int, why: str = "") -> None:
        self.set(rules, player, counter, getattr(player, counter) + amount, why)

    def conceal(self, public: str, card: Piece | None = None) -> None:
        """The statement holds a secret, for good or until `card` is shown. Log `public` instead."""
        self.disguise = (public, card.id if card else None)

    def finish(self, rules: str, winner: Player | None, why: str, *, by_counters: bool) -> None:
        self.state.result = Result(winner.seat if winner else None, rules, by_counters)
        self.say(rules, f"{why}: {f'{winner} wins' if winner else 'the game is drawn'}", "result")

    # Refusing

    def check(self, *objections: Refusal | None) -> None:
        """Refuse the line with all the objections that there are, unless the table overrules."""
        raised = [objection for objection in objections if objection]
        if not raised:
            return
        rules = " ".join(dict.fromkeys(rule for refusal in raised for rule in refusal.rules))
        facts = " ".join(refusal.facts for refusal in raised)
        final = any(refusal.final for refusal in raised)
        if final or not self.overruling:
            raise Refusal(rules, facts, final=final)
        self.say(rules, f"Overruled: {facts}", "overrule")

    def require(self, condition: object, rules: str, facts: str) -> None:
        if not condition:
            self.check(Refusal(rules, facts))

    # Asking

    def choose(self, player: Player, rules: str, prompt: str, options: Sequence[Pick]) -> Pick:
        """Have a player pick one of the options. A lone option picks itself."""
        return self._ask(Choice(player.seat, rules, prompt), options)[0]

    def choose_several(
        self, player: Player, rules: str, prompt: str, options: Sequence[Pick]
    ) -> list[Pick]:
        """Have a player pick one or more of the options, in an order."""
        return self._ask(Choice(player.seat, rules, prompt, several=True), options)

    def wait_for(self, choices: list[Choice]) -> NoReturn:
        """Stop the running step until the players have dealt with these."""
        raise _Waiting(choices)

    def answer(self, choice: Choice, keys: list[str]) -> None:
        self.state.agenda[0].answers[choice.number] = keys

    def _ask(self, choice: Choice, options: Sequence[Pick]) -> list[Pick]:
        choice.number, self._questions = self._questions, self._questions + 1
        if len(options) == 1:
            return list(options)
        choice.options = [_option(option) for option in options]
        by_key = {offer.key: option for offer, option in zip(choice.options, options, strict=True)}
        keys = self._answers.get(choice.number)
        if keys and all(key in by_key for key in keys):
            return [by_key[key] for key in keys]
        self.wait_for([choice])

    # Planning

    def then(self, *steps: Step) -> None:
        """Run these next, in order, before the rest of the agenda."""
        for step in steps:
            step.depth = self._depth
        self._planned += steps

    def hold(self, rules: str, text: str) -> None:
        """Show a card's text, and wait while the players carry it out."""
        self.say(rules, text, "text")
        self.then(Step(HOLD, [text]))

    def release(self) -> bool:
        """Stop waiting for a card's text, and say whether the game was waiting."""
        if self.state.held is None:
            return False
        del self.state.agenda[0]
        return True

    def stop_driving(self) -> None:
        drivers = self.game.steps.drivers
        self.state.agenda = [step for step in self.state.agenda if step.name not in drivers]

    def proceed(self) -> None:
        """Work through the agenda until it is empty or waits for a player."""
        state = self.state
        overruling, self.overruling = self.overruling, False
        depth = self._depth
        state.choices = []
        self._settle()
        while state.agenda and not (state.result or state.choices or state.held is not None):
            self._run(state.agenda.pop(0))
        self._depth, self.overruling = depth, overruling

    def _run(self, step: Step) -> None:
        self._steps_run += 1
        if self._steps_run > MAX_STEPS:
            raise Malformed(f"That line passes the limit of {MAX_STEPS:,} engine steps.")
        self._depth, self._answers, self._questions = step.depth, step.answers, 0
        try:
            self.game.steps.functions[step.name](self, *step.args)
        except _Waiting as waiting:
            self.state.agenda.insert(0, step)
            self.state.choices = waiting.choices
            for choice in waiting.choices:
                if choice not in self._asked:
                    self.explain(choice.rules, f"{self.state.players[choice.seat]} is to choose")
            self._asked = waiting.choices
        else:
            self._settle()

    def _settle(self) -> None:
        """Apply the rules that hold at all times. What they plan goes before all else."""
        self._schedule()
        if not self.state.result:
            self._depth = self.events[-1].depth + 1 if self.events else 0
            self.game.settle(self)
            self._schedule()

    def _schedule(self) -> None:
        self.state.agenda[:0] = self._planned
        self._planned = []


def _option(thing: Piece | Player | Option | str) -> Option:
    if isinstance(thing, Option):
        return thing
    return Option(thing, thing) if isinstance(thing, str) else Option(thing.handle, str(thing))
