"""A match report: the result, a chart, and the public log."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from printables import flow
from printables.charts import draw_lines
from printables.colours import GREY, RED
from printables.document import Document
from printables.flow import Item, Section
from printables.fonts import BOLD, TITLE
from printables.geometry import Size
from printables.pen import Pen
from printables.tables import Row, table
from printables.text import Span

_LOG_SIZE = 7.5


@dataclass(frozen=True)
class Move:
    """A line that was typed, and what came of it."""

    turn: str
    line: str
    events: Sequence[str]
    overruled: bool = False


@dataclass(frozen=True)
class Match:
    title: str
    subtitle: str
    result: str
    headings: Sequence[str]
    standing: Sequence[Row]
    """Each player's name and last counters, under the headings."""
    counter: str
    series: Mapping[str, Sequence[int]]
    """Each player's counter at the start, and after each turn."""
    log: Sequence[Move]


def draw_report(document: Document, match: Match, paper: Size) -> None:
    pen, width = document.pen, flow.body(paper).width
    chart = Item(62, lambda box: draw_lines(pen, box, match.series))
    overrules = sum(move.overruled for move in match.log)
    aside = f"{overrules or 'no'} overrule{'s' * (overrules != 1)}"
    sections = [
        Section(flow.paragraph(pen, [Span(match.result, TITLE)], width, 14)),
        table(pen, match.headings, match.standing, width),
        Section([flow.heading(pen, f"{match.counter} by turn", size=11), chart]),
        Section([flow.heading(pen, "Log", aside, 11)]),
        Section(_log(pen, match.log, flow.column_width(paper, 2)), columns=2),
    ]
    flow.draw_pages(document, flow.paginate(sections, paper), paper, match.title, match.subtitle)


def _log(pen: Pen, log: Sequence[Move], width: float) -> list[Item]:
    items, turn = [], ""
    for move in log:
        if move.turn != turn:
            items.append(flow.heading(pen, turn := move.turn, size=_LOG_SIZE + 0.5))
        flag = [Span("OVERRULE ", BOLD, RED)] if move.overruled else []
        typed = [Span("› ", colour=GREY), *flag, Span(move.line, BOLD)] if move.line else []
        items += flow.paragraph(pen, typed, width, _LOG_SIZE, after=0.2)
        for event in move.events:
            items += flow.paragraph(pen, [Span(event)], width, _LOG_SIZE, indent=3, after=0.2)
    return items
