"""What the brawl commands share: their parameters, the room, and the way they report."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from basics.errors import BadInput
from basics.names import did_you_mean
from basics.wording import listed
from referee import games
from referee.brawl.rules import GAME
from referee.cli.output import complain, say, say_json
from referee.kernel.events import Event
from referee.store.home import home

if TYPE_CHECKING:
    from cardsets.schema.aether import Scroll
    from referee.brawl.room import Room

STARTER = "starter"


def _brawl_names() -> list[str]:
    from referee.brawl.saves import brawl_folder

    return brawl_folder().names()


BrawlName = Annotated[
    str | None,
    typer.Option(
        "--brawl", metavar="NAME", help="By default the last used.", autocompletion=_brawl_names
    ),
]
Players = Annotated[list[str], typer.Argument(metavar="PLAYER", show_default=False)]
Seed = Annotated[
    int | None, typer.Option(metavar="N", help="The same seed and set give the same tomes.")
]
SetFiles = Annotated[
    list[Path] | None,
    typer.Option("--cards", metavar="FILE", help="Deal from this card file alone. Repeatable."),
]
SetNames = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME", help=f"Deal from this installed set, or '{STARTER}'."),
]


def scrolls_to_deal(files: list[Path] | None, sets: list[str] | None) -> dict[str, "Scroll"]:
    """The sets and files that were named, or else every scroll that the referee knows."""
    from cardsets import installed, library
    from cardsets.cardset import CardSet
    from cardsets.set_names import set_name
    from referee.brawl.tomes import draftable

    if not (files or sets):
        return draftable(library.load(GAME, home()))
    known = {each.name: each for each in installed.sets(GAME, home())} if sets else {}
    cards = CardSet()
    for name in map(set_name, sets or ()):
        if name in known:
            known[name].add_to(cards)
        elif name == STARTER:
            cards = CardSet([*cards, *library.starter(GAME)])
        else:
            names = [STARTER, *known]
            advice = did_you_mean(name, names) or f" There is {listed(names)}."
            raise BadInput(f"No set called '{name}' is installed.{advice}")
    return draftable(CardSet([*cards, *library.read(GAME, files or ())]))


def any_seed(seed: int | None) -> int:
    from random import randrange

    return randrange(1_000_000) if seed is None else seed


@contextmanager
def opened(brawl: str | None, as_json: bool, *, any_will_do: bool = False) -> Iterator["Room"]:
    """The room, once its news has been told. The brawl that is worked on becomes the default."""
    from referee.brawl.room import Room

    with closing(Room(brawl, any_will_do=any_will_do)) as room:
        default = room.current.name
        if not as_json:
            tell(room.news)
        try:
            yield room
        finally:
            for fault in room.faults:
                complain(f"Warning: {fault}")
        if room.chosen or room.current.name != default:
            room.current.save.touch()


def tell(events: Sequence[Event]) -> None:
    from referee.table.reply import told

    for line in told(events, games.rulebook(GAME)):
        say(line)


def report(
    room: "Room",
    as_json: bool,
    events: Sequence[Event] = (),
    lines: Sequence[str] = (),
    **facts: object,
) -> None:
    """What happened, what there is to read, and what to do next."""
    from referee.table.position import event_json
    from referee.terminal.brawl.advice import next_step
    from referee.terminal.brawl.reports import pod_json

    field = room.field()
    step = next_step(room, field)
    if as_json:
        told = [event_json(event, games.rulebook(GAME)) for event in (*room.news, *events)]
        story = {"events": told, "next": step.replace("\n", " ")}
        say_json(pod_json(room.current.name, room.current.state, field) | facts | story)
        return
    tell(events)
    say("\n".join([*lines, *[""] * bool(lines), "Next: " + step.replace("\n", "\n      ")]))


def where(room: "Room", events: list[Event]) -> list[Event]:
    """Among several brawls, a change says which it was made in."""
    several = len(room.pods) > 1
    return [Event((), f"In {room.current.name}:")] * several + events


def on_terminal() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty()
