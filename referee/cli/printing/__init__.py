"""The `print` commands. Each imports the pages that it draws, so that `--help` stays quick."""

from referee.cli.parameters import commands
from referee.cli.printing import aids, images, lists, printer, proxies, report

app = commands(
    "print",
    help="Make a PDF of proxies, a list or a table aid.\n\n"
    "Example: referee print cards aurora raiders -o raiders.pdf",
)
for command in (
    proxies.cards,
    images.images,
    lists.list_,
    aids.tokens,
    aids.mat,
    aids.reference,
    report.report,
    printer.calibration,
):
    app.command(command.__name__.rstrip("_"))(command)
# A negative number is an argument here, not an option.
app.command(context_settings={"ignore_unknown_options": True})(printer.offset)
