"""The table screen: the position, the last changes, and a prompt."""

from referee.terminal.screen.application import run_screen

__all__ = ["run_screen"]
