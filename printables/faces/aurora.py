"""The face of a Tales of Aurora unit, laid out as TA-2.5 says."""

from cardsets.schema.aurora import Unit
from printables import shapes, symbols
from printables.colours import BLUE, GOLD, GREY, MIST, NIGHT, RED, SILVER, STEEL, TEAL
from printables.emblems import Emblem, faction
from printables.faces.easel import Easel
from printables.faces.scenery import Scene
from printables.faces.textbox import Passage, labelled
from printables.fonts import BOLD, ITALIC
from printables.geometry import Box
from printables.pen import CENTRE, RIGHT
from printables.text import Span

_ATTACK = shapes.star(50, 50, (52, 41), 10)


def draw(easel: Easel, unit: Unit, bleed: float) -> None:
    emblem = faction(unit.faction)
    # Silver and the faction's colour must read on the dark card, and on bare paper.
    silver = GREY.lighter(0.12) if easel.outline else SILVER
    colour = emblem.colour.darker(0.15) if easel.outline else emblem.colour.lighter(0.35)
    frame = easel.box.inset(2.6)
    art = frame.inset(0.9).head(38)
    heading = art.below(12.2 if unit.tagline else 8.8).inset(1.5, 0)
    foot = frame.inset(1.6, 1.2).foot(10.6)
    page = Box(foot.x + 0.4, heading.bottom, foot.width - 0.8, foot.y - 0.8 - heading.bottom)
    passages = [Passage(labelled(text)) for text in unit.rules_text()]
    textbox, taken = easel.share(passages, art, page.inset(1.6, 1))
    heading, page = heading.moved(0, -taken), page.trimmed(top=-taken)

    easel.border(bleed)
    trim = GOLD if unit.fabled else emblem.colour
    easel.plate(shapes.rounded(frame, 1.8), emblem.colour.darker(0.84), trim, 0.5)
    easel.art(art.trimmed(bottom=taken), Scene([emblem], creature=True, lights=True))
    easel.stat(unit.cost, Box(frame.x - 0.4, frame.y - 0.2, 12, 12), symbols.GEM, TEAL.darker(0.3))
    easel.name(heading.head(7.6).moved(0, 0.6), colour if unit.fabled else silver, CENTRE)
    tagline = heading.foot(4.6).moved(0, -0.5)
    easel.line([Span(unit.tagline, ITALIC)], tagline, 7.25, colour, CENTRE, "tagline")
    if textbox.parts or unit.atk is None:  # an unknown unit's text is written in
        easel.plate(shapes.rounded(page, 1.2), MIST.mixed(emblem.colour, 0.06), emblem.colour)
        textbox.draw(easel.pen, page.inset(1.6, 1), outline=easel.outline)
    else:
        faint = emblem.colour.lighter(0.8) if easel.outline else emblem.colour.darker(0.62)
        symbols.draw_symbol(easel.pen, emblem.symbol, Box.around(page.cx, page.cy, 15), faint)
    _foot(easel, unit, emblem, foot)


def _foot(easel: Easel, unit: Unit, emblem: Emblem, foot: Box) -> None:
    ink = NIGHT if easel.outline else SILVER
    stats = (
        ("ATK", unit.atk, _ATTACK, RED.darker(0.1)),
        ("DEF", unit.defense, symbols.SHIELD, BLUE),
    )
    for number, (label, value, shape, colour) in enumerate(stats):
        badge = Box(foot.x + 0.4 + number * 9.4, foot.y, 8.6, 8.6)
        easel.stat(value, badge, shape, colour.mixed(STEEL, 0.15))
        easel.pen.label(label, badge.below(2, 0.4), 5, BOLD, ink)
    words = foot.trimmed(left=21, right=8.4, bottom=1.6)
    if unit.faction:
        place = Box.around(foot.right - 4, words.cy, 7)
        emblem.icon(outline=easel.outline)(easel.pen, place)
    if unit.fabled:
        gold = GOLD.darker(0.3) if easel.outline else GOLD
        fabled = [Span(icon=symbols.bare(symbols.STAR, gold)), Span(" FABLED", BOLD)]
        easel.line(fabled, words.foot(4), 6.5, gold, RIGHT)
        words = words.trimmed(bottom=3.4)
    easel.line([Span(unit.faction, BOLD)], words, 7, ink, RIGHT, "faction")
