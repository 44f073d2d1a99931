"""`rules`: read the rulebook."""

import shutil
import textwrap
from collections.abc import Sequence
from itertools import groupby
from typing import Any

import click

from basics.errors import BadInput
from referee import games
from referee.cli.output import say, say_json
from referee.cli.parameters import game_argument, json_flag
from referee.kernel.rulebook import Rule
from referee.table import lookup


@click.command()
@game_argument
@click.argument("words", metavar="[ID or WORDS]", nargs=-1, help="A rule, or a search.")
@json_flag
def rules(game: str, words: Sequence[str], as_json: bool) -> None:
    """Read the rulebook, see a rule within its section, or search.

    Example: referee rules aurora TA-5.5
    """
    rulebook, typed = games.rulebook(game), " ".join(words)
    named = lookup.by_id(rulebook, typed)
    found = named or (lookup.search(rulebook, typed) if typed else list(rulebook))
    if as_json:
        say_json([_as_json(rule) for rule in found])
    elif not found:
        raise BadInput(f"No rule mentions '{typed}'.")
    elif named and len(named) == 1:
        _print(rulebook.section(named[0].section), marked=named[0])
    else:
        _print(found)
        if not typed:
            say(_wrapped(f"Facts from: {rulebook.source}", ""))


def _as_json(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.id,
        "text": rule.text,
        "origin": rule.origin,
        "section": rule.section,
        "option": rule.option or None,
        "enforced": rule.enforced,
        "reference": rule.reference or None,
    }


def _print(found: list[Rule], marked: Rule | None = None) -> None:
    for section, members in groupby(found, key=lambda rule: rule.section):
        say(section)
        for rule in members:
            origin = rule.label.removeprefix(rule.id).strip()
            remark = ": ".join(filter(None, (origin, rule.option)))
            text = f"({remark}) {rule.text}" if remark else rule.text
            if rule.reference:
                text += f" [For reference: {rule.reference}]"
            say(_wrapped(text, f"{'>' if rule is marked else ' '} {rule.id:<8}"))
        say()


def _wrapped(text: str, lead: str) -> str:
    width = max(40, min(100, shutil.get_terminal_size().columns))
    return textwrap.fill(
        text, width, initial_indent=lead, subsequent_indent=" " * len(lead), break_on_hyphens=False
    )
