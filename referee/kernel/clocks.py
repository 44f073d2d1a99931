"""Time, as the table reads it."""

from math import ceil


def clock_face(seconds: float) -> str:
    """Write a time as `24:59`."""
    minutes, rest = divmod(max(0, ceil(seconds)), 60)
    return f"{minutes}:{rest:02}"
