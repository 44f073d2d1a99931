"""Time `referee print` beside a plain fpdf2 script, and measure its memory.

Every figure is of a whole process. The two sides of a ratio take turns, and each is the median
of its runs. Exits 1 if a target is missed.

    python scripts/bench_print.py
"""

import os
import random
import statistics
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

from PIL import Image, ImageDraw

PIXELS = (745, 1040)
SCENES = 36
MEGABYTE = 1_000_000

PLAIN_FPDF2 = """
import sys
from pathlib import Path
from fpdf import FPDF

pdf = FPDF(format="A4")
for number, picture in enumerate(sorted(Path(sys.argv[1]).iterdir())):
    if number % 9 == 0:
        pdf.add_page()
    pdf.image(str(picture), 10.5 + number % 3 * 63, 16.5 + number % 9 // 3 * 88, 63, 88)
pdf.output(sys.argv[2])
"""
# A child's peak starts from its parent's, so the parent that measures it must be small.
PEAK = """
import resource, subprocess, sys

subprocess.run(sys.argv[1:], check=True, capture_output=True)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak if sys.platform == "darwin" else peak * 1024)
"""

Command = Sequence[str | Path]


def scan(seed: int) -> Image.Image:
    """Like a scanned card: a border, a painting, lines of text, and grain over all of it."""
    chance = random.Random(seed)
    card = Image.new("RGB", PIXELS, (18, 18, 18))
    painting = Image.frombytes("RGB", (34, 48), chance.randbytes(34 * 48 * 3))
    card.paste(painting.resize((685, 980), Image.Resampling.BICUBIC), (30, 30))
    pen = ImageDraw.Draw(card)
    pen.rectangle((55, 640, 690, 960), (235, 228, 210))
    for line in range(9):
        words = "".join(chance.choices("etaoin shrdlu ", k=48))
        pen.text((70, 650 + 33 * line), words, "black", font_size=26)
    grain = Image.frombytes("RGB", PIXELS, chance.randbytes(PIXELS[0] * PIXELS[1] * 3))
    return Image.blend(card, grain, 0.04)


def make_pictures(work: Path) -> None:
    """No two files are alike, so that neither side can embed one for another."""
    for folder in ("jpeg", "png", "many"):
        (work / folder).mkdir()
    scenes = [scan(seed) for seed in range(SCENES)]
    for number, scene in enumerate(scenes):
        scene.save(work / "png" / f"{number:03}.png", compress_level=3)
    for number in range(120):
        picture = scenes[number % SCENES].copy()
        ImageDraw.Draw(picture).text((60, 40), f"Card {number}", "white", font_size=40)
        picture.save(work / "jpeg" / f"{number:03}.jpg", quality=90)
    for number in range(600):
        data = (work / "png" / f"{number % SCENES:03}.png").read_bytes()
        # A comment makes another file of it in a hundredth of the time that encoding takes.
        chunk = b"tEXtComment\0" + str(number).encode()
        chunk = struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        (work / "many" / f"{number:03}.png").write_bytes(data[:-12] + chunk + data[-12:])


def make_set(path: Path, cards: int) -> Path:
    rows = ["name,type,cost,domains,classes,strike,guard,text,lore"]
    for n in range(cards):
        domain = ("air", "earth", "fire", "light", "void", "water")[n % 6]
        text = f"EGE: Deal {n % 5 + 1} damage to target creature. " * (1 + n % 4)
        cost = "1" * (n % 3) + domain[0].upper()
        rows.append(f"Beast {n},creature,{cost},{domain},beast,{n % 7},3,{text},Tale {n}.")
    path.write_text("\n".join(rows), encoding="utf-8")
    return path


def medians(run: Callable[[Command], str], commands: Sequence[Command], runs: int) -> list[float]:
    seconds: list[list[float]] = [[] for _ in commands]
    for _ in range(runs):
        for command, taken in zip(commands, seconds, strict=True):
            start = time.perf_counter()
            run(command)
            taken.append(time.perf_counter() - start)
    return [statistics.median(taken) for taken in seconds]


def judged(what: str, figure: float, target: float, detail: str = "") -> bool:
    verdict = "ok" if figure <= target else "MISSED"
    print(f"{what:<36} {figure:7.2f}  target {target:<4g} {verdict:<6} {detail}", flush=True)
    return figure <= target


def benchmark(work: Path) -> list[bool]:
    # Both sides run from compiled bytecode, as an installed package does.
    environment = {**os.environ, "REFEREE_HOME": str(work / "home")}
    environment |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(work / "bytecode")}

    def run(command: Command) -> str:
        return subprocess.run(
            command, env=environment, check=True, capture_output=True, encoding="utf-8"
        ).stdout

    def ours(*arguments: str | Path) -> Command:
        return [sys.executable, "-m", "referee", "print", *arguments, "-o", work / "ours.pdf"]

    def plain(folder: str) -> Command:
        return [sys.executable, "-c", PLAIN_FPDF2, work / folder, work / "plain.pdf"]

    make_pictures(work)
    texts = [ours("cards", "aether", "--cards", make_set(work / f"{n}.csv", n)) for n in (600, 60)]
    for warm_up in (ours("images", work / "jpeg"), plain("jpeg"), texts[1]):
        run(warm_up)
    results = []
    for what, pair, runs, target in (
        ("120 JPEGs, to fpdf2", (ours("images", work / "jpeg"), plain("jpeg")), 11, 0.4),
        ("36 PNGs, to fpdf2", (ours("images", work / "png"), plain("png")), 5, 0.2),
        ("600 text cards, to 60", texts, 3, 10),
        ("600 with --qr --backs, to without", ([*texts[0], "--qr", "--backs"], texts[0]), 3, 2),
    ):
        first, second = medians(run, pair, runs)
        results.append(judged(what, first / second, target, f"{first:.2f} s / {second:.2f} s"))
    if sys.platform == "win32":
        print("The memory of 600 PNG cards is not measured on Windows.")
        return results
    peak = int(run([sys.executable, "-c", PEAK, *ours("images", work / "many")])) / MEGABYTE
    size = (work / "ours.pdf").stat().st_size / MEGABYTE
    return [*results, judged("600 PNG cards, peak MB", peak, 600, f"a PDF of {size:.0f} MB")]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(0 if all(benchmark(Path(folder))) else 1)
