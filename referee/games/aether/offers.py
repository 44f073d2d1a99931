"""What can be typed now."""

from referee.games.aether import battle, casting, clocks
from referee.games.aether.priority import is_owed_priority, why_not_active
from referee.games.aether.state import Aether, Summoner
from referee.kernel.view import Offer
from referee.language.words import called


def offers(state: Aether) -> list[Offer]:
    player = state.players[state.choices[0].seat if state.choices else state.priority]
    may_spend_gem = clocks.is_timed(state) and not clocks.why_no_gem(state, player)
    gem = [Offer("gem", "one more minute")] if may_spend_gem else []
    if state.choices:
        picks = [Offer("recall SCROLL", "pick in secret"), Offer("recall flux DOMAIN", "or a flux")]
        return [Offer("ok", "both have picked on the table"), *picks, *gem]
    if state.phase == "guard" and not state.stack:
        pairs = battle.possible_guards(state)[:1]
        example = [
            Offer(f"guard {g.handle} on {s.handle}", f"guard {s} with {g}") for g, s in pairs
        ]
        return [*example, Offer("guard none", "let them through"), *gem]
    return [*_passing(state), *_plays(state, player), *_battle(state), *gem, *_always(state)]


def _passing(state: Aether) -> list[Offer]:
    if state.stack:
        return [Offer("ok", "resolve the whole stack"), Offer("pass", f"resolve {state.stack[-1]}")]
    if state.phase == "clash":
        return [Offer("clash", "deal the damage"), Offer("pass", "hand priority over")]
    return [Offer("e", "end the turn")]


def _plays(state: Aether, player: Summoner) -> list[Offer]:
    if why_not_active(state, player, ""):
        return []
    who = f"{called(player)} " if state.stack else ""
    found = []
    if not casting.why_no_flux(state, player):
        found.append(Offer(f"{who}flux DOMAIN", "play a flux"))
    found.append(Offer(f"{who}cast CARD", "cast a scroll"))
    if any(casting.gifts(card) for card in state.in_play(player.seat)):
        found.append(Offer(f"{who}gift CARD", "use a GIFT"))
    return found


def _battle(state: Aether) -> list[Offer]:
    able = [] if battle.why_no_battle(state, state.turn_player) else battle.able_strikers(state)
    found = [Offer(f"strike {card.handle}", f"strike with {card}") for card in able[:1]]
    if len(able) > 1:
        found.append(Offer("strike all", "strike with all that can"))
    return found


def _always(state: Aether) -> list[Offer]:
    opponent = called(state.opponent(state.active))
    found = [Offer(f"{opponent} -1", "lose life")]
    other = state.opponent(state.active)
    if is_owed_priority(state, other) and not casting.why_no_flux(state, other):
        found.insert(0, Offer(f"{opponent} flux DOMAIN", f"{other}'s flux for this turn"))
    if not state.stack and state.phase != "clash":
        found.append(Offer("pass", "hand priority over"))
    return [*found, Offer("n", "next phase")]
