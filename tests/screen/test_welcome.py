"""Typing only `referee`, with no game yet."""

import time

import pytest

from tests.screen.terminal import CTRL_C


def test_a_newcomer_is_led_to_the_table(terminal, referee):
    screen = terminal().see("3  KeyForge", "Game:")
    screen.enter("keyfroge", "Did you mean keyforge?").enter("3", "Players:")
    screen.enter("Ann end", "'end' means something").enter("Mary Ann, Bo and Cy", "Victory")
    screen.enter("r", "Who goes first").enter("Di", "Type Mary Ann, Bo or Cy")
    screen.enter("c", "Turn 1: Cy", "Victory by race")
    names = [player["name"] for player in referee("show", "--json").json["players"]]
    assert names == ["Mary Ann", "Bo", "Cy"]


def test_leaving_the_questions_starts_nothing(terminal, referee):
    screen = terminal().see("Game:").enter("1", "Players:")
    time.sleep(0.5)  # Python misses a signal that comes just as it begins to read.
    assert screen.press(CTRL_C).finish() == 0
    assert "referee new" in screen.text
    assert referee("games", "--json").json == []


@pytest.mark.parametrize("answers", ["", "aurora\n", "aurora\nAnn Bo\nlots\n", "quit\n"])
def test_the_end_of_piped_input_says_how_to_start(referee, answers):
    run = referee(stdin=answers)
    assert (run.status, "referee new" in run.out) == (0, True)
    assert referee("games", "--json").json == []


def test_piped_answers_are_followed_by_table_lines(referee):
    assert referee(stdin="tales\nAnn Bo\n15\nbo -2\n").status == 0
    assert [player["life"] for player in referee("show", "--json").json["players"]] == [15, 13]


def test_a_kept_deck_is_offered(referee):
    referee("deck", "save", "aurora", "raiders", "--name", "my reds")
    run = referee(stdin='aurora\nAnn=reds Bo\nAnn="my reds" Bo\n\nBo\n')
    assert "For a kept deck (my-reds)" in run.out and "The kept decks are my-reds" in run.out
    position = referee("show", "--json").json
    assert (position["active"], position["players"][0]["deck"]) == ("Bo", 35)


def test_a_rematch_is_offered_once_the_game_is_over(referee):
    referee("new", "aurora", "Ann=raiders", "Bo", "--life", "7", "--first", "Ann")
    referee("do", "concede")
    assert "4  Rematch: Ann and Bo at Tales of Aurora" in referee(stdin="4\nBo\n").out
    position = referee("show", "--json").json
    assert (position["save"], position["active"]) == ("aurora-2", "Bo")
    assert (position["players"][0]["life"], position["players"][0]["deck"]) == (7, 35)
