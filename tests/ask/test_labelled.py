"""The labelled questions. They have been tuned on, so they guard against regressions only."""

from pathlib import Path

import pytest

from referee.judge.scenario import run_scenarios
from scripts import evaluate_ask

FILES = sorted((Path(__file__).parent / "questions").glob("*.tsv"))
LOOK_ALIKES = sorted((Path(__file__).parent / "look-alikes").glob("*.tsv"))


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_targets_hold_and_each_understood_position_runs_again(path):
    results = list(evaluate_ask.results(path))
    assert [str(score) for score in evaluate_ask.scores(results) if not score.met] == []
    for result in results[::8]:
        if scenario := "\n".join(result.answer.scenario):
            known = evaluate_ask.judge(result.game).known
            (report,) = run_scenarios(scenario, lambda _, known=known: known)
            assert report.problems == [], result.question


def test_a_wrong_answer_is_scored_as_wrong(tmp_path):
    path = tmp_path / "mislabelled.tsv"
    path.write_text(
        "game\tquestion\texpect\trules\n"
        "aurora\tmy 5 atk hits his 4 def does it die\tno\tTA-1.3\n"
        "aurora\tis a 35 card deck legal\tsilent\t\n",
        encoding="utf-8",
    )
    results = list(evaluate_ask.results(path))
    assert [result.faults for result in results] == [["wrong", "rule"], ["wrong", "honest"]]
    assert not any(score.met for score in evaluate_ask.scores(results))


@pytest.mark.parametrize("path", LOOK_ALIKES, ids=lambda path: path.stem)
def test_a_question_that_only_resembles_a_stock_one_never_gets_its_answer(path):
    results = evaluate_ask.results(path)
    assert [result.question for result in results if "wrong" in result.faults] == []
