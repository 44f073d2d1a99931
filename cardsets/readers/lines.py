"""What one line of a deck list is. A known card's name beats any other reading."""

import re

from msgspec import Struct
from msgspec.structs import replace

from basics.names import did_you_mean
from basics.text import fold
from cardsets.deck import EXTRA, MAIN, RECALL
from cardsets.games import GAMES
from cardsets.readers import values
from cardsets.readers.names import Names


class Copies(Struct, frozen=True):
    """A card. Its count is as it was written, if it was."""

    name: str
    count: str | None = None
    section: str | None = None


class Heading(Struct, frozen=True):
    """It opens a section, names the deck, or only sorts the list, as `Creatures` does."""

    section: str | None = None
    deck_name: str = ""


_COUNT = r"(?P<count>[-−]?\d{1,30}+(?:[.,]\d{1,30}+)?(?:E\+\d\d)?)"
COUNT_ALONE = re.compile(rf"{_COUNT} ?[xX×]?")
_FORMS = [
    re.compile(form.replace("COUNT", _COUNT))
    for form in (
        r"COUNT(?: ?[xX*]:? | ?× ?|x(?=[A-Z]))(?P<name>.+)",  # 4x Foo, 4 x Foo, 4xFoo
        r"[xX×]COUNT (?P<name>.+)",  # x4 Foo
        r"COUNT(?: [-–—:] | |[,;:] ?(?!\d))(?P<name>.+)",  # 4 Foo, 4,Foo, 4 - Foo
        r"(?P<name>.+?)(?:,| [-–—])? \(?[xX×*] ?COUNT\)?",  # Foo x4, Foo (x4)
        r"(?P<name>.+?) \(?COUNT[xX×]\)?",  # Foo 4x
        r"(?P<name>.+?) \((?!\d{3}\))COUNT\)",  # Foo (4), but (331) is a collector number
        r"(?P<name>.+?)(?:[:;×] ?|(?<!\d), ?| [-–—] )COUNT",  # Foo: 4, Foo,4
    )
]
# Only for a known card, since `Unit 7` may be a name.
_LOOSE_FORMS = [re.compile(rf"(?P<name>.+) {_COUNT}"), re.compile(rf"{_COUNT}[xX]?(?P<name>.+)")]

_SECTIONS = {
    MAIN: "main|main ?deck|mainboard|deck|deck ?list|commander|codex|tome|tome scrolls",
    RECALL: "recalls?|recall area|recall scrolls|side|side ?board|side deck",
    EXTRA: "extras?|tokens|prophecies|maybeboard|considering|companion",
}
_TYPE = (
    "(?:creature|nimble|conjuration|action|artifact|upgrade"
    "|land|instant|enchantment|planeswalker|spell)"
)
_TYPES = (
    f"(?:(?:other|basic) )?(?:{_TYPE}s|sorceries|sorc|fluxes|hexes|units|scrolls|cards|battles)"
)
_GROUP = re.compile(
    rf"{_TYPE}|sorcery|others?|about|metadata|{_TYPES}(?:(?: and | ?[&/,+] ?){_TYPES})*"
)
_NO_CARD = re.compile(
    r"(?:player|author|event|date|format|houses|total cards) ?[:=].+|[-=_*~ ]*"
    rf"|total:? ?\(?\d*\)?(?: cards)?|\d+ {_TYPES}(?: and {_TYPES}| total)?"
)
_DECORATION = " \t#/*_=-–—[]:~."
_SIZE = re.compile(
    r"(?i)(?: ?[(\[]|: ?| [-–—] | )\d{1,5}(?: ?/ ?\d+)?(?: cards?| scrolls?)?[)\]]?$"
)
_DECK_NAME = re.compile(r"(?i)(?:deck|deck name|codex|name|title) ?[:=] ?(.+)")
_SIDEBOARD = re.compile(r"(?i)sb ?: ?(.+)")


def read_line(game: str, line: str, names: Names) -> Copies | Heading:
    """Say what a line is, once its comment is off. Raises ValueError if it can be nothing."""
    words, card = title(line), copies(line, names)
    # `Recall` is a heading even where a card has that name, which then needs its count.
    if (opened := section(game, words)) and (opened == RECALL or line not in names.cards):
        return Heading(opened)
    if card.name in names.cards:
        return card
    if aside := _SIDEBOARD.fullmatch(line):
        return replace(copies(aside[1], names), section=GAMES[game].sideboard)
    if named := _DECK_NAME.fullmatch(line):
        return Heading(deck_name=named[1])
    label, _, rest = line.partition(":")
    if rest and section(game, title(label)):
        raise ValueError(f"put {label} on a line of its own, and each card on a line below")
    if is_group(words) or _NO_CARD.fullmatch(fold(line)):
        return Heading()
    if line.endswith(":") and not line[0].isdigit():
        if advice := did_you_mean(words, ("Recall", "Extras")):
            raise ValueError(f"that is no heading.{advice}")
        special_house = GAMES[game].has_houses and words.isalpha()
        return Heading(words.title() if special_house else None)
    if COUNT_ALONE.fullmatch(line):
        raise ValueError("there is a count, and no name")
    return card


def copies(line: str, names: Names) -> Copies:
    """Split a card's line into its name and its count."""
    readings = [] if line in names.cards else _readings(line, _FORMS)
    readings.append((line, None))
    known = (each for each in (*readings, *_readings(line, _LOOSE_FORMS)) if each[0] in names)
    name, count = next(known, readings[0])
    return Copies(names.clean(name), count)


def without_comment(game: str, line: str, names: Names) -> str:
    """`Wolf // my best card` has a comment. `Fire // Ice` and `## Recall` have none."""

    def is_known(text: str) -> bool:
        return copies(text, names).name in names.cards

    if line.startswith(("#", "//")):
        return line if section(game, title(line)) else ""
    if is_known(line):
        return line
    line = re.split(r" #(?!\d)", line)[0]
    card, slashes, remark = (part.strip() for part in line.rpartition(" //"))
    if not slashes or is_known(line) or is_known(remark):
        return line
    if not remark or section(game, title(card)) or (remark[0].islower() and not card.islower()):
        return card
    is_name = remark.istitle() or line.islower() or line.isupper()
    return card if is_known(card) and not is_name else line


def title(line: str) -> str:
    """`** Recall (7): **` is `Recall`."""
    return _SIZE.sub("", line.strip(_DECORATION)).strip(_DECORATION)


def section(game: str, words: str) -> str | None:
    """Return the section that a heading opens."""
    for name, called in _SECTIONS.items():
        if re.fullmatch(called, fold(words)):
            return GAMES[game].sideboard if name == RECALL else name
    could_be_house = GAMES[game].has_houses and words.replace(" ", "").isalpha()
    return values.known_house(words) if could_be_house else None


def is_group(words: str) -> bool:
    return _GROUP.fullmatch(fold(words)) is not None


def _readings(line: str, forms: list[re.Pattern[str]]) -> list[tuple[str, str | None]]:
    matches = filter(None, (form.fullmatch(line) for form in forms))
    return [(found["name"].strip(), found["count"]) for found in matches]
