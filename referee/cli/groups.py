"""Groups of commands. A command is imported only when it is run, so that each starts quickly."""

from collections import UserDict
from importlib import import_module
from typing import Any

import click


class Group(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        """Click would sort them, and they are given in the order of their use."""
        return list(self.commands)


class LazyCommands(UserDict[str, Any]):
    """Commands by name, of which only the modules' names are kept until one is asked for.

    An entry is a module of the package and its commands, as in `("play", "new play do")`.
    """

    def __init__(self, package: str, *entries: tuple[str, str]) -> None:
        super().__init__(
            {name: f"{package}.{module}" for module, names in entries for name in names.split()}
        )

    def __getitem__(self, name: str) -> click.Command:
        members = vars(import_module(self.data[name])).values()
        commands = {each.name: each for each in members if isinstance(each, click.Command)}
        return commands[name]
