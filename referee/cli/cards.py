"""`referee cards`: look cards up, and install sets."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from basics.errors import BadInput
from basics.names import could_be, did_you_mean, matching
from basics.text import fold, plain
from basics.wording import counted, some_of
from cardsets.schema import TITLES, game_named
from referee.cli.output import NOT_UNDERSTOOD, complain, say, say_json
from referee.cli.parameters import CardFiles, GameName, JsonFlag, commands, expanded
from referee.store.home import home

if TYPE_CHECKING:
    from cardsets.cardset import CardSet
    from cardsets.installing import Import
    from cardsets.schema.base import Card

app = commands("cards", "Look cards up, and install sets.\n\nExample: referee cards list aurora")

_MOST_NOTES = 10


def _filter(help: str, *flags: str) -> Any:
    return typer.Option(*flags, metavar="WORD", help=help)


@app.command("list")
def list_cards(
    game: GameName,
    words: Annotated[
        list[str] | None, typer.Argument(metavar="WORDS", help="Search names and texts.")
    ] = None,
    kind: Annotated[str | None, _filter("Only this type.", "--type")] = None,
    group: Annotated[
        str | None, _filter("Only this one's cards.", "--domain", "--faction", "--house")
    ] = None,
    cost: Annotated[str | None, _filter("Only this cost: 3, 2-4, or 1FF.", "--cost")] = None,
    keyword: Annotated[
        str | None, _filter("Only this keyword, class or trait.", "--keyword")
    ] = None,
    files: CardFiles = None,
    as_json: JsonFlag = False,
) -> None:
    """List the known cards, or with --cards those of a file alone.

    Example: referee cards list aether --domain fire --cost 1-2 damage
    """
    from cardsets.library import load, read, starter_set
    from cardsets.search import Search
    from referee.terminal.cards import card_json, card_table

    notes: list[str] = []
    cards = read(game, files, notes) if files else load(game, home())
    _tell(game, notes)
    filters = (plain(each or "") for each in (kind, group, cost, keyword))
    found = Search(plain(" ".join(words or ())), *filters).among(cards)
    if as_json:
        say_json([card_json(card) for card in found])
    elif not cards:
        say(_no_cards(game))
    else:
        of_all = f"{len(found):,} of " if len(found) < len(cards) else ""
        say("\n".join([*card_table(game, found), f"{of_all}{counted(len(cards), 'card')}."]))
        if not files and starter_set(game):
            say("The starter set is unofficial: none of its cards is the publisher's.")


@app.command()
def show(
    game: GameName,
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="A name, or its start.")],
    files: CardFiles = None,
    as_json: JsonFlag = False,
) -> None:
    """Show one card in full.

    Example: referee cards show aether lofty tutor
    """
    from cardsets.library import is_unofficial, load
    from referee.terminal.cards import card_face, card_json

    cards = load(game, home(), files or ())
    if not cards:
        raise BadInput(_no_cards(game))
    card = _named(plain(" ".join(name)), cards)
    if as_json:
        say_json(card_json(card))
    else:
        say("\n".join(card_face(game, card)))
        if is_unofficial(game, card):
            say("\nFrom the unofficial starter set.")


@app.command("import")
def import_sets(
    game: GameName,
    files: Annotated[list[Path], typer.Argument(metavar="FILE", help="TOML, CSV, xlsx, JSON.")],
    name: Annotated[
        str | None,
        typer.Option("--name", metavar="NAME", help="Call it this, replacing any set so called."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Install card sets. If any file has a fault, nothing changes.

    Example: referee cards import aurora my-units.csv
    """
    from cardsets.files.report import Unreadable
    from cardsets.installing import install
    from cardsets.readers.card_file import read_cards

    files = expanded(files)
    if name and len(files) > 1:
        raise BadInput("--name is for one set, and several files were given.")
    read, faults = {}, []
    for path in files:
        try:
            read[path] = read_cards(game, path)
            _tell(game, read[path].notes)
        except Unreadable as error:
            faults += error.faults
    if faults:
        raise Unreadable([*faults, "Nothing was imported."])
    reports = []
    for path, file in read.items():
        done = install(game, home(), file.cards, path, name)
        hides = list(dict.fromkeys(card for names in done.hidden.values() for card in names))
        reports.append(
            {"name": done.name, "cards": len(file.cards), "replaced": done.replaced, "hides": hides}
        )
        if not as_json:
            say("\n".join(_import_lines(game, done, len(file.cards))))
    if as_json:
        say_json({"cards": sum(len(file.cards) for file in read.values()), "sets": reports})


