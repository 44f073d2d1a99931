"""How quick the phones are. Prints each figure beside its target, and exits 1 on a miss.

A real `referee host` on loopback, and eight pages in Chromium, which share the host's cores.
Linux only: it reads the host's CPU time from /proc.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median, quantiles

from playwright.sync_api import Browser, Page

from referee.table.starting import start_game
from scripts.bench_table import REFEREE, missed, report
from scripts.browser import chromium

NAMES = ("Ann", "Bo", "Cy", "Di", "Flo", "Gus", "Ivy", "Jo")
TAPS = 15
"""Of each seat."""
PAUSE = (1.0, 4.0)
"""The seconds between a seat's taps. Seats do not wait for each other."""
IDLE_SECONDS = 10

# A counter counts as drawn in the first frame after the page has it.
WATCH = """() => {
    const seen = (window.seen = {});
    const look = () => {
        for (const each of document.querySelectorAll("[data-player]")) {
            const times = (seen[each.dataset.player] ??= []);
            const value = Number(each.querySelector(".value").textContent);
            while (times.length < value) times.push(Date.now());
        }
    };
    const changes = { subtree: true, characterData: true };
    new MutationObserver(() => requestAnimationFrame(look)).observe(document.body, changes);
}"""
TAP = """(pauses) => {
    window.tapped = [];
    window.done = (async () => {
        for (const pause of pauses) {
            await new Promise((resolve) => setTimeout(resolve, pause * 1000));
            window.tapped.push(Date.now());
            document.querySelector(".mine .step:last-child").click();
        }
    })();
}"""
ALL_SEEN = """async (taps) => {
    while (Object.values(seen).some((times) => times.length < taps))
        await new Promise((resolve) => setTimeout(resolve, 200));
    return seen;
}"""
LOADED = """() => performance.getEntries()
    .filter((each) => each.encodedBodySize && !each.name.includes("/api/"))
    .reduce((sum, each) => sum + each.encodedBodySize, 0)"""


def sit(browser: Browser, url: str, name: str) -> Page:
    page = browser.new_context(viewport={"width": 390, "height": 760}, has_touch=True).new_page()
    page.goto(url)
    page.get_by_role("button", name=name, exact=True).tap()
    page.locator(".seat").wait_for()
    page.evaluate(WATCH)
    return page


def delays(pages: dict[str, Page]) -> list[float]:
    """Return, for each tap, the milliseconds until the last of the other pages had drawn it."""
    dice = Random(1)
    for page in pages.values():
        page.evaluate(TAP, [dice.uniform(*PAUSE) for _ in range(TAPS)])
    tapped = {name: p.evaluate("() => done.then(() => tapped)") for name, p in pages.items()}
    seen = {name: page.evaluate(ALL_SEEN, TAPS) for name, page in pages.items()}
    return [
        max(seen[other][name][tap] for other in pages if other != name) - at
        for name, times in tapped.items()
        for tap, at in enumerate(times)
    ]


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def measure(url: str, pid: int) -> None:
    with chromium() as browser:
        pages = {name: sit(browser, url, name) for name in NAMES}
        report("a seat's page, with all its files", pages["Ann"].evaluate(LOADED) / 1000, 150, "kB")
        time.sleep(3)
        before = cpu_seconds(pid)
        time.sleep(IDLE_SECONDS)
        idle = cpu_seconds(pid)
        report("an idle host with eight pages open", (idle - before) / IDLE_SECONDS * 100, 2, "%")
        times = delays(pages)
        spent = (cpu_seconds(pid) - idle) / len(times) * 1000
        detail = (
            f"median {median(times):.0f} ms; {len(times)} taps, {spent:.0f} ms of host CPU each"
        )
        report(
            "a tap, drawn on the other seven, 95th pct",
            quantiles(times, n=20)[-1],
            100,
            "ms",
            detail,
        )


def main() -> None:
    table = start_game("keyforge", NAMES, "Ann")
    for name in NAMES:
        table.run(f"given {name} Ox 4/1; given {name} Imp 2/0 elusive; given {name} Urn artifact")
    table.save.close()
    print(f"Load before: {os.getloadavg()[0]:.1f}, on {os.cpu_count()} cores")
    command = [*REFEREE, "host", "--bind", "127.0.0.1", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as host:
        try:
            assert host.stdout
            measure(json.loads(host.stdout.readline())["url"], host.pid)
        finally:
            host.terminate()
    print(f"Load after: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["REFEREE_HOME"] = folder
        main()
    sys.exit(1 if missed else 0)
