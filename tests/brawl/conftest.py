import time
from collections import Counter
from pathlib import Path

import pytest

from cardsets import library
from referee.brawl.tomes import draftable

EIGHT = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]
DAY = 24 * 60 * 60


class Organiser:
    """Runs `referee brawl`, and checks the exit status of everything."""

    def __init__(self, referee, home):
        self.referee, self.home = referee, home

    def __call__(self, *arguments, **options):
        run = self.referee("brawl", *arguments, **options)
        assert run.status == 0, run.err
        return run

    def json(self, *arguments):
        return self(*arguments, "--json").json

    def refused(self, rule, *arguments, **options):
        """The rules say no, under that rule, and no save changes. Gives the message."""
        message = self.fails(1, *arguments, **options)
        assert rule in message
        return message

    def fails(self, status, *arguments, **options):
        before = self._saves()
        run = self.referee("brawl", *arguments, **options)
        assert (run.status, run.out) == (status, ""), run
        assert self._saves() == before
        return run.err

    def ready(self, *players, kind="playground", name=None):
        """A pod whose players have drafted, and have codexes."""
        self("new", *players, "--kind", kind, "--seed", 1, *(["--name", name] if name else []))
        self("draft", "--auto")
        self("codex")

    def open_matches(self):
        return [m["players"] for m in self.json("standings")["matches"] if m["winner"] is None]

    def records(self, *options):
        rows = self.json("standings", *options)["standings"]
        return {row["player"]: (row["wins"], row["losses"], row["draws"]) for row in rows}

    def bag(self, player):
        return Counter({card["name"]: card["count"] for card in self.json("bag", player)["cards"]})

    def paper_bags(self):
        """Eight files, as if everyone had always taken the first scroll of the tome."""
        tomes = self.json("show", "--tomes")["tomes"]
        for seat, player in enumerate(EIGHT):
            bag = [tomes[t * 8 + (seat - n) % 8][n] for t in range(3) for n in range(20)]
            Path(f"{player}.txt").write_text("\n".join(bag), encoding="utf-8")

    def _saves(self):
        return {path: path.read_bytes() for path in self.home.rglob("*.referee")}


@pytest.fixture
def brawl(referee, home):
    return Organiser(referee, home)


@pytest.fixture
def eight():
    return EIGHT


@pytest.fixture(scope="session")
def starter():
    return draftable(library.starter("aether"))


@pytest.fixture
def days_from_now(monkeypatch):
    real = time.time
    return lambda days: monkeypatch.setattr(time, "time", lambda: real() + days * DAY)


@pytest.fixture
def wait(monkeypatch):
    """Stops time. `wait(seconds, tick)` then passes it, with a tick each half second."""
    now = [float(int(time.time()))]
    for clock in ("time", "monotonic"):
        monkeypatch.setattr(time, clock, lambda: now[0])

    def wait(seconds, tick=lambda: None):
        for _ in range(int(seconds * 2)):
            now[0] += 0.5
            tick()

    return wait
