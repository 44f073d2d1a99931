"""`brawl new`, `join`, `leave`, `paid` and `close`."""

from contextlib import closing
from typing import Annotated

import typer

from basics.errors import BadInput
from basics.names import did_you_mean, named
from basics.text import fold, plain
from basics.wording import listed
from referee.brawl.state import KINDS, Kind
from referee.cli.brawl.parameters import BrawlName, Players, Seed, SetFiles, SetNames, any_seed
from referee.cli.brawl.reporting import opened, report
from referee.cli.parameters import JsonFlag
from referee.kernel.events import Event

SomePlayers = Annotated[list[str] | None, typer.Argument(metavar="PLAYER", show_default=False)]


def new(
    players: SomePlayers = None,
    kind: Annotated[
        str, typer.Option("--kind", metavar="KIND", help="playground, only-owner or competitive.")
    ] = "playground",
    fee: Annotated[str, typer.Option(metavar="TEXT", help="The entry fee, as a note.")] = "",
    name: Annotated[str | None, typer.Option(metavar="BRAWL", help="The brawl's name.")] = None,
    seed: Seed = None,
    files: SetFiles = None,
    sets: SetNames = None,
    as_json: JsonFlag = False,
) -> None:
    """Open a pod of 8 seats, and deal its tomes.

    In a playground, bots fill the empty seats. The other kinds wait for 8 players.
    The tomes are dealt from every scroll that the referee knows, unless --cards or --set is given.

    Example: referee brawl new Ann Bo Cy --kind competitive --fee 5
    """
    from referee.brawl.saves import Brawl
    from referee.brawl.tomes import scrolls_to_deal

    terms, scrolls = _kind(kind), scrolls_to_deal(files, sets)
    brawl = Brawl.create(
        scrolls, players or [], kind=terms, seed=any_seed(seed), fee=plain(fee).strip(), name=name
    )
    with closing(brawl), opened(brawl.name, as_json) as organiser:
        opening = Event((), f"Opened {brawl.name}: {terms}")
        report(organiser, as_json, [opening, *brawl.save.head().events])


def join(
    players: Players,
    paid: Annotated[bool, typer.Option("--paid", help="They have paid the fee.")] = False,
    brawl: BrawlName = None,
    as_json: JsonFlag = False,
) -> None:
    """Seat players.

    In a playground they take the bots' seats, until the first pick.

    Example: referee brawl join Di Ed --paid
    """
    from referee.brawl import seating

    with opened(brawl, as_json) as organiser:
        report(organiser, as_json, seating.join(organiser, players, paid=paid))


def leave(players: Players, brawl: BrawlName = None, as_json: JsonFlag = False) -> None:
    """Give up seats, before the draft.

    Example: referee brawl leave Ed
    """
    from referee.brawl import seating

    with opened(brawl, as_json) as organiser:
        report(organiser, as_json, seating.leave(organiser, players))


def paid(
    players: Players,
    no: Annotated[bool, typer.Option("--no", help="They have not paid after all.")] = False,
    brawl: BrawlName = None,
    as_json: JsonFlag = False,
) -> None:
    """Note who has paid the entry fee.

    Example: referee brawl paid Ann Bo
    """
    from referee.brawl import seating

    with opened(brawl, as_json) as organiser:
        report(organiser, as_json, seating.note_fee(organiser, players, paid=not no))


def close(players: SomePlayers = None, brawl: BrawlName = None, as_json: JsonFlag = False) -> None:
    """End a brawl early, for everyone or for some.

    Their records stand, and they are paired no more. Bots make any picks that they have left.
    A brawl closes by itself after 30 days.

    Example: referee brawl close Ed
    """
    from referee.brawl import seating

    with opened(brawl, as_json) as organiser:
        report(organiser, as_json, seating.close(organiser, players or []))


def _kind(typed: str) -> Kind:
    key = fold(typed.replace("-", " ").replace("_", " "))
    if found := named(key, KINDS, lambda kind: [kind, kind.replace(" ", "")], later_words=True):
        return found[0]
    advice = did_you_mean(key, KINDS) or f" The kinds are {listed(KINDS)}."
    raise BadInput(f"There is no kind of brawl called '{typed}'.{advice}")
