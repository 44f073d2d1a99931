"""Sheets of proxies from finished pictures."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from basics.errors import BadInput
from printables import shapes
from printables.document import Document
from printables.geometry import Box
from printables.grid import arrange
from printables.pictures import Frame, Picture, prepare
from printables.settings import Sheet
from printables.sheets import Face, Slot, check_count, draw_sheets

_NOTICEABLE = 0.06  # how far a picture can be stretched before anyone sees it
_MOST_NAMED = 20


@dataclass(frozen=True)
class PictureFace:
    picture: Picture

    def draw(self, document: Document, box: Box, bleed: float) -> None:
        if bleed:
            document.pen.draw(shapes.rect(box.inset(-bleed)), self.picture.edge)
        document.show(self.picture, box)


@dataclass(frozen=True)
class Image:
    """Copies of one finished picture."""

    front: Path
    count: int = 1
    back: Path | None = None


def draw_images(
    document: Document,
    images: Sequence[Image],
    sheet: Sheet,
    *,
    crop: bool = False,
    lossless: bool = False,
) -> None:
    """Nothing is printed unless every picture can be."""
    check_count(sum(image.count for image in images))
    arrange(sheet)
    paths = [path for image in images for path in (image.front, image.back) if path]
    faces, faults = picture_faces(document, paths, sheet, crop=crop, lossless=lossless)
    refuse(faults)
    slots = []
    for image in images:
        slots += [Slot(faces[image.front], faces[image.back] if image.back else None)] * image.count
    document.set_title("Proxies")
    draw_sheets(document, slots, sheet)


def picture_faces(
    document: Document, paths: Iterable[Path], sheet: Sheet, *, crop: bool = False, lossless: bool
) -> tuple[dict[Path, Face], dict[Path, str]]:
    """Return a face for each picture that can be printed, and for each of the others the cause."""
    frame = Frame(sheet.card, crop=crop, turn=True, lossless=lossless, edge=sheet.bleed > 0)
    pictures, faults = prepare(paths, frame, document.scratch, document.progress)
    for path, picture in pictures.items():
        width, height = picture.pixels
        if abs(width / height * sheet.card.height / sheet.card.width - 1) > _NOTICEABLE:
            document.warn(f"{path} is not the shape of a card, and is stretched to it.")
    return {path: PictureFace(picture) for path, picture in pictures.items()}, faults


def refuse(faults: Mapping[Path, str]) -> None:
    """Name every picture that cannot be printed, so that one round of mending is enough."""
    lines = [f"{path}: {cause}." for path, cause in faults.items()]
    if len(lines) > _MOST_NAMED:
        lines[_MOST_NAMED:] = [f"And {len(lines) - _MOST_NAMED} more."]
    if lines:
        raise BadInput("\n".join([*lines, "Nothing was printed."]))
