"""What each of KeyForge's effects does. They make the same actions as the rules and typed verbs."""

from referee.games.keyforge.effects import on_amber, on_cards, on_piles, over_time
from referee.games.keyforge.effects.context import carry_out

__all__ = ["carry_out", "on_amber", "on_cards", "on_piles", "over_time"]
