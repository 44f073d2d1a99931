"""`brawl print`: the tomes, a codex, and the standings."""

from typing import Annotated

import typer

from referee.brawl.rules import GAME, SEATS
from referee.cli.brawl.common import BrawlName, opened
from referee.cli.brawl.gauntlet import EveryBrawl
from referee.cli.output import say
from referee.cli.parameters import commands
from referee.cli.printing.job import print_table
from referee.cli.printing.lists import print_list
from referee.cli.printing.options import Faces, Layout, Output, with_options
from referee.cli.printing.proxies import print_cards, print_deck

app = commands(
    "print",
    help="Print the tomes, a codex or the standings.\n\n"
    "Example: referee brawl print tomes -o tomes.pdf",
)
Player = Annotated[str, typer.Argument(metavar="PLAYER")]


@app.command()
@with_options
def tomes(
    *,
    output: Output,
    seats: Annotated[
        list[int] | None,
        typer.Option("--seat", metavar="N", min=1, max=SEATS, help="Only this seat's 3 tomes."),
    ] = None,
    brawl: BrawlName = None,
    faces: Faces,
    layout: Layout,
) -> None:
    """Print the 24 tomes as proxies, each card marked with its tome.

    Example: referee brawl print tomes -o tomes.pdf --ink-saving
    """
    from printables.cards import Proxy
    from referee.terminal.brawl.reports import marked_tomes

    with opened(brawl, output.as_json) as room:
        pod, scrolls = room.current.state, room.current.scrolls
        marked = marked_tomes(pod, seats or range(1, SEATS + 1))
        proxies = [Proxy(scrolls[name], mark=mark) for mark in marked for name in marked[mark]]
        print_cards(GAME, f"Tomes of {room.current.name}", proxies, output, layout, faces)
    if not output.as_json:
        say("Next: cut, and sort by the marks. `referee brawl clock` times the picks.")
        if bots := [str(number) for number, seat in enumerate(pod.seats, 1) if seat.bot]:
            say(f"      Bots cannot see paper: draw blind for seat {', '.join(bots)}.")


@app.command()
@with_options
def codex(player: Player, *, output: Output, brawl: BrawlName = None) -> None:
    """Print a player's codex as a list.

    Example: referee brawl print codex Ann -o ann.pdf
    """
    from referee.brawl import lists
    from referee.brawl.pod import day
    from referee.brawl.room import seat_of

    with opened(brawl, output.as_json) as room:
        name = room.turn_to(player)
        seat, cards = seat_of(room.current.state, name), room.current.cards
        print_list(
            lists.codex_deck(seat, cards),
            lists.verdict(seat, cards),
            output,
            format="brawl",
            player=name,
            event=f"Chaos Brawl: {room.current.name}",
            date=day(room.now),
        )


@app.command()
@with_options
def proxies(
    player: Player, *, output: Output, brawl: BrawlName = None, faces: Faces, layout: Layout
) -> None:
    """Print a player's codex as cards, after a draft at the keyboard.

    Example: referee brawl print proxies Ann -o ann-cards.pdf
    """
    from referee.brawl.lists import codex_deck
    from referee.brawl.room import seat_of

    with opened(brawl, output.as_json) as room:
        name = room.turn_to(player)
        deck = codex_deck(seat_of(room.current.state, name), room.current.cards)
        print_deck(deck, output, layout, faces)


@app.command()
@with_options
def standings(*, output: Output, every: EveryBrawl = False, brawl: BrawlName = None) -> None:
    """Print the standings, with who is playing whom.

    Example: referee brawl print standings -o standings.pdf
    """
    from referee.brawl.pod import day
    from referee.terminal.brawl.reports import STANDINGS, standings_rows

    with opened(brawl, output.as_json) as room:
        field = room.field()
        tables = standings_rows(field, field.entrants if every else room.in_view(field))
        several = len(tables) > 1
        headings = ("Gauntlet",) * several + STANDINGS
        rows = [(kind,) * several + row for kind in tables for row in tables[kind]]
        about = ", ".join([*(f"{kind} gauntlet" for kind in tables if not several), day(room.now)])
        print_table("Chaos Brawl standings", headings, rows, output, about.capitalize())
