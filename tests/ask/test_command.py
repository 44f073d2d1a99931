"""`referee ask`, and `referee rules` with words."""

import json
import sys

import pytest

DIES = "my 3 atk hits his 4 def does it die".split()  # noqa: SIM905


def test_the_verdict_comes_first_and_it_all_fits_in_ten_lines(referee):
    lines = referee("ask", "aurora", *DIES).out.splitlines()
    assert lines[0] == "No. Bo's Defender survives."
    assert "given Bo Defender" in lines[1]
    assert any("DEF 4 → 1" in line for line in lines)
    assert lines[-4].startswith("TA-5.3: ")
    assert lines[-1].startswith("Rules from: ")
    assert len(lines) <= 10


def test_the_json_has_its_fixed_keys(referee):
    answer = referee("ask", "aurora", *DIES, "--json").json
    assert (answer["kind"], answer["answer"], answer["rules"][0]) == ("ruling", "no", "TA-5.3")
    assert answer["understood"] and answer["steps"]
    assert answer["text"].startswith("No.")


def test_signed_numbers_and_stats_need_no_quotes(referee):
    run = referee(
        "ask", "keyforge", "--json", "my", "3", "power", "gets", "-3", "does", "it", "die"
    )
    assert run.json["answer"] == "yes"
    run = referee(
        "ask", "aether", "--json", "my", "2/4", "blocks", "his", "4/4,", "does", "mine", "die"
    )
    assert run.json["answer"] == "yes"


def test_a_house_ruling_never_passes_for_a_rule(referee):
    answer = referee("ask", "aether", "can a ground guy block a flyer", "--json").json
    assert (answer["kind"], answer["answer"], answer["house_answer"]) == ("silent", None, "no")
    assert answer["text"].startswith("The published rules don't say")
    assert "AS-8.4 house ruling" in answer["text"]


def test_what_is_no_rules_question_is_unknown(referee):
    answer = referee("ask", "aether", "whos paying for the pizza", "--json").json
    assert (answer["kind"], answer["answer"]) == ("unknown", None)


def test_the_understood_position_can_be_saved_edited_and_judged(referee, tmp_path):
    dispute = tmp_path / "dispute.txt"
    dispute.write_text("# Table 4\n", encoding="utf-8")
    assert referee("ask", "aurora", *DIES, "--scenario", dispute).status == 0
    saved = dispute.read_text(encoding="utf-8")
    assert saved.startswith("# Table 4\n")
    assert referee("judge", dispute).status == 0
    dispute.write_text(saved.replace("Attacker 3/", "Attacker 4/"), encoding="utf-8")
    assert referee("judge", dispute).status == 1


def test_nothing_is_saved_where_no_position_was_run(referee, tmp_path):
    run = referee("ask", "aurora", "walk me thru a turn", "--scenario", "none.txt")
    assert "nothing was added" in run.err
    assert not (tmp_path / "none.txt").exists()


def test_cards_are_known_by_name(referee, tmp_path):
    (tmp_path / "set.csv").write_text("name,atk,def\nGrim Ogre,4,4\nMud Hut,0,5\n", "utf-8")
    question = "my grim ogre hits his mud hut, whats its def"
    assert referee("ask", "aurora", question, "--cards", "set.csv", "--json").json["answer"] == 1
    assert referee("ask", "aurora", question, "--json").json["answer"] is None


def test_house_rules_change_the_answer(referee):
    question = "starting my turn on 5 amber, do i forge"
    assert referee("ask", "keyforge", question, "--json").json["answer"] == "no"
    assert (
        referee("ask", "keyforge", question, "--rule", "key_cost=5", "--json").json["answer"]
        == "yes"
    )
    stock = referee("ask", "keyforge", "how many keys to win", "--rule", "keys=2", "--json")
    assert stock.json["answer"] is None


@pytest.mark.parametrize(
    "arguments",
    [("--jsn", "hello"), ("--rule", "nope=1", "hi"), ("--cards", "no.csv", "hi"), ("x" * 2001,)],
)
def test_bad_input_is_named(referee, arguments):
    run = referee("ask", "aurora", *arguments)
    assert (run.status, run.out) == (2, "")
    assert run.err


def test_piped_questions_get_a_line_each(referee):
    questions = "is a 35 card deck legal\n\nis a 45 card deck legal\n"
    lines = referee("ask", "aurora", "--json", stdin=questions).out.splitlines()
    assert [json.loads(line)["answer"] for line in lines] == ["no", "yes"]


def test_it_works_in_an_ascii_locale(process):
    env = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    run = process("ask", "keyforge", "i have 4 amber, he has 2, i steal 3. what am i on", env=env)
    assert run.out.startswith("6. ")


@pytest.mark.skipif(sys.platform == "win32", reason="pexpect needs a Unix terminal")
def test_the_prompt_takes_one_question_after_another():
    import pexpect

    prompt = pexpect.spawn(sys.executable, ["-m", "referee", "ask", "aurora"], timeout=60)
    for size, verdict in ((35, "is not legal"), (45, "is legal")):
        prompt.expect_exact("aurora?")
        prompt.sendline(f"is a {size} card deck legal")
        prompt.expect_exact(verdict)
    prompt.expect_exact("aurora?")
    prompt.sendline("quit")
    prompt.expect(pexpect.EOF)
    prompt.close()
    assert prompt.exitstatus == 0


def test_a_search_of_the_rules_understands_slang_and_slips(referee):
    assert referee("rules", "aether", "sidebord", "land", "--json").json[0]["id"] == "AS-2.4"
