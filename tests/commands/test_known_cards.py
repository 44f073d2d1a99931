"""A game's own definitions of cards: where they come from, and what can change them."""

import json

import pytest


def card(referee, *lines):
    run = referee("do", *lines, "--json")
    assert run.status == 0, run.err
    return run.json["cards"][-1]


@pytest.fixture
def pixie(tmp_path):
    row = {"name": "Dust Mote", "type": "creature", "power": 1, "amber": 2, "id": "dust-mote"}
    (tmp_path / "pack.json").write_text(json.dumps({"cards": [row]}))
    return "pack.json"


def test_an_export_replays_the_same_whatever_is_installed(referee, pixie):
    referee("new", "keyforge", "Ann", "Bo", "--first", "Ann")
    referee("do", "play Dust Mote 1/0", "+4 e", "e")
    export = referee("export").out
    referee("cards", "import", "keyforge", pixie)
    (scenario,) = referee("judge", "-", "--json", stdin=export).json["scenarios"]
    assert [(p["amber"], p["keys"]) for p in scenario["position"]["players"]] == [(4, 0), (0, 0)]


def test_so_does_an_export_of_the_first_release(referee, pixie):
    referee("cards", "import", "keyforge", pixie)
    export = """# Ann goes first
game keyforge Ann Bo victory=knockout check_boon=forge_step keys=3 key_cost=6 hand=6
play Dust Mote 1/0 icon=damage
expect Ann amber 0
expect Dust Mote gone
"""
    assert referee("judge", "-", stdin=export).status == 0


def test_an_export_from_a_later_release_is_refused_by_name(referee):
    run = referee("judge", "-", stdin="game aurora Ann Bo export=99\n")
    assert (run.status, "version 99" in run.err) == (2, True)


@pytest.mark.parametrize("deck", [[], ["--deck", "Ann=deck.txt"]], ids=["no deck", "in a deck"])
def test_a_mended_card_is_pointed_out_and_can_be_taken(referee, tmp_path, deck):
    (tmp_path / "deck.txt").write_text("40 Moth\n")
    (tmp_path / "m.csv").write_text("name,cost,atk,def\nMoth,1,1,1\n")
    referee("new", "aurora", "Ann", "Bo", "--first", "Ann", "--cards", "m.csv", *deck)
    assert referee("do", "put Moth", "--cards", "m.csv").err == ""
    (tmp_path / "m.csv").write_text("name,cost,atk,def\nMoth,1,4,1\n")
    run = referee("do", "put Moth", "--cards", "m.csv")
    assert "another definition of Moth" in run.err and "--update-cards" in run.err
    run = referee("do", "put Moth", "--cards", "m.csv", "--update-cards", "--json")
    assert [unit["atk"] for unit in run.json["cards"]] == [1, 1, 4]
    (scenario,) = referee("judge", "-", "--json", stdin=referee("export").out).json["scenarios"]
    assert [unit["atk"] for unit in scenario["position"]["cards"]] == [1, 1, 4]


def test_a_deck_of_names_takes_the_definitions_that_come_later(referee, tmp_path):
    (tmp_path / "deck.txt").write_text("40 Moth\n")
    (tmp_path / "m.csv").write_text("name,cost,atk,def\nMoth,1,4,1\n")
    referee("new", "aurora", "Ann=deck.txt", "Bo", "--first", "Ann")
    assert card(referee, "put Moth", "--cards", "m.csv")["atk"] == 4


def test_every_card_that_was_entered_by_its_numbers_is_remembered(referee):
    referee("new", "keyforge", "Ann", "Bo")
    referee("do", *(f"put Beast{n} {n + 1}/0; destroy all" for n in range(130)))
    assert card(referee, "put Beast0")["power"] == 1


def test_numbers_are_remembered_for_a_card_that_a_deck_only_names(referee, tmp_path):
    (tmp_path / "deck.txt").write_text("Shadows\n2 Odd Penny\n")
    referee("new", "keyforge", "Ann=deck.txt", "Bo", "--first", "Ann")
    referee("do", "given turn 3", "play Odd Penny 3/1 elusive", "destroy Odd")
    again = card(referee, "play odd")
    assert (again["power"], again["armor"], "elusive" in again["marks"]) == (3, 1, True)


def test_a_deck_can_be_given_with_the_name(referee):
    players = referee("new", "aurora", "Ann=masque", "Bo=raiders", "--json").json["players"]
    assert [(player["name"], bool(player["deck"])) for player in players] == [
        ("Ann", True),
        ("Bo", True),
    ]


@pytest.mark.parametrize(
    ("game", "deck"),
    [("aether", "50 Fire Flux\nRecall\n7 Zanzibar\n"), ("aurora", "40 Zanzibar\n")],
)
def test_starting_a_game_counts_the_unknown_cards_of_a_secret_deck(referee, tmp_path, game, deck):
    (tmp_path / "deck.txt").write_text(deck)
    run = referee("new", game, "Ann", "Bo", "--deck", "Ann=deck.txt")
    assert "only the names of 1 card" in run.err
    assert "zanzibar" not in (run.out + run.err).lower()


def test_a_what_if_gives_no_verdict_while_a_card_has_text_that_is_not_run(referee, tmp_path):
    (tmp_path / "m.csv").write_text("name,type,power,text\nApe,creature,3,Ape wins on Tuesdays.\n")
    referee("new", "keyforge", "Ann", "Bo", "--first", "Ann", "--cards", "m.csv")
    referee("do", "given Bo Imp 1/0 elusive", "given Ann Ox 3/0")
    assert referee("do", "?fight Ox Imp").out.startswith("If so")
    referee("do", "given Ann Ape")
    said = referee("do", "?fight Ape Imp").out
    assert said.startswith("No verdict") and "Ape wins on Tuesdays." in said
