"""Finding what a typed name stands for, and suggesting the near misses."""

from collections.abc import Iterable

from basics.text import fold
from basics.wording import listed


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
