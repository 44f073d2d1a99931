"""A picture made upright, opaque, and of the shape of the place where it is going."""

from msgspec import Struct
from PIL import Image, ImageOps

from printables import edges, profiles
from printables.geometry import Size

_NOTICEABLE = 0.06  # how far a picture can be stretched before anyone sees it
_FINEST = 800 / 25.4  # pixels a millimetre beyond which no printer shows a difference
_BAND = 256  # rows of pixels
_ORIENTATION = 0x0112


class Frame(Struct, frozen=True):
    """Where pictures are going, and how they are to get there."""

    size: Size
    crop: bool = False
    """Cut a picture to the frame's shape, where otherwise it is padded."""
    turn: bool = False
    """Turn a picture that lies the other way than the frame."""
    lossless: bool = False
    bleed: float | None = 0
    """The millimetres of bleed to cut off each picture. With None its shape tells."""


def fits_as_it_is(image: Image.Image, frame: Frame) -> bool:
    """Say from its header alone whether a picture needs none of the steps below."""
    return (
        image.mode in ("RGB", "L")
        and image.getexif().get(_ORIENTATION, 1) == 1
        and not (frame.crop or _lies_across(image, frame) or is_misshapen(image, frame))
        and not (_bleed_of(image, frame) or profiles.needs_converting(image))
        and (frame.lossless or image.width <= 2 * _FINEST * frame.size.width)
    )


def decoded(image: Image.Image, least: tuple[int, int]) -> Image.Image:
    """Load a picture's pixels. A JPEG is quicker to load smaller, so it may be down to `least`."""
    image.draft(None, least)
    image.load()
    return image


def _lies_across(image: Image.Image, frame: Frame) -> bool:
    width, height = frame.size
    return frame.turn and (image.width - image.height) * (width - height) < 0


def is_misshapen(image: Image.Image, frame: Frame) -> bool:
    return abs(image.width / image.height * frame.size.height / frame.size.width - 1) > _NOTICEABLE


def _bleed_of(image: Image.Image, frame: Frame) -> tuple[float, float] | None:
    if frame.bleed is None:
        return edges.built_in_bleed(image.size, frame.size)
    return edges.bleed_shares(frame.size, frame.bleed)


def upright(image: Image.Image, frame: Frame) -> Image.Image:
    """Make a picture upright, opaque, in sRGB, and not far finer than is of use."""
    finest = round(max(frame.size) * _FINEST)
    profile = image.info.get("icc_profile")
    decoded(image, image.size if frame.lossless else (finest, finest))
    if not frame.lossless and (factor := min(image.size) // finest) > 1:
        image = _reduced(image, factor)
    ImageOps.exif_transpose(image, in_place=True)
    image = profiles.in_srgb(_opaque(image), profile)
    return image.transpose(Image.Transpose.ROTATE_90) if _lies_across(image, frame) else image


def without_bleed(image: Image.Image, frame: Frame) -> Image.Image:
    if not (shares := _bleed_of(image, frame)):
        return image
    left, top = int(shares[0] * image.width + 0.6), int(shares[1] * image.height + 0.6)
    return image.crop((left, top, image.width - left, image.height - top))


def shaped(image: Image.Image, frame: Frame) -> Image.Image:
    """Cut or pad a picture to the frame's shape, at no more than the finest that is of use."""
    if not frame.lossless:
        image.thumbnail((round(max(frame.size) * _FINEST),) * 2)
    if not (frame.crop or is_misshapen(image, frame)):
        return image
    scales = image.width / frame.size.width, image.height / frame.size.height
    width, height = frame.size.scaled(min(scales) if frame.crop else min(max(scales), 4 * _FINEST))
    size = max(1, round(width)), max(1, round(height))
    if frame.crop:
        return ImageOps.fit(image, size, Image.Resampling.NEAREST)
    return ImageOps.pad(image, size, color=edges.border_colour(image))


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """Shrink a picture a band at a time, since each step on the whole would make a copy of it."""
    mode = image.mode if image.mode in ("L", "CMYK") else "RGBA"
    small = Image.new(mode, (image.width // factor, image.height // factor))
    for top in range(0, small.height, _BAND):
        band = image.crop((0, top * factor, image.width, (top + _BAND) * factor))
        small.paste(_eight_bit(band).convert(mode).reduce(factor), (0, top))
    small.getexif()[_ORIENTATION] = image.getexif().get(_ORIENTATION, 1)
    return small


def _eight_bit(image: Image.Image) -> Image.Image:
    """`convert` would clip 16 bits of grey to white."""
    deep = image.mode.startswith("I")
    return image.convert("I").point(lambda level: level / 257).convert("L") if deep else image


def _opaque(image: Image.Image) -> Image.Image:
    image = _eight_bit(image)
    if image.has_transparency_data:
        return edges.on_paper(image if image.mode == "RGBA" else image.convert("RGBA"))
    return image if image.mode in ("RGB", "L", "CMYK") else image.convert("RGB")
