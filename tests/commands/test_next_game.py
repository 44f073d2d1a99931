"""Kept decks, and deleting and restoring saves."""

import json

import pytest

from referee.table.table import Table


@pytest.fixture
def newts(referee, tmp_path):
    """A deck of a card that no set has, kept from files that are gone."""
    (tmp_path / "cards.csv").write_text("name,cost,atk,def\nNewt,1,3,2\n")
    (tmp_path / "list.txt").write_text("4 Newt\n4 Eager Matchgirl\n")
    run = referee(
        "deck", "save", "aurora", "list.txt", "--name", "My Newts", "--cards", "cards.csv"
    )
    assert run.status == 0
    for file in ("cards.csv", "list.txt"):
        (tmp_path / file).unlink()


@pytest.mark.usefixtures("newts")
def test_a_kept_deck_works_wherever_a_deck_does(referee):
    assert referee("new", "aurora", "Ann=my newts", "Bo=raiders", "--first", "Ann").status == 0
    assert referee("do", "d f1 newt", "--json").json["cards"][0]["atk"] == 3
    assert len(referee("deck", "show", "aurora", "MY-NEWTS", "--json").json["cards"]) == 2
    assert referee("deck", "list", "aurora", "--json").json[0]["deck"] == "my-newts"
    assert referee("print", "list", "aurora", "my-newts", "-o", "list.pdf").status == 0
    scenario = "game aurora Ann Bo\ndeck Ann my-newts\nexpect Ann deck 3"
    assert referee("judge", "-", stdin=scenario).status == 0
    assert "Did you mean my-newts?" in referee("deck", "code", "aurora", "my-newt").err
    assert referee("deck", "code", "aether", "my-newts").status == 2


@pytest.mark.usefixtures("newts")
def test_a_kept_deck_is_replaced_or_removed_only_when_that_is_asked(referee):
    again = ("deck", "save", "aurora", "raiders", "--name", "my newts")
    assert "--replace" in referee(*again).err
    assert referee("deck", "list", "aurora", "--json").json[0]["size"] == 8
    assert referee(*again, "--replace", "--json").json["size"] == 40
    assert [referee("deck", "remove", "aurora", "my-newts").status for _ in "12"] == [0, 2]


@pytest.mark.parametrize("name", ["Raiders", " ", "x" * 999])
def test_a_name_that_could_not_be_used_is_refused(referee, home, name):
    assert referee("deck", "save", "aurora", "thicket", "--name", name).status == 2
    assert not (home / "decks").exists()


@pytest.mark.parametrize("name", ["../../up", "con", "Огонь"])
def test_any_name_stays_in_the_folder(referee, home, name):
    referee("deck", "save", "aurora", "thicket", "--name", name)
    assert len([*(home / "decks" / "aurora").iterdir()]) == 1
    assert referee("deck", "check", "aurora", name).status == 0


@pytest.mark.usefixtures("newts")
@pytest.mark.parametrize(("stored", "words"), [("{", "damaged"), ('{"version": 2}', "newer")])
def test_a_kept_deck_that_cannot_be_read_says_why_and_hides_no_other(referee, home, stored, words):
    (home / "decks" / "aurora" / "my-newts.json").write_text(stored)
    assert words in referee("deck", "show", "aurora", "my-newts").err
    listing = referee("deck", "list", "aurora")
    assert words in listing.err and "raiders" in listing.out


def test_a_kept_keyforge_deck_is_the_deck_of_its_file(referee, samples):
    def shown(deck):
        return json.loads(referee("deck", "show", "keyforge", deck, "--json").out)

    file = sorted(samples.glob("*vault*.json"))[0]
    referee("deck", "save", "keyforge", file, "--name", "mine")
    assert shown("mine") | {"notes": []} == shown(file) | {"notes": []}


def names(referee, *flags):
    return [game["name"] for game in referee("games", "--json", *flags).json]


def test_a_deleted_game_comes_back_whole(referee):
    referee("new", "keyforge", "Ann", "Bo")
    referee("do", "+3")
    log = referee("log").out
    assert referee("delete", "KeyForge-1").status == 0
    assert (names(referee), names(referee, "--deleted")) == ([], ["keyforge-1"])
    assert "referee restore" in referee("show", "keyforge-1").err
    assert referee("new", "keyforge", "Cy", "Di", "--json").json["save"] == "keyforge-2"
    assert referee("restore", "keyforge-1").status == 0
    assert (referee("log").out, names(referee, "--deleted")) == (log, [])


def test_games_of_one_name_never_replace_each_other(referee):
    for game in ("aurora", "keyforge"):
        referee("new", game, "Ann", "Bo", "--name", "friday")
        referee("delete", "friday")
    referee("restore", "friday")
    assert "--name" in referee("restore", "friday").err
    referee("restore", "friday", "--name", "older")
    games = {game["name"]: game["game"] for game in referee("games", "--json").json}
    assert games == {"friday": "keyforge", "older": "aurora"}
    assert referee("restore", "friday").status == referee("delete", "monday").status == 2


def test_a_game_that_is_open_is_not_deleted(referee):
    referee("new", "aurora", "Ann", "Bo", "--name", "friday")
    with (table := Table.open()).kept_open():
        table.tick()
        assert "is open at a table" in referee("delete", "friday").err
    assert referee("delete", "friday").status == 0


def test_a_damaged_save_can_be_deleted(referee, home):
    (home / "games").mkdir(parents=True)
    (home / "games" / "bad.referee").write_text("not a save")
    assert (referee("delete", "bad").status, names(referee)) == (0, [])
