"""`print cards`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated

import typer

from basics.errors import BadInput
from basics.names import did_you_mean
from basics.text import fold
from basics.wording import listed
from cardsets.schema import TITLES, card_model
from referee.cli.parameters import CardFiles, GameName, deck_names
from referee.cli.printing.job import job
from referee.cli.printing.options import Faces, Layout, Output, with_options
from referee.store.home import home

if TYPE_CHECKING:
    from cardsets.cardset import CardSet
    from cardsets.deck import Deck, Entry
    from printables.cards import Proxy


@with_options
def cards(
    game: GameName,
    deck: Annotated[
        str | None,
        typer.Argument(
            metavar="DECK", help="A file, a deck's name or a code.", autocompletion=deck_names
        ),
    ] = None,
    *,
    output: Output,
    files: CardFiles = None,
    chosen: Annotated[
        list[str] | None,
        typer.Option("--card", metavar="NAME", help="Print only this card: Wolf, or '3 Wolf'."),
    ] = None,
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
        whole = library.read(game, files, notes) if files else library.load(game, home())
        if not whole:
            mend = (
                f"Give a deck or --cards FILE, or install a set: referee cards import {game} FILE"
            )
            raise BadInput(f"The referee knows no {TITLES[game]} cards. {mend}")
        proxies = [Proxy(card, card.count) for card in whole]
        print_cards(game, f"{TITLES[game]} cards", proxies, output, layout, faces, notes)
        return
    known = library.load(game, home(), files or ())
    source = load_deck(game, deck, known, home()) if deck is not None else None
    print_deck(_chosen(game, chosen or (), source, known), output, layout, faces)


def print_deck(deck: "Deck", output: Output, layout: Layout, faces: Faces) -> None:
    """A card that the referee doesn't know gets its name, and room to write the rest."""
    entries = (*deck.entries, *deck.extras)
    warnings = list(deck.notes)
    if unknown := list(dict.fromkeys(entry.name for entry in entries if entry.card is None)):
        mend = "Give their set with --cards FILE."
        warnings.append(f"Unknown cards are printed with only a name: {listed(unknown)}. {mend}")
    proxies = [_proxy(deck.game, entry) for entry in entries]
    print_cards(deck.game, deck.name, proxies, output, layout, faces, warnings)


def print_cards(
    game: str,
    title: str,
    proxies: Sequence["Proxy"],
    output: Output,
    layout: Layout,
    faces: Faces,
    warnings: Sequence[str] = (),
) -> None:
    from printables.cards import draw_cards

    back = faces.back or faces.backs
    sheet = layout.sheet(output.paper_size, duplex=bool(back))
    with job(output, sum(proxy.count for proxy in proxies)) as document:
        document.set_title(title)
        for warning in warnings:
            document.warn(warning)
        draw_cards(document, game, proxies, sheet, faces.look(layout), back)


def _proxy(game: str, entry: "Entry") -> "Proxy":
    from cardsets.deck import EXTRA, MAIN
    from cardsets.games import GAMES
    from printables.cards import Proxy

    card = entry.card or card_model(game)(name=entry.name)
    if GAMES[game].has_houses and entry.section not in (MAIN, EXTRA):
        card = card.model_copy(update={"house": entry.section})  # a maverick's house (KF-10.2)
    return Proxy(card, entry.count, enhancements=entry.enhancements)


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
    return Deck(game, f"{TITLES[game]} cards", tuple(entries))


def _so_many(entries: Sequence["Entry"], count: int) -> list["Entry"]:
    """Take copies in the deck's order, since they may differ. Any beyond its own are plain."""
    taken = []
    for entry in entries:
        taken.append(replace(entry, count=min(count, entry.count)))
        count -= taken[-1].count
    return [*taken, replace(entries[-1], count=count, enhancements=())]
