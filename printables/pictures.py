"""People's picture files, checked and made ready to embed."""

import hashlib
import io
import os
import threading
import warnings
import zlib
from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageFile, ImageOps, ImageStat, UnidentifiedImageError

from printables.colours import WHITE, Colour
from printables.geometry import Size

SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp")
MOST_PIXELS = 100_000_000
_TOO_LARGE = "larger than the limit of 100 megapixels"
_FINEST = 800 / 25.4  # pixels a millimetre beyond which no printer shows a difference
_HUGE = 16_000_000  # pixels: several such pictures at once could use up the memory
_BAND = 256  # rows of pixels
_ONE_AT_A_TIME = threading.Lock()
_ORIENTATION = 0x0112
_END_OF_JPEG = b"\xff\xd9"


@dataclass(frozen=True)
class Picture:
    """A picture as a PDF holds it: a file of JPEG data, or of deflated pixels."""

    data: Path
    pixels: tuple[int, int]
    grey: bool
    jpeg: bool
    edge: Colour = WHITE
    """The colour of its border, if the frame asked for it."""


@dataclass(frozen=True)
class Frame:
    """Where pictures are going, and how they are to get there."""

    size: Size
    crop: bool = False
    """Cut a picture to the frame's shape, where otherwise it is stretched."""
    turn: bool = False
    """Turn a picture that lies the other way than the frame."""
    lossless: bool = False
    edge: bool = False


class _Unusable(Exception):
    """The cause, in the user's terms."""


def prepare(
    paths: Iterable[Path], frame: Frame, scratch: Path, progress: Callable[[str, int, int], None]
) -> tuple[dict[Path, Picture], dict[Path, str]]:
    """Return the pictures that can be printed, and for each of the others the cause."""
    originals = _originals(list(dict.fromkeys(paths)))
    distinct = list(dict.fromkeys(originals.values()))
    outcomes: dict[Path, Picture | str] = {}
    # Pillow lets go of the interpreter while it decodes and encodes, so threads use every core.
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    with warnings.catch_warnings(action="ignore"):
        try:
            attempts = pool.map(lambda path: _attempt(path, frame, scratch), distinct)
            for path, outcome in zip(distinct, attempts, strict=True):
                outcomes[path] = outcome
                progress("Pictures", len(outcomes), len(distinct))
        finally:
            pool.shutdown(cancel_futures=True)
    found = [(path, outcomes[original]) for path, original in originals.items()]
    return (
        {path: outcome for path, outcome in found if isinstance(outcome, Picture)},
        {path: outcome for path, outcome in found if isinstance(outcome, str)},
    )


def _originals(paths: list[Path]) -> dict[Path, Path]:
    """Map each file to the first with the same bytes. Only files of one length need reading."""
    lengths = {path: path.stat().st_size for path in paths if os.access(path, os.R_OK)}
    shared = Counter(lengths.values())
    first: dict[bytes, Path] = {}
    originals = {path: path for path in paths}
    for path, length in lengths.items():
        if shared[length] > 1 and path.is_file():
            with path.open("rb") as file:
                digest = hashlib.file_digest(file, "sha256").digest()
            originals[path] = first.setdefault(digest, path)
    return originals


def _attempt(path: Path, frame: Frame, scratch: Path) -> Picture | str:
    try:
        with _opened(path) as image:
            if _fit_as_it_is(image, frame) and _whole_jpeg(path, image):
                edge = _edge(_decoded(image, (1, 1))) if frame.edge else WHITE
                return Picture(path, image.size, image.mode == "L", True, edge)
            with _ONE_AT_A_TIME if image.width * image.height > _HUGE else nullcontext():
                ready = _framed(image, frame)
    except _Unusable as cause:
        return str(cause)
    except Image.DecompressionBombError:
        return _TOO_LARGE
    except MemoryError:
        return "too large for the memory that is free"
    except UnidentifiedImageError:
        return "not a JPEG, PNG or WebP picture"
    except Exception as error:  # Pillow's decoders raise errors of many kinds
        return getattr(error, "strerror", None) or f"damaged ({error})"
    return _stored(ready, frame, scratch / os.urandom(8).hex())


def _opened(path: Path) -> ImageFile.ImageFile:
    if not path.is_file():
        raise _Unusable("not a file" if path.exists() else "no such file")
    image = Image.open(path, formats=("JPEG", "PNG", "WEBP"))
    if image.width * image.height > MOST_PIXELS:
        image.close()
        raise _Unusable(_TOO_LARGE)
    return image


