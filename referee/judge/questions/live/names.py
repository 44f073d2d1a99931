"""The players and cards that a question names, as `seat0` and `piece3`."""

import re
from collections import ChainMap
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import product
from math import prod
from typing import Any

from referee.kernel.catalog import CardSource
from referee.kernel.view import CardView
from referee.table.lookup.lexicon import Lexicon, split
from referee.table.table import Table

_LONGEST_NAME = 7
_SHORTEST_PREFIX = 3
_MOST_READINGS = 16
_SLIP = 0.82
"""How alike a misspelt word and the right one are, at least."""


def word_for(card: CardView) -> str:
    return f"piece{card.handle[1:]}"


def public_cards(table: Table) -> CardSource:
    catalog = table.public_catalog()
    shelves: list[Any] = [*catalog.decks.values(), catalog.known]
    return ChainMap(*shelves)


class Names:
    """A card goes by its name, handle or space, or by the start of any words of its name."""

    def __init__(self, table: Table, lexicon: Lexicon, typed: str) -> None:
        self.view, self.lexicon = table.view(), lexicon
        self.known = public_cards(table)
        self._titles = {" ".join(split(name)) for name in self.known}
        # `Fire flux` is a kind of card far more often than it is one of those in play.
        self._cards = [card for card in self.view.cards if "charged" not in card.fields]
        self.words = split(re.sub(r"@(?=\d)", " piece", typed))
        self.seats: dict[str, int] = {}
        """The players that it names, by the words used."""
        self.mentions: list[list[CardView]] = []
        """For each card that it names, those on the table that could be meant."""
        self._parts: list[list[str]] = []
        at = 0
        while at < len(self.words):
            at += self._read(self.words[at : at + _LONGEST_NAME])

    @property
    def in_doubt(self) -> list[CardView]:
        return max(self.mentions, key=len)

    @property
    def too_vague(self) -> bool:
        return prod(map(len, self.mentions)) > _MOST_READINGS

    def readings(self) -> Iterator[str]:
        """The question, once for each choice of the cards that could be meant."""
        return map(" ".join, () if self.too_vague else product(*self._parts))

    def pronouns(self) -> dict[str, str]:
        """The players' names as anyone would put them."""
        players, named = self.view.players, {}
        for typed, seat in self.seats.items() if len(players) == 2 else ():
            plain, possessive = (
                ("i", "my") if players[seat].name == self.view.to_act else ("he", "his")
            )
            owning = typed == " ".join(split(f"{players[seat].name}s"))
            named[typed] = possessive if owning else plain
        return named

    def _read(self, ahead: list[str]) -> int:
        """Take the longest name that these words begin with, and say how long it was."""
        for length in range(len(ahead), 0, -1):
            phrase = " ".join(ahead[:length])
            if (seat := self._seat(phrase)) is not None and not self._opens(phrase):
                self.seats[phrase] = seat
                self._parts.append([f"seat{seat}"])
            elif cards := self._on_table(phrase):
                self.mentions.append(self._owned(cards))
                self._parts.append([word_for(card) for card in self.mentions[-1]])
            elif title := self._off_table(phrase):
                self._parts.append([title])
            else:
                continue
            return length
        self._parts.append(ahead[:1])
        return 1

    def _opens(self, phrase: str) -> bool:
        """`Will Bo forge?` is not about a player called Will."""
        return not self._parts and self.lexicon.concepts([phrase]) in (["do"], ["can"])

    def _seat(self, phrase: str) -> int | None:
        names = [" ".join(split(player.name)) for player in self.view.players]
        seats = [s for s, name in enumerate(names) if phrase in (name, f"{name}s", f"p{s + 1}")]
        if not seats and self._is_coined(phrase) and not self._on_table(phrase):
            seats = [seat for seat, name in enumerate(names) if name.startswith(phrase)]
        return seats[0] if len(seats) == 1 else None

    def _on_table(self, phrase: str) -> list[CardView]:
        if placed := [c for c in self._cards if phrase in (word_for(c), c.fields.get("space"))]:
            return placed
        if not self._is_a_name(phrase):
            return []
        names = [(" ".join(split(card.name)), card) for card in self._cards]
        exact = [card for name, card in names if name and phrase in (name, f"{name}s")]
        if exact or phrase in self._titles:
            return exact
        parts = [card for name, card in names if self._is_part(phrase, name)]
        if parts or " " in phrase or not self._is_coined(phrase) or self._off_table(phrase):
            return parts
        return [card for name, card in names if get_close_matches(phrase, name.split(), 1, _SLIP)]

    def _off_table(self, phrase: str) -> str:
        """A known card's whole name."""
        if phrase in self._titles:
            return phrase
        if not self._is_coined(phrase.split()[0]):
            return ""
        titles = [title for title in self._titles if self._is_part(phrase, title)]
        return titles[0] if len(titles) == 1 else ""

    def _owned(self, cards: list[CardView]) -> list[CardView]:
        """Narrow by `Bo's`, `my` or `his`, and drop that word."""
        before = self._parts[-1][0] if self._parts else ""
        pronoun = self.lexicon.concepts(before.split())
        if pronoun in (["my"], ["his"]):
            self._parts.pop()
            mine = pronoun == ["my"]
            return [c for c in cards if (c.player == self.view.to_act) == mine] or cards
        owners = {player.name: f"seat{seat}" for seat, player in enumerate(self.view.players)}
        if theirs := [card for card in cards if owners[card.player] == before]:
            self._parts.pop()
        return theirs or cards

    def _is_part(self, phrase: str, name: str) -> bool:
        if f" {phrase} " in f" {name} " or f" {phrase} " in f" {name}s ":
            return True
        return f" {phrase}" in f" {name}" and self._is_coined(phrase.split()[-1])

    def _is_a_name(self, phrase: str) -> bool:
        """Whether some word of it means nothing else, or it is a known card's long name."""
        if " " in phrase and phrase in self._titles:
            return True
        return any(
            self.lexicon.weight(concept) == "strange" or concept == "creature" != word
            for word in phrase.split()
            for concept in self.lexicon.concepts([word])[:1]
        )

    def _is_coined(self, word: str) -> bool:
        """Neither a word nor a slip for one, and so perhaps the start of a name."""
        return len(word) >= _SHORTEST_PREFIX and not self.lexicon.knows(
            self.lexicon.respelled(word)
        )
