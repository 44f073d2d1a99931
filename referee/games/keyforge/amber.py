"""Æmber and chains: gaining, stealing, capturing, and keeping a player from forging."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from referee.games.keyforge import boon
from referee.games.keyforge.state import Archon, InPlay, KeyForge, Ref, step
from referee.kernel.engine import MAX_COUNTER
from referee.kernel.errors import Malformed, Refusal
from referee.kernel.events import also, delta

MAX_CHAINS = 24


@dataclass(frozen=True)
class Victims:
    players: list[Archon]
    targeted: bool
    """One was picked, and it is not an effect on `each` (KM-22)."""

    def rules(self, state: KeyForge) -> str:
        return state.rules("", "KM-3 KM-4" if self.targeted else "KM-6")


def why_not_in_game(player: Archon) -> Refusal | None:
    return Refusal("KM-26", f"{player} is out of the game.", final=True) if player.out else None


def set_chains(ref: Ref, rules: str, player: Archon, chains: int, why: str = "") -> None:
    if chains > MAX_CHAINS:
        rules, why = f"{rules} KF-5.7", f"Chains top out at {MAX_CHAINS}"
    ref.set(rules, player, "chains", min(chains, MAX_CHAINS), why)


def steal(ref: Ref, actor: Archon, victims: Victims, amount: int) -> None:
    ref.require(actor not in victims.players, "KF-7.2", "Æmber is stolen from an opponent.")
    for victim in victims.players:
        with _taking(ref, "KF-7.2", f"{actor} steals", actor, victim, victims, amount) as taken:
            if taken:
                ref.add("KF-7.2", actor, "amber", taken)


def lose(ref: Ref, actor: Archon, victims: Victims, amount: int) -> None:
    for victim in victims.players:
        with _taking(ref, "KF-7.1", f"{victim} loses", actor, victim, victims, amount):
            ref.explain("KF-7.1", "It goes to the supply")


def capture(ref: Ref, actor: Archon, victims: Victims, amount: int, card: InPlay) -> None:
    for victim in victims.players:
        marked = ref.state.rules("", "KM-10" if victim.seat == card.controller else "KM-8")
        with _taking(ref, "KF-7.3", f"{card} captures", actor, victim, victims, amount) as taken:
            if taken:
                _place(ref, f"KF-7.3 {marked}", card, victim.seat, taken)


def exalt(ref: Ref, actor: Archon, cards: list[InPlay], amount: int) -> None:
    for card in cards:
        marked = ref.state.rules("", "KM-10" if card.controller == actor.seat else "KM-29")
        with ref.because("KF-7.4", f"{card} is exalted"):
            _place(ref, f"KF-7.4 {marked}", card, card.controller, amount)


def tax(ref: Ref, actor: Archon, victims: Victims, amount: int) -> None:
    state = ref.state
    for victim in victims.players:
        ref.check(why_not_in_game(victim))
        with boon.watching_check(ref, actor, victim, targeted=victims.targeted):
            before = state.key_cost(victim)
            victim.tax += amount
            if state.key_cost(victim) > MAX_COUNTER:
                raise Malformed(f"{victim}'s key cost would pass the limit of {MAX_COUNTER:,}.")
            change = delta(victim, "key cost", before, state.key_cost(victim))
            rules = f"KF-2.3 {state.rules('', 'KM-17')} {victims.rules(state)}"
            ref.say(rules, f"{change}, for their next forge step")


def skip(ref: Ref, actor: Archon, victims: Victims) -> None:
    state = ref.state
    for victim in victims.players:
        ref.check(why_not_in_game(victim))
        with boon.watching_check(ref, actor, victim, targeted=victims.targeted):
            victim.skip = True
            rules = f"{state.rules('KF-1.7', 'KM-17')} {victims.rules(state)}"
            ref.say(rules, f"{victim} will skip their next forge step")


def spend_from(ref: Ref, card: InPlay, amount: int) -> None:
    before = card.total_amber
    for seat in list(card.amber):
        spent = min(amount, card.amber[seat])
        card.amber[seat] -= spent
        amount -= spent
    card.amber = {seat: left for seat, left in card.amber.items() if left}
    ref.say("KF-2.5", delta(card, "Æmber", before, card.total_amber))


def release(ref: Ref, card: InPlay, remover: Archon) -> None:
    """Send the Æmber on a card that is leaving play where it belongs."""
    state = ref.state
    controller = state.players[card.controller]
    if card.amber and not card.is_creature:
        ref.say("KF-6.13", f"The {card.total_amber} Æmber on {card} goes to the supply")
    elif card.amber and not state.boon_format:
        why = f"The Æmber on {card} goes to the opponent"
        ref.add("KF-6.13", state.players[1 - controller.seat], "amber", card.total_amber, why)
    else:
        for seat, amount in card.amber.items():
            if seat != controller.seat:
                ref.add("KM-9", state.players[seat], "amber", amount, f"Back from {card}")
            elif controller is state.turn_player:
                ref.then(give_away(seat, amount, str(card)))
            else:
                gainer = state.turn_player if remover is controller else remover
                ref.add("KM-11", gainer, "amber", amount, f"{controller}'s own Æmber on {card}")


@step
def give_away(ref: Ref, seat: int, amount: int, card: str) -> None:
    player = ref.state.players[seat]
    if opponents := ref.state.opponents(player):
        gainer = ref.choose(player, "KM-11", f"who gains the {amount} Æmber on {card}?", opponents)
        ref.add("KM-11", gainer, "amber", amount, f"{player}'s own Æmber on {card}")


@contextmanager
def _taking(
    ref: Ref, rules: str, what: str, actor: Archon, victim: Archon, aim: Victims, amount: int
) -> Iterator[int]:
    """Take as much of an amount as a pool has. The block says where it goes."""
    state = ref.state
    ref.check(why_not_in_game(victim))
    taken = min(amount, victim.amber)
    how_much = f"{taken} of {amount}" if taken < amount else str(taken)
    with boon.watching_check(ref, actor, victim, targeted=aim.targeted):
        victim.amber -= taken
        change = delta(victim, "Æmber", victim.amber + taken, victim.amber)
        with ref.because(rules + also(taken < amount, "KF-1.7"), f"{what} {how_much}: {change}"):
            yield taken
    if state.boon_format:
        ref.explain(
            aim.rules(state), f"{victim} is {'picked' if aim.targeted else 'next clockwise'}"
        )
    if taken:
        boon.took_from(ref, actor, victim, "Æmber", targeted=aim.targeted)
    elif state.boon_format:
        ref.explain("KM-22", "Nothing was taken, so there is no Boon")


def _place(ref: Ref, rules: str, card: InPlay, seat: int, amount: int) -> None:
    before = card.total_amber
    if amount:
        card.amber[seat] = card.amber.get(seat, 0) + amount
    ref.say(rules, delta(card, "Æmber", before, card.total_amber))
