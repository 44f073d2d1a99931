"""What goes wrong in an evening, in a real browser."""

import json
import signal
import subprocess
import sys

import pytest

from referee.table.table import Table
from tests.phones.test_playing import expect, sees, tap

pytestmark = pytest.mark.slow


def counter(page, player):
    return expect(page.locator(f'[data-player="{player}"] .value'))


def banner(page):
    return expect(page.get_by_role("alert"))


@pytest.fixture
def hosting(referee):
    """Start `referee host` in a process of its own."""
    referee("new", "aurora", "Ann", "Bo", "--first", "Ann")
    started = []

    def start():
        arguments = ["-m", "referee", "host", "--bind", "127.0.0.1", "--port", "0", "--json"]
        started.append(subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE))
        return started[-1], json.loads(started[-1].stdout.readline())["url"]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_taps_made_without_a_network_arrive_once(host, phone, referee):
    url = host("aurora", "Ann", "Bo").url
    ann, bo = phone(url, "Ann"), phone(url, "Bo")
    sees(ann, "Your turn")
    ann.context.set_offline(True)
    banner(ann).to_contain_text("Stale")
    tap(ann, *["life minus 1"] * 3)
    banner(ann).to_contain_text("3 taps are kept")
    expect(ann.locator(".mine .change")).to_have_text("−3")
    referee("do", "ann -10")
    counter(bo, "Ann").to_have_text("10")
    ann.context.set_offline(False)
    banner(ann).to_have_count(0)
    counter(bo, "Ann").to_have_text("7")
    counter(ann, "Ann").to_have_text("7")
    assert [str(line) for line in Table.open().log()[1:]] == ["ann -10", "Ann: -3"]


def test_a_lost_reply_and_a_reload_do_not_double_a_tap(host, phone):
    url = host("aurora", "Ann", "Bo").url
    ann, bo = phone(url, "Ann"), phone(url, "Bo")

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    ann.route("**/api/lines", lose_the_reply)
    tap(ann, "life minus 1", "End turn")
    counter(bo, "Ann").to_have_text("19")
    ann.unroute_all(behavior="wait")
    ann.reload()
    sees(bo, "Your turn")
    counter(ann, "Ann").to_have_text("19")


def test_a_tap_for_a_turn_that_is_over_is_refused(host, phone, referee):
    ann = phone(host("aurora", "Ann", "Bo").url, "Ann")
    sees(ann, "Your turn")
    ann.context.set_offline(True)
    banner(ann).to_be_visible()
    tap(ann, "End turn")
    referee("do", "e", "e")
    ann.context.set_offline(False)
    expect(ann.get_by_role("status")).to_contain_text("moved on")
    assert Table.open().view().turn == 3


def test_a_killed_host_a_rematch_and_a_freed_seat(hosting, phone, referee):
    process, url = hosting()
    ann, display = phone(url, "Ann"), phone(url + "#display", size=(1280, 720))
    expect(display.get_by_alt_text("QR code")).to_be_visible()
    bo = phone(url, "Bo")
    expect(display.get_by_alt_text("QR code")).to_have_count(0)
    process.kill()
    banner(ann).to_contain_text("Stale")
    tap(ann, "life plus 1")
    process, again = hosting()
    assert again == url
    counter(display, "Ann").to_have_text("21")

    referee("rematch", "--first", "Bo")
    sees(bo, "Your turn")
    counter(ann, "Ann").to_have_text("20")
    referee("host", "--free", "Bo")
    sees(bo, "Who are you?")
    tap(phone(url, "Bo"), "End turn")
    sees(ann, "Your turn")
    process.terminate()
    assert process.wait() == 0


@pytest.mark.skipif(sys.platform == "win32", reason="A process cannot be frozen there.")
def test_a_silent_line_is_noticed(hosting, phone):
    process, url = hosting()
    ann = phone(url, "Ann")
    sees(ann, "Your turn")
    process.send_signal(signal.SIGSTOP)
    banner(ann).to_contain_text("Stale")
    process.send_signal(signal.SIGCONT)
    banner(ann).to_have_count(0)
