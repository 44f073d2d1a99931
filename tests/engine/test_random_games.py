"""A seeded sample of what `python -m scripts.random_games` does ten thousand times."""

import pytest

from referee.games.aether import tome
from referee.games.keyforge import amber
from scripts.random_games.harness import Broken, RandomGame
from scripts.random_games.twins import Twins

GAMES = ("aether", "aurora", "keyforge")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(12))
def test_a_game_through_a_save_with_every_offer_tried(game, seed):
    played = RandomGame(game, seed, thorough=True)
    played.play()
    assert played.state.result


@pytest.mark.parametrize("game", GAMES)
def test_many_more_games(game):
    tallies = [RandomGame(game, seed, thorough=False).play() for seed in range(100, 160)]
    lines, refused = sum(t.lines for t in tallies), sum(t.refused for t in tallies)
    assert 0 < refused < lines / 2


@pytest.mark.parametrize("game", GAMES)
def test_no_seat_can_tell_two_games_apart_that_differ_in_anothers_secrets(game):
    pairs = [Twins(game, seed) for seed in range(8)]
    for twins in pairs:
        twins.play(40)
    assert sum(twins.compared for twins in pairs) > 400


def play_some(game):
    for seed in range(0, 80, 2):
        RandomGame(game, seed, thorough=False).play()


def test_the_harness_sees_amber_that_comes_from_nowhere(monkeypatch):
    place = amber._place
    monkeypatch.setattr(amber, "_place", lambda *args: place(*args[:-1], args[-1] + 1))
    with pytest.raises(Broken, match="Æmber"):
        play_some("keyforge")


def test_the_harness_sees_a_secret_that_shows(monkeypatch):
    add = tome.add

    def leak(player, name):
        player.window += len(name)
        add(player, name)

    monkeypatch.setattr(tome, "add", leak)
    with pytest.raises(AssertionError, match="a secret shows"):
        for seed in range(20):
            Twins("aether", seed).play(60)
