"""A full screen that is drawn from lines, and driven by keys and by time."""

import asyncio
import sys
import time
from abc import ABC, abstractmethod
from collections.abc import Callable

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window

from referee.terminal.drawing.ink import BOLD, MUTED, has_blocks, showable
from referee.terminal.drawing.lines import Line, centred, clipped, joined, text, wrapped

_NAMES: dict[str, str] = {Keys.Enter: "enter", Keys.ControlJ: "enter", Keys.Tab: "tab"}
_NAMES |= {" ": "space", Keys.ControlC: "q", Keys.ControlD: "q"}


class Screen(ABC):
    interval = 0.1
    """The seconds between ticks."""

    def __init__(self) -> None:
        self.done = False
        self.ringing = False
        self.encoding = sys.stdout.encoding or "ascii"
        self.blocks = has_blocks(self.encoding)

    @abstractmethod
    def draw(self, width: int, height: int) -> list[Line]: ...

    @abstractmethod
    def press(self, key: str) -> None:
        """Act on a lower-case letter, a digit, or a key's name such as `enter` or `up`."""

    @abstractmethod
    def tick(self, seconds: float) -> None: ...


def keys_line(keys: dict[str, str]) -> Line:
    parts = (text(key, BOLD) + text(f" {does}", MUTED) for key, does in keys.items())
    return joined(parts, text("  "))


def in_the_middle(lines: list[Line], width: int, height: int) -> list[Line]:
    rows = [centred(row, width) for line in lines for row in wrapped(line, width)][:height]
    blank: list[Line] = [()]
    return (blank * ((height - len(rows)) // 2) + rows + blank * height)[:height]


def run(screen: Screen, speed: float = 1) -> None:
    """Run a screen until it is done. At a `speed` of 2 its ticks count double."""
    bindings = KeyBindings()
    last = time.monotonic()
    shown: list[Line] = []

    def fragments() -> StyleAndTextTuples:
        height, width = app.output.get_size()
        drawn: StyleAndTextTuples = []
        shown[:] = screen.draw(width, height)
        for line in shown[:height]:
            drawn += [(s, showable(words, screen.encoding)) for s, words in clipped(line, width)]
            drawn.append(("", "\n"))
        return drawn[:-1]

    def step(action: Callable[[], None] = lambda: None) -> None:
        """Pass the time, and then act. A failure leaves the screen, and is reported as usual."""
        nonlocal last
        if app.is_done:
            return
        now = time.monotonic()
        seconds, last = (now - last) * speed, now
        try:
            screen.tick(seconds)
            if not screen.done:
                action()
        except Exception as error:
            app.exit(exception=error)
            return
        if screen.ringing:
            screen.ringing = False
            app.output.bell()
        if screen.done:
            app.exit()
        elif screen.draw(*reversed(app.output.get_size())) != shown:
            app.invalidate()

    def pressed(event: KeyPressEvent) -> None:
        key = event.key_sequence[-1].key
        name = _NAMES.get(key, key.value if isinstance(key, Keys) else key.lower())
        step(lambda: screen.press(name))

    async def keep_time() -> None:
        while True:
            await asyncio.sleep(min(screen.interval, 1 / speed))
            step()

    def start() -> None:
        app.create_background_task(keep_time())

    # The library has bindings of its own for the named keys, and they would win over `Any`.
    for key in (Keys.Any, *_NAMES, "up", "down", "left", "right", "home", "end", "escape"):
        bindings.add(key, eager=key != Keys.Any)(pressed)
    window = Window(FormattedTextControl(fragments), always_hide_cursor=True)
    app: Application[None] = Application(Layout(window), key_bindings=bindings, full_screen=True)
    app.run(pre_run=start)
