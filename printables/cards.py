"""Sheets of proxies from card data."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from cardsets.schema.base import Card
from printables.document import Document
from printables.faces.back import GameBack
from printables.faces.canvas import ART, CardCanvas
from printables.games import design_of
from printables.geometry import Box
from printables.grid import arrange
from printables.images import picture_faces, refuse
from printables.pictures import Frame, Picture, prepare
from printables.settings import Look, Sheet
from printables.sheets import Face, Slot, check_count, draw_sheets


@dataclass(frozen=True)
class Proxy:
    """Copies of one card."""

    card: Card
    count: int = 1
    mark: str = ""
    """A word or two for the bottom border, by which cut cards can be sorted."""
    enhancements: tuple[str, ...] = ()


@dataclass(frozen=True)
class _CardFace:
    """A card's finished picture if it has one, and otherwise its game's design."""

    number: int
    game: str
    proxy: Proxy
    look: Look
    art: Picture | None
    finished: Face | None

    def draw(self, document: Document, box: Box, bleed: float) -> None:
        card = Box(0, 0, *box.size)
        name = f"card{self.number}"
        with document.pen.placed(box.x, box.y):
            document.stamp(name, card.inset(-bleed), lambda: self._design(document, card, bleed))

    def _design(self, document: Document, box: Box, bleed: float) -> None:
        canvas = CardCanvas(
            document, self.proxy.card, box.size, self.look, self.art, self.proxy.enhancements
        )
        if self.finished:
            self.finished.draw(document, box, bleed)
        with document.pen.placed(0, 0, canvas.scale):
            if self.finished:
                canvas.overlay_code()
            else:
                design_of(self.game).face(canvas, self.proxy.card, bleed)


def draw_cards(
    document: Document,
    game: str,
    proxies: Sequence[Proxy],
    sheet: Sheet,
    look: Look,
    back: Path | bool = False,
) -> None:
    """`back` is a picture for the backs, or True for the game's own design."""
    check_count(sum(proxy.count for proxy in proxies))
    arrange(sheet)
    reverse = _back(document, game, back, sheet, look)
    proxies = [proxy for proxy in proxies if proxy.count]
    cards = [proxy.card for proxy in proxies]
    finished, art = _pictures(document, cards, sheet, look)
    faces: dict[tuple[Card, tuple[str, ...]], Face] = {}
    slots = []
    for proxy, card in zip(proxies, cards, strict=True):
        pictures = art.get(Path(card.art)), finished.get(Path(card.image))
        face = _CardFace(len(faces), game, proxy, look, *pictures)
        front = faces.setdefault((card, proxy.enhancements), face)
        slots += [Slot(front, reverse, proxy.mark)] * proxy.count
    draw_sheets(document, slots, sheet)


def _back(
    document: Document, game: str, back: Path | bool, sheet: Sheet, look: Look
) -> Face | None:
    if isinstance(back, bool):
        return GameBack(game, look.ink_saving) if back else None
    faces, faults = picture_faces(document, [back], sheet, lossless=look.lossless)
    refuse(faults)
    return faces[back]


def _pictures(
    document: Document, cards: Sequence[Card], sheet: Sheet, look: Look
) -> tuple[dict[Path, Face], dict[Path, Picture]]:
    """Return the finished faces and the art.

    A card whose picture fails is still a card to play with.
    """
    if look.ink_saving:
        return {}, {}
    images = (Path(card.image) for card in cards if card.image)
    finished, faults = picture_faces(document, images, sheet, lossless=look.lossless)
    wanted = (Path(card.art) for card in cards if card.art and Path(card.image) not in finished)
    frame = Frame(ART, crop=True, lossless=look.lossless)
    art, more_faults = prepare(wanted, frame, document.scratch, document.progress)
    faults |= more_faults
    for card in cards:
        for path in map(Path, filter(None, (card.image, card.art))):
            if path in faults:
                document.warn(f"{card.name} is drawn without {path}: {faults[path]}.")
    return finished, art
