"""Pictures that go from their files into the PDF's without staying in memory.

ReportLab holds each picture three times over until it has the whole PDF in one string. This is
the one place that reaches past its public interface, to the collector of that string.
"""

from typing import Any, BinaryIO

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas

from printables.pictures import Picture

_END = b"\nendstream\n"


def embed(canvas: Canvas, name: str, picture: Picture, file: BinaryIO) -> None:
    """Make the picture a unit square that `doForm` can draw. `file` is the canvas's own."""
    vars(canvas)["_doc"].addForm(name, _StreamedPicture(picture, file))


class _StreamedPicture(pdfdoc.PDFObject):
    def __init__(self, picture: Picture, file: BinaryIO) -> None:
        self._picture, self._file = picture, file

    def format(self, document: Any) -> bytes:
        """The stream without its data, which is put in as ReportLab hands this to its collector."""
        picture, data = self._picture, self._picture.data.read_bytes()
        collector = document.__accum__
        collect = collector.write

        def write(formatted: bytes) -> None:
            head, end, tail = formatted.partition(_END)
            self._file.writelines([*collector.strings, head, data, end + tail])
            collector.strings.clear()
            collector.offset += len(data)
            collector.write = collect

        collector.write = write
        width, height = picture.pixels
        dictionary = (
            f"<< /Type /XObject /Subtype /Image /Width {width} /Height {height} /BitsPerComponent 8"
            f" /ColorSpace /Device{'Gray' if picture.grey else 'RGB'}"
            f" /Filter /{'DCT' if picture.jpeg else 'Flate'}Decode /Length {len(data)} >>"
        )
        return f"{dictionary}\nstream\n".encode("ascii") + _END
