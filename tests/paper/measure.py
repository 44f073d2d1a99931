"""Reading a PDF as a person with a ruler and a phone would. Lengths are millimetres."""

import io
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from pathlib import Path

import pdfplumber
import pypdfium2
import zxingcpp
from PIL import Image

MM = 25.4 / 72


@dataclass(frozen=True)
class Spot:
    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def of(cls, thing):
        return cls(*(thing[side] * MM for side in ("x0", "top", "x1", "bottom")))

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    @property
    def centre(self):
        return self.at(0.5, 0.5)

    def at(self, across, down):
        return self.left + across * self.size[0], self.top + down * self.size[1]

    def holds(self, other, slack=0.05):
        outer = (-self.left, -self.top, self.right, self.bottom)
        inner = (-other.left, -other.top, other.right, other.bottom)
        return all(a + slack >= b for a, b in zip(outer, inner, strict=True))

    def overlaps(self, other, by=0.05):
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return across > by and down > by


class Page:
    def __init__(self, plumbed, drawn):
        self.plumbed, self._drawn = plumbed, drawn
        self.size = float(plumbed.width) * MM, float(plumbed.height) * MM

    @cached_property
    def text(self):
        return " ".join(self._drawn.get_textpage().get_text_range().split())

    @property
    def pictures(self):
        return [Spot.of(image) for image in self.plumbed.images]

    def cards(self, size=(63, 88)):
        shapes = map(Spot.of, self.plumbed.rects + self.plumbed.curves)
        return [
            s for s in shapes if max(abs(a - b) for a, b in zip(s.size, size, strict=True)) < 0.1
        ]

    @property
    def marks(self):
        """Where there is anything at all."""
        return [Spot.of(thing) for things in self.plumbed.objects.values() for thing in things]

    @cached_property
    def words(self):
        return self.plumbed.extract_words(use_text_flow=True, return_chars=True, x_tolerance=1)

    def word(self, text):
        return next(word for word in self.words if word["text"] == text and word["upright"])

    def overprinted(self):
        words = [(word["text"], Spot.of(word)) for word in self.words if word["upright"]]
        words.sort(key=lambda word: word[1].top)
        return [
            (text, other)
            for number, (text, spot) in enumerate(words, 1)
            for other, near in takewhile(lambda w, s=spot: w[1].top < s.bottom, words[number:])
            if spot.overlaps(near, 0.4)
        ]

    @cached_property
    def picture(self):
        return self._drawn.render(scale=150 / 72).to_pil().convert("RGB")

    def colour(self, x, y):
        return self.picture.getpixel((int(x * 150 / 25.4), int(y * 150 / 25.4)))

    def codes(self):
        return [found.text for found in zxingcpp.read_barcodes(self.picture)]


class Pdf(list):
    """A PDF's pages, and what the command said as it made them."""

    def __init__(self, path, run=None):
        self.data, self.run = Path(path).read_bytes(), run
        self._drawn = pypdfium2.PdfDocument(self.data)
        plumbed = pdfplumber.open(io.BytesIO(self.data))
        super().__init__(map(Page, plumbed.pages, self._drawn))

    @property
    def text(self):
        return " ".join(page.text for page in self)

    @property
    def embedded(self):
        return self.data.count(b"/Subtype /Image")


def picture(path, colour="red", size=(378, 528), mode="RGB", **saving):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Image.new(mode, size, colour).save(path, **saving)
    return path


def headed(size=(149, 208)):
    """Red at its head and blue at its foot."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0], size[1] // 2))
    return image