def _fit_as_it_is(image: Image.Image, frame: Frame) -> bool:
    return (
        image.format == "JPEG"
        and image.mode in ("RGB", "L")
        and image.getexif().get(_ORIENTATION, 1) == 1
        and not (frame.crop or _lies_across(image, frame))
        and (frame.lossless or image.width <= 2 * _FINEST * frame.size.width)
    )


def _whole_jpeg(path: Path, image: ImageFile.ImageFile) -> bool:
    """Say whether a JPEG has its end, and tables that work: all that a decoder would object to."""
    assert image.fp
    with path.open("rb") as file:
        header = file.read(image.fp.tell())
        file.seek(-len(_END_OF_JPEG), os.SEEK_END)
        return file.read() == _END_OF_JPEG and _decodes(header)


@lru_cache(maxsize=4)
def _decodes(header: bytes) -> bool:
    """Decoding a header with no picture after it is quick, and a folder's are often all alike."""
    try:
        _decoded(Image.open(io.BytesIO(header + _END_OF_JPEG), formats=("JPEG",)), (1, 1))
    except OSError:
        return False
    return True


def _decoded(image: Image.Image, least: tuple[int, int]) -> Image.Image:
    image.draft(None, least)
    image.load()
    return image


def _lies_across(image: Image.Image, frame: Frame) -> bool:
    width, height = frame.size
    return frame.turn and (image.width - image.height) * (width - height) < 0


def _framed(image: Image.Image, frame: Frame) -> Image.Image:
    """Make a picture upright, opaque, of the frame's shape, and no finer than is of use."""
    finest = round(max(frame.size) * _FINEST)
    _decoded(image, image.size if frame.lossless else (finest, finest))
    if not frame.lossless and (factor := min(image.size) // finest) > 1:
        image = _reduced(image, factor)
    ImageOps.exif_transpose(image, in_place=True)
    image = _opaque(image)
    if _lies_across(image, frame):
        image = image.transpose(Image.Transpose.ROTATE_90)
    if frame.crop:
        scale = min(image.width / frame.size.width, image.height / frame.size.height)
        width, height = (max(1, round(side * scale)) for side in frame.size)
        left, top = (image.width - width) // 2, (image.height - height) // 2
        image = image.crop((left, top, left + width, top + height))
    if not frame.lossless:
        image.thumbnail((finest, finest))
    return image


def _reduced(image: Image.Image, factor: int) -> Image.Image:
    """Shrink a picture a band at a time, since each step on the whole would make a copy of it."""
    small = Image.new("RGB", (image.width // factor, image.height // factor))
    for top in range(0, small.height, _BAND):
        band = image.crop((0, top * factor, image.width, (top + _BAND) * factor))
        small.paste(_opaque(band).reduce(factor), (0, top))
    small.getexif()[_ORIENTATION] = image.getexif().get(_ORIENTATION, 1)
    return small


def _opaque(image: Image.Image) -> Image.Image:
    """Convert to RGB or grey, with the paper showing through whatever was transparent."""
    if image.mode.startswith("I"):  # 16 bits of grey, which `convert` would clip to white
        return image.point(lambda level: level / 257).convert("L")
    if image.mode == "CMYK" and (profile := image.info.get("icc_profile")):
        return _by_profile(image, profile)
    if image.has_transparency_data:
        image = image if image.mode == "RGBA" else image.convert("RGBA")
        paper = Image.new("RGB", image.size, "white")
        paper.paste(image, mask=image)
        return paper
    return image if image.mode in ("RGB", "L") else image.convert("RGB")


def _by_profile(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    try:
        screen = ImageCms.createProfile("sRGB")
        converted = ImageCms.profileToProfile(image, io.BytesIO(profile), screen, outputMode="RGB")
    except ImageCms.PyCMSError:
        converted = None
    return converted or image.convert("RGB")


def _edge(image: Image.Image) -> Colour:
    border = Image.new("L", image.size, 255)
    border.paste(0, (1, 1, max(1, image.width - 1), max(1, image.height - 1)))
    return Colour(*(level / 255 for level in ImageStat.Stat(image.convert("RGB"), border).median))


def _stored(image: Image.Image, frame: Frame, path: Path) -> Picture:
    if frame.lossless:
        path.write_bytes(zlib.compress(image.tobytes(), 3))
    else:
        encoded = io.BytesIO()
        image.save(encoded, "JPEG", quality=90, subsampling=0)
        path.write_bytes(encoded.getbuffer())
    edge = _edge(image) if frame.edge else WHITE
    return Picture(path, image.size, image.mode == "L", not frame.lossless, edge)
