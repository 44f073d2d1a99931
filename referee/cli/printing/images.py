"""`print images`."""

from pathlib import Path
from typing import Annotated

import typer

from referee.cli.parameters import expanded
from referee.cli.printing.job import job
from referee.cli.printing.options import Layout, Output, length, with_options


@with_options
def images(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH", help="Pictures, or folders of them.")
    ],
    *,
    output: Output,
    counts: Annotated[
        Path | None,
        typer.Option(metavar="LIST", help="Print what this list names, in its counts: 3 wolf."),
    ] = None,
    copies: Annotated[int, typer.Option(min=1, help="Print everything this many times.")] = 1,
    back: Annotated[
        Path | None,
        typer.Option(metavar="PATH", help="A picture for the backs, or a folder of them by name."),
    ] = None,
    crop: Annotated[
        bool, typer.Option("--crop", help="Cut pictures to the card's shape, not pad them.")
    ] = False,
    picture_bleed: Annotated[
        str | None,
        typer.Option(
            metavar="MM", help="The bleed that the pictures have. By default it is found."
        ),
    ] = None,
    layout: Layout,
) -> None:
    """Print proxies from finished card pictures.

    wolf.back.png is the back of wolf.png.

    Example: referee print images my-cards/ --counts deck.txt -o proxies.pdf
    """
    from printables.images import draw_images
    from referee.cli.printing.folders import gather

    found, warnings = gather(expanded(paths), counts, copies, back)
    sheet = layout.sheet(output.paper_size, duplex=any(image.back for image in found))
    built_in = None if picture_bleed is None else length("--picture-bleed", picture_bleed, 10)
    with job(output, sum(image.count for image in found)) as document:
        for warning in warnings:
            document.warn(warning)
        draw_images(
            document, found, sheet, crop=crop, lossless=layout.lossless, picture_bleed=built_in
        )
