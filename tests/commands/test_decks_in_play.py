"""Known cards and decks at the table."""

import pytest

SCROLLS = (
    "name,type,cost,strike,guard,text\nAsh Newt,creature,F,1,1,\nOdd Rite,nimble,,,,Swap seats.\n"
)
KEYFORGE = (
    "name,type,house,power,keywords,text\n"
    'Gnash Hound,creature,dis,4,elusive,"Play/Reap: Bark.\nDestroyed: Howl."\n'
    "Tin Owl,artifact,logos,,,Omni: Hoot.\n"
)


@pytest.fixture
def aether(referee, tmp_path):
    (tmp_path / "set.csv").write_text(SCROLLS)
    (tmp_path / "ann.txt").write_text("1 Ash Newt\n1 Odd Rite\n2 Fire Flux\nRecall\n1 Ash Newt\n")
    decks = ["--deck", "Ann=ann.txt", "--cards", "set.csv"]
    assert referee("new", "aether", "Ann", "Bo", "--first", "Ann", *decks).status == 0
    return referee


def test_copies_are_counted_through_tome_recall_and_tomb(aether):
    assert aether("do", "flux fire", "cast ash; ok", "destroy ash", "gain F").status == 0
    assert "tome has no Ash Newt left (AS-1.3)" in aether("do", "cast ash").err
    assert aether("do", "e", "e", "recall ash", "ok", "cast ash; ok").status == 0
    ann = aether("show", "--as", "Ann", "--json").json["players"][0]
    assert (ann["tome"], ann["recall"]) == ({"Odd Rite": 1, "Fire Flux": 1}, {})
    assert ann["tomb"] == ["Ash Newt"]
    assert "tome" not in aether("show", "--json").json["players"][0]


def test_a_pick_made_on_the_table_can_be_any_one_scroll_of_the_recall_area(aether):
    aether("do", "gain FF", "cast ash; ok", "e", "e", "ok", "gain FF")
    assert aether("do", "cast Dragon 5/5").status == 1
    assert aether("do", "cast ash; ok").status == 0
    assert aether("do", "cast ash").status == 1


def test_a_card_of_the_deck_goes_by_a_later_word_of_its_name(aether):
    assert "Ash Newt enters play" in aether("do", "flux fire; cast newt; ok").out
    assert "Ash Newt is destroyed" in aether("do", "destroy newt").out


def test_editing_a_card_file_never_changes_a_running_game(aether, tmp_path):
    (tmp_path / "set.csv").write_text(SCROLLS.replace("F,1,1", "F,9,9"))
    run = aether("do", "flux fire; cast ash; ok", "--cards", "set.csv", "--json")
    assert run.json["cards"][-1]["strike"] == 1


def test_an_export_carries_the_cards_that_it_needs(aether, tmp_path):
    aether("do", "flux fire; cast ash; ok")
    (tmp_path / "set.csv").unlink()
    scenario = aether("export").out
    assert "Odd Rite" not in scenario
    assert aether("judge", "-", stdin=scenario + 'expect "Ash Newt" guard 1\n').status == 0


def test_a_manual_ability_is_shown_as_it_resolves_and_waits_for_ok(aether):
    assert "Swap seats" not in aether("do", "cast odd").out
    assert "» Odd Rite: Swap seats." in aether("do", "ok").out
    assert aether("do", "bo -2", "--json").json["waiting_for_ok"]
    assert aether("do", "ok", "--json").json["waiting_for_ok"] is None


def test_a_player_can_type_on_past_a_manual_ability(aether):
    aether("do", "cast odd e")
    assert aether("do", "e", "--json").json["turn"] == 2


def test_a_near_miss_gets_a_suggestion_and_quotes_make_a_new_card(aether):
    assert "Did you mean Ash Newt?" in aether("do", "given Bo Ash Nwet").err
    assert aether("do", 'given Bo "Ash Nwet"', "--json").json["cards"][0]["name"] == "Ash Nwet"


def test_a_keyforge_card_shows_its_text_when_it_applies_and_holds_nobody_up(referee, tmp_path):
    (tmp_path / "set.csv").write_text(KEYFORGE)
    referee("new", "keyforge", "Ann", "Bo", "--first", "Ann", "--cards", "set.csv")
    referee("do", "given turn 3", "given Ann tin", "house dis")
    assert "Bark" in (out := referee("do", "play gnash").out) and "Howl" not in out
    assert "Hoot" in referee("do", "use tin").out
    assert "house Dis; the house is Mars" in referee("do", "e; e; house mars; reap gnash").err
    assert "Bark" in referee("do", "e; e; reap gnash").out
    assert "Howl" in referee("do", "destroy gnash").out


def test_a_master_vault_deck_gives_houses_stats_and_icons(referee, samples):
    deck = f"Ann={samples / 'mastervault-deck-wc.json'}"
    referee("new", "keyforge", "Ann", "Bo", "--first", "Ann", "--deck", deck)
    assert "KF-3.1" in referee("do", "house mars").err
    run = referee("do", "given turn 3", "house dis", "play fester", "play buzz", "--json")
    assert (run.json["players"][0]["amber"], run.json["cards"][0]["power"]) == (1, 3)
    assert "KF-4.1" in referee("do", "play gargan").err


def test_a_card_can_be_read_at_the_table(aether):
    assert aether("do", "card rite").out == "Odd Rite: nimble\nSwap seats.\n"
    aether("do", "flux fire; cast ash; ok")
    assert aether("do", "card @2").out == "Ash Newt: creature, cost F, 1/1\n"
    assert "Did you mean" in aether("do", "card ash nwet").err


def test_a_newcomer_can_name_starter_decks(referee):
    referee(stdin="aurora\nAnn=raidres Bo\nAnn=raiders Bo\n\n")
    assert referee("show", "--json").json["players"][0]["deck"] in (34, 35)


def test_an_awakening_that_is_only_text_is_shown(referee):
    card = 'card {"name": "Seer", "atk": 1, "def": 1, "text": "Awakening: Peek."}'
    run = referee("judge", "-", stdin=f"game aurora Ann Bo\n{card}\ngiven Ann Seer f1\nawaken Seer")
    assert "» Seer: Awakening: Peek." in run.out


def test_the_tome_is_counted_in_public(aether):
    sizes = [
        aether("do", line, "--json").json["players"][0]["tome_size"]
        for line in ("flux f", "e; e; ok")
    ]
    assert sizes == [3, 4]
