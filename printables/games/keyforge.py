"""KeyForge on paper."""

from collections.abc import Iterable, Iterator

from cardsets.deck import Deck, Entry
from printables import colours, symbols
from printables.aids.discs import (
    Side,
    TokenGroup,
    damage,
    disc,
    marks,
    numbered,
    several,
    track_markers,
)
from printables.aids.spaces import DECK, Space, Track
from printables.colours import INK, SEATS, WHITE, Colour
from printables.contents import (
    Chart,
    Houses,
    Part,
    blank_last,
    chart_title,
    part,
    type_of,
)
from printables.emblems import Emblem
from printables.faces import keyforge
from printables.fonts import BOLD
from printables.games import Design
from printables.geometry import Box
from printables.pen import Pen

_KEYS = {"red": colours.RED, "blue": colours.BLUE, "yellow": colours.YELLOW}


def _amber(seat: int, value: int) -> Side:
    """KM-19: each seat's Æmber has its own outline, colour and number."""

    def draw(pen: Pen, box: Box, outline: bool) -> None:
        colour = SEATS[seat]
        shape = symbols.seat_shape(seat, box.cx, box.cy - 1.2, 7)
        pen.draw(shape, WHITE if outline else colour.lighter(0.35), colour.darker(0.35), 0.5)
        gem = Box.around(box.cx, box.cy - 1, 8)
        symbols.draw_symbol(pen, symbols.GEM, gem, WHITE if outline else colours.GOLD, INK)
        pen.label(str(value), gem, 13, BOLD)
        pen.label(f"SEAT {seat + 1} ÆMBER", box.foot(3.4).inset(1, 0), 5, BOLD, colour.darker(0.4))

    return draw


def _key(name: str, colour: Colour, *, forged: bool) -> Side:
    def draw(pen: Pen, box: Box, outline: bool) -> None:
        disc(symbols.KEY, colour, "forged" if forged else "unforged", hollow=not forged)(
            pen, box, outline
        )
        ink = WHITE if forged and not outline else colour.darker(0.18)
        pen.label(name[0].upper(), Box.around(box.cx - 4.6, box.cy - 1, 3), 8, BOLD, ink)

    return draw


def _tokens(seats: int) -> Iterator[TokenGroup]:
    keys = [[_key(*key, forged=forged) for forged in (True, False)] for key in _KEYS.items()]
    for seat in range(seats):
        title = f"Seat {seat + 1}"
        boon = several(1, disc(symbols.STAR, SEATS[seat], "Boon"))
        amber = several(3, _amber(seat, 3)) + several(10, _amber(seat, 1))
        yield TokenGroup(
            f"{title}: keys (fold on the dotted line), Boon, Æmber", keys + boon + amber
        )
    yield damage({1: 12, 3: 5, 5: 3})
    chains = numbered(symbols.CHAIN, colours.STEEL, "chains", {1: 7, 6: 3})
    yield TokenGroup(
        "Chains and power", chains + numbered(symbols.PLUS, colours.GREEN, "power", {1: 10})
    )
    conditions = {
        "stun": (symbols.BOLT, colours.YELLOW, 7),
        "ward": (symbols.SHIELD, colours.BLUE, 7),
        "enrage": (symbols.FLAME, colours.ORANGE, 5),
        "high tide": (symbols.WAVES, colours.TEAL, 1),
    }
    yield TokenGroup("Conditions", marks(conditions))
    yield track_markers(min(4 * seats, 20))


def _mat(player: int) -> list[list[Space]]:
    """Return the zones and tracks that lie beside the cards in play (KF-1.8)."""
    return [
        [
            Track("Æmber", "", symbols.AMBER, colours.ORANGE, 20),
            Space("Keys", "", symbols.KEY, colours.ORANGE),
            Space("Archives", "hidden", symbols.EYE, colours.VIOLET),
            Space("Purged", "", symbols.ECLIPSE, colours.STEEL),
        ],
        [
            Track("Chains", "", symbols.CHAIN, colours.STEEL, 24),
            Space("Identity", "", symbols.STAR, colours.BLUE),
            DECK,
            Space("Discard", "", symbols.DISCARD, colours.STEEL),
        ],
    ]


def _contents(deck: Deck, houses: Houses) -> tuple[list[Part], Chart]:
    pods = {house or "House not known": houses[house] for house in sorted(houses, key=blank_last)}
    parts = [part(title, pod) for title, pod in pods.items()]
    parts += [part("Extras", deck.extras)] if deck.extras else []
    return parts, (chart_title("Card types", deck.entries), _types(deck.entries))


def _types(entries: Iterable[Entry]) -> dict[str, int]:
    types = dict.fromkeys(("creature", "action", "artifact", "upgrade"), 0)
    for entry in entries:
        if kind := type_of(entry):
            kind = kind if kind in types else "other"
            types[kind] = types.get(kind, 0) + entry.count
    return types


DESIGN = Design(
    face=keyforge.draw,
    colour=keyforge.colour_of,
    back=Emblem(colours.ORANGE, symbols.KEY),
    contents=_contents,
    tokens=_tokens,
    mat=_mat,
    standing=("keys", "amber", "chains"),
    most_seats=8,
)
