"""Colour profiles. A picture without one, or with sRGB's, costs nothing here."""

import io
from functools import lru_cache
from itertools import product
from typing import TYPE_CHECKING

from PIL import Image

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

_UNSEEN = 3  # levels of 255


def needs_converting(image: Image.Image) -> bool:
    profile = image.info.get("icc_profile")
    return bool(profile and _transform(profile, image.mode))


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Return an RGB or grey picture in the colours that its profile means."""
    if profile and (transform := _transform(profile, image.mode)):
        return transform.apply(image)
    return image.convert("RGB") if image.mode == "CMYK" else image


@lru_cache(maxsize=8)
def _transform(profile: bytes, mode: str) -> "ImageCmsTransform | None":
    """Return None for a profile that is damaged, or that changes nothing."""
    from PIL import ImageChops, ImageCms

    try:
        screen = ImageCms.createProfile("sRGB")
        transform = ImageCms.buildTransform(io.BytesIO(profile), screen, mode, "RGB")
    except ImageCms.PyCMSError:
        return None
    bands = Image.getmodebands(mode)
    levels = b"".join(map(bytes, product((20, 128, 235), repeat=bands)))
    probe = Image.frombytes(mode, (len(levels) // bands, 1), levels)
    change = ImageChops.difference(transform.apply(probe), probe.convert("RGB"))
    return transform if max(change.tobytes()) > _UNSEEN else None
