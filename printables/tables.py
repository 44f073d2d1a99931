"""A plain table under a title, such as an event's standings."""

from collections.abc import Sequence

from printables import flow, shapes
from printables.colours import INK, MIST
from printables.document import Document
from printables.fonts import BOLD, TEXT
from printables.geometry import Box, Size
from printables.pen import LEFT, RIGHT, Pen
from printables.text import Paragraph, Span

Row = Sequence[str | int]
_SIZE = 10.0
_PADDING = 1.6


def draw_table(
    document: Document,
    title: str,
    headings: Sequence[str],
    rows: Sequence[Row],
    paper: Size,
    subtitle: str = "",
) -> None:
    section = table(document.pen, headings, rows, flow.body(paper).width)
    flow.draw_pages(document, flow.paginate([section], paper), paper, title, subtitle)


def table(pen: Pen, headings: Sequence[str], rows: Sequence[Row], width: float) -> flow.Section:
    """A column of numbers is set to the right, and the headings repeat on every page."""
    columns = list(zip(headings, *rows, strict=True))
    needs = [max(pen.width(str(cell), _SIZE, BOLD) for cell in column) for column in columns]
    widths = _shared([need + 2 * _PADDING + 0.1 for need in needs], width)
    aligns = [RIGHT if all(map(_numeric, column[1:])) else LEFT for column in columns]
    layout = list(zip(widths, aligns, strict=True))
    head = _row(pen, headings, layout, BOLD, shaded=False)
    items = [_row(pen, row, layout, TEXT, shaded=n % 2 == 1) for n, row in enumerate(rows)]
    return flow.Section(items, head=head) if items else flow.Section([head])


def _numeric(cell: str | int) -> bool:
    return str(cell).lstrip("-").isdigit()


def _shared(needs: Sequence[float], room: float) -> list[float]:
    """Narrow columns get what they need, and the wide ones share the rest."""
    if sum(needs) <= room:
        return [need * room / sum(needs) for need in needs]
    widths = list(needs)
    for done, column in enumerate(sorted(range(len(needs)), key=needs.__getitem__)):
        widths[column] = min(needs[column], room / (len(needs) - done))
        room -= widths[column]
    return widths


def _row(
    pen: Pen, cells: Row, layout: Sequence[tuple[float, float]], font: str, *, shaded: bool
) -> flow.Item:
    blocks = [
        Paragraph(pen, Span(str(cell), font)).wrapped(width - 2 * _PADDING, _SIZE).cut(100)
        for cell, (width, _) in zip(cells, layout, strict=True)
    ]

    def draw(box: Box) -> None:
        pen.draw(shapes.rect(box), MIST if shaded else None)
        if font == BOLD:
            flow.rule(pen, box, INK, 0.3)
        for block, (width, align) in zip(blocks, layout, strict=True):
            block.draw(pen, Box(box.x, box.y, width, box.height).inset(_PADDING), align=align)
            box = box.trimmed(left=width)

    return flow.Item(max(block.height for block in blocks) + 2 * _PADDING, draw)
