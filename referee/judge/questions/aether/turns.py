"""Table lines that let some turns go by."""


def ends(turns: int, start: int = 1) -> list[str]:
    """A line for the end of each turn from `start`, which goes on through a recall."""
    from referee.games.aether.tome import is_recall_turn

    return ["end" + "; ok" * is_recall_turn(start + turn) for turn in range(1, turns + 1)]
