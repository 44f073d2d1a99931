"""KeyForge: Æmber, keys and their cost, and the battlelines."""

from referee.games.keyforge.view import (
    CardDetails,
    KeyForgeCardView,
    KeyForgePlayerView,
    PlayerDetails,
    TableDetails,
)
from referee.terminal.drawing.game import RowsOfCards
from referee.terminal.drawing.ink import BLUE, GREEN, MAGENTA, MUTED, RED, YELLOW, badge, strong
from referee.terminal.drawing.lines import SPACE, Line, text
from referee.terminal.drawing.seats import Seat, fact, figure
from referee.terminal.drawing.tiles import Note, Row, Tile, marks, note, numbers, wounds

_KEY_COLOURS = {"red": RED, "blue": BLUE, "yellow": YELLOW}


class KeyForgeDrawing(RowsOfCards[TableDetails, PlayerDetails, CardDetails]):
    def seat(self, player: KeyForgePlayerView) -> Seat:
        counters, details, view = player.counters, player.details, self.view
        colour = MUTED if counters["out"] else RED if counters["check"] else YELLOW
        amber = figure("Æmber", counters["amber"], colour)
        keys = figure("keys", counters["keys"], MUTED if counters["out"] else "", _keys(player))
        facts = [
            fact("cost", counters["cost"]),
            fact("tax", details["tax"]) if details["tax"] else (),
            text("no forge", strong(MAGENTA)) if details["skip"] else (),
            fact("chains", counters["chains"]) if counters["chains"] else (),
            fact("hand", counters["hand"]) if counters["hand"] is not None else (),
            text("high tide", BLUE) if view.details["tide"] == player.name else (),
        ]
        badges = [
            text(word.upper(), badge(style))
            for word, style in (("check", RED), ("boon", GREEN), ("out", ""))
            if counters[word]
        ]
        house = view.details["house"] if player.name == view.active and not view.winner else None
        return Seat(player, [amber, keys], [f for f in facts if f], badges, (house or "").title())

    def remarks(self) -> list[Line]:
        return [text(self.view.details["victory"], MUTED)] if len(self.view.players) > 2 else []

    def alerts(self) -> list[Line]:
        return [text(" TIME ", badge(RED))] if self.view.details["time_called"] else []

    def lay_out(self) -> list[Row]:
        upgrades: dict[str | None, list[KeyForgeCardView]] = {}
        for card in self.view.cards:
            upgrades.setdefault(card.details["on"], []).append(card)
        rows = []
        for player in self.view.players:
            cards = [card for card in self.cards(player) if not card.details["on"]]
            cards.sort(key=lambda card: "power" not in card.fields)
            tiles = [self._tile(card, upgrades.get(card.handle, [])) for card in cards]
            rows.append(Row(self.label(player), tiles))
        return rows

    def _tile(self, card: KeyForgeCardView, upgrades: list[KeyForgeCardView]) -> Tile:
        if creature := "power" in card.fields:
            armor, left = card.fields["armor"], card.details["armor_left"]
            notes = [numbers(card.fields["power"], armor), *wounds(card)]
            if left != armor:
                notes.append(note(f"armor left {left}"))
        else:
            kind = card.details["type"] or ""
            notes = [note(kind, BLUE, kind[:3])]
        notes += [self._amber(*held) for held in card.details["amber_of"].items()]
        notes += marks(card)
        notes += [note(f"+{u.handle} {u.name}".strip(), GREEN, f"+{u.handle}") for u in upgrades]
        notes += [note(house.title(), MUTED) for house in card.details["houses"]]
        return Tile.of(card, notes, MUTED if creature else BLUE)

    def _amber(self, owner: str, amount: int) -> Note:
        """In brief, the owner goes by the fewest letters that are theirs alone, or by seat."""
        names = [player.name for player in self.view.players]
        stems = (owner[:size] for size in (1, 2, 3))
        unique = (s for s in stems if s[0].isalpha() and sum(n.startswith(s) for n in names) == 1)
        stem = next(unique, f"p{names.index(owner) + 1}")
        return note(f"{owner}'s Æ{amount}", strong(YELLOW), f"{stem}:Æ{amount}")


def _keys(player: KeyForgePlayerView) -> Line:
    """A forged key is the initial of its colour."""
    forged, unforged = player.details["forged"], player.details["unforged"]
    if len(forged) + len(unforged) > len(_KEY_COLOURS):
        return ()
    line = SPACE
    for colour in sorted(forged + unforged, key=[*_KEY_COLOURS, *forged, *unforged].index):
        style = badge(_KEY_COLOURS.get(colour, ""))
        line += text(colour[0].upper(), style) if colour in forged else text("·", MUTED)
    return line


DRAWING = KeyForgeDrawing
