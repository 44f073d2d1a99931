"""Sheets of proxies from card data."""

from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from cardsets.schema.base import Card
from printables import flow, shapes
from printables.document import Document
from printables.faces.back import GameBack
from printables.faces.canvas import ART, CardCanvas, border_of
from printables.faces.identity import Identity
from printables.faces.textbox import labelled
from printables.framing import Frame
from printables.games import design_of
from printables.geometry import Box, Size
from printables.grid import arrange
from printables.images import picture_faces, refuse
from printables.pictures import Picture, prepare
from printables.settings import Look, Sheet
from printables.sheets import Face, Slot, check_count, draw_sheets


class Proxy(Struct, frozen=True):
    """Copies of one card."""

    card: Card
    count: int = 1
    mark: str = ""
    """A word or two for the bottom border, by which cut cards can be sorted."""
    enhancements: tuple[str, ...] = ()
    deck: tuple[str, str] = ("", "")
    """KeyForge: the name of its deck, and its place there, such as `7/36`."""


class _CardFace(Struct, frozen=True):
    """A card's finished picture if it has one, and otherwise its game's design."""

    number: int
    game: str
    proxy: Proxy
    look: Look
    art: Picture | None
    finished: Face | None
    cut_short: dict[str, Card]
    """The job's cards whose text proved too long, which drawing adds to."""

    def surround(self, document: Document, box: Box, bleed: float) -> None:
        if self.finished:
            self.finished.surround(document, box, bleed)
        elif bleed and not self.look.ink_saving:
            colour = design_of(self.game).colour(self.proxy.card)
            document.pen.draw(shapes.rect(box.inset(-bleed)), border_of(colour))

    def draw(self, document: Document, box: Box) -> None:
        card = Box(0, 0, *box.size)
        with document.pen.placed(box.x, box.y):
            document.stamp(f"card{self.number}", card, lambda: self._design(document, card))

    def _design(self, document: Document, box: Box) -> None:
        proxy = self.proxy
        canvas = CardCanvas(
            document, proxy.card, box.size, self.look, self.art, proxy.enhancements, proxy.deck
        )
        if self.finished:
            self.finished.draw(document, box)
        with document.pen.placed(0, 0, canvas.scale):
            if self.finished:
                canvas.overlay_code()
            else:
                design = design_of(self.game)
                canvas.border(design.colour(proxy.card))
                design.face(canvas, proxy.card)
        if canvas.is_cut_short:
            self.cut_short[proxy.card.name] = proxy.card


def draw_cards(
    document: Document,
    game: str,
    proxies: Sequence[Proxy],
    sheet: Sheet,
    look: Look,
    back: Path | bool = False,
    identity: Identity | None = None,
) -> None:
    """`back` is a picture for the backs, or True for the game's own design."""
    check_count(sum(proxy.count for proxy in proxies))
    arrange(sheet)
    reverse = _back(document, game, back, sheet, look)
    proxies = [proxy for proxy in proxies if proxy.count]
    cards = [proxy.card for proxy in proxies]
    finished, art = _pictures(document, cards, sheet, look)
    faces: dict[Proxy, Face] = {}
    cut_short: dict[str, Card] = {}
    slots = []
    for proxy, card in zip(proxies, cards, strict=True):
        pictures = art.get(Path(card.art)), finished.get(Path(card.image))
        face = _CardFace(len(faces), game, proxy, look, *pictures, cut_short)
        front = faces.setdefault(replace(proxy, count=1, mark=""), face)
        slots += [Slot(front, reverse, proxy.mark)] * proxy.count
    if identity:
        slots.append(Slot(identity, reverse))
    draw_sheets(document, slots, sheet)
    if cut_short:
        _draw_whole_texts(document, list(cut_short.values()), sheet.paper)


def _draw_whole_texts(document: Document, cards: Sequence[Card], paper: Size) -> None:
    """What no card can hold is printed after the sheets, to lie beside the game."""
    pen, width, items = document.pen, flow.body(paper).width, []
    for card in cards:
        items.append(flow.heading(pen, card.name[:60]))
        for text in card.rules_text():
            items += flow.paragraph(pen, labelled(text), width, 9, after=1)
    pages = flow.paginate([flow.Section(items)], paper)
    flow.draw_pages(document, pages, paper, "Cards with long texts", "In full")


def _back(
    document: Document, game: str, back: Path | bool, sheet: Sheet, look: Look
) -> Face | None:
    if isinstance(back, bool):
        return GameBack(game, look.ink_saving) if back else None
    faces, faults = picture_faces(document, [back], _card_frame(sheet, look), [back])
    refuse(faults)
    return faces[back]


def _card_frame(sheet: Sheet, look: Look) -> Frame:
    return Frame(sheet.card, turn=True, lossless=look.lossless, bleed=None)


def _pictures(
    document: Document, cards: Sequence[Card], sheet: Sheet, look: Look
) -> tuple[dict[Path, Face], dict[Path, Picture]]:
    """Return the finished faces and the art.

    A card whose picture fails is still a card to play with.
    """
    if look.ink_saving:
        return {}, {}
    images = [Path(card.image) for card in cards if card.image]
    finished, faults = picture_faces(
        document, images, _card_frame(sheet, look), images if sheet.bleed else ()
    )
    wanted = (Path(card.art) for card in cards if card.art and Path(card.image) not in finished)
    frame = Frame(ART, crop=True, lossless=look.lossless)
    art, more_faults = prepare(wanted, frame, document.scratch, document.progress)
    faults |= more_faults
    for card in cards:
        for path in map(Path, filter(None, (card.image, card.art))):
            if path in faults:
                document.warn(f"{card.name} is drawn without {path}: {faults[path]}.")
    return finished, art
