"""Pairings, results, duels and the end of a brawl."""

from concurrent.futures import ThreadPoolExecutor

import pytest


def play(brawl, *winners_and_losers):
    for winner, loser in map(str.split, winners_and_losers):
        brawl("pair", winner, loser, "--by-hand")
        brawl("result", winner)


@pytest.mark.slow
def test_a_whole_brawl_from_joining_to_the_final_standings(brawl, referee, eight):
    brawl("new", "--kind", "competitive", "--fee", "5", "--seed", 2)
    for player in ["Zed", *eight[:6]]:
        brawl("join", player, "--paid")
    brawl("leave", "Zed")
    assert "The brawl starts" in brawl("join", *eight[6:]).out
    brawl.paper_bags()
    for player in eight:
        brawl("bag", player, f"{player}.txt")
        brawl("codex", player, "-o", "codex.txt")
        brawl("codex", player, "codex.txt")
    met = set()
    for _ in range(3):
        brawl("pair")
        records = brawl.records()
        (winner, loser), *others = matches = brawl.open_matches()
        assert len(matches) == 4 and all(records[a] == records[b] for a, b in matches)
        met |= set(map(frozenset, matches))
        brawl("duel", winner)
        assert referee("do", f"{loser} -20").status == 0
        for winner, _ in others:
            brawl("result", winner)
    final = brawl.json("standings")
    assert (final["stage"], len(met)) == ("finished", 12)
    assert [row["wins"] for row in final["standings"]] == [3, 2, 2, 2, 1, 1, 1, 0]
    assert [row["place"] for row in final["standings"]] == [1, 2, 2, 2, 5, 5, 5, 8]
    assert "final standings" in brawl.refused("AS-12.5", "pair")


@pytest.mark.slow
def test_AS_12_5_there_is_no_fourth_match(brawl):
    brawl.ready("Ann", "Bo", "Cy")
    play(brawl, "Ann Bo", "Ann Bo", "Bo Ann")
    assert "all 3 matches" in brawl.refused("AS-12.5", "pair", "Ann", "Cy", "--by-hand")
    brawl.refused("AS-12.5", "result", "Ann")
    brawl.refused("AS-12.5", "result", "Cy", "Ann")
    brawl.refused("AS-12.5", "duel", "Ann")


@pytest.mark.slow
def test_AS_12_5_a_codex_comes_first_unless_the_organiser_keeps_no_lists(brawl):
    brawl("new", "Ann", "Bo")
    brawl.refused("AS-12.5", "pair")
    brawl("pair", "--no-lists")
    assert "with no codex" in brawl("duel").out
    brawl.refused("AS-12.4", "leave", "Bo")


@pytest.mark.slow
def test_AS_12_6_pairing_is_across_pods_and_within_a_kind(brawl, eight):
    brawl.ready("Ivy")
    brawl.ready(*eight, kind="competitive")
    brawl.ready("Jo")
    brawl.refused("AS-12.6", "pair", "Ivy", "Ann")
    brawl("pair")
    assert ["Ivy", "Jo"] in brawl.open_matches()
    assert len(brawl.open_matches()) == 5


def test_AS_12_6_opponents_have_the_same_record(brawl):
    brawl.ready("Ann", "Bo", "Cy", "Di")
    assert set(brawl.records().values()) == {(0, 0, 0)}
    play(brawl, "Ann Bo", "Cy Di")
    assert "Ann is at 1-0 and Di at 0-1" in brawl.refused("AS-12.6", "pair", "Ann", "Di")
    brawl("pair")
    assert sorted(map(sorted, brawl.open_matches())) == [["Ann", "Cy"], ["Bo", "Di"]]


@pytest.mark.slow
def test_AS_12_6_a_result_needs_a_pairing(brawl):
    brawl.ready("Ann", "Bo", "Cy")
    brawl.refused("AS-12.6", "result", "Ann")
    brawl("pair", "Ann", "Bo")
    assert "Match 1 is Ann against Bo" in brawl.refused("AS-12.6", "result", "Ann", "Cy")
    brawl.refused("AS-12.6", "result", "Ann", "Ann")
    brawl.refused("AS-12.6", "result", "Cy", "--match", 1)
    brawl.refused("AS-12.6", "pair", "Ann", "Cy")
    brawl("pair", "--cancel", "Bo")
    brawl.refused("AS-12.6", "result", "Ann")


@pytest.mark.slow
def test_AS_12_9_two_whose_records_differ_can_be_paired_by_hand(brawl):
    brawl.ready("Ann", "Bo")
    play(brawl, "Ann Bo")
    told = brawl("pair", "Ann", "Bo", "--by-hand").out
    assert "departs from AS-12.6 (AS-12.9 house ruling)" in told


def test_a_result_can_be_corrected_drawn_and_cleared(brawl):
    brawl.ready("Ann", "Bo")
    play(brawl, "Ann Bo")
    assert "name both" in brawl.refused("AS-12.6", "result", "Bo")
    assert "Bo beat Ann, and no longer Ann beat Bo" in brawl("result", "Bo", "beat", "Ann").out
    assert "stands as it is" in brawl("result", "Bo", "Ann").out
    brawl("result", "Ann", "Bo", "--draw")
    assert brawl.records() == {"Ann": (0, 0, 1), "Bo": (0, 0, 1)}
    brawl("result", "Ann", "Bo", "--clear")
    assert brawl.open_matches() == [["Ann", "Bo"]]


@pytest.mark.slow
def test_of_two_meetings_the_organiser_must_say_which_is_corrected(brawl):
    brawl.ready("Ann", "Bo")
    play(brawl, "Ann Bo", "Ann Bo")
    assert "--match" in brawl.fails(2, "result", "Bo", "Ann")
    assert "since then stand: match 2" in brawl("result", "Bo", "--match", 1).out
    assert brawl.records()["Bo"] == (1, 1, 0)


