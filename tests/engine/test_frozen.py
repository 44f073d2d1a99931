"""Saves of format version 1 open, undo and go on. The frozen files are never regenerated."""

import json
import shutil
from pathlib import Path

import pytest

FROZEN = Path(__file__).parent.parent / "frozen" / "v1"
SAVES = json.loads((FROZEN / "saves.json").read_text(encoding="utf-8"))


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
