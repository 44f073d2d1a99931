"""`print calibration` and `print offset`."""

from collections.abc import Sequence

import click

from printables.settings import Flip, Sheet
from referee.cli.output import say, say_json
from referee.cli.parameters import json_flag
from referee.cli.printing.job import job
from referee.cli.printing.offsets import parse_offset, save_offset, saved_offset
from referee.cli.printing.options import Output, flip_option, output_options


@click.command()
@output_options
@flip_option
def calibration(output: Output, flip: Flip) -> None:
    """Print the sheet that measures how far the backs are out.

    Example: referee print calibration -o calibration.pdf
    """
    from printables.aids.calibration import draw_calibration

    sheet = Sheet(output.paper_size, flip=flip, offset=saved_offset())
    with job(output) as document:
        draw_calibration(document, sheet)


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("reading", metavar="[X Y]", nargs=-1, help="Millimetres to the right, and up.")
@json_flag
def offset(reading: Sequence[str], as_json: bool) -> None:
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
