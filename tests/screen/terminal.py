"""The real `referee` command in a pseudo-terminal, and what a terminal would show of it."""

import os
import signal
import sys
import time
from collections.abc import Callable, Mapping
from typing import Self

import pexpect  # type: ignore[import-untyped]
import pyte

UP, DOWN, PAGE_UP, PAGE_DOWN = "\x1b[A", "\x1b[B", "\x1b[5~", "\x1b[6~"
ENTER, TAB, ESCAPE, CTRL_C, CTRL_D = "\r", "\t", "\x1b", "\x03", "\x04"
FRAME_END = b"\x1b[?25h"
"""The cursor is hidden while a frame is drawn, and shown again at its end."""
_FRAME_START = b"\x1b[?25l"
_PATIENCE = 30


class Terminal:
    """Every wait is for something to appear, and looks only at whole frames."""

    def __init__(
        self,
        *arguments: object,
        columns: int = 80,
        rows: int = 24,
        env: Mapping[str, str] | None = None,
    ) -> None:
        self.screen = pyte.Screen(columns, rows)
        self.output = b""
        """Every byte that the program has written."""
        self._stream = pyte.ByteStream(self.screen)
        inherited = {
            k: v for k, v in os.environ.items() if k not in ("NO_COLOR", "COLUMNS", "LINES")
        }
        self.child = pexpect.spawn(
            sys.executable,
            ["-m", "referee", *map(str, arguments)],
            dimensions=(rows, columns),
            env={**inherited, "TERM": "xterm-256color", "PYTHONUTF8": "1", **(env or {})},
            # A test run in the background ignores Ctrl-C, and would pass that on.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self.child.delaybeforesend = None

    @property
    def rows(self) -> list[str]:
        cells = self.screen.buffer
        columns = range(self.screen.columns)
        return [
            "".join(cells[y][x].data for x in columns).rstrip() for y in range(self.screen.lines)
        ]

    @property
    def text(self) -> str:
        return "\n".join(self.rows)

    @property
    def hint(self) -> str:
        return self.rows[-2]

    @property
    def prompt(self) -> str:
        return self.rows[-1]

    def press(self, keys: str) -> Self:
        self.child.send(keys)
        return self

    def enter(self, line: str, *expected: str) -> Self:
        """Type a line, and wait for some words to be on the screen."""
        return self.press(line + ENTER).see(*expected)

    def see(self, *expected: str) -> Self:
        return self.until(lambda: all(words in self.text for words in expected), expected)

    def until(self, condition: Callable[[], object], what: object = "the condition") -> Self:
        give_up = time.monotonic() + _PATIENCE
        while self._in_a_frame() or not condition():
            if time.monotonic() > give_up or not self._read():
                raise AssertionError(f"Waited in vain for {what}. The screen:\n{self.text}")
        return self

    def resize(self, columns: int, rows: int) -> Self:
        self.screen.resize(rows, columns)
        self.screen.reset()
        self.child.setwinsize(rows, columns)
        return self

    def finish(self) -> int:
        """Wait for the program to end, and give its exit status."""
        give_up = time.monotonic() + _PATIENCE
        while self._read():
            assert time.monotonic() < give_up, f"It is still running:\n{self.text}"
        self.child.wait()
        assert b"Traceback" not in self.output, self.output.decode(errors="replace")
        return int(self.child.exitstatus)

    def close(self) -> None:
        self.child.close(force=True)

    def _in_a_frame(self) -> bool:
        return self.output.rfind(_FRAME_START) > self.output.rfind(FRAME_END)

    def _read(self) -> bool:
        """False once the program has closed the terminal."""
        try:
            data = self.child.read_nonblocking(1 << 16, timeout=1)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.output += data
        self._stream.feed(data)
        return True
