"""The `brawl` commands, in the order of an evening. Each imports its rules only when it runs."""

from referee.cli.groups import Group, LazyCommands

commands = Group(
    "brawl",
    LazyCommands(
        __name__,
        ("seating", "new join leave paid"),
        ("history", "show"),
        ("drafting", "draft host pick clock"),
        ("lists", "bag codex"),
        ("gauntlet", "pair duel result standings"),
        ("seating", "close"),
        ("history", "undo redo log list"),
        ("simulate", "simulate"),
        ("paper", "print"),
    ),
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
