"""The `brawl` commands, in the order of an evening. Each imports its rules only when it runs."""

from referee.cli.brawl import drafting, gauntlet, history, lists, paper, seating, simulate
from referee.cli.parameters import commands

app = commands(
    "brawl",
    help="""Run a Chaos Brawl: an Aether Summon draft, and its gauntlet.

\b
1. Seat      new, join
2. Draft     on phones: host
             at the keyboard: draft
             on paper: print tomes, clock, bag
3. Build     codex
4. Play      pair, then duel or result, three times; standings

Each command says what to do next, and so does `show`.

Example: referee brawl new Ann Bo
""",
)
for command in (
    *(seating.new, seating.join, seating.leave, seating.paid, history.show),
    *(drafting.draft, drafting.host, drafting.pick, drafting.clock, lists.bag, lists.codex),
    *(gauntlet.pair, gauntlet.duel, gauntlet.result, gauntlet.standings, seating.close),
    *(history.undo, history.redo, history.log, history.list_, simulate.simulate),
):
    app.command(command.__name__.rstrip("_"))(command)
app.add_typer(paper.app)
