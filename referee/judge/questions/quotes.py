"""Answering from a rule's own words, where it has nothing that the engine could run."""

import re

FIGURE = "figure"
"""What a case reads from its quote, if the question wants a number."""

_LONGEST = 110
_WORDS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
_NUMBERS = {word: number for number, word in enumerate(_WORDS.split(), 1)} | {"once": 1}


def says(rule_id: str, quote: str) -> str:
    """The whole rule follows the verdict, so a long part of it is not said twice."""
    words = quote.replace('"', "'")
    return f'{rule_id} says: "{words}"' if len(quote) <= _LONGEST else f"See the words of {rule_id}"


def figure(quote: str) -> int:
    """The first number in some words; or, if they are a list, how many things it has."""
    for word in re.findall(r"\(\d\)|\w+", quote.lower()):
        if word.isdecimal() or word in _NUMBERS:
            return _NUMBERS.get(word) or int(word)
    return len(quote.split("; ") if ";" in quote else re.split(r", | and ", quote))
