"""Finding what a typed name stands for, and suggesting the near misses."""

from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import islice
from typing import TypeVar

from basics.text import fold
from basics.wording import listed

T = TypeVar("T")

_MOST_NAMED = 8


def matching(typed: str, keys: Collection[str], *, later_words: bool = False) -> list[str]:
    """Return the folded names that were meant: the one that was typed, or else those it begins.

    Failing those, and with `later_words`, `kirby` will do for Com. Officer Kirby.
    """
    if not (key := fold(typed)):
        return []
    if key in keys:
        return [key]
    begun = [name for name in keys if name.startswith(key)]
    return begun if begun or not later_words else [name for name in keys if f" {key}" in name]


def named(
    typed: str,
    things: Sequence[T],
    names: Callable[[T], Sequence[str]],
    *,
    later_words: bool = False,
) -> list[T]:
    """Return the things whose names are `matching`.

    Only a thing's first name can be shortened. The others are handles, such as `p2` or `@3`.
    """
    key = fold(typed)
    keyed = [(thing, [fold(name) for name in names(thing)]) for thing in things]
    if key and (exact := [thing for thing, keys in keyed if key in keys]):
        return exact
    found = matching(key, [keys[0] for _, keys in keyed], later_words=later_words)
    return [thing for thing, keys in keyed if keys[0] in found]


def could_be(typed: str, names: Iterable[str]) -> str:
    """Return the sentence which says that several things fit. It names the first few."""
    shown = list(islice(names, _MOST_NAMED + 1))
    shown[_MOST_NAMED:] = ["another"] if len(shown) > _MOST_NAMED else []
    return f"'{typed}' could be {listed(shown, 'or')}."


def near_misses(word: str, candidates: Iterable[str], limit: int = 3) -> list[str]:
    """Return the candidates that `word` could be a slip of the fingers for, nearest first."""
    from rapidfuzz import distance, process

    folded = fold(word)
    by_fold = {fold(candidate): candidate for candidate in candidates}
    slips = 0 if len(folded) < 2 else 1 if len(folded) < 6 else 2
    found = process.extract(
        folded, list(by_fold), scorer=distance.OSA.distance, score_cutoff=slips, limit=limit
    )
    return [by_fold[key] for key, _, _ in found]


def did_you_mean(word: str, candidates: Iterable[str]) -> str:
    """Return a sentence to end an error with, or nothing if no candidate is near."""
    near = near_misses(word, candidates)
    return f" Did you mean {listed(near, 'or')}?" if near else ""