@app.command()
def check(
    game: GameName,
    file: Annotated[Path, typer.Argument(metavar="FILE", help="TOML, CSV, xlsx or JSON.")],
    as_json: JsonFlag = False,
) -> None:
    """Report every fault in a card file, without installing it.

    Example: referee cards check aether my-set.toml
    """
    from cardsets.compiling import compiled
    from cardsets.files.report import Unreadable
    from cardsets.readers.card_file import read_cards

    try:
        read = read_cards(game, file)
    except Unreadable as error:
        if not as_json:
            raise
        say_json({"ok": False, "cards": 0, "errors": error.faults, "notes": []})
        complain(str(error))
        raise typer.Exit(NOT_UNDERSTOOD) from None
    cards = [compiled(game, card) for card in read.cards]
    unread = [
        {"name": card.name, "words": words}
        | ({"fault": fault} if (fault := card.fault_in(words)) else {})
        for card in cards
        for words in card.not_understood
    ]
    if as_json:
        say_json(
            {"ok": True, "cards": len(cards), "errors": [], "notes": read.notes, "unread": unread}
        )
        return
    stuck = [
        f'{each["name"]}: not understood from "{each["words"]}" {each.get("fault", "")}'.rstrip()
        for each in unread
    ]
    say("\n".join([*read.notes, *stuck, f"{file}: {counted(len(cards), 'card')}, no faults."]))
    if unread:
        whole = sum(card.runs == "all" for card in cards)
        say(f"The referee runs all the text of {whole:,}. What it did not understand, it shows.")


@app.command()
def sets(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help="Only this game's.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the installed sets. Where two have a card, the lower in the list wins.

    Example: referee cards sets keyforge
    """
    from cardsets.installed import survey
    from referee.terminal.columns import aligned

    found = []
    for each in [game_named(game)] if game else TITLES:
        sound, errors = survey(each, home())
        found += sound
        for error in errors:
            complain(str(error))
    if as_json:
        keys = ("game", "name", "source")
        say_json([{k: getattr(s, k) for k in keys} | {"cards": len(s.names)} for s in found])
    else:
        rows = [(s.game, s.name, counted(len(s.names), "card"), s.source) for s in found]
        say("\n".join(aligned(rows)) or "No sets are installed. `referee cards import` adds one.")


@app.command()
def remove(
    game: GameName,
    name: Annotated[str, typer.Argument(metavar="SET", help="As `referee cards sets` names it.")],
    as_json: JsonFlag = False,
) -> None:
    """Uninstall a set. Its file, and the games that use its cards, stay as they are.

    Example: referee cards remove aurora my-units
    """
    from cardsets import installing

    removed = installing.remove(game, home(), name)
    if as_json:
        say_json({"removed": removed})
    else:
        say(f"Removed the set '{removed}'.")


@app.command()
def restore(
    game: GameName,
    name: Annotated[str, typer.Argument(metavar="SET", help="As `referee cards sets` names it.")],
    as_json: JsonFlag = False,
) -> None:
    """Bring back the set that an import replaced. Doing it again swaps them back.

    Example: referee cards restore aurora my-units
    """
    from cardsets import installing

    restored = installing.restore(game, home(), name)
    if as_json:
        say_json({"restored": restored.name, "cards": len(restored.names)})
    else:
        say(f"Restored the set '{restored.name}': {counted(len(restored.names), 'card')}.")


def _import_lines(game: str, done: "Import", cards: int) -> list[str]:
    from cardsets.library import STARTER

    verb = "Updated" if done.replaced else "Installed"
    lines = [f"{verb} the set '{done.name}': {counted(cards, 'card')}."]
    if done.changed:
        command = f"referee cards restore {game} {shlex.quote(done.name)}"
        lines.append(f"To have the one before back: {command}")
    if done.kept_pictures:
        lines.append(f"The stored picture is kept for {some_of(done.kept_pictures)}.")
    for other, names in done.hidden.items():
        if other == STARTER:
            lines.append(f"It hides {some_of(names)} of {STARTER}, except in the bundled decks.")
        else:
            lines.append(f"It hides {some_of(names)} of the set '{other}'.")
    return lines


def _tell(game: str, notes: list[str]) -> None:
    for note in notes[:_MOST_NOTES]:
        complain(note)
    if len(notes) > _MOST_NOTES:
        complain(f"There are more such notes: `referee cards check {game} FILE` gives them.")


def _no_cards(game: str) -> str:
    return f"No {TITLES[game]} cards are installed. `referee cards import {game} FILE` adds some."


def _named(typed: str, cards: "CardSet") -> "Card":
    """Find a card by its name, the start of it, or else a part of it."""
    names = {fold(name): name for name in cards.names()}
    found = [names[key] for key in matching(typed, names, later_words=True)]
    if card := cards.get(found[0] if len(found) == 1 else typed):
        return card
    if found:
        raise BadInput(could_be(typed, sorted(found)))
    raise BadInput(f"No card is called '{typed}'.{did_you_mean(typed, names.values())}")
