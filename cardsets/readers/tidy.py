"""A card's fields as someone typed them, put into the form that the schema expects."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cache
from string import capwords
from typing import Any

from basics.names import did_you_mean
from basics.text import fold
from cardsets.files.report import quoted
from cardsets.games import GAMES
from cardsets.readers import values
from cardsets.readers.columns import card_columns, columns_for
from cardsets.readers.keywords import vocabulary

Fields = dict[str, Any]
Key = tuple[str | int, ...]
"""The way to a value within a card, such as `("ability", 0, "when")`."""

_DEEPEST = 8
_TAGS = ("immunity", "mastery", "unique")
_AT_ANY_DEPTH = {**columns_for(["atk", "def"]), "abilities": "ability"}


def _titled(read: Callable[[object], list[str]]) -> Callable[[object], list[str]]:
    return lambda value: list(dict.fromkeys(map(capwords, read(value))))


def _domains(value: object) -> list[str]:
    domains = (word for phrase in values.phrases(value) for word in values.words(phrase))
    return list(dict.fromkeys(d for d in map(fold, domains) if d not in ("neutral", "colorless")))


def _amount(value: object) -> int | str | None:
    return "X" if value in ("x", "X") else values.number(value)


def _stat(value: object) -> int | None:
    """Some creatures' power is printed as X, and no armor as a tilde."""
    return None if value in ("x", "X", "*", "~") else values.number(value)


def _icons(value: object) -> list[str]:
    """Return names of icons, or the number of Æmber icons."""
    text = " ".join(map(values.typed, value)) if isinstance(value, list) else values.typed(value)
    if not any(map(str.isalpha, text)):
        if not 0 <= (amber := values.number(text) or 0) <= 20:
            raise ValueError("must be from 0 to 20")
        return ["amber"] * amber
    return fold(text).replace("aember", "amber").replace(",", " ").split()


def _when(value: object) -> str:
    return values.word(value).removeprefix("on_")


@cache
def _readers(game: str) -> dict[str, Callable[[object], object]]:
    """Return how the value of each key is read, at any depth of a card."""
    numbers = ("count", "strike", "guard", "healing", "portal", "life", "atk", "def", "cost")
    readers: dict[str, Callable[[object], object]] = {
        **dict.fromkeys((*numbers, "assault", "hazardous", "splash", "expansion"), values.number),
        **dict.fromkeys(("op", "to", "kind", "side", "line", "domain", "condition"), values.word),
        **dict.fromkeys(("tagline", "id", "number", "rarity"), values.line),
        "faction": lambda value: values.line(value).strip(" .,;:"),
        "house": values.house,
        **dict.fromkeys(("art", "image"), lambda value: values.typed(value).strip()),
        **dict.fromkeys(("text", "lore"), values.paragraphs),
        **dict.fromkeys(("fabled", "eot", "other"), values.flag),
        **dict.fromkeys(("classes", *_TAGS), _titled(values.words)),
        **dict.fromkeys(("power", "armor"), _stat),
        **{"name": values.name, "when": _when, "amount": _amount, "icons": _icons},
        **{"domains": _domains, "keywords": values.phrases, "traits": _titled(values.phrases)},
        "type": lambda value: (
            None if values.is_nothing(value) else fold(values.line(value)).rstrip(".")
        ),
        "class": lambda value: capwords(values.line(value)),
    }
    readers |= dict.fromkeys(GAMES[game].lettered_costs, values.aether_cost)
    return readers


