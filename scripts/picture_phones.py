"""Redraw docs/pictures/phones.png from real pages: a seat in each game, and a seat's own cards."""

import io
import os
import tempfile
from contextlib import closing
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser

from referee.table.starting import start_game
from referee.web.game import HostedGame
from referee.web.host import Host
from scripts.browser import chromium

PICTURE = Path(__file__).resolve().parent.parent / "docs" / "pictures" / "phones.png"
WIDTH, HEIGHT, BEZEL, GAP, SCALE = 360, 720, 8, 16, 1.25
AETHER = """given turn 5; given ann flux fire fire void; given bo flux air water air
given ann Reckless Stoker; given ann Insatiable Tithetaker; given bo Barnacled Porter
given bo Preening Flockmother; bo -6; ann -3; strike Reckless"""
AURORA = """given turn 7; given ann f1 Crimson Standardbearer; given ann f3 Skittish Kiteling
given ann b1 Brazen Duellist; given bo f1 Masked Understudy; given bo f4 Sleepless Archivist
given bo b4 Masked Understudy; bo -7; ann -2"""
KEYFORGE = """bo +7; cy +2; di +4; bo keys +1; ann keys +2; ann +3; house brobnar"""
# The game, its players, house rules and lines, the colours, and the buttons that are tapped.
SCENES = [
    ("keyforge", "Ann Bo Cy Di", ["victory=race"], KEYFORGE, False, ["Æmber plus 1"] * 2),
    ("aether", "Ann=powder Bo=skies", [], AETHER + "; guard none; clash", True, []),
    ("aurora", "Ann=raiders Bo=masque", [], AURORA, False, []),
    ("aether", "Ann=powder Bo=skies", [], AETHER.rpartition(";")[0], True, ["Cards"]),
]


def photograph(browser: Browser, url: str, dark: bool, taps: list[str]) -> Image.Image:
    page = browser.new_context(
        viewport={"width": WIDTH, "height": HEIGHT},
        device_scale_factor=SCALE,
        color_scheme="dark" if dark else "light",
        has_touch=True,
    ).new_page()
    page.goto(url)
    for name in ("Ann", *taps):
        page.get_by_role("button", name=name, exact=True).first.tap()
    page.wait_for_timeout(500)
    with closing(page):
        return Image.open(io.BytesIO(page.screenshot()))


def framed(screens: list[Image.Image]) -> Image.Image:
    width, height = (side + 2 * BEZEL for side in screens[0].size)
    picture = Image.new("RGB", ((width + GAP) * len(screens) + GAP, height + 2 * GAP), "#d9dbe1")
    for place, screen in enumerate(screens):
        left = GAP + place * (width + GAP)
        box = (left, GAP, left + width - 1, GAP + height - 1)
        ImageDraw.Draw(picture).rounded_rectangle(box, 26, "#11131c")
        corners = Image.new("L", screen.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *screen.size), 18, 255)
        picture.paste(screen, (left + BEZEL, GAP + BEZEL), corners)
    return picture


def main() -> None:
    screens = []
    with chromium() as browser:
        for game, players, rules, lines, dark, taps in SCENES:
            table = start_game(game, players.split(), "Ann", rules)
            for line in lines.replace("\n", ";").split(";"):
                table.run(line)
            with closing(Host(HostedGame(table), "127.0.0.1", 0)) as host:
                screens.append(photograph(browser, host.url, dark, taps))
    framed(screens).save(PICTURE, optimize=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["REFEREE_HOME"] = folder
        main()
