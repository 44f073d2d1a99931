"""An import loses nothing: not another set, not the one before, not a picture."""

from pathlib import Path

import pytest

FROZEN = Path(__file__).parent.parent / "frozen" / "v1" / "cardset.jsonl"


@pytest.fixture
def install(referee, write):
    def run(content, *options, file="cards.csv", game="aurora"):
        done = referee("cards", "import", game, write(file, content), *options)
        assert done.status == 0, done.err
        return done.out

    return run


def sets(referee):
    return {each["name"]: each["cards"] for each in referee("cards", "sets", "--json").json}


def art_of(referee, name):
    return Path(referee("cards", "show", "aurora", name, "--json").json["art"]).read_bytes()


@pytest.mark.parametrize(
    "names",
    [
        *(("Огонь", "Вода"), ("Set α", "Set β"), ("мой", "мои"), ("🔥", "💧"), ("C++", "C#")),
        ("火" * 150 + "一", "火" * 150 + "二"),
        ("x" * 70 + "a", "x" * 70 + "b"),
    ],
)
def test_different_names_are_different_sets(referee, install, names):
    install("name\nOx", "--name", names[0])
    install("name\nCat\nDog", "--name", names[1])
    assert list(sets(referee).values()) == [1, 2]
    assert "Updated" in install("name\nOx", "--name", names[0].upper())
    assert referee("cards", "remove", "aurora", names[0]).status == 0
    assert sets(referee) == {names[1].lower().replace(" ", "-"): 2}


def test_a_set_in_any_script_is_found_under_an_ascii_locale(install, process):
    install("name\nOx", file="Огонь.csv")
    locale = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert process("cards", "remove", "aurora", "Огонь", env=locale).status == 0


@pytest.mark.parametrize("name", ["alpha", "cards-2"])
def test_a_named_set_is_replaced_only_under_its_name(referee, install, name):
    install("name\nOx", "--name", name)
    install("name\nCat\nDog")
    assert sets(referee) == {name: 1, "cards": 2}


def test_the_set_before_can_be_had_back_with_its_pictures(referee, install, write):
    picture = write("p.png", b"an ox")
    install("name,art\nOx,p.png")
    picture.unlink()
    assert "referee cards restore aurora cards" in install("name\nCat\nDog")
    install("name\nCat\nDog")
    assert referee("cards", "restore", "aurora", "cards").status == 0
    assert sets(referee) == {"cards": 1} and art_of(referee, "Ox") == b"an ox"
    referee("cards", "restore", "aurora", "cards")
    assert sets(referee) == {"cards": 2}


def test_a_set_of_the_first_release_is_updated_and_restored(referee, install, write):
    old = write("home/cards/aether/old.jsonl", FROZEN.read_bytes())
    assert "none to bring back" in referee("cards", "restore", "aether", "old").err
    install("name\nOx", "--name", "Old", game="aether")
    referee("cards", "restore", "aether", "old")
    assert old.read_bytes() == FROZEN.read_bytes()


def test_a_stored_picture_outlives_its_original(referee, install, write):
    picture = write("p.png", b"an ox")
    install("name,art\nOx,p.png")
    picture.unlink()
    assert "picture is kept for Ox" in install("name,art,atk\nOx,p.png,1")
    install("name,art\nBull,p.png")
    install("name,art,atk\nBull,p.png,2", "--name", "cards", file="moved/cards.csv")
    assert art_of(referee, "Bull") == b"an ox"


def test_pictures_that_no_version_uses_are_deleted(install, write, home):
    for number in range(4):
        write("p.png", f"picture {number}")
        install("name,art\nOx,p.png")
    assert sorted(path.read_text() for path in home.rglob("*.png")) == ["picture 2", "picture 3"]


def test_a_bundled_deck_keeps_its_own_cards(referee, install):
    before = referee("deck", "show", "aurora", "raiders", "--json").json
    name = before["cards"][0]["name"]
    assert f"hides {name} of the starter set" in install(f"name,cost\n{name.upper()},9")
    assert referee("deck", "show", "aurora", "raiders", "--json").json == before
    assert referee("cards", "show", "aurora", name, "--json").json["cost"] == 9


def test_an_import_names_what_it_hides_of_other_sets(install):
    install("name,atk\nOx,1\nCat,1", "--name", "old")
    assert "hides Ox of the set 'old'." in install("name,atk\nOx,2\nCat,1", "--name", "new")


def test_a_collection_of_several_sheets_is_not_cut_to_its_first(referee, write):
    owned = write("owned.xlsx", {"Fire": [["name"], ["Ox"]], "Air": [["name"], ["Bat"]]})
    run = referee("deck", "check", "aether", "skies", "--collection", owned)
    assert run.status == 2 and "Fire and Air" in run.err
    assert referee("deck", "check", "aether", "skies", "--collection", f"{owned}#2").status == 1


def test_a_brawl_finds_a_set_by_the_name_that_it_was_given(referee, install):
    install("name,type,cost\nOx,creature,1F", "--name", "Мой набор", game="aether")
    run = referee("brawl", "simulate", "--seed", "1", "--set", "Мой набор", "--set", "starter")
    assert run.status == 0, run.err
