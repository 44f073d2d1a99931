"""No text breaks KeyForge's grammar, and no cards hang a game."""

import json
import random

import pytest

from cardsets.abilities.keyforge.compiler import compiled
from cardsets.abilities.keyforge.grammar import GRAMMAR
from cardsets.schema.keyforge import KeyForgeCard
from referee.api import BadInput, Game
from tests.sampling import slow

TEXTS = [
    "Play/After Reap: You may exalt Oddity. If you do, deal 2D to each of its Mars neighbors.",
    "Play: Look at the top 3 cards of your deck. Put 1 into your hand and discard the others.",
    'This creature gets +1 power for each A on it and gains, "Destroyed: Steal half their A."',
    "While your opponent is haunted, their keys cost +XA, where X is the number of Imp cards.",
    "After a player forges a key, they choose a creature or an artifact. Otherwise, repeat it.",
    "Action: Choose one: Ready and fight with a flank creature. Gain 2 chains (rounding up).",
]
ODD = [*"\"'()[]{}~•/:\\\n\0\u202e\uf360😀İß²٣", "-0", "9" * 40, "non-", "<A>"]
REPEATED = [
    "other ",
    "if you do, ",
    "you may ",
    "a neighbor of ",
    "twice ",
    "Imp of the ",
    'each creature gains "',
    "for each creature, ",
    "creature that shares a house with a ",
    "Choose one: • ",
    "gain 1A or ",
    "(round ",
    "elusive. ",
    " 'a",
    "Play: Gain 1A. ",
    "Gain 1A. Repeat the preceding effect. ",
]


def read(text):
    """Compile a text, word what was read, and return how much of it runs."""
    card = compiled(KeyForgeCard(name="Oddity", type="creature", power=1, text=text))
    assert all(sentence.endswith(".") for sentence in card.reading)
    assert bool(card.not_understood) == (card.runs != "all")
    return card.runs


def mangled(chance, others):
    words = chance.choice(TEXTS).split()
    for _ in range(chance.randint(1, 3)):
        at, borrowed = chance.randrange(len(words)), chance.choice(TEXTS).split()
        start = chance.randrange(len(borrowed))
        new = chance.choice([borrowed[start : start + 4], [chance.choice(others)], words[at:]])
        words[at : at + chance.randint(0, 2)] = new
    return " ".join(words)


@pytest.mark.parametrize("count", [100, slow(3000)])
def test_mangled_text_is_read_or_left_unread(count):
    chance, others = random.Random(count), [*sorted(GRAMMAR.vocabulary), *ODD * 10]
    assert {read(mangled(chance, others)) for _ in range(count)} >= {"all", "none"}


@pytest.mark.parametrize("phrase", REPEATED)
def test_repeated_and_nested_phrases_come_to_an_end(phrase):
    read(f"Play: {phrase * 22}Stun a creature.")
    for times in (22, 1900 // len(phrase)):
        assert read(f"Play: {phrase * times}bewilder a creature.") != "all"


def test_an_endless_loop_of_triggers_is_refused_and_changes_nothing(tmp_path):
    text = "After Echo is dealt damage, fully heal Echo. Deal 1D to Echo."
    echo = {"name": "Echo", "type": "creature", "power": 3, "text": text}
    (tmp_path / "echo.json").write_text(json.dumps([echo]))
    game = Game("keyforge", ["Ann", "Bo"], cards=[tmp_path / "echo.json"])
    game.do("given Ann Echo")
    before = game.position()
    with pytest.raises(BadInput, match="may never end"):
        game.do("+2; damage Echo 1")
    assert game.position() == before
