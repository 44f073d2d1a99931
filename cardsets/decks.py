"""Finding the deck that a user means: a file, a bundled deck or a code."""

from dataclasses import replace
from pathlib import Path

from basics.errors import BadInput
from basics.names import did_you_mean
from basics.text import fold
from basics.wording import listed
from cardsets import codes
from cardsets.cardset import CardSet
from cardsets.compiling import compiled
from cardsets.deck import Deck, Entry
from cardsets.files.report import Report, quoted
from cardsets.files.text import exists, one_line
from cardsets.games import GAMES
from cardsets.library import DATA, starter_set
from cardsets.readers.deck_file import read_decks, typed_list
from cardsets.reprints import completed
from cardsets.schema import TITLES

_MOST_LISTED = 30


def bundled(game: str) -> list[str]:
    """Return the names of the decks that come with the referee."""
    return sorted(path.stem for path in (DATA / game / "decks").glob("*.txt"))


def load_deck(game: str, reference: str, cards: CardSet) -> Deck:
    """Return the deck of a file, `FILE#NAME`, `FILE#3`, a bundled deck's name or a code.

    A file of several decks gives its first, and one of the deck's `notes` says so.
    """
    first, *others = _find(game, reference, cards)
    if others:
        note = (
            f"{reference} holds {len(others) + 1:,} decks, and this is the first, {first.name}. "
            f"For another, add #NAME or #NUMBER, as in {reference}#2."
        )
        first = replace(first, notes=(*first.notes, note))
    return _defined(first, cards)


def load_decks(game: str, reference: str, cards: CardSet) -> list[Deck]:
    """Return every deck of a file that holds several, or else what `load_deck` does."""
    return [_defined(deck, cards) for deck in _find(game, reference, cards)]


def _find(game: str, reference: str, cards: CardSet) -> list[Deck]:
    decks = _named(game, reference, cards)
    if decks[0].game != game:
        raise BadInput(f"That is the code of a deck for {TITLES[decks[0].game]}, not for {game}.")
    return decks


def _named(game: str, reference: str, cards: CardSet) -> list[Deck]:
    names = {_loosely(name): name for name in bundled(game)}
    # No shell expands the tilde of `--deck Ann=~/codex.txt`.
    reference = str(Path.home()) + reference[1:] if reference[:2] in ("~/", "~\\") else reference
    path = Path(reference)
    if exists(path) and not (path.is_dir() and _loosely(reference) in names):
        return read_decks(game, path, cards)
    if name := names.get(_loosely(reference)):
        own = starter_set(game)  # A namesake in another set never gets into a bundled deck.
        path = DATA / game / "decks" / f"{name}.txt"
        return [typed_list(game, path.read_text("utf-8"), own, Report(path)).defined_by(own)]
    if codes.is_code(reference):
        return [codes.decode(reference)]
    for at in (at for at, character in enumerate(reference[:4096]) if character == "#"):
        if at and exists(path := Path(reference[:at])):
            return [_pick(read_decks(game, path, cards), one_line(reference[at + 1 :]), path)]
    advice = did_you_mean(reference, names.values())
    if "://" in reference:
        advice = " The referee never goes online: save the deck as a file."
    elif names and not advice:
        advice = f" The bundled decks are {listed(names.values())}."
    raise BadInput(f"There is no file, bundled deck or deck code {quoted(reference)}.{advice}")


def _loosely(name: str) -> str:
    return fold(name.replace("-", " ").replace("_", " "))


def _pick(decks: list[Deck], pick: str, path: Path) -> Deck:
    """Pick a deck by its number, its name, or a part of its name that no other deck has."""
    numbered = {str(number): deck for number, deck in enumerate(decks, 1)}
    if pick in numbered:
        return numbered[pick]
    fitting = {n: deck for n, deck in numbered.items() if fold(pick) == fold(deck.name)} or {
        n: deck for n, deck in numbered.items() if fold(pick) in fold(deck.name)
    }
    if len(fitting) == 1:
        return fitting.popitem()[1]
    choices = [f"  #{number}  {deck.name}" for number, deck in (fitting or numbered).items()]
    if len(choices) > _MOST_LISTED:
        choices[_MOST_LISTED:] = [f"  and {len(choices) - _MOST_LISTED:,} more"]
    cause = f"{path} has {'several decks' if fitting else 'no deck'} like {quoted(pick)}."
    raise BadInput("\n".join([f"{cause} Pick one of these:", *choices]))


def _defined(deck: Deck, cards: CardSet) -> Deck:
    deck = replace(deck, name=one_line(deck.name)).defined_by(cards)
    if not GAMES[deck.game].has_houses:
        return deck
    from cardsets.houses import with_houses

    entries = tuple(_as_printed(deck.game, entry, cards) for entry in deck.entries)
    return with_houses(replace(deck, entries=entries))


def _as_printed(game: str, entry: Entry, cards: CardSet) -> Entry:
    """A pack may know more of a KeyForge card than its deck's file does."""
    if not (card := entry.card):
        return entry
    if (known := cards.get(card.name)) and known is not card:
        # The installed sets have the newest wording, which a deck file keeps as it was printed.
        card = completed(known, card.model_copy(update={"text": ""}) if known.text else card)
    if card is not known and not (known and known.text):
        card = compiled(game, card)
    return replace(entry, card=card)
