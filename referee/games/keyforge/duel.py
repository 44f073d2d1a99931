"""The game for two, as far as a format for more players departs from it."""

from collections.abc import Iterable, Sequence

from basics.wording import counted
from referee.games.keyforge.actions import Deed
from referee.games.keyforge.current import Current
from referee.games.keyforge.keys import TurnKey
from referee.games.keyforge.state import Archon, KeyForge, Ref
from referee.kernel.actions import Action, Listener
from referee.kernel.errors import Refusal
from referee.kernel.events import also

FIRST_HAND, SECOND_HAND = 7, 6


class Duel(Listener):
    """A format is a listener that also says how a game opens and who wins it."""

    opening_turns = 1
    opening_rules = "KF-1.5"
    victory_rules = "KF-1.1"

    def __init__(self, state: KeyForge) -> None:
        self.state = state
        self._in_check: set[int] = set()

    @property
    def victory(self) -> str:
        return "race"

    @property
    def keys_are_lives(self) -> bool:
        return self.victory == "knockout"

    def opening_hand(self, player: Archon) -> int:
        """KF-1.2."""
        return FIRST_HAND if player.seat == self.state.first else SECOND_HAND

    def begin(self, ref: Ref, who_goes_first: str) -> None:
        first = self.state.turn_player
        ref.say("KF-1.2", who_goes_first)
        ref.say("KF-1.2", f"{first} draws {FIRST_HAND} cards, and the opponent {SECOND_HAND}")
        ref.say("KF-1.1", f"The first to forge {self.state.figure('keys')} keys wins")

    def why_not_from_hand(self) -> Refusal | None:
        """The opening limits: in turn N, plays and discards come to N cards."""
        state = self.state
        first_round = state.seat_on_turn(state.turn) == state.active
        if not (first_round and state.from_hand >= state.turn <= self.opening_turns):
            return None
        facts = f"In this opening turn, plays and discards come to {counted(state.turn, 'card')}."
        return Refusal(self.opening_rules, facts)

    def settle(self, ref: Ref) -> None:
        state, needed = self.state, self.state.figure("keys")
        if done := [player for player in state.standing if player.keys >= needed]:
            winner = state.turn_player if state.turn_player in done else done[0]
            rules = self.victory_rules + also(needed != 3, "KF-2.8")
            ref.finish(rules, winner, f"{winner} has forged every key", by_counters=True)

    def objections(self, state: KeyForge, action: Action) -> Iterable[Refusal]:
        if isinstance(action, TurnKey) and action.colour in action.player.forged:
            facts = f"{action.player}'s {action.colour} key is forged already."
            yield Refusal("KF-2.4", facts, final=True)

    def prepare(self, ref: Ref, actions: Sequence[Action]) -> None:
        seats = {action.sufferer for action in actions if isinstance(action, Deed)}
        now, players = Current(self.state), self.state.players
        self._in_check = {
            seat for seat in seats if seat is not None and now.in_check(players[seat])
        }

    def react(self, ref: Ref, done: Sequence[Action]) -> None:
        now = Current(self.state)
        for player in (self.state.players[seat] for seat in sorted(self._in_check)):
            deeds = [a for a in done if isinstance(a, Deed) and a.sufferer == player.seat]
            if deeds and not now.in_check(player):
                ref.say("KF-2.7", f"{player} is no longer in CHECK")
                self.taken_out_of_check(ref, player, deeds)

    def taken_out_of_check(self, ref: Ref, player: Archon, by: list[Deed]) -> None:
        """In a duel nothing follows from that."""
