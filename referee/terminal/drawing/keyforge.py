"""KeyForge: Æmber, keys and their cost, and the battlelines."""

from collections import Counter
from collections.abc import Sequence

from basics.wording import listed
from referee.games.keyforge.view import (
    CardDetails,
    KeyForgeCardView,
    KeyForgePlayerView,
    PlayerDetails,
    TableDetails,
)
from referee.kernel.events import shown
from referee.terminal.drawing.game import RowsOfCards
from referee.terminal.drawing.ink import (
    BLUE,
    BOLD,
    GREEN,
    MAGENTA,
    MUTED,
    RED,
    YELLOW,
    badge,
    strong,
)
from referee.terminal.drawing.lines import SPACE, Line, text
from referee.terminal.drawing.seats import Seat, fact, figure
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

_KEY_COLOURS = {"red": RED, "blue": BLUE, "yellow": YELLOW}
_BRIEF = {
    **{word: word for word in ("taunt", "elusive", "poison", "ward", "stun", "enrage")},
    **{"skirmish": "skirm", "invulnerable": "invuln", "entrench": "entr", "versatile": "vers"},
    **{"assault": "assault", "hazardous": "hazard", "splash": "splash"},
    **dict.fromkeys(("alpha", "omega", "deploy", "treachery", "token", "gigantic"), ""),
}
"""What decides a fight keeps a word, and what mattered only as the card was played has none."""
_SECRET_PILES = ("hand", "archives", "deck")


class KeyForgeDrawing(RowsOfCards[TableDetails, PlayerDetails, CardDetails]):
    def seat(self, player: KeyForgePlayerView) -> Seat:
        counters, details, view = player.counters, player.details, self.view
        colour = MUTED if counters["out"] else RED if counters["check"] else YELLOW
        amber = figure("Æmber", counters["amber"], colour)
        keys = figure("keys", counters["keys"], MUTED if counters["out"] else "", _keys(player))
        facts = [
            fact("cost", counters["cost"], strong(MAGENTA) if details["cost_changes"] else BOLD),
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
        return (
            [*rows, Row(text("Now", strong(MAGENTA)), effects)]
            if (effects := self._effects())
            else rows
        )

    def whole_board(self, width: int) -> list[Line]:
        piles = [
            Row(self.label(p), [], _piles(p, ("discard", "purged", *_SECRET_PILES)))
            for p in self.view.players
        ]
        return whole([*self.lay_out(), *piles], width)

    def secrets(self, player: KeyForgePlayerView) -> list[Line]:
        return _piles(player, _SECRET_PILES)

    def _effects(self) -> list[Tile]:
        """Name the cards that change what keys cost, and the effects that last a while."""
        payers: dict[str, dict[int, list[str]]] = {}
        for player in (player for player in self.view.players if not player.counters["out"]):
            totals: Counter[str] = Counter()
            for change in player.details["cost_changes"]:
                totals[change["source"]] += change["amount"]
            for source, amount in totals.items():
                payers.setdefault(source, {}).setdefault(amount, []).append(player.name)
        notes = {
            effect["source"]: [note(effect["text"])] for effect in self.view.details["lasting"]
        }
        for source, amounts in payers.items():
            said = (f"keys {amount:+} for {listed(names)}" for amount, names in amounts.items())
            notes[source] = [note(words, strong(MAGENTA), words) for words in said]
        return [Tile("", name, False, tuple(each), MAGENTA) for name, each in notes.items() if name]

    def _tile(self, card: KeyForgeCardView, upgrades: list[KeyForgeCardView]) -> Tile:
        if creature := "power" in card.fields:
            armor, left = card.fields["armor"], card.details["armor_left"]
            notes = [numbers(card.fields["power"], armor), *wounds(card)]
            if printed := card.details["printed"]:
                notes.insert(1, note(f"(printed {shown(printed[0])}/{printed[1]})", MUTED))
            if left != armor:
                notes.append(note(f"armor left {left}", "", f"armor {left}"))
        else:
            kind = card.details["type"] or ""
            notes = [note(kind, BLUE)]
        notes += [self._amber(*held) for held in card.details["amber_of"].items()]
        notes += marks(card, _BRIEF)
        notes += [
            note(f"{n} {kind}", "", f"{n} {kind}") for kind, n in card.details["counters"].items()
        ]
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


def _piles(player: KeyForgePlayerView, zones: Sequence[str]) -> list[Line]:
    known = (pile(zone, player.details["zones"][zone]["cards"]) for zone in zones)
    return [phrase for phrase in known if phrase]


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
