"""Is this deck legal? (TA-2)"""

from collections import Counter
from collections.abc import Iterator

from basics.text import fold
from basics.wording import counted, listed, some_of
from cardsets.deck import Deck, Entry
from cardsets.schema.aurora import Unit
from referee.kernel.legality import Problem, Verdict, add_or_remove

MIN_SIZE = 40
MAX_COPIES = 4
MAX_FACTIONS = 2


def check(deck: Deck) -> Verdict:
    problems = [*_size(deck), *_copies(deck), *_too_many_factions(deck)]
    unchecked = []
    if unknown := list(dict.fromkeys(e.name for e in deck.entries if not _faction(e))):
        unchecked.append(
            f"The limit of {MAX_FACTIONS} factions (TA-2.3), for the cards whose faction "
            f"is unknown: {some_of(unknown)}."
        )
    return Verdict(problems, unchecked)


def factions(deck: Deck) -> Counter[str]:
    """Counts how many cards the deck has of each faction that is known."""
    spelling: dict[str, str] = {}
    cards: Counter[str] = Counter()
    for entry in deck.entries:
        if faction := _faction(entry):
            cards[spelling.setdefault(fold(faction), faction)] += entry.count
    return cards


def _faction(entry: Entry) -> str:
    return entry.card.faction if isinstance(entry.card, Unit) else ""


def _size(deck: Deck) -> Iterator[Problem]:
    if deck.size < MIN_SIZE:
        facts = f"The deck has {counted(deck.size, 'card')}, and must have at least {MIN_SIZE}."
        yield Problem("TA-2.1", f"{facts} {add_or_remove(deck.size, MIN_SIZE)}")


def _copies(deck: Deck) -> Iterator[Problem]:
    for name, copies in deck.copies().items():
        if copies > MAX_COPIES:
            facts = f"{name}: {copies} copies; at most {MAX_COPIES} are allowed."
            yield Problem("TA-2.2", f"{facts} {add_or_remove(copies, MAX_COPIES)}")


def _too_many_factions(deck: Deck) -> Iterator[Problem]:
    ranked = factions(deck).most_common()
    if smallest := dict(ranked[MAX_FACTIONS:]):
        each = ", ".join(f"{faction} {cards}" for faction, cards in ranked)
        facts = f"The deck has {len(ranked)} factions ({each}); at most {MAX_FACTIONS} are allowed."
        mend = f"Replace the {counted(sum(smallest.values()), 'card')} of {listed(smallest)}."
        yield Problem("TA-2.3", f"{facts} {mend}")
