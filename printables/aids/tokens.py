"""Tokens: squares that share their edges, so that a row takes a few straight cuts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from cardsets.schema import TITLES
from printables import colours, shapes, symbols
from printables.colours import GREY, INK, RULE, SEATS, WHITE, Colour
from printables.document import Document
from printables.emblems import DOMAINS
from printables.fonts import BOLD
from printables.geometry import MARGIN, Box, Size
from printables.grid import RULER, draw_ruler
from printables.pen import LEFT, Pen

SIDE = 19.0
_LABEL = 5.5
_KEYS = {"red": colours.RED, "blue": colours.BLUE, "yellow": colours.YELLOW}

Side = Callable[[Pen, Box, bool], None]
"""Draws one side of a token, in outline if ink is to be saved."""
Token = Sequence[Side]
"""One side; or two, which are cut out together and folded back to back."""


@dataclass(frozen=True)
class _Group:
    title: str
    tokens: Sequence[Token]


def draw_tokens(
    document: Document, game: str, paper: Size, seats: int, *, ink_saving: bool = False
) -> None:
    groups = {"aether": _aether, "aurora": _aurora, "keyforge": _keyforge}[game](seats)
    printable = Box(0, 0, *paper).inset(MARGIN + 1)
    area = printable.trimmed(bottom=RULER + 1)
    across = int(area.width // SIDE)
    pages = _pages(groups, across, area.inset((area.width - across * SIDE) / 2, 0))
    document.set_title(f"{TITLES[game]} tokens")
    for number, page in enumerate(pages, 1):
        with document.page(paper):
            for title, row, box in page:
                label = box.head(_LABEL - 1).moved(0, 0.6 - _LABEL)
                document.pen.label(title, label, 7.5, BOLD, GREY, LEFT)
                _draw_row(document.pen, row, box, ink_saving)
            caption = f"{TITLES[game]} tokens · sheet {number} of {len(pages)}"
            draw_ruler(document, printable.foot(RULER), caption)


def _pages(
    groups: Iterator[_Group], across: int, area: Box
) -> list[list[tuple[str, list[Token], Box]]]:
    """Each page's rows. A group stays on one page if any page can hold it."""
    pages: list[list[tuple[str, list[Token], Box]]] = [[]]
    y = area.y
    for group in groups:
        rows = _rows(group.tokens, across)
        for number, row in enumerate(rows):
            needed = SIDE if number else _LABEL + SIDE * len(rows)
            if y + needed > area.bottom and pages[-1]:
                pages.append([])
                y = area.y
            title = "" if number and pages[-1] else group.title
            y += _LABEL if title else 0
            pages[-1].append((title, row, Box(area.x, y, area.width, SIDE)))
            y += SIDE
    return pages


def _rows(tokens: Sequence[Token], across: int) -> list[list[Token]]:
    rows: list[list[Token]] = [[]]
    for token in tokens:
        if sum(map(len, rows[-1])) + len(token) > across:
            rows.append([])
        rows[-1].append(token)
    return rows


def _draw_row(pen: Pen, row: Sequence[Token], box: Box, outline: bool) -> None:
    x = box.x
    for token in row:
        whole = Box(x, box.y, SIDE * len(token), SIDE)
        for side, square in zip(token, whole.columns(len(token)), strict=True):
            side(pen, square, outline)
        pen.draw(shapes.rect(whole), stroke=RULE.darker(0.2), weight=0.12)
        if len(token) == 2:
            pen.draw(shapes.line(whole.at(0.5, 0), whole.at(0.5, 1)), stroke=GREY, dash=0.8)
        x = whole.right


def _disc(
    symbol: shapes.Shape, colour: Colour, caption: str, number: str = "", *, hollow: bool = False
) -> Side:
    """A round token. A number stands beside its symbol."""

    def draw(pen: Pen, box: Box, outline: bool) -> None:
        deep = colour.darker(0.18)
        paper, ink = (WHITE, deep) if outline or hollow else (deep, WHITE)
        pen.draw(shapes.circle(box.cx, box.cy, 8.6), paper, deep, 0.35)
        pen.draw(shapes.circle(box.cx, box.cy, 7.9), stroke=ink, weight=0.15)
        side, shift = (6, 3) if number else (8.6, 0)
        place = Box.around(box.cx - shift, box.cy - 2, side)
        symbols.draw_symbol(pen, symbol, place, *((None, ink) if hollow else (ink, None)))
        pen.label(number, Box(box.cx + 0.4, place.y, 5.6, side), 17, BOLD, ink)
        pen.label(caption.upper(), Box(box.cx - 5.7, box.cy + 3, 11.4, 2.2), 5.5, BOLD, ink)

    return draw


