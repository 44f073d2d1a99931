"""Groups of commands. A command is imported only when it is run, so that each starts quickly."""

import sys
from collections import UserDict
from importlib import import_module
from typing import Any

import click

from referee.cli.output import INTERRUPTED


class Group(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        """Click would sort them, and they are given in the order of their use."""
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        """Click would end Ctrl-C with the status that stands for a refusal."""
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)


class LazyCommands(UserDict[str, Any]):
    """Commands by name. Each entry is a module of the package, and the names of its commands."""

    def __init__(self, package: str, *entries: tuple[str, str]) -> None:
        super().__init__(
            {name: f"{package}.{module}" for module, names in entries for name in names.split()}
        )

    def __getitem__(self, name: str) -> click.Command:
        members = vars(import_module(self.data[name])).values()
        commands = {each.name: each for each in members if isinstance(each, click.Command)}
        return commands[name]
