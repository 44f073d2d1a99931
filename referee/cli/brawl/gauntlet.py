"""`brawl pair`, `duel`, `result` and `standings`."""

from collections.abc import Sequence

import click
from msgspec import to_builtins

from basics.errors import BadInput
from basics.text import fold
from referee.cli.brawl.parameters import all_flag, brawl_option
from referee.cli.brawl.reporting import on_terminal, opened, report, tell
from referee.cli.output import say
from referee.cli.parameters import json_flag
from referee.kernel.events import Event

match_option = click.option(
    "--match", metavar="N", type=int, help="Which match, if they have several."
)
_BETWEEN_NAMES = ("beat", "beats", "v", "vs", "vs.", "against")


@click.command()
@click.argument("players", metavar="[PLAYER PLAYER]", nargs=-1, help="Pair just these two.")
@click.option("--by-hand", is_flag=True, help="Though their records or kinds differ.")
@click.option("--no-lists", "unlisted", is_flag=True, help="Though no bag or codex was entered.")
@click.option("--cancel", is_flag=True, help="Call off this player's unfinished match.")
@click.option("--brawl", metavar="NAME", help="Pair within this pod alone.")
@json_flag
def pair(
    players: Sequence[str],
    by_hand: bool,
    unlisted: bool,
    cancel: bool,
    brawl: str | None,
    as_json: bool,
) -> None:
    """Pair the free players of all pods, by their records.

    A player who is in several brawls can be named as Ann@brawl-2.

    Example: referee brawl pair
    """
    from referee.brawl import matches
    from referee.brawl.gauntlet import Round

    names = _names(players)
    if cancel and not names:
        raise BadInput("--cancel needs a player, as in `referee brawl pair --cancel Ann`.")
    if not cancel and (names or by_hand) and len(names) != 2:
        raise BadInput("Name two players, as in `referee brawl pair Ann Bo`, or none for everyone.")
    with opened(brawl, as_json) as organiser:
        if cancel:
            made = Round(matches.cancel(organiser, names))
        else:
            made = matches.pair(organiser, names, by_hand=by_hand, unlisted=unlisted)
        facts = to_builtins(organiser.standings_view())
        facts["pairings"] = [to_builtins(pairing) for pairing in made.pairings]
        facts["waiting"] = [to_builtins(player) for player in made.waiting]
        report(organiser, as_json, made.events, **facts)


@click.command()
@click.argument("players", nargs=-1, help="Either player of the match.")
@match_option
@click.option("--first", metavar="NAME", help="Who goes first. Otherwise dice decide.")
@click.option("--rule", metavar="K=V", multiple=True, help="A house rule, such as timed=on.")
@brawl_option
@json_flag
def duel(
    players: Sequence[str],
    match: int | None,
    first: str | None,
    rule: Sequence[str],
    brawl: str | None,
    as_json: bool,
) -> None:
    """Play a match at the referee's table, with both codexes.

    Its result goes to the gauntlet by itself, and follows an undo in the game.
    The same command goes back to a duel that was left.

    Example: referee brawl duel Ann
    """
    from referee.brawl import matches

    names = _names(players)
    with opened(brawl, as_json) as organiser:
        save, events = matches.duel(organiser, names, match, first, rule)
        if as_json:
            report(organiser, True, events, save=save)
        elif on_terminal():
            from referee.cli.play import sit_down
            from referee.cli.tables import open_table

            sit_down(open_table(save))
            news = organiser.collect_duels()
            report(organiser, False, news or [Event((), f"The duel is saved as {save}")])
        else:
            tell(events)
            say(f"Next: `referee play {save}` opens the table. The result comes back by itself.")


@click.command()
@click.argument(
    "players", nargs=-1, required=True, help="The winner, and then the loser if you like."
)
@click.option("--draw", is_flag=True, help="The match was drawn.")
@click.option("--clear", is_flag=True, help="The match is not over after all.")
@match_option
@brawl_option
@json_flag
def result(
    players: Sequence[str],
    draw: bool,
    clear: bool,
    match: int | None,
    brawl: str | None,
    as_json: bool,
) -> None:
    """Enter who won a match, or correct it.

    To correct a result, name both players: the winner first.

    Example: referee brawl result Ann
    """
    from referee.brawl import matches

    if draw and clear:
        raise BadInput("Give --draw or --clear, and not both.")
    names = _names(players)
    with opened(brawl, as_json) as organiser:
        events = matches.enter_result(
            organiser, names, match, "clear" if clear else "draw" if draw else "won"
        )
        report(organiser, as_json, events, **to_builtins(organiser.standings_view()))


@click.command()
@all_flag
@click.option("--brawl", metavar="NAME", help="This pod alone.")
@json_flag
def standings(every: bool, brawl: str | None, as_json: bool) -> None:
    """Show the standings and the matches of all open brawls.

    Example: referee brawl standings
    """
    from referee.terminal.brawl.reports import standings_lines

    with opened(brawl, as_json) as organiser:
        view = organiser.standings_view(with_closed=every)
        report(organiser, as_json, [], standings_lines(view), **to_builtins(view))


def _names(words: Sequence[str]) -> list[str]:
    """Return the players' names among some words, such as `Ann beat Bo`."""
    if len(words) == 3 and fold(words[1]) in _BETWEEN_NAMES:
        return [words[0], words[2]]
    if len(words) > 2:
        raise BadInput("A match has two players. Put quotes around a name that has a space.")
    return list(words)
