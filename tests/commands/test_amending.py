"""Putting the past right: `amend`, `?amend` and `undo turn`."""

import json
import re
import shutil
import sqlite3
import zlib
from contextlib import closing, suppress
from pathlib import Path

import pytest

from referee.api import BadInput, Game, NotAllowed, Refusal
from referee.table.position import position_json
from referee.table.table import Table
from scripts.random_games.harness import RandomGame
from scripts.random_games.players import SECRET
from tests.sampling import slow

FROZEN = Path(__file__).parent.parent / "frozen" / "v1"
OGRE = "given Ann f1 Ogre 1/9; e; e"
"""It kills what stands before the Lurker, which then turns up."""


def played(game, *lines, players=("Ann", "Bo"), rules=()):
    table = Game(game, list(players), rules=rules)
    for line in lines:
        table.do(line)
    return table


def amber(table):
    return [player["amber"] for player in table.position()["players"]]


def log(table):
    return "\n".join(table.do("log 100"))


def test_an_amended_game_is_the_game_that_was_typed_rightly():
    table = played("keyforge", "+5 e", "+1 e", "+2")
    said = table.do("amend 1 +6 e")
    assert said[0] == "Amended: line 1 was `+5 e`, and is now `+6 e`"
    assert {"Ann Æmber 7 → 2", "Ann keys 0 → 1"} <= {*said}
    assert table.position() == played("keyforge", "+6 e", "+1 e", "+2").position()


def test_one_undo_takes_it_back_and_redo_retraces_every_step():
    table = played("keyforge", "+1", "+2", "amend 1 +3", "amend 2 none")
    for line, expected in [("undo", 5), ("undo", 3), ("undo 2", 0), ("redo", 1), ("redo 3", 3)]:
        table.do(line)
        assert amber(table)[0] == expected


def test_lines_keep_their_numbers_and_a_dropped_one_can_be_filled_again():
    table = played("keyforge", "+1", "+2", "amend 1 none", "amend 2 +4", "amend 1 +3")
    assert amber(table) == [7, 0]
    assert "line 1 was `+1`, and is dropped" in log(table)
    assert "2> +4" in log(table)


@pytest.mark.parametrize(
    ("line", "error", "words"),
    [
        ("amend 1 +1", Refusal, "line 2, `-2`, would then be refused"),
        ("amend 2 -9", Refusal, "the new line 2 is refused"),
        ("+1; amend 1 none", Refusal, "line 2"),
        ("amend 1 nonsense", BadInput, "'nonsense' is not a verb"),
        ("amend 1 undo", BadInput, "not a move"),
        ("amend 0 +1", BadInput, "lines 1 to 3"),
        ("amend 9 +1", BadInput, "lines 1 to 3"),
        ("amend 3 +1", BadInput, "is an amendment"),
        ("amend 1 +4; amend 1 +5", BadInput, "twice"),
        *(
            (form, BadInput, "The form is")
            for form in ("amend", "amend 1", "amend 1 ;", "amend x e")
        ),
    ],
)
def test_a_refused_amendment_changes_nothing(line, error, words):
    table = played("keyforge", "+2", "-2", "amend 1 +3")
    before = table.position(), log(table)
    with pytest.raises(error, match=words):
        table.do(line)
    assert (table.position(), log(table)) == before


def test_lines_that_depend_on_each_other_are_amended_together():
    table = played("keyforge", "+2", "-2", "bo +1", "amend 1 +1; amend 2 -1; bo +1")
    assert amber(table) == [0, 2]


def test_a_trial_says_the_same_and_saves_nothing():
    table = played("keyforge", "+2 e", "steal 3")
    before = table.position(), log(table)
    tried = table.do("?amend 1 +3 e")
    assert (table.position(), log(table)) == before
    assert tried[1:] == table.do("amend 1 +3 e")


def test_dice_lie_as_they_fell():
    table = played("aurora", "roll d1000; bo -1", "roll d1000")
    fell = [line for line in table.do("log") if "rolls a" in line]
    table.do("amend 1 bo -2; roll d1000")
    assert [line for line in table.do("log") if "rolls a" in line] == fell
    table.do("amend 2 roll d1000 =7")
    assert "d1000: 7\n" in log(table)


