"""What one seat may say and hear, through the Python API and a table that threads share."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.api import Game, NotAllowed, Refusal
from referee.kernel.errors import Stale
from referee.table.table import Table


def game(name, *lines, players=("Ann", "Bo")):
    started = Game(name, players)
    for line in lines:
        started.do(line)
    return started


def test_a_seats_statements_are_its_own_and_any_counter_can_be_corrected():
    table = game("keyforge")
    assert table.do("+2", player="Bo") == ["Bo Æmber 0 → 2"]
    table.do("ann +3; steal 1", player="Bo")
    assert [player["amber"] for player in table.position()["players"]] == [2, 3]
    assert "1> Bo: +2" in table.do("log")


ASKING = ("given Ann Imp 1/0", "play Zap action icon=damage")
STACKED = ("cast Imp 1/1",)
STRIKING = ("given Ann Imp 1/1", "given Bo Ox 1/1", "strike Imp")


@pytest.mark.parametrize(
    ("name", "lines", "player", "line"),
    [
        *(
            ("keyforge", (), "Bo", line)
            for line in (
                *("e", "n", "ann e", "ann play", "ann reap", "concede Ann", "ann concede"),
                *("!play", "+1; !play", "given Bo Ox 1/0", "given turn 3", "turn Bo", "?turn Bo"),
                *("wait 1m", "roll d6 =6", "coin =heads", "knockout Ann", "ruling I win", "time"),
            )
        ),
        ("keyforge", ASKING, "Bo", "Imp"),
        ("keyforge", ASKING, "Bo", "ann choose 1"),
        ("keyforge", ("+1",), "Ann", "undo"),
        ("aether", STACKED, "Ann", "ok"),
        ("aether", STACKED, "Ann", "e"),
        ("aether", STRIKING, "Ann", "clash"),
        ("aether", ("e", "e"), "Ann", "ok"),
        ("aether", ("e", "e"), "Ann", "bo recall flux air"),
        ("aurora", ("given Ann Imp 1/1 f1", "given Ann ? b1", "destroy Imp"), "Bo", "reveal 1/1"),
    ],
)
def test_what_a_seat_may_not_say_changes_nothing(name, lines, player, line):
    table = game(name, *lines)
    before = table.position(), table.do("log")
    with pytest.raises(NotAllowed):
        table.do(line, player=player)
    assert (table.position(), table.do("log")) == before


def test_a_seat_makes_its_own_moves_and_choices():
    table = game("keyforge", *ASKING)
    table.do("Imp", player="Ann")
    table.do("e", player="Ann")
    table.do("concede", player="Bo")
    assert table.position()["winner"] == "Ann"
    table = game("aether", *STACKED)
    table.do("ok", player="Bo")
    assert table.position()["cards"][0]["zone"] == "play"


def test_a_seat_undoes_only_its_own_newest_line():
    table = game("keyforge")
    table.do("+1", player="Ann")
    table.do("+2", player="Bo")
    for line, player in (("undo", "Ann"), ("undo 2", "Bo")):
        with pytest.raises(NotAllowed):
            table.do(line, player=player)
    table.do("undo", player="Bo")
    with pytest.raises(NotAllowed):
        table.do("redo", player="Ann")
    assert [player["amber"] for player in table.position()["players"]] == [1, 0]


def test_only_the_keyboard_undoes_a_line_that_showed_a_secret_and_the_log_keeps_that():
    table = game("aurora", "given Ann Wall 0/3 f1", "given Ann Spy 2/2 b1")
    assert "Spy" in json.dumps(table.position("Ann"))
    assert "Spy" not in json.dumps([table.position("Bo"), table.position()])
    assert "Spy" in " ".join(table.do("destroy Wall", player="Bo"))
    with pytest.raises(NotAllowed):
        table.do("undo", player="Bo")
    table.do("undo")
    table.do("bo -1")
    assert "  The undone line `destroy Wall` had shown a secret" in table.do("log")


def test_a_line_that_fails_cannot_be_used_to_probe_a_face_down_card():
    for defense in (1, 9):
        table = game("aurora", "given Ann Wall 0/3 f1", f"given Ann Spy 2/{defense} b1")
        with pytest.raises(NotAllowed):
            table.do("damage ann b1 3; heal ann b1 3", player="Bo")


def test_a_refusal_is_explained_only_to_whoever_was_refused():
    table = game("keyforge", "play")
    with pytest.raises(Refusal):
        table.do("play", player="Ann")
    assert table.do("why", player="Ann")[0].startswith("Refused")
    assert table.do("why", player="Bo")[0] == table.do("why")[0] == "> play"


def test_a_secret_deck_completes_only_for_its_owner(referee, tmp_path):
    (tmp_path / "deck.txt").write_text("40 Zanzibar\n")
    referee("new", "aurora", "Ann=deck.txt", "Bo", "--first", "Ann")
    table = Table.open()
    assert [found.text for found in table.complete("d b1 z", 0)] == ["Zanzibar"]
    for line in ("put Ann f1 zan", "ann d f1 zan", "given Ann zan"):
        assert table.complete(line, 1) == []


@pytest.fixture
def saved(referee):
    referee("new", "keyforge", "Ann", "Bo", "--first", "Ann")
    return Table.open()


def test_threads_share_a_table(saved):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: (saved.run("+1", n % 2), saved.view(), saved.tick()), range(60)))
    assert [player.counters["amber"] for player in Table.open().view().players] == [30, 30]


def test_a_line_that_is_sent_twice_applies_once_even_after_a_restart(saved):
    first = saved.run("+1", 1, line_id="tap")
    saved.run("+1", 0, line_id="tap")
    assert Table.open().run("+1", 1, line_id="tap", seen=first.head - 1) == first
    assert [player.counters["amber"] for player in Table.open().view().players] == [1, 1]


def test_a_stale_line_is_refused_even_if_an_undo_has_brought_the_position_back(saved):
    seen = saved.head
    saved.run("+1")
    saved.run("undo")
    with pytest.raises(Stale):
        saved.run("+1", 0, seen=seen)
    assert saved.run("+1", 0, seen=saved.head).changed


def test_an_export_keeps_whose_line_it_was(referee, saved):
    for line, seat in (("+2", 1), ("+1 e", 0), ("steal 1", 1)):
        saved.run(line, seat)
    export = referee("export").out + "expect Bo amber 3\nexpect Ann amber 0\n"
    assert referee("judge", "-", stdin=export).status == 0
    assert [line["speaker"] for line in referee("log", "--json").json][1:] == ["Bo", "Ann", "Bo"]


def test_clocks_run_once_however_many_hold_the_table_open(saved, monkeypatch):
    now = [2e9]
    monkeypatch.setattr("time.time", lambda: now[0])
    monkeypatch.setattr("time.monotonic", lambda: now[0])
    other = Table.open()
    for _ in range(20):
        saved.tick(), other.tick()
        now[0] += 0.5
    Table.open().run("+1")
    saved.leave(), other.leave()
    now[0] += 100
    assert Table.open().view().clocks[0].seconds == pytest.approx(45 * 60 - 10)
