"""What the brawl's PDFs say."""

import re
from collections import Counter

import pypdfium2
import pytest


def text_of(path):
    return "\n".join(page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path))


@pytest.mark.slow
def test_each_card_of_the_tomes_is_marked_with_its_tome(brawl):
    brawl("new", "--seed", 1)
    assert brawl.json("print", "tomes", "-o", "tomes.pdf")["cards"] == 480
    marks = Counter(re.findall(r"Seat (\d) · Tome (\d)", text_of("tomes.pdf")))
    assert marks == {(seat, tome): 20 for seat in "12345678" for tome in "123"}


def test_the_mark_is_on_the_cards_that_the_seat_opens(brawl):
    brawl("new", "--seed", 1)
    tomes = brawl.json("show", "--tomes")["tomes"]
    brawl("print", "tomes", "--seat", 2, "-o", "seat.pdf", "--paper", "letter")
    *cards, _ = re.split(r"Seat 2 · Tome \d", text_of("seat.pdf"))
    for card, name in zip(cards, tomes[1] + tomes[9] + tomes[17], strict=True):
        assert name in " ".join(card.split())


@pytest.mark.slow
def test_a_codex_prints_as_a_list_and_as_cards(brawl):
    brawl("new", "Ann")
    brawl("draft", "--auto")
    brawl.refused("AS-12.5", "print", "codex", "Ann", "-o", "list.pdf")
    names = {card["name"] for card in brawl.json("codex", "Ann")["cards"]}
    brawl("print", "codex", "Ann", "-o", "list.pdf")
    printed = text_of("list.pdf")
    assert all(words in printed for words in ("Ann", "Legal", *names))
    assert brawl.json("print", "proxies", "Ann", "-o", "cards.pdf")["cards"] == 57


@pytest.mark.slow
def test_the_standings_print_in_order_with_names_as_typed(brawl):
    brawl.ready("Ann", "R&D <b>")
    brawl("pair")
    brawl("result", "R&D")
    brawl("print", "standings", "-o", "standings.pdf")
    assert re.search(r"1 R&D <b> 1-0.*2 Ann 0-1", text_of("standings.pdf"), re.DOTALL)
