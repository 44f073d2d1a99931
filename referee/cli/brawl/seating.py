"""`brawl new`, `join`, `leave`, `paid` and `close`."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

import click

from basics.errors import BadInput
from basics.names import did_you_mean, named
from basics.text import fold, plain
from basics.wording import listed
from referee.brawl.state import KINDS, Kind
from referee.cli.brawl.parameters import (
    any_seed,
    brawl_option,
    players_argument,
    seed_option,
    set_files_option,
    set_names_option,
)
from referee.cli.brawl.reporting import opened, report
from referee.cli.parameters import json_flag
from referee.kernel.events import Event

some_players_argument = click.argument("players", nargs=-1)


@click.command()
@some_players_argument
@click.option(
    "--kind", metavar="KIND", default="playground", help="playground, only-owner or competitive."
)
@click.option(
    "--fee",
    metavar="TEXT",
    default="",
    show_default=False,
    help="The entry fee, as a note.",
)
@click.option("--name", metavar="BRAWL", help="The brawl's name.")
@seed_option
@set_files_option
@set_names_option
@json_flag
def new(
    players: Sequence[str],
    kind: str,
    fee: str,
    name: str | None,
    seed: int | None,
    files: Sequence[Path],
    sets: Sequence[str],
    as_json: bool,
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
        scrolls, players, kind=terms, seed=any_seed(seed), fee=plain(fee).strip(), name=name
    )
    with closing(brawl), opened(brawl.name, as_json) as organiser:
        opening = Event((), f"Opened {brawl.name}: {terms}")
        report(organiser, as_json, [opening, *brawl.save.head().events])


@click.command()
@players_argument
@click.option("--paid", is_flag=True, help="They have paid the fee.")
@brawl_option
@json_flag
def join(players: Sequence[str], paid: bool, brawl: str | None, as_json: bool) -> None:
    """Seat players.

    In a playground they take the bots' seats, until the first pick.

    Example: referee brawl join Di Ed --paid
    """
    from referee.brawl import seating

    with opened(brawl, as_json) as organiser:
        report(organiser, as_json, seating.join(organiser, players, paid=paid))


@click.command()
@players_argument
@brawl_option
@json_flag
def leave(players: Sequence[str], brawl: str | None, as_json: bool) -> None:
    """Give up seats, before the draft.

    Example: referee brawl leave Ed
    """
    from referee.brawl import seating

    with opened(brawl, as_json) as organiser:
        report(organiser, as_json, seating.leave(organiser, players))


@click.command()
@players_argument
@click.option("--no", is_flag=True, help="They have not paid after all.")
@brawl_option
@json_flag
def paid(players: Sequence[str], no: bool, brawl: str | None, as_json: bool) -> None:
    """Note who has paid the entry fee.

    Example: referee brawl paid Ann Bo
    """
    from referee.brawl import seating

    with opened(brawl, as_json) as organiser:
        report(organiser, as_json, seating.note_fee(organiser, players, paid=not no))


@click.command()
@some_players_argument
@brawl_option
@json_flag
def close(players: Sequence[str], brawl: str | None, as_json: bool) -> None:
    """End a brawl early, for everyone or for some.

    Their records stand, and they are paired no more. Bots make any picks that they have left.
    A brawl closes by itself after 30 days.

    Example: referee brawl close Ed
    """
    from referee.brawl import seating

    with opened(brawl, as_json) as organiser:
        report(organiser, as_json, seating.close(organiser, players))


def _kind(typed: str) -> Kind:
    key = fold(typed.replace("-", " ").replace("_", " "))
    if found := named(key, KINDS, lambda kind: [kind, kind.replace(" ", "")], later_words=True):
        return found[0]
    advice = did_you_mean(key, KINDS) or f" The kinds are {listed(KINDS)}."
    raise BadInput(f"There is no kind of brawl called '{typed}'.{advice}")
