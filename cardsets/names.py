"""Names as people type them: compared loosely, and shown safely."""

import unicodedata
from collections.abc import Iterable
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


def near_misses(word: str, candidates: Iterable[str], limit: int = 3) -> list[str]:
    """The candidates that `word` could be a slip of the fingers for, nearest first."""
    from rapidfuzz import distance, process

    folded = fold(word)
    by_fold = {fold(candidate): candidate for candidate in candidates}
    slips = 0 if len(folded) < 2 else 1 if len(folded) < 6 else 2
    found = process.extract(
        folded, list(by_fold), scorer=distance.OSA.distance, score_cutoff=slips, limit=limit
    )
    return [by_fold[key] for key, _, _ in found]


def did_you_mean(word: str, candidates: Iterable[str]) -> str:
    """A sentence to end an error with, or nothing if no candidate is near."""
    near = near_misses(word, candidates)
    return f" Did you mean {listed(near, 'or')}?" if near else ""


def listed(words: Iterable[str], conjunction: str = "and") -> str:
    """`a, b and c`."""
    *rest, last = list(words) or [""]
    return f"{', '.join(rest)} {conjunction} {last}" if rest else last