def _several(count: int, *sides: Side) -> list[Token]:
    return [sides] * count


def _numbered(
    symbol: shapes.Shape, colour: Colour, caption: str, counts: dict[int, int]
) -> list[Token]:
    """So many tokens of each value."""
    discs = [(_disc(symbol, colour, caption, str(value)), n) for value, n in counts.items()]
    return [token for disc, n in discs for token in _several(n, disc)]


def _marks(marks: dict[str, tuple[shapes.Shape, Colour, int]]) -> list[Token]:
    discs = [(_disc(symbol, colour, name), n) for name, (symbol, colour, n) in marks.items()]
    return [token for disc, n in discs for token in _several(n, disc)]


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
        _disc(symbols.KEY, colour, "forged" if forged else "unforged", hollow=not forged)(
            pen, box, outline
        )
        ink = WHITE if forged and not outline else colour.darker(0.18)
        pen.label(name[0].upper(), Box.around(box.cx - 4.6, box.cy - 1, 3), 8, BOLD, ink)

    return draw


def _damage(counts: dict[int, int]) -> _Group:
    return _Group("Damage", _numbered(symbols.BURST, colours.RED, "damage", counts))


def _keyforge(seats: int) -> Iterator[_Group]:
    keys = [[_key(*key, forged=forged) for forged in (True, False)] for key in _KEYS.items()]
    for seat in range(seats):
        title = f"Seat {seat + 1}"
        boon = _several(1, _disc(symbols.STAR, SEATS[seat], "Boon"))
        amber = _several(3, _amber(seat, 3)) + _several(10, _amber(seat, 1))
        yield _Group(f"{title}: keys (fold on the dotted line), Boon, Æmber", keys + boon + amber)
    yield _damage({1: 12, 3: 5, 5: 3})
    chains = _numbered(symbols.CHAIN, colours.STEEL, "chains", {1: 7, 6: 3})
    yield _Group(
        "Chains and power", chains + _numbered(symbols.PLUS, colours.GREEN, "power", {1: 10})
    )
    conditions = {
        "stun": (symbols.BOLT, colours.YELLOW, 7),
        "ward": (symbols.SHIELD, colours.BLUE, 7),
        "enrage": (symbols.FLAME, colours.ORANGE, 5),
        "high tide": (symbols.WAVES, colours.TEAL, 1),
    }
    yield _Group("Conditions", _marks(conditions))


def _aether(seats: int) -> Iterator[_Group]:
    charges = {name: (emblem.symbol, emblem.colour, 10) for name, emblem in DOMAINS.items()}
    yield _Group("Aether charges", _marks(charges))
    gems = {"time gem": (symbols.HOURGLASS, colours.TEAL, 5 * seats)}
    yield _Group("Time gems", _marks(gems))
    yield _damage({1: 12, 3: 5, 5: 3})
    portals = {1: 3, 2: 3, 3: 2, 4: 1, 5: 1}
    yield _Group("Portals", _numbered(symbols.PORTAL, colours.VIOLET, "portal", portals))
    conditions = {
        "materializing": (symbols.SPARK, colours.VIOLET, 5),
        "exhausted": (symbols.MOON, colours.STEEL, 5),
        "flying": (symbols.FEATHER, colours.SKY, 2),
        "impetuous": (symbols.BOLT, colours.ORANGE, 2),
        "paralysis": (symbols.CHAIN, colours.BROWN, 2),
        "berserk": (symbols.HORNS, colours.RED, 2),
        "immunity": (symbols.SHIELD, colours.BLUE, 1),
        "ambush": (symbols.EYE, colours.GREEN, 1),
    }
    yield _Group("Conditions", _marks(conditions))


def _aurora(seats: int) -> Iterator[_Group]:
    yield _Group("Essence", _marks({"essence": (symbols.CRYSTAL, colours.TEAL, 10 * seats)}))
    yield _Group("Life", _numbered(symbols.HEART, colours.PINK, "life", {1: 10, 5: 6, 10: 4}))
    yield _damage({1: 18, 3: 8, 5: 4})
    attack = _numbered(symbols.SWORD, colours.ORANGE, "+ ATK", {1: 7, 2: 3})
    yield _Group("Surges", attack + _numbered(symbols.SHIELD, colours.BLUE, "+ DEF", {1: 7, 2: 3}))
    yield _Group("Conditions", _marks({"rested": (symbols.MOON, colours.STEEL, 10)}))
