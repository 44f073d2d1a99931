"""Tales of Aurora: two grids of six columns, frontline facing frontline."""

from collections.abc import Iterator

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
        spare = max(width // 14, width - 7 - 6 * 14 - 3)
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
            drawn = [_unit(unit, space, heights[-1]) if unit else [] for unit in spaces]
            height = max(least, *map(len, drawn))
            for column, unit, rows in zip(_COLUMNS, spaces, drawn, strict=True):
                if not unit:
                    rows.append(centred(text(f"{letter}{column}", MUTED), space))
                back = text("░" * space, BLUE) * bool(unit and unit.details["face_down"])
                rows += [back] * (height - len(rows))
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
        waiting = self.view.details["column"] if self.view.phase == "clash" else None
        labels = [
            text(f"►{column} next", badge(RED)) if column == waiting else text(f" {column} ", BOLD)
            for column in _COLUMNS
        ]
        line = joined((centred(label, space, "═", MUTED) for label in labels), text("╪", MUTED))
        return text("╞", MUTED) + line + text("╡", MUTED)


def _unit(unit: CardView, width: int, most_rows: int) -> list[Line]:
    fields, handle = unit.fields, text(unit.handle, CYAN)
    if unit.details["face_down"] and not unit.name and fields["atk"] is None:
        return [centred((SPACE + handle + SPACE), width, "░", BLUE)]
    stats = _numbers(unit)
    if most_rows == 1:
        brief = joined([stats, text("z", YELLOW) * bool(fields["rested"])])
        return [spread(brief, handle * (length(brief + handle) < width), width)]
    words = [text("rested", YELLOW)] * bool(fields["rested"])
    words += [text("face down", BLUE)] * unit.details["face_down"]
    words += [text(mark) for mark in unit.marks if mark != "fabled"]
    name = text("★", YELLOW) * ("fabled" in unit.marks)
    name += text(unit.name, MUTED if fields["rested"] else BOLD)
    rows = flowed([stats, *words], width)
    title = wrapped(joined([handle, name]), width)
    if len(title) + len(rows) > most_rows:
        title = [clipped(joined([handle, name]), width)]
    if len(rows) >= most_rows:
        rows = [*rows[: most_rows - 2], padded(joined(rows[most_rows - 2 :]), width)]
    return title + rows


def _numbers(unit: CardView) -> Line:
    """ATK, and what is left of DEF."""
    fields = unit.fields
    pair = numbers(fields["atk"], fields["def"]).full[0][1]
    attack, _, defense = pair.partition("/")
    return text(f"{attack}/", BOLD) + text(defense, strong(RED) if fields["damage"] else BOLD)


def _tile(unit: CardView) -> Tile:
    space = str(unit.fields["space"])
    notes = [note(space, "", space), numbers(unit.fields["atk"], unit.fields["def"])]
    return Tile(unit, notes + [note("rested", YELLOW, "z")] * bool(unit.fields["rested"]))
