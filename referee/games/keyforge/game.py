"""KeyForge as the kernel sees it: how it starts, and what may be shown."""

from basics.text import fold
from cardsets.deck import MAIN, Deck
from cardsets.schema.base import Card
from cardsets.schema.keyforge import ICONS, KeyForgeCard
from referee.games.keyforge import keys, round_clock, turn
from referee.games.keyforge.counters import COUNTERS
from referee.games.keyforge.offers import offers
from referee.games.keyforge.state import (
    CONDITIONS,
    NUMBERED_KEYWORDS,
    PHASES,
    Archon,
    InPlay,
    KeyForge,
    Ref,
    step,
)
from referee.games.keyforge.view import CardDetails, KeyForgeCardView, KeyForgeView
from referee.kernel.game import Game, Setup
from referee.kernel.opening import who_goes_first
from referee.kernel.options import HouseRule
from referee.kernel.view import CardView, Clock, Offer, Value

_FIGURES = (
    HouseRule("keys", "KF-2.8", "3", range(1, 10)),
    HouseRule("key_cost", "KF-2.8", "6", range(100)),
    HouseRule("hand", "KF-2.8", "6", range(1, 37)),
)


class KeyForgeGame(Game[KeyForge]):
    name = "keyforge"
    state_type = KeyForge
    steps = step
    phases = PHASES
    counters = COUNTERS
    house_rules = (
        HouseRule("victory", "KM-21", "knockout", ("knockout", "race")),
        HouseRule("check_boon", "KM-24", "forge_step", ("forge_step", "at_once")),
        *_FIGURES,
        HouseRule("zones", "KF-1.11", "partly", ("partly", "board", "known"), formerly="board"),
    )
    seats = range(2, 9)
    seating_rule = "KF-1.1, KM-27 house ruling"
    conditions = CONDITIONS
    decks_are_secret = False

    def seat(self, setup: Setup) -> KeyForge:
        players = [Archon(seat=seat, name=name) for seat, name in enumerate(setup.names)]
        rules = dict(setup.house_rules)
        state = KeyForge(players=players, house_rules=rules, first=setup.first, active=setup.first)
        for player in players:
            player.opening_hand = turn.opening_hand(state, player)
            player.forged = keys.unforged(state, player) if state.keys_are_lives else []
            if deck := setup.decks.get(player.seat):
                player.deck = {fold(name): copies for name, copies in deck.copies().items()}
                listed = (entry.section for entry in deck.entries if entry.section != MAIN)
                player.houses = list(deck.houses or dict.fromkeys(listed))
        return state

    def begin(self, ref: Ref, setup: Setup) -> None:
        state = ref.state
        count = state.figure("keys")
        ref.say(state.rules("KF-1.2", "KM-20"), who_goes_first(setup))
        if not state.boon_format:
            ref.say("KF-1.2", f"{state.turn_player} draws 7 cards, and the opponent 6")
            ref.say("KF-1.1", f"The first to forge {count} keys wins")
        elif state.keys_are_lives:
            ref.say("KM-19 KM-20", f"Everyone draws 7 cards, and starts with {count} keys forged")
            ref.say("KM-21", "Victory by knockout: forging unforges an opponent's key")
        else:
            ref.say("KM-20", "Everyone draws 7 cards")
            ref.say("KM-21", f"Victory by race: the first to forge {count} keys wins")
        for option in (*_FIGURES, self.house_rules[1]):
            if (value := state.house_rules[option.name]) != option.default:
                ref.say(option.rule, f"This table plays with {option.name}={value}")
        ref.then(turn.begin_turn(state.first))

    def cards_of(self, deck: Deck) -> list[Card]:
        """A card's house comes from its deck, and so do the icons that all its copies have."""
        cards: list[Card] = []
        for entry, card in zip(deck.entries, super().cards_of(deck), strict=True):
            assert isinstance(card, KeyForgeCard)
            copies = [other for other in deck.entries if other.name == entry.name]
            houses = {other.section for other in copies} - {MAIN}
            house = houses.pop() if len(houses) == 1 else "" if houses else card.house
            alike = all(other.enhancements == entry.enhancements for other in copies)
            added = tuple(icon for icon in entry.enhancements if alike and icon in ICONS)
            cards.append(card.model_copy(update={"house": house, "icons": card.icons + added}))
        return cards

    def settle(self, ref: Ref) -> None:
        turn.settle(ref)

    def elapse(self, ref: Ref, seconds: float) -> None:
        round_clock.elapse(ref, seconds)

    def offers(self, state: KeyForge) -> list[Offer]:
        return offers(state)

    def card_view(self, state: KeyForge, card: InPlay, viewer: int | None) -> KeyForgeCardView:
        fields: dict[str, Value] = {"amber": card.total_amber}
        marks = state.conditions(card)
        if card.is_creature:
            fields |= {
                "power": state.power(card),
                "armor": state.armor(card),
                "damage": card.damage,
            }
            marks += [f"{k}={x}" for k in NUMBERED_KEYWORDS if (x := state.value(card, k))]
        details: CardDetails = {
            "type": card.card.type,
            "houses": card.houses,
            "amber_of": {state.players[seat].name: n for seat, n in sorted(card.amber.items())},
            "armor_left": state.armor_left(card),
            "on": None if card.host is None else f"@{card.host}",
        }
        player = state.players[card.controller].name
        return CardView(card.handle, card.name, player, "play", fields, marks, details)

    def describe(self, state: KeyForge, view: KeyForgeView, viewer: int | None) -> None:
        for player, shown in zip(state.players, view.players, strict=True):
            shown.details = {
                "forged": player.forged,
                "unforged": keys.unforged(state, player),
                "tax": player.tax,
                "skip": player.skip,
                "houses": player.houses,
            }
        view.details = {
            "victory": "knockout" if state.keys_are_lives else "race",
            "house": state.house,
            "tide": None if state.tide is None else state.players[state.tide].name,
            "time_called": state.time_called_on is not None,
        }
        view.clocks = [Clock("round", round_clock.ROUND_SECONDS - state.seconds, running=True)]
