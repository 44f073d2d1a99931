"""Two games that differ only in a secret look the same to the table."""

import pytest

LOOKS = (
    ["show"],
    ["show", "--json"],
    ["log"],
    ["export"],
    ["do", "why"],
    ["do", "help"],
    ["do", "undo", "redo"],
)


def everything_shown(referee, monkeypatch, folder, new, lines, looks=()):
    monkeypatch.setenv("REFEREE_HOME", str(folder))
    runs = [referee("new", *new, "--first", "Ann"), *(referee("do", line) for line in lines)]
    assert all(run.status == 0 for run in runs), [run.err for run in runs]
    return runs + [referee(*look) for look in (*LOOKS, *looks)]


@pytest.mark.parametrize("decks", [[], ["--deck", "Ann=ann.txt"]])
def test_a_recall_pick(referee, monkeypatch, tmp_path, decks):
    (tmp_path / "ann.txt").write_text("50 Fire Flux\nRecall\n7 Wyvern\n")
    looks = [["do", "?cast Wyvern"], ["do", "?flux void"], ["show", "--as", "Bo", "--json"]]
    one, other = (
        everything_shown(
            referee,
            monkeypatch,
            tmp_path / pick,
            ["aether", "Ann", "Bo", *decks],
            ["e", "e", "bo recall flux air", f"ann recall {pick}"],
            looks,
        )
        for pick in ("flux void", "Wyvern")
    )
    assert one == other
    assert "recall" in (told := referee("export", "--secrets").out) and "Wyvern" in told
    assert referee("show", "--as", "Ann", "--json").json["players"][0]["recalled"] == ["Wyvern"]


def test_a_deck(referee, monkeypatch, tmp_path):
    one, other = (
        everything_shown(
            referee,
            monkeypatch,
            tmp_path / deck,
            ["aether", "Ann", "Bo", "--deck", f"Bo={deck}"],
            ["e"],
            [
                ["do", line]
                for line in ("?cast mossy", "?flux earth", "e", "bo cast mo", "bo flux e")
            ],
        )
        for deck in ("harvest", "skies")
    )
    assert one == other


def test_a_face_down_unit(referee, monkeypatch, tmp_path):
    looks = [["do", "?destroy f1"], ["do", "destroy Lurker"], ["show", "--as", "Bo"]]
    one, other = (
        everything_shown(
            referee,
            monkeypatch,
            tmp_path / unit[:3],
            ["aurora", "Ann", "Bo"],
            ["d Wall 0/4 f1", f"d {unit} b1 1", "surge b1 +1/+1"],
            looks,
        )
        for unit in ("Sneak 1/9 fabled", "Lurker 4/3")
    )
    assert one == other
    assert referee("show", "--as", "Ann", "--json").json["cards"][1]["name"] == "Lurker"
    referee("do", "destroy Wall")
    assert "Lurker" in referee("export").out


def test_a_mistyped_pick_is_not_echoed(referee):
    referee("new", "aether", "Ann", "Bo", "--first", "Ann", "--deck", "Ann=skies")
    referee("do", "e", "e")
    for line in ("recall Wyvern", "recall flux viod", "recall Wyvern 2/2 flyng", "recall s"):
        run = referee("do", line)
        assert run.status
        assert not any(word in run.err.lower() for word in ("wyvern", "viod", "flyng", "could be"))
