"""Saves of format version 1 open, undo and go on. The frozen files are never regenerated."""

import json
import shutil
from pathlib import Path

import pytest

FROZEN = Path(__file__).parent.parent / "frozen" / "v1"
SAVES = json.loads((FROZEN / "saves.json").read_text(encoding="utf-8"))
PLAYED_ON = json.loads((FROZEN / "played-on" / "games.json").read_text(encoding="utf-8"))


def holds(whole, part):
    """Later releases may add keys, but may not lose or change one."""
    if isinstance(part, dict):
        return all(key in whole and holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(holds, whole, part))
    return whole == part


@pytest.mark.parametrize("name", SAVES)
def test_a_save_opens_undoes_and_goes_on(referee, home, name):
    (home / "games").mkdir(parents=True)
    shutil.copyfile(FROZEN / f"{name}.referee", home / "games" / f"{name}.referee")
    frozen = SAVES[name]
    assert holds(referee("show", "--as", "Ann", "--json").json, frozen["position"])
    assert [entry["line"] for entry in referee("log", "--json").json] == frozen["log"]
    depth = len(frozen["log"]) - 1
    assert referee("do", *["undo"] * depth, "--json").json["turn"] == 1
    assert referee("do", f"redo {depth}").status == 0
    assert holds(referee("do", *frozen["next"], "--json").json, frozen["after"])
    assert referee("judge", "-", stdin=referee("export").out).status == 0


@pytest.mark.parametrize("name", PLAYED_ON)
def test_a_save_that_waits_on_a_choice_plays_on_to_the_first_releases_end(referee, tmp_path, name):
    """Random games that the first release saved at each kind of choice, and then finished."""
    game, save = PLAYED_ON[name], tmp_path / "old.referee"
    shutil.copyfile(FROZEN / "played-on" / f"{name}.referee", save)
    assert referee("show", save, "--json").json["choices"]
    assert len(referee("log", save, "--json").json) == game["played"] + 1
    assert save.read_bytes() == (FROZEN / "played-on" / f"{name}.referee").read_bytes()
    assert holds(referee("do", "--save", save, "--json", "--", *game["next"]).json, game["end"])
    lines = game["played"] + len(game["next"])
    assert referee("do", "--save", save, f"undo {lines}", "--json").json["turn"] == 1


@pytest.mark.parametrize("name", PLAYED_ON)
def test_an_export_replays_to_the_first_releases_end(referee, name):
    (scenario,) = referee("judge", FROZEN / "played-on" / f"{name}.txt", "--json").json["scenarios"]
    assert scenario["ok"] and holds(scenario["position"], PLAYED_ON[name]["end"])


def test_a_line_that_fails_leaves_an_old_save_unmigrated(referee, tmp_path):
    save = tmp_path / "old.referee"
    shutil.copyfile(FROZEN / "keyforge.referee", save)
    assert referee("do", "--save", save, "+1; nonsense").status == 2
    assert save.read_bytes() == (FROZEN / "keyforge.referee").read_bytes()


def test_an_ability_that_had_begun_is_finished_and_text_stays_manual(referee, tmp_path):
    """Herald's text says "Deal 4 damage to your opponent", which the first release only showed."""
    save, cards = tmp_path / "old.referee", tmp_path / "new.csv"
    shutil.copyfile(FROZEN / "aurora-mid-ability.referee", save)
    cards.write_text("name,atk,def,text\nHerald,1,1,On Play: Deal 4 damage to your opponent.\n")
    played = referee("do", "--save", save, "--cards", cards, "f4", "d f2 Herald", "--json").json
    export = (FROZEN / "aurora-mid-ability.txt").read_text(encoding="utf-8")
    (replayed,) = referee("judge", "-", "--json", stdin=f"{export}f4\nd f2 Herald").json[
        "scenarios"
    ]
    for position in (played, replayed["position"]):
        assert [player["life"] for player in position["players"]] == [23, 20]
        assert (position["cards"][0]["space"], position["cards"][0]["def"]) == ("f4", 3)
