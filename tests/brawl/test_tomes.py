"""Dealing, the bots, and `simulate`."""

from collections import Counter
from pathlib import Path
from statistics import fmean

import pytest

from cardsets import library
from cardsets.decks import load_deck
from cardsets.schema.aether import DOMAINS, Scroll
from referee.brawl import bots, lists, suggestion
from referee.brawl.ratings import rate_all
from referee.brawl.simulation import simulate
from referee.brawl.state import Seat
from referee.brawl.tomes import deal, domains_of, draftable
from referee.games.aether.decks import check
from scripts import measure_bots


def write_set(rows, heading="name,cost"):
    Path("set.csv").write_text("\n".join([heading, *rows]), encoding="utf-8")
    return "set.csv"


def of_each_domain(count):
    return [f"{d} thing {n},{'1' * (n % 4)}{d[0].upper()}" for d in DOMAINS for n in range(count)]


def assert_balanced(scrolls, seed, slack):
    tomes = deal(scrolls, seed)
    assert [len(set(tome)) for tome in tomes] == [20] * 24
    for tome in tomes:
        held = Counter(domain for name in tome for domain in domains_of(scrolls[name]))
        assert len(held) == 6
        assert min(held.values()) >= 3 and max(held.values()) - min(held.values()) <= slack


@pytest.mark.parametrize("seed", range(5))
def test_AS_12_1_tomes_are_balanced_over_the_six_domains(starter, seed):
    assert_balanced(starter, seed, slack=1)


def test_AS_12_1_a_lopsided_set_still_gives_balanced_tomes():
    sizes = dict.fromkeys(DOMAINS, 4) | {"fire": 500}
    cards = [Scroll(name=f"{d} {n}", domains=(d,)) for d in sizes for n in range(sizes[d])]
    assert_balanced(draftable(cards), 1, slack=1)


def test_AS_12_1_tomes_hold_no_fluxes(brawl):
    rows = [f"{row},creature" for row in of_each_domain(4)] + ["Fire Flux,,", "Odd Spring,,flux"]
    brawl("new", "--cards", write_set(rows, "name,cost,type"))
    dealt = {name for tome in brawl.json("show", "--tomes")["tomes"] for name in tome}
    assert len(dealt) == 24 and all("thing" in name for name in dealt)


def test_AS_12_1_the_seed_and_the_set_decide_the_tomes(starter):
    shuffled = draftable(reversed(library.starter("aether")))
    assert deal(starter, 7) == deal(shuffled, 7)
    assert deal(starter, -7) != deal(starter, 7) != deal(starter, 8)


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (of_each_domain(3), "it has 18 scrolls besides fluxes, and a tome takes 20"),
        (of_each_domain(5)[:-3], "it has 2 of water"),
    ],
)
def test_AS_12_1_a_set_too_small_is_refused(brawl, rows, cause):
    assert cause in brawl.refused("AS-12.1", "new", "Ann", "--cards", write_set(rows))
    assert cause in brawl.refused("AS-12.1", "simulate", "--cards", "set.csv", "--out", "out")
    assert not Path("out").exists()


@pytest.mark.slow
def test_an_installed_set_can_be_dealt_alone_and_outlives_its_file(brawl, referee):
    referee("cards", "import", "aether", write_set(of_each_domain(4)))
    brawl("new", "Ann", "--set", "set")
    assert referee("cards", "remove", "aether", "set").status == 0
    assert "thing" in brawl.json("pick", 1)["picked"]


@pytest.mark.slow
def test_AS_12_5_simulate_gives_8_legal_codexes_in_at_most_three_domains(starter):
    """A sample. scripts/measure_bots.py checks all of the 200 seeds."""
    cards = lists.with_fluxes(starter)
    for seed in range(0, 200, 10):
        for seat in simulate(starter, seed):
            assert len(seat.bag) == 60
            assert lists.verdict(seat, cards).legal, (seed, seat.name)
            assert len({d for n in seat.codex.tome for d in cards.get(n).domains}) <= 3


