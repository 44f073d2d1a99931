"""Finding the deck that a user means: a file, a bundled deck or a code."""

from pathlib import Path

from cardsets import codes
from cardsets.cardset import CardSet
from cardsets.deck import MAIN, RECALL, Deck, Entry
from cardsets.library import DATA


def bundled(game: str) -> list[str]:
    """The names of the decks that come with the referee."""
    return sorted(path.stem for path in (DATA / game / "decks").glob("*.txt"))


def load_deck(game: str, reference: str, cards: CardSet) -> Deck:
    if codes.is_code(reference):
        return codes.decode(reference).defined_by(cards)
    bundle = DATA / game / "decks" / f"{reference}.txt"
    path = bundle if reference in bundled(game) else Path(reference)
    entries, section = [], MAIN
    for line in path.read_text(encoding="utf-8").splitlines():
        count, _, name = line.partition(" ")
        if line.lower().startswith(RECALL):
            section = RECALL
        elif count.isdigit():
            entries.append(Entry(name, int(count), section))
    return Deck(game, path.stem, tuple(entries)).defined_by(cards)
