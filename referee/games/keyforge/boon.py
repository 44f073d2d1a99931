"""The Boon: the three ways to earn it. The draw step spends it."""

from collections.abc import Iterator
from contextlib import contextmanager

from referee.games.keyforge.state import Archon, KeyForge, Ref
from referee.kernel.errors import Refusal
from referee.kernel.events import delta


def why_no_boons(state: KeyForge) -> Refusal | None:
    if len(state.standing) < 3:
        return Refusal("KM-16", "There is no Boon with only two players.")
    return None


def earn(ref: Ref, rules: str, player: Archon, why: str) -> None:
    if not ref.state.boon_format or player.out:
        return
    if why_no_boons(ref.state):
        ref.explain("KM-16 KM-25", f"{why}, but there is no Boon with only two players")
    elif player.boon:
        ref.say(f"{rules} KM-25", f"{why}, but the Boon is on their deck already", "hint")
    else:
        player.boon = True
        ref.say(rules, f"{why}: {delta(player, 'Boon', False, True)}")


def grant(ref: Ref, _: Archon, player: Archon) -> None:
    ref.check(why_no_boons(ref.state))
    ref.say("KM-25" if player.boon else "KM-15", delta(player, "Boon", player.boon, True))
    player.boon = True


def is_previous(state: KeyForge, victim: Archon) -> bool:
    """KM-23."""
    return state.opponents(state.turn_player)[-1:] == [victim]


def took_from(ref: Ref, actor: Archon, victim: Archon, what: str, *, targeted: bool) -> None:
    """An effect has cost a player Æmber from their pool, or a card from play."""
    state = ref.state
    if not state.boon_format or victim is actor:
        return
    if not (targeted and actor is state.turn_player):
        ref.explain("KM-22", "That is no Targeted Ability, and earns no Boon")
    elif is_previous(state, victim):
        earn(ref, "KM-13 KM-22 KM-23", actor, f"That cost the previous player {what}")
    else:
        ref.explain("KM-13 KM-23", f"{victim} is not the previous player")


@contextmanager
def watching_check(ref: Ref, actor: Archon, victim: Archon, *, targeted: bool) -> Iterator[None]:
    """Notice if what happens in the block takes the victim out of check."""
    state = ref.state
    was_in_check = state.in_check(victim)
    yield
    if not was_in_check or state.in_check(victim):
        return
    ref.say("KF-2.7", f"{victim} is no longer in CHECK")
    if not (targeted and actor is state.turn_player and actor is not victim) or why_no_boons(state):
        return
    if state.house_rules["check_boon"] == "at_once":
        earn(ref, "KM-14 KM-24", actor, f"{actor} took {victim} out of check")
    else:
        victim.stopped_by = actor.seat
        ref.say("KM-14 KM-24", f"{actor} earns the Boon if {victim} does not forge", "hint")


def lapse(ref: Ref) -> None:
    for player in ref.state.players:
        if player.boon and (player.out or why_no_boons(ref.state)):
            player.boon = False
            ref.say("KM-16 KM-25", f"The Boon lapses: {delta(player, 'Boon', True, False)}")
