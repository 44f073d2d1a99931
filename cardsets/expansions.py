"""KeyForge's sets, by the Master Vault's numbers."""

from typing import NamedTuple

from basics.text import fold


class Expansion(NamedTuple):
    code: str
    name: str
    brings: str = ""
    """The type of the reference card that comes with its decks."""


TOKEN, TIDE = "token creature", "the tide"
EXPANSIONS = {
    341: Expansion("CotA", "Call of the Archons"),
    435: Expansion("AoA", "Age of Ascension"),
    452: Expansion("WC", "Worlds Collide"),
    479: Expansion("MM", "Mass Mutation"),
    496: Expansion("DT", "Dark Tidings", TIDE),
    600: Expansion("WoE", "Winds of Exchange", TOKEN),
    601: Expansion("UC22", "Unchained 2022", TOKEN),
    609: Expansion("VM23", "Vault Masters 2023", TOKEN),
    700: Expansion("GR", "Grim Reminders"),
    722: Expansion("MN24", "Menagerie 2024", TOKEN),
    737: Expansion("VM24", "Vault Masters 2024"),
    800: Expansion("AS", "Æmber Skies"),
    855: Expansion("ToC", "Tokens of Change", TOKEN),
    874: Expansion("MoM", "More Mutation"),
    886: Expansion("PV", "Prophetic Visions"),
    892: Expansion("MCW", "Martian Civil War", TOKEN),
    907: Expansion("Disc", "Discovery"),
    918: Expansion("CC", "Crucible Clash"),
    939: Expansion("VM25", "Vault Masters 2025"),
}


def number_of(written: str) -> int | None:
    """Return the number of a set that is written `479`, `MM` or `MASS_MUTATION`."""
    key = fold(written.replace("_", " "))
    if key.isdecimal() and len(key) < 10:
        return int(key)
    return next((n for n, each in EXPANSIONS.items() if key in map(fold, each[:2])), None)
