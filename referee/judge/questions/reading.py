"""From a typed question to a `Question`: its spelling, its costs, and the cards that it names."""

import re
from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from referee.judge.questions.question import Question
from referee.kernel.catalog import CardSource
from referee.table.lookup.lexicon import PAUSE, Lexicon, split

_COST = re.compile(r"[1aeflvwbx]{2,}")
_TYPED_COST = re.compile(r"\b[1AEFLVWBX]*[AEFLVWB][1AEFLVWBX]*\b")
_PLURAL = re.compile(
    "(archive|card|creature|guy|dude|unit|fluxe|land|charge|chain|counter|icon|pip|surge|gem"
    "|portal|token|upgrade|artifact|neighbou?r|blocker|bot)s"
)
_CALLS = ("call", "called", "choose", "chose", "pick", "picked", "name", "named", "declared")
_LONGEST_NAME = 7


def read(
    game: str,
    lexicon: Lexicon,
    typed: str,
    known: CardSource,
    named: Mapping[str, str] | None = None,
) -> Question:
    """`named` has the words that stand for names at a live table."""
    words = split(typed)
    for name in sorted(named or {}, key=len, reverse=True):
        words = _replaced(words, split(name), (named or {})[name].split())
    if game == "aether":
        words = [f"${word}" if _is_cost(lexicon, word, typed) else word for word in words]
    if game == "keyforge":
        words = _with_houses(words)
    words, cards = _with_cards(lexicon, words, known)
    concepts = lexicon.concepts(_they([lexicon.respelled(word) for word in words]))
    while concepts and PAUSE in (concepts[0], concepts[-1]):
        del concepts[0 if concepts[0] == PAUSE else -1]
    return Question(lexicon, concepts, cards)


def _they(words: list[str]) -> list[str]:
    """`They` is the opponent, unless some things have just been named."""
    things = next((at for at, word in enumerate(words) if _PLURAL.fullmatch(word)), len(words))
    return [*words[:things], *("it" if word == "they" else word for word in words[things:])]


def _with_houses(words: list[str]) -> list[str]:
    """All that a house's name tells the rules is whether it is the one that was called."""
    from cardsets.schema.keyforge import HOUSES

    words = _replaced(words, ["star", "alliance"], ["star"])
    houses = {house.split()[0].lower() for house in HOUSES}
    called = {after for word, after in pairwise(words) if word in _CALLS and after in houses}
    if len(called) != 1:
        return words
    return ["house" if word in called else "offhouse" if word in houses else word for word in words]


def _replaced(words: list[str], phrase: list[str], by: list[str]) -> list[str]:
    for at in reversed(range(len(words) if phrase else 0)):
        if words[at : at + len(phrase)] == phrase:
            words = [*words[:at], *by, *words[at + len(phrase) :]]
    return words


def _is_cost(lexicon: Lexicon, word: str, typed: str) -> bool:
    """`11aaw`, `FF` and `B` are costs; `11`, `all` and `A` are not."""
    if word.isdecimal() or word in ("a", "1v1"):
        return bool(re.fullmatch("1{3,}", word))
    capitals = word.upper() in _TYPED_COST.findall(typed) and not typed.isupper()
    return capitals or (
        bool(_COST.fullmatch(word)) and not (word.isalpha() and lexicon.knows(word))
    )


def _with_cards(
    lexicon: Lexicon, words: list[str], known: CardSource
) -> tuple[list[str], dict[str, Any]]:
    """A name needs a word that the game doesn't use, so `Fire Flux` stays two words."""
    cards: dict[str, Any] = {}
    if all(lexicon.weight(lexicon.concept(word)) != "strange" for word in words):
        return words, cards
    names = {" ".join(split(name)): name for name in known}
    for length in range(_LONGEST_NAME, 0, -1):
        for at in reversed(range(len(words) - length + 1)):
            phrase = words[at : at + length]
            name = names.get(" ".join(phrase)) or names.get(" ".join(phrase).removesuffix("s"))
            if name and _is_distinctive(lexicon, phrase):
                same = (word for word, card in cards.items() if card.name == known[name].name)
                word = next(same, f"card{len(cards)}")
                words[at : at + length], cards[word] = [word], known[name]
    return words, cards


def _is_distinctive(lexicon: Lexicon, phrase: list[str]) -> bool:
    if len(phrase) == 1:
        return not lexicon.knows(phrase[0])
    return any(lexicon.weight(lexicon.concept(word)) == "strange" for word in phrase)
