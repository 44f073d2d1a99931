"""What Aether Summon and Tales of Aurora must say, and must not forget."""

import pytest

from referee.api import Game


@pytest.mark.parametrize(
    "line",
    [
        "d ? b1 1; destroy f1; reveal vesperin",
        'd ? b1 1; destroy f1; reveal "Vesperin the Final Act" cost=1',
        "d b1 vesperin 1; destroy f1",
        "d b1 vesperin 1; destroy b1",
    ],
)
def test_a_unit_that_was_underpaid_is_named_when_it_is_shown(referee, line):
    referee("new", "aurora", "Ann", "Bo", "--first", "Ann", "--deck", "Ann=masque")
    said = referee("do", f"essence =2; d decoy f1; {line}").out
    assert "costs 7, but Ann paid 1" in said
    assert "TA-3.4" in said


@pytest.mark.parametrize("arrival", ["d b1 ? 2", "given Ann b1 ?"])
def test_a_unit_that_was_paid_for_or_given_turns_up_without_complaint(arrival):
    game = Game("aurora", ["Ann", "Bo"])
    game.do(f"essence =2; d f1 1/1; {arrival}; destroy f1")
    said = " ".join(game.do("reveal Spy 2/2 cost=2"))
    assert "turns face up" in said
    assert "paid" not in said


def test_ending_the_turn_says_that_nobody_struck():
    game = Game("aether", ["Ann", "Bo"])
    game.do("given Ann Giant 5/4")
    assert "Nobody struck, though Giant could have" in " ".join(game.do("e"))
    assert "struck" not in " ".join(game.do("e"))


def test_a_tomb_forgets_nothing():
    game = Game("aether", ["Ann", "Bo"])
    for _ in range(5):
        game.do("given Ann 1/1; " * 50 + "destroy all")
    assert len(game.position()["players"][0]["tomb"]) == 250
