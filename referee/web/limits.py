"""How much a device may ask of the table. docs/phones.md states the same numbers."""

import time

BODY_BYTES = 16_000
ID_CHARACTERS = 100
STREAMS_OF_A_SEAT = 4
STREAMS_OF_ONLOOKERS = 32
CONNECTIONS = 256
LINES = (300, 20)
REQUESTS = (1000, 200)
"""So many at once, and then so many a second."""


class Rate:
    """A token bucket for each asker."""

    def __init__(self, burst: int, per_second: int) -> None:
        self._interval, self._allowance = 1 / per_second, burst / per_second
        self._paid_until: dict[object, float] = {}

    def allows(self, asker: object) -> bool:
        now = time.monotonic()
        paid_until = max(now, self._paid_until.get(asker, now)) + self._interval
        if paid_until > now + self._allowance:
            return False
        self._paid_until[asker] = paid_until
        return True
