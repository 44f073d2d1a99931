"""Each game's cards. A game's models are defined only when that game is used."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardsets.schema.base import Card

TITLES = {"aether": "Aether Summon", "aurora": "Tales of Aurora", "keyforge": "KeyForge"}
_MODELS = {"aether": "Scroll", "aurora": "Unit", "keyforge": "KeyForgeCard"}


def card_model(game: str) -> "type[Card]":
    """The class of a game's cards."""
    model: type[Card] = getattr(import_module(f"cardsets.schema.{game}"), _MODELS[game])
    return model
