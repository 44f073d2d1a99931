"""Picks, bags and codexes, through the commands."""

from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest

from referee.brawl.clock import Pick
from referee.brawl.saves import Brawl
from referee.brawl.table import DraftTable


def test_AS_12_2_everyone_picks_one_and_passes_the_rest_on(brawl):
    brawl("new", "Ann", "Bo", "--seed", 1)
    first = brawl.json("pick")["scrolls"]
    assert brawl.json("pick", *first[4].lower().split())["picked"] == first[4]
    brawl.refused("AS-12.2", "pick", 1, "--player", "Ann")
    brawl("pick", 1)
    passed = brawl.json("pick", "--player", "Bo")
    assert (passed["pick"], passed["scrolls"]) == (2, first[:4] + first[5:])


@pytest.mark.parametrize("typed", ["Fire Flux", "21", "0", "No Such Scroll", ""])
def test_AS_12_2_a_pick_that_is_not_in_the_tome_is_refused(brawl, typed):
    brawl("new", "Ann", "--seed", 1)
    assert "not among the 20" in brawl.refused("AS-12.2", "pick", typed)


def test_a_near_miss_is_suggested_and_not_taken(brawl):
    brawl("new", "Ann", "--seed", 1)
    name = brawl.json("pick")["scrolls"][0]
    assert f"Did you mean {name}?" in brawl.refused("AS-12.2", "pick", name + "x")


def test_AS_12_3_each_pick_has_6_seconds_fewer(brawl):
    assert [Pick.at(1, pick).seconds for pick in (1, 2, 20)] == [120, 114, 6]
    assert [pick["seconds"] for pick in brawl.json("clock")["picks"]] == list(range(120, 0, -6))


@pytest.mark.slow
def test_AS_12_3_a_new_tome_starts_again_at_120_and_passes_the_same_way(brawl):
    brawl("new", "Ann", "Bo")
    for _ in range(40):
        brawl("pick", "--timeout")
    turn = brawl.json("pick")
    assert (turn["tome"], turn["pick"], turn["seconds"]) == (2, 1, 120)
    brawl("pick", 1)
    brawl("pick", 1)
    assert brawl.json("pick", "--player", "Bo")["scrolls"] == turn["scrolls"][1:]


def test_AS_12_9_a_timeout_takes_the_marked_scroll_else_the_first(brawl):
    brawl("new", "Ann")
    tome = brawl.json("pick", "--mark", 7)["scrolls"]
    assert brawl.json("pick", "--timeout")["picked"] == tome[6]
    tome = brawl.json("pick")["scrolls"]
    told = brawl("pick", "--timeout").out
    assert tome[0] in told and "AS-12.9 house ruling" in told


@pytest.mark.slow
def test_AS_12_2_when_every_timer_expires_all_8_bags_hold_60(brawl, eight):
    brawl("new", *eight, "--kind", "competitive")
    with closing(Brawl.open()) as pod:
        table = DraftTable(pod)
        while table.due():
            table.run("timeout")
    bags = [brawl.bag(player) for player in eight]
    assert [bag.total() for bag in bags] == [60] * 8
    opened = Counter(name for tome in brawl.json("show", "--tomes")["tomes"] for name in tome)
    assert sum(bags, Counter()) == opened
    brawl.refused("AS-12.2", "pick", "--timeout")


def test_nothing_public_names_a_pick(brawl):
    brawl("new", "Ann", "Bo")
    marked = brawl.json("pick", "--mark", 2)["marked"]
    assert marked not in brawl("show", "--json").out
    brawl("pick", "--timeout")
    for command in (["show"], ["show", "--json"], ["log"], ["log", "--json"], ["undo"], ["redo"]):
        assert marked not in brawl(*command).out


def test_undo_puts_a_pick_back_with_the_bots_picks(brawl):
    brawl("new", "Ann")
    before = brawl.json("pick")["scrolls"]
    brawl("pick", 3)
    brawl("pick", "--mark", 1)
    turn = brawl("undo") and brawl.json("pick")
    assert turn["scrolls"] == before
    assert [seat["bag_size"] for seat in turn["seats"]] == [0] * 8


