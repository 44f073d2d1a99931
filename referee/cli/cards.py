"""`referee cards`: look cards up, and install sets."""

import shlex
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from basics.errors import BadInput
from basics.names import could_be, did_you_mean, matching
from basics.text import fold, plain
from basics.wording import counted, some_of
from cardsets.schema import TITLES, game_named
from referee.cli.groups import Group
from referee.cli.output import NOT_UNDERSTOOD, complain, say, say_json
from referee.cli.parameters import (
    PATH,
    cards_option,
    expanded,
    game_argument,
    json_flag,
)
from referee.store.home import home

if TYPE_CHECKING:
    from cardsets.cardset import CardSet
    from cardsets.installing import Import
    from cardsets.schema.base import Card

commands = Group(
    "cards", help="Look cards up, and install sets.\n\nExample: referee cards list aurora"
)

_MOST_NOTES = 10


@commands.command("list")
@game_argument
@click.argument("words", nargs=-1, help="Search names and texts.")
@click.option("--type", "kind", metavar="WORD", help="Only this type.")
@click.option(
    "--domain", "--faction", "--house", "group", metavar="WORD", help="Only this one's cards."
)
@click.option("--cost", metavar="WORD", help="Only this cost: 3, 2-4, or 1FF.")
@click.option("--keyword", metavar="WORD", help="Only this keyword, class or trait.")
@cards_option
@json_flag
def list_cards(
    game: str,
    words: Sequence[str],
    kind: str | None,
    group: str | None,
    cost: str | None,
    keyword: str | None,
    card_files: Sequence[Path],
    as_json: bool,
) -> None:
    """List the known cards, or with --cards those of a file alone.

    Example: referee cards list aether --domain fire --cost 1-2 damage
    """
    from cardsets.library import load, read, starter_set
    from cardsets.search import Search
    from referee.terminal.cards import card_json, card_table

    notes: list[str] = []
    cards = read(game, card_files, notes) if card_files else load(game, home())
    _tell(game, notes)
    filters = (plain(each or "") for each in (kind, group, cost, keyword))
    found = Search(plain(" ".join(words)), *filters).among(cards)
    if as_json:
        say_json([card_json(card) for card in found])
    elif not cards:
        say(_no_cards(game))
    else:
        of_all = f"{len(found):,} of " if len(found) < len(cards) else ""
        say("\n".join([*card_table(game, found), f"{of_all}{counted(len(cards), 'card')}."]))
        if not card_files and starter_set(game):
            say("The starter set is unofficial: none of its cards is the publisher's.")


@commands.command()
@game_argument
@click.argument("name", nargs=-1, required=True, help="A name, or its start.")
@cards_option
@json_flag
def show(game: str, name: Sequence[str], card_files: Sequence[Path], as_json: bool) -> None:
    """Show one card in full.

    Example: referee cards show aether lofty tutor
    """
    from cardsets.library import is_unofficial, load
    from referee.terminal.cards import card_face, card_json

    cards = load(game, home(), card_files)
    if not cards:
        raise BadInput(_no_cards(game))
    card = _named(plain(" ".join(name)), cards)
    if as_json:
        say_json(card_json(card))
    else:
        say("\n".join(card_face(game, card)))
        if is_unofficial(game, card):
            say("\nFrom the unofficial starter set.")


@commands.command("import")
@game_argument
@click.argument("files", nargs=-1, required=True, type=PATH, help="TOML, CSV, xlsx, JSON.")
@click.option("--name", metavar="NAME", help="Call it this, replacing any set so called.")
@json_flag
def import_sets(game: str, files: Sequence[Path], name: str | None, as_json: bool) -> None:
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


@commands.command()
@game_argument
@click.argument("file", type=PATH, help="TOML, CSV, xlsx or JSON.")
@json_flag
def check(game: str, file: Path, as_json: bool) -> None:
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
        sys.exit(NOT_UNDERSTOOD)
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


@commands.command()
@click.argument("game", required=False, help="Only this game's.")
@json_flag
def sets(game: str | None, as_json: bool) -> None:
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


@commands.command()
@game_argument
@click.argument("name", metavar="SET", help="As `referee cards sets` names it.")
@json_flag
def remove(game: str, name: str, as_json: bool) -> None:
    """Uninstall a set. Its file, and the games that use its cards, stay as they are.

    Example: referee cards remove aurora my-units
    """
    from cardsets import installing

    removed = installing.remove(game, home(), name)
    if as_json:
        say_json({"removed": removed})
    else:
        say(f"Removed the set '{removed}'.")


@commands.command()
@game_argument
@click.argument("name", metavar="SET", help="As `referee cards sets` names it.")
@json_flag
def restore(game: str, name: str, as_json: bool) -> None:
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
