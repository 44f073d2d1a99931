"""Made-up cards that show a rule about abilities at work: each game's `examples.toml`."""

import json
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from basics.text import fold
from cardsets.schema import card_model
from referee.kernel.catalog import CardSource


@cache
def _written(game: str) -> dict[str, dict[str, Any]]:
    text = (Path(__file__).parent / game / "examples.toml").read_text(encoding="utf-8")
    return {card["name"]: card for card in tomllib.loads(text)["card"]}


def shelf(game: str, names: Sequence[str]) -> CardSource:
    return {fold(name): card_model(game).model_validate(_written(game)[name]) for name in names}


def line(game: str, name: str) -> str:
    """The scenario line that defines a card."""
    return f"card {json.dumps(_written(game)[name], ensure_ascii=False)}"


def described(game: str, names: Sequence[str]) -> list[str]:
    """What each card says, for whoever has to follow the example."""
    texts = ((card.name, " ".join(card.rules_text())) for card in shelf(game, names).values())
    return [f'{name} reads "{text.removesuffix(".")}"' for name, text in texts if text]
