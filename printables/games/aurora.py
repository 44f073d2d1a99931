"""Tales of Aurora on paper."""

from collections.abc import Iterator

from cardsets.deck import Deck, Entry
from printables import colours, symbols
from printables.aids.discs import TokenGroup, damage, marks, numbered, track_markers
from printables.aids.spaces import DECK, LIFE, Space, Track
from printables.contents import (
    Chart,
    Houses,
    Part,
    blank_last,
    cost_curve,
    part,
)
from printables.emblems import Emblem
from printables.faces import aurora
from printables.games import Design

_COLUMNS = 6


def _tokens(seats: int) -> Iterator[TokenGroup]:
    yield TokenGroup("Essence", marks({"essence": (symbols.CRYSTAL, colours.TEAL, 10 * seats)}))
    yield TokenGroup("Life", numbered(symbols.HEART, colours.PINK, "life", {1: 10, 5: 6, 10: 4}))
    yield damage({1: 18, 3: 8, 5: 4})
    attack = numbered(symbols.SWORD, colours.ORANGE, "+ ATK", {1: 7, 2: 3})
    yield TokenGroup(
        "Surges", attack + numbered(symbols.SHIELD, colours.BLUE, "+ DEF", {1: 7, 2: 3})
    )
    yield TokenGroup("Conditions", marks({"rested": (symbols.MOON, colours.STEEL, 10)}))
    yield track_markers(3 * seats)


def _mat(player: int) -> list[list[Space]]:
    """Lay out TA-3.1. Like columns face each other (TA-3.4), so player 2 counts from the right."""
    numbers = range(_COLUMNS, 0, -1) if player == 2 else range(1, _COLUMNS + 1)
    front = [Space("Frontline", "face up", symbols.SWORD, colours.TEAL, n) for n in numbers]
    behind = "face down, behind a unit"
    back = [Space("Backline", behind, symbols.EYE, colours.VIOLET, n) for n in numbers]
    essence = Track("Essence", "1 more each turn", symbols.CRYSTAL, colours.TEAL, 10)
    graveyard = Space("Graveyard", "", symbols.GHOST, colours.STEEL)
    return [[LIFE, *front, graveyard], [essence, *back, DECK]]


def _contents(deck: Deck, houses: Houses) -> tuple[list[Part], Chart]:
    factions: dict[str, list[Entry]] = {}
    for entry in deck.entries:
        factions.setdefault(getattr(entry.card, "faction", ""), []).append(entry)
    other = "Other units" if len(factions) > 1 else "Units"
    names = sorted(factions, key=blank_last)
    return [part(name or other, factions[name], by_type=False) for name in names], cost_curve(deck)


DESIGN = Design(
    face=aurora.draw,
    colour=aurora.colour_of,
    back=Emblem(colours.TEAL, symbols.CRYSTAL),
    contents=_contents,
    tokens=_tokens,
    mat=_mat,
    standing=("life", "essence", "hand"),
)
