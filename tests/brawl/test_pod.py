"""Seats, fees, undo, and the saves behind them."""

import re
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest

from referee.brawl.saves import Brawl
from referee.brawl.table import DraftTable

FROZEN = Path(__file__).parent.parent / "frozen" / "v1"


def names(pod):
    return [seat["name"] for seat in pod["seats"] if not seat["bot"]]


def test_AS_12_4_a_playground_starts_at_once_with_bots(brawl):
    pod = brawl.json("new", "Ann")
    assert pod["stage"] == "draft"
    assert [seat["bot"] for seat in pod["seats"]] == [False] + [True] * 7


def test_AS_12_4_a_latecomer_takes_a_bots_seat_until_the_first_pick(brawl):
    brawl("new", "Ann")
    assert names(brawl.json("join", "Bo", "Cy")) == ["Ann", "Bo", "Cy"]
    pod = brawl.json("leave", "Ann")
    assert (names(pod), len(pod["seats"])) == (["Bo", "Cy"], 8)
    brawl("pick", 1)
    brawl.refused("AS-12.4", "join", "Di")
    brawl.refused("AS-12.4", "leave", "Cy")


@pytest.mark.parametrize("kind", ["competitive", "only owner", "Only-Owner"])
@pytest.mark.slow
def test_AS_12_4_other_brawls_start_with_the_eighth_player(brawl, eight, kind):
    brawl("new", *eight[:7], "--kind", kind)
    brawl.refused("AS-12.4", "pick", 1)
    brawl.refused("AS-12.4", "pair")
    assert brawl.json("leave", "bo")["stage"] == "seating"
    brawl.refused("AS-12.4", "join", "Bo", "Hal", "Ivy")
    assert brawl.json("join", "Bo", "Hal")["stage"] == "draft"
    brawl.refused("AS-12.4", "leave", "Bo")
    brawl.refused("AS-12.4", "join", "Ivy")


def test_AS_12_4_bots_never_play_the_duels(brawl):
    brawl.ready("Ann")
    assert "Ann waits" in brawl("pair").out
    assert list(brawl.records()) == ["Ann"]
    assert "not a player" in brawl.fails(2, "pair", "Ann", "Bot 2")


def test_AS_12_8_the_fee_is_a_note_of_who_has_paid(brawl):
    brawl("new", "Ann", "Bo", "--fee", "5 €", "--kind", "competitive")
    brawl("join", "Cy", "--paid")
    assert "Still to pay: Bo" in brawl("paid", "ann").out
    pod = brawl.json("paid", "Cy", "--no")
    assert (pod["fee"], [seat["paid"] for seat in pod["seats"]]) == ("5 €", [True, False, False])
    assert "had paid the fee (AS-12.4, AS-12.8)" in brawl("leave", "Ann").out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["new", "Cy", "cy"], "in this pod already"),
        (["new", "--kind", "competitve"], "Did you mean competitive?"),
        (["new", "--name", "brawl-1"], "already"),
        (["new", "--set", "startr"], "Did you mean starter?"),
        (["join", "Cy", "ANN"], "in this pod already"),
        (["join", " "], "cannot be empty"),
        (["join", "x" * 41], "limit of 40"),
        (["join", "Bot 3"], "a bot's name"),
        (["paid", "Ann", "Boo"], "Did you mean Bo?"),
        (["leave", "An"], "could be Ann or Andy"),
        (["show", "brawl-2"], "Did you mean brawl-1?"),
        (["undo"], "nothing to undo"),
        (["redo"], "nothing to redo"),
    ],
)
def test_bad_input_names_its_cause_and_changes_nothing(brawl, arguments, cause):
    brawl("new", "Ann", "Andy", "Bo")
    assert cause in brawl.fails(2, *arguments)


def test_without_a_brawl_each_command_says_how_to_start_one(brawl, home):
    assert "referee brawl new" in brawl.fails(2, "standings")
    assert "referee brawl new" in brawl("list").out
    assert not home.exists()


def test_names_stay_text(brawl, home):
    odd = ["[red]Żółć", "'; --", "\x1b[2Jx"]
    brawl.ready(*odd, name="../up")
    shown = brawl("show").out + brawl("pair").out + brawl("standings").out
    assert odd[0] in shown and odd[1] in shown and "\x1b" not in shown
    assert {path.parent.name for path in home.rglob("*.referee")} == {"brawls", "gauntlets"}


