"""`print tokens`, `print mat` and `print reference`."""

from pathlib import Path

import click

from basics.errors import BadInput
from cardsets.schema import TITLES
from referee.cli.parameters import Between, game_argument
from referee.cli.printing.job import job
from referee.cli.printing.options import Output, ink_saving_flag, output_options

_MOST_SEATS = 8


@click.command()
@game_argument
@output_options
@click.option(
    "--seats",
    type=Between(2, _MOST_SEATS),
    help="KeyForge: 2 to 8 players. By default 8.",
)
@ink_saving_flag
def tokens(game: str, output: Output, seats: int | None, ink_saving: bool) -> None:
    """Print a game's tokens.

    Example: referee print tokens keyforge --seats 4 -o tokens.pdf
    """
    from printables.aids.tokens import draw_tokens
    from printables.games import design_of

    most = design_of(game).most_seats
    if (seats or most) > most:
        raise BadInput(f"{TITLES[game]} is for {most} players, so --seats cannot be {seats}.")
    with job(output) as document:
        draw_tokens(document, game, output.paper_size, seats or most, ink_saving=ink_saving)


@click.command()
@game_argument
@output_options
@ink_saving_flag
def mat(game: str, output: Output, ink_saving: bool) -> None:
    """Print two players' mats, at real card size, in tiles.

    Example: referee print mat aurora -o mat.pdf
    """
    from printables.aids.mat import draw_mat

    with job(output) as document:
        draw_mat(document, game, output.paper_size, ink_saving=ink_saving)


@click.command()
@game_argument
@output_options
@click.option("--all", "whole", is_flag=True, help="Every rule, on several pages.")
def reference(game: str, output: Output, whole: bool) -> None:
    """Print the rules that come up in play, on one page.

    Example: referee print reference keyforge -o rules.pdf
    """
    import rtoml

    from printables.aids.reference import Rule, draw_reference
    from referee.games import rulebook

    rules = rulebook(game)
    choice = Path(__file__).with_name("reference.toml").read_text(encoding="utf-8")
    chosen = rtoml.loads(choice)[game]
    wanted = [(title, rules[each]) for title, ids in chosen.items() for each in ids.split()]
    chapters: dict[str, list[Rule]] = {}
    for title, rule in [(rule.section, rule) for rule in rules] if whole else wanted:
        option = (
            f" Choices, the default first: `{rule.option}`"
            if rule.option and rule.origin == "house"
            else ""
        )
        chapters.setdefault(title, []).append(Rule(rule.label, rule.text + option))
    rest = "" if whole else f" For the other rules: referee rules {game}"
    with job(output) as document:
        source = f"Sources: {rules.source}{rest}"
        draw_reference(document, TITLES[game], chapters, output.paper_size, source)
