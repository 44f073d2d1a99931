"""Completion, without a terminal."""

import pytest

from referee.cli.tables import libraries
from referee.judge.scenario import run_scenarios

KEYFORGE = (
    'game keyforge Ann Bo Cy\ngiven Ann "Big Bear" 5/0\ngiven Bo Badger 2/0\ngiven Cy Badger 3/0'
)


def completions(scenario, line):
    (report,) = run_scenarios(scenario, libraries([]))
    assert not report.problems
    return [line[: len(line) - c.replaces] + c.text for c in report.table.complete(line)]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("ste", ["steal"]),
        ("wh", ["why"]),
        ("!ste", ["!steal"]),
        ("+3; ste", ["+3; steal"]),
        ("steal ", ["steal each", "steal all", "steal Ann", "steal Bo", "steal Cy"]),
        ("bo cha", ["bo chains"]),
        ("house sta", ['house "Star Alliance"']),
        ("reap bi", ['reap "Big Bear"']),
        ("reap big b", ['reap "Big Bear"']),
        ("fight big @", ["fight big @2", "fight big @3"]),
        ("destroy cy ba", ["destroy cy Badger"]),
        ("play Imp 2/0 elu", ["play Imp 2/0 elusive"]),
        ("mark big stu", ["mark big stun"]),
        ("note ste", []),
    ],
)
def test_verbs_players_and_cards(line, expected):
    assert completions(KEYFORGE, line) == expected


def test_the_options_of_an_open_choice_come_first():
    scenario = "game aether Ann Bo\ngiven Bo flux void\ngiven Bo Altar hex maintenance=V\ne"
    assert completions(scenario, "")[:2] == ["pay", "decline"]
    assert completions(scenario, "choose d") == ["choose decline"]


def test_a_secret_deck_is_not_listed_but_completes_what_its_owner_begins():
    scenario = "game aether Ann Bo\ndeck Ann powder\ndeck Bo harvest"
    assert not [line for line in completions(scenario, "cast ") if '"' in line]
    assert completions(scenario, "cast fire") == ['cast "Fire Flux"']
    assert completions(scenario, "cast mossy") == []
    assert completions(scenario, "bo cast mossy") == []
    assert completions(scenario + "\ne", "cast mossy") == ['cast "Mossy Tortoise"']


def test_a_recall_pick_and_a_face_down_unit_are_never_completed():
    assert completions("game aether Ann Bo\ndeck Ann powder\ne\ne", "recall fi") == []
    hidden = "game aurora Ann Bo\ngiven Bo Wall 0/4 f1\ngiven Bo Lurker 4/3 b1"
    assert completions(hidden, "destroy lu") == []
    assert completions(hidden, "destroy wa") == ["destroy Wall"]
