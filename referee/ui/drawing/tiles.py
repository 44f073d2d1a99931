"""Cards in a row on the table, drawn with as much detail as there is room for."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from referee.kernel.events import shown
from referee.kernel.view import CardView, Value
from referee.ui.drawing.ink import BOLD, CYAN, MUTED, RED, strong
from referee.ui.drawing.lines import (
    SPACE,
    Line,
    beside,
    clipped,
    flowed,
    joined,
    length,
    padded,
    text,
    wrapped,
)

SPENT = "exhausted"
_WIDEST_LABEL = 12
_WIDEST_BOX = 26
_BAR = text("│", MUTED)


@dataclass
class Note:
    """Something about a card, in words, and in as few cells as will still tell it."""

    full: Line
    brief: Line = ()


@dataclass
class Tile:
    card: CardView
    notes: list[Note]
    edge: str = MUTED

    @property
    def spent(self) -> bool:
        return SPENT in self.card.marks

    def title(self, name_width: int = 200) -> Line:
        name = text(self.card.name, MUTED if self.spent else BOLD)
        return joined([text(self.card.handle, CYAN), clipped(name, name_width)])


@dataclass
class Row:
    """A player's cards, or the stack."""

    label: Line
    tiles: list[Tile]
    above: list[Line] = field(default_factory=list)
    below: list[Line] = field(default_factory=list)
    """Phrases that stand before and after the cards."""


def note(words: str, style: str = "", brief: str = "") -> Note:
    return Note(text(words, style), text(brief, style))


def numbers(first: Value, second: Value) -> Note:
    pair = f"{shown(first)}/{shown(second)}"
    return note(pair, BOLD, pair)


def wounds(card: CardView) -> list[Note]:
    damage = card.fields["damage"]
    return [note(f"damage {damage}", strong(RED), f"-{damage}")] * bool(damage)


def marks(card: CardView) -> list[Note]:
    """In brief, `z` is exhausted, and `*` stands for all the other marks."""
    others = [mark for mark in card.marks if mark != SPENT]
    notes = [note(mark, "", "*" * (place == 0)) for place, mark in enumerate(others)]
    return [note(SPENT, MUTED, "z")] * (SPENT in card.marks) + notes


def sizes(rows: Sequence[Row], width: int) -> Iterator[list[Line]]:
    """The rows as boxes, on two lines a card, on one, in brief, and at last without names."""
    yield _labelled(rows, width, lambda tiles, room: _shelved([_box(t, room) for t in tiles], room))
    yield _labelled(rows, width, lambda tiles, room: _shelved([_tab(t, room) for t in tiles], room))
    yield whole(rows, width)
    yield _labelled(rows, width, lambda tiles, room: _brief(tiles, room, 8))
    yield _labelled(rows, width, lambda tiles, room: _brief(tiles, room, 0))


def whole(rows: Sequence[Row], width: int) -> list[Line]:
    """Everything about every card, in running text."""

    def draw(tiles: Sequence[Tile], room: int) -> list[Line]:
        chips = (_BAR + joined([t.title(), *(note.full for note in t.notes)]) for t in tiles)
        return flowed(chips, room)

    return _labelled(rows, width, draw)


def squeezed(rows: Sequence[Row], width: int, height: int) -> list[Line]:
    """Each row gets its share of too little room, and says how many cards it leaves out."""
    share = max(1, height // max(1, sum(bool(row.tiles or row.above or row.below) for row in rows)))

    def draw(tiles: Sequence[Tile], room: int) -> list[Line]:
        drawn = _brief(tiles, room, 0)
        if len(drawn) <= share:
            return drawn
        drawn = _brief(tiles, room - len(f" +{len(tiles)} more"), 0)[:share]
        left_out = len(tiles) - sum(line.count(_BAR[0]) for line in drawn)
        return [*drawn[:-1], drawn[-1] + text(f" +{left_out} more", BOLD)]

    bare = [Row(row.label, row.tiles) if row.tiles else row for row in rows]
    return _labelled(bare, width, draw)


def _labelled(
    rows: Sequence[Row], width: int, draw: Callable[[Sequence[Tile], int], list[Line]]
) -> list[Line]:
    margin = min(max(length(row.label) for row in rows), _WIDEST_LABEL, width // 6) + 1
    room, drawn = max(4, width - margin), []
    for row in rows:
        above, below = (flowed(phrases, room, SPACE * 3) for phrases in (row.above, row.below))
        for place, line in enumerate([*above, *draw(row.tiles, room), *below]):
            drawn.append(padded(clipped(row.label, margin - 1) * (place == 0), margin) + line)
    return drawn


def _shelved(blocks: Sequence[list[Line]], width: int) -> list[Line]:
    """Blocks side by side, and on further shelves if need be. A short one grows before its end."""
    shelves: list[list[list[Line]]] = []
    used = width
    for block in blocks:
        if used + length(block[0]) > width:
            shelves.append([])
            used = 0
        shelves[-1].append(block)
        used += length(block[0]) + 1
    drawn = []
    for shelf in shelves:
        height = max(map(len, shelf))
        even = [_grown(block, height) for block in shelf]
        drawn += beside(even, [length(block[0]) for block in shelf])
    return drawn


def _grown(block: list[Line], height: int) -> list[Line]:
    side = block[1][:1]
    blank = padded(side, length(block[0]) - 1)
    if block[-1][:1] == side:
        return block + [blank] * (height - len(block))
    return [*block[:-1], *[blank + side] * (height - len(block)), block[-1]]


def _box(tile: Tile, room: int) -> list[Line]:
    dash, side = "╌╎" if tile.spent else "─│"
    notes = [note.full for note in tile.notes]
    wanted = max(length(tile.title()) + 2, min(length(joined(notes)) + 2, 20), 12)
    inner = max(4, min(wanted, _WIDEST_BOX, room - 2))
    title = padded(SPACE + clipped(tile.title(), inner - 2) + SPACE, inner, dash, tile.edge)
    wall = text(side, tile.edge)
    return [
        text("╭", tile.edge) + title + text("╮", tile.edge),
        *(wall + SPACE + padded(row, inner - 1) + wall for row in flowed(notes, inner - 2) or [()]),
        text(f"╰{dash * inner}╯", tile.edge),
    ]


def _tab(tile: Tile, room: int) -> list[Line]:
    side = text("╎" if tile.spent else "│", tile.edge)
    notes = wrapped(joined(note.full for note in tile.notes), room - 1)
    title = tile.title(_WIDEST_BOX)
    inner = min(max(length(title), *map(length, notes)), room - 1)
    return [side + padded(row, inner) for row in (title, *notes)]


def _brief(tiles: Sequence[Tile], room: int, name_width: int) -> list[Line]:
    chips = (_BAR + joined([t.title(name_width), *(note.brief for note in t.notes)]) for t in tiles)
    return flowed(chips, room, ())