def test_a_handle_still_means_its_card():
    cards = [f"put {name} 5/0" for name in ("Cub", "Wolf", "Bear")]
    table = played("keyforge", *cards, "damage @2 1; note @2 it is", "amend 1 none")
    assert {c["name"]: c["damage"] for c in table.position()["cards"]} == {"Wolf": 1, "Bear": 0}
    assert "4> damage @1 1; note @2 it is" in log(table)
    with pytest.raises(Refusal, match="@1 is never entered"):
        table.do("amend 2 none")


def test_an_options_number_still_means_its_option():
    cards = [f"given Bo {name} 5/0" for name in ("Cub", "Wolf", "Bear")]
    table = played("keyforge", *cards, "play Zap action icon=damage", "2", "amend 1 none")
    assert {c["name"]: c["damage"] for c in table.position()["cards"]} == {"Wolf": 1, "Bear": 0}


def test_a_win_can_be_amended_away():
    table = played("aurora", "bo -12 e", "e", "bo -8")
    assert "The winner Ann → nobody" in table.do("amend 1 bo -2 e")


def with_a_lurker(*lines):
    return played("aurora", "given turn 6", "ann -1", "d f1 Imp 1/1 1; d b1 Lurker 4/3 2", *lines)


def test_secrets_are_kept_and_not_shown():
    table = with_a_lurker()
    said = [*table.do("?amend 2 ann -2"), *table.do("amend 2 ann -2")]
    assert table.position("Bo")["cards"][1]["name"] == "Lurker"
    said += table.do("amend 3 d f1 Imp 1/1 1; d b1 Sneak 1/1 1")
    assert table.position("Bo")["cards"][1]["name"] == "Sneak"
    assert not re.search("Lurker|Sneak", f"{said} {log(table)}")


def test_only_an_amendment_that_is_made_can_turn_a_unit_up():
    table = with_a_lurker("note x", "note y")
    assert "Lurker" not in str(table.do(f"?amend 4 {OGRE}"))
    with pytest.raises(Refusal, match="f1 holds a unit") as refused:
        table.do(f"amend 4 {OGRE}; amend 5 put bo f1 Rat 1/1")
    assert "Lurker" not in str(refused.value)
    assert "Lurker" in str(table.do(f"amend 4 {OGRE}"))
    table.do("undo")
    assert "had shown a secret" in log(table)


def test_a_cause_that_needs_no_secret_is_told():
    with pytest.raises(Refusal, match="f2 holds Ox"):
        with_a_lurker("put f2 Rat 1/1").do("amend 2 put f2 Ox 1/1")


def test_a_secret_that_is_shown_either_way_is_not_said_to_be_undone():
    table = with_a_lurker(OGRE, "amend 2 none")
    assert "Lurker" in log(table) and "had shown" not in log(table)
    table.do("undo")
    assert "had shown" not in log(table)


def test_a_seat_cannot_amend_and_its_lines_stay_its_own():
    table = played("keyforge", "+1")
    table.do("+2", player="Bo")
    for line in ("amend 2 +3", "?amend 2 +3", "+1; amend 1 none", "undo turn 1"):
        with pytest.raises(NotAllowed):
            table.do(line, player="Bo")
    table.do("amend 1 +4")
    assert amber(table) == [4, 2] and "2> Bo: +2" in log(table)
    with pytest.raises(NotAllowed):
        table.do("undo", player="Bo")


def test_undo_turn_keeps_the_amendment_of_an_earlier_turn():
    table = played("keyforge", "+1 e", "+2", "e", "+1", "amend 1 +3 e", "undo turn 2")
    assert (table.position()["turn"], amber(table)) == (2, [3, 0])
    assert "Amended: line 1" in log(table)
    table.do("redo 4")
    assert amber(table) == [4, 2]


