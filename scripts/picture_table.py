"""Draw the manual's pictures of the table screen, from the real one in a pseudo-terminal.

Usage: python scripts/picture_table.py [FOLDER]
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from html import escape
from itertools import groupby
from pathlib import Path

from pyte.screens import Char, Screen

ROOT = Path(__file__).parent.parent
sys.path.insert(0, str(ROOT))

from tests.screen.terminal import ENTER, Terminal  # noqa: E402

# Each picture's game, the lines that lead up to it, and the line that is typed at the screen.
SCENES = {
    "table": (
        "keyforge Ann Bo Cy Di --first Ann",
        """given turn 10; wait 14m; ann =4; bo =3; cy =7; di =11; di keys =2
        bo keys =1; di chains =2
        given Ann Gatekeeper 5/1 taunt; given Ann Moth 2/0 elusive; given Ann Lantern artifact
        given Bo Cutpurse 3/0 elusive; given Bo Fence 2/0; given Cy Old Oak 8/0 damage=3
        given Cy Sapling 1/0 ward; given Cy Boar 4/0 assault=2; given Cy Owl 2/0
        given Di Inventor 3/1 stun; given Di Automaton 6/2 damage=1; given Bo Lookout 1/0 skirmish
        ann capture cy 1 on Gatekeeper; house shadows; capture di 2 on Fence""",
        "steal ann 1",
    ),
    "aether": (
        "aether Ann Bo --first Ann --rule timed=on",
        """given turn 7; ann =14; bo =9; given Ann flux fire fire fire air; wait 40s
        given Bo flux water water earth; given Ann Drake 3/2 flying; given Ann Hound 2/2
        given Bo Heron 1/4 flying; given Bo Golem 4/5 damage=2; strike Drake Hound; wait 25s
        guard Heron on Drake; ann cast Flare nimble cost=1F on Heron""",
        "bo cast Undertow nimble cost=W on Flare",
    ),
    "aurora": (
        "aurora Ann Bo --first Ann",
        """given turn 9; ann =17; bo =12; given Ann Wolf 3/2 f1; given Ann Lancer 4/3 f3
        given Ann Queen 5/6 f4 fabled; given Ann ? b4; given Bo Sentry 1/5 f1
        given Bo Archer 2/1 f2; given Bo ? b2; given Bo Ogre 4/7 f4; given Bo Wisp 1/1 f6
        d Scout 2/2 f5 2""",
        "clash 3",
    ),
}

WIDE, TALL, MARGIN = 9, 19, 14
PAPER, INK = "#15181e", "#dde1e6"
COLOURS = {
    "default": INK,
    "brightred": "#ff6b6b",
    "green": "#6fcf7f",
    "brown": "#f0c04a",
    "brightblue": "#6aa9ff",
    "brightmagenta": "#d98cf5",
    "cyan": "#56cfd9",
}
# Fonts leave gaps between these characters, so they are drawn as shapes.
BLOCKS = {"█": (0, 1), "▀": (0, 0.5), "▄": (0.5, 0.5), "░": (0, 1)}
ARMS = {
    **dict.fromkeys("─╌═", "ew"),
    **dict.fromkeys("│╎", "ns"),
    **dict.fromkeys("├╞", "ens"),
    **dict.fromkeys("┤╡", "nsw"),
    **dict.fromkeys("┼╪", "ensw"),
    **{"╭": "es", "╮": "sw", "╰": "en", "╯": "nw", "┬": "esw", "┴": "enw"},
}
REACH = {"n": f"v{-TALL / 2}", "s": f"v{TALL / 2}", "e": f"h{WIDE / 2}", "w": f"h{-WIDE / 2}"}


def svg(screen: Screen) -> str:
    width, height = screen.columns * WIDE + 2 * MARGIN, screen.lines * TALL + 2 * MARGIN
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}"'
        ' font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="15">',
        f'<rect width="{width}" height="{height}" rx="8" fill="{PAPER}"/>',
    ]
    for row in range(screen.lines):
        x = MARGIN
        cells = (screen.buffer[row][column] for column in range(screen.columns))
        for look, alike in groupby(cells, key=_look):
            run = "".join(cell.data or " " for cell in alike)
            parts += _shapes(look, run, x, MARGIN + row * TALL)
            x += len(run) * WIDE
    x, y = MARGIN + screen.cursor.x * WIDE, MARGIN + screen.cursor.y * TALL
    parts.append(f'<rect x="{x}" y="{y + 1}" width="2" height="{TALL - 2}" fill="{INK}"/>')
    return "\n".join([*parts, "</svg>\n"])


def _look(cell: Char) -> Char:
    """Neighbouring cells that look alike are drawn together."""
    return cell._replace(data=cell.data if cell.data in BLOCKS or cell.data in ARMS else "")


def _shapes(look: Char, run: str, x: int, y: int) -> Iterator[str]:
    colour = COLOURS.get(look.fg, f"#{look.fg}")
    if look.reverse or look.data in BLOCKS:
        top, part = BLOCKS.get(look.data, (0, 1))
        shade = ' opacity="0.25"' * (look.data == "░")
        yield (
            f'<rect x="{x}" y="{y + top * TALL}" width="{len(run) * WIDE}" height="{part * TALL}"'
            f' fill="{colour}" shape-rendering="crispEdges"{shade}/>'
        )
    places = [x + place * WIDE for place in range(len(run))]
    if look.data in ARMS:
        arms = (
            f"M{left + WIDE / 2} {y + TALL / 2}{REACH[arm]}"
            for left in places
            for arm in ARMS[look.data]
        )
        yield f'<path d="{"".join(arms)}" stroke="{colour}" shape-rendering="crispEdges"/>'
    elif not look.data and run.strip():
        lefts = " ".join(str(left) for left, c in zip(places, run, strict=True) if c != " ")
        weight = ' font-weight="bold"' * look.bold
        yield (
            f'<text x="{lefts}" y="{y + TALL - 5}" fill="{PAPER if look.reverse else colour}"'
            f"{weight}>{escape(run.replace(' ', ''))}</text>"
        )


def photograph(game: str, lines: str, typed: str) -> str:
    for arguments in (["new", *game.split()], ["do", *lines.splitlines()]):
        command = [sys.executable, "-m", "referee", *arguments]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    terminal = Terminal("play").see("help")
    try:
        terminal.press(typed).until(lambda: terminal.prompt.endswith(typed))
        terminal.press(ENTER).until(lambda: terminal.prompt.endswith("›"))
        if "✗" in terminal.text:
            raise SystemExit(f"The line '{typed}' failed:\n{terminal.text}")
        return svg(terminal.screen)
    finally:
        terminal.close()


def main() -> None:
    folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs" / "pictures"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        os.environ["REFEREE_HOME"] = home
        for name, scene in SCENES.items():
            (folder / f"{name}.svg").write_text(photograph(*scene), encoding="utf-8")
            print(folder / f"{name}.svg")


if __name__ == "__main__":
    main()
