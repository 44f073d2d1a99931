"""`--install-completion` and `--show-completion`. Click writes the shell's script."""

import os
import subprocess
from pathlib import Path

import click
import shellingham
from click.shell_completion import get_completion_class

from basics import files
from basics.encoding import decoded
from basics.errors import BadInput
from referee.cli.output import say

_SHELLS = ("bash", "zsh", "fish", "powershell", "pwsh")


def show(referee: click.Command) -> None:
    say(_script(referee, _shell()))


def install(referee: click.Command) -> None:
    """Write the script, and have the shell's start-up file load it."""
    shell = _shell()
    script, start_up, line = _places(shell)
    files.write({script: _script(referee, shell).encode()}, files.always)
    if start_up and not (start_up.exists() and line in decoded(start_up.read_bytes())):
        files.append_text(start_up, f"{line}\n", "a shell's start-up file", lambda text: True)
        say(f"Added a line to {start_up}.")
    say(f"Wrote {script}. Tab completes in each new terminal.")


def _shell() -> str:
    try:
        shell: str = shellingham.detect_shell()[0]
    except shellingham.ShellDetectionFailure:
        shell = ""
    if shell not in _SHELLS:
        raise BadInput("There is completion for bash, zsh, fish and PowerShell. Run this in one.")
    return shell


def _script(referee: click.Command, shell: str) -> str:
    completer = get_completion_class("powershell" if shell == "pwsh" else shell)
    assert completer
    return completer(referee, {}, "referee", "_REFEREE_COMPLETE").source()


def _places(shell: str) -> tuple[Path, Path | None, str]:
    """Return where the script goes, the start-up file that must load it, and the line that does."""
    home = Path.home()
    if shell == "bash":
        script = ".bash_completions/referee.sh"
        return home / script, home / ".bashrc", f"source ~/{script}"
    if shell == "zsh":
        start_up = Path(os.environ.get("ZDOTDIR") or home, ".zshrc")
        # Found through `fpath` in place of being sourced, the script would miss the second Tab.
        ready = "(( $+functions[compdef] )) || { autoload -Uz compinit; compinit }"
        return home / ".zfunc/_referee", start_up, f"{ready}; source ~/.zfunc/_referee"
    if shell == "fish":
        settings = Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config")
        return settings / "fish/completions/referee.fish", None, ""
    ask = "[Console]::OutputEncoding = [Text.Encoding]::UTF8; $PROFILE"
    answer = subprocess.check_output([shell, "-NoProfile", "-Command", ask], encoding="utf-8-sig")
    profile = Path(answer.strip())
    return profile.with_name("referee.ps1"), profile, '. "$PSScriptRoot/referee.ps1"'
