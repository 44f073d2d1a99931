"""Saved games: `show`, `log`, `games`, `export`, `delete` and `restore`."""

import shlex
from contextlib import closing
from datetime import datetime
from typing import Any

import click

from basics.text import fold
from referee.cli.encoding import write_utf8
from referee.cli.output import say, say_json
from referee.cli.parameters import Between, completer, json_flag
from referee.cli.tables import open_table, save_argument, save_names
from referee.language.names import find_player
from referee.store.folder import SaveFolder
from referee.store.format import SaveError
from referee.table import explain
from referee.table.position import log_json, position_json


@click.command()
@save_argument
@click.option("--as", "viewer", metavar="PLAYER", help="With that player's secrets.")
@json_flag
def show(save: str | None, viewer: str | None, as_json: bool) -> None:
    """Show a game's position.

    Example: referee show --as Ann
    """
    table = open_table(save)
    view = table.view(None if viewer is None else find_player(table.state.players, viewer).seat)
    if as_json:
        say_json({**position_json(view), "save": table.name})
    else:
        from referee.terminal.position import print_position

        print_position(view, table.rulebook)


@click.command()
@save_argument
@click.option("--last", metavar="N", type=Between(0), help="Only the last lines.")
@json_flag
def log(save: str | None, last: int | None, as_json: bool) -> None:
    """Show a game's history: each line, its number, and what it did.

    Example: referee log --last 5
    """
    table = open_table(save)
    lines = table.log(last=min(last, 1 << 31) if last else -1)
    if as_json:
        say_json([log_json(line, table.rulebook) for line in lines])
    else:
        say("\n".join(explain.log(lines, table.rulebook)))


@click.command()
@click.option("--deleted", is_flag=True, help="Name those that `restore` can bring back.")
@json_flag
def games(deleted: bool, as_json: bool) -> None:
    """List the saved games, the last one played first.

    Example: referee games
    """
    if deleted:
        rows = [{"name": name} for name in SaveFolder().deleted_names()]
    else:
        rows = [_summary(name) for name in save_names()]
    if as_json:
        say_json(rows)
    elif deleted:
        say("\n".join(row["name"] for row in rows) or "No game has been deleted.")
    elif not rows:
        say("There is no game yet. `referee` starts one.")
    else:
        width = max(len(row["name"]) for row in rows)
        say("\n".join(f"{row['name']:<{width}}  {_worded(row)}" for row in rows))


def _summary(name: str) -> dict[str, Any]:
    try:
        with closing((table := open_table(name)).save):
            view, played = table.view(), table.save.head().at
    except SaveError as error:
        return {"name": name, "error": str(error)}
    return {
        "name": name,
        "game": view.game,
        "players": [player.name for player in view.players],
        "turn": view.turn,
        "winner": view.winner,
        "played": datetime.fromtimestamp(played).isoformat(" ", "minutes"),
    }


def _worded(row: dict[str, Any]) -> str:
    if "error" in row:
        return str(row["error"])
    status = {None: f"turn {row['turn']}", "draw": "drawn"}.get(
        row["winner"], f"{row['winner']} won"
    )
    return f"{row['played']}  {row['game']:<8}  {', '.join(row['players'])}: {status}"


@click.command()
@save_argument
@click.option("--secrets", is_flag=True, help="With decks, recall picks and face-down units.")
@json_flag
def export(save: str | None, secrets: bool, as_json: bool) -> None:
    """Write a game as a scenario that `referee judge` replays.

    Example: referee export > game.txt
    """
    from cardsets.library import starter
    from referee.table.export import export as as_scenario

    table = open_table(save)
    bundled = {fold(card.name): card for card in starter(table.game.name)}
    lines = as_scenario(table, bundled, secrets=secrets)
    if as_json:
        say_json({"lines": lines})
    else:
        write_utf8()
        say("\n".join(lines))


@click.command()
@click.argument("save", shell_complete=completer(save_names), help="Its name.")
@json_flag
def delete(save: str, as_json: bool) -> None:
    """Put a saved game away, until `restore` brings it back.

    Example: referee delete keyforge-1
    """
    name = SaveFolder().delete(save)
    if as_json:
        say_json({"save": name})
    else:
        say(f"Deleted {name}. To bring it back: referee restore {shlex.quote(name)}")


@click.command()
@click.argument(
    "save", shell_complete=completer(lambda: SaveFolder().deleted_names()), help="Its name."
)
@click.option("--name", metavar="SAVE", help="A new name, if another game has taken it.")
@json_flag
def restore(save: str, name: str | None, as_json: bool) -> None:
    """Bring back a game that was deleted.

    Example: referee restore keyforge-1
    """
    restored = SaveFolder().restore(save, name)
    if as_json:
        say_json({"save": restored})
    else:
        say(f"Restored {restored}.")
