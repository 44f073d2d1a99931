"""The face of a Tales of Aurora unit, laid out as TA-2.5 says."""

from cardsets.schema.aurora import Unit
from printables import shapes, symbols
from printables.colours import BLUE, GOLD, GREY, INK, RED, STEEL, TEAL, WHITE, Colour
from printables.emblems import Emblem, faction
from printables.faces.canvas import CardCanvas
from printables.faces.scenery import Scene
from printables.faces.textbox import Passage, labelled
from printables.fonts import BOLD, ITALIC, TITLE
from printables.geometry import Box
from printables.pen import CENTRE, RIGHT
from printables.text import Span, set_text

_ATTACK = shapes.star(50, 50, (52, 41), 10)
_SILVER = GREY.lighter(0.1)
"""As dark as silver can be, since it stands on white."""
_SPINE = 4.4


def colour_of(unit: Unit) -> Colour:
    return faction(unit.faction).colour


def draw(canvas: CardCanvas, unit: Unit) -> None:
    emblem = faction(unit.faction)
    colour = emblem.colour.darker(0.2)
    frame = canvas.box.inset(2.6)
    art = frame.inset(0.9).trimmed(left=_SPINE).head(38)
    heading = art.below(12.2 if unit.tagline else 8.8).inset(1.5, 0)
    foot = frame.inset(1.6, 1.2).foot(10.6)
    page = Box(art.x, heading.bottom, art.width - 0.4, foot.y - 0.8 - heading.bottom)
    passages = [Passage(labelled(text)) for text in unit.rules_text()]
    textbox, taken = canvas.fit_text(passages, art, page.inset(1.6, 1))
    heading, page = heading.moved(0, -taken), page.trimmed(top=-taken)

    trim = GOLD if unit.fabled else emblem.colour
    canvas.plate(
        shapes.rounded(frame, 1.8), emblem.colour.lighter(0.94), trim, 1 if unit.fabled else 0.5
    )
    _spine(canvas, unit, Box(frame.x + 0.6, frame.y + 12.6, _SPINE, foot.y - frame.y - 14))
    canvas.art(art.trimmed(bottom=taken), Scene([emblem], creature=True, lights=True))
    canvas.stat(unit.cost, Box(frame.x - 0.4, frame.y - 0.2, 12, 12), symbols.GEM, TEAL.darker(0.3))
    canvas.name(heading.head(7.6).moved(0, 0.6), colour if unit.fabled else _SILVER, CENTRE)
    tagline = heading.foot(4.6).moved(0, -0.5)
    canvas.line([Span(unit.tagline, ITALIC)], tagline, 7.25, colour, CENTRE, "tagline")
    if textbox.parts or unit.atk is None:  # an unknown unit's text is written in
        canvas.plate(shapes.rounded(page, 1.2), WHITE, emblem.colour)
        textbox.draw(canvas.pen, page.inset(1.6, 1), outline=canvas.outline)
    else:
        faint = emblem.colour.lighter(0.8)
        symbols.draw_symbol(canvas.pen, emblem.symbol, Box.around(page.cx, page.cy, 15), faint)
    _foot(canvas, unit, emblem, foot)


def _spine(canvas: CardCanvas, unit: Unit, strip: Box) -> None:
    """Write the name once more, up the left edge to the cost, where a fanned hand shows it."""
    with canvas.pen.placed(strip.x, strip.bottom, 1, -90):
        along = Box(0, 0, strip.height, strip.width)
        set_text(canvas.pen, [Span(unit.name, TITLE)], along, 9, canvas.smallest, INK, RIGHT)


def _foot(canvas: CardCanvas, unit: Unit, emblem: Emblem, foot: Box) -> None:
    stats = (
        ("ATK", unit.atk, _ATTACK, RED.darker(0.1)),
        ("DEF", unit.defense, symbols.SHIELD, BLUE),
    )
    for number, (label, value, shape, colour) in enumerate(stats):
        badge = Box(foot.x + 0.4 + number * 9.4, foot.y, 8.6, 8.6)
        canvas.stat(value, badge, shape, colour.mixed(STEEL, 0.15))
        canvas.pen.label(label, badge.below(2, 0.4), 5, BOLD)
    words = foot.trimmed(left=21, right=8.4, bottom=1.6)
    if unit.faction:
        place = Box.around(foot.right - 4, words.cy, 7)
        emblem.icon(outline=canvas.outline)(canvas.pen, place)
    if unit.fabled:
        gold = GOLD.darker(0.35)
        fabled = [Span(icon=symbols.bare(symbols.STAR, gold)), Span(" FABLED", BOLD)]
        canvas.line(fabled, words.foot(4), 6.5, gold, RIGHT)
        words = words.trimmed(bottom=3.4)
    canvas.line([Span(unit.faction, BOLD)], words, 7, INK, RIGHT, "faction")
