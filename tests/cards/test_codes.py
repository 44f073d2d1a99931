"""Deck codes."""

import json
import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from basics.errors import BadInput
from basics.text import fold
from cardsets import codes
from cardsets.deck import Deck, Entry
from cardsets.files.text import one_line
from cardsets.packing import pack, unpack

FROZEN = Path(__file__).parent.parent / "frozen" / "v1" / "deck-codes.json"
LINES = ["3 Lim-Dûl", "1 lim-dul", "2 稲妻", "12 fire flux", "3 Sword of the X", "1 Fire // Ice"]


@pytest.fixture
def code_of(referee, write):
    def code(text, *options):
        return referee("deck", "code", "aether", write("d.txt", text), *options).out.strip()

    return code


def test_the_order_of_the_lines_and_of_the_set_does_not_matter(code_of, write):
    found = set()
    for seed in range(6):
        shuffled = random.Random(seed).sample
        cards = write("set.csv", "\n".join(["name", *shuffled(["稲妻", "Ox", "Lim-Dûl"], 3)]))
        text = "\n".join(shuffled(LINES, len(LINES)))
        found |= {code_of(text), code_of(text, "--cards", cards)}
    assert len(found) == 1


def test_a_code_serves_as_a_deck(referee, listed, code_of):
    text = "\n".join([*LINES, "Recall", "2 Lim-Dûl"])
    code = code_of(text)
    cards = referee("deck", "show", "aether", code, "--json").json["cards"]
    assert sorted(tuple(card[k] for k in ("count", "name", "section")) for card in cards) == sorted(
        listed(text)
    )
    broken_by_a_chat = f"{code[:30]}\n{code[30:]}\n".lower()
    assert sorted(listed(broken_by_a_chat)) == sorted(listed(text))


def test_every_wrong_or_missing_character_is_refused(code_of):
    code = code_of("\n".join(LINES))
    for at in range(len(code)):
        for other in {*"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789ab-", ""} - {code[at]}:
            with pytest.raises(BadInput):
                codes.decode(code[:at] + other + code[at + 1 :])


def test_refusals_name_their_cause(referee, code_of):
    code = code_of("3 Wolf\n" + "".join(f"1 Bear {n}\n" for n in range(80)))
    for game, typed, cause in [
        ("aether", code[:-1], "damaged"),
        ("aether", code.replace("AS1", "AS2"), "version 2"),
        ("aurora", code, "Aether Summon"),
        ("aether", "skys", "bundled decks are"),
    ]:
        run = referee("deck", "check", game, typed)
        assert run.status == 2 and cause in run.err


def test_a_code_is_shorter_than_its_list(referee):
    report = referee("deck", "show", "aether", "skies", "--json").json
    text = "".join(f"{card['count']} {card['name']}\n" for card in report["cards"])
    assert len(referee("deck", "code", "aether", "skies", "--json").json["code"]) < len(text)


@given(st.text())
def test_any_text_survives_packing(text):
    assert unpack(pack(text)) == text


@given(st.lists(st.text(max_size=30).map(one_line).filter(fold), min_size=1, unique_by=fold))
def test_any_names_survive(names):
    entries = {Entry(name, n, "recall" if n % 3 else "main") for n, name in enumerate(names, 1)}
    assert set(codes.decode(codes.encode(Deck("aether", "", tuple(entries)))).entries) == entries


@pytest.mark.parametrize("frozen", json.loads(FROZEN.read_text(encoding="utf-8")))
def test_codes_of_version_1_still_open_and_are_still_made(referee, frozen):
    report = referee("deck", "show", frozen["game"], frozen["code"], "--json").json
    assert (report["cards"], report["extras"]) == (frozen["cards"], frozen["extras"])
    assert referee("deck", "code", frozen["game"], frozen["code"]).out.strip() == frozen["code"]
