"""The open event streams. All of this runs in the server's own thread."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import suppress

from referee.web import limits

HEARTBEAT_SECONDS = 1.5
_BACKLOG = 1000


class Streams:
    def __init__(self) -> None:
        self._open: defaultdict[int | None, list[asyncio.Queue[str]]] = defaultdict(list)
        self._closed = False

    def publish(self, data: str) -> None:
        for queue in self._all():
            if queue.qsize() < _BACKLOG:
                queue.put_nowait(f"data: {data}\n\n")

    def close(self) -> None:
        self._closed = True
        for queue in self._all():
            queue.put_nowait("")

    def are_full(self, seat: int | None) -> bool:
        """Say whether an onlooker must wait. A seat never does: its oldest stream makes way."""
        return seat is None and len(self._open[None]) >= limits.STREAMS_OF_ONLOOKERS

    async def follow(self, seat: int | None) -> AsyncIterator[str]:
        """Yield each change, and a comment between them so that a page can tell a dead line."""
        queue: asyncio.Queue[str] = asyncio.Queue()
        others = self._open[seat]
        if len(others) >= (
            limits.STREAMS_OF_ONLOOKERS if seat is None else limits.STREAMS_OF_A_SEAT
        ):
            others.pop(0).put_nowait("")
        others.append(queue)
        try:
            message = ": open\n\n"
            while message and not self._closed:
                yield message
                try:
                    message = await asyncio.wait_for(queue.get(), HEARTBEAT_SECONDS)
                except TimeoutError:
                    message = ": beat\n\n"
        finally:
            with suppress(ValueError):
                others.remove(queue)

    def _all(self) -> list[asyncio.Queue[str]]:
        return [queue for queues in self._open.values() for queue in queues]
