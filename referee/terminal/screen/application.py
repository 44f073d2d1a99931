"""The keys, and the loop that keeps the screen up to date."""

import asyncio
import gc
import shlex
import sys
from collections.abc import Callable
from contextlib import suppress

from prompt_toolkit.application import Application
from prompt_toolkit.filters import Condition, FilterOrBool
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import BufferControl, Layout, Window

from basics.text import fold, plain
from referee.table.table import Table
from referee.terminal.drawing.ink import CYAN, strong
from referee.terminal.drawing.lines import Line, clipped, joined, text
from referee.terminal.screen import hints
from referee.terminal.screen.canvas import Canvas
from referee.terminal.screen.frame import Frame
from referee.terminal.screen.open_table import Answer, OpenTable
from referee.terminal.screen.prompt import Prompt

_SHORTEST_WITH_HINTS = 7
_ESCAPE_SECONDS = 0.05
"""How long to wait for the rest of a key that begins with Escape."""


class TableScreen:
    def __init__(self, open_table: OpenTable, encoding: str) -> None:
        self._open = open_table
        self._encoding = encoding
        self._frame = Frame(open_table, encoding)
        lines = [c.line for c in open_table.changes if not c.line.startswith(("new ", "wait "))]
        self._prompt = Prompt(open_table.table, lines, encoding)
        self._mendable: Answer | None = None
        """The error, if any, whose line ↑ brings back."""
        self._flushed = -1
        self._drawn: tuple[object, ...] = ()
        self._app: Application[None] = Application(
            self._layout(),
            key_bindings=self._keys(),
            full_screen=True,
            enable_page_navigation_bindings=False,
            include_default_pygments_style=False,
            max_render_postpone_time=None,
            after_render=self._flush,
        )
        self._app.ttimeoutlen = self._app.timeoutlen = _ESCAPE_SECONDS

    def run(self) -> None:
        def keep_time() -> None:
            self._app.create_background_task(self._keep_time())

        self._app.run(pre_run=keep_time)

    async def _keep_time(self) -> None:
        while True:
            await asyncio.sleep(self._open.rest())
            self._open.tick()
            if self._open.appearance() != self._drawn:
                self._app.invalidate()

    def _flush(self, _: object) -> None:
        """Once a line has been shown, put it into the save's own file, whatever ends the screen."""
        if self._flushed != self._open.table.head:
            self._flushed = self._open.table.head
            self._open.table.flush()

    # What is shown

    def _layout(self) -> Layout:
        line = BufferControl(
            self._prompt.buffer, [self._prompt], include_default_input_processors=False
        )
        return Layout(Canvas(self._draw, Window(line), self._encoding), line)

    def _draw(self, width: int, height: int) -> list[Line]:
        self._drawn = self._open.appearance()
        hinted = height >= _SHORTEST_WITH_HINTS
        room = height - (2 if hinted else 1)
        rows = self._frame.draw(width, room)[:room]
        rows += [()] * (room - len(rows))
        if hinted:
            rows.append(hints.ruled(self._hint(width - hints.MARGIN), width))
        return [*rows, self._who(width)]

    def _hint(self, width: int) -> Line:
        prompt, answer = self._prompt, self._open.answer
        form = hints.usage(self._open.table.usage(prompt.typed))
        if cycle := prompt.cycle:
            return hints.completions(cycle.completions, cycle.at, form, width)
        if prompt.typed and (typing := hints.completions(prompt.completions(), None, form, width)):
            return typing
        if self._scrolling():
            return hints.reading(width)
        if answer and answer.error and not prompt.typed:
            return hints.mending(answer.error, answer is self._mendable, width)
        return hints.offers(self._open.view(), width)

    def _who(self, width: int) -> Line:
        """Draw the prompt, with the player whose line it is unless it names somebody."""
        view = self._open.view()
        name = () if view.winner else clipped(text(view.to_act, strong(CYAN)), min(16, width // 4))
        return joined([name, text("› ", strong(CYAN))])

    def _scrolling(self) -> bool:
        """After an error the arrows stay with the history, to bring the line back."""
        answer = self._open.answer
        return (
            self._frame.reading and not self._prompt.buffer.text and not (answer and answer.error)
        )

    # What the keys do

    def _keys(self) -> KeyBindings:
        bindings, frame, prompt = KeyBindings(), self._frame, self._prompt
        scrolling = Condition(self._scrolling)

        def bind(keys: str, action: Callable[[], object], when: FilterOrBool = True) -> None:
            def handle(_: KeyPressEvent) -> None:
                action()

            for key in keys.split():
                bindings.add(key, filter=when)(handle)

        bind("enter c-j", self._enter)
        bind("c-c", self._cancel)
        bind("c-d", self._leave)
        bind("tab", lambda: prompt.complete(1))
        bind("s-tab", lambda: prompt.complete(-1))
        bind("up c-p", lambda: prompt.recall(1), ~scrolling)
        bind("down c-n", lambda: prompt.recall(-1), ~scrolling)
        bind("up c-p", lambda: frame.scroll(rows=-1), scrolling)
        bind("down c-n", lambda: frame.scroll(rows=1), scrolling)
        bind("pageup", lambda: frame.scroll(pages=-1))
        bind("pagedown", lambda: frame.scroll(pages=1))
        bind("space", lambda: frame.scroll(pages=1), scrolling)
        bind("escape", frame.close)
        bindings.add(Keys.BracketedPaste)(self._paste)
        return bindings

    def _enter(self) -> bool:
        """Run the line, and say whether the next one could follow it."""
        line = self._prompt.take()
        self._frame.close()
        if self._app.is_done or fold(line) in ("quit", "exit"):
            self._leave()
            return False
        if fold(line) == "show":
            self._frame.read_position()
        elif line.strip():
            reply = self._open.run(line)
            kept = self._prompt.remember(line, reply.line if reply else None)
            self._mendable = self._open.answer if kept else None
            return reply is not None
        return True

    def _paste(self, event: KeyPressEvent) -> None:
        """Whole lines run, up to the first that fails; the rest of a line waits at the prompt."""
        *lines, unfinished = event.data.replace("\r\n", "\n").replace("\r", "\n").split("\n")
        for line in lines:
            self._prompt.buffer.insert_text(plain(line))
            if not self._enter():
                return
        self._prompt.buffer.insert_text(plain(unfinished))

    def _cancel(self) -> None:
        if not self._prompt.take():
            if self._frame.reading:
                self._frame.close()
            else:
                self._leave()

    def _leave(self) -> None:
        if not self._app.is_done:
            self._app.exit()


def run_screen(table: Table) -> None:
    """Keep the table open until the players leave it."""
    with table.kept_open():
        open_table = OpenTable(table)
        screen = TableScreen(open_table, sys.stdout.encoding or "ascii")
        gc.freeze()  # A collection that went through everything imported would be felt as a pause.
        with suppress(EOFError, KeyboardInterrupt):
            screen.run()
    name, view = plain(table.name), open_table.view()
    if view.winner:
        result = "The game is a draw" if view.winner == "draw" else f"{view.winner} won"
        print(f"{result}. It is saved as {name}: `referee log {shlex.quote(name)}` tells it again.")
    else:
        print(f"Saved as {name}, on turn {view.turn}. To go on: referee play {shlex.quote(name)}")
