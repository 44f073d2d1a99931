"""Text as people type it: compared loosely, and shown safely."""

import unicodedata
from contextlib import suppress
from functools import lru_cache

# Letters and punctuation that Unicode does not decompose, but that nobody can type.
_TYPED_AS = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ı": "i"}
    | dict.fromkeys("‘’ʼ`´", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("‐‑‒–—−", "-")
)
_ACCENTS = range(0x300, 0x370)
_JOINERS = "\u200c\u200d"


@lru_cache(maxsize=8192)
def fold(name: str) -> str:
    """The form in which names are compared: no case, accents, ligatures or extra spaces."""
    if not name.isascii():
        letters = unicodedata.normalize("NFKD", _decoded(name).casefold().translate(_TYPED_AS))
        name = "".join(
            c for c in letters if ord(c) not in _ACCENTS and unicodedata.category(c) != "Cf"
        )
    return " ".join(name.lower().split())


def plain(text: str) -> str:
    """One line of text with nothing in it that a terminal would obey."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c in _JOINERS else _stand_in(c) for c in _decoded(text))


def _decoded(text: str) -> str:
    """Under an ASCII locale, arguments arrive as undecoded bytes."""
    with suppress(UnicodeError):
        return text.encode("utf-8", "surrogateescape").decode("utf-8")
    return text


def _stand_in(character: str) -> str:
    if character.isspace():
        return " "
    return "" if unicodedata.category(character) == "Cf" else "\N{REPLACEMENT CHARACTER}"
