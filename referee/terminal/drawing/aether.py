"""Aether Summon: two sides of fluxes, creatures and portals, with the stack between them."""

from referee.games.aether.view import (
    AetherCardView,
    AetherPlayerView,
    CardDetails,
    PlayerDetails,
    TableDetails,
)
from referee.terminal.drawing.game import RowsOfCards
from referee.terminal.drawing.ink import (
    BLUE,
    BOLD,
    CYAN,
    GREEN,
    MAGENTA,
    MUTED,
    RED,
    YELLOW,
    strong,
)
from referee.terminal.drawing.lines import Line, text
from referee.terminal.drawing.seats import Seat, clock, fact, figure, life
from referee.terminal.drawing.tiles import (
    Note,
    Row,
    Tile,
    marks,
    note,
    numbers,
    pile,
    whole,
    wounds,
)

_DOMAINS = {
    "air": CYAN,
    "earth": GREEN,
    "fire": RED,
    "light": YELLOW,
    "void": MAGENTA,
    "water": BLUE,
}
_MOST_PIPS = 10
_BRIEF = {
    "flying": "flying",
    "paralysis": "paralysis",
    "berserk": "berserk",
    "materializing": "new",
    "immunity": "immune:",
    "mastery": "master:",
    "healing": "heal",
    "impetuous": "impetuous",
    "ambush": "",
}


class AetherDrawing(RowsOfCards[TableDetails, PlayerDetails, CardDetails]):
    def seat(self, player: AetherPlayerView) -> Seat:
        counters = player.counters
        facts = [clock(timer, binding=self.view.details["timed"]) for timer in player.clocks]
        facts += [fact("fluxes", counters["fluxes"]), fact("gems", counters["gems"])]
        aether = figure("aether", counters["aether"], BLUE)
        return Seat(player, [life(player), aether], facts)

    def remarks(self) -> list[Line]:
        turn = self.view.details["next_recall"]
        return [] if self.view.winner else [text(f"recall on turn {turn}", MUTED)]

    def lay_out(self) -> list[Row]:
        top, bottom = self.view.players
        stack = [card for card in reversed(self.view.cards) if card.zone == "stack"]
        return [
            Row(self.label(top), self._tiles(top), above=self._fluxes(top)),
            Row(text("Stack", strong(MAGENTA)), [_on_stack(c, c is stack[0]) for c in stack]),
            Row(self.label(bottom), self._tiles(bottom), below=self._fluxes(bottom)),
        ]

    def whole_board(self, width: int) -> list[Line]:
        piles = [Row(self.label(p), [], _piles(p, self.cards(p))) for p in self.view.players]
        return whole([*self.lay_out(), *piles], width)

    def secrets(self, player: AetherPlayerView) -> list[Line]:
        return _secrets(player)

    def _tiles(self, player: AetherPlayerView) -> list[Tile]:
        cards = [card for card in self.cards(player) if "charged" not in card.fields]
        cards.sort(key=lambda card: "strike" not in card.fields)
        return [*map(_in_play, cards), *map(_in_portal, self.cards(player, "portal"))]

    def _fluxes(self, player: AetherPlayerView) -> list[Line]:
        """`fire ●●○` is three fire fluxes, of which two are charged."""
        charged: dict[str, list[bool]] = {}
        for card in self.cards(player):
            if "charged" in card.fields:
                domain = next(iter(card.details["domains"]), "any")
                charged.setdefault(domain, []).append(bool(card.fields["charged"]))
        phrases = []
        for domain, fluxes in sorted(charged.items()):
            full, colour = sum(fluxes), _DOMAINS.get(domain, "")
            pips = "●" * full + "○" * (len(fluxes) - full)
            count = pips if len(fluxes) <= _MOST_PIPS else f"{full} of {len(fluxes)}"
            phrases.append(text(f"{domain} {count}", colour))
        if len(charges := player.details["charges"]) > sum(map(sum, charged.values())):
            phrases.append(fact("to spend", charges))
        return phrases


def _in_play(card: AetherCardView) -> Tile:
    if "strike" not in card.fields:
        kind = card.details["type"] or ""
        return Tile.of(card, [note(kind, BLUE, kind), *marks(card, _BRIEF)], BLUE)
    notes, edge = [numbers(card.fields["strike"], card.fields["guard"]), *wounds(card)], MUTED
    if card.details["striking"]:
        notes.append(note("STRIKES", strong(edge := RED), "STRIKES"))
    if striker := card.details["guarding"]:
        notes.append(note(f"GUARDS {striker}", strong(edge := GREEN), f"GUARDS {striker}"))
    return Tile.of(card, notes + marks(card, _BRIEF), edge)


def _in_portal(card: AetherCardView) -> Tile:
    portal = f"portal {card.fields['portal']}"
    return Tile.of(card, [*_scroll(card), note(portal, strong(MAGENTA), portal)], MAGENTA)


def _on_stack(card: AetherCardView, on_top: bool) -> Tile:
    notes = [note("TOP", strong(MAGENTA), "TOP")] if on_top else []
    notes.append(note(f"{card.player}'s", "", card.player))
    return Tile.of(card, [*notes, *_scroll(card)], MAGENTA)


def _scroll(card: AetherCardView) -> list[Note]:
    """Say what a scroll that has not resolved yet will be, and at what it is aimed."""
    fields, kind = card.fields, card.details["type"]
    if "strike" in fields and not card.details["effect_only"]:
        what = numbers(fields["strike"], fields["guard"])
    else:
        what = note("GIFT" if kind == "gift" else "effect" if "strike" in fields else kind or "")
    return [what, *(note(f"on {target}", BOLD) for target in card.details["targets"])]


def _piles(player: AetherPlayerView, in_play: list[AetherCardView]) -> list[Line]:
    """List the zones off the table. The secret ones are there only in their owner's view."""
    details = player.details
    fluxes = [f"{card.handle} {card.name}" for card in in_play if "charged" in card.fields]
    phrases = [
        pile("fluxes", fluxes),
        pile("tomb", details["tomb"]),
        pile("forsaken", details["forsaken"]),
        *_secrets(player),
    ]
    if details["tome_size"] is not None:
        phrases.append(fact("tome size", details["tome_size"]))
    return [phrase for phrase in phrases if phrase]


def _secrets(player: AetherPlayerView) -> list[Line]:
    details = player.details
    phrases = [
        pile("recalled", details.get("recalled")),
        pile("recall", details.get("recall")),
        pile("tome", details.get("tome")),
    ]
    return [phrase for phrase in phrases if phrase]


DRAWING = AetherDrawing
