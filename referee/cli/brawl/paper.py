"""`brawl print`: the tomes, a codex, and the standings."""

from collections.abc import Sequence

import click

from referee.brawl.rules import GAME, SEATS
from referee.cli.brawl.parameters import all_flag, brawl_option, player_argument
from referee.cli.brawl.reporting import opened
from referee.cli.groups import Group
from referee.cli.output import say
from referee.cli.parameters import Between
from referee.cli.printing.job import print_table
from referee.cli.printing.lists import print_list
from referee.cli.printing.options import (
    Faces,
    Layout,
    Output,
    faces_options,
    layout_options,
    output_options,
)
from referee.cli.printing.proxies import print_cards, print_deck

commands = Group(
    "print",
    help="Print the tomes, a codex or the standings.\n\n"
    "Example: referee brawl print tomes -o tomes.pdf",
)


@commands.command()
@output_options
@click.option(
    "--seat",
    "seats",
    metavar="N",
    multiple=True,
    type=Between(1, SEATS),
    help=f"Only the 3 tomes of this seat, 1 to {SEATS}.",
)
@brawl_option
@faces_options
@layout_options
def tomes(
    output: Output, seats: Sequence[int], brawl: str | None, faces: Faces, layout: Layout
) -> None:
    """Print the 24 tomes as proxies, each card marked with its tome.

    Example: referee brawl print tomes -o tomes.pdf --ink-saving
    """
    from printables.cards import Proxy

    with opened(brawl, output.as_json) as organiser:
        pod, scrolls = organiser.current.state, organiser.current.scrolls
        marked = pod.labelled_tomes(seats or range(1, SEATS + 1))
        proxies = [Proxy(scrolls[name], mark=mark) for mark in marked for name in marked[mark]]
        print_cards(GAME, f"Tomes of {organiser.current.name}", proxies, output, layout, faces)
    if not output.as_json:
        say("Next: cut, and sort by the marks. `referee brawl clock` times the picks.")
        if bots := [str(number) for number, seat in enumerate(pod.seats, 1) if seat.bot]:
            say(f"      Bots cannot see paper: draw blind for seat {', '.join(bots)}.")


@commands.command()
@player_argument
@output_options
@brawl_option
def codex(player: str, output: Output, brawl: str | None) -> None:
    """Print a player's codex as a list.

    Example: referee brawl print codex Ann -o ann.pdf
    """
    from referee.brawl import lists
    from referee.brawl.pod import day

    with opened(brawl, output.as_json) as organiser:
        seat, cards = organiser.turn_to(player), organiser.current.cards
        print_list(
            lists.codex_deck(seat, cards),
            lists.verdict(seat, cards),
            output,
            format="brawl",
            player=seat.name,
            event=f"Chaos Brawl: {organiser.current.name}",
            date=day(organiser.now),
        )


@commands.command()
@player_argument
@output_options
@brawl_option
@faces_options
@layout_options
def proxies(player: str, output: Output, brawl: str | None, faces: Faces, layout: Layout) -> None:
    """Print a player's codex as cards, after a draft at the keyboard.

    Example: referee brawl print proxies Ann -o ann-cards.pdf
    """
    from referee.brawl.lists import codex_deck

    with opened(brawl, output.as_json) as organiser:
        deck = codex_deck(organiser.turn_to(player), organiser.current.cards)
        print_deck(deck, output, layout, faces)


@commands.command()
@output_options
@all_flag
@brawl_option
def standings(output: Output, every: bool, brawl: str | None) -> None:
    """Print the standings, with who is playing whom.

    Example: referee brawl print standings -o standings.pdf
    """
    from referee.brawl.pod import day
    from referee.terminal.brawl.reports import STANDINGS, standings_rows

    with opened(brawl, output.as_json) as organiser:
        tables = standings_rows(organiser.standings_view(with_closed=every))
        headings: tuple[str, ...] = ("Gauntlet", *STANDINGS)
        rows = [(kind, *row) for kind in tables for row in tables[kind]]
        about = day(organiser.now)
        if len(tables) <= 1:
            headings, rows = STANDINGS, [row[1:] for row in rows]
            about = ", ".join([*(f"{kind.capitalize()} gauntlet" for kind in tables), about])
        print_table("Chaos Brawl standings", headings, rows, output, about)
