"""Pictures as proxy sites serve them, and paper as someone who prints and cuts it judges it."""

from pathlib import Path

import pytest
from PIL import Image, ImageCms, ImageStat
from pytest import approx

from tests.paper.measure import Spot, picture

FILES = Path(__file__).parent / "files"
CARDS = Path(__file__).parents[1] / "cards/files"
PACK = ("--cards", CARDS / "keyforge/pack.json")
RIM = [(0.006, 0.5), (0.994, 0.5), (0.5, 0.005), (0.5, 0.995)]


def hue(page, x, y):
    red, green, blue = page.colour(x, y)
    return (
        "white"
        if min(red, green, blue) > 235
        else max((red, "red"), (green, "green"), (blue, "blue"))[1]
    )


@pytest.mark.parametrize(("name", "scale"), [("816", 1), ("825", 1), ("816", 2)])
@pytest.mark.slow
def test_built_in_bleed_is_cut_off_at_any_resolution(printed, name, scale):
    image = Image.open(FILES / f"bleed-{name}.png")
    image.resize((image.width * scale, image.height * scale)).save("a.jpg", subsampling=0)
    [page] = pdf = printed("images", "a.jpg")
    [card] = page.pictures
    assert card.size == approx((63, 88), abs=0.01) and "built-in bleed" in pdf.run.err
    assert {hue(page, *card.at(*spot)) for spot in RIM} == {"blue"}


@pytest.mark.slow
def test_an_option_says_what_bleed_the_pictures_have(printed):
    [page] = pdf = printed("images", FILES / "bleed-816.png", "--picture-bleed", 0)
    assert hue(page, *page.pictures[0].at(0.02, 0.5)) == "red" and pdf.run.err == ""
    [page] = printed("images", FILES / "bleed-816.png", "--picture-bleed", "1/8in")
    assert hue(page, *page.pictures[0].at(0.02, 0.5)) == "blue"


def test_bleed_fills_round_corners_and_carries_on_each_edge(printed):
    [page] = printed("images", FILES / "round.png", FILES / "two-tone.png", "--bleed", "0.125in")
    round_, two = page.pictures
    assert two.left - round_.right == approx(6.35, abs=0.01)
    middle = page.colour(*round_.centre)
    for spot in ((0.03, 0.005), (0.97, 0.995), (-0.04, -0.03)):
        assert page.colour(*round_.at(*spot)) == approx(middle, abs=10)
    tones = [[hue(page, *two.at(x, y)) for y in (-0.025, 0.3, 0.7, 1.025)] for x in (0.5, 1.03)]
    assert tones[0] == tones[1] and set(tones[0]) == {"green", "blue"}


@pytest.mark.slow
def test_the_user_hears_if_turned_paper_saves_a_sheet(printed):
    job = ["images", FILES / "two-tone.png", "--bleed", 3, "--copies"]
    assert "--landscape holds more" in printed(*job, 8).run.err
    assert printed(*job, 8, "--landscape").run.err == printed(*job, 6).run.err == ""


@pytest.mark.slow
def test_the_backs_reach_past_the_outer_cut_and_not_over_each_other(printed):
    for name, colour in (("a", "blue"), ("b", "lime")):
        picture(f"{name}.png")
        picture(f"{name}.back.jpg", colour)
    _, back = printed("images", ".")
    blue, green = back.pictures
    assert hue(back, blue.right + 1.1, blue.top - 1.1) == hue(back, blue.left + 0.4, 50) == "blue"
    assert hue(back, green.left - 1.1, green.bottom + 1.1) == "green"


def test_a_list_finds_pictures_whatever_printing_either_names(printed):
    pdf = printed("images", FILES / "named", "--counts", FILES / "counts.txt")
    assert len(pdf[0].pictures) == 9


def test_a_blurred_picture_is_named(printed):
    assert "small.png has only 59 dpi" in printed("images", FILES / "small.png").run.err


@pytest.mark.slow
def test_every_usual_kind_of_picture_is_printed(printed):
    pdf = printed("images", FILES / "kinds")
    assert len(pdf[0].pictures) == 5 and pdf.run.err == ""


@pytest.mark.slow
def test_a_colour_profile_is_obeyed_and_srgb_leaves_a_jpeg_untouched(printed):
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    plain = picture("a.jpg", icc_profile=srgb)
    [page] = pdf = printed("images", FILES / "profile.png", FILES / "profile.jpg", plain)
    assert [hue(page, *spot.centre) for spot in page.pictures] == ["blue", "blue", "red"]
    assert Path(plain).read_bytes() in pdf.data


@pytest.mark.slow
def test_a_square_picture_stays_square(printed):
    image = Image.new("RGB", (600, 600), "blue")
    image.paste("red", (100, 100, 500, 500))
    image.save("a.jpg")
    [page] = printed("images", "a.jpg")
    x, y = page.pictures[0].centre
    assert [hue(page, x, y + down) for down in (20, 22, 43)] == ["red", "blue", "blue"]
    assert [hue(page, x + right, y) for right in (20, 22)] == ["red", "blue"]


