"""The fonts that ship with the product, and what to do about a character that they lack."""

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from itertools import groupby
from pathlib import Path

import reportlab
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from basics.errors import BadInput
from basics.text import plain
from printables.direction import as_drawn

TEXT = "DejaVuSansCondensed"
BOLD = "DejaVuSansCondensed-Bold"
TITLE = "DejaVuSerifCondensed-Bold"
ITALIC = "DejaVuSerifCondensed-Italic"
RULER_FONT = "Vera"
"""ReportLab's own, which loads many times faster: a sheet of pictures needs no other."""

_IN_EVERY_FONT = re.compile("[ -~¡-¬®-ÿ‘’“”–—•…]*")
_STAND_IN = "□"
_PRIVATE_USE = range(0xE000, 0xF900)
_MOST_NAMED = 60
_WINDOWS = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
# Chinese, Japanese and Korean fonts that computers often have, of the kind ReportLab can embed.
_SYSTEM_FONTS = (
    Path("/usr/share/fonts/truetype/wqy/wqy-microhei.ttc"),
    Path("/usr/share/fonts/wenquanyi/wqy-microhei/wqy-microhei.ttc"),
    Path("/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf"),
    Path("/System/Library/Fonts/Supplemental/Arial Unicode.ttf"),
    *(_WINDOWS / name for name in ("msyh.ttc", "msgothic.ttc", "malgun.ttf")),
)


class Font:
    """A TrueType font, loaded and known to ReportLab by `name`."""

    def __init__(self, file: Path) -> None:
        self.name = str(file)
        self._font = TTFont(self.name, self.name)
        self._aliases: dict[str, str] = {}
        pdfmetrics.registerFont(self._font)

    def drawn_as(self, character: str) -> str:
        """Return the character, or past U+FFFF a spare one that has been given its glyph.

        ReportLab maps text back to Unicode with 16 bits, so more would damage the PDF.
        """
        code, face = ord(character), self._font.face
        if code >= 2**16 and character not in self._aliases:
            spare = next((each for each in _PRIVATE_USE if each not in face.charToGlyph), 0xFFFD)
            face.charToGlyph[spare] = face.charToGlyph.get(code, 0)
            face.charWidths[spare] = face.charWidths.get(code, face.defaultWidth)
            self._aliases[character] = chr(spare)
        return self._aliases.get(character, character)

    def ems(self, text: str) -> float:
        """Return the width of the text, as a multiple of the type size."""
        return pdfmetrics.stringWidth(text, self.name, 1)

    @cached_property
    def characters(self) -> set[str]:
        """The characters that the font can print."""
        from fontTools import ttLib

        with ttLib.TTFont(self.name, fontNumber=0, lazy=True) as font:
            return set(map(chr, font.getBestCmap()))


@cache
def _bundled(name: str) -> Font:
    # Left to look for its own font by name, ReportLab would first import a web client.
    home = (
        Path(reportlab.__file__).with_name("fonts") if name == RULER_FONT else Path(__file__).parent
    )
    return Font(home / f"{name}.ttf")


@cache
def _installed(path: Path) -> Font | None:
    try:
        return font if path.is_file() and (font := Font(path)).characters else None
    except Exception:  # The parsers raise whatever a strange file leads them to.
        return None


def _chosen(path: Path) -> Font:
    if font := _installed(path.resolve()):
        return font
    cause = "not a TrueType font that can be embedded" if path.exists() else "no such file"
    raise BadInput(f"{path}: {cause}. Give a .ttf or .ttc file.")


class Fonts:
    """Finds a font for each character of one document, and remembers those that have none."""

    def __init__(self, extra: Sequence[Path] = ()) -> None:
        self._extra = [_chosen(path) for path in extra]
        self._missing: dict[str, None] = {}

    def runs(self, text: str, style: str) -> list[tuple[str, str, float]]:
        """Return the text in stretches of one font: its name, the stretch, and its width in ems."""
        if _IN_EVERY_FONT.fullmatch(text):
            font = _bundled(style)
            return [(font.name, text, font.ems(text))]
        font = _bundled(TEXT if style == RULER_FONT else style)
        characters = as_drawn(unicodedata.normalize("NFC", plain(text)))
        glyphs = [self._glyph(character, font) for character in characters]
        runs = []
        for found, group in groupby(glyphs, key=lambda glyph: glyph[0]):
            stretch = "".join(character for _, character in group)
            runs.append((found.name, stretch, found.ems(stretch)))
        return runs

    def warnings(self) -> Iterator[str]:
        if self._missing:
            named = [f"{c} (U+{ord(c):04X})" for c in list(self._missing)[:_MOST_NAMED]]
            more = len(self._missing) - len(named)
            yield (
                f"No glyph for {', '.join(named)}{f' and {more} more' if more else ''}: "
                "each is printed as a box. Give a font that has them with --font FILE."
            )

    def _glyph(self, character: str, preferred: Font) -> tuple[Font, str]:
        for font in self._candidates(preferred):
            if character in font.characters:
                return font, font.drawn_as(character)
        # A mathematical letter, as in 𝐁𝐨𝐥𝐝, is better as its plain letter than as a box.
        if _IN_EVERY_FONT.fullmatch(usual := unicodedata.normalize("NFKC", character)):
            return preferred, usual
        self._missing[character] = None
        return _bundled(TEXT), _STAND_IN

    def _candidates(self, preferred: Font) -> Iterator[Font]:
        yield preferred
        yield from self._extra
        yield _bundled(TEXT)
        yield from filter(None, map(_installed, _SYSTEM_FONTS))
