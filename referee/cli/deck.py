"""`referee deck`: legality, contents and share codes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

from cardsets.errors import BadInput
from cardsets.names import did_you_mean, fold, listed
from referee.cli.common import (
    REFUSED,
    CardFiles,
    GameName,
    JsonFlag,
    commands,
    complain,
    say,
    say_json,
)
from referee.store.home import home

if TYPE_CHECKING:
    from cardsets.cardset import CardSet
    from cardsets.deck import Deck
    from referee.kernel.legality import Verdict

app = commands("deck", "Check, show and share decks.\n\nExample: referee deck check aether skies")

DeckName = Annotated[
    str,
    typer.Argument(
        metavar="DECK", help="A file, FILE#NAME for one of its decks, a bundled deck, or a code."
    ),
]
FormatOption = Annotated[
    str | None,
    typer.Option(
        "--format",
        metavar="FORMAT",
        help="Aether: playground, competitive or brawl. KeyForge: archon or alliance.",
    ),
]
Collection = Annotated[
    str | None, typer.Option(metavar="FILE", help="Competitive: a list of the scrolls owned.")
]
Bag = Annotated[str | None, typer.Option(metavar="FILE", help="Brawl: the scrolls drafted.")]
Restricted = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="Alliance: the restricted list, with limits as counts."),
]
Sources = Annotated[
    list[str] | None,
    typer.Option("--from", metavar="DECK", help="Alliance: an Archon deck that gives a pod."),
]

# Each game's formats, the default first, with the options that each takes.
_FORMATS: dict[str, dict[str, set[str]]] = {
    "aether": {"playground": set(), "competitive": {"collection"}, "brawl": {"bag", "collection"}},
    "aurora": {"": set()},
    "keyforge": {"archon": set(), "alliance": {"restricted", "from"}},
}


@dataclass(frozen=True)
class _Check:
    format: str
    verdict: "Callable[[Deck], Verdict]"


@app.command()
def check(
    game: GameName,
    deck: DeckName,
    format: FormatOption = None,
    collection: Collection = None,
    bag: Bag = None,
    restricted: Restricted = None,
    sources: Sources = None,
    files: CardFiles = None,
    as_json: JsonFlag = False,
) -> None:
    """Say whether a deck is legal, and what would mend it. Checks each deck of a file.

    Example: referee deck check aether codex.txt --collection mine.txt
    """
    from cardsets import library
    from cardsets.decks import load_decks
    from referee.ui.decks import deck_json, verdict_lines

    cards = library.load(game, home(), files or ())
    lists = {"collection": collection, "bag": bag, "restricted": restricted}
    given = {option: [name] for option, name in lists.items() if name}
    how = _check(game, format, given | ({"from": sources} if sources else {}), cards)
    verdicts = [(each, how.verdict(each)) for each in load_decks(game, deck, cards)]
    if as_json:
        say_json(_one_report([deck_json(each, how.format, found) for each, found in verdicts]))
    else:
        _warn([each for each, _ in verdicts], cards)
        for each, found in verdicts:
            say("\n".join(verdict_lines(each, how.format, found)))
    if not all(found.legal for _, found in verdicts):
        raise typer.Exit(REFUSED)


@app.command()
def show(
    game: GameName, deck: DeckName, files: CardFiles = None, as_json: JsonFlag = False
) -> None:
    """List a deck's cards, with its cost curve and its domains, factions or houses.

    Example: referee deck show aether skies
    """
    from cardsets import library
    from cardsets.decks import load_deck
    from referee.ui.decks import contents_lines, deck_json, verdict_lines

    cards = library.load(game, home(), files or ())
    loaded, how = load_deck(game, deck, cards), _check(game, None, {}, cards)
    verdict = how.verdict(loaded)
    if as_json:
        say_json(deck_json(loaded, how.format, verdict))
    else:
        say("\n".join([*contents_lines(loaded), "", *verdict_lines(loaded, how.format, verdict)]))
        _warn([loaded], cards)


@app.command()
def code(
    game: GameName, deck: DeckName, files: CardFiles = None, as_json: JsonFlag = False
) -> None:
    """Give a deck's share code, which works wherever a deck file does.

    Example: referee deck code aether codex.txt
    """
    from cardsets import codes, library
    from cardsets.decks import load_deck

    loaded = load_deck(game, deck, library.load(game, home(), files or ()))
    if as_json:
        say_json({"name": loaded.name, "code": codes.encode(loaded), "notes": loaded.notes})
        return
    for note in loaded.notes:
        complain(note)
    say(codes.encode(loaded))


@app.command("list")
def list_decks(
    game: GameName,
    file: Annotated[
        str | None, typer.Argument(metavar="FILE", help="A file that holds several decks.")
    ] = None,
    files: CardFiles = None,
    as_json: JsonFlag = False,
) -> None:
    """Name the bundled decks, or the decks of a file.

    Example: referee deck list aurora
    """
    from cardsets import library
    from cardsets.decks import bundled, load_deck, load_decks
    from referee.ui.columns import aligned
    from referee.ui.decks import summary

    cards = library.load(game, home(), files or ())
    if file:
        decks = {f"#{n}": deck for n, deck in enumerate(load_decks(game, file, cards), 1)}
    else:
        decks = {name: load_deck(game, name, cards) for name in bundled(game)}
    if as_json:
        say_json(
            [{"name": d.name, "size": d.size, "deck": (file or "") + k} for k, d in decks.items()]
        )
    else:
        rows = [(pick if file else "", *summary(deck)) for pick, deck in decks.items()]
        say("\n".join(aligned(rows, cut=True)) or f"No decks are bundled for {game}.")


def _check(game: str, asked: str | None, given: dict[str, list[str]], cards: "CardSet") -> _Check:
    """The game's check, in the format that was asked for or that the lists given imply."""
    from cardsets.decks import load_decks

    format = _format(game, asked, set(given))
    lists = {
        option: [deck for name in names for deck in load_decks(game, name, cards)]
        for option, names in given.items()
    }
    first = {option: decks[0] for option, decks in lists.items()}
    if game == "aether":
        from referee.games.aether import decks as aether

        collection = first.get("collection")
        chosen = next(each for each in aether.FORMATS if each == format)
        bag = first.get("bag", collection)
        return _Check(format, partial(aether.check, format=chosen, collection=collection, bag=bag))
    if game == "keyforge":
        from referee.games.keyforge import decks as keyforge

        verdict = partial(
            keyforge.check,
            format=next(each for each in keyforge.FORMATS if each == format),
            restricted=first.get("restricted"),
            sources=lists.get("from", ()),
        )
        return _Check(format, verdict)
    from referee.games.aurora import decks as aurora

    return _Check(format, aurora.check)


def _format(game: str, asked: str | None, options: set[str]) -> str:
    formats = _FORMATS[game]
    if asked and fold(asked) not in formats:
        known = f"Its formats are {listed(formats)}." if any(formats) else "It has only one."
        raise BadInput(f"{game} has no format '{asked}'. {known}")
    for name, takes in formats.items():
        if options <= takes and (not asked or fold(asked) == name):
            return name
    flags = listed(f"--{option}" for option in sorted(options))
    raise BadInput(f"{flags} cannot be used with {f'--format {asked}' if asked else game}.")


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
