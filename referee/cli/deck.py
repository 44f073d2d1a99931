"""`referee deck`: legality, contents and share codes."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from basics.errors import BadInput
from basics.names import did_you_mean
from basics.wording import counted
from referee.cli.formats import Format, format_options
from referee.cli.groups import Group
from referee.cli.output import REFUSED, complain, say, say_json
from referee.cli.parameters import (
    cards_option,
    complete_deck,
    complete_file,
    game_argument,
    json_flag,
)
from referee.store.home import home

if TYPE_CHECKING:
    from cardsets.cardset import CardSet
    from cardsets.deck import Deck

commands = Group(
    "deck", help="Check, keep and share decks.\n\nExample: referee deck check aether skies"
)

deck_argument = click.argument(
    "deck",
    shell_complete=complete_deck,
    help="A file, FILE#NAME for one of its decks, a deck's name, or a code.",
)


@commands.command()
@game_argument
@deck_argument
@format_options
@cards_option
@json_flag
def check(game: str, deck: str, rules: Format, card_files: Sequence[Path], as_json: bool) -> None:
    """Say whether a deck is legal, and what would mend it. Checks each deck of a file.

    Example: referee deck check aether codex.txt --collection mine.txt
    """
    from cardsets import library
    from cardsets.decks import load_decks
    from referee.terminal.decks import deck_json, verdict_lines

    cards = library.load(game, home(), card_files)
    format, judge = rules.name(game), rules.check(game, cards)
    verdicts = [(each, judge(each)) for each in load_decks(game, deck, cards, home())]
    if as_json:
        say_json(_one_report([deck_json(each, format, found) for each, found in verdicts]))
    else:
        _warn([each for each, _ in verdicts], cards)
        for each, found in verdicts:
            say("\n".join(verdict_lines(each, format, found)))
    if not all(found.legal for _, found in verdicts):
        sys.exit(REFUSED)


@commands.command()
@game_argument
@deck_argument
@format_options
@cards_option
@json_flag
def show(game: str, deck: str, rules: Format, card_files: Sequence[Path], as_json: bool) -> None:
    """List a deck's cards. Draws its cost curve, and its domains, factions or houses.

    Example: referee deck show aether skies
    """
    from cardsets import library
    from cardsets.decks import load_deck
    from referee.terminal.decks import contents_lines, deck_json, verdict_lines

    cards = library.load(game, home(), card_files)
    loaded, format = load_deck(game, deck, cards, home()), rules.name(game)
    verdict = rules.check(game, cards)(loaded)
    if as_json:
        say_json(deck_json(loaded, format, verdict))
    else:
        say("\n".join([*contents_lines(loaded), "", *verdict_lines(loaded, format, verdict)]))
        _warn([loaded], cards)


@commands.command()
@game_argument
@deck_argument
@cards_option
@json_flag
def code(game: str, deck: str, card_files: Sequence[Path], as_json: bool) -> None:
    """Give a deck's share code, which works wherever a deck file does.

    Example: referee deck code aether codex.txt
    """
    from cardsets import codes, library
    from cardsets.decks import load_deck

    loaded = load_deck(game, deck, library.load(game, home(), card_files), home())
    if as_json:
        say_json({"name": loaded.name, "code": codes.encode(loaded), "notes": loaded.notes})
        return
    for note in loaded.notes:
        complain(note)
    say(codes.encode(loaded))


@commands.command("list")
@game_argument
@click.argument(
    "file", required=False, shell_complete=complete_file, help="A file that holds several decks."
)
@cards_option
@json_flag
def list_decks(game: str, file: str | None, card_files: Sequence[Path], as_json: bool) -> None:
    """Name the kept and the bundled decks, or the decks of a file.

    Example: referee deck list aurora
    """
    from cardsets import library
    from cardsets.decks import deck_names, load_deck, load_decks
    from referee.terminal.columns import aligned
    from referee.terminal.decks import summary

    cards = library.load(game, home(), card_files)
    if file:
        decks = {f"#{n}": deck for n, deck in enumerate(load_decks(game, file, cards, home()), 1)}
    else:
        decks = {}
        for name in deck_names(game, home()):
            try:
                decks[name] = load_deck(game, name, cards, home())
            except BadInput as error:
                complain(str(error))
    if as_json:
        say_json(
            [{"name": d.name, "size": d.size, "deck": (file or "") + k} for k, d in decks.items()]
        )
    else:
        rows = [(_how_to_pick(pick, deck), *summary(deck)) for pick, deck in decks.items()]
        say("\n".join(aligned(rows, cut=True)) or f"No decks are kept or bundled for {game}.")


@commands.command()
@game_argument
@deck_argument
@click.option("--name", metavar="NAME", help="By default the deck's own.")
@click.option("--replace", is_flag=True, help="In place of a deck that has that name.")
@cards_option
@json_flag
def save(
    game: str, deck: str, name: str | None, replace: bool, card_files: Sequence[Path], as_json: bool
) -> None:
    """Keep a deck, so that its name works wherever a deck does.

    Example: referee deck save aether codex.txt --name burn
    """
    from cardsets import library
    from cardsets.decks import keep_deck, load_deck
    from cardsets.kept import KeptDecks

    cards = library.load(game, home(), card_files)
    loaded = load_deck(game, deck, cards, home())
    name = keep_deck(KeptDecks(game, home()), deck, name, card_files, over=replace)
    if as_json:
        say_json({"name": name, "size": loaded.size, "notes": loaded.notes})
    else:
        _warn([loaded], cards)
        say(f"Kept as {name}, with {counted(loaded.size, 'card')}. To play it: Ann={name}")


@commands.command()
@game_argument
@click.argument("name", shell_complete=complete_deck, help="A kept deck.")
@json_flag
def remove(game: str, name: str, as_json: bool) -> None:
    """Stop keeping a deck. Games that use it stay as they are.

    Example: referee deck remove aether burn
    """
    from cardsets.kept import KeptDecks

    if name not in (kept := KeptDecks(game, home())):
        raise BadInput(f"No deck is kept as '{name}' for {game}.{did_you_mean(name, kept.names())}")
    kept.remove(name)
    if as_json:
        say_json({"name": name})
    else:
        say(f"Removed {name}.")


def _how_to_pick(reference: str, deck: "Deck") -> str:
    """Return what to type for a deck, unless its name says that already."""
    return "" if deck.name == reference else reference


def _one_report(reports: list[dict[str, Any]]) -> dict[str, Any]:
    """Several decks: `legal` and `problems` speak for all, the other keys for the first."""
    if len(reports) == 1:
        return reports[0]
    problems = [{**each, "deck": r["name"]} for r in reports for each in r["problems"]]
    return {**reports[0], "legal": not problems, "problems": problems, "decks": reports}


def _warn(decks: "Sequence[Deck]", cards: "CardSet") -> None:
    """Tell what a reader assumed, and which unknown names look like slips."""
    for note in decks[0].notes:
        complain(note)
    names = cards.names()
    for name in list(dict.fromkeys(name for deck in decks for name in deck.unknown()))[:60]:
        if advice := did_you_mean(name, names):
            complain(f"No card is called '{name}'.{advice}")
