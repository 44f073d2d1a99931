"""`brawl bag` and `brawl codex`."""

import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from basics.errors import BadInput
from basics.files import write_texts
from referee.brawl.rules import GAME, event
from referee.brawl.state import Pod, Seat
from referee.cli.brawl.common import BrawlName, opened, report, where
from referee.cli.output import complain
from referee.cli.parameters import JsonFlag
from referee.kernel.events import Event
from referee.store.home import home

if TYPE_CHECKING:
    from cardsets.cardset import CardSet
    from cardsets.deck import Deck
    from referee.brawl.room import Room

ListFile = Annotated[
    str | None,
    typer.Argument(metavar="FILE", help="A list, a spreadsheet or a code. With -, type it in."),
]
ListOutput = Annotated[
    Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write it as a text list.")
]


def bag(
    player: Annotated[str, typer.Argument(metavar="PLAYER")],
    file: ListFile = None,
    output: ListOutput = None,
    brawl: BrawlName = None,
    as_json: JsonFlag = False,
) -> None:
    """Enter a bag that was drafted on paper, or show one.

    The list is checked against the tomes that were opened, and against the other bags.

    Example: referee brawl bag Ann ann-bag.txt
    """
    from referee.brawl import lists
    from referee.brawl.room import seat_of

    _check_output(output)
    with opened(brawl, as_json) as room:
        name = room.turn_to(player)
        events = [] if file is None else _enter(room, "bag", name, file, lists.enter_bag)
        deck = lists.bag_deck(seat_of(room.current.state, name), room.current.cards)
        _present(room, as_json, events, deck, output, shown=file is None)


def codex(
    player: Annotated[str | None, typer.Argument(metavar="PLAYER")] = None,
    file: ListFile = None,
    suggest: Annotated[
        bool, typer.Option("--suggest", help="Replace their codex with the referee's suggestion.")
    ] = False,
    output: ListOutput = None,
    brawl: BrawlName = None,
    as_json: JsonFlag = False,
) -> None:
    """Enter a player's own codex, or have one suggested.

    With a FILE, it is checked against their bag. Without, their codex is shown, and if they have
    none, a legal 50 + 7 is suggested and entered. Without a PLAYER, that is done for everyone who
    has a bag and no codex.

    Example: referee brawl codex Ann ann-codex.txt
    """
    from referee.brawl import lists
    from referee.brawl.room import seat_of

    if suggest and file is not None:
        raise BadInput("Give a FILE or --suggest, and not both.")
    if player is None and (suggest or output):
        raise BadInput("Say whose codex, as in `referee brawl codex Ann --suggest`.")
    _check_output(output)
    with opened(brawl, as_json) as room:
        if player is None:
            report(room, as_json, _suggest(room, _without_codex(room)))
            return
        name, events = room.turn_to(player), []
        if file is not None:
            events = _enter(room, "codex", name, file, lists.enter_codex)
        elif suggest or seat_of(room.current.state, name).codex is None:
            events = _suggest(room, [name])
        deck = lists.codex_deck(seat_of(room.current.state, name), room.current.cards)
        _present(room, as_json, events, deck, output, shown=file is None)


def _enter(
    room: "Room",
    line: str,
    player: str,
    reference: str,
    rule: Callable[[Pod, Seat, "Deck", "CardSet", float], list[Event]],
) -> list[Event]:
    from referee.brawl.room import seat_of

    cards = room.current.cards
    deck = _read(reference, cards)
    for note in deck.notes:
        complain(note)
    return where(
        room,
        room.current.change(line, lambda p: rule(p, seat_of(p, player), deck, cards, room.now)),
    )


def _read(reference: str, cards: "CardSet") -> "Deck":
    """Only the brawl's own definitions count, whatever the list's file may say of a card."""
    from dataclasses import replace

    from cardsets.decks import load_deck

    if reference != "-":
        deck = load_deck(GAME, reference, cards)
    else:
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, "typed list")).write_bytes(_typed_in())
            try:
                deck = load_deck(GAME, str(path), cards)
            except BadInput as error:
                raise BadInput(str(error).replace(str(path), "The typed list")) from None
    names = tuple(replace(entry, card=None) for entry in deck.entries)
    return replace(deck, entries=names).defined_by(cards)


def _typed_in() -> bytes:
    from cardsets import limits

    if sys.stdin.isatty():
        end = "Ctrl-Z and Enter" if sys.platform == "win32" else "Ctrl-D"
        complain(f"Type or paste the list, a scroll a line, and end with {end}.")
    return sys.stdin.buffer.read(limits.FILE_BYTES + 1)


def _without_codex(room: "Room") -> list[str]:
    from referee.brawl.lists import check_drafted
    from referee.brawl.pod import check_open, check_started

    pod = room.current.state
    check_started(pod)
    check_open(pod, room.now)
    lacking = [seat for seat in pod.players if not seat.codex and room.now < pod.closes(seat)]
    if lacking and not any(seat.drafted for seat in lacking):
        check_drafted(pod, lacking[0])
    return [seat.name for seat in lacking if seat.drafted]


def _suggest(room: "Room", players: list[str]) -> list[Event]:
    from referee.brawl import builder, lists
    from referee.brawl.pod import check_open
    from referee.brawl.room import seat_of

    def build(pod: Pod) -> list[Event]:
        for seat in (seat_of(pod, name) for name in players):
            check_open(pod, room.now, seat)
            lists.check_drafted(pod, seat)
            seat.codex = builder.suggest(seat.bag, room.current.ratings)
        text = "{}'s codex is the referee's suggestion from their bag"
        return [event("AS-12.5 AS-2.5", text.format(name)) for name in players]

    events = room.current.change("codex", build)
    return where(room, events or [Event((), "Everyone has a codex", "hint")])


def _check_output(output: Path | None) -> None:
    if output and output.suffix.lower() == ".pdf":
        raise BadInput("-o writes a text list here. For a PDF: `referee brawl print codex PLAYER`.")


def _present(
    room: "Room", as_json: bool, events: list[Event], deck: "Deck", to: Path | None, *, shown: bool
) -> None:
    from referee.brawl.lists import as_text
    from referee.terminal.decks import contents_lines

    lines = contents_lines(deck) if deck.entries else [f"{deck.name} is empty."]
    if to:
        write_texts({to: as_text(deck)}, home())
        events = [*events, Event((), f"Wrote {to}")]
    cards = [{"name": e.name, "count": e.count, "section": e.section} for e in deck.entries]
    report(room, as_json, events, lines if shown and not to else [], name=deck.name, cards=cards)
