"""Every scenario file passes. The runner stores the game after each line and reads it back."""

from pathlib import Path

import pytest

SCENARIOS = Path(__file__).parent.parent / "scenarios"
FILES = sorted(SCENARIOS.rglob("*.txt"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: str(file.relative_to(SCENARIOS)))
def test_scenario_file(referee, file):
    run = referee("judge", "--quiet", file)
    assert (run.status, run.err) == (0, "")


@pytest.mark.parametrize(
    ("lines", "status", "complaint"),
    [
        ("expect Bo life 17", 1, "line 3: expect Bo life 17\n  Bo's life is 20"),
        ("expect Wolf gone", 1, "Wolf is in play"),
        ("destroy Wolf\nexpect Wolf present", 1, "Wolf is gone"),
        ("expect Wolf def 1", 1, "Wolf's def is 2"),
        ("expect Wolf cursed yes", 1, "Wolf's cursed is no"),
        ("expect turn 2", 1, "the turn is 1"),
        ("expect active Bo", 1, "the turn player is Ann"),
        ("expect phase clash", 1, "the phase is awakening"),
        ("expect winner Ann", 1, "the winner is none"),
        ("expect choice Ann", 1, "no choice is open"),
        ("expect stack 1", 1, "the stack is 0"),
        ("expect cites TA-5.5", 1, "the last line cited no rule"),
        ("expect refused TA-4.5: deploy 1/1 f2 1", 1, "the line was accepted"),
        ("expect refused TA-2.6: deploy 1/1 f2 9", 1, "it was refused: The unit costs 9"),
        ("deploy 1/1 f2 9", 1, "line 3: deploy 1/1 f2 9\n  refused:"),
        ("expect refused TA-4.5: delpoy 1/1 f2 9", 2, "Did you mean deploy?"),
        ("expect Wofl gone", 2, "no card called 'Wofl'. Did you mean Wolf?"),
        ("expect Wolf restde no", 2, "Did you mean rested?"),
        ("expect Bo lief 20", 2, "Did you mean life?"),
        ("expect cites TA-99.1", 2, "no rule TA-99.1"),
    ],
)
def test_a_failure_says_which_where_and_what_was_found(referee, lines, status, complaint):
    run = referee("judge", "-", stdin=f"game aurora Ann Bo\ngiven Ann Wolf 3/2 f1\n{lines}\n")
    assert run.status == status
    assert complaint in run.err


def test_a_broken_scenario_does_not_stop_the_next(referee):
    text = "game chess Ann Bo\n+1\ngame keyforge Ann Bo\n+2\nexpect Ann amber 2\n"
    run = referee("judge", "-", "--json", stdin=text)
    assert [scenario["ok"] for scenario in run.json["scenarios"]] == [False, True]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_scenario_as_windows_saves_it(referee, tmp_path, encoding):
    text = "game keyforge Zoë Bo\r\nzoe æmber +2  # a comment\r\nexpect Zoë amber 2\r\n"
    (tmp_path / "s.txt").write_bytes(text.encode(encoding))
    assert referee("judge", "s.txt").status == 0


def test_a_missing_file_is_named_and_nothing_is_saved(referee, home):
    run = referee("judge", "nowhere.txt")
    assert (run.status, "nowhere.txt" in run.err) == (2, True)
    referee("judge", "-", stdin="game keyforge Ann Bo\n+1\n")
    assert not home.exists()
