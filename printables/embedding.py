"""Pictures that go from their files into the PDF without staying in memory.

ReportLab would hold every picture three times over until the PDF is complete, and is slow to
write each. So it is never given one. A page only says `/Picture7 Do`, and has an empty form as a
marker among its resources. As the finished PDF is copied out, the pictures are added to it, and
are listed beside the markers. This relies only on the PDF format.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from printables.pictures import Picture

# A PDF's text begins with `(`, so the search stops short of any that the user wrote.
_MARKER = re.compile(rb"[^(]*?PictureMarker(\d+) \d+ 0 R")
_OFFSET = re.compile(rb"\d{10}(?= 00000 n)")
_SIZE = re.compile(rb"/Size \d+")


class Embedding:
    """The pictures of one PDF, and which of them each page or stamp shows."""

    def __init__(self) -> None:
        self._numbers: dict[Picture, int] = {}
        self._pictures_of_marker: list[Collection[Picture]] = []

    def name(self, picture: Picture) -> str:
        """Return the name by which a picture is drawn."""
        return f"/Picture{self._numbers.setdefault(picture, len(self._numbers))}"

    def new_marker(self, pictures: Collection[Picture]) -> str:
        """Return the name of the form that a page or a stamp must use, to show these pictures."""
        self._pictures_of_marker.append(pictures)
        return f"PictureMarker{len(self._pictures_of_marker) - 1}"

    def completed(self, pdf: bytes) -> Iterator[bytes]:
        """Yield the PDF in pieces, with its pictures and a true table of its objects' offsets."""
        body, _, end = pdf.rpartition(b"startxref")
        table_at = int(end.split()[0])
        table, _, trailer = body[table_at:].partition(b"trailer")
        starts = [int(offset) for offset in _OFFSET.findall(table)]
        first = len(starts) + 1

        def objects() -> Iterator[tuple[int, Sequence[bytes]]]:
            for picture, number in self._numbers.items():
                yield first + number, _image_object(first + number, picture)
            for number, (start, stop) in enumerate(pairwise([*starts, table_at]), 1):
                yield number, [self._with_resources(pdf[start:stop], first)]

        yield pdf[: starts[0]]
        offsets, length = {}, starts[0]
        for number, pieces in objects():
            offsets[number] = length
            length += sum(map(len, pieces))
            yield from pieces
        yield b"xref\n0 %d\n0000000000 65535 f \n" % (len(offsets) + 1)
        yield b"".join(b"%010d 00000 n \n" % offsets[number] for number in sorted(offsets))
        yield b"trailer" + _SIZE.sub(b"/Size %d" % (len(offsets) + 1), trailer)
        yield b"startxref\n%d\n%%%%EOF\n" % length

    def _with_resources(self, written: bytes, first: int) -> bytes:
        """Return an object with its pictures among its resources. `first` is picture 0's object."""
        if not (marker := _MARKER.match(written)):
            return written
        numbers = [self._numbers[picture] for picture in self._pictures_of_marker[int(marker[1])]]
        entries = b"".join(b" /Picture%d %d 0 R" % (number, first + number) for number in numbers)
        return written[: marker.end()] + entries + written[marker.end() :]


def _image_object(number: int, picture: Picture) -> list[bytes]:
    data = picture.data.read_bytes()
    width, height = picture.pixels
    dictionary = (
        f"<< /Type /XObject /Subtype /Image /Width {width} /Height {height} /BitsPerComponent 8"
        f" /ColorSpace /Device{'Gray' if picture.grey else 'RGB'}"
        f" /Filter /{'DCT' if picture.jpeg else 'Flate'}Decode /Length {len(data)} >>"
    )
    return [f"{number} 0 obj\n{dictionary}\nstream\n".encode(), data, b"\nendstream\nendobj\n"]
