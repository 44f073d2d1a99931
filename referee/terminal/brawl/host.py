"""The laptop of a hosted brawl: the QR code, and who is still picking. It shows no secret."""

from collections.abc import Callable

from basics.errors import BadInput
from referee.brawl.hosting import HostedBrawl
from referee.brawl.views import GuestView, RoomView
from referee.kernel.clocks import clock_face
from referee.kernel.errors import Refusal
from referee.terminal.brawl.frame import Screen, keys_line
from referee.terminal.drawing.ink import BOLD, GREEN, MUTED, RED, REVERSE, YELLOW
from referee.terminal.drawing.lines import Line, beside, length, padded, restyled, text, wrapped
from referee.terminal.qr import qr_code
from referee.web.host import Host

_MOVES = {"up": -1, "k": -1, "down": 1, "j": 1}
_COLOURS = {"picking": YELLOW, "picked": GREEN, "ready": GREEN}
_LIST_WIDTH = 36
_UNDO = "`referee brawl undo` takes it back."
_HELP = "If a phone cannot connect, put it on this computer's Wi-Fi. Guest networks often fail."


class HostScreen(Screen):
    interval = 0.5

    def __init__(self, table: HostedBrawl, host: Host) -> None:
        super().__init__()
        self._table, self._host = table, host
        self._cursor = 0
        self._news = [text(_HELP, MUTED)]
        self._room = table.room_view()
        self._code = qr_code(host.url) if self.blocks else []
        host.trouble = self._complain

    def tick(self, seconds: float) -> None:
        self._room = self._table.room_view()

    def press(self, key: str) -> None:
        self.done = key == "q"
        if not (players := self._room.players):
            return
        self._cursor = (self._cursor + _MOVES.get(key, 0)) % len(players)
        name = players[self._cursor].name
        if key == "f":
            self._try(lambda: [self._host.room.free(name)])
        elif key == "space" and self._room.pick:
            self._try(self._start_or_pause)
        elif key == "enter" and not self._room.pick:
            self._try(self._table.pair)
        elif key == "w" and not self._room.pick:
            self._try(lambda: [*self._table.enter_win(name), _UNDO])
        self.tick(0)

    def draw(self, width: int, height: int) -> list[Line]:
        fits = len(self._code) <= height - 2 and len(self._code) * 2 + _LIST_WIDTH <= width
        code = self._code if fits else []
        room = width - length(code[0]) - 2 if code else width
        side = [row for line in self._side(room) for row in wrapped(line, room)]
        side += [] if fits else [text("The QR code needs a larger window.", YELLOW)]
        body = beside([code, side], [length(code[0]), room], text("  ")) if code else side
        foot = [*wrapped(text(self._host.url), width), *wrapped(self._keys(), width)]
        rows = max(0, height - len(foot))
        return [*[*body, *[()] * rows][:rows], *foot]

    def _start_or_pause(self) -> list[str]:
        if self._is_running():
            self._table.run("pause")
            return ["Paused. Each tome is face down until its player opens it, or Space does."]
        self._table.run("start")
        return ["Everyone's tome is open."]

    def _is_running(self) -> bool:
        return any(guest.status == "picking" for guest in self._room.players)

    def _try(self, action: Callable[[], list[str]]) -> None:
        try:
            self._news = [text(line) for line in action()]
        except (Refusal, BadInput) as error:
            self._complain(error)

    def _complain(self, error: Exception) -> None:
        self._news = [text(error, RED)]

    def _side(self, width: int) -> list[Line]:
        room, taken = self._room, self._host.room.taken()
        lines = [text(room.brawl, BOLD) + text(f"  {room.pick or 'codexes and matches'}"), ()]
        for place, guest in enumerate(room.players):
            row = _row(room, guest, taken.get(guest.name, False), min(width, 56) - 2)
            lines.append(
                restyled(text("> ") + row, REVERSE) if place == self._cursor else text("  ") + row
            )
        return [*lines, (), *self._news]

    def _keys(self) -> Line:
        if self._room.pick:
            keys = {"Space": "pause all" if self._is_running() else "start all"}
        else:
            keys = {"Enter": "pair", "w": "they won"}
        return keys_line({"↑↓": "choose", "f": "free their seat", **keys, "q": "quit"})


def _row(room: RoomView, guest: GuestView, has_phone: bool, width: int) -> Line:
    status = f"playing {guest.opponent}" if guest.opponent else guest.status
    if guest.seconds_left is not None:
        status += f" {clock_face(max(0, guest.seconds_left))}"
    facts = padded(text(status, _COLOURS.get(guest.status, "")), 13) + text(" ")
    facts += padded(text(guest.record), 6) if room.matches else ()
    facts += padded(text("" if has_phone else "no phone", MUTED), 8)
    return padded(text(guest.name, BOLD), width - length(facts) - 1) + text(" ") + facts
