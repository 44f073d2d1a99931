"""A game, as its phones see it."""

from typing import Any

from referee.kernel.view import Completion
from referee.table.position import position_json
from referee.table.reply import Reply
from referee.table.table import Table
from referee.web.hosted import Hosted


class HostedGame(Hosted):
    table: Table
    module = "game.js"

    def __init__(self, table: Table) -> None:
        self.table = table
        self._names = [player.name for player in table.view().players]

    def seats(self) -> dict[int, str]:
        return dict(enumerate(self._names))

    def view(self, seat: int | None) -> dict[str, Any]:
        return position_json(self.table.view(seat))

    def page(self, seat: int | None) -> dict[str, Any]:
        return self.view(seat)

    def lines(self, reply: Reply) -> list[str]:
        return reply.lines(self.table.rulebook)

    def complete(self, line: str, seat: int) -> list[Completion]:
        return self.table.complete(line, seat)

    def rematch(self, name: str) -> "HostedGame":
        table = Table.open(name)
        table.asker = self.table.asker
        return HostedGame(table)
