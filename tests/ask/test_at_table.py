"""`ask` in a game that is being played."""

import pytest

from referee.judge.ask import at_table
from referee.judge.scenario import run_scenarios
from scripts.evaluate_ask import judge

KEYFORGE = """game keyforge Ann Bo Cy key_cost=5
given turn 4; given Ann Troll 8/0; given Ann Imp 2/0 stun
given Bo Knight 4/2 taunt; given Bo Squire 1/0; bo +5; cy +1"""
AURORA = """game aurora Ann Bo
given turn 5; given Ann Wolf 4/2 f1; given Ann Bear 3/3 f2; given Bo Wall 1/3 f2; bo =5"""
AETHER = """game aether Ann Bo
given Ann Drake 5/5 flying; given Bo Frog 1/1; bo =5; flux fire"""


def table(scenario):
    (report,) = run_scenarios(scenario, lambda game: judge(game).known)
    assert report.problems == []
    return report.table


@pytest.mark.parametrize(
    ("scenario", "question", "answer"),
    [
        (KEYFORGE, "is bo in check", "yes"),
        (KEYFORGE, "is cy in check", "no"),
        (KEYFORGE, "what does bo's key cost", 5),
        (KEYFORGE, "can troll fight squire", "no"),
        (KEYFORGE, "can imp reap", "no"),
        (KEYFORGE, "does troll kill knight", "yes"),
        (KEYFORGE, "if i steal 1 from bo is he still in check", "no"),
        (KEYFORGE, "do i get the boon if i steal 1 from cy", "yes"),
        (KEYFORGE, "can i play 2 cards on my first turn if im second", "yes"),
        (AURORA, "is this lethal", "no"),
        (f"{AURORA}; bo -1", "is this lethal", "yes"),
        (AURORA, "does wall die", "yes"),
        (AURORA, "can i play a 4 drop", "no"),
        (AURORA, "can i play eager matchgirl", "yes"),
        (AURORA, "my 6th turn, played a 2 drop, how much mana left", 4),
        (AETHER, "is this lethal", "yes"),
        (f"{AETHER}; given Bo Hawk 1/1 flying", "is this lethal", None),
        (AETHER, "can i play a land", "no"),
        (AETHER, "can bo cast a sorcery", "no"),
        (AETHER, "when is the next recall", 3),
    ],
)
def test_it_answers_from_the_position_and_changes_nothing(scenario, question, answer):
    game = table(scenario)
    before = game.save.head().id, game.game.dump(game.state)
    assert at_table(game, question).answer["answer"] == answer
    assert (game.save.head().id, game.game.dump(game.state)) == before


@pytest.mark.parametrize(
    "question", ["is this lethal", "does spy die", "does wall die", "does wolf survive"]
)
def test_a_face_down_unit_makes_no_difference(question):
    secrets = ("Spy 1/1", '"Buried Powderkeg"')
    games = [table(f"{AURORA}\ngiven Bo {secret} b2") for secret in secrets]
    first, second = (at_table(game, question).answer for game in games)
    assert first == second


def test_a_saved_game_can_be_asked_about(referee):
    referee("new", "keyforge", "Ann", "Bo", "--first", "Ann")
    assert "Yes. Bo is in check" in referee("do", "bo +6", "ask is bo in check").out
