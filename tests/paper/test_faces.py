"""`print cards`: what is on each game's cards, and that it stays there."""

from itertools import combinations
from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat
from pytest import approx

from cardsets import library
from cardsets.schema.aether import COST_LETTERS
from printables import emblems
from printables.cards import Proxy, draw_cards
from printables.document import printing
from printables.geometry import PAPERS, Box, Size
from printables.settings import Look, Sheet
from tests.paper.measure import Pdf, Spot, picture

GAMES = ["aether", "aurora", "keyforge"]
STATS = {
    "aether": {
        "type": "creature",
        "cost": "11FWB",
        "domains": ["fire", "water"],
        "strike": 7,
        "guard": 9,
    },
    "aurora": {"cost": 4, "atk": 7, "def": 9, "faction": "Emberkin", "tagline": "Ever onward"},
    "keyforge": {"type": "creature", "house": "Dis", "power": 7, "armor": 9, "icons": ["amber"]},
}
LONG_NAME = "The Most Serene and Interminable Archduke of Wolverhampton W"


def long_text(characters):
    return " ".join(f"word{n}" for n in range(characters))[: characters - 4].strip() + " End"


def assert_all_inside(page, size=(63, 88)):
    """Only the cut marks and the ruler's strip lie outside the one card."""
    [card] = page.cards(size)
    plumbed = page.plumbed
    things = plumbed.chars + plumbed.curves + plumbed.rects + plumbed.images
    spots = [s for s in map(Spot.of, things) if s.left > 9.6 and s.top < page.size[1] - 10]
    assert len(spots) > 20
    assert all(
        card.holds(spot) for spot in spots if spot.overlaps(card) or spot.top < card.bottom + 5
    )
    assert page.overprinted() == []


