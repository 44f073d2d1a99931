"""The face of an Aether Summon scroll (AS-3.4)."""

import re
from collections.abc import Sequence

from cardsets.schema.aether import COST_LETTERS, Scroll
from printables import shapes, symbols
from printables.colours import INK, PARCHMENT, RED, STEEL, WHITE, Colour
from printables.emblems import DOMAINS, NEUTRAL, Emblem, cost_spans
from printables.faces.canvas import CardCanvas
from printables.faces.scenery import Scene
from printables.faces.textbox import Passage, labelled
from printables.fonts import BOLD
from printables.geometry import Box
from printables.pen import CENTRE
from printables.text import Paragraph, Span

_BLENDS = 40
_TINT = 0.5
# As a designer types one in a card's text: `GIFT Hatch (1W): ...` or `GIFT 1W: ...`.
_TYPED_GIFT = re.compile(r"(?i:gift)\b(?P<label>[^:.]{0,60}): *(?P<text>.*)")
_TYPED_COST = re.compile(rf"[(\[]([{COST_LETTERS}]+)[)\]]|^ ([{COST_LETTERS}]+)(?= ?(?:[,–—·-]|$))")


def colour_of(scroll: Scroll) -> Colour:
    return (DOMAINS[scroll.domains[0]] if scroll.domains else NEUTRAL).colour


def draw(canvas: CardCanvas, scroll: Scroll) -> None:
    emblems = [DOMAINS[domain] for domain in scroll.domains] or [NEUTRAL]
    colour = emblems[0].colour
    frame = canvas.box.inset(2.4)
    title = frame.inset(1.2).head(7.8)
    art = title.below(35, 0.8).inset(0.6, 0)
    fights = scroll.type == "creature" or scroll.strike is not None or scroll.guard is not None
    page = Box(art.x, art.bottom + 5, art.width, frame.bottom - 1.8 - art.bottom - 5)
    text = page.trimmed(left=1.8, top=1.6, right=1.8, bottom=6.4 if fights else 1.2)
    textbox, taken = canvas.fit_text(_passages(canvas, scroll, colour), art, text)
    art, page, text = art.trimmed(bottom=taken), page.trimmed(top=-taken), text.trimmed(top=-taken)

    _frame(canvas, frame, emblems)
    canvas.plate(shapes.rounded(title, 1.6), PARCHMENT, colour.darker(0.6))
    canvas.name(title.inset(1.8, 0.3))
    _cost(canvas, scroll, canvas.art(art, Scene(emblems, creature=fights)), colour)
    canvas.plate(shapes.rounded(page, 0.8), WHITE, colour.darker(0.6))
    _type_line(canvas, scroll, art.below(5.6, -0.1).inset(-0.8, 0), emblems)
    textbox.draw(canvas.pen, text, outline=canvas.outline)
    if scroll.type == "flux" and not textbox.parts:
        emblems[0].icon(outline=canvas.outline)(canvas.pen, Box.around(text.cx, text.cy, 18))
    if fights:
        _points(canvas, scroll, frame.foot(7.4).moved(0, -0.4).inset(0.6, 0))


def _passages(canvas: CardCanvas, scroll: Scroll, colour: Colour) -> list[Passage]:
    rules, gifts = [], [(gift.cost, gift.name, gift.wording()) for gift in scroll.gifts]
    for text in scroll.rules_text(gifts=False):
        if typed := _TYPED_GIFT.fullmatch(text):
            gifts.append((*_cost_and_name(typed["label"]), typed["text"]))
        else:
            rules.append(Passage(labelled(text)))
    return rules + [Passage(_gift(canvas, *gift), frame=colour) for gift in gifts]


def _cost_and_name(label: str) -> tuple[str, str]:
    cost = _TYPED_COST.search(label)
    name = _TYPED_COST.sub("", label, count=1).strip(" ,–—·-")
    return (cost[1] or cost[2] if cost else ""), name


