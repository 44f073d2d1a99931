"""`print list`."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from referee.cli.formats import Format, format_options
from referee.cli.parameters import cards_option, complete_deck, game_argument
from referee.cli.printing.job import job
from referee.cli.printing.options import Output, output_options
from referee.store.home import home

if TYPE_CHECKING:
    from cardsets.deck import Deck
    from referee.kernel.legality import Verdict

_RULE_ID = re.compile(r"\b[A-Z]{2}-\d+(?:\.\d+)?")


@click.command("list")
@game_argument
@click.argument("deck", shell_complete=complete_deck, help="A file, a deck's name or a code.")
@output_options
@click.option("--player", metavar="NAME", default="", show_default=False, help="Whose deck it is.")
@click.option("--event", metavar="NAME", default="", show_default=False, help="The tournament.")
@click.option(
    "--date",
    metavar="TEXT",
    default="",
    show_default=False,
    help="The date, as it should read.",
)
@format_options
@cards_option
def list_(
    game: str,
    deck: str,
    output: Output,
    player: str,
    event: str,
    date: str,
    rules: Format,
    card_files: Sequence[Path],
) -> None:
    """Print a codex or deck list for a tournament.

    Example: referee print list aether skies --player Ann -o list.pdf
    """
    from cardsets import library
    from cardsets.decks import load_deck

    cards = library.load(game, home(), card_files)
    loaded, format = load_deck(game, deck, cards, home()), rules.name(game)
    verdict = rules.check(game, cards)(loaded)
    print_list(loaded, verdict, output, format=format, player=player, event=event, date=date)


def print_list(
    deck: "Deck",
    verdict: "Verdict",
    output: Output,
    *,
    format: str = "",
    player: str = "",
    event: str = "",
    date: str = "",
) -> None:
    """An illegal deck is printed too: the list says what is wrong with it."""
    from cardsets import codes
    from printables.lists import Entrant, Legality, draw_list
    from referee.games import facts, rulebook

    rules = rulebook(deck.game)
    problems = [f"{problem.text} {rules.cite([problem.rule])}" for problem in verdict.problems]
    legality = Legality(problems, _unchecked(deck, verdict), format)
    houses = facts(deck.game).pods(deck)
    with job(output) as document:
        for note in deck.notes:
            document.warn(note)
        if problems:
            document.warn(f"The deck is not legal, and its list says so. {problems[0]}")
        entrant = Entrant(player, event, date)
        draw_list(document, deck, codes.encode(deck), legality, entrant, output.paper_size, houses)


def _unchecked(deck: "Deck", verdict: "Verdict") -> list[str]:
    """Name what is unchecked by rule alone, so that a judge meets each card's name only once."""
    ids = dict.fromkeys(_RULE_ID.findall(" ".join(verdict.unchecked)))
    cause = "The referee does not know the cards marked ?. " if deck.unknown() else ""
    return [f"{cause}Left for the judge to check: {', '.join(ids)}."] if verdict.unchecked else []
