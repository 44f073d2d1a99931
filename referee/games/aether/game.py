"""Aether Summon as the kernel sees it: how it starts, and what may be shown."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardsets.deck import RECALL
from cardsets.schema.aether import CONDITIONS, Scroll
from referee.abilities.aimed import as_played
from referee.games.aether import charges, clocks, tome, turn
from referee.games.aether.abilities import AetherLeaves
from referee.games.aether.creatures import MATERIALIZING
from referee.games.aether.offers import offers
from referee.games.aether.priority import restart_minute
from referee.games.aether.state import PHASES, Aether, Cast, Ref, Summoner, step
from referee.games.aether.view import AetherCardView, AetherView, CardDetails
from referee.kernel.engine import MAX_COUNTER
from referee.kernel.events import BY_HAND
from referee.kernel.game import Counter, Game, Setup
from referee.kernel.opening import who_goes_first
from referee.kernel.options import HouseRule
from referee.kernel.view import CardView, Clock, Offer, Value

if TYPE_CHECKING:  # Only phones need moves, so no other command imports them.
    from referee.kernel.moves import Moves

_CHARGES = "use `flux`, `spend` or `gain`"


class AetherGame(AetherLeaves, Game[Aether]):
    name = "aether"
    state_type = Aether
    steps = step
    phases = PHASES
    counters = (
        Counter("life", signed=True),
        Counter("gems"),
        Counter("aether", read=lambda s, player: len(charges.charges(s, player)), instead=_CHARGES),
        Counter("fluxes", read=lambda s, player: len(s.fluxes(player)), instead=_CHARGES),
        Counter("window", write=clocks.set_window),
    )
    house_rules = (
        HouseRule("life", "AS-1.5", "20", range(1, MAX_COUNTER + 1)),
        HouseRule("exhaust", "AS-8.3", "on", ("on", "off")),
        HouseRule("timed", "AS-11.5", "off", ("off", "on")),
        HouseRule("zones", "AS-1.9", "partly", ("partly", "known"), formerly="known"),
        HouseRule("text", "AS-1.10", "run", ("run", "manual"), formerly="manual"),
    )
    seats = range(2, 3)
    seating_rule = "AS-1.1"
    conditions = (*CONDITIONS, MATERIALIZING)
    decks_are_secret = True

    def seat(self, setup: Setup) -> Aether:
        life = int(setup.house_rules["life"])
        players = [
            Summoner(seat=seat, name=name, life=life) for seat, name in enumerate(setup.names)
        ]
        for seat, deck in setup.decks.items():
            player = players[seat]
            player.tome, player.recall = {}, {}
            for entry in deck.entries:
                pile = player.recall if entry.section == RECALL else player.tome
                pile[entry.name] = pile.get(entry.name, 0) + entry.count
            player.tome_size = sum(player.tome.values())
        rules = dict(setup.house_rules)
        return Aether(players=players, house_rules=rules, first=setup.first, active=setup.first)

    def begin(self, ref: Ref, setup: Setup) -> None:
        state = ref.state
        ref.say("AS-1.2", who_goes_first(setup))
        opening = f"Both start on {state.turn_player.life} life"
        if state.house_rules["life"] == self.house_rules[0].default:
            ref.say("AS-1.5", opening)
        else:
            ref.say(BY_HAND, f"{opening}, as this table chose")
            ref.explain("AS-1.5", "A table may choose its starting life")
        if clocks.is_timed(state):
            ref.say("AS-11.1 AS-11.2 AS-11.5", "Timed: 25 minutes each, and a minute an action")
        else:
            ref.say("AS-11.5", "The clocks only inform")
        if state.house_rules["exhaust"] == "off":
            ref.say("AS-8.3", "Striking does not exhaust")
        ref.then(turn.begin_turn(state.first))

    def settle(self, ref: Ref) -> None:
        turn.settle(ref)

    def priority(self, state: Aether) -> int:
        return state.priority

    def deciders(self, state: Aether, verb: str) -> set[int]:
        return turn.deciders(state, verb)

    def acted(self, state: Aether, seat: int) -> None:
        """An answer restarts the minute. Other actions do so where they happen (AS-11.2)."""
        if state.choices and state.choices[0].number in state.agenda[0].answers:
            restart_minute(state)

    def elapse(self, ref: Ref, seconds: float) -> None:
        clocks.elapse(ref, seconds)

    def deadline(self, state: Aether) -> float | None:
        return clocks.deadline(state)

    def forget_secrets(self, state: Aether) -> None:
        for player in state.players:
            tome.forget(player)

    def offers(self, state: Aether) -> list[Offer]:
        return offers(state)

    def moves(self, state: Aether, seat: int, deck: Sequence[Scroll]) -> "Moves":
        from referee.games.aether.moves import moves

        return moves(state, state.players[seat], [as_played(state, each) for each in deck])

    def card_view(self, state: Aether, card: Cast, viewer: int | None) -> AetherCardView:
        scroll = card.card
        fields: dict[str, Value] = {"portal": card.portal}
        if scroll.type == "creature" and card.gift is None:
            fields |= {
                "strike": state.strike(card),
                "guard": state.guard(card),
                "damage": card.damage,
            }
        if card.is_flux:
            fields["charged"] = card.charged
        marks = [*state.conditions(card), *_printed_values(scroll)]
        guarding = next((s.handle for s in state.strikers() if card.id in s.guards), None)
        aimed = [state.by_handle(h) for h in dict.fromkeys([*card.targets.values(), card.aimed_at])]
        details: CardDetails = {
            "type": "gift" if card.gift is not None else scroll.type,
            "domains": list(scroll.domains),
            "classes": list(scroll.classes),
            "striking": card.striking,
            "guarding": guarding,
            "targets": [str(thing) for thing in aimed if thing and card.zone != "play"],
            "effect_only": card.effect_only or card.gift is not None,
        }
        player = state.players[card.controller].name
        marks = [] if card.gift is not None else marks
        return CardView(card.handle, card.name, player, card.zone, fields, marks, details)

    def describe(self, state: Aether, view: AetherView, viewer: int | None) -> None:
        running = clocks.on_the_clock(state)
        for player, shown in zip(state.players, view.players, strict=True):
            theirs = [card for card in state.away if card.controller == player.seat]
            shown.details = {
                "charges": charges.charges(state, player),
                "played_flux": player.played_flux,
                "tome_size": player.tome_size,
                "tomb": [str(card) for card in theirs if card.zone == "tomb"],
                "forsaken": [str(card) for card in theirs if card.zone == "forsaken"],
            }
            if viewer == player.seat:
                shown.details["tome"] = player.tome
                shown.details["recall"] = player.recall
                shown.details["recalled"] = player.recalled
            shown.clocks = [
                Clock("duel", player.clock, player in running),
                Clock("action", clocks.action_left(player), player in running),
            ]
        view.details = {
            "timed": clocks.is_timed(state),
            "next_recall": tome.next_recall(state.turn),
        }


def _printed_values(scroll: Scroll) -> list[str]:
    """Returns the keywords that have a value, such as `healing=1` and `immunity=frog`."""
    single = [(key, getattr(scroll, key)) for key in ("healing", "maintenance")]
    several = [
        (k, value) for k in ("immunity", "mastery", "unique") for value in getattr(scroll, k)
    ]
    return [f"{key}={value}" for key, value in single + several if value]
