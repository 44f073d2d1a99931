"""The table screen: the position, the last changes, and a prompt."""

from referee.terminal.screen.application import run_screen
from referee.terminal.screen.phones import Phones

__all__ = ["Phones", "run_screen"]
