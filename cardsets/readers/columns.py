"""What people call a card's fields, in a table's header or as keys."""

from functools import cache

from cardsets.files.tables import Columns
from cardsets.schema import card_model

NAME = dict.fromkeys(("name", "card name", "card", "title", "card title", "scroll", "unit"), "name")
COUNT = dict.fromkeys(("count", "qty", "quantity", "copies"), "count")
_ALSO_CALLED = {
    "type": ("card type", "kind"),
    "text": ("rules", "rules text", "card text", "ability", "abilities", "effect"),
    "lore": ("flavor", "flavour", "flavor text", "flavour text"),
    "cost": ("sc", "scroll cost", "essence", "essence cost"),
    "art": ("artwork",),
    "keywords": ("keyword", "conditions"),
    "domains": ("domain",),
    "classes": ("class",),
    "strike": ("strike points",),
    "guard": ("guard points",),
    "atk": ("attack",),
    "def": ("defense", "defence"),
    "armor": ("armour",),
    "traits": ("trait", "classes"),
    "icons": ("amber", "aember", "bonus", "bonus icons"),
}
_ONLY_IN_TOML = ("ability", "extra_cost", "id")


def card_keys(game: str) -> list[str]:
    """Return a card's own keys, as a designer writes them."""
    return [field.alias or name for name, field in card_model(game).model_fields.items()]


@cache
def card_columns(game: str) -> Columns:
    keys = {*card_keys(game), "keywords"}.difference(_ONLY_IN_TOML)
    others = {other: key for key in keys for other in _ALSO_CALLED.get(key, ())}
    return NAME | COUNT | others | {key: key for key in keys}