def _gift(canvas: CardCanvas, cost: str, name: str, text: str) -> list[Span]:
    label = f" GIFT · {name}: " if name else " GIFT: "
    return [*cost_spans(cost, outline=canvas.outline), Span(label, BOLD), Span(text)]


def _frame(canvas: CardCanvas, frame: Box, emblems: Sequence[Emblem]) -> None:
    """Draw the frame in the domain's colour, or passing through several from left to right."""
    pen, shape = canvas.pen, shapes.rounded(frame, 2)
    if canvas.outline:
        pen.draw(shape, stroke=emblems[0].colour, weight=0.5)
        return
    pen.draw(shape, emblems[0].colour.lighter(_TINT))
    if len(emblems) == 1:
        return
    with pen.clipped(shape):
        for step in range(1, _BLENDS):
            whole, part = divmod(step / _BLENDS * (len(emblems) - 1), 1)
            left, right = emblems[int(whole)].colour, emblems[int(whole) + 1].colour
            rest = frame.trimmed(left=frame.width * step / _BLENDS)
            pen.draw(
                shapes.rect(rest), left.mixed(right, min(1, max(0, part * 2 - 0.5))).lighter(_TINT)
            )


def _cost(canvas: CardCanvas, scroll: Scroll, art: Box, colour: Colour) -> None:
    """Draw the cost on a tab at the left of the art, where a fanned hand shows it."""
    if scroll.cost is None or scroll.type == "flux":
        return
    spans = cost_spans(scroll.cost or "0", outline=canvas.outline)
    cost = Paragraph(canvas.pen, *spans).fitted(art.head(6).trimmed(right=1.5), 12, 4)
    tab = Box(art.x - 0.6, art.y - 0.3, cost.width + 1.4, cost.height + 0.9)
    canvas.plate(shapes.rounded(tab, 3), PARCHMENT, colour.darker(0.6))
    cost.centre(canvas.pen, tab, align=CENTRE)


def _type_line(canvas: CardCanvas, scroll: Scroll, bar: Box, emblems: Sequence[Emblem]) -> None:
    colour = emblems[0].colour
    canvas.plate(shapes.rounded(bar, 2.8), colour.lighter(0.78), colour.darker(0.6))
    inside = bar.trimmed(left=2.2, right=0.8, top=0.3, bottom=0.3)
    for domain in reversed(scroll.domains):
        place = Box.around(inside.right - 2.1, inside.cy, 4.2)
        DOMAINS[domain].icon(outline=canvas.outline)(canvas.pen, place)
        inside = inside.trimmed(right=4.5)
    domains = () if scroll.type == "flux" or len(scroll.domains) > 2 else scroll.domains
    kind = " ".join([*domains, scroll.type or "scroll"]).title()
    classes = f" — {', '.join(map(_capital, scroll.classes))}" if scroll.classes else ""
    canvas.line([Span(kind, BOLD), Span(classes)], inside, 7.25)


def _capital(word: str) -> str:
    return word[:1].upper() + word[1:]


def _points(canvas: CardCanvas, scroll: Scroll, row: Box) -> None:
    """Strike on the left with a sword, and guard on the right with a shield."""
    left, right = row.trimmed(right=row.width - 14), row.trimmed(left=row.width - 14)
    for value, box, symbol, colour in (
        (scroll.strike, left, symbols.SWORD, RED.darker(0.2)),
        (scroll.guard, right, symbols.SHIELD, STEEL.darker(0.35)),
    ):
        hollow = canvas.outline or value is None
        ink = colour if hollow else WHITE
        canvas.pen.draw(shapes.rounded(box, 2), WHITE if hollow else colour, INK, 0.3)
        symbols.draw_symbol(canvas.pen, symbol, Box.around(box.x + 3.7, box.cy, 4.6), ink)
        number = "" if value is None else str(value)
        canvas.pen.label(number, box.trimmed(left=6.4, right=1), 14, BOLD, ink, CENTRE)
