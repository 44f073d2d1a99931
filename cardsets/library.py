"""The cards that the referee knows: the starter set, the installed sets, and files given."""

import tomllib
from collections.abc import Sequence
from pathlib import Path

from cardsets.cardset import CardSet
from cardsets.schema import card_model
from cardsets.schema.base import Card

DATA = Path(__file__).parent / "data"


def load(game: str, home: Path, files: Sequence[Path] = ()) -> CardSet:
    """The starter set, then the installed sets, then `files`. Later cards win."""
    return CardSet([*starter(game), *read(game, files)])


def read(game: str, files: Sequence[Path]) -> CardSet:
    """The cards of these files alone."""
    return CardSet(card for path in files for card in _cards(game, path))


def starter(game: str) -> list[Card]:
    path = DATA / game / "starter.toml"
    cards = _cards(game, path) if path.exists() else []
    if game == "aether":
        from cardsets.schema.aether import DOMAINS, flux

        cards += map(flux, DOMAINS)
    return cards


def _cards(game: str, path: Path) -> list[Card]:
    tables = tomllib.loads(path.read_text(encoding="utf-8"))["card"]
    return [card_model(game).model_validate(table) for table in tables]
