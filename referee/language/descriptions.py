"""A card that is not on the table yet: a known name, or `[NAME] [N/N] [word | key=value]...`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import Any, TypeVar

from pydantic import ValidationError

from cardsets.names import did_you_mean, fold, listed, near_misses
from cardsets.schema.base import Card
from referee.kernel.catalog import Catalog, Shelf
from referee.kernel.errors import Ambiguous, Malformed
from referee.kernel.state import UNNAMED
from referee.language.arguments import whole_number
from referee.language.reader import Reader, Suggestion
from referee.language.words import Word, quoted

C = TypeVar("C", bound=Card)

MAX_NAME = 200
_STATS = re.compile(r"([0-9]+)/([0-9]+)")
_MOST_SUGGESTIONS = 50
_MOST_REMEMBERED = 120
_GLANCE = 2
"""A secret deck gives nothing away until this many letters of a name have been typed."""


@dataclass(frozen=True)
class Vocabulary:
    """A game's card words."""

    flags: Sequence[str]
    keys: Sequence[str]
    handling: Sequence[str] = ()
    """Flags and keys that say how a card is played, and not what it is."""
    ends: str = "on"
    """A pattern for the words with which the verb's next argument begins."""

    @property
    def spelled(self) -> list[str]:
        return [*self.flags, *(f"{key}=" for key in self.keys)]


@dataclass
class Description:
    name: str = UNNAMED
    known: Any = None
    """The definition of the card of that name, if there is one."""
    stats: tuple[int, int] | None = None
    flags: list[str] = field(default_factory=list)
    settings: dict[str, list[str]] = field(default_factory=dict)

    def setting(self, key: str) -> str | None:
        return self.settings[key][-1] if key in self.settings else None

    def number(self, key: str) -> int | None:
        values = self.numbers(key)
        return values[-1] if values else None

    def numbers(self, key: str) -> list[int]:
        values = [whole_number(value) for value in self.settings.get(key, [])]
        if any(value < 0 for value in values):
            raise Malformed(f"{key}= cannot be below 0.")
        return values

    def build(self, model: type[C], base: C | None, changes: dict[str, Any]) -> C:
        """The card: `base`, if there is one, with whatever was typed laid over it."""
        changes = {key: value for key, value in changes.items() if value not in (None, ())}
        if base and not changes:
            return base
        fields = {key: getattr(base, key) for key in base.model_fields_set} if base else {}
        try:
            return model.model_validate({"name": self.name, **fields, **changes})
        except ValidationError as error:
            cause = error.errors()[0]["msg"].removeprefix("Value error, ")
            raise Malformed(f"That is not a possible card: {cause}") from None


def describe(reader: Reader, vocabulary: Vocabulary, seat: int | None = None) -> Description:
    """Read a card for a seat, by default the actor's."""
    seat = reader.actor.seat if seat is None else seat
    reader.expect(lambda typed: _suggest_names(reader, seat, typed))
    start = reader.at
    card = Description()
    name_words = _read_name(reader, vocabulary, seat, card)
    end = reader.at
    read_words(reader, vocabulary, card)
    if card.name == UNNAMED:
        return card
    redefined = card.stats or {*card.flags} - {*vocabulary.handling}
    described = redefined or {*card.settings} - {*vocabulary.handling}
    earlier = None if redefined or card.known else reader.state.described.get(fold(card.name))
    if not (card.known or earlier or described):
        card.known = _by_prefix(reader, seat, card.name, suggest=not name_words[0].quoted)
    if card.known:
        reader.cards_used.append(card.known)
    card.known = card.known or earlier
    card.name = card.known.name if card.known else card.name
    reader.names_used.append(card.name)
    if card.known or not described:
        resume, reader.at = reader.at, end
        reader.rewrite(start, quoted(card.name, always=True))
        reader.at = resume
    return card


def remember(state: Any, catalog: Catalog) -> None:
    """Keep the newest description of each name that the table can see and no card set knows."""
    newest = {fold(piece.name): piece for piece in sorted(state.cards, key=lambda piece: piece.id)}
    for key, piece in newest.items():
        kept = state.described.get(key)
        if not key or kept is piece.card or kept == piece.card:
            continue
        if kept or not any(key in shelf for shelf in catalog.shelves(piece.owner)):
            state.described[key] = piece.card
    while len(state.described) > max(_MOST_REMEMBERED, len(newest)):
        del state.described[next(key for key in state.described if key not in newest)]


