"""The usual figures, as the engine has them, for what a question leaves unsaid."""

from referee import games

_USUAL = {option.name: option.default for option in games.load("keyforge").game.house_rules}

FULL_HAND = int(_USUAL["hand"])
KEY_COST = int(_USUAL["key_cost"])