@pytest.mark.slow
def test_results_typed_at_two_keyboards_all_count(brawl, process):
    brawl.ready("Ann", "Bo", "Cy", "Di")
    brawl("pair")
    with ThreadPoolExecutor() as pool:
        runs = pool.map(lambda m: process("brawl", "result", m[0]), brawl.open_matches())
        assert [run.status for run in runs] == [0, 0]
    assert brawl.open_matches() == []


@pytest.mark.slow
def test_AS_12_7_a_player_can_be_in_several_brawls_and_never_meets_herself(brawl):
    brawl.ready("Ann", name="one")
    brawl.ready("Ann", name="two")
    assert "Ann@one waits" in brawl("pair").out
    brawl.refused("AS-1.1", "pair", "Ann@one", "Ann@two")
    brawl.ready("Bo", "Cy")
    brawl("pair")
    assert [match.count("Ann") for match in brawl.open_matches()] == [1, 1]
    assert "--match" in brawl.fails(2, "result", "Ann")
    brawl("result", "ann@one")
    assert brawl.records("--brawl", "one")["Ann"] == (1, 0, 0)
    assert brawl.records("--brawl", "two")["Ann"] == (0, 0, 0)


@pytest.mark.slow
def test_AS_12_7_a_brawl_closes_after_30_days_with_the_record_it_has(brawl, days_from_now):
    brawl.ready("Ann", "Bo", name="old")
    play(brawl, "Ann Bo")
    days_from_now(29.9)
    brawl.ready("Cy")
    brawl("pair", "Ann", "Cy", "--by-hand")
    days_from_now(30.1)
    brawl.refused("AS-12.7", "result", "Ann")
    brawl.refused("AS-12.7", "result", "Bo", "Ann")
    brawl.refused("AS-12.7", "pair", "Bo", "Cy", "--by-hand")
    brawl.refused("AS-12.7", "codex", "Ann", "--suggest")
    assert list(brawl.records()) == ["Cy"]
    assert "Cy waits" in brawl("pair").out
    assert brawl.records("--all")["Ann"] == (1, 0, 0)
    assert brawl.json("show", "old")["stage"] == "closed"


@pytest.mark.slow
def test_closing_for_one_player_frees_their_opponent(brawl):
    brawl.ready("Ann", "Bo", "Cy")
    brawl("pair", "Ann", "Bo")
    assert "Not played: Ann against Bo" in brawl("close", "Bo").out
    play(brawl, "Ann Cy", "Ann Cy", "Ann Cy")
    assert "more than 3" in brawl.refused("AS-12.5", "undo", "--brawl", "brawl-1")


@pytest.fixture
def duel(brawl):
    brawl.ready("Ann", "Bo")
    brawl("pair", "Ann", "Bo")
    return brawl.json("duel", "Bo", "--first", "Ann")["save"]


@pytest.mark.slow
def test_a_duel_loads_both_codexes(brawl, referee, duel):
    for seat, player in enumerate(["Ann", "Bo"]):
        listed = brawl.json("codex", player)["cards"]
        scroll = next(card["name"] for card in listed if card["section"] == "recall")
        position = referee("show", duel, "--as", player, "--json").json
        assert position["active"] == "Ann"
        assert scroll in str(position["players"][seat]["recall"])
        assert position["players"][seat]["tome_size"] == 50
    assert brawl.json("duel")["save"] == duel


def test_a_duels_result_comes_back_and_follows_an_undo(brawl, referee, duel):
    referee("do", "bo -40")
    assert "from the game match-1: Ann beat Bo" in brawl("show").out
    assert "from the game" not in brawl("show").out
    referee("do", "undo")
    assert brawl.open_matches() == [["Ann", "Bo"]]
    referee("do", "ann -20; bo -20")
    assert brawl.records()["Ann"] == (0, 0, 1)


@pytest.mark.slow
def test_a_typed_result_outranks_the_duel(brawl, referee, duel):
    referee("do", "bo -20")
    brawl("result", "Bo", "Ann")
    assert brawl.records()["Bo"] == (1, 0, 0)
    brawl("undo")
    assert brawl.records()["Bo"] == (0, 1, 0)


@pytest.mark.slow
def test_a_result_outlives_its_game_and_ignores_a_namesake(brawl, referee, home, duel):
    referee("do", "bo -20")
    brawl("standings")
    (home / "games" / f"{duel}.referee").unlink()
    assert brawl.records()["Ann"] == (1, 0, 0)
    referee("new", "aether", "Ann", "Bo", "--name", duel)
    referee("do", "ann -20")
    assert brawl.records()["Ann"] == (1, 0, 0)


@pytest.mark.slow
def test_AS_12_7_a_duel_that_ended_in_time_counts(brawl, referee, duel, days_from_now):
    referee("do", "bo -20")
    days_from_now(31)
    assert brawl.records()["Ann"] == (1, 0, 0)


@pytest.mark.slow
def test_AS_12_7_a_duel_that_ended_too_late_does_not_count(brawl, referee, days_from_now):
    days_from_now(-31)
    brawl.ready("Ann", "Bo")
    brawl("pair")
    brawl("duel")
    days_from_now(0)
    assert referee("do", "bo -20").status == 0
    assert brawl.records()["Ann"] == (0, 0, 0)


@pytest.mark.slow
def test_players_named_like_table_words_can_duel(brawl, referee):
    brawl.ready("P2", "Pass")
    brawl("pair", "P2", "Pass")
    brawl("duel")
    assert referee("do", "p1 -20").status == 0
    assert brawl.records()["Pass"] == (1, 0, 0)
