"""The labelled questions. They have been tuned on, so they guard against regressions only."""

from pathlib import Path

from referee.judge.scenario import run_scenarios
from scripts import evaluate_ask


def test_no_verdict_is_wrong_most_are_given_and_each_position_runs_again():
    results = list(evaluate_ask.results(Path(__file__).with_name("questions.tsv")))

    def share(fault):
        faults = [result.faults[fault] for result in results if fault in result.faults]
        return sum(faults) / len(faults)

    assert [result.question for result in results if result.faults["wrong"]] == []
    assert share("rule") <= 0.05
    assert share("missed") <= 0.55
    assert share("shy") <= 0.02
    for result in results[::4]:
        if scenario := "\n".join(result.answer.scenario):
            known = evaluate_ask.judge(result.game).known
            (report,) = run_scenarios(scenario, lambda _, known=known: known)
            assert report.problems == [], result.question


def test_a_wrong_answer_is_scored_as_wrong_under_its_style(tmp_path):
    path = tmp_path / "mislabelled.tsv"
    path.write_text(
        "game\tquestion\texpect\trules\tstyle\n"
        "aurora\tmy 5 atk hits his 4 def does it die\tno\tTA-1.3\tterse\n"
        "aurora\tis a 35 card deck legal\tsilent\t\ttrap\n",
        encoding="utf-8",
    )
    results = list(evaluate_ask.results(path))
    assert [row.split()[:2] for row in evaluate_ask.table(results)[1:]] == [
        ["terse", "1/1"],
        ["trap", "1/1"],
        ["all", "2/2"],
    ]
    assert "  fight form: attacker: Ann;" in "\n".join(evaluate_ask.described(results[0]))