@pytest.mark.parametrize("game", ["aether", "aurora"])
def test_the_starter_set_prints_whole_and_without_a_warning(printed, game):
    pdf = printed("cards", game)
    text, cards = pdf.text.replace("\ufffe", "-"), library.starter(game)
    assert pdf.run.err == "" and len(pdf) == -(-len(cards) // 9)
    for card in cards:
        for words in (card.name, card.lore, *(a.wording() for a in card.abilities)):
            assert words in text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("options", [[], ["--ink-saving", "--qr"]])
def test_900_characters_under_a_60_character_name_stay_inside(printed, card_set, game, options):
    card = {"name": LONG_NAME, "text": long_text(900), **STATS[game]}
    pdf = printed("cards", game, "--cards", card_set(card), *options)
    assert LONG_NAME in pdf.text and card["text"] in pdf.text
    assert "does not fit" not in pdf.run.err
    assert min(char["size"] for char in pdf[0].plumbed.chars if char["upright"]) > 4.99
    assert_all_inside(pdf[0])


@pytest.mark.parametrize("game", GAMES)
def test_what_cannot_fit_is_cut_short_with_a_warning_that_names_the_card(printed, card_set, game):
    card = {"name": "W" * 200, "text": long_text(3000), "lore": "Long ago.", **STATS[game]}
    pdf = printed("cards", game, "--cards", card_set(card))
    assert f"{card['name']}: its text does not fit" in pdf.run.err
    assert f"{card['name']}: its name does not fit" in pdf.run.err
    assert "…" in pdf[0].text and card["text"] in pdf[1].text
    assert_all_inside(pdf[0])


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("size", [(44, 63), (70, 120), (90, 60)])
def test_a_face_fills_a_card_of_another_size(printed, card_set, game, size):
    cards = card_set({"name": "Wolf", "text": "Howl.", "art": picture("a.png"), **STATS[game]})
    pdf = printed("cards", game, "--cards", cards, "--card-size", "{}x{}".format(*size))
    assert "Howl." in pdf.text
    assert_all_inside(pdf[0], size)


@pytest.mark.parametrize("game", GAMES)
def test_text_is_printed_as_typed_or_its_missing_glyphs_are_named(printed, card_set, game):
    typed = ["Żółć Дракон 稲妻", "R&D Interface", "Pay <X> life", r"[red] <b>(a\b)</b> &amp;"]
    pdf = printed("cards", game, "--cards", card_set(*({"name": t, "text": t} for t in typed)))
    assert [pdf.text.count(t) for t in ["Żółć Дракон", *typed[1:]]] == [
        3 if game == "aurora" else 2
    ] * 4
    assert "稲妻" in pdf.text or "稲 (U+7A32), 妻 (U+59BB)" in pdf.run.err


def test_a_font_of_the_users_fills_in_for_a_missing_glyph(printed, card_set):
    from fontTools.ttLib import TTFont
    from reportlab import __file__ as reportlab

    font = TTFont(Path(reportlab).with_name("fonts") / "VeraBd.ttf")
    for table in font["cmap"].tables:
        table.cmap.update({0x1780: "A"} if table.isUnicode() else {})
    font.save("khmer.ttf")
    cards = card_set({"name": "Wolf ក"})
    assert "ក (U+1780)" in printed("cards", "aurora", "--cards", cards).run.err
    pdf = printed("cards", "aurora", "--cards", cards, "--font", "khmer.ttf")
    assert "Wolf ក" in pdf.text and pdf.run.err == ""


def test_an_aurora_face_follows_its_rule(printed, card_set):
    """TA-2.5."""
    unit = {"text": "Howls.", **STATS["aurora"]}
    cards = card_set({"name": "Common", **unit}, {"name": "Legend", "fabled": True, **unit})
    [page] = printed("cards", "aurora", "--cards", cards)
    card = page.cards()[0]
    words = {
        text: page.word(text) for text in ("4", "Common", "Legend", "Ever", "Howls.", "7", "9")
    }
    at = {text: Spot.of(word) for text, word in words.items()}
    style = {text: word["chars"][0] for text, word in words.items()}
    assert Spot(card.left, card.top, *card.at(0.3, 0.2)).holds(at["4"])
    assert card.at(0, 0.4)[1] < at["Common"].top < at["Ever"].top < at["Howls."].top < at["7"].top
    assert at["7"].right < at["9"].left < card.centre[0] and at["9"].top > card.at(0, 0.8)[1]
    assert (
        "Bold" in style["Common"]["fontname"] and style["Howls."]["size"] < style["Common"]["size"]
    )
    assert style["Common"]["non_stroking_color"] == approx((0.46, 0.46, 0.46), abs=0.05)
    red, green, _ = style["Legend"]["non_stroking_color"]
    assert style["Ever"]["non_stroking_color"] == style["Legend"]["non_stroking_color"]
    assert red > green + 0.2


def test_an_aether_face_has_each_gift_in_a_box(printed, card_set):
    gifts = [{"when": "gift", "name": n, "cost": "XF", "text": "Roar."} for n in ("Flare", "Smoke")]
    scroll = {"name": "Drake", "classes": ["dragon"], "lore": "Old.", "ability": gifts}
    [page] = printed("cards", "aether", "--cards", card_set(scroll | STATS["aether"]))
    for words in ("Fire Water Creature — Dragon", "Flare: Roar.", "Smoke: Roar.", "Old.", "7 9"):
        assert words in page.text
    flare, smoke = (Spot.of(page.word(name)) for name in ("Flare:", "Smoke:"))
    boxes = [Spot.of(curve) for curve in page.plumbed.curves]
    assert any(box.holds(flare) and not box.overlaps(smoke) for box in boxes)


@pytest.mark.parametrize("label", ["GIFT Flare (1F):", "Gift [1F] Flare:", "GIFT 1F - Flare:"])
def test_a_gift_that_is_typed_as_text_has_its_box_and_symbols_too(printed, card_set, label):
    def face(fields):
        [page] = printed("cards", "aether", "--cards", card_set({"name": "Drake"} | fields))
        return page.text, len(page.plumbed.curves)

    gift = {"when": "gift", "name": "Flare", "cost": "1F", "text": "Roar."}
    typed = face({"type": "hex", "text": f"{label} Roar."})
    assert typed == face({"type": "hex", "ability": [gift]})


def test_a_keyforge_face_has_its_house_numbers_and_keywords(printed, card_set):
    imp = {"name": "Imp", "traits": ["demon"], "keywords": ["elusive", "assault 2"]}
    [page] = printed("cards", "keyforge", "--cards", card_set(imp | STATS["keyforge"]))
    assert Spot.of(page.word("7")).centre[0] == approx(
        Spot.of(page.word("POWER")).centre[0], abs=0.1
    )
    assert Spot.of(page.word("9")).centre[0] == approx(
        Spot.of(page.word("ARMOR")).centre[0], abs=0.1
    )
    for words in ("DIS", "CREATURE", "DEMON", "Elusive. Assault 2."):
        assert words in page.text


def test_a_master_vault_deck_prints(printed, samples):
    pdf = printed("cards", "keyforge", samples / "mastervault-deck-wc.json")
    assert len(pdf) == 5 and pdf.run.err == ""
    assert [pdf.text.count(house) for house in ("SAURIAN", "STAR ALLIANCE")] == [12, 12]


def test_symbols_differ_in_black_and_white(tmp_path):
    bonuses = ("amber", "capture", "damage", "draw", "discard", "power")
    icons = [*map(emblems.unit, COST_LETTERS), *(emblems.bonus(name).icon() for name in bonuses)]
    with printing(tmp_path / "icons.pdf") as document:
        for icon in icons:
            with document.page(Size(4, 4)):
                icon(document.pen, Box(0, 0, 4, 4))
    pictures = [page.picture.convert("L") for page in Pdf(tmp_path / "icons.pdf")]
    inked = [image.point(lambda level: 255 * (level > 200)) for image in pictures]
    for one, other in combinations(inked, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 0.05 * 255


@pytest.mark.parametrize("game", GAMES)
def test_ink_saving_takes_a_fraction_of_the_ink(printed, card_set, game):
    cards = card_set({"name": "Wolf", "count": 9, "art": picture("a.png", "black"), **STATS[game]})
    pages = [printed("cards", game, "--cards", cards, *how)[0] for how in ([], ["--ink-saving"])]
    full, saving = (255 - ImageStat.Stat(page.picture.convert("L")).mean[0] for page in pages)
    assert saving < full / 4


@pytest.mark.parametrize("game", GAMES)
def test_qr_codes_give_name_and_text_at_150_dpi(printed, card_set, game):
    texts = {"Żółć <b>": "Steal 1 Æmber.", "Sage": long_text(200), "Bore": long_text(310)}
    cards = card_set(*({"name": name, "text": text, **STATS[game]} for name, text in texts.items()))
    pdf = printed("cards", game, "--cards", cards, "--qr")
    assert sorted(pdf[0].codes()) == sorted(f"{name}\n{text}" for name, text in texts.items())
    assert pdf.run.err == ""


def test_a_text_too_long_for_a_qr_code_is_cut_with_a_warning(printed, card_set):
    pdf = printed(
        "cards", "aurora", "--cards", card_set({"name": "Bore", "text": long_text(700)}), "--qr"
    )
    [code] = pdf[0].codes()
    assert code.startswith("Bore\nword0 word1") and code.endswith("…")
    assert "Bore: its QR code holds only the first" in pdf.run.err


@pytest.mark.parametrize("game", GAMES)
def test_a_long_text_leaves_the_qr_code_room_for_the_name(printed, card_set, game):
    card = {"name": LONG_NAME, "text": long_text(750), **STATS[game]}
    [code] = printed("cards", game, "--cards", card_set(card), "--qr")[0].codes()
    assert code.startswith(f"{LONG_NAME}\nword0")


def test_art_and_finished_faces_are_used_and_a_broken_one_is_named(printed, card_set):
    Path("torn.png").write_bytes(b"torn")
    cards = card_set(
        {"name": "Framed", "art": picture("art/a.png", "lime", (300, 90)), "count": 3},
        {"name": "Finished", "image": picture("art/b.jpg", "blue")},
        {"name": "Torn", "art": "torn.png"},
    )
    [page] = pdf = printed("cards", "aether", "--cards", cards)
    assert page.colour(*page.cards()[0].at(0.5, 0.3)) == approx((0, 255, 0), abs=4)
    assert page.pictures[-1].size == approx((63, 88), abs=0.01) and pdf.embedded == 2
    assert "Finished" not in page.text and "Torn" in page.text
    assert "Torn is drawn without" in pdf.run.err and "torn.png: not a JPEG" in pdf.run.err


@pytest.mark.parametrize("game", GAMES)
def test_an_unknown_card_gets_its_name_and_a_warning(printed, game):
    Path("deck.txt").write_text("2 Nobody Knows\n", encoding="utf-8")
    front, back = pdf = printed("cards", game, "deck.txt", "--backs")
    assert front.text.count("Nobody Knows") == (4 if game == "aurora" else 2)
    assert back.text.count("UNOFFICIAL PROXY") == (3 if game == "keyforge" else 2)
    assert "Nobody" not in back.text and "only a name: Nobody Knows" in pdf.run.err


def test_a_column_that_is_not_printed_is_named(printed):
    Path("set.csv").write_text("name,strik\nOx,1", encoding="utf-8")
    assert "Did you mean strike?" in printed("cards", "aether", "--cards", "set.csv").run.err


def test_chosen_cards_are_printed_alone(printed, referee):
    pdf = printed("cards", "aether", "--card", "3 fire flux", "--card", "Air Flux")
    assert (pdf.text.count("Fire Flux"), pdf.text.count("Air Flux")) == (3, 1)
    assert len(pdf[0].cards()) == 4
    slip = referee("print", "cards", "aether", "--card", "Fire Flix", "-o", "out.pdf")
    assert slip.status == 2 and "Did you mean Fire Flux?" in slip.err
    none = referee("print", "cards", "keyforge", "-o", "out.pdf")
    assert none.status == 2 and "cards import keyforge" in none.err


def test_each_copy_can_carry_its_own_mark(tmp_path):
    card = library.starter("aether")[0]
    proxies = [Proxy(card, mark="Tome 7"), Proxy(card, mark="Tome 24")]
    with printing(tmp_path / "t.pdf") as document:
        draw_cards(document, "aether", proxies, Sheet(PAPERS["a4"]), Look())
    [page] = Pdf(tmp_path / "t.pdf")
    assert page.cards()[1].holds(Spot.of(page.word("24"))) and "Tome 7" in page.text
    assert page.overprinted() == []


def test_a_title_cannot_pass_for_a_part_of_the_pdf(printed, card_set):
    cards = card_set({"name": "Wolf", "art": picture("wolf.png"), **STATS["aurora"]})
    Path("deck.txt").write_text("Name: /PictureMarker7 1 0 R\n1 Wolf", encoding="utf-8")
    pdf = printed("cards", "aurora", "deck.txt", "--cards", cards)
    assert b"/Title (/PictureMarker7 1 0 R)" in pdf.data and len(pdf[0].pictures) == 1


def test_hebrew_and_arabic_run_from_the_right(printed, card_set):
    cards = card_set({"name": "Ox", "text": "אב: גד (הו)"}, {"name": "Cat", "text": "بت"})
    [page] = printed("cards", "aurora", "--cards", cards)
    from_left = "".join(c["text"] for c in sorted(page.plumbed.chars, key=lambda c: c["x0"]))
    assert "".join(c for c in from_left if "א" <= c <= "ת") == "והדגבא"
    final_teh, initial_beh = "\ufe96", "\ufe91"
    assert from_left.index(final_teh) < from_left.index(initial_beh)
