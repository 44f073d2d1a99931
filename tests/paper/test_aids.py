"""Tokens, the mat, the rules reference and the match report."""

import re
import statistics
from itertools import combinations

import pytest
from PIL import ImageChops, ImageStat

from referee.games import rulebook
from tests.paper.measure import Spot, picture

TOKENS = {
    "aether": "AIR EARTH FIRE LIGHT VOID WATER GEM PORTAL DAMAGE EXHAUSTED PARALYSIS FLYING",
    "aurora": "ESSENCE DAMAGE RESTED ATK DEF",
    "keyforge": "ÆMBER FORGED UNFORGED BOON DAMAGE CHAINS STUN WARD ENRAGE",
}


@pytest.mark.parametrize(
    ("game", "paper"), [("aether", "letter"), ("aurora", "a5"), ("keyforge", "a4")]
)
def test_each_game_has_its_tokens_inside_the_printable_area(printed, game, paper):
    pdf = printed("tokens", game, "--paper", paper)
    assert set(TOKENS[game].split()) <= set(pdf.text.split())
    page = pdf[0]
    assert all(map(Spot(5, 5, page.size[0] - 5, page.size[1] - 5).holds, page.marks))


def test_eight_seats_amber_differs_in_black_and_white(printed):
    pdf = printed("tokens", "keyforge")
    assert (pdf.text.count("UNFORGED"), pdf.text.count("BOON")) == (24, 8)
    seats = []
    for page in pdf:
        for cell in page.cards((19, 19))[13::14][: page.text.count("BOON")]:
            left, top = (round(side * 150 / 25.4) for side in (cell.left + 1, cell.top + 1))
            above_the_words = page.picture.crop((left, top, left + 100, top + 85))
            seats.append(above_the_words.convert("L").point(lambda level: 255 * (level > 235)))
    assert len(seats) == 8
    for one, other in combinations(seats, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 0.04 * 255
    assert "SEAT 4" not in printed("tokens", "keyforge", "--seats", 3).text


@pytest.mark.parametrize(("paper", "pages"), [("a4", 4), ("letter", 4), ("a5", 12)])
def test_the_mats_have_spaces_of_real_card_size_that_face_each_other(printed, paper, pages):
    pdf = printed("mat", "aurora", "--paper", paper)
    assert len(pdf) == pages and sum(len(page.cards()) for page in pdf) == 2 * 16
    assert "".join(re.findall(r"FRONTLINE face up (\d)", pdf.text)) == "123456654321"
    assert [pdf.text.count(space) for space in ("BACKLINE", "DECK", "GRAVEYARD")] == [12, 2, 2]


@pytest.mark.parametrize(("game", "zone"), [("aether", "FORSAKEN"), ("keyforge", "ARCHIVES")])
def test_the_other_games_have_a_page_of_zones_for_each_player(printed, game, zone):
    pdf = printed("mat", game, "--paper", "letter")
    assert [(len(page.cards()), zone in page.text) for page in pdf] == [(8, True)] * 2


@pytest.mark.parametrize("game", TOKENS)
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_reference_is_one_page_of_the_rulebooks_own_words(printed, game, paper):
    [page] = printed("reference", game, "--paper", paper)
    text = page.text.replace("\ufffe", "-")
    labelled = [rule for rule in rulebook(game) if f"{rule.label} {rule.text[:12]}" in text]
    assert len(labelled) > 20 and any("house ruling" in rule.label for rule in labelled)
    assert all(rule.text.replace("`", "") in text for rule in labelled)
    assert statistics.median(char["size"] for char in page.plumbed.chars) >= 9
    assert "The turn" in text and "Keywords" in text and ("Boon" in text) == (game == "keyforge")


@pytest.mark.parametrize("game", TOKENS)
@pytest.mark.slow
def test_a_track_begins_at_0_and_a_token_fits_its_spots(printed, game):
    page = printed("mat", game)[0]
    assert printed("tokens", game)[0].cards((17.2, 17.2))
    spots = page.cards((18.4, 18.4))
    zeros = [Spot.of(word) for word in page.words if word["text"] == "0"]
    assert sum(spot.holds(zero) for spot in spots for zero in zeros) == 2


def test_the_whole_rulebook_can_be_printed(printed):
    text = printed("reference", "keyforge", "--all").text
    assert all(f"{rule.label} " in text for rule in rulebook("keyforge"))


def test_a_report_has_the_result_the_chart_and_the_overrules(printed, referee):
    referee("new", "keyforge", "Ann", "Bo", "Cy", "--first", "Ann", "--name", "final")
    lines = [
        "+2 e",
        "+5 e",
        "+40",
        "undo",
        "e",
        "note <b>R&D</b>",
        "!bo reap",
        "concede bo",
        "concede cy",
    ]
    assert referee("do", *lines).status == 0
    [page] = printed("report", "final")
    for words in ("Ann, Bo and Cy", "Ann wins on turn 4", "Æmber by turn", "<b>R&D</b>"):
        assert words in page.text
    assert "1 overrule" in page.text and re.search(r"OVERRULE !\s?bo reap", page.text)
    assert "+40" not in page.text and page.overprinted() == []
    ann, bo, _ = (
        curve["pts"]
        for curve in page.plumbed.curves
        if curve["linewidth"] > 1 and not curve["fill"]
    )
    unit = (ann[0][1] - ann[1][1]) / 2
    assert [round((ann[0][1] - y) / unit) for _, y in bo[:4]] == [0, 0, 5, 5]


def test_a_report_shows_no_secret(printed, referee):
    referee("new", "aurora", "Ann", "Bo", "--first", "Ann")
    assert referee("do", "deploy Wolf 1/1 f1 0", "deploy Ambusher 7/7 b1 0", "e").status == 0
    text = printed("report").text
    assert "Not finished" in text and "Life by turn" in text and "Wolf" in text
    assert "Ambusher" not in text and "7/7" not in text


def test_printing_works_under_an_ascii_locale(process, tmp_path):
    (tmp_path / "deck.txt").write_text("2 Żółć 稲妻ក", encoding="utf-8")
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    run = process("print", "cards", "aurora", "deck.txt", "-o", "Æ.pdf", env=ascii_only)
    assert run.status == 0 and "U+1780" in run.err
    picture(tmp_path / "cards" / "Żółć 稲妻ក.png")
    counted = process(
        "print", "images", "cards", "--counts", "deck.txt", "-o", "Æ.pdf", env=ascii_only
    )
    assert "2 cards" in counted.out
    assert (tmp_path / "Æ.pdf").read_bytes().startswith(b"%PDF")