def assert_simulated(brawl, referee, *cards):
    seats = brawl.json("simulate", "--seed", 5, "--out", "a/b", *cards)["seats"]
    assert seats == brawl.json("simulate", "--seed", 5, *cards)["seats"]
    files = sorted(Path("a/b").iterdir())
    assert [file.suffix for file in files] == [".txt"] * 8
    for seat, file in zip(seats, files, strict=True):
        Path("bag.txt").write_text("".join(f"1 {n}\n" for n in seat["bag"]), encoding="utf-8")
        verdict = referee(
            "deck", "check", "aether", file, "--bag", "bag.txt", "--json", *cards
        ).json
        assert (verdict["legal"], verdict["unchecked"], len(seat["bag"])) == (True, [], 60)


@pytest.mark.slow
def test_simulate_writes_lists_that_deck_check_calls_legal(brawl, referee, home):
    assert_simulated(brawl, referee)
    assert not list(home.rglob("*.referee"))


@pytest.mark.slow
def test_simulate_with_the_smallest_set_and_awkward_names(brawl, referee):
    odd = ["Recall,1", "3 Blind Mice,A", "Fire // Ice,FW", "Æther x2,", "Imp #2,F"]
    assert_simulated(brawl, referee, "--cards", write_set(of_each_domain(3) + odd))


@pytest.mark.slow
def test_simulate_with_real_scrolls_that_have_no_stats(brawl, referee, samples):
    file = samples / "aether-scrolls.csv"
    assert_simulated(brawl, referee, "--cards", file)
    assert_balanced(draftable(library.read("aether", [file])), 1, slack=2)


@pytest.mark.slow
def test_bots_draft_more_castable_codexes_than_random_pickers(starter):
    cards = lists.with_fluxes(starter)
    for seats in measure_bots.drafts(starter, 3):
        early = [measure_bots.castable(lists.codex_deck(seat, cards), 3) for seat in seats]
        assert fmean(early[4:]) > fmean(early[:4])


def choice(tome, bag):
    """Scrolls are written as a cost, with a `c` before a creature's, and all are equally good."""

    def scroll(name):
        cost = name.split()[0]
        kind = "creature" if cost[0] == "c" else "nimble"
        return Scroll(name=name, cost=cost.removeprefix("c"), type=kind)

    ratings = rate_all({name: scroll(name) for name in (*tome, *bag)})
    return bots.choose(tome, bag, ratings)


def several(cost, count):
    return [f"{cost} {n}" for n in range(count)]


def test_a_bot_settles_on_three_domains():
    bag = several("1F", 6) + several("1A", 4) + several("1W", 3) + several("1V", 1)
    assert choice(["cV", "cFV", "1W"], bag) == "1W"


def test_a_bot_minds_its_curve():
    assert choice(["1111F", "1F"], several("1111F", 8)) == "1F"
    assert choice(["1F", "1111F"], several("1F", 8)) == "1111F"


def test_a_bot_minds_its_creatures():
    assert choice(["1F", "c1F"], several("1F", 8)) == "c1F"
    assert choice(["c1F", "1F"], several("c1F", 8)) == "1F"


def test_a_bot_takes_no_fourth_copy():
    assert choice(["cF", "1111V"], ["cF"] * 3 + several("1F", 12)) == "1111V"


@pytest.mark.parametrize("costs", [["AEFL", "EFLV", "FLVW"], ["", "1", "X"], ["F" * 9, "A", "W"]])
def test_the_oddest_bag_still_gives_a_legal_codex(costs, tmp_path):
    scrolls = {f"Odd {cost}!": Scroll(name=f"Odd {cost}!", cost=cost) for cost in costs}
    seat, cards = Seat("Ann", bag=list(scrolls) * 20), lists.with_fluxes(scrolls)
    seat.codex = suggestion.suggest(seat.bag, rate_all(scrolls))
    (file := tmp_path / "codex.txt").write_text(
        lists.as_text(lists.codex_deck(seat, cards)), "utf-8"
    )
    codex = load_deck("aether", str(file), cards)
    assert check(codex, "brawl", bag=lists.bag_deck(seat, cards)).legal
    assert measure_bots.castable(codex) == len(measure_bots.spells(codex))
