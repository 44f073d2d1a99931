"""The documented requests, and their guards, against a host on loopback."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from referee.table.table import Table
from referee.web import limits
from referee.web.game import HostedGame


@pytest.fixture
def served(host):
    return host("keyforge", "Ann", "Bo")


@pytest.fixture
def anyone(served, client):
    return client(served.url)


def amber(device):
    return [player["amber"] for player in device.get("api/view")["players"]]


def next_change(stream):
    return json.loads(next(line for line in stream if line.startswith(b"data:"))[5:])


def test_a_seat_is_taken_once_and_says_lines(anyone, referee):
    bo = anyone.sit("Bo")
    assert anyone.request("api/seats", {"player": "bo"})[0] == 409
    assert anyone.request("api/seats", {"player": "Cy"})[0] == 422
    head = anyone.get("api/view")["head"]
    status, reply = bo.say("+2", id="one", seen=head)
    assert (status, reply["text"]) == (200, ["Bo Æmber 0 → 2"])
    assert bo.say("+2", id="one", seen=head) == (200, reply)
    view, shown = anyone.get("api/view"), referee("show", "--json").json
    assert view["head"] == reply["head"] != head
    assert view["players"] == shown["players"]
    assert amber(anyone) == [0, 2]


def test_each_fault_has_its_status_and_changes_nothing(anyone, client):
    bo = anyone.sit("Bo")
    head = anyone.get("api/view")["head"]
    assert anyone.say("+1")[0] == client(anyone.url, "freed").say("+1")[0] == 401
    assert bo.say("+1", seen=head - 1)[0] == bo.say("+1", seen="old")[0] == 409
    assert bo.say("+1", turn=2)[0] == 409
    assert bo.say("end")[0] == bo.say("given bo 3/0")[0] == 403
    assert bo.say("-1") == (422, {"error": "Bo's Æmber cannot go below 0: it is 0."})
    assert bo.say("frobnicate")[0] == bo.say("note \ud800")[0] == 422
    assert [bo.request("api/lines", body)[0] for body in (b"{", [], {"line": None})] == [422] * 3
    assert bo.say("note " + "x" * 2_000)[0] == bo.say("x" * limits.BODY_BYTES)[0] == 413
    assert anyone.get("api/view")["head"] == head


def test_only_the_tables_own_address_is_answered(anyone, client):
    root, key = anyone.url.rstrip("/").rsplit("/", 1)
    for path in ("", "api/view", f"{key[:-1]}/", f"{key}x/api/view", "%C3%A9/"):
        assert client(f"{root}/").request(path)[0] == 404
    assert anyone.request("../pyproject.toml")[0] == anyone.request("%2e%2e/game.py")[0] == 404
    assert anyone.request("api/view", Host="referee.example")[0] == 403
    assert anyone.request("api/seats", {"player": "Bo"}, Origin="http://referee.example")[0] == 403
    assert anyone.request("api/seats", {"player": "Bo"}, Origin=root)[0] == 200
    with anyone.open("") as page:
        assert page.headers["Referrer-Policy"] == "no-referrer"
        assert page.headers["Content-Security-Policy"].startswith("default-src 'none'")


def test_every_change_from_anywhere_is_an_event(anyone, referee):
    ann = anyone.sit("Ann")
    with anyone.open("api/events") as stream:
        assert stream.readline() == b": open\n"
        head = ann.say("+1")[1]["head"]
        assert next_change(stream) == {"head": head}
        referee("do", "undo")
        assert next_change(stream) == {"head": anyone.get("api/view")["head"]} != {"head": head}


def test_quick_taps_add_up_to_one_line(served, anyone):
    ann, bo = anyone.sit("Ann"), anyone.sit("Bo")

    def log():
        return [str(line) for line in served.room.hosted.table.log()[1:]]

    for tap, line in enumerate(["+1", "+1", "+1", "+1", "-1"]):
        assert ann.say(line, quick=True, id=tap) == ann.say(line, quick=True, id=tap)
    assert log() == ["Ann: +3"]
    for line in ("+1", "-1", "-1", "ann -1", "ann -1"):
        bo.say(line, quick=True)
    assert (log(), amber(ann)) == (["Ann: +3", "Bo: ann -2"], [1, 0])


def test_adding_up_gives_no_time_back(host, client):
    served = host("aether", "Ann", "Bo")
    bo, save = client(served.url).sit("Bo"), served.room.hosted.table.save
    with save.transaction():
        save.add_idle(30)
    bo.say("-1", quick=True)
    bo.say("-1", quick=True)
    assert bo.get("api/view")["players"][0]["clocks"]["duel"] <= 25 * 60 - 30


def test_a_restart_keeps_the_address_the_seats_and_the_receipts(served, anyone, serve):
    ann = anyone.sit("Ann")
    reply = ann.say("+1", id="once")
    served.close()
    assert serve(HostedGame(Table.open()), port=None).url == served.url
    assert ann.say("+1", id="once") == reply
    assert amber(ann) == [1, 0]


def test_the_keyboard_frees_a_seat(served, anyone, referee):
    old = anyone.sit("Ann")
    head = old.say("+1")[1]["head"]
    assert referee("host", "--free", "ann").out == "Ann's seat is free again.\n"
    new = anyone.sit("Ann")
    assert old.say("+1")[0] == 401
    assert new.get("api/view")["head"] == head


def test_a_save_gives_no_seat_away(served, anyone, referee, home):
    ann = anyone.sit("Ann")
    ann.say("+1")
    served.close()
    told = referee("log", "--json").out + referee("export", "--secrets").out
    stored = b"".join(file.read_bytes() for file in (home / "games").iterdir())
    for secret in (ann.token, served.url.split("/")[-2]):
        assert secret not in told and secret.encode() not in stored
    (seats,) = (home / "seats").iterdir()
    assert ann.token not in seats.read_text()
    assert seats.stat().st_mode & 0o077 == 0


def test_lines_and_streams_have_limits(host, client, monkeypatch):
    monkeypatch.setattr(limits, "LINES", (3, 0.01))
    monkeypatch.setattr(limits, "STREAMS_OF_ONLOOKERS", 1)
    monkeypatch.setattr(limits, "STREAMS_OF_A_SEAT", 1)
    anyone = client(host("keyforge", "Ann", "Bo").url)
    ann, bo = anyone.sit("Ann"), anyone.sit("Bo")
    assert [ann.say("+1")[0] for _ in range(4)] == [200, 200, 200, 429]
    assert bo.say("+1")[0] == 200
    with anyone.open("api/events") as first, ann.open("api/events") as old:
        assert first.readline() == old.readline() == b": open\n"
        assert anyone.request("api/events")[0] == 429
        with ann.open("api/events") as new:
            assert new.status == 200
            assert b"data" not in old.read()  # It has ended, to make way.


@pytest.mark.slow
def test_phones_and_another_process_lose_no_line(anyone, process):
    ann, bo = anyone.sit("Ann"), anyone.sit("Bo")
    with ThreadPoolExecutor() as pool:
        pool.submit(process, "do", *["ann +1"] * 100)
        pool.submit(lambda: [bo.say("ann +1") for _ in range(100)])
        pool.submit(lambda: [ann.say("+1", quick=True) for _ in range(100)])
    assert amber(anyone) == [300, 0]


@pytest.mark.slow
def test_clocks_run_at_real_time_and_time_out(host, client):
    served = host("aether", "Ann", "Bo", rules=["timed=on"], lines=["ann window =2"])
    anyone, started = client(served.url), time.monotonic()
    with anyone.open("api/events") as stream:
        next_change(stream)
    assert time.monotonic() - started >= 1.9
    assert anyone.get("api/view")["priority"] == "Bo"
