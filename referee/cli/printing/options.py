"""The options that the printing commands share, in groups that a command takes whole."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import get_args

import click
from msgspec import Struct

from basics.errors import BadInput
from basics.names import did_you_mean
from basics.text import fold
from basics.wording import listed
from printables.geometry import CARD_SIZES, MARGIN, PAPERS, Size
from printables.settings import Flip, Look, Marks, Sheet, Sides
from referee.cli.parameters import PATH, gathered, json_flag
from referee.cli.printing.offsets import parse_offset, saved_offset

_NUMBER = r"(\d+(?:[.,]\d+)?)"
_SIZE = re.compile(rf"{_NUMBER} ?(?:mm|cm|in)? ?[x×] ?{_NUMBER} ?(mm|cm|in)?")
_LENGTH = re.compile(rf"{_NUMBER}(?:/([1-9]\d?))? ?(mm|cm|in)?")
_MILLIMETRES = {None: 1, "mm": 1, "cm": 10, "in": 25.4}

ink_saving_flag = click.option("--ink-saving", is_flag=True, help="Lines on white paper.")
flip_option = click.option(
    "--flip",
    type=click.Choice(get_args(Flip)),
    default="long",
    help="The edge on which the printer turns the paper.",
)


class Output(Struct, frozen=True):
    """Where the PDF goes, and on what paper."""

    pdf: Path
    paper: str
    font: Sequence[Path]
    as_json: bool

    @property
    def paper_size(self) -> Size:
        return _size("--paper", self.paper, PAPERS, 100, 2000)


output_options = gathered(
    "output",
    Output,
    click.option(
        "--output",
        "-o",
        "pdf",
        metavar="PDF",
        type=PATH,
        required=True,
        help="The file to write.",
    ),
    click.option(
        "--paper",
        metavar="SIZE",
        default="a4",
        help=f"{', '.join(PAPERS)}, or millimetres as 210x297.",
    ),
    click.option(
        "--font",
        metavar="FILE",
        multiple=True,
        type=PATH,
        help="A TrueType font for characters that DejaVu lacks.",
    ),
    json_flag,
)


class Layout(Struct, frozen=True):
    """How cards are laid on the paper."""

    card_size: str
    scale: str
    landscape: bool
    bleed: str
    gap: str
    margin: str
    marks: Marks
    flip: Flip
    sides: Sides
    offset: str | None
    lossless: bool

    def sheet(self, paper: Size, *, duplex: bool) -> Sheet:
        card = _size("--card-size", self.card_size, CARD_SIZES, 10, 2000).scaled(self._factor())
        given = parse_offset(self.offset) if self.offset is not None else None
        return Sheet(
            paper=paper.landscape() if self.landscape else paper,
            card=card,
            margin=length("--margin", self.margin, 50),
            bleed=length("--bleed", self.bleed, 10),
            gap=length("--gap", self.gap, 50),
            marks=self.marks,
            flip=self.flip,
            sides=self.sides,
            offset=given or (saved_offset() if duplex else (0, 0)),
        )

    def _factor(self) -> float:
        if typed := re.fullmatch(rf"{_NUMBER} ?(%?)", re.sub(r"^\.", "0.", self.scale.strip())):
            number = float(typed[1].replace(",", "."))
            # No number is in range both as a factor and as a percentage.
            factor = number / 100 if typed[2] or number > 4 else number
            if 0.25 <= factor <= 4:
                return factor
        raise BadInput(f"--scale must be from 25% to 400%, not '{self.scale}'.")


layout_options = gathered(
    "layout",
    Layout,
    click.option(
        "--card-size",
        metavar="SIZE",
        default="standard",
        help=f"{', '.join(CARD_SIZES)}, or millimetres as 63x88.",
    ),
    click.option(
        "--scale",
        metavar="N%",
        default="100%",
        help="Make the cards smaller or larger: 98% or 0.98.",
    ),
    click.option("--landscape", is_flag=True, help="Turn the paper."),
    click.option(
        "--bleed", metavar="MM", default="0", help="Extra border to cut into: 3 or 0.125in."
    ),
    click.option("--gap", metavar="MM", default="0", help="Bare paper between cards."),
    click.option(
        "--margin",
        metavar="MM",
        default=f"{MARGIN:g}",
        help="How near the edge the printer reaches.",
    ),
    click.option(
        "--marks", default="corners", type=click.Choice(get_args(Marks)), help="The cut marks."
    ),
    flip_option,
    click.option(
        "--sides",
        default="both",
        type=click.Choice(get_args(Sides)),
        help="One side only, for a printer without duplex.",
    ),
    click.option(
        "--offset", metavar="X,Y", help="Move the backs right and up, in place of the saved offset."
    ),
    click.option(
        "--lossless", is_flag=True, help="Keep pictures pixel for pixel: larger and slower."
    ),
)


class Faces(Struct, frozen=True):
    """How cards are drawn."""

    ink_saving: bool
    qr: bool
    backs: bool
    back: Path | None

    def look(self, layout: Layout) -> Look:
        return Look(self.ink_saving, self.qr, layout.lossless)


faces_options = gathered(
    "faces",
    Faces,
    ink_saving_flag,
    click.option("--qr", is_flag=True, help="A QR code of each card's name and text."),
    click.option("--backs", is_flag=True, help="Add pages of backs, for duplex."),
    click.option("--back", metavar="PICTURE", type=PATH, help="The same, with a back of your own."),
)


def length(option: str, typed: str, most: float) -> float:
    """Return the millimetres of `3`, `3mm`, `0.125in` or `1/8in`."""
    if parts := _LENGTH.fullmatch(re.sub(r"^\.", "0.", fold(typed).replace('"', "in"))):
        value = float(parts[1].replace(",", ".")) / int(parts[2] or 1) * _MILLIMETRES[parts[3]]
        if value <= most:
            return value
    raise BadInput(f"{option} must be from 0 to {most} mm, such as 3 or 0.125in, not '{typed}'.")


def _size(option: str, typed: str, named: Mapping[str, Size], least: int, most: int) -> Size:
    if fold(typed) in named:
        return named[fold(typed)]
    if not (parts := _SIZE.fullmatch(fold(typed))):
        forms = f" Give {listed([*named, 'a size such as 100x150 or 4x6in'], 'or')}."
        raise BadInput(f"{option} cannot be '{typed}'.{did_you_mean(typed, named) or forms}")
    width, height = (float(number.replace(",", ".")) for number in parts.group(1, 2))
    size = Size(width, height).scaled(_MILLIMETRES[parts[3]])
    if min(size) < least or max(size) > most:
        raise BadInput(f"{option} must be from {least} to {most} mm a side, not {size}.")
    return size