def _read_name(reader: Reader, vocabulary: Vocabulary, seat: int, card: Description) -> list[Word]:
    words = reader.rest[: _name_length(reader, vocabulary)]
    # A known name may hold card words, as Poison Wave and Fire Flux do.
    for length, phrase in reader.phrases():
        if length < len(words) or (length == 1 and not words):
            break
        if known := reader.context.catalog.find(phrase, seat):
            card.known, words = known, reader.rest[:length]
            break
    if words:
        card.name = " ".join(" ".join(word.text for word in words).split()) or UNNAMED
        if len(card.name) > MAX_NAME:
            raise Malformed(f"That name is past the limit of {MAX_NAME} characters.")
        reader.at += len(words)
    return words


def _name_length(reader: Reader, vocabulary: Vocabulary) -> int:
    words = reader.rest
    if words and words[0].quoted:
        return 1
    keys = []
    for word in words:
        if word.quoted or word.key == "," or re.fullmatch(vocabulary.ends, word.key):
            break
        keys.append(word.key)
    stats = next((i for i, key in enumerate(keys) if _STATS.fullmatch(key)), None)
    plain = [not ("=" in key or key in vocabulary.flags or "/" in key) for key in keys]
    if stats is not None:  # Poison Frog 2/2, Alpha 3/0
        last = max((i + 1 for i in range(stats) if plain[i]), default=0)
        return last or int(stats == 1 and "=" not in keys[0])
    if keys and keys[0] in keys[1:]:  # Hex hex
        plain[0] = True
    return plain.index(False) if False in plain else len(plain)


def read_words(reader: Reader, vocabulary: Vocabulary, card: Description) -> None:
    spelled = vocabulary.spelled
    while True:
        if reader.at > 0 and (card.name != UNNAMED or card.stats or card.flags):
            reader.expect(lambda _: [Suggestion(word) for word in spelled])
        if reader.done or re.fullmatch(vocabulary.ends, reader.peek()):
            return
        key, equals, value = reader.peek().partition("=")
        if stats := _STATS.fullmatch(reader.peek()):
            card.stats = (whole_number(stats[1]), whole_number(stats[2]))
        elif equals and key in vocabulary.keys:
            if not value.strip('"'):
                raise Malformed(f"{key}= needs a value.")
            card.settings.setdefault(key, []).append(value.strip('"'))
        elif reader.peek() in vocabulary.flags:
            card.flags.append(key)
        elif key != ",":
            reader.fail("a card word", did_you_mean(key + equals, spelled))
        reader.at += 1


def _by_prefix(reader: Reader, seat: int, typed: str, *, suggest: bool) -> Card | None:
    catalog, key = reader.context.catalog, fold(typed)
    for shelf in catalog.shelves(seat):
        begun = list(islice((name for name in shelf if name.startswith(key)), 7))
        if len(begun) == 1:
            return shelf[begun[0]]
        if begun and _is_secret(reader, shelf):
            raise Ambiguous(f"Several cards begin with '{typed}'. Type more of the name.")
        if begun:
            names = [shelf[name].name for name in begun[:6]] + ["another"] * (len(begun) > 6)
            raise Ambiguous(f"'{typed}' could be {listed(names, 'or')}.")
    for shelf in catalog.shelves(seat) if suggest else ():
        if near := [shelf[name].name for name in near_misses(typed, shelf)]:
            raise Malformed(
                f"No card is called '{typed}'. Did you mean {listed(near, 'or')}?"
                " Quotes make it a new card."
            )
    return None


def _is_secret(reader: Reader, shelf: Shelf) -> bool:
    return reader.game.decks_are_secret and shelf is not reader.context.catalog.known


def _suggest_names(reader: Reader, seat: int, typed: str) -> Iterator[Suggestion]:
    shelf, key = reader.context.catalog.shelves(seat)[0], fold(typed)
    for name, card in reader.state.described.items():
        if name.startswith(key):
            yield Suggestion(quoted(card.name), "entered before")
    if _is_secret(reader, shelf) and (
        len(key) < _GLANCE or seat != reader.game.to_act(reader.state).seat
    ):
        return
    for name in islice((name for name in shelf if name.startswith(key)), _MOST_SUGGESTIONS):
        yield Suggestion(quoted(shelf[name].name), getattr(shelf[name], "type", None) or "card")
