"""`print images`."""

from collections.abc import Sequence
from pathlib import Path

import click

from referee.cli.parameters import PATH, Between, expanded
from referee.cli.printing.job import job
from referee.cli.printing.options import Layout, Output, layout_options, length, output_options


@click.command()
@click.argument("paths", nargs=-1, required=True, type=PATH, help="Pictures, or folders of them.")
@output_options
@click.option(
    "--counts", metavar="LIST", type=PATH, help="Print what this list names, in its counts: 3 wolf."
)
@click.option("--copies", default=1, type=Between(1), help="Print everything this many times.")
@click.option(
    "--back",
    metavar="PATH",
    type=PATH,
    help="A picture for the backs, or a folder of them by name.",
)
@click.option("--crop", is_flag=True, help="Cut pictures to the card's shape, not pad them.")
@click.option(
    "--picture-bleed",
    metavar="MM",
    help="The bleed that the pictures have. By default it is found.",
)
@layout_options
def images(
    paths: Sequence[Path],
    output: Output,
    counts: Path | None,
    copies: int,
    back: Path | None,
    crop: bool,
    picture_bleed: str | None,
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
