"""Tab completion and Ctrl-C, in a real bash on a real terminal."""

import os
import shutil
import sys
from pathlib import Path

import pexpect
import pytest

pytestmark = pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")

START_UP = "PS1='ready> '"


@pytest.fixture
def bash(tmp_path):
    """Opens a new terminal, for a user whose home is the test's folder."""
    (tmp_path / ".bashrc").write_text(START_UP)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = {**os.environ, "HOME": str(tmp_path), "PATH": path, "TERM": "dumb"}
    opened = []

    def terminal():
        opened.append(pexpect.spawn("bash", env=environment, cwd=tmp_path, encoding="utf-8"))
        opened[-1].expect_exact("ready> ")
        return opened[-1]

    yield terminal
    for each in opened:
        each.close(force=True)


def run(terminal, line):
    terminal.sendline(line)
    terminal.expect_exact("ready> ")
    return terminal.before


def test_tab_completes_once_that_is_installed(bash, referee, tmp_path):
    (tmp_path / "mydeck.txt").touch()
    referee("new", "aurora", "Ann", "Bo", "--name", "friday")
    run(bash(), "referee --install-completion")
    terminal = bash()
    for typed, completed in [
        ("referee ex", "port"),
        ("referee new ke", "yforge"),
        ("referee show fr", "iday"),
        ("referee print list aether sk", "ies"),
        ("referee print images --sides fr", "onts"),
        ("referee judge myd", "eck.txt"),
        ("referee deck check aurora myd", "eck.txt"),
        ("referee deck check aether skies --collection myd", "eck.txt"),
        ("referee new aurora Ann=myd", "eck.txt"),
    ]:
        terminal.send(f"{typed}\t")
        terminal.expect_exact(typed + completed)
        terminal.sendcontrol("u")


def test_installing_twice_adds_one_line_to_the_users_own(bash, tmp_path):
    terminal = bash()
    assert "Added a line" in run(terminal, "referee --install-completion")
    assert "Added a line" not in run(terminal, "referee --install-completion")
    lines = (tmp_path / ".bashrc").read_text().splitlines()
    assert lines == [START_UP, "source ~/.bash_completions/referee.sh"]


def test_showing_the_script_does_nothing_else(bash, tmp_path, home):
    assert "_REFEREE_COMPLETE" in run(bash(), "referee --show-completion new aurora Ann Bo")
    assert not home.exists()
    assert (tmp_path / ".bashrc").read_text() == START_UP


def test_ctrl_c_is_not_taken_for_a_refusal(bash, referee):
    referee("new", "aurora", "Ann", "Bo", "--first", "Ann")
    terminal = bash()
    terminal.sendline("referee play | cat")
    terminal.sendline("bo -3")
    terminal.expect("Bo")
    terminal.sendintr()
    terminal.expect_exact("ready> ")
    assert "Traceback" not in terminal.before
    assert "status 130" in run(terminal, "echo status ${PIPESTATUS[0]}")
