"""How quick the table is. Prints each figure beside its target, and exits 1 on a miss.

Linux only: it reads a running screen's memory from /proc. Name parts, such as
`real_decks`, to run only those.
"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

import pexpect  # type: ignore[import-untyped]

from cardsets import library
from referee.language.words import quoted
from referee.store.home import home
from referee.table.starting import start_game
from referee.table.table import Table

ROOT = Path(__file__).resolve().parent.parent
REFEREE = [sys.executable, "-c", "from referee.cli.main import main; main()"]
EMPTY_APP = "import typer\napp = typer.Typer()\n@app.command()\ndef main() -> None: ...\napp()"
QUESTIONS = {
    "aether": "he swings with a 3/4 and i block with a fresh 1/3, does my blocker die",
    "aurora": "my 3 atk hits his 4 def does it die",
    "keyforge": "7 chains and 1 card in hand, how many do i draw at end of turn",
}
SEATS = {"aether": ["Ann", "Bo"], "aurora": ["Ann", "Bo"], "keyforge": ["Ann", "Bo", "Cy", "Di"]}
SHARED = ROOT.parent / "shared"
REAL_DECKS = SHARED / "samples" / "keyteki-standalone-decks.json"
FRAME_END = b"\x1b[?25h"
missed: list[str] = []


def report(what: str, figure: float, most: float, unit: str, detail: str = "") -> None:
    verdict = "ok" if figure <= most else "MISS"
    print(
        f"{verdict:<4} {what:<52} {figure:7.2f}{unit:<3} (at most {most:g})  {detail}", flush=True
    )
    if figure > most:
        missed.append(what)


def interleaved(jobs: dict[str, Callable[[], object]], rounds: int) -> dict[str, float]:
    """Each job's median seconds. They take turns, so that a busy moment slows them all."""
    times: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(rounds):
        for name, job in jobs.items():
            start = time.perf_counter()
            job()
            times[name].append(time.perf_counter() - start)
    return {name: median(seconds) for name, seconds in times.items()}


def process(*command: str) -> Callable[[], object]:
    return lambda: subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def full_board(game: str, name: str) -> Table:
    table = start_game(game, SEATS[game], "Ann", name=name)
    for seat in SEATS[game]:
        if game == "aurora":
            lines = [f"Unit{seat}{space} 0/9 {space}" for space in table.game.spaces]
        else:
            lines = [f"Beast{seat}{n} 3/4" for n in range(8)]
            lines += ["flux " + "fire air void " * 3] if game == "aether" else ["Urn artifact"] * 2
        table.run("; ".join(f"given {seat} {line}" for line in lines))
    return table


