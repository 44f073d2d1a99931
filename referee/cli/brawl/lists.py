"""`brawl bag` and `brawl codex`."""

import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING

import click

from basics.errors import BadInput
from basics.files import write_texts
from referee.brawl.rules import GAME
from referee.cli.brawl.parameters import brawl_option, player_argument
from referee.cli.brawl.reporting import opened, report
from referee.cli.output import complain
from referee.cli.parameters import PATH, complete_file, json_flag
from referee.kernel.events import Event
from referee.store.home import home

if TYPE_CHECKING:
    from cardsets.cardset import CardSet
    from cardsets.deck import Deck
    from referee.brawl.organiser import Organiser

list_argument = click.argument(
    "file",
    required=False,
    shell_complete=complete_file,
    help="A list, a spreadsheet or a code. With -, type it in.",
)
list_output_option = click.option(
    "--output", "-o", metavar="FILE", type=PATH, help="Write it as a text list."
)


@click.command()
@player_argument
@list_argument
@list_output_option
@brawl_option
@json_flag
def bag(
    player: str, file: str | None, output: Path | None, brawl: str | None, as_json: bool
) -> None:
    """Enter a bag that was drafted on paper, or show one.

    The list is checked against the tomes that were opened, and against the other bags.

    Example: referee brawl bag Ann ann-bag.txt
    """
    from referee.brawl import building, lists

    _check_output(output)
    with opened(brawl, as_json) as organiser:
        name, cards = organiser.turn_to(player).name, organiser.current.cards
        events = [] if file is None else building.enter(organiser, "bag", name, _read(file, cards))
        deck = lists.bag_deck(organiser.seat(name), cards)
        _present(organiser, as_json, events, deck, output, shown=file is None)


@click.command()
@click.argument("player", required=False)
@list_argument
@click.option("--suggest", is_flag=True, help="Replace their codex with the referee's suggestion.")
@list_output_option
@brawl_option
@json_flag
def codex(
    player: str | None,
    file: str | None,
    suggest: bool,
    output: Path | None,
    brawl: str | None,
    as_json: bool,
) -> None:
    """Enter a player's own codex, or have one suggested.

    With a FILE, it is checked against their bag. Without, their codex is shown, and if they have
    none, a legal 50 + 7 is suggested and entered. Without a PLAYER, that is done for everyone who
    has a bag and no codex.

    Example: referee brawl codex Ann ann-codex.txt
    """
    from referee.brawl import building, lists

    if suggest and file is not None:
        raise BadInput("Give a FILE or --suggest, and not both.")
    if player is None and (suggest or output):
        raise BadInput("Say whose codex, as in `referee brawl codex Ann --suggest`.")
    _check_output(output)
    with opened(brawl, as_json) as organiser:
        if player is None:
            report(organiser, as_json, building.suggest(organiser))
            return
        seat, cards, events = organiser.turn_to(player), organiser.current.cards, []
        if file is not None:
            events = building.enter(organiser, "codex", seat.name, _read(file, cards))
        elif suggest or seat.codex is None:
            events = building.suggest(organiser, seat.name)
        deck = lists.codex_deck(organiser.seat(seat.name), cards)
        _present(organiser, as_json, events, deck, output, shown=file is None)


def _read(reference: str, cards: "CardSet") -> "Deck":
    from cardsets.decks import load_deck

    if reference != "-":
        deck = load_deck(GAME, reference, cards, home())
    else:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "typed list")).write_bytes(_typed_in())
            try:
                deck = load_deck(GAME, str(path), cards)
            except BadInput as error:
                raise BadInput(str(error).replace(str(path), "The typed list")) from None
    for note in deck.notes:
        complain(note)
    return deck


def _typed_in() -> bytes:
    from cardsets import limits

    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        complain(f"Type or paste the list, a scroll a line, and end with {end}.")
    return sys.stdin.buffer.read(limits.FILE_BYTES + 1)


def _check_output(output: Path | None) -> None:
    if output and output.suffix.lower() == ".pdf":
        raise BadInput("-o writes a text list here. For a PDF: `referee brawl print codex PLAYER`.")


def _present(
    organiser: "Organiser",
    as_json: bool,
    events: list[Event],
    deck: "Deck",
    to: Path | None,
    *,
    shown: bool,
) -> None:
    from referee.brawl.lists import as_text
    from referee.terminal.decks import contents_lines

    lines = contents_lines(deck) if deck.entries else [f"{deck.name} is empty."]
    if to:
        write_texts({to: as_text(deck)}, home())
        events, lines = [*events, Event((), f"Wrote {to}")], []
    cards = [{"name": e.name, "count": e.count, "section": e.section} for e in deck.entries]
    report(organiser, as_json, events, lines if shown else [], name=deck.name, cards=cards)
