"""`brawl pair`, `duel`, `result` and `standings`."""

from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Any

import typer

from basics.errors import BadInput
from basics.text import fold
from basics.wording import listed
from referee.brawl.rules import refusal
from referee.brawl.state import Match, Outcome
from referee.cli.brawl.common import BrawlName, on_terminal, opened, report, tell
from referee.cli.output import say
from referee.cli.parameters import JsonFlag
from referee.kernel.events import Event

if TYPE_CHECKING:
    from referee.brawl.field import Entrant, Field
    from referee.brawl.room import Room

MatchNumber = Annotated[
    int | None, typer.Option("--match", metavar="N", help="Which match, if they have several.")
]
EveryBrawl = Annotated[bool, typer.Option("--all", help="With the brawls that have closed.")]
_BETWEEN_NAMES = ("beat", "beats", "v", "vs", "vs.", "against")


def pair(
    players: Annotated[
        list[str] | None, typer.Argument(metavar="PLAYER PLAYER", help="Pair just these two.")
    ] = None,
    by_hand: Annotated[
        bool, typer.Option("--by-hand", help="Though their records or kinds differ.")
    ] = False,
    unlisted: Annotated[
        bool, typer.Option("--no-lists", help="Though no bag or codex was entered.")
    ] = False,
    cancel: Annotated[
        bool, typer.Option("--cancel", help="Call off this player's unfinished match.")
    ] = False,
    brawl: Annotated[
        str | None, typer.Option(metavar="NAME", help="Pair within this pod alone.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Pair the free players of all pods, by their records.

    A player who is in several brawls can be named as Ann@brawl-2.

    Example: referee brawl pair
    """
    from referee.brawl import gauntlet
    from referee.brawl.pod import check_started
    from referee.terminal.brawl.reports import round_json

    names = _names(players or [])
    if cancel and not names:
        raise BadInput("--cancel needs a player, as in `referee brawl pair --cancel Ann`.")
    if not cancel and (names or by_hand) and len(names) != 2:
        raise BadInput("Name two players, as in `referee brawl pair Ann Bo`, or none for everyone.")

    waiting: dict[Entrant, str] = {}
    earlier: list[int] = []

    def rule(field: "Field") -> list[Event]:
        earlier.append(field.gauntlet.last_number)
        if cancel:
            return gauntlet.cancel(field, _unfinished(room, field, names, None))
        if not names:
            if not (entrants := room.in_view(field)):
                check_started(room.current.state)
            made = gauntlet.pair_all(field, entrants, unlisted=unlisted)
            waiting.update(made.waiting)
            return made.events
        one, other = _likeliest(field, *_both(room, field, names), unlisted)
        return gauntlet.pair_two(field, one, other, by_hand=by_hand, unlisted=unlisted)

    with opened(brawl, as_json) as room:
        events = room.change_gauntlet("pair", rule)
        _report(room, as_json, events, **round_json(room.field(), earlier[0], waiting))


def duel(
    players: Annotated[
        list[str] | None, typer.Argument(metavar="PLAYER", help="Either player of the match.")
    ] = None,
    match: MatchNumber = None,
    first: Annotated[
        str | None, typer.Option(metavar="NAME", help="Who goes first. Otherwise dice decide.")
    ] = None,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="K=V", help="A house rule, such as timed=on.")
    ] = None,
    brawl: BrawlName = None,
    as_json: JsonFlag = False,
) -> None:
    """Play a match at the referee's table, with both codexes.

    Its result goes to the gauntlet by itself, and follows an undo in the game.
    The same command goes back to a duel that was left.

    Example: referee brawl duel Ann
    """
    from referee.brawl import duels
    from referee.brawl.saves import UNTYPED

    def start(field: "Field") -> list[Event]:
        chosen = _unfinished(room, field, names, match)
        if table := duels.table_of(chosen):
            with closing(table.save):
                table.save.touch()
            if first or rule:
                raise BadInput(f"{table.save.name} has begun: too late for --first or --rule.")
            return [Event((), f"Match {chosen.number} goes on in the game {table.save.name}")]
        cards = []
        for entrant in field.players_of(chosen):
            with closing((own := room.open(entrant.brawl)).save):
                cards.append(own.cards)
        leader = None if first is None else _side(room, field, chosen, first)
        return duels.start(field, chosen, cards, leader, rule or [])

    names = _names(players or [])
    with opened(brawl, as_json) as room:
        events = room.change_gauntlet("duel", start)
        game = _unfinished(room, room.field(), names, match).duel
        assert game
        save = game.save
        if as_json:
            report(room, True, events, save=save)
        elif on_terminal():
            from referee.cli.play import sit_down
            from referee.cli.tables import open_table

            sit_down(open_table(save))
            news = room.change_gauntlet(UNTYPED, duels.collect)
            report(room, False, news or [Event((), f"The duel is saved as {save}")])
        else:
            tell(events)
            say(f"Next: `referee play {save}` opens the table. The result comes back by itself.")


def result(
    players: Annotated[
        list[str],
        typer.Argument(metavar="PLAYER", help="The winner, and then the loser if you like."),
    ],
    draw: Annotated[bool, typer.Option("--draw", help="The match was drawn.")] = False,
    clear: Annotated[
        bool, typer.Option("--clear", help="The match is not over after all.")
    ] = False,
    match: MatchNumber = None,
    brawl: BrawlName = None,
    as_json: JsonFlag = False,
) -> None:
    """Enter who won a match, or correct it.

    To correct a result, name both players: the winner first.

    Example: referee brawl result Ann
    """
    from referee.brawl import gauntlet

    if draw and clear:
        raise BadInput("Give --draw or --clear, and not both.")
    names = _names(players)

    def enter(field: "Field") -> list[Event]:
        winner, loser = _both(room, field, names)
        chosen = gauntlet.match_of(field, winner, loser, match)
        won: Outcome = 1 if _side(room, field, chosen, names[0]) else 0
        return gauntlet.record(field, chosen, None if clear else "draw" if draw else won)

    with opened(brawl, as_json) as room:
        _report(room, as_json, room.change_gauntlet("result", enter))


def standings(
    every: EveryBrawl = False,
    brawl: Annotated[str | None, typer.Option(metavar="NAME", help="This pod alone.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Show the standings and the matches of all open brawls.

    Example: referee brawl standings
    """
    from referee.terminal.brawl.reports import standings_json, standings_lines

    with opened(brawl, as_json) as room:
        field = room.field()
        entrants = field.entrants if every else room.in_view(field)
        lines = standings_lines(field, entrants)
        report(room, as_json, [], lines, **standings_json(field, entrants))


def _report(room: "Room", as_json: bool, events: list[Event], **facts: Any) -> None:
    from referee.terminal.brawl.reports import standings_json

    field = room.field()
    report(room, as_json, events, [], **standings_json(field, room.in_view(field)), **facts)


def _likeliest(
    field: "Field", one: list["Entrant"], other: list["Entrant"], unlisted: bool
) -> tuple["Entrant", "Entrant"]:
    """Of two players' several brawls, those in which the rules let them meet."""
    from referee.brawl.gauntlet import obstacle

    def unlikeliness(pair: tuple["Entrant", "Entrant"]) -> tuple[int, bool, bool]:
        a, b = pair
        obstacles = sum(obstacle(field, each, unlisted=unlisted) is not None for each in pair)
        return obstacles, a.pod.kind != b.pod.kind, a.record != b.record

    return min(((a, b) for a in one for b in other), key=unlikeliness)


def _unfinished(room: "Room", field: "Field", names: list[str], number: int | None) -> Match:
    from referee.brawl.gauntlet import match_of

    if names:
        player, opponent = _both(room, field, names)
        found = [match_of(field, player, opponent, number)]
    else:
        found = [m for m in field.matches if m.number == number or number is m.outcome is None]
    if not found:
        facts = "No match is waiting" if number is None else f"There is no match {number}"
        raise refusal("AS-12.6", facts, "`referee brawl pair` makes the pairings.")
    if len(found) > 1:
        choices = listed((field.worded(match) for match in found), "or")
        raise BadInput(f"Name a player of the match: {choices}.")
    if (match := found[0]).outcome is not None:
        advice = "`referee brawl result --clear`, with both players, opens it again."
        raise refusal("AS-12.5", f"Match {match.number} is over: {field.worded(match)}", advice)
    return match


def _both(
    room: "Room", field: "Field", names: list[str]
) -> tuple[list["Entrant"], list["Entrant"]]:
    player, *opponent = (room.entries(field, name) for name in names)
    return player, opponent[0] if opponent else []


def _side(room: "Room", field: "Field", match: Match, player: str) -> int:
    theirs = {entrant.side for entrant in room.entries(field, player)}
    for place, side in enumerate(match.sides):
        if side in theirs:
            return place
    raise BadInput(f"'{player}' is not in match {match.number}: {field.worded(match)}.")


def _names(words: list[str]) -> list[str]:
    """`Ann beat Bo` is Ann and Bo."""
    if len(words) == 3 and fold(words[1]) in _BETWEEN_NAMES:
        return [words[0], words[2]]
    if len(words) > 2:
        raise BadInput("A match has two players. Put quotes around a name that has a space.")
    return words
