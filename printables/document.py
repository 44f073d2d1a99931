"""One PDF in the making. It takes the place of an older file only once it is complete."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cached_property
from mmap import ACCESS_READ, mmap
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import BinaryIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from basics import files
from basics.errors import BadInput
from basics.text import plain
from printables.embedding import embed
from printables.fonts import Fonts
from printables.geometry import POINT, Box, Size
from printables.pen import Pen
from printables.pictures import Picture

Progress = Callable[[str, int, int], None]
"""Told what is being counted, how many are done, and how many there are."""

rl_config.useA85 = 0  # ASCII85 makes pictures a fifth larger and many times slower


class Document:
    """What every kind of page is drawn into. `printing` makes one."""

    def __init__(self, file: BinaryIO, fonts: Fonts, progress: Progress | None) -> None:
        self._file = file
        self._canvas = Canvas(file, pageCompression=1, pdfVersion=(1, 6))
        self._canvas.setCreator("Referee")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        # Viewers otherwise offer "fit to page", which makes every card a little too small.
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._warnings: dict[str, None] = {}
        self._embedded: dict[Picture, str] = {}
        self._cleanup = ExitStack()
        self.pen = Pen(self._canvas, fonts)
        self.progress: Progress = progress or (lambda what, done, total: None)
        self.pages = 0

    @property
    def warnings(self) -> list[str]:
        return [*self._warnings, *self.pen.fonts.warnings()]

    @cached_property
    def scratch(self) -> Path:
        """A folder that lasts until the PDF is written."""
        return Path(self._cleanup.enter_context(TemporaryDirectory(prefix="referee-")))

    def warn(self, warning: str) -> None:
        self._warnings[warning] = None

    def entitle(self, title: str) -> None:
        self._canvas.setTitle(plain(title))

    @contextmanager
    def page(self, paper: Size) -> Iterator[Box]:
        self._canvas.setPageSize(paper.scaled(1 / POINT))
        self._canvas.transform(1 / POINT, 0, 0, -1 / POINT, 0, paper.height / POINT)
        yield Box(0, 0, *paper)
        self._canvas.showPage()
        self.pages += 1

    def stamp(self, name: str, bounds: Box, draw: Callable[[], None]) -> None:
        """Draw something that is stored once, however often it is stamped under this name."""
        if not self._canvas.hasForm(name):
            left, top = math.floor(bounds.x), math.floor(bounds.y)
            self._canvas.beginForm(name, left, top, bounds.right, bounds.bottom)
            draw()
            self._canvas.endForm()
        self._canvas.doForm(name)

    def show(self, picture: Picture, box: Box) -> None:
        """Fill a box with a picture, which is embedded once however often it is shown."""
        if picture not in self._embedded:
            self._embedded[picture] = f"picture{len(self._embedded)}"
            embed(self._canvas, self._embedded[picture], picture, self._file)
        self._canvas.saveState()
        self._canvas.transform(box.width, 0, 0, -box.height, box.x, box.bottom)
        self._canvas.doForm(self._embedded[picture])
        self._canvas.restoreState()


@contextmanager
def printing(
    path: Path, fonts: Sequence[Path] = (), progress: Progress | None = None
) -> Iterator[Document]:
    """A document to draw in, which is saved at `path` if the block ends well."""
    if not path.parent.is_dir():
        raise BadInput(f"Cannot write {path}: there is no folder {path.parent}.")
    files.check_writable(path, _is_unedited_printout)
    with files.explaining_failure(path), TemporaryFile() as pdf:
        document = Document(pdf, Fonts(fonts), progress)
        with document._cleanup:
            yield document
            document._canvas.save()
        files.write({path: pdf}, _is_unedited_printout)


def _is_unedited_printout(path: Path) -> bool:
    """Say whether a file is a PDF that some release of Referee wrote, and nothing changed since.

    A program that edits a PDF either writes it anew, without ReportLab's comment at its start,
    or adds to its end, after the first `%%EOF`.
    """
    with path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as pdf:
        creator = pdf.rfind(b"/Creator (Referee)")
        return (
            b"ReportLab Generated PDF" in pdf[:100]
            and creator > 0
            and pdf.find(b"\nstartxref\n", creator) == pdf.rfind(b"startxref") - 1
            and pdf[-6:] == b"%%EOF\n"
        )
