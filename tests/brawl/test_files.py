"""Saves that are copied or many, and the lists that the commands write."""

import shutil
from pathlib import Path

import pytest


@pytest.fixture
def copy(home):
    folder = home / "brawls"
    return lambda name: shutil.copy(folder / "fri.referee", folder / f"{name}.referee")


def test_a_copied_brawl_books_each_match_once(brawl, copy):
    brawl.ready("Ann", "Bo", "Cy", "Di", name="fri")
    copy("fri copy")
    assert len(brawl.json("pair")["pairings"]) == 2
    assert "Ann record 0-0 → 1-0" in brawl("result", "Ann").out
    assert len(brawl.json("standings")["standings"]) == 4


@pytest.mark.slow
def test_copies_that_have_diverged_count_each_player_once(brawl, copy):
    brawl("new", "Ann", "Bo", "Gone", "--name", "fri")
    copy("backup")
    brawl("leave", "Gone", "--brawl", "fri")
    copy("other")
    for name, latecomer in [("other", "Di"), ("fri", "Cy")]:
        brawl("join", latecomer, "--brawl", name)
        brawl("draft", "--auto")
        brawl("codex")
    paired = [name for pairing in brawl.json("pair")["pairings"] for name in pairing["players"]]
    assert sorted(paired) == sorted(brawl.records()) == ["Ann", "Bo", "Cy", "Di"]


@pytest.mark.slow
def test_undo_does_not_take_a_step_back_again_in_a_copy(brawl, copy):
    brawl("new", "Ann", "--name", "fri")
    brawl("join", "Bo")
    brawl("join", "Cy")
    copy("fri copy")
    assert "Cy takes" in brawl("undo").out
    assert "Bo takes" in brawl("undo").out


@pytest.mark.slow
def test_more_brawls_than_files_may_be_open(brawl, copy, process):
    resource = pytest.importorskip("resource")
    brawl.ready("Ann", "Bo", name="fri")
    for number in range(60):
        copy(number)
    for command in ("list", "pair", "undo"):
        few_files = lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (32, 32))  # noqa: E731
        run = process("brawl", command, preexec_fn=few_files)
        assert (run.status, run.err) == (0, "")


@pytest.mark.parametrize(
    ("command", "file"),
    [
        (["codex", "Ann", "-o", "mine.txt"], "mine.txt"),
        (["bag", "Ann", "-o", "mine.txt"], "mine.txt"),
        (["simulate", "--out", "."], "seat-8.txt"),
    ],
)
@pytest.mark.slow
def test_a_list_is_written_again_but_never_over_an_edited_one(brawl, command, file):
    brawl.ready("Ann")
    brawl(*command)
    brawl(*command)
    Path(file).write_text("my own work", encoding="utf-8")
    before = {path: path.read_bytes() for path in Path().glob("*.txt")}
    assert "is not replaced" in brawl.fails(2, *command)
    assert {path: path.read_bytes() for path in Path().glob("*.txt")} == before


def test_the_help_of_result_names_its_arguments(brawl):
    usage, *rest = brawl("result", "--help").out.splitlines()
    assert usage.count("[") == usage.count("]") and "The winner" in "".join(rest)
