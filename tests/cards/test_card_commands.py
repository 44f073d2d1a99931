"""Installing sets, and looking cards up."""

import shutil
from pathlib import Path

import pytest

FROZEN = Path(__file__).parent.parent / "frozen" / "v1" / "cardset.jsonl"
SET = """name,type,cost,domains,classes,strike,guard,keywords,text
Wolf,creature,1F,fire,Beast,3,2,,Howls at the moon.
Wolf Mother,creature,111A,air,Beast,4,4,flying,
Æther Spark,nimble,BF,fire,,,,,A moonlit zap.
"""


def stored(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def strike_of(referee, *options):
    return referee("cards", "show", "aether", "wolf", "--json", *options).json["strike"]


def test_later_sets_win_and_a_given_file_wins_over_all(referee, write):
    referee("cards", "import", "aether", write("z.csv", SET))
    referee("cards", "import", "aether", write("a.csv", "name,strike\nWOLF,5"))
    assert strike_of(referee) == 5
    assert strike_of(referee, "--cards", write("b.csv", "name,strike\nWolf,7")) == 7
    assert [each["name"] for each in referee("cards", "sets", "--json").json] == ["z", "a"]
    assert referee("cards", "remove", "aether", "a").status == 0
    assert strike_of(referee) == 3


def test_a_file_updates_its_own_set_and_never_a_namesakes(referee, write):
    referee("cards", "import", "aether", write("one/set.csv", SET))
    assert "Updated" in referee("cards", "import", "aether", write("one/set.csv", "name\nOx")).out
    referee("cards", "import", "aether", write("two/set.csv", SET))
    sets = referee("cards", "sets", "aether", "--json").json
    assert [(each["name"], each["cards"]) for each in sets] == [("set", 1), ("set-2", 3)]


def test_a_failed_import_changes_nothing(referee, write, home):
    referee("cards", "import", "aether", write("set.csv", SET))
    before = stored(home)
    bad = write("set.csv", SET + "Ox,creature,9")
    run = referee("cards", "import", "aether", write("good.csv", "name\nCat"), bad)
    assert run.status == 2 and "line 5" in run.err and stored(home) == before


def test_a_sets_name_stays_in_its_folder(referee, write, home):
    referee("cards", "import", "aether", write("set.csv", SET), "--name", "../../x")
    assert {path.with_suffix("") for path in stored(home)} == {home / "cards" / "aether" / "x"}


def test_pictures_are_found_beside_the_file_and_outlive_it(referee, write, home):
    art = write("design/art/ox.png", b"a picture")
    path = write("design/set.csv", "name,art\nOx,art\\ox.png")
    assert referee("cards", "list", "aether", "--cards", path, "--json").json[0]["art"] == str(art)
    referee("cards", "import", "aether", path)
    shutil.rmtree(path.parent)
    kept = referee("cards", "show", "aether", "ox", "--json").json["art"]
    assert Path(kept).read_bytes() == b"a picture"
    referee("cards", "remove", "aether", "set")
    assert not stored(home)


@pytest.mark.parametrize(
    ("content", "cause"), [('{"version": 2}', "version 2"), ('{"version": 1, "ca', "damaged")]
)
def test_an_unusable_set_is_named_and_can_be_removed(referee, write, content, cause):
    referee("cards", "import", "aether", write("sound.csv", SET))
    path = write("home/cards/aether/odd.jsonl", content)
    run = referee("cards", "list", "aether")
    assert run.status == 2 and cause in run.err and "cards remove aether odd" in run.err
    assert "sound" in referee("cards", "sets").out and path.read_text() == content
    referee("cards", "remove", "aether", "odd")
    assert strike_of(referee) == 3


def test_a_set_of_version_1_still_opens(referee, write):
    write("home/cards/aether/old.jsonl", FROZEN.read_bytes())
    card = referee("cards", "show", "aether", "frozen frog", "--json").json
    assert (card["cost"], card["strike"], card["healing"]) == ("1W", 2, 1)
    assert card["ability"][0]["do"][0]["op"] == "damage"
    assert card["ability"][0]["target"]["class"] == "Bird"


@pytest.mark.parametrize(
    ("options", "names"),
    [
        (["--type", "Creature"], ["Wolf", "Wolf Mother"]),
        (["--domain", "fire", "--cost", "2-4"], ["Wolf"]),
        (["--cost", "fb"], ["Æther Spark"]),
        (["--cost", "3+"], ["Wolf Mother"]),
        (["--keyword", "flying"], ["Wolf Mother"]),
        (["moon", "aether"], ["Æther Spark"]),
        (["nothing"], []),
    ],
)
def test_filters(referee, write, options, names):
    run = referee("cards", "list", "aether", "--cards", write("s.csv", SET), "--json", *options)
    assert [card["name"] for card in run.json] == names


def test_a_card_goes_by_an_unambiguous_prefix(referee, write):
    referee("cards", "import", "aether", write("set.csv", SET))
    assert referee("cards", "show", "aether", "wolf", "m").out.startswith("Wolf Mother\n")
    assert "Wolf or Wolf Mother" in referee("cards", "show", "aether", "wol").err
    assert "Did you mean Wolf?" in referee("cards", "show", "aether", "wofl").err


@pytest.mark.parametrize(
    "command",
    [
        *("cards list aether", "cards list aurora", "cards show aurora eager", "deck list aether"),
        *("deck show aether powder", "deck show aurora masque", "deck check aurora masque"),
    ],
)
def test_output_fits_80_columns(referee, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "80")
    run = referee(*command.split())
    assert run.status == 0 and 0 < max(map(len, run.out.splitlines())) <= 80


def test_only_a_starter_card_is_marked_unofficial(referee, write):
    assert "unofficial" in referee("cards", "show", "aether", "lofty tutor").out
    assert "unofficial" not in referee("cards", "show", "aether", "fire flux").out
    mine = write("set.csv", "name\nLofty Tutor")
    assert "unofficial" not in referee("cards", "show", "aether", "lofty", "--cards", mine).out
