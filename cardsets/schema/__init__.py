"""Each game's cards. A game's models are defined only when that game is used."""

from importlib import import_module
from typing import TYPE_CHECKING

from basics.errors import BadInput
from basics.names import did_you_mean
from basics.text import fold
from basics.wording import listed

if TYPE_CHECKING:
    from cardsets.schema.base import Card

TITLES = {"aether": "Aether Summon", "aurora": "Tales of Aurora", "keyforge": "KeyForge"}
_MODELS = {"aether": "Scroll", "aurora": "Unit", "keyforge": "KeyForgeCard"}


def game_named(typed: str) -> str:
    if fold(typed) not in TITLES:
        advice = did_you_mean(typed, TITLES) or f" The games are {listed(TITLES)}."
        raise BadInput(f"There is no game called '{typed}'.{advice}")
    return fold(typed)


def card_model(game: str) -> "type[Card]":
    """The class of a game's cards."""
    model: type[Card] = getattr(import_module(f"cardsets.schema.{game}"), _MODELS[game])
    return model
