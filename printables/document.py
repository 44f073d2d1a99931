"""One PDF in the making. It takes the place of an older file only once it is complete."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from mmap import ACCESS_READ, mmap
from pathlib import Path
from tempfile import TemporaryDirectory

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from basics import files
from basics.errors import BadInput
from basics.text import plain
from printables.embedding import Embedding
from printables.fonts import Fonts
from printables.geometry import POINT, Box, Size
from printables.pen import Pen
from printables.pictures import Picture

Progress = Callable[[str, int, int], None]
"""Told what is being counted, how many are done, and how many there are."""

rl_config.useA85 = 0  # ASCII85 makes a PDF a fifth larger and many times slower


class Document:
    """What every kind of page is drawn into. `printing` makes one."""

    def __init__(self, fonts: Fonts, scratch: Path, progress: Progress | None) -> None:
        self._pdf = BytesIO()
        self._canvas = Canvas(self._pdf, pageCompression=1, pdfVersion=(1, 6))
        self._canvas.setCreator("Referee")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")
        # Viewers otherwise offer "fit to page", which makes every card a little too small.
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._warnings: dict[str, None] = {}
        self._stamps: set[str] = set()
        self._embedding = Embedding()
        self._shown: list[Picture] = []
        self.scratch = scratch
        """A folder that lasts until the PDF is written."""
        self.pen = Pen(self._canvas, fonts)
        self.progress: Progress = progress or (lambda what, done, total: None)
        self.pages = 0

    @property
    def warnings(self) -> list[str]:
        return [*self._warnings, *self.pen.fonts.warnings()]

    def warn(self, warning: str) -> None:
        self._warnings[warning] = None

    def set_title(self, title: str) -> None:
        self._canvas.setTitle(plain(title))

    @contextmanager
    def page(self, paper: Size) -> Iterator[Box]:
        self._canvas.setPageSize(paper.scaled(1 / POINT))
        self._canvas.transform(1 / POINT, 0, 0, -1 / POINT, 0, paper.height / POINT)
        with self._listing_pictures():
            yield Box(0, 0, *paper)
        self._canvas.showPage()
        self.pages += 1

    def stamp(self, name: str, bounds: Box, draw: Callable[[], None]) -> None:
        """Draw something that is stored once, however often it is stamped under this name."""
        if name not in self._stamps:
            self._stamps.add(name)
            left, top = math.floor(bounds.x), math.floor(bounds.y)
            self._canvas.beginForm(name, left, top, bounds.right, bounds.bottom)
            with self._listing_pictures():
                draw()
            self._canvas.endForm()
        self._canvas.doForm(name)

    def show(self, picture: Picture, box: Box) -> None:
        """Fill a box with a picture, which is embedded once however often it is shown."""
        self._shown.append(picture)
        place = f"{box.width:.4f} 0 0 {-box.height:.4f} {box.x:.4f} {box.bottom:.4f} cm"
        self._canvas.addLiteral(f"q {place} {self._embedding.name(picture)} Do Q")

    @contextmanager
    def _listing_pictures(self) -> Iterator[None]:
        """A page or a stamp can draw only the pictures that are listed as its own."""
        outer, self._shown = self._shown, []
        yield
        if shown := dict.fromkeys(self._shown):
            # Nothing is drawn: the list goes where this stamp's name is found.
            self.stamp(self._embedding.new_marker(shown), Box(0, 0, 1, 1), lambda: None)
        self._shown = outer

    def finished(self) -> Iterator[bytes]:
        """Finish the PDF, and return its bytes in pieces."""
        self._canvas.save()
        return self._embedding.completed(self._pdf.getvalue())


@contextmanager
def printing(
    path: Path, fonts: Sequence[Path] = (), progress: Progress | None = None
) -> Iterator[Document]:
    """Yield a document to draw in, which is saved at `path` if the block ends well."""
    if not path.parent.is_dir():
        raise BadInput(f"Cannot write {path}: there is no folder {path.parent}.")
    files.check_writable(path, _is_unedited_printout)
    with files.explaining_failure(path), TemporaryDirectory(prefix="referee-") as scratch:
        document = Document(Fonts(fonts), Path(scratch), progress)
        yield document
        # A printout can be made again, so nobody waits for a disk that holds this program or its
        # temporary files. Any other may be a USB stick that is about to be pulled out.
        own_disks = {Path(place).stat().st_dev for place in (scratch, __file__)}
        is_elsewhere = path.parent.stat().st_dev not in own_disks
        files.write({path: document.finished()}, _is_unedited_printout, durable=is_elsewhere)


def _is_unedited_printout(path: Path) -> bool:
    """Say whether a file is a PDF that some release of Referee wrote, and nothing changed since.

    A program that edits a PDF either writes it anew, without ReportLab's comment at its start,
    or adds to its end, after the first `%%EOF`. Raises BadInput for a file that is no PDF.
    """
    with path.open("rb") as file, mmap(file.fileno(), 0, access=ACCESS_READ) as pdf:
        if b"%PDF" not in pdf[:1024]:
            raise BadInput(f"{path} is not a PDF, so it is not replaced. Give another name.")
        creator = pdf.rfind(b"/Creator (Referee)")
        return (
            b"ReportLab Generated PDF" in pdf[:100]
            and creator > 0
            and pdf.find(b"\nstartxref\n", creator) == pdf.rfind(b"startxref") - 1
            and pdf[-6:] == b"%%EOF\n"
        )
