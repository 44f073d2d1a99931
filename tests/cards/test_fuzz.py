"""Spoiled files give cards or a refusal, and nothing else. FUZZ_ROUNDS makes the run longer."""

import copy
import json
import os
import random
import zipfile
from contextlib import suppress

import pytest

from basics.errors import BadInput
from cardsets import codes, library
from cardsets.decks import load_decks
from cardsets.readers.card_file import read_cards
from referee.games.keyforge.decks import check
from referee.terminal.cards import card_face
from referee.terminal.decks import contents_lines

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "100"))
PIECES = [
    *"\"',;|\t\n\r#:=[]{}()<>.-x×0\\/ \0\x1b\ufeff\u2028\xa0²٣ß\u0301\uf360",
    *("//", "```", "Recall", "name", "count", "1e999", "nan", "inf", "-1", "9" * 30, "true"),
    *("[[card]]", "[[card.ability]]", "do = [1]", "to = {}", "assault:", "healing=", "Dis", "0x1F"),
]
VALUES = [
    None,
    True,
    -1,
    2.5,
    10**40,
    float("inf"),
    "",
    "x",
    "\ud800",
    "\n",
    [],
    [[]],
    {},
    {"id": 1},
]
CARD = {"id": "a", "name": "Ox", "house": "dis", "keywords": ["assault:2"], "power": 3, "amber": 1}
LINKED = {"id": "a", "card_title": "Ox", "house": "Dis", "card_type": "Creature", "power": "3"}
JSON = [
    {"cards": [CARD, CARD | {"traits": ["imp"], "text": "Taunt.", "type": "creature"}]},
    [
        {
            "name": "D",
            "houses": ["dis"],
            "cards": [{"id": "a-s", "count": 2, "enhancements": ["draw"]}],
        }
    ],
    {
        "data": {"name": "D", "expansion": 1, "_links": {"cards": ["a"], "houses": ["Dis"]}}
        | {"bonus_icons": [{"card_id": "a", "bonus_icons": ["draw"]}]},
        "_linked": {"cards": [LINKED | {"traits": "A • B", "card_text": "Elusive. (Hides.)"}]},
    },
]
TEXTS = {
    "list.txt": "Deck: D\n3x Ox // good\nFire (3)\n1. Imp x2\n1 Cat\n\nRecall (7)\n- 1 Eel # b\n",
    "list.csv": 'count,name,section\n3,"Ox, Big",tome\n1,Eel,recall\n',
    "bare.csv": "3,Ox\nEel,1,recall\n",
    "dok.csv": "Name,Houses,House 1 Cards,House 2 Cards,House 3 Cards\nD,Dis|Mars|Logos,a|b,c,d\n",
    "set.csv": 'name,cost,strike,atk,power,keywords,text,art\nOx,1,2,2,2,flying,"Taunt. M",a.png\n',
}


def spoiled(text, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(text) + 1)
        piece = chance.choice([*PIECES, "", "", text[at // 2 : at]])
        text = text[:at] + piece + text[at + chance.choice([0, 0, 1, 3, 12]) :]
    return text


def reshaped(data, chance):
    if not isinstance(data, dict | list) or not data or chance.random() < 0.1:
        return chance.choice(VALUES)
    data = copy.copy(data)
    key = chance.choice(list(data) if isinstance(data, dict) else range(len(data)))
    data[key] = reshaped(data[key], chance)
    return data


def use(game, path, home):
    """Whatever is read must also be fit to show, store and share."""
    with suppress(BadInput):
        for card in read_cards(game, path).cards:
            "".join(card_face(game, card)).encode()
            assert type(card).model_validate_json(card.model_dump_json()) == card
    with suppress(BadInput):
        decks = load_decks(game, str(path), library.load(game, home))
        for deck in decks:
            "".join(contents_lines(deck)).encode()
            check(deck, "alliance", restricted=deck, sources=decks)
            code = codes.encode(deck)
            try:
                assert codes.decode(code).copies() == deck.copies()
            except BadInput:
                pytest.fail(f"{deck} has a code that is refused")


@pytest.mark.parametrize("name", TEXTS)
def test_lists_and_tables(write, home, name):
    chance = random.Random(name)
    for _ in range(ROUNDS):
        encoding = chance.choice(["utf-8", "utf-8", "utf-16", "cp1252"])
        path = write(name, spoiled(TEXTS[name], chance).encode(encoding, "replace"))
        use(chance.choice(["aether", "aurora", "keyforge"]), path, home)


@pytest.mark.parametrize("game", ["aether", "aurora"])
def test_toml(write, home, game):
    chance = random.Random(game)
    cards = (library.DATA / game / "starter.toml").read_text(encoding="utf-8").split("[[card]]")
    for _ in range(ROUNDS):
        use(game, write("set.toml", spoiled("[[card]]" + chance.choice(cards), chance)), home)


def test_json(write, home):
    chance = random.Random(1)
    for _ in range(3 * ROUNDS):
        use("keyforge", write("file.json", json.dumps(reshaped(chance.choice(JSON), chance))), home)


def test_workbooks(write, home, tmp_path):
    chance = random.Random(2)
    sound = write("sound.xlsx", [["name", "count", "cost"], ["Ox", 2, 11], ["Eel", True, "=1"]])
    with zipfile.ZipFile(sound) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    read = [name for name in parts if name.startswith("xl/") and "theme" not in name]
    for _ in range(ROUNDS):
        victim = chance.choice(read)
        with zipfile.ZipFile(tmp_path / "set.xlsx", "w") as archive:
            for name in parts:
                archive.writestr(
                    name, spoiled(parts[name], chance) if name == victim else parts[name]
                )
        use("aether", tmp_path / "set.xlsx", home)
        raw = bytearray(sound.read_bytes())
        raw[chance.randrange(len(raw))] = chance.randrange(256)
        use("aether", write("raw.xlsx", bytes(raw)), home)


def test_codes_whose_checksum_is_right(write, home):
    chance = random.Random(3)
    for _ in range(ROUNDS):
        listing = spoiled("\t3 Dis\nOx\x1fdraw\n\t1 extra\nGrub\n\t1 houses\nDis\n", chance)
        payload = chance.choice([codes.pack(listing), chance.randbytes(chance.randrange(40))])
        use("keyforge", write("code.txt", codes._sealed("KF1-", payload)), home)
