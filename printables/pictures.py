"""People's picture files, checked and made ready to embed."""

import hashlib
import io
import os
import struct
import threading
import warnings
import zlib
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace
from PIL import Image, UnidentifiedImageError
from PIL.JpegImagePlugin import JpegImageFile

from printables import framing
from printables.edges import Edges
from printables.framing import Frame

if TYPE_CHECKING:
    from concurrent.futures import Executor

KINDS = "JPEG, PNG, WebP, AVIF, GIF, BMP or TIFF"
SUFFIXES = (".jpg", ".jpeg", ".jfif", ".png", ".webp", ".avif", ".gif", ".bmp", ".tif", ".tiff")
_FORMATS = ("JPEG", "PNG", "GIF", "BMP", "WEBP", "AVIF", "TIFF")
_MOST_PIXELS = 100_000_000
_TOO_LARGE = "larger than the limit of 100 megapixels"
_HUGE = 16_000_000  # pixels: several such pictures at once could use up the memory
_ONE_AT_A_TIME = threading.Lock()
_END_OF_JPEG = b"\xff\xd9"


class Picture(Struct, frozen=True):
    """A picture as a PDF holds it: a file of JPEG data, or of deflated pixels."""

    data: Path
    pixels: tuple[int, int]
    grey: bool
    jpeg: bool
    edges: Edges | None = None
    """Only if they were asked for."""
    had_bleed: bool = False
    padded: bool = False
    """It was of another shape than its frame, and has more border on two sides."""


class _Header(Struct, frozen=True):
    """All of a JPEG that comes before its pixels, and what that says of them."""

    data: bytes
    pixels: tuple[int, int]
    grey: bool


Outcome = Picture | str
"""A picture that can be printed, or the cause why it cannot, in the user's terms."""


def prepare(
    paths: Iterable[Path],
    frame: Frame,
    scratch: Path,
    progress: Callable[[str, int, int], None],
    edged: Collection[Path] = (),
) -> tuple[dict[Path, Picture], dict[Path, str]]:
    """Return the pictures that can be printed, and for each of the others the cause.

    Those that are `edged` get the colours of their edges, which takes decoding them.
    """
    originals = _originals(list(dict.fromkeys(paths)))
    distinct = list(dict.fromkeys(originals.values()))
    edged = {originals[path] for path in edged}
    with warnings.catch_warnings(action="ignore"):
        untouched = _untouched(distinct, frame)
        outcomes: dict[Path, Outcome] = {p: untouched[p] for p in untouched if p not in edged}

        def attempt(path: Path) -> Outcome:
            return _converted(path, frame, scratch, path in edged, untouched.get(path))

        if rest := [path for path in distinct if path not in outcomes]:
            with _threads() as pool:
                for path, outcome in zip(rest, pool.map(attempt, rest), strict=True):
                    outcomes[path] = outcome
                    progress("Pictures", len(outcomes), len(distinct))
    found = [(path, outcomes[original]) for path, original in originals.items()]
    return (
        {path: outcome for path, outcome in found if isinstance(outcome, Picture)},
        {path: outcome for path, outcome in found if isinstance(outcome, str)},
    )


@contextmanager
def _threads() -> Iterator["Executor"]:
    """Pillow lets go of the interpreter while it decodes and encodes, so threads use every core."""
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, 8))
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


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


def _untouched(paths: Iterable[Path], frame: Frame) -> dict[Path, Picture]:
    """Return the JPEGs that can go into the PDF as they are, without decoding their pixels.

    Those of one source have the same header, byte for byte, and it is checked once.
    """
    found, header = {}, None
    for path in filter(Path.is_file, paths):
        with suppress(Exception), path.open("rb") as file:  # Decoding will tell what is wrong.
            if not header or file.read(len(header.data)) != header.data:
                header = _fitting_header(path, frame)
            if header and _has_its_end(file):
                found[path] = Picture(path, header.pixels, header.grey, jpeg=True)
    return found


def _fitting_header(path: Path, frame: Frame) -> _Header | None:
    with Image.open(path, formats=["JPEG"]) as image, path.open("rb") as file:
        assert image.fp
        data = file.read(image.fp.tell())
        is_plain = image.format == "JPEG" and image.width * image.height <= _MOST_PIXELS
        if not (is_plain and framing.fits_as_it_is(image, frame)):
            return None
    # Decoding raises if a table is damaged, and is quick once the header claims a single pixel.
    size = struct.pack(">BHH", 8, image.height, image.width)
    single = data.replace(size, struct.pack(">BHH", 8, 1, 1))
    JpegImageFile(io.BytesIO(single + _END_OF_JPEG)).load()
    return _Header(data, image.size, grey=image.mode == "L")


def _has_its_end(jpeg: IO[bytes]) -> bool:
    jpeg.seek(-len(_END_OF_JPEG), os.SEEK_END)
    return jpeg.read() == _END_OF_JPEG


def _converted(
    path: Path, frame: Frame, scratch: Path, edged: bool, as_it_is: Picture | None
) -> Outcome:
    """Decode a picture. One that can go in `as_it_is` is decoded only for its edges."""
    if not path.is_file():
        return "not a file" if path.exists() else "no such file"
    try:
        with Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > _MOST_PIXELS:
                return _TOO_LARGE
            if as_it_is:
                return replace(as_it_is, edges=Edges.of(framing.decoded(image, (150, 150))))
            with _ONE_AT_A_TIME if image.width * image.height > _HUGE else nullcontext():
                upright = framing.upright(image, frame)
                trimmed = framing.without_bleed(upright, frame)
                ready = framing.shaped(trimmed, frame)
    except Image.DecompressionBombError:
        return _TOO_LARGE
    except MemoryError:
        return "too large for the memory that is free"
    except UnidentifiedImageError:
        return f"not a {KINDS} picture"
    except Exception as error:  # Pillow's decoders raise errors of many kinds
        return getattr(error, "strerror", None) or f"damaged ({error})"
    return Picture(
        _stored(ready, frame, scratch / os.urandom(8).hex()),
        ready.size,
        grey=ready.mode == "L",
        jpeg=not frame.lossless,
        edges=Edges.of(ready) if edged else None,
        had_bleed=trimmed is not upright,
        padded=not frame.crop and framing.is_misshapen(trimmed, frame),
    )


def _stored(image: Image.Image, frame: Frame, path: Path) -> Path:
    if frame.lossless:
        path.write_bytes(zlib.compress(image.tobytes(), 3))
        return path
    # Pillow lets other threads run only if it encodes straight to a file, and then it does not
    # notice that its last write fell short.
    with path.open("w+b") as file:
        image.save(file, "JPEG", quality=90, subsampling=0)
        if not _has_its_end(file):
            raise OSError(f"there is no room for its pictures in {path.parent}")
    return path
