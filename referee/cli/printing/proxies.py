"""`print cards`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click
from msgspec.structs import replace

from basics.errors import BadInput
from basics.names import did_you_mean
from basics.text import fold
from basics.wording import listed
from cardsets.schema import TITLES, card_model
from referee.cli.parameters import cards_option, complete_deck, game_argument
from referee.cli.printing.job import job
from referee.cli.printing.options import (
    Faces,
    Layout,
    Output,
    faces_options,
    layout_options,
    output_options,
)
from referee.store.home import home

if TYPE_CHECKING:
    from cardsets.cardset import CardSet
    from cardsets.deck import Deck, Entry
    from printables.cards import Proxy
    from printables.faces.identity import Identity


@click.command()
@game_argument
@click.argument(
    "deck", required=False, shell_complete=complete_deck, help="A file, a deck's name or a code."
)
@output_options
@cards_option
@click.option(
    "--card",
    "chosen",
    metavar="NAME",
    multiple=True,
    help='Print only this card: Wolf, or "3 Wolf".',
)
@click.option(
    "--identity/--no-identity",
    default=True,
    show_default=False,
    help="KeyForge: a deck has its identity card by default.",
)
@faces_options
@layout_options
def cards(
    game: str,
    deck: str | None,
    output: Output,
    card_files: Sequence[Path],
    chosen: Sequence[str],
    identity: bool,
    faces: Faces,
    layout: Layout,
) -> None:
    """Print proxies of a deck, of chosen cards, or of a whole set.

    Without a deck the set is the --cards files, or else every card that the referee knows.

    Example: referee print cards aurora raiders -o raiders.pdf
    """
    from cardsets import library
    from cardsets.decks import load_deck
    from printables.cards import Proxy

    if deck is None and not chosen:
        notes: list[str] = []
        whole = library.read(game, card_files, notes) if card_files else library.load(game, home())
        if not whole:
            mend = (
                f"Give a deck or --cards FILE, or install a set: referee cards import {game} FILE"
            )
            raise BadInput(f"The referee knows no {TITLES[game]} cards. {mend}")
        proxies = [Proxy(card, card.count) for card in whole]
        print_cards(game, f"{TITLES[game]} cards", proxies, output, layout, faces, notes)
        return
    known = library.load(game, home(), card_files)
    source = load_deck(game, deck, known, home()) if deck is not None else None
    picked = _chosen(game, chosen, source, known)
    print_deck(picked, output, layout, faces, whole=not chosen, with_identity=identity)


def print_deck(
    deck: "Deck",
    output: Output,
    layout: Layout,
    faces: Faces,
    *,
    whole: bool = True,
    with_identity: bool = True,
) -> None:
    """A card that the referee doesn't know gets its name, and room to write the rest."""
    from cardsets.games import GAMES

    entries = (*deck.entries, *deck.extras)
    warnings = list(deck.notes)
    if unknown := list(dict.fromkeys(entry.name for entry in entries if entry.card is None)):
        mend = "Give their set with --cards FILE."
        warnings.append(f"Unknown cards are printed with only a name: {listed(unknown)}. {mend}")
    proxies = [_proxy(deck, entry) for entry in entries]
    identity = None
    if whole and GAMES[deck.game].has_houses:
        proxies = [*_numbered(proxies[: len(deck.entries)]), *proxies[len(deck.entries) :]]
        identity = _identity(deck, faces) if with_identity else None
    title = deck.name or f"{TITLES[deck.game]} cards"
    print_cards(deck.game, title, proxies, output, layout, faces, warnings, identity)


def print_cards(
    game: str,
    title: str,
    proxies: Sequence["Proxy"],
    output: Output,
    layout: Layout,
    faces: Faces,
    warnings: Sequence[str] = (),
    identity: "Identity | None" = None,
) -> None:
    from printables.cards import draw_cards

    back = faces.back or faces.backs or layout.sides == "backs"
    sheet = layout.sheet(output.paper_size, duplex=bool(back))
    with job(output, sum(proxy.count for proxy in proxies) + (1 if identity else 0)) as document:
        for warning in warnings:
            document.warn(warning)
        draw_cards(document, game, proxies, sheet, faces.look(layout), back, identity)
        document.set_title(title)


def _numbered(proxies: Sequence["Proxy"]) -> list["Proxy"]:
    """Give each copy its place in the deck, house by house, so that a lost one can be found."""
    by_house = sorted(proxies, key=lambda proxy: getattr(proxy.card, "house", ""))
    copies = [proxy for proxy in by_house for _ in range(proxy.count)]
    return [
        replace(proxy, count=1, deck=(proxy.deck[0], f"{place}/{len(copies)}"))
        for place, proxy in enumerate(copies, 1)
    ]


def _identity(deck: "Deck", faces: Faces) -> "Identity":
    from printables.faces.identity import Identity
    from referee.games import facts

    houses = [house for house in facts(deck.game).pods(deck) or () if house]
    return Identity(deck.name, houses, deck.url, faces.ink_saving)


def _proxy(deck: "Deck", entry: "Entry") -> "Proxy":
    from cardsets.deck import EXTRA, MAIN
    from cardsets.games import GAMES
    from printables.cards import Proxy

    card = entry.card or card_model(deck.game)(name=entry.name)
    if GAMES[deck.game].has_houses and entry.section not in (MAIN, EXTRA):
        card = card.model_copy(update={"house": entry.section})  # a maverick's house (KF-10.2)
    if deck.expansion and getattr(card, "expansion", 0) not in (0, deck.expansion):
        card = card.model_copy(update={"number": ""})  # It is that of another printing.
    return Proxy(card, entry.count, enhancements=entry.enhancements, deck=(deck.name, ""))


def _chosen(game: str, lines: Sequence[str], deck: "Deck | None", known: "CardSet") -> "Deck":
    """Return the cards named by --card: from the deck if there is one, and then as many as
    it has.
    """
    from cardsets.deck import Deck, Entry
    from cardsets.files.text import one_line
    from cardsets.readers.lines import copies
    from cardsets.readers.names import Names

    if deck and not lines:
        return deck
    entries: list[Entry] = []
    for line in lines:
        typed = copies(one_line(line), Names(known))
        count, name = typed.count, typed.name
        if count and not count.isdecimal():
            raise BadInput(f"--card '{line}': the count must be a whole number.")
        if deck:
            found = [e for e in (*deck.entries, *deck.extras) if fold(e.name) == fold(name)]
        else:
            found = [Entry(card.name, 1, card=card)] if (card := known.get(name)) else []
        if not found:
            place, names = (deck.name, deck.copies()) if deck else (TITLES[game], known.names())
            raise BadInput(f"{place} has no card called '{name}'.{did_you_mean(name, names)}")
        entries += found if count is None else _so_many(found, int(count))
    return Deck(game, deck.name if deck else "", tuple(entries))


def _so_many(entries: Sequence["Entry"], count: int) -> list["Entry"]:
    """Take copies in the deck's order, since they may differ. Any beyond its own are plain."""
    taken = []
    for entry in entries:
        taken.append(replace(entry, count=min(count, entry.count)))
        count -= taken[-1].count
    return [*taken, replace(entries[-1], count=count, enhancements=())]
