"""The headings of a deck list."""

import re

from basics.names import did_you_mean
from basics.text import fold
from cardsets.deck import EXTRA, MAIN, RECALL
from cardsets.games import GAMES

_SECTIONS = {
    **dict.fromkeys(("main", "main deck", "maindeck", "mainboard", "deck", "deck list"), MAIN),
    **dict.fromkeys(("decklist", "codex", "tome", "tome scrolls"), MAIN),
    **dict.fromkeys(("recall", "recalls", "recall area", "recall scrolls"), RECALL),
    **dict.fromkeys(("sideboard", "side board", "side deck"), RECALL),
    **dict.fromkeys(("extra", "extras", "tokens", "prophecies", "maybeboard"), EXTRA),
}
_GROUP = re.compile(
    r"(creature|nimble|conjuration|unit|action|artifact|upgrade|spell|scroll|card)s"
)
_DECORATION = " \t#/*_=-–—[]:~"
_SIZE = re.compile(
    r"(?i)(?: ?[(\[]|: ?| [-–—] | )\d{1,5}(?: ?/ ?\d+)?(?: cards?| scrolls?)?[)\]]?$"
)


def title(line: str) -> str:
    """`** Recall (7): **` is `Recall`."""
    return _SIZE.sub("", line.strip(_DECORATION)).strip(_DECORATION)


def section(game: str, words: str) -> str | None:
    """Return the section that a heading opens."""
    if found := _SECTIONS.get(fold(words)):
        return GAMES[game].sideboard if found == RECALL else found
    if GAMES[game].has_houses:
        from cardsets.readers.houses import known_house

        return known_house(words) if words.replace(" ", "").isalpha() else None
    return None


def is_group(words: str) -> bool:
    """`Creatures` sorts a list for the eye, and changes no section."""
    return fold(words) in ("fluxes", "hexes") or _GROUP.fullmatch(fold(words)) is not None


def labelled(game: str, words: str, current: str) -> str:
    """Return the section after `Something:`, which is a group unless it may be a special house."""
    if advice := did_you_mean(words, ("Recall", "Extras")):
        raise ValueError(f"that is no heading.{advice}")
    special_house = GAMES[game].has_houses and words.isalpha() and not is_group(words)
    return words.title() if special_house else current