def turn_lines(game: str, count: int) -> Iterator[str]:
    """Lines that keep a game going for ever: cards come and go, and turns pass."""
    visit = {"aether": "put Guest{} 1/1", "aurora": "surge f1 +0/+1", "keyforge": "put Guest{} 1/0"}
    leave = {"aether": "destroy Guest{}", "aurora": "damage f1 1", "keyforge": "destroy Guest{}"}
    for n in range(count):
        steps = ("+1", visit[game], leave[game], "-1", "e; ok")
        yield steps[n % len(steps)].format(n // len(steps) % 50)


def start_up() -> None:
    jobs = {"empty": process(sys.executable, "-c", EMPTY_APP)}
    for game in SEATS:
        start_game(game, SEATS[game], name=f"fresh-{game}")
        jobs[f"do {game}"] = process(*REFEREE, "do", "+1", "--save", f"fresh-{game}")
        jobs[f"ask {game}"] = process(*REFEREE, "ask", game, QUESTIONS[game])
    times = interleaved(jobs, rounds=15)
    empty = times.pop("empty")
    for name, seconds in sorted(times.items()):
        detail = f"{seconds * 1000:.0f} ms against {empty * 1000:.0f} ms"
        most = 1.5 if name.startswith("do") else 1.6
        report(f"{name}, against an empty Typer app", seconds / empty, most, "x", detail)


def long_games() -> None:
    for game in SEATS:
        jobs = {}
        for count in (30, 3000):
            table = full_board(game, name := f"{game}-{count}")
            for line in turn_lines(game, count):
                table.run(line)
            jobs[name] = process(*REFEREE, "do", "+1; -1", "--save", name)
        short, long = interleaved(jobs, rounds=15).values()
        detail = f"{long * 1000:.0f} ms against {short * 1000:.0f} ms"
        report(
            f"{game}: opening and a line, 3,000 lines against 30", long / short, 1.2, "x", detail
        )
        assert table.save.path
        report(f"{game}: that save", table.save.path.stat().st_size / 1e6, 20, " MB")


@contextmanager
def screen(save: str) -> Iterator[Any]:
    variables = {**os.environ, "TERM": "xterm-256color"}
    arguments = [*REFEREE[1:], "play", save]
    child = pexpect.spawn(sys.executable, arguments, dimensions=(24, 80), env=variables)
    child.delaybeforesend = child.delayafterread = None
    try:
        child.expect_exact(FRAME_END)
        yield child
    finally:
        child.close(force=True)


def settle(child: Any) -> None:
    while child.expect_exact([FRAME_END, pexpect.TIMEOUT], timeout=0.06) == 0:
        pass


def redraws(what: str, child: Any, watcher: Table, lines: Iterable[str], most: float) -> None:
    """Report the time from Enter to the end of the frame. On a busy machine, read its CPU time."""
    delays, work = [], []
    for line in lines:
        child.send(line)
        settle(child)
        start, busy = time.perf_counter(), cpu_seconds(child.pid)
        child.send("\r")
        while True:
            child.expect_exact(FRAME_END)
            elapsed, used = time.perf_counter() - start, cpu_seconds(child.pid) - busy
            # A frame that came before the commit was a clock's tick, and not the answer.
            if watcher.refresh():
                break
            assert elapsed < 5, f"the screen did not take '{line}'"
        delays.append(elapsed * 1000)
        work.append(used * 1000)
    detail = f"median {median(delays):.1f} ms; CPU {quantiles(work, n=20)[-1]:.1f} ms"
    slow = quantiles(delays, n=20)[-1]
    report(f"{what}: Enter to redraw, 95th percentile", slow, most, " ms", detail)


def on_counters() -> None:
    for game in SEATS:
        table = start_game(game, SEATS[game], "Ann", name=f"counters-{game}")
        with screen(table.name) as child:
            lines = islice(cycle(("+1", "bo +2", "bo -2", "-1", "e; ok")), 200)
            redraws(f"{game} on counters", child, table, lines, 10)


def real_board(players: int, name: str) -> Table:
    """Deal real decks, and give each player 8 creatures, 3 artifacts and 2 upgrades of theirs."""
    decks = [f"{seat}={REAL_DECKS}#{n}" for n, seat in enumerate(SEATS["keyforge"][:players], 1)]
    packs = sorted((SHARED / "keyforge" / "packs").iterdir())
    table = start_game("keyforge", decks, "Ann", name=name, card_files=packs)
    table.run("given turn 9 house")
    for player in table.state.players:
        deck: list[Any] = list(table.context.catalog.decks[player.seat].values())
        for kind, count in (("creature", 8), ("artifact", 3), ("upgrade", 2)):
            for place, card in enumerate([card for card in deck if card.type == kind][:count]):
                line = table.state.battleline(player.seat)
                host = f" on {line[place].handle}" if kind == "upgrade" else ""
                table.run(f"given {player} {quoted(card.name)}{host}")
    return table


def real_lines(table: Table, count: int) -> Iterator[str]:
    """Play on with what the game offers. A round is undone, so that the board stays full."""
    dice, start = Random(1), len(table.log())
    for _ in range(count):
        offers = [offer.line for offer in table.view().offers if offer.line.islower()]
        played = len(table.log()) - start
        yield f"undo {played}" if played >= 12 else dice.choice(offers)


def real_decks() -> None:
    if not REAL_DECKS.exists():
        print("skip real KeyForge decks: they are not beside this checkout")
        return
    table = real_board(2, "real")
    with screen(table.name) as child:
        redraws("real decks", child, table, real_lines(table, 200), 20)
    do = process(*REFEREE, "do", "+1; -1", "--save", table.name)
    jobs = {"do": do, "empty": process(sys.executable, "-c", EMPTY_APP)}
    seconds, empty = interleaved(jobs, rounds=15).values()
    detail = f"{seconds * 1000:.0f} ms against {empty * 1000:.0f} ms"
    report("real decks: do, against an empty Typer app", seconds / empty, 1.5, "x", detail)


def at_the_screen() -> None:
    for game in SEATS:
        with screen(name := f"{game}-3000") as child:
            redraws(game, child, Table.open(name), turn_lines(game, 200), 20)
            before = cpu_seconds(child.pid)
            child.expect(pexpect.TIMEOUT, timeout=10)
            report(f"{game}: an idle screen's CPU", (cpu_seconds(child.pid) - before) * 10, 2, " %")
            report(f"{game}: the screen's peak memory", peak_megabytes(child.pid), 100, " MB")


def cpu_seconds(pid: int) -> float:
    """Read the CPU clock of a process, whose id clock_getcpuclockid(3) forms in this way."""
    return time.clock_gettime(~pid << 3 | 2)


def peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text(encoding="ascii")
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def many_cards() -> None:
    rows = [f"Scroll {n:04} of the Hoard,creature,,{n % 7},{n % 5 + 1}" for n in range(3000)]
    file = home() / "hoard.csv"
    file.write_text("\n".join(["name,type,cost,strike,guard", *rows]), encoding="utf-8")
    assert len(library.read("aether", [file])) == len(rows)
    start_game("aether", SEATS["aether"], name="hoard", card_files=[file])
    Table.open("hoard").run("?cast Scroll 0001")
    times = interleaved(
        {
            "opening, and a line that names a card": lambda: Table.open("hoard").run(
                "put Scroll 2999; destroy all"
            ),
            "opening, and completion": lambda: Table.open("hoard").complete("cast Scroll 2"),
        },
        rounds=30,
    )
    for name, seconds in times.items():
        report(f"3,000 cards: {name}", seconds * 1000, 50, " ms")


def main() -> int:
    for package in ("basics", "referee", "cardsets", "printables"):
        compileall.compile_dir(ROOT / package, quiet=1)  # As an install does.
    with tempfile.TemporaryDirectory() as folder:
        os.environ["REFEREE_HOME"] = folder
        for part in (start_up, long_games, at_the_screen, on_counters, real_decks, many_cards):
            if part.__name__ in (sys.argv[1:] or [part.__name__]):
                part()
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
