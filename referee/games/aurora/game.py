"""Tales of Aurora as the kernel sees it: how it starts, and what may be shown."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from basics.text import fold
from cardsets.schema.aurora import Unit
from referee.games.aurora import awakening, cards_in_hand, deployment, turn, upgrade
from referee.games.aurora.abilities import AuroraLeaves
from referee.games.aurora.cards_in_hand import OPENING_HAND
from referee.games.aurora.state import (
    BACKLINE,
    COLUMNS,
    FRONTLINE,
    PHASES,
    RESTED,
    Aurora,
    Commander,
    Deployed,
    Ref,
    step,
)
from referee.games.aurora.view import AuroraCardView, AuroraView, CardDetails
from referee.kernel.engine import MAX_COUNTER
from referee.kernel.events import also
from referee.kernel.game import Counter, Game, Setup
from referee.kernel.opening import who_goes_first
from referee.kernel.options import HouseRule
from referee.kernel.state import UNNAMED
from referee.kernel.view import CardView, Offer, Value
from referee.language.words import called

if TYPE_CHECKING:  # Only phones need moves, so no other command imports them.
    from referee.kernel.moves import Moves

PUBLISHED_LIFE = (20, 15, 10)


class AuroraGame(AuroraLeaves, Game[Aurora]):
    name = "aurora"
    state_type = Aurora
    steps = step
    phases = PHASES
    counters = (Counter("life", signed=True), Counter("essence"), Counter("hand"), Counter("deck"))
    house_rules = (
        HouseRule("life", "TA-1.2", "20", range(1, MAX_COUNTER + 1)),
        HouseRule("empty_deck", "TA-4.8", "skip", ("skip", "lose")),
        HouseRule("backline_on_play", "TA-6.5", "never", ("never", "on_flip")),
        HouseRule("zones", "TA-1.9", "partly", ("partly", "known"), formerly="known"),
        HouseRule("text", "TA-1.10", "run", ("run", "manual"), formerly="manual"),
    )
    seats = range(2, 3)
    seating_rule = "TA-1.1"
    conditions = (RESTED,)
    decks_are_secret = True
    has_clocks = False
    spaces = FRONTLINE + BACKLINE

    def seat(self, setup: Setup) -> Aurora:
        life = int(setup.house_rules["life"])
        players = [
            Commander(seat=seat, name=name, life=life, hand=OPENING_HAND)
            for seat, name in enumerate(setup.names)
        ]
        for seat, deck in setup.decks.items():
            copies = {fold(name): count for name, count in deck.copies().items()}
            players[seat].deck = max(0, deck.size - OPENING_HAND)
            players[seat].copies = None if UNNAMED in copies else copies
        rules = dict(setup.house_rules)
        return Aurora(players=players, house_rules=rules, first=setup.first, active=setup.first)

    def begin(self, ref: Ref, setup: Setup) -> None:
        life = ref.state.turn_player.life
        ref.say("TA-1.3" + also(len(setup.rolls) > 1, "TA-1.5"), who_goes_first(setup))
        draw = f"and draw {OPENING_HAND} cards"
        if life in PUBLISHED_LIFE:
            ref.say("TA-1.2 TA-1.4", f"Both start on {life} life, {draw}")
        else:
            ref.say("TA-1.4", f"Both start on {life} life, as this table chose, {draw}")
            ref.explain("TA-1.6", "A table may choose its starting life")
        for option in self.house_rules[1:]:
            if (value := ref.state.house_rules[option.name]) != option.default:
                ref.say(option.rule, f"This table plays with {option.name}={value}")
        ref.then(turn.begin_turn(ref.state.first))

    def settle(self, ref: Ref) -> None:
        turn.settle(ref)

    def upgrade_first_format(self, state: dict[str, Any]) -> None:
        super().upgrade_first_format(state)
        upgrade.upgrade_first_format(state)

    def forget_secrets(self, state: Aurora) -> None:
        for player in state.players:
            player.copies = None
        for unit in state.cards:
            if unit.id in state.unseen:
                unit.card, unit.told = Unit(name=UNNAMED), False

    def is_hidden(self, state: Aurora, card_id: int) -> bool:
        return card_id in state.unseen

    def offers(self, state: Aurora) -> list[Offer]:
        player = state.turn_player
        if state.choices:
            return [
                Offer("reveal NAME ATK/DEF", "tell the referee, and go on"),
                Offer("reveal NAME ATK/DEF hold", "and wait for its ability"),
            ]
        found = [
            Offer("e", "clash and end the turn"),
            Offer(f"{called(state.opponent(state.active))} -1", "lose life"),
        ]
        if not deployment.why_not_deploy(state, player):
            found += [
                Offer(f"d {s} ATK/DEF COST", "deploy") for s in state.open_spaces(player.seat)[:1]
            ]
        for unit in state.frontline(player.seat):
            if awakening.awakenings(unit) and not awakening.why_not_awaken(state, player, unit):
                found.append(Offer(f"awaken {unit.space}", f"use {unit}'s Awakening"))
        if state.column in COLUMNS and state.phase != "end" and state.frontline(player.seat):
            found.append(Offer("clash", "attack with every column"))
            found.append(Offer(f"clash {state.column}", "attack through that column, and wait"))
        if not cards_in_hand.why_no_mulligan(state, player):
            found.append(Offer("mulligan", "take a new opening hand"))
        return [*found, Offer("n", "next phase")]

    def moves(self, state: Aurora, seat: int, deck: Sequence[Unit]) -> "Moves":
        from referee.games.aurora.moves import moves

        return moves(state, state.players[seat], deck)

    def card_view(self, state: Aurora, card: Deployed, viewer: int | None) -> AuroraCardView:
        visible = not card.face_down or viewer == card.controller
        fields: dict[str, Value] = {
            "space": card.space,
            "atk": state.atk(card) if visible else None,
            "def": state.defense(card) if visible else None,
            "damage": card.damage,
            "rested": card.rested,
        }
        marks = ["fabled"] if visible and card.card.fabled else []
        marks += [mark for mark in card.marks if mark != RESTED]
        name = card.card.name if visible and card.card.name != UNNAMED else ""
        details: CardDetails = {"face_down": card.face_down, "attacked": card.attacked}
        player = state.players[card.controller].name
        return CardView(card.handle, name, player, "play", fields, marks, details)

    def describe(self, state: Aurora, view: AuroraView, viewer: int | None) -> None:
        for player, shown in zip(state.players, view.players, strict=True):
            shown.details = {"total": player.total, "graveyard": sum(player.graveyard.values())}
        view.details = {"column": state.column if state.column in COLUMNS else None}
