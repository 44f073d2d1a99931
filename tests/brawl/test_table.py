"""Several speakers at one draft, each on their own clock."""

from contextlib import closing

import pytest

from referee.brawl.hosting import HostedBrawl
from referee.brawl.organiser import Organiser
from referee.brawl.saves import Brawl
from referee.brawl.table import DraftTable
from referee.kernel.errors import Malformed, NotAllowed, Stale

ANN, BO, CY = range(3)


@pytest.fixture
def table(brawl, wait):
    brawl("new", "Ann", "Bo", "Cy", "--seed", 1)
    with closing(Brawl.open()) as pod:
        yield DraftTable(pod, speed=20)


def clocks(table):
    table.refresh()
    return [table.pick_view(seat).seconds_left for seat in (ANN, BO, CY)]


def test_AS_12_3_everyone_picks_at_once_each_on_their_own_clock(table, wait):
    table.run("start", ANN)
    wait(1, table.tick)
    table.run("start", BO)
    wait(1, table.tick)
    assert clocks(table) == [80, 100, 120]
    table.run("pick 1", CY)
    table.run("pick 1", BO)
    wait(1, table.tick)
    assert clocks(table) == [60, 114, 114]
    table.run("pick 1", ANN)
    wait(1, table.tick)
    assert clocks(table) == [94, 94, 114]


def test_AS_12_9_each_timeout_takes_that_players_marked_scroll_else_the_first(table, wait):
    tomes = [[scroll.card.name for scroll in table.pick_view(s).tome] for s in (ANN, BO)]
    for seat, line in [(ANN, "start"), (BO, "start"), (BO, "mark 5")]:
        table.run(line, seat)
    wait(6, table.tick)
    assert [table.pick_view(s).last for s in (ANN, BO, CY)] == [tomes[0][0], tomes[1][4], None]


def test_a_late_tap_takes_nothing_from_the_next_tome(brawl, table):
    for _ in range(3):
        brawl("pick", "--timeout")
    with pytest.raises(Stale):
        table.run("at 1 pick 1", ANN)
    for _ in range(2):
        table.run("at 2 pick 1", ANN, line_id="a tap that is sent twice")
    assert brawl.bag("Ann").total() == 2


def test_another_command_does_not_give_time_back(brawl, table, wait):
    table.run("start", ANN)
    wait(1, table.tick)
    brawl("paid", "Bo")
    assert clocks(table)[ANN] == 100


def test_only_the_keyboard_stops_a_clock(table, wait):
    table.run("start", ANN)
    with pytest.raises(NotAllowed):
        table.run("pause", ANN)
    with pytest.raises(Malformed):
        table.run("undo", ANN)
    table.run("pause")
    wait(2, table.tick)
    assert clocks(table)[ANN] == 120


def test_a_laptop_that_opens_leaves_alone_a_phone_that_waits_for_it(table, wait):
    table.run("start", ANN)
    table.run("pick 1", ANN)
    wait(5, table.tick)
    with closing(Brawl.open()) as pod, (laptop := DraftTable(pod, lent=True)).kept_open():
        assert laptop.pick_view(ANN).face_up


def test_opening_a_draft_stops_a_clock_only_if_its_process_has_died(table, wait):
    table.run("start", ANN)
    with closing(Brawl.open()) as pod, (second := DraftTable(pod)).kept_open():
        assert second.pick_view(ANN).face_up
    wait(3600)
    with closing(Brawl.open()) as pod, (third := DraftTable(pod)).kept_open():
        assert (third.pick_view(ANN).face_up, clocks(third)[ANN]) == (False, 90)


@pytest.mark.slow
def test_a_hosted_brawl_hears_of_a_duels_end_with_no_command(brawl, referee, wait):
    brawl.ready("Ann", "Bo")
    with closing(Organiser()) as organiser:
        hosted = HostedBrawl(organiser, speed=1)
        hosted.pair()
        brawl("duel", "Ann")
        assert referee("do", "concede Ann").status == 0
        wait(6, hosted.tick)
        assert [guest.record for guest in hosted.room_view().players] == ["0-1", "1-0"]
