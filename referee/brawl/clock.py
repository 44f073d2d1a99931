"""How long a pick may take (AS-12.3)."""

FIRST_PICK_SECONDS = 120
SECONDS_FEWER_EACH_PICK = 6


def pick_seconds(pick: int) -> int:
    """The seconds allowed for a pick, counted from 1 within its tome."""
    return FIRST_PICK_SECONDS - SECONDS_FEWER_EACH_PICK * (pick - 1)
