"""The `print` commands. Each imports the pages that it draws, so that `--help` stays quick."""

from referee.cli.groups import Group, LazyCommands

commands = Group(
    "print",
    LazyCommands(
        __name__,
        ("proxies", "cards"),
        ("images", "images"),
        ("lists", "list"),
        ("aids", "tokens mat reference"),
        ("report", "report"),
        ("printer", "calibration offset"),
    ),
    help="Make a PDF of proxies, a list or a table aid.\n\n"
    "Example: referee print cards aurora raiders -o raiders.pdf",
)