@pytest.mark.parametrize("paths", [["*.png"], ["._a.png", "a.png", "b.png"]])
@pytest.mark.slow
def test_a_wildcard_needs_no_shell_and_brings_in_nothing_of_macos(printed, paths):
    picture("a.png"), picture("b.png")
    Path("._a.png").write_bytes(b"\0\5\26\7")
    assert len(printed("images", *paths)[0].pictures) == 2


@pytest.mark.slow
def test_one_side_can_be_printed_alone(printed, referee):
    job = ["cards", "aether", "--card", "10 Fire Flux", "--backs", "--sides"]
    fronts, backs = printed(*job, "fronts"), printed(*job, "backs")
    assert (len(fronts), fronts.text.count("Fire Flux"), fronts.text.count("PROXY")) == (2, 10, 0)
    assert (len(backs), backs.text.count("Fire Flux"), backs.text.count("PROXY")) == (2, 0, 10)
    run = referee("print", "images", picture("a.png"), "--sides", "backs", "-o", "b.pdf")
    assert run.status == 2 and "--back PICTURE" in run.err


@pytest.mark.slow
def test_cut_marks_on_letter_can_take_a_ruler(printed):
    [page] = printed("images", picture("a.png"), "--copies", 9, "--paper", "letter")
    first = page.pictures[0]
    marks = [s for s in map(Spot.of, page.plumbed.lines) if abs(s.left - first.right) < 0.01]
    assert max(mark.size[1] for mark in marks if mark.top < first.top) == approx(6, abs=0.01)


@pytest.mark.parametrize(
    "job",
    [
        ["aether", "--card", "9 Persistent Haunt"],
        ["aurora", "--card", "9 Eager Matchgirl"],
        ["keyforge", "--card", "9 Tin Warden", *PACK],
    ],
)
@pytest.mark.slow
def test_a_face_and_a_back_take_little_ink(printed, job):
    for page in printed("cards", *job, "--backs"):
        cards = page.picture.crop((70, 110, 1170, 1640)).convert("L")
        assert 1 - ImageStat.Stat(cards).mean[0] / 255 < 0.28


def test_a_fanned_aurora_card_shows_its_name(printed):
    [page] = printed("cards", "aurora", "--card", "Eager Matchgirl")
    [card] = page.cards()
    edge = Spot(card.left, card.top, card.left + 9, card.bottom)
    shown = "".join(char["text"] for char in page.plumbed.chars if edge.holds(Spot.of(char)))
    assert "Eager Matchgirl" in shown


def test_markup_in_a_text(printed):
    Path("more.csv").write_text("name,text\nOx,It **never** sleeps.", encoding="utf-8")
    pdf = printed("cards", "aurora", "--cards", CARDS / "sets/markup.csv", "--cards", "more.csv")
    [page] = pdf
    assert "\\n" not in page.text and "**" not in page.text and "<b>On Play:</b>" in page.text
    assert page.word("Gain")["top"] > page.word("card.")["top"]
    fonts = [page.word(word)["chars"][0]["fontname"] for word in ("Flip:", "never", "sleeps.")]
    assert ["Bold" in font for font in fonts] == [True, True, False]
    assert "Bog Lamp: <b> is printed as typed" in pdf.run.err and pdf.run.err.count("\n") == 1


@pytest.mark.slow
def test_a_character_past_u_ffff_is_drawn(printed, card_set):
    faces = []
    for name in ("Ox 😀 𝐁", "Ox 😈 𝐁"):
        pdf = printed("cards", "aether", "--cards", card_set({"name": "Ox", "text": name}))
        assert pdf.run.err == "" and "□" not in pdf.text
        faces.append(pdf[0].picture.tobytes())
    assert faces[0] != faces[1]


@pytest.mark.slow
def test_a_keyforge_deck_has_its_name_its_numbers_and_its_identity(printed):
    deck = CARDS / "keyforge/placeholder.json"
    pdf = printed("cards", "keyforge", deck, *PACK)
    assert pdf.text.count("Placeholder") == 37 and "BROBNAR" not in pdf.text
    assert all(f" {place}/36" in pdf.text for place in range(1, 37)) and "No. A01" in pdf.text
    assert "IDENTITY Placeholder Dis Logos Sanctum" in pdf[4].text
    assert len(printed("cards", "keyforge", deck, "--no-identity", *PACK)) == 4


def test_only_the_enhanced_copy_has_its_icon(printed):
    deck = CARDS / "keyforge/enhanced.json"
    [page] = printed("cards", "keyforge", deck, "--card", "3 Tin Warden", *PACK)
    [icon] = page.cards((8.9, 8.9))
    assert [card.holds(icon) for card in page.cards()] == [True, False, False]


@pytest.mark.slow
def test_bonus_amber_is_large_and_older_icons_are_words(printed, card_set):
    cards = card_set({"name": "Imp", "icons": 2})
    [page] = printed("cards", "keyforge", "--cards", cards, *PACK)
    letters = [char for char in page.plumbed.chars if char["text"] == "Æ" and char["size"] > 10]
    assert len(letters) == 2 and "Gain 2 Æmber. Deal 3 damage" in page.text
