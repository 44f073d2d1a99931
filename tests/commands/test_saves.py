"""Which game a command goes to, and what a save holds however its screen ended."""

import os
import shutil
import signal
import sqlite3
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

from referee.store.save import sqlite_uri
from referee.table.table import Table
from tests.screen.terminal import Terminal


def lives(referee, *save):
    return {p["name"]: p["life"] for p in referee("show", *save, "--json").json["players"]}


@pytest.fixture(params=[signal.SIGHUP, signal.SIGKILL], ids=["closed", "killed"])
def ended(request, home):
    """The save of a game whose screen ended just after `bo -3`."""
    screen = Terminal("new", "aurora", "Ann", "Bo", "--first", "Ann", "--name", "a")
    screen.see("help").enter("bo -3", "20 → 17").press("x").until(lambda: "x" in screen.prompt)
    screen.child.kill(request.param)
    screen.child.wait()
    return home / "games" / "a.referee"


def test_the_one_file_holds_every_line_that_was_shown(referee, ended, tmp_path):
    shutil.copyfile(ended, tmp_path / "copy.referee")
    assert lives(referee, "copy.referee") == {"Ann": 20, "Bo": 17}


def test_looking_at_a_game_never_makes_it_the_last_played(referee, ended):
    referee("new", "aurora", "Cy", "Di", "--first", "Cy", "--name", "b")
    referee("do", "-1")
    for command in (["games"], ["show", "a"], ["log", "a"], ["export", "a"]):
        assert referee(*command).status == 0
    os.utime(ended, (2e9, 2e9))
    assert referee("do", "+1", "--json").json["save"] == "b"
    assert [game["name"] for game in referee("games", "--json").json] == ["b", "a"]


def test_a_deleted_game_does_not_come_back(referee, home):
    referee("new", "aurora", "Ann", "Bo", "--name", "a")
    file, table = home / "games" / "a.referee", Table.open("a")
    with table.save.quick_commits():
        table.run("bo -3")
        log = file.with_name("a.referee-wal").read_bytes()
    table.save.close()
    file.unlink()
    file.with_name("a.referee-wal").write_bytes(log)
    referee("new", "aurora", "Cy", "Di", "--name", "a")
    assert lives(referee) == {"Cy": 20, "Di": 20}


@pytest.mark.parametrize("record", [None, b"", b"7", b"[[]]"])
def test_without_the_record_the_saves_say_which_was_last(referee, home, record):
    for name in "abc":
        referee("new", "aurora", "Ann", "Bo", "--name", name)
    referee("do", "-1", "--save", "b")
    file = home / "played" / "games.json"
    file.unlink() if record is None else file.write_bytes(record)
    assert [game["name"] for game in referee("games", "--json").json] == ["b", "c", "a"]


def test_a_save_that_is_copied_in_is_not_the_last_played(referee, home):
    referee("new", "aurora", "Ann", "Bo", "--name", "mine")
    shutil.copyfile(home / "games" / "mine.referee", home / "games" / "theirs.referee")
    assert referee("do", "-1", "--json").json["save"] == "mine"


def test_a_command_opens_only_the_save_that_it_needs(referee, home, monkeypatch):
    for name in "abcde":
        referee("new", "aurora", "Ann", "Bo", "--name", name)
    opened, connect = [], sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda f, **k: opened.append(f) or connect(f, **k))
    assert referee(stdin="-1\n").status == referee("do", "-1").status == 0
    assert {uri.rpartition("/")[2] for uri in opened} == {"e.referee?mode=rw"}


def test_a_network_path_is_no_authority_for_sqlite(tmp_path):
    assert sqlite_uri(PureWindowsPath(r"\\nas\club\a b.db")) == "file:////nas/club/a%20b.db"
    assert sqlite_uri(PureWindowsPath(r"C:\club\a.db")) == "file:///C:/club/a.db"
    # Here too two slashes begin a path, so SQLite can be seen to accept the form.
    uri = sqlite_uri(PureWindowsPath(f"/{tmp_path}/a.db"))
    with closing(sqlite3.connect(uri, uri=True)) as database:
        database.execute("CREATE TABLE t (a)")
    assert (tmp_path / "a.db").exists()


def test_a_commit_asks_macos_for_a_full_sync(referee, monkeypatch):
    referee("new", "aurora", "Ann", "Bo")
    connections, connect = [], sqlite3.connect

    def watched(*arguments, **settings):
        connections.append(connect(*arguments, **settings))
        return connections[-1]

    monkeypatch.setattr(sqlite3, "connect", watched)
    referee("do", "-1")
    assert connections[-1].execute("PRAGMA fullfsync").fetchone()[0] == 1
