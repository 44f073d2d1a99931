"""The face of a KeyForge card."""

import re

from basics.text import fold
from cardsets.expansions import EXPANSIONS
from cardsets.schema.keyforge import KeyForgeCard
from printables import shapes, symbols
from printables.colours import GOLD, INK, PARCHMENT, RED, STEEL, WHITE, Colour
from printables.emblems import Emblem, bonus, house
from printables.faces.canvas import CardCanvas
from printables.faces.scenery import Scene
from printables.faces.textbox import Passage, labelled
from printables.fonts import BOLD, ITALIC
from printables.geometry import Box
from printables.pen import CENTRE, RIGHT
from printables.text import Span, set_text

_POWER = shapes.circle(50, 50, 47)


def colour_of(card: KeyForgeCard) -> Colour:
    return house(card.house).colour


def draw(canvas: CardCanvas, card: KeyForgeCard) -> None:
    emblem = house(card.house)
    colour = emblem.colour
    frame = canvas.box.inset(2.4)
    title = frame.inset(1).head(8.2)
    art = title.below(35.5, 0.4).inset(0.5, 0)
    page = Box(art.x, art.bottom + 0.8, art.width, frame.bottom - 6 - art.bottom - 0.8)
    text = page.trimmed(
        left=1.8, top=7.2 if card.traits or _fights(card) else 3, right=1.8, bottom=1
    )
    overlap = 5.2 if _fights(card) else 2
    textbox, taken = canvas.fit_text(_passages(card), art, text, overlap)
    art, page, text = art.trimmed(bottom=taken), page.trimmed(top=-taken), text.trimmed(top=-taken)

    canvas.plate(shapes.rounded(frame, 2.4), colour.lighter(0.7), colour, 0.5)
    canvas.art(art, Scene([emblem], creature=_fights(card)), overlap)
    canvas.plate(shapes.banner(title.trimmed(left=5), 2.2), PARCHMENT, colour.darker(0.6))
    canvas.name(title.trimmed(left=11.6, right=2.4, top=0.3, bottom=0.3), align=CENTRE)
    crest = Box(frame.x + 0.1, frame.y + 0.1, 11.4, 11.4)
    canvas.plate(shapes.circle(crest.cx, crest.cy, 5.9), PARCHMENT, colour.darker(0.6))
    emblem.icon(outline=canvas.outline)(canvas.pen, crest.inset(0.35))
    _icons(canvas, (*card.icons, *canvas.enhancements), art.trimmed(left=0.7, top=3.6, bottom=4.6))
    canvas.plate(shapes.rounded(page, 1.4), WHITE, colour.darker(0.6))
    _type_line(canvas, card, Box(page.x, page.y - 3, page.width, 5), emblem)
    traits = Span(" • ".join(card.traits).upper(), BOLD)
    canvas.line([traits], page.inset(10, 0).head(4.4).moved(0, 2.4), 6, colour.darker(0.5), CENTRE)
    textbox.draw(canvas.pen, text, outline=canvas.outline)
    _signature(canvas, card, page.below(5.6, 0.2).inset(1, 0), colour.darker(0.6))


def _signature(canvas: CardCanvas, card: KeyForgeCard, foot: Box, ink: Colour) -> None:
    """The house, the collector number and the deck's name, by which mixed cards are sorted."""
    deck, place = canvas.deck
    row = foot.head(3) if deck else foot
    left, right = row.trimmed(right=18), row.trimmed(left=row.width - 18)
    canvas.line([Span(card.house.upper(), BOLD)], left, 6.5, ink, what="house")
    if card.number:
        code = EXPANSIONS[card.expansion].code if card.expansion in EXPANSIONS else "No."
        canvas.line([Span(f"{code} {card.number}")], right, 6, ink, RIGHT, "number")
    below = foot.foot(2.7)
    set_text(canvas.pen, [Span(deck)], below.trimmed(right=7), 6, canvas.smallest, ink)
    canvas.pen.label(place, below, 6, BOLD, ink, RIGHT)


def _fights(card: KeyForgeCard) -> bool:
    return "creature" in (card.type or "") or bool(card.power)


def _passages(card: KeyForgeCard) -> list[Passage]:
    """Return the text, under any keyword that it does not spell out itself."""
    paragraphs = card.rules_text()
    numbered = {"assault": card.assault, "hazardous": card.hazardous, "splash-attack": card.splash}
    keywords = [*card.keywords, *(f"{word} {n}" for word, n in numbered.items() if n)]
    spelled = fold(card.text)
    unsaid = " ".join(f"{word.capitalize()}." for word in keywords if fold(word) not in spelled)
    heading = [Passage([Span(unsaid, BOLD)])] if unsaid else []
    return heading + [Passage(_reminded(paragraph)) for paragraph in paragraphs]


def _reminded(paragraph: str) -> list[Span]:
    """Return a paragraph's spans, with its reminder text, which is in brackets, in italics."""
    return [
        Span(part, ITALIC if n % 2 else span.font)
        for span in labelled(paragraph)
        for n, part in enumerate(re.split(r"(\([^()]{12,}\))", span.text))
    ]


def _icons(canvas: CardCanvas, icons: tuple[str, ...], area: Box) -> None:
    """Draw the icons down the left edge as they resolve (KF-4.7), and on in further columns."""
    side = next((side for side in (8.4, 6.6, 5.4) if len(icons) * (side + 0.2) <= area.height), 4.2)
    rows = max(1, int(area.height / (side + 0.2)))
    most = rows * int(area.width / (side + 0.2))
    for number, icon in enumerate(icons[:most]):
        column, row = divmod(number, rows)
        place = Box(area.x + column * (side + 0.2), area.y + row * (side + 0.2), side, side)
        canvas.pen.draw(shapes.circle(place.cx, place.cy, side * 0.53), WHITE, INK, 0.2)
        if icon == "amber":
            _amber(canvas, place)
        else:
            bonus(icon).icon(outline=canvas.outline)(canvas.pen, place)
    if len(icons) > most:
        canvas.warn(f"only {most} of its {len(icons)} bonus icons fit")


def _amber(canvas: CardCanvas, place: Box) -> None:
    """The commonest icon is the only bright one, and has its letter, so it is never missed."""
    fill = WHITE if canvas.outline else GOLD.lighter(0.15)
    symbols.draw_symbol(canvas.pen, symbols.GEM, place.inset(place.width * 0.02), fill, INK)
    canvas.pen.label("Æ", place.inset(place.width * 0.2, 0), place.width * 1.6, BOLD)


def _type_line(canvas: CardCanvas, card: KeyForgeCard, row: Box, emblem: Emblem) -> None:
    bar = row.inset(12, 0)
    canvas.plate(shapes.banner(bar, 2), emblem.colour.lighter(0.8), emblem.colour.darker(0.5))
    ink = emblem.colour.darker(0.7)
    canvas.line([Span((card.type or "card").upper(), BOLD)], bar.inset(2, 0.2), 6.75, ink, CENTRE)
    if not _fights(card):
        return
    for label, value, x, shape, colour in (
        ("POWER", card.power, row.x + 4.8, _POWER, RED.darker(0.1)),
        ("ARMOR", card.armor, row.right - 4.8, symbols.SHIELD, STEEL),
    ):
        badge = Box.around(x, row.cy - 0.4, 10)
        canvas.stat(value, badge, shape, colour)
        canvas.pen.label(label, badge.below(2, 0.3), 5, BOLD, colour.darker(0.3))
