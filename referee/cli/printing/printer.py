"""`print calibration` and `print offset`."""

from typing import Annotated

import typer

from printables.settings import Sheet
from referee.cli.output import say, say_json
from referee.cli.parameters import JsonFlag
from referee.cli.printing.job import job
from referee.cli.printing.offsets import parse_offset, save_offset, saved_offset
from referee.cli.printing.options import FlipEdge, Output, with_options


@with_options
def calibration(*, output: Output, flip: FlipEdge = "long") -> None:
    """Print the sheet that measures how far the backs are out.

    Example: referee print calibration -o calibration.pdf
    """
    from printables.aids.calibration import draw_calibration

    sheet = Sheet(output.paper_size, flip=flip, offset=saved_offset())
    with job(output) as document:
        draw_calibration(document, sheet)


def offset(
    reading: Annotated[
        list[str] | None,
        typer.Argument(metavar="X Y", help="Millimetres to the right, and up."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Save how far the backs must move on this printer, or show it.

    Example: referee print offset 1.5 -2
    """
    if reading:
        save_offset(parse_offset(" ".join(reading)))
    right, up = saved_offset()
    if as_json:
        say_json({"right": right, "up": up})
    elif right or up:
        across, along = "left" if right < 0 else "right", "down" if up < 0 else "up"
        say(f"Backs move {abs(right):g} mm {across} and {abs(up):g} mm {along}.")
    else:
        say("Backs are not moved.")
