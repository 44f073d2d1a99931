"""`print list`, and plain tables."""

import random
import re
import string
from pathlib import Path

import pytest

from referee.cli.printing.job import print_table
from referee.cli.printing.options import Output
from tests.paper.measure import Pdf, Spot
from tests.sampling import slow


def write_deck(lines):
    Path("deck.txt").write_text("\n".join(lines), encoding="utf-8")
    return "deck.txt"


def invented(count, letters=7):
    chance = random.Random(count)
    return ["Q" + "".join(chance.choices(string.ascii_lowercase, k=letters)) for _ in range(count)]


@pytest.mark.parametrize(("game", "deck"), [("aether", "skies"), ("aurora", "raiders")])
def test_a_list_has_what_a_tournament_asks_for(printed, referee, game, deck):
    entrant = ["--player", "Ann <b> Żółć", "--event", "R&D Open", "--date", "2 May"]
    [page] = printed("list", game, deck, *entrant)
    shown = referee("deck", "show", game, deck, "--json").json
    for words in (*entrant[1::2], "Legal", "COST CURVE", "FOR THE JUDGE"):
        assert words in page.text
    for card in shown["cards"]:
        assert f"{card['count']} {card['name']}" in page.text
    for cost, count in shown["curve"].items():
        assert f"{count or ''} {cost}" in page.text.partition("COST CURVE")[2]
    [code] = page.codes()
    assert code == referee("deck", "code", game, deck).out.strip()
    assert referee("deck", "check", game, code).status == 0


def test_a_codex_of_unknown_scrolls_is_a_clean_list(printed, samples):
    [page] = pdf = printed("list", "aether", samples / "aether-codex.txt")
    tome, _, recall = page.text.partition("Recall 7")
    assert "Tome 50" in tome and "3 Cosmic Link" in tome and "1 Magma Firefly" in recall
    assert "Legal, as far as could be checked" in recall and pdf.run.err == ""


def test_keyforge_has_a_column_for_each_house(printed, referee):
    names = iter(invented(36))
    houses = ("Dis", "Logos", "Untamed")
    deck = write_deck(line for h in houses for line in [f"{h}:", *(next(names) for _ in range(12))])
    [page] = printed("list", "keyforge", deck)
    heads = [Spot.of(page.word(house)) for house in houses]
    assert len({head.top for head in heads}) == 1 and len({head.left for head in heads}) == 3
    assert all(f"{house} 12" in page.text for house in houses)
    assert referee("deck", "check", "keyforge", *page.codes()).status == 0


@pytest.mark.parametrize(
    ("game", "count", "paper"),
    [
        ("aether", 1, "a4"),
        ("aurora", 41, "a5"),
        ("keyforge", 75, "a4"),
        slow("aether", 120, "letter"),
        slow("aurora", 120, "a5"),
    ],
)
def test_each_name_appears_once_and_none_overprints(printed, game, count, paper):
    names = invented(count)
    lines = [
        f"2 {name}{' of the Very Long Winding Road' * (n % 7 == 0)}" for n, name in enumerate(names)
    ]
    pdf = printed("list", game, write_deck(lines), "--paper", paper)
    assert sorted(re.findall(r"Q[a-z]{7}", pdf.text)) == sorted(names)
    assert len(pdf[-1].codes()) == 1
    for page in pdf:
        printable = Spot(5, 5, page.size[0] - 5, page.size[1] - 5)
        assert page.overprinted() == [] and all(map(printable.holds, page.marks))


def test_an_illegal_deck_is_printed_with_the_rule_that_it_breaks(printed):
    pdf = printed("list", "aurora", write_deck(["5 Wolf"]))
    assert "Not legal" in pdf.text and "(TA-2.1)" in pdf.text and "(TA-2.2)" in pdf.text
    assert "not legal" in pdf.run.err


def test_a_list_is_checked_for_the_format_asked_for(printed):
    owned = write_deck(["3 Whistling Fledgling"])
    text = printed("list", "aether", "skies", "--collection", owned).text
    assert "Not legal" in text and "Competitive format" in text and "(AS-2.5)" in text


def test_the_verdict_stays_with_its_first_problem(printed):
    pdf = printed("list", "aether", write_deck(invented(120, letters=26)), "--paper", "letter")
    [page] = [page for page in pdf if "Not legal" in page.text]
    assert "(AS-2.1)" in page.text


def test_a_deck_too_large_for_one_qr_code_says_so_and_still_prints(printed):
    names = invented(300, letters=24)
    pdf = printed("list", "aurora", write_deck(names))
    assert "too large for one QR code" in pdf.text and "too large for one QR code" in pdf.run.err
    assert all(name in pdf.text for name in names) and pdf[-1].codes() == []


def test_a_table_runs_over_pages_under_its_headings(tmp_path):
    rows = [(place, name + " and co" * (place % 30), 3) for place, name in enumerate(invented(50))]
    output = Output(tmp_path / "t.pdf", paper="a4", font=(), as_json=False)
    print_table("Standings", ["Place", "Player", "Wins"], rows, output)
    pdf = Pdf(tmp_path / "t.pdf")
    assert len(pdf) > 1 and all("Standings Place Player Wins" in page.text for page in pdf)
    assert re.findall(r"Q[a-z]{7}", pdf.text) == invented(50)
    assert pdf[0].overprinted() == []