@pytest.mark.parametrize(
    ("turn", "words"), [(9, "no turn 9"), (0, "no turn 0"), (2, "went past"), (3, "nothing")]
)
def test_undo_turn_says_why_it_cannot(turn, words):
    with pytest.raises(Refusal, match=words):
        played("keyforge", "e e").do(f"undo turn {turn}")


def test_the_log_and_the_export_keep_the_correction(referee):
    referee("new", "aether", "Ann=powder", "Bo=skies", "--first", "Ann", "--rule", "timed=on")
    lines = ["flux fire", "bo -2", "wait 5s", "e", "flux air", "?amend 2 none", "amend 2 bo -3"]
    position = referee("do", *lines, "--json").json
    assert position["errors"] == []
    assert [line["number"] for line in referee("log", "--json", "--last", 2).json] == [5, 6]
    export = referee("export").out
    assert "# Amended: line 2 was `bo -2`, and is now `bo -3`" in export
    (replayed,) = referee("judge", "-", "--json", stdin=export).json["scenarios"]
    assert replayed["position"]["players"] == position["players"]


def test_a_card_that_was_redefined_since_is_as_it_was_played(referee, tmp_path):
    for atk in (1, 5):
        (tmp_path / f"{atk}.csv").write_text(f"name,cost,atk,def\nNewt,1,{atk},2\n")
    referee("new", "aurora", "Ann", "Bo", "--first", "Ann", "--cards", "1.csv")
    referee("do", "bo -1", "put f1 Newt")
    run = referee("do", "amend 1 bo -2", "--cards", "5.csv", "--update-cards", "--json")
    assert (run.status, run.json["cards"][0]["atk"]) == (0, 1)


@pytest.mark.parametrize("name", ["aether", "aurora", "keyforge", "played-on/keyforge-turn-key"])
def test_a_save_of_the_first_release_can_be_amended(referee, tmp_path, name):
    save = shutil.copyfile(FROZEN / f"{name}.referee", tmp_path / "old.referee")
    before, first = referee("show", save, "--json").json, referee("log", save, "--json").json[1]
    run = referee("do", "--save", save, f"amend 1 roll; {first['line']}", "--json")
    assert (run.status, run.json["cards"]) == (0, before["cards"])
    referee("do", "--save", save, "undo")
    assert referee("show", save, "--json").json == before


def test_a_line_that_other_rules_ran_is_not_run_again(referee, home):
    referee("new", "keyforge", "Ann", "Bo", "--first", "Ann", "--name", "old")
    referee("do", "+1", "+2")
    with closing(sqlite3.connect(home / "games" / "old.referee")) as save, save:
        (stored,) = save.execute("SELECT state FROM entry WHERE line = '+2'").fetchone()
        state = json.loads(zlib.decompress(stored))
        state["players"][0]["amber"] = 4
        stored = zlib.compress(json.dumps(state).encode())
        save.execute("UPDATE entry SET state = ? WHERE line = '+2'", [stored])
    run = referee("do", "amend 1 +2")
    assert run.status == 1 and "line 2, `+2`, was played under other rules" in run.err


def test_a_secret_in_an_amendment_is_masked_as_it_is_typed(referee):
    referee("new", "aether", "Ann", "Bo")
    line = "amend 3 recall Wyvern"
    (secret,) = Table.open().secrets(line, unfinished=True)
    assert line[secret.start : secret.stop] == "Wyvern"


@pytest.mark.parametrize("game", ["aether", "aurora", "keyforge"])
@pytest.mark.parametrize("seed", [1, *map(slow, range(2, 8))])
def test_a_random_game_run_again_from_its_first_line_ends_the_same(game, seed):
    random = RandomGame(game, seed, thorough=False)
    table, secret = random.table, "Wyvern" if game == "aether" else "Lurker 4/3"
    table.run("note first")
    for _ in range(40):
        with suppress(Refusal, BadInput):
            table.run(random.player.line(table.state).replace(SECRET, secret))
    before = [position_json(table.view(seat)) for seat in (0, 1)]
    for line in ("?amend 1 none", "amend 1 none"):
        assert table.run(line).events[-1].text == "The position ends up the same"
    assert [position_json(table.view(seat)) for seat in (0, 1)] == before