@dataclass
class Tidied:
    """A card's fields, less those that could not be read."""

    game: str
    fields: Fields = field(default_factory=dict)
    faults: list[tuple[Key, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def tidy(game: str, raw: Fields, exported: bool = False) -> Tidied:
    """Read a card's fields. What a program `exported` is not checked for slips of the fingers."""
    card = Tidied(game)
    card.fields = _table(raw, (), card)
    _read_keywords(card, exported)
    _read_opening(card)
    _read_rarity(card)
    _imply_type(card)
    return card


def _table(raw: Fields, way: Key, card: Tidied) -> Fields:
    fields: Fields = {}
    for written, value in raw.items():
        key = _key(written, value, way, card.game)
        if key in ("ability", "do") and isinstance(value, dict):
            value = [value]
        try:
            if key in fields:
                raise ValueError("is given twice")
            if (tidied := _value(key, value, (*way, key), card)) is not None:
                fields[key] = tidied
        except ValueError as error:
            card.faults.append(((*way, key), str(error)))
    if way and "keywords" in fields:
        fields["keywords"] = [fold(word) for each in fields["keywords"] for word in each.split()]
    return fields


def _key(written: str, value: object, way: Key, game: str) -> str:
    """A card's plain value goes by any of its column's names: `ability = "Flies"` is its text."""
    key = values.word(written[:100])
    tables = value if isinstance(value, list) else [value]
    if not way and tables and not any(isinstance(each, dict) for each in tables):
        key = card_columns(game).get(key.replace("_", " "), key)
    return _AT_ANY_DEPTH.get(key, key)


def _value(key: str, value: object, way: Key, card: Tidied) -> object:
    if len(way) > _DEEPEST:
        raise ValueError("is nested too deeply")
    read = _readers(card.game).get(key)
    if value is None or (value == "" and key not in ("cost", "name")):
        return None
    if isinstance(value, dict) and (not read or key == "to"):
        return _table(value, way, card)
    if isinstance(value, list) and not read:
        return [_value(key, item, (*way, at), card) for at, item in enumerate(value)]
    return read(value) if read else value


def _read_keywords(card: Tidied, exported: bool) -> None:
    known = vocabulary(card.game)
    for phrase in card.fields.pop("keywords", ()):
        found, rest = known.scan(phrase)
        _add_keywords(card, found)
        if not rest:
            continue
        advice = "" if exported else did_you_mean(rest, known.plain)
        if GAMES[card.game].has_printed_text and not advice:
            # A set may bring a new keyword, and keyteki's packs have stray words after old ones.
            _add_keywords(card, [] if found else [(fold(rest), "")])
        elif fold(rest) == "unique" and "unique" in known.valued:
            _add_keywords(card, [("unique", fold(card.fields.get("name", "")))])
        elif advice:
            card.faults.append((("keywords",), f"cannot hold {quoted(rest)}.{advice}"))
        else:
            card.notes.append(f"The keyword {quoted(rest)} is unknown, and was kept as text.")
            card.fields["text"] = f"{rest.capitalize()}.\n{card.fields.get('text', '')}".strip()


def _read_opening(card: Tidied) -> None:
    """Read the keywords that open the text's paragraphs."""
    kept = []
    for paragraph in card.fields.get("text", "").splitlines():
        found, rest = vocabulary(card.game).opening(paragraph)
        _add_keywords(card, found)
        # The other games' faces word their keywords from the data, and would say them twice.
        kept.append(paragraph if GAMES[card.game].has_printed_text else rest)
    if kept:
        card.fields["text"] = "\n".join(filter(None, kept))


def _add_keywords(card: Tidied, found: Iterable[tuple[str, str]]) -> None:
    fields = card.fields
    for keyword, value in found:
        if keyword in GAMES[card.game].flag_keywords:
            fields[keyword] = True
        elif not value or keyword in _TAGS:
            key = keyword if value else "keywords"
            fields[key] = list(dict.fromkeys([*fields.get(key, ()), capwords(value) or keyword]))
        elif value != "x":
            fields.setdefault(keyword, value.upper() if keyword == "maintenance" else int(value))


def _read_rarity(card: Tidied) -> None:
    """A rarity matters only where it is a keyword, as Fabled is."""
    if flags := GAMES[card.game].flag_keywords:
        rarity = fold(card.fields.pop("rarity", ""))
        if rarity in flags:
            card.fields[rarity] = True
        elif advice := did_you_mean(rarity, flags):
            card.faults.append((("rarity",), f"cannot be {quoted(rarity)}.{advice}"))


def _imply_type(card: Tidied) -> None:
    fields = card.fields
    if "type" not in fields and (fields.get("power") or {"strike", "guard"} <= fields.keys()):
        fields["type"] = "creature"
    if fields.get("power") == 0 and "creature" not in fields.get("type", "creature"):
        del fields["power"]  # The first set gives even an action a power of 0.
    fields |= GAMES[card.game].type_aliases.get(fields.get("type", ""), {})
