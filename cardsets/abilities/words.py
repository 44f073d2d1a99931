"""Card text as the words that a grammar reads."""

import re
from collections.abc import Collection
from typing import NamedTuple

ITSELF = "~"
"""The word that stands for the card's own name."""

_WORD = re.compile(r"~|'s\b|[+-]?\d+|[^\W\d_]+(?:-[^\W\d_]+)*|\S")
_OPENERS = {".", ":", "/", '"', "•"}
NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SAME_AS = {"an": "a", "has": "have", "are": "is", "were": "was", "does": "do", "can't": "cannot"}
_SAME_AS |= {word: str(number) for number, word in enumerate(NUMBERS)}


class Word(NamedTuple):
    key: str
    """What a pattern's word has to equal. A proper name has none."""
    text: str
    start: int


def stem(word: str) -> str:
    """Drop the difference between `draw` and `draws`, `a` and `an`, `two` and `2`."""
    word = _SAME_AS.get(word, word)
    if word.endswith(("ches", "shes")):
        return word[:-2]
    if word.endswith("ies"):
        return word[:-3] + "y"
    return word[:-1] if len(word) > 3 and word.endswith("s") and not word.endswith("ss") else word


def split(text: str, vocabulary: Collection[str], common: Collection[str] = ()) -> list[Word]:
    """Split a paragraph into words.

    A capital makes a word a proper name, unless it is one of the `common` nouns, or opens a
    sentence and is in the grammar's `vocabulary`.
    """
    words: list[Word] = []
    for found in _WORD.finditer(text):
        key = stem(found[0].lower())
        opens = not words or words[-1].text in _OPENERS
        proper = found[0][0].isupper() and not (key in common or (opens and key in vocabulary))
        words.append(Word("" if proper else key, found[0], found.start()))
    return words
