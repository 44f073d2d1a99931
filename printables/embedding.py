"""Pictures that go from their files into the PDF without staying in memory.

ReportLab would hold every picture three times over until the PDF is complete. So it is given a
stand-in of one row of pixels, whose width is the picture's number, and the pictures take their
places as the finished PDF is copied out. This relies only on the PDF format.
"""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import IO

from PIL import Image
from reportlab.lib.utils import ImageReader

from printables.pictures import Picture

_STAND_IN = re.compile(rb"(\d+ 0 obj\s)[^>]*/Subtype /Image\b[^>]*/Width (\d+)")
_OFFSET = re.compile(rb"\d{10}(?= 00000 n)")


def stand_in(number: int) -> ImageReader:
    """Return what to draw in place of the picture of this number, from 1."""
    return ImageReader(Image.new("L", (number, 1)))


def copy_with_pictures(pdf: bytes, pictures: Sequence[Picture], file: IO[bytes]) -> None:
    """Write the PDF with its real pictures, and correct its table of the objects' offsets."""
    body, _, end = pdf.rpartition(b"startxref")
    table_at = int(end.split()[0])
    table = body[table_at:]
    starts = sorted(map(int, _OFFSET.findall(table)))
    moved = {}
    for start, stop in pairwise([0, *starts, table_at]):
        moved[start] = file.tell()
        if found := _STAND_IN.match(pdf, start, stop):
            file.writelines([found[1], *_image_object(pictures[int(found[2]) - 1])])
        else:
            file.write(pdf[start:stop])
    table = _OFFSET.sub(lambda offset: b"%010d" % moved[int(offset[0])], table)
    file.write(table + b"startxref\n%d\n%%%%EOF\n" % file.tell())


def _image_object(picture: Picture) -> list[bytes]:
    data = picture.data.read_bytes()
    width, height = picture.pixels
    dictionary = (
        f"<< /Type /XObject /Subtype /Image /Width {width} /Height {height} /BitsPerComponent 8"
        f" /ColorSpace /Device{'Gray' if picture.grey else 'RGB'}"
        f" /Filter /{'DCT' if picture.jpeg else 'Flate'}Decode /Length {len(data)} >>"
    )
    return [f"{dictionary}\nstream\n".encode("ascii"), data, b"\nendstream\nendobj\n"]