def test_the_draft_goes_on_without_a_player_who_has_gone(brawl):
    brawl("new", "Ann", "Bo")
    brawl("pick", 1)
    brawl("close", "Bo")
    assert [seat["bag_size"] for seat in brawl.json("pick", 1)["seats"]] == [2] * 8


@pytest.fixture
def on_paper(brawl, eight):
    brawl("new", *eight, "--kind", "competitive", "--seed", 1)
    brawl.paper_bags()
    return Path("Ann.txt").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize(
    ("change", "rule", "cause"),
    [
        (lambda bag: bag[1:], "AS-12.2", "It lists 59, and a bag holds 60. Add 1."),
        (lambda bag: ["Black Orchid", *bag[1:]], "AS-12.2", "'Black Orchid' was never opened."),
        (lambda bag: [bag[0][1:], *bag[1:]], "AS-12.2", "was never opened. Did you mean"),
        (lambda bag: [f"30 {bag[0]}", *bag[30:]], "AS-12.2", "and the tomes held"),
        (lambda bag: ["Fire Flux", *bag[1:]], "AS-12.1", "no tome holds a flux"),
    ],
)
def test_AS_12_2_a_bag_is_checked_against_what_was_opened(brawl, on_paper, change, rule, cause):
    assert cause in brawl.refused(rule, "bag", "Ann", "-", stdin="\n".join(change(on_paper)))


@pytest.mark.slow
def test_AS_12_2_two_bags_cannot_hold_the_same_copies(brawl, on_paper, eight):
    for player in eight[:7]:
        brawl("bag", player, f"{player}.txt")
    assert "Ann has" in brawl.refused("AS-12.2", "bag", "Hal", "Ann.txt")
    brawl("bag", "Hal", "Hal.txt")
    brawl("bag", "Ann", "Ann.txt")
    assert brawl.bag("Ann") == Counter(on_paper)


@pytest.mark.slow
def test_a_pod_drafts_on_paper_or_at_the_keyboard_and_not_both(brawl, on_paper):
    brawl("bag", "Ann", "Ann.txt")
    brawl.refused("AS-12.2", "pick", 1)
    brawl.refused("AS-12.2", "draft", "--auto")
    brawl("undo")
    brawl("pick", 1)
    brawl.refused("AS-12.2", "bag", "Ann", "Ann.txt")


def test_AS_2_5_a_codex_may_use_only_fluxes_and_its_own_bag(brawl, on_paper):
    brawl.refused("AS-12.5", "codex", "Ann")
    for player in ("Ann", "Bo"):
        brawl("bag", player, f"{player}.txt")
        brawl("codex", player, "-o", f"{player}-codex.txt")
    assert "and the bag has" in brawl.refused("AS-2.5", "codex", "Ann", "Bo-codex.txt")
    own = Path("Ann-codex.txt").read_text(encoding="utf-8")
    brawl.refused("AS-2.1", "codex", "Ann", "-", stdin="1 Air Flux\n" + own)
    seven = list(dict.fromkeys(on_paper))[:7]
    brawl("codex", "Ann", "-", stdin="\n".join(["50 void flux", "Recall", *seven]))
    assert brawl.json("codex", "Ann")["cards"][0] == {
        "name": "Void Flux",
        "count": 50,
        "section": "main",
    }
    brawl("codex", "Ann", "--suggest", "-o", "again.txt")
    assert Path("again.txt").read_text(encoding="utf-8") == own


@pytest.mark.slow
def test_AS_2_5_a_corrected_bag_withdraws_a_codex_that_no_longer_fits(brawl, on_paper):
    brawl("bag", "Ann", "Bo.txt")
    brawl("codex")
    assert "withdrawn (AS-2.5)" in brawl("bag", "Ann", "Ann.txt").out
    assert not brawl.json("show")["seats"][0]["has_codex"]


@pytest.mark.slow
def test_a_list_cannot_pass_its_own_scroll_off_as_a_flux(brawl, on_paper):
    brawl("bag", "Ann", "Ann.txt")
    rows = [f"1,{name},recall," for name in list(dict.fromkeys(on_paper))[:7]]
    rows = ["count,name,section,type", "50,Black Orchid,tome,flux", *rows]
    Path("codex.csv").write_text("\n".join(rows), encoding="utf-8")
    brawl.refused("AS-2.5", "codex", "Ann", "codex.csv")