def test_undo_and_redo_go_in_order_through_the_pods_and_the_gauntlet(brawl):
    brawl.ready("Ann", "Bo")
    brawl("pair")
    brawl("paid", "Bo")
    brawl("result", "Ann")
    assert "Ann record 1-0 → 0-0" in brawl("undo").out
    assert "Bo has paid" in brawl("undo").out
    assert "Match 1" in brawl("undo").out
    assert brawl.json("standings")["matches"] == []
    for _ in range(3):
        brawl("redo")
    assert brawl.records()["Ann"] == (1, 0, 0)
    assert brawl.json("show")["seats"][1]["paid"]


@pytest.mark.slow
def test_a_draft_is_not_undone_from_under_a_match(brawl):
    brawl.ready("Ann", "Bo")
    brawl("pair")
    brawl("undo", "--brawl", "brawl-1")
    brawl.refused("AS-12.5", "undo", "--brawl", "brawl-1")


@pytest.mark.slow
def test_a_damaged_brawl_does_not_stop_the_others(brawl, home):
    brawl.ready("Ann", "Bo", name="sound")
    brawl("new", "Cy", "--name", "broken")
    (home / "brawls" / "broken.referee").write_bytes(b"not a save" * 100)
    assert "'broken' is damaged" in brawl.fails(2, "join", "Di")
    listed = brawl("list")
    assert "sound" in listed.out and "'broken' is damaged" in listed.err
    assert "Match 1" in brawl("pair", "--brawl", "sound").out


@pytest.mark.slow
def test_every_command_has_an_example(brawl):
    def commands(*group):
        listing = brawl(*group, "--help").out.partition("Commands:")[2]
        return [(*group, name) for name in re.findall(r"^  (\w+)", listing, re.MULTILINE)]

    every = commands() + commands("print")
    assert len(every) > 20
    for command in every:
        assert f"Example: referee brawl {' '.join(command)}" in brawl(*command, "--help").out


@pytest.fixture
def version_1(home, monkeypatch):
    """Two pods and their gauntlet, on the day after they were saved."""
    for folder, name in [("brawls", "paper"), ("brawls", "keyboard"), ("gauntlets", "gauntlet")]:
        (home / folder).mkdir(parents=True, exist_ok=True)
        shutil.copy(FROZEN / f"brawl-{name}.referee", home / folder / f"{name}.referee")
    monkeypatch.setattr(time, "time", lambda: 1798280000.0)


def test_version_1_opens_and_goes_on(brawl, version_1):
    turn = brawl.json("pick", "--brawl", "keyboard")
    assert (turn["player"], turn["tome"], turn["pick"], turn["fee"]) == ("Di", 1, 3, None)
    assert brawl.json("pick", "--timeout")["picked"] == turn["marked"] == turn["scrolls"][4]
    assert brawl.records("--brawl", "paper") == {"Ann": (1, 0, 1), "Bo": (0, 1, 1)}
    assert brawl.json("show")["fee"] == "5"
    assert sum(card["count"] for card in brawl.json("codex", "Ann")["cards"]) == 57
    assert "has played all 3" in brawl("result", "Bo").out


def test_version_1_keeps_the_time_that_its_pick_had_taken(brawl, version_1, home):
    with closing(sqlite3.connect(home / "brawls/keyboard.referee")) as file, file:
        file.execute("UPDATE save SET idle = 30")
    with closing(Brawl.open("keyboard")) as pod, (table := DraftTable(pod)).kept_open():
        view = table.pick_view(table.seat())
    assert (view.player, view.seconds_left, view.face_up) == ("Di", 108 - 30, False)


@pytest.mark.parametrize("save", ["brawls/paper", "gauntlets/gauntlet"])
def test_a_newer_version_is_refused_by_name(brawl, version_1, home, save):
    with closing(sqlite3.connect(home / f"{save}.referee")) as file:
        file.execute("PRAGMA user_version = 99")
    assert "newer version" in brawl.fails(2, "show", "paper")
