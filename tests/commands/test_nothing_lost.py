"""Kills, two writers, full disks and damaged saves, with real processes."""

import ctypes
import os
import random
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing

import pytest

from tests.sampling import slow

posix = pytest.mark.skipif(os.name != "posix", reason="needs fork, signals and resource limits")

# Forks a `referee play` for each request, which spares the test 200 start-ups of Python.
NURSERY = """
import os, sys
from referee.cli import main, play
from referee import games
games.load("keyforge")
while kind := os.read(0, 1):
    if not (child := os.fork()):
        print(os.getpid(), flush=True)
        sys.stdin, sys.argv = open("lines.txt"), ["referee", "play"]
        if kind == b"s":  # As the screen does it.
            quick = play.open_table(None).save.quick_commits()
            quick.__enter__()
        main.main()
    os.waitpid(child, 0)
    print("\\ngone", flush=True)
"""


@pytest.fixture
def save(referee, home):
    referee("new", "keyforge", "Ann", "Bo", "--first", "Ann", "--name", "game")
    return home / "games" / "game.referee"


def amber(referee):
    return [player["amber"] for player in referee("show", "game", "--json").json["players"]]


@posix
@pytest.mark.parametrize("kills", [8, slow(200)])
def test_kills_lose_no_acknowledged_line_and_leave_no_half_line(referee, save, tmp_path, kills):
    (tmp_path / "lines.txt").write_text("ann +1; bo +1\n" * 100_000)
    dice, stored = random.Random(1), 0
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([sys.executable, "-c", NURSERY], cwd=tmp_path, **pipes) as nursery:
        for kill in range(kills):
            print(end="s" if kill >= kills // 2 else "p", file=nursery.stdin, flush=True)
            child = int(nursery.stdout.readline())
            said = [nursery.stdout.readline()] if kill % 4 else []
            time.sleep(dice.uniform(0, 0.02))
            os.kill(child, signal.SIGKILL)
            said += iter(nursery.stdout.readline, "gone\n")
            acknowledged = stored + sum(line.startswith("Ann") for line in said)
            stored, bo = amber(referee)
            assert stored == bo
            assert stored - acknowledged in (0, 1)
    assert stored >= kills * 3 // 4


def test_two_writers_both_count(referee, save, tmp_path):
    (tmp_path / "lines.txt").write_text("ann +1\n" * 100)
    command = [sys.executable, "-m", "referee", "play", "game"]
    with (tmp_path / "lines.txt").open() as one, (tmp_path / "lines.txt").open() as other:
        writers = [
            subprocess.Popen(command, stdin=f, stdout=subprocess.DEVNULL) for f in (one, other)
        ]
        assert [writer.wait() for writer in writers] == [0, 0]
    assert amber(referee) == [200, 0]


@posix
def test_a_full_disk_is_reported_and_the_line_is_not_shown_as_done(referee, process, save):
    import resource

    def no_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    run = process("do", "+3", preexec_fn=no_room)
    assert (run.status, run.out) == (2, "")
    assert "'game'" in run.err and "disk is full" in run.err
    assert process("new", "aurora", "Ann", "Bo", preexec_fn=no_room).status == 2
    assert [game["name"] for game in referee("games", "--json").json] == ["game"]
    assert amber(referee) == [0, 0]


def obey_permissions():
    """Root writes anywhere, unless it gives up CAP_DAC_OVERRIDE."""
    if os.geteuid() == 0:
        ctypes.CDLL(None).prctl(24, 1, 0, 0, 0)


@posix
def test_a_read_only_folder_is_reported_and_can_still_be_read(referee, process, save):
    save.parent.chmod(0o555)
    try:
        probe = ["touch", save.parent / "probe"]
        if subprocess.run(probe, preexec_fn=obey_permissions, capture_output=True).returncode == 0:
            pytest.skip("this user cannot be kept from writing")
        run = process("do", "+3", preexec_fn=obey_permissions)
        assert (run.status, run.out, "read-only" in run.err) == (2, "", True)
        assert process("show", preexec_fn=obey_permissions).status == 0
        assert process("new", "aurora", "A", "B", preexec_fn=obey_permissions).status == 2
    finally:
        save.parent.chmod(0o755)
    assert amber(referee) == [0, 0]


def sql(statement):
    def harm(save):
        with closing(sqlite3.connect(save)) as database, database:
            database.execute(statement)

    return harm


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        (lambda save: save.write_bytes(b"not a database" * 100), "damaged"),
        (lambda save: save.write_bytes(b""), "damaged"),
        (lambda save: save.write_bytes(save.read_bytes()[:5000]), "damaged"),
        (sql("UPDATE entry SET state = x'00ff'"), "damaged"),
        (sql("UPDATE entry SET events = '[7]'"), "damaged"),
        (sql("UPDATE save SET head = 99"), "damaged"),
        (sql("UPDATE save SET about = '[]'"), "damaged"),
        (sql("DROP TABLE save"), "damaged"),
        (sql("PRAGMA user_version = 99"), "newer version"),
    ],
)
def test_a_bad_save_is_refused_by_name_and_left_alone(referee, save, harm, cause):
    referee("new", "aurora", "Ann", "Bo", "--name", "sound")
    harm(save)
    before = save.read_bytes()
    for command in (["do", "+1", "--save"], ["show"], ["log"], ["export"], ["play"]):
        run = referee(*command, "game")
        assert (run.status, "'game'" in run.err, cause in run.err) == (2, True, True), run.err
    listed = {game["name"]: game for game in referee("games", "--json").json}
    assert (listed["sound"]["game"], cause in listed["game"]["error"]) == ("aurora", True)
    assert save.read_bytes() == before
