"""KeyForge's houses, which every source spells its own way."""

from basics.text import fold
from cardsets.readers import values
from cardsets.schema.keyforge import HOUSES

_BY_LETTERS = {fold(house).replace(" ", ""): house for house in HOUSES}


def known_house(text: str) -> str | None:
    return _BY_LETTERS.get("".join(filter(str.isalpha, fold(text).removeprefix("house "))))


def house(value: object) -> str:
    """`staralliance` is Star Alliance. An unknown house is no error (KF-10.1)."""
    text = values.line(value)
    return "" if values.is_nothing(text) else known_house(text) or values.name(text).title()
