"""Typing only `pair` and `result` finishes a gauntlet, fairly and with no needless rematch."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from referee.brawl.pairing import choose_pairs
from referee.brawl.standings import Standings
from referee.brawl.state import Gauntlet, Match, Pod, Seat

NEEDED_REMATCHES = {2: 2, 3: 1}


def people(count):
    return [[f"P{n}" for n in range(start, min(start + 8, count))] for start in range(0, count, 8)]


def evening(pods, dice, *, draws=0.0, haste=0.0):
    """Play a gauntlet out, yielding who was free, who was busy and the pairs at each `pair`.

    After each result, `haste` is the chance that the organiser pairs without waiting for the rest.
    """
    seated = {
        f"pod{n}": Pod(str(n), "playground", dice.random(), [], "", list(map(Seat, names)), 0.0)
        for n, names in enumerate(pods)
    }
    gauntlet = Gauntlet()
    while True:
        entrants = Standings(gauntlet, seated, 0).entrants
        busy = [entrant for entrant in entrants if entrant.playing]
        free = [entrant for entrant in entrants if not (entrant.playing or entrant.finished)]
        pairs = choose_pairs(free, busy)
        yield entrants, free, busy, pairs
        for one, other in pairs:
            gauntlet.matches.append(Match(len(gauntlet.matches) + 1, (one.side, other.side)))
        if not (running := [match for match in gauntlet.matches if match.outcome is None]):
            return
        for match in dice.sample(running, len(running)):
            match.outcome = "draw" if dice.random() < draws else dice.randrange(2)
            if dice.random() < haste:
                break


def check_ending(steps, count):
    rematches = 0
    for entrants, _, _, pairs in steps:
        rematches += sum(one.has_met(other) for one, other in pairs)
        played = sorted(len(entrant.matches) for entrant in entrants)
    assert played == [3 - count % 2] + [3] * (count - 1)
    assert rematches == NEEDED_REMATCHES.get(count, 0)


def slow(*counts):
    return [pytest.param(count, marks=pytest.mark.slow) for count in counts]


@pytest.mark.parametrize("count", [*range(2, 7), *slow(7, 8, 9, 10, 13)])
def test_AS_12_9_any_gauntlet_is_finished_with_no_needless_rematch(count):
    for seed in range(8):
        dice = Random(seed)
        draws, haste = dice.choice([0, 0.3]), dice.choice([0, 0.5, 1])
        check_ending(evening(people(count), dice, draws=draws, haste=haste), count)


@pytest.mark.slow
def test_AS_12_9_hundreds_of_players_are_paired():
    check_ending(evening(people(201), Random(1), draws=0.1, haste=0.002), 201)


@pytest.mark.parametrize("count", [3, 5, *slow(7, 9, 11)])
def test_AS_12_9_whoever_sat_out_plays_next(count):
    for seed in range(8):
        for _, free, _, pairs in evening(people(count), Random(seed), draws=0.2):
            playing = {entrant for pair in pairs for entrant in pair}
            assert len(free) - len(playing) <= 1
            for idle in set(free) - playing:
                assert all(len(idle.matches) >= len(other.matches) for other in playing)


@pytest.mark.parametrize("count", [8, 16])
@pytest.mark.slow
def test_AS_12_6_is_kept_throughout_when_it_can_be_however_hasty_the_organiser(count):
    for seed in range(160 // count):
        for _, _, _, pairs in evening(people(count), Random(seed), haste=seed % 2 or 0.4):
            assert all(one.record == other.record for one, other in pairs), seed


def fewest_departures(players):
    """By trying every way to pair an even number without a rematch."""
    if not players:
        return 0
    one, *rest = players
    return min(
        (
            (one.record != other.record) + fewest_departures([p for p in rest if p is not other])
            for other in rest
            if not one.has_met(other)
        ),
        default=99,
    )


@pytest.mark.parametrize("count", [4, 6, 8, 10])
@pytest.mark.slow
def test_AS_12_6_no_round_could_have_had_fewer_departures(count):
    for seed in range(10):
        for _, free, _, pairs in evening(people(count), Random(seed), draws=0.2):
            assert sum(a.record != b.record for a, b in pairs) == fewest_departures(free)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_AS_12_7_people_in_several_brawls_play_until_no_opponent_is_left(seed):
    dice = Random(seed)
    pods = [dice.sample(people(5)[0], dice.randint(1, 5)) for _ in range(3)]
    *steps, (_, free, _, _) = evening(pods, dice, draws=0.2, haste=0.5)
    assert all(one.person != other.person for *_, pairs in steps for one, other in pairs)
    assert len({entrant.person for entrant in free}) <= 1


def play_out(brawl):
    """Type only `pair` and `result`, as the first name in the alphabet wins. Return the rounds."""
    rounds = []
    while brawl.json("show")["stage"] != "finished":
        rounds.append(brawl.json("pair")["pairings"])
        assert rounds[-1]
        for pairing in rounds[-1]:
            brawl("result", min(pairing["players"]))
    return rounds


@pytest.mark.parametrize("count", [3, 4, 5, 6])
@pytest.mark.slow
def test_an_organiser_who_types_only_pair_and_result_gets_to_the_end(brawl, eight, count):
    brawl.ready(*eight[:count])
    pairings = [pairing for pairings in play_out(brawl) for pairing in pairings]
    met = [frozenset(pairing["players"]) for pairing in pairings]
    played = sorted(Counter(name for pair in met for name in pair).values())
    assert played == [3 - count % 2] + [3] * (count - 1)
    if count <= 4:
        everyone = set(map(frozenset, combinations(eight[:count], 2)))
        assert set(met[: len(everyone)]) == everyone
    assert [p["rematch"] for p in pairings] == [pair in met[:n] for n, pair in enumerate(met)]
    assert sum(pairing["rematch"] for pairing in pairings) == NEEDED_REMATCHES.get(count, 0)
    assert all(p["departs"] == (p["records"][0] != p["records"][1]) for p in pairings)
    assert "final standings" in brawl.json("show")["next"]


def test_AS_12_9_a_pairing_says_when_it_departs_and_who_waits(brawl):
    brawl.ready("Ann", "Bo", "Cy")
    first = brawl.json("pair")
    (waiting,) = first["waiting"]
    assert {waiting["player"], *first["pairings"][0]["players"]} == {"Ann", "Bo", "Cy"}
    brawl("result", first["pairings"][0]["players"][0])
    told = brawl("pair").out
    assert waiting["player"] in told.splitlines()[0]
    assert "departs from AS-12.6 (AS-12.9 house ruling)" in told


@pytest.mark.slow
def test_AS_12_9_nobody_is_left_without_matches_for_being_slow_to_build(brawl):
    brawl("new", "Ann", "Bo", "Cy", "Di")
    brawl("draft", "--auto")
    brawl("codex", "Ann")
    brawl("codex", "Bo")
    brawl("pair")
    brawl("result", "Ann")
    stalled = brawl.json("pair")
    assert stalled["pairings"] == [] and "codex" in stalled["next"]
    brawl("codex")
    assert not any(pairing["rematch"] for pairings in play_out(brawl) for pairing in pairings)
