"""A rules reference: as large as it can be and still fit one page, or else on several."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from printables import flow
from printables.colours import BLUE
from printables.document import Document
from printables.fonts import BOLD, TEXT
from printables.geometry import Size
from printables.pen import Pen
from printables.text import Span, sizes

_LARGEST = 10.0
_SMALLEST = 6.0
_ON_SEVERAL_PAGES = 8.0


@dataclass(frozen=True)
class Rule:
    label: str
    """Its id, and that it is a house ruling if it is one."""
    text: str


def draw_reference(
    document: Document,
    title: str,
    chapters: Mapping[str, Sequence[Rule]],
    paper: Size,
    source: str,
    *,
    whole: bool = False,
) -> None:
    for size in [*sizes(_LARGEST, _ON_SEVERAL_PAGES if whole else _SMALLEST), _ON_SEVERAL_PAGES]:
        pages = flow.paginate([_section(document.pen, chapters, paper, size)], paper)
        if len(pages) == 1:
            break
    flow.draw_pages(document, pages, paper, title, "Rules reference · unofficial", source)


def _words(text: str) -> list[Span]:
    """The rulebook puts what is typed or written between backticks."""
    return [Span(part, BOLD if n % 2 else TEXT) for n, part in enumerate(text.split("`"))]


def _section(
    pen: Pen, chapters: Mapping[str, Sequence[Rule]], paper: Size, size: float
) -> flow.Section:
    columns = max(1, min(3, int(flow.body(paper).width / (size * 7))))
    width = flow.column_width(paper, columns)
    items = []
    for chapter, rules in chapters.items():
        items.append(flow.heading(pen, chapter, size=size + 1.5))
        for rule in rules:
            spans = [Span(f"{rule.label} ", BOLD, BLUE.darker(0.35)), *_words(rule.text)]
            items += flow.paragraph(pen, spans, width, size, after=size * 0.1)
    return flow.Section(items, columns)
