"""Tales of Aurora: two grids of six columns, frontline facing frontline."""

from collections.abc import Iterator
from dataclasses import dataclass

from referee.kernel.events import shown
from referee.kernel.view import CardView, PlayerView
from referee.ui.drawing.game import Drawing
from referee.ui.drawing.ink import BLUE, BOLD, CYAN, MUTED, RED, YELLOW, badge, strong
from referee.ui.drawing.lines import (
    SPACE,
    Line,
    beside,
    centred,
    clipped,
    flowed,
    joined,
    length,
    padded,
    spread,
    text,
    wrapped,
)
from referee.ui.drawing.seats import Seat, fact, figure, life
from referee.ui.drawing.tiles import Row, Tile, note, numbers, squeezed

_COLUMNS = range(1, 7)
_NARROWEST, _WIDEST = 7, 22
_WALL = text("│", MUTED)


@dataclass
class _Face:
    """What a space shows. As on a card, the name is at the top and the numbers at the bottom."""

    top: list[Line]
    bottom: list[Line]
    filling: Line = ()

    def rows(self, height: int) -> list[Line]:
        return self.top + [self.filling] * (height - len(self.top + self.bottom)) + self.bottom


class AuroraDrawing(Drawing):
    def seat(self, player: PlayerView) -> Seat:
        counters, details = player.counters, player.details
        essence = figure("essence", counters["essence"], BLUE, text(f"/{details['total']}", MUTED))
        facts = [fact("hand", counters["hand"]), fact("deck", counters["deck"])]
        facts.append(fact("graveyard", details["graveyard"]))
        return Seat(player, [life(player), essence], facts)

    def boards(self, width: int) -> Iterator[list[Line]]:
        if self._sizes(width)[1] >= _NARROWEST:
            yield self._grid(width, range(3, 9), "outer lanes")
            yield self._grid(width, range(2, 9), "outer lanes")
            yield self._grid(width, range(2, 4), "outer")
            yield self._grid(width, range(2, 3), "outer")
            yield self._grid(width, range(2, 3), "")
        yield self._grid(width, range(1, 2), "")

    def whole_board(self, width: int) -> list[Line]:
        if self._sizes(width)[1] < _NARROWEST:
            return self.squeezed_board(width, 99)
        return self._grid(width, range(2, 99), "outer lanes")

    def squeezed_board(self, width: int, height: int) -> list[Line]:
        rows = [
            Row(self.label(player), [_tile(unit) for unit in self.cards(player)])
            for player in self.view.players
        ]
        return squeezed(rows, width, height)

    def _sizes(self, width: int) -> tuple[int, int]:
        """Of the margin that names the lanes, and of a space."""
        names = min(max(length(self.label(player)) for player in self.view.players), 10)
        spare = max(width // 14, width - 7 - 6 * 13 - 1)
        margin = min(names, spare - 1) + 3 if width >= 50 else 0
        return margin, max(1, min((width - margin - 7) // 6, _WIDEST))

    def _grid(self, width: int, heights: range, rules: str) -> list[Line]:
        """`heights` are the rows that a frontline may take, and `rules` the lines to draw."""
        margin, space = self._sizes(width)
        top, bottom = self.view.players

        def rule(ends: str, kind: str) -> list[Line]:
            line = ends[0] + ends[1].join(["─" * space] * 6) + ends[2]
            return [text(" " * margin + line, MUTED)] * (kind in rules)

        def lane(player: PlayerView, letter: str) -> list[Line]:
            units = {unit.fields["space"]: unit for unit in self.cards(player)}
            least = heights[0] if letter == "f" else max(1, heights[0] - 1)
            spaces = [units.get(f"{letter}{column}") for column in _COLUMNS]
            faces = [
                _face(unit, space, heights[-1]) if unit else _empty(f"{letter}{column}", space)
                for column, unit in zip(_COLUMNS, spaces, strict=True)
            ]
            height = max(least, *(len(face.top + face.bottom) for face in faces))
            drawn = [face.rows(height) for face in faces]
            name = clipped(self.label(player), margin - 3) * (letter == "f")
            labels = [spread(name, text(f"{letter} ", MUTED), margin)]
            return beside([labels, *drawn, []], [margin, *[space] * 6, 0], _WALL)

        return [
            *rule("╭┬╮", "outer"),
            *lane(top, "b"),
            *rule("├┼┤", "lanes"),
            *lane(top, "f"),
            text(" " * margin) + self._middle(space),
            *lane(bottom, "f"),
            *rule("├┼┤", "lanes"),
            *lane(bottom, "b"),
            *rule("╰┴╯", "outer"),
        ]

    def _middle(self, space: int) -> Line:
        """The columns' numbers, and where the clash has got to."""
        clashing = self.view.phase == "clash" and not self.view.winner
        waiting = self.view.details["column"] if clashing else None
        labels = [
            text(f" {column} next ", badge(RED)) if column == waiting else text(f" {column} ", BOLD)
            for column in _COLUMNS
        ]
        line = joined((centred(label, space, "═", MUTED) for label in labels), text("╪", MUTED))
        return text("╞", MUTED) + line + text("╡", MUTED)


def _empty(space: str, width: int) -> _Face:
    return _Face([centred(text(space, MUTED), width)], [])


def _face(unit: CardView, width: int, most_rows: int) -> _Face:
    fields, handle = unit.fields, text(unit.handle, CYAN)
    rested = text("z", YELLOW) * bool(fields["rested"])
    if unit.details["face_down"] and not unit.name and fields["atk"] is None:
        label = SPACE + joined(
            [handle, text("rested", YELLOW) if rested and width > 13 else rested]
        )
        return _Face([centred(label + SPACE, width, "░", BLUE)], [], text("░" * width, BLUE))
    stats = _numbers(unit)
    if most_rows == 1:
        brief = joined([stats, rested])
        return _Face([spread(brief, handle * (length(brief + handle) < width), width)], [])
    words = [text("rested", YELLOW)] * bool(fields["rested"])
    words += [text("face down", BLUE)] * unit.details["face_down"]
    words += [text(mark) for mark in unit.marks if mark != "fabled"]
    name = text("★", YELLOW) * ("fabled" in unit.marks)
    name += text(unit.name, MUTED if fields["rested"] else BOLD)
    if fields["damage"] and isinstance(left := fields["def"], int):
        full = stats + text(f" of {left + int(fields['damage'])}", MUTED)
        stats = full if len(flowed([full, *words], width)) < most_rows else stats
    rows = flowed([stats, *words], width)
    title = wrapped(joined([handle, name]), width)
    if len(title) + len(rows) > most_rows:
        title = [clipped(joined([handle, name]), width)]
    if len(rows) >= most_rows:
        rows = [*rows[: most_rows - 2], padded(joined(rows[most_rows - 2 :]), width)]
    return _Face(title, rows)


def _numbers(unit: CardView) -> Line:
    """ATK, and what is left of DEF."""
    fields = unit.fields
    defense = text(shown(fields["def"]), strong(RED) if fields["damage"] else BOLD)
    return text(f"{shown(fields['atk'])}/", BOLD) + defense


def _tile(unit: CardView) -> Tile:
    space = str(unit.fields["space"])
    notes = [note(space, "", space), numbers(unit.fields["atk"], unit.fields["def"])]
    return Tile(unit, notes + [note("rested", YELLOW, "z")] * bool(unit.fields["rested"]))
