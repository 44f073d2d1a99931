"""How quick the table is. Prints each figure beside its target, and exits 1 on a miss.

Linux only: it reads a running screen's CPU time and memory from /proc.
"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import pexpect  # type: ignore[import-untyped]

from cardsets import library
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
FRAME_END = b"\x1b[?25h"
missed: list[str] = []


def report(what: str, figure: float, most: float, unit: str, detail: str = "") -> None:
    verdict = "ok" if figure <= most else "MISS"
    print(
        f"{verdict:<4} {what:<52} {figure:7.2f}{unit:<3} (at most {most:g})  {detail}", flush=True
    )
    missed.extend([what] * (figure > most))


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
        cycle = ("+1", visit[game], leave[game], "-1", "e; ok")
        yield cycle[n % len(cycle)].format(n // len(cycle) % 50)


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
        most = 1.8 if name.startswith("do") else 2.5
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


def at_the_screen() -> None:
    for game in SEATS:
        with screen(f"{game}-3000") as child:
            watcher, delays = Table.open(f"{game}-3000"), []
            for line in turn_lines(game, 200):
                child.send(line)
                settle(child)
                start = time.perf_counter()
                child.send("\r")
                child.expect_exact(FRAME_END)
                elapsed = time.perf_counter() - start
                # A frame that came before the commit was a clock's tick, and not the answer.
                while not watcher.refresh():
                    child.expect_exact(FRAME_END)
                    elapsed = time.perf_counter() - start
                    assert elapsed < 5, f"the screen did not take '{line}'"
                delays.append(elapsed * 1000)
            detail = f"median {median(delays):.1f} ms"
            report(
                f"{game}: Enter to redraw, 95th percentile",
                quantiles(delays, n=20)[-1],
                20,
                " ms",
                detail,
            )
            before = cpu_seconds(child.pid)
            child.expect(pexpect.TIMEOUT, timeout=10)
            report(f"{game}: an idle screen's CPU", (cpu_seconds(child.pid) - before) * 10, 2, " %")
            report(f"{game}: the screen's peak memory", peak_megabytes(child.pid), 100, " MB")


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text(encoding="ascii").rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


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
    for package in ("referee", "cardsets", "printables"):
        compileall.compile_dir(ROOT / package, quiet=1)  # As an install does.
    with tempfile.TemporaryDirectory() as folder:
        os.environ["REFEREE_HOME"] = folder
        for part in (start_up, long_games, at_the_screen, many_cards):
            part()
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
