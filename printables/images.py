"""Sheets of proxies from finished pictures."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path

from msgspec import Struct

from basics.errors import BadInput
from basics.wording import some_of
from printables.document import Document
from printables.framing import Frame
from printables.geometry import Box
from printables.grid import arrange
from printables.pictures import Picture, prepare
from printables.settings import Sheet
from printables.sheets import Face, Slot, check_count, draw_sheets

_BLURRED = 150  # dots an inch, below which small type is hard to read
_MOST_NAMED = 20


class PictureFace(Struct, frozen=True):
    picture: Picture

    def surround(self, document: Document, box: Box, bleed: float) -> None:
        if bleed and self.picture.edges:
            self.picture.edges.draw(document.pen, box, bleed)

    def draw(self, document: Document, box: Box) -> None:
        document.show(self.picture, box)


class Image(Struct, frozen=True):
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
    picture_bleed: float | None = None,
) -> None:
    """Nothing is printed unless every picture can be. Their own bleed is found, unless given."""
    check_count(sum(image.count for image in images))
    arrange(sheet)
    paths = [path for image in images for path in (image.front, image.back) if path]
    frame = Frame(sheet.card, crop=crop, turn=True, lossless=lossless, bleed=picture_bleed)
    edged = paths if sheet.bleed else [image.back for image in images if image.back]
    faces, faults = picture_faces(document, paths, frame, edged)
    refuse(faults)
    slots = []
    for image in images:
        slots += [Slot(faces[image.front], faces[image.back] if image.back else None)] * image.count
    document.set_title("Proxies")
    draw_sheets(document, slots, sheet)


def picture_faces(
    document: Document, paths: Iterable[Path], frame: Frame, edged: Collection[Path]
) -> tuple[dict[Path, Face], dict[Path, str]]:
    """Return a face for each picture that can be printed, and for each of the others the cause."""
    pictures, faults = prepare(paths, frame, document.scratch, document.progress, edged)
    bled = [str(path) for path, picture in pictures.items() if picture.had_bleed]
    if bled and frame.bleed is None:
        other = "If there is none, give print images --picture-bleed 0."
        document.warn(f"Found built-in bleed, and cut it off: {some_of(bled)}. {other}")
    for path, picture in pictures.items():
        if picture.padded:
            document.warn(f"{path} is not the shape of a card, and is printed with a wider border.")
        if (dpi := round(picture.pixels[0] / frame.size.width * 25.4)) < _BLURRED:
            document.warn(f"{path} has only {dpi} dpi at this size, and will look blurred.")
    return {path: PictureFace(picture) for path, picture in pictures.items()}, faults


def refuse(faults: Mapping[Path, str]) -> None:
    """Name every picture that cannot be printed, so that one round of mending is enough."""
    lines = [f"{path}: {cause}." for path, cause in faults.items()]
    if len(lines) > _MOST_NAMED:
        lines[_MOST_NAMED:] = [f"And {len(lines) - _MOST_NAMED} more."]
    if lines:
        raise BadInput("\n".join([*lines, "Nothing was printed."]))
