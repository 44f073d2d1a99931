"""What import-linter cannot see: attributes that reach behind the table, and games in strings."""

import ast
from pathlib import Path

import referee
from cardsets.schema import TITLES

SOURCE = Path(referee.__file__).parent
BEHIND_THE_TABLE = {"state", "interpreter", "save", "context", "refusals"}


def nodes(folders):
    for file in (file for folder in folders for file in (SOURCE / folder).rglob("*.py")):
        place = file.relative_to(SOURCE)
        if "brawl" not in place.parts and file.stem not in TITLES:
            yield from ((place, node) for node in ast.walk(ast.parse(file.read_bytes())))


def test_the_terminal_reaches_nothing_behind_the_table():
    assert not [
        f"{place}:{node.lineno}"
        for place, node in nodes(["terminal"])
        if isinstance(node, ast.Attribute) and node.attr in BEHIND_THE_TABLE
    ]


def test_only_a_game_names_itself():
    assert not [
        f"{place}:{node.lineno}"
        for place, node in nodes(["cli", "kernel", "language", "store", "table", "terminal"])
        if isinstance(node, ast.Constant) and node.value in TITLES
    ]
