"""Draw docs/pictures/sheet.png: pages that `referee print` made, side by side.

python scripts/picture_sheet.py
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2  # type: ignore[import-untyped]
from PIL import Image

from cardsets import library

PICTURE = Path(__file__).parent.parent / "docs" / "pictures" / "sheet.png"
DPI = 72
GAP = 12


def sampler(game: str) -> list[str]:
    """Nine cards from all over a starter set."""
    cards = library.starter(game)
    return [f"--card={cards[(2 * n + 1) * len(cards) // 19].name}" for n in range(9)]


def first_page(folder: Path, *arguments: str) -> Image.Image:
    pdf = folder / "page.pdf"
    command = [sys.executable, "-m", "referee", "print", *arguments, "-o", str(pdf)]
    subprocess.run(command, check=True, env={**os.environ, "REFEREE_HOME": str(folder)})
    page: Image.Image = pypdfium2.PdfDocument(pdf.read_bytes())[0].render(scale=DPI / 36).to_pil()
    return page.reduce(2)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        pages = [first_page(Path(folder), "cards", g, *sampler(g)) for g in ("aether", "aurora")]
    width, height = pages[0].size
    picture = Image.new("RGB", ((width + GAP) * len(pages) + GAP, height + 2 * GAP), "#d8dadf")
    for number, page in enumerate(pages):
        picture.paste(page, (GAP + number * (width + GAP), GAP))
    PICTURE.parent.mkdir(parents=True, exist_ok=True)
    picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
