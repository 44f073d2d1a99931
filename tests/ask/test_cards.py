"""Questions that name cards."""

import json

import pytest

from cardsets import library
from referee.judge.ask import Judge
from referee.table.card_sources import LibraryCards

CARDS = [
    {"name": "Moss Ape", "house": "untamed", "power": 3, "text": "Moss Ape sings to the moon."},
    {"name": "Tin Warden", "house": "sanctum", "power": 4, "armor": 2},
    {"name": "Quillbeast", "house": "dis", "power": 5, "keywords": ["elusive"]},
    {"name": "Grim Ogre", "house": "brobnar", "power": 7},
    {"name": "Purse Imp", "house": "dis", "power": 2, "text": "Play: Steal 2 Æmber."},
    {"name": "Spark Volley", "type": "action", "text": "Play: Deal 5 damage to a creature."},
    {
        "name": "Ash Hound",
        "power": 5,
        "text": "Before Fight: Deal 2 damage to each enemy creature.",
    },
    {"name": "Tomb Newt", "power": 5, "text": "While you are haunted, Tomb Newt gets +4 power."},
    {"name": "Homing Moth", "power": 9, "text": "After Fight: Return Homing Moth to your hand."},
]


def written(folder):
    rows = (
        "[[card]]\n" + "".join(f"{k} = {json.dumps(v)}\n" for k, v in card.items())
        for card in ({"type": "creature", **card} for card in CARDS)
    )
    (folder / "set.toml").write_text("\n".join(rows), encoding="utf-8")
    return folder / "set.toml"


@pytest.fixture
def cards(tmp_path):
    return ("--cards", written(tmp_path).name)


@pytest.fixture(scope="module")
def judge(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cards")
    return Judge(
        "keyforge", LibraryCards(lambda: library.load("keyforge", folder, [written(folder)]))
    )


@pytest.mark.parametrize(
    ("question", "answer", "named"),
    [
        ("What is Grim Ogre's power?", 7, ["Grim Ogre"]),
        ("how much armor does tin wardne have", 2, ["Tin Warden"]),
        ("Is Quillbeast (CotA 38) elusive?", "yes", ["Quillbeast"]),
        ("Does Grim Ogre have any armor?", "no", ["Grim Ogre"]),
        ("What house is Tin Warden in?", None, ["Tin Warden"]),
        ("Grim Ogre attacks Tin Warden. Does the Warden die?", "yes", ["Grim Ogre", "Tin Warden"]),
        ("Moss Ape attacks Tin Warden. Does Tin Warden die?", None, ["Moss Ape", "Tin Warden"]),
        ("can the ogre be sacrificed twice", None, ["Grim Ogre"]),
    ],
)
def test_a_named_card_is_shown_and_looked_up(referee, cards, question, answer, named):
    found = referee("ask", "keyforge", question, *cards, "--json").json
    assert (found["answer"], [card["name"] for card in found["cards"]]) == (answer, named)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("armor value for tin warden", 2),
        ("is grim ogre sanctum", "no"),
        ("ash hound into a fresh grim ogre, does the ogre die", "yes"),
        ("grim ogre attacks my tomb newt. does the newt die", None),
        ("im haunted, grim ogre attacks my tomb newt. does the newt die", "no"),
        ("does tin warden die if it attacks grim ogre", "yes"),
        ("his grim ogre has 3 damage. my tin warden attacks it, does it die", "yes"),
        ("tin warden has 1 damage and grim ogre attacks it, how much damage does it take", 5),
        ("homing moth attacks tin warden. does the moth die", None),
        ("he has 1 amber and i play purse imp, how much do i steal", 1),
        ("i play purse imp, how much do i steal", None),
        ("i play spark volley on his tin warden, how much damage does the warden take", 3),
        ("i have grim ogre and he has quillbeast. i play spark volley, does quillbeast die", None),
    ],
)
def test_text_is_run_and_what_was_not_told_decides_nothing(judge, question, answer):
    found = judge.ask(question)
    assert (found.answer, found.unread) == (answer, [])


def test_outcomes_that_hang_on_a_choice_are_listed(judge):
    question = "i have tin warden and he has quillbeast. i play spark volley, what happens"
    verdict = judge.ask(question).verdict
    assert "Ann's Tin Warden survives with 3 damage; or Bo's Quillbeast is destroyed" in verdict


def test_text_that_is_not_run_withholds_the_verdict_and_says_so(referee, cards):
    question = "Moss Ape attacks Quillbeast. Does Quillbeast die?"
    found = referee("ask", "keyforge", question, *cards, "--json").json
    assert (found["answer"], found["unread"]) == (None, [])
    assert found["verdict"].startswith("Leaving out the text of Moss Ape, if ")
    assert found["cards"][0] == {"name": "Moss Ape", "text": CARDS[0]["text"], "runs": "none"}


def test_at_a_table_so_does_any_card_in_play(referee, cards):
    referee("new", "keyforge", "Ann", "Bo", "--first", "Ann", "--name", "final", *cards)
    referee("do", "given turn 3", "given Ann Grim Ogre", "given Bo Tin Warden")
    question = ("ask", "--save", "final", "does ogre kill tin", "--json")
    assert referee(*question).json["answer"] == "yes"
    referee("do", "given Bo Moss Ape")
    assert referee(*question).json["answer"] is None
    assert referee("ask", "keyforge", *question[1:]).json["cards"][-1]["name"] == "Moss Ape"
    assert "not of" in referee("ask", "aurora", *question[1:]).err


def test_a_scenario_is_not_added_to_another_sort_of_file(referee, tmp_path):
    (tmp_path / "deck.txt").write_text("4 Grim Ogre\n", encoding="utf-8")
    run = referee("ask", "aurora", "my 3 atk hits his 4 def does it die", "--scenario", "deck.txt")
    assert run.status == 2
    assert (tmp_path / "deck.txt").read_text(encoding="utf-8") == "4 Grim Ogre\n"
