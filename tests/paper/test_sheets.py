"""Where cards land on the paper."""

import shutil
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx

from basics.errors import BadInput
from printables.geometry import PAPERS, Box, Size
from printables.grid import arrange
from printables.settings import Sheet
from tests.paper.measure import Spot, headed, picture

COLOURS = [(255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("name", "dpi"), [("a.jpg", 72), ("a.png", 1200), ("a.png", 1)])
def test_a_card_is_63_by_88_whatever_its_picture_claims(printed, paper, name, dpi):
    [page] = printed("images", picture(name, dpi=(dpi, dpi)), "--copies", 9, "--paper", paper)
    assert page.size == approx({"a4": (210, 297), "letter": (215.9, 279.4)}[paper], abs=0.01)
    assert [spot.size for spot in page.pictures] == [approx((63, 88), abs=0.01)] * 9


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_every_page_has_a_true_ruler(printed, paper):
    one = picture("a.png")
    pages = printed("images", one, "--copies", 10, "--back", one, "--paper", paper)
    assert len(pages) == 4
    for page in pages:
        lengths = [max(Spot.of(line).size) for line in page.plumbed.lines]
        assert approx(100, abs=0.01) in lengths
        assert "100 mm" in page.text


@pytest.mark.parametrize(("cards", "pages"), [(1, 1), (9, 1), (10, 2), (18, 2), (19, 3)])
def test_no_page_is_blank(printed, cards, pages):
    pdf = printed("images", picture("a.png"), "--copies", cards, "--json")
    assert len(pdf) == pdf.run.json["pages"] == pages
    assert sum(len(page.pictures) for page in pdf) == pdf.run.json["cards"] == cards


@pytest.mark.parametrize(
    ("options", "each", "size"),
    [
        ("--paper a3", 16, (63, 88)),
        ("--paper a3 --landscape", 18, (63, 88)),
        ("--paper A5", 4, (63, 88)),
        ("--paper 4x6in", 1, (63, 88)),
        ("--card-size tarot", 4, (70, 120)),
        ("--card-size 44x63", 16, (44, 63)),
        ("--scale 50%", 36, (31.5, 44)),
        ("--scale 0.98", 9, (61.74, 86.24)),
        ("--bleed 3", 6, (63, 88)),
        ("--gap 2", 9, (63, 88)),
    ],
)
def test_the_grid_is_worked_out_again_inside_the_printable_area(printed, options, each, size):
    page = printed("images", picture("a.png"), "--copies", 40, *options.split())[0]
    assert [spot.size for spot in page.pictures] == [approx(size, abs=0.01)] * each
    printable = Spot(5, 5, page.size[0] - 5, page.size[1] - 5)
    assert all(printable.holds(spot) for spot in page.marks)


@settings(max_examples=60)
@given(
    st.sampled_from(list(PAPERS.values())),
    st.builds(Size, st.floats(35, 200), st.floats(35, 200)),
    *[st.floats(0, 8)] * 3,
)
def test_cards_never_touch_each_other_the_ruler_or_the_margin(paper, card, margin, bleed, gap):
    def spot(box):
        return Spot(box.x, box.y, box.right, box.bottom)

    try:
        grid = arrange(Sheet(paper, card, margin, bleed, gap))
    except BadInput:
        assert min(p - c for p, c in zip(paper, card, strict=True)) < 2 * (margin + bleed) + 4.5
        return
    inked = [spot(cell.inset(-bleed)) for cell in grid.cells] + [spot(grid.ruler)]
    assert all(map(spot(Box(0, 0, *paper).inset(margin)).holds, inked))
    assert not any(one.overlaps(other) for one, other in combinations(inked, 2))


def test_bleed_carries_the_border_on_and_a_gap_is_bare(printed):
    [page] = printed("images", picture("a.jpg", "blue"), "--copies", 2, "--bleed", 2, "--gap", 3)
    first, second = page.pictures
    assert second.left - first.right == approx(7, abs=0.01)
    assert page.colour(first.right + 1, first.centre[1]) == approx((0, 0, 255), abs=6)
    assert page.colour(first.right + 3.5, first.centre[1]) == (255, 255, 255)


@pytest.mark.parametrize(
    ("options", "sideways"),
    [("--flip long", True), ("--flip short", False), ("--landscape --flip long", False)],
)
def test_each_back_is_behind_its_front_also_in_a_part_filled_row(printed, options, sideways):
    for number, colour in enumerate(COLOURS):
        picture(f"cards/{number}.png", colour)
        picture(f"cards/{number}.back.png", tuple(level // 2 for level in colour))
    front, back = printed("images", "cards", *options.split())
    assert len(front.pictures) == len(back.pictures) == 4
    for spot, colour in zip(front.pictures, COLOURS, strict=True):
        x, y = spot.centre
        behind = (front.size[0] - x, y) if sideways else (x, front.size[1] - y)
        assert approx(behind, abs=0.01) in [other.centre for other in back.pictures]
        assert front.colour(x, y) == approx(colour, abs=4)
        assert back.colour(*behind) == approx([level // 2 for level in colour], abs=4)


@pytest.mark.parametrize(("flip", "head"), [("long", 0.25), ("short", 0.75)])
def test_a_backs_head_is_behind_its_fronts_head(printed, flip, head):
    headed().save("back.png")
    _, back = printed("images", picture("a.png"), "--back", "back.png", "--flip", flip)
    assert back.colour(*back.pictures[0].at(0.5, head)) == approx((255, 0, 0), abs=4)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("how", ["option", "saved", "frozen"])
def test_an_offset_moves_only_the_backs_by_exactly_that(printed, referee, home, how, flip):
    job = ["images", picture("a.png"), "--copies", 4, "--back", "a.png", "--flip", flip]
    before = printed(*job)
    if how == "option":
        job += ["--offset", "+3,-1"]
    elif how == "saved":
        assert referee("print", "offset", 3, -1).out == "Backs move 3 mm right and 1 mm down.\n"
    else:
        home.mkdir()
        shutil.copy(Path(__file__).parents[1] / "frozen/v1/printer.json", home)
    after = printed(*job)
    assert after[0].marks == before[0].marks
    for old, new in zip(before[1].pictures, after[1].pictures, strict=True):
        assert new.centre == approx((old.centre[0] + 3, old.centre[1] + 1), abs=0.001)


def test_a_damaged_or_newer_offset_file_is_named(referee, home):
    home.mkdir()
    for damage in ("[", "[]", '{"version": 1, "offset": {"right": NaN, "up": 0}}'):
        (home / "printer.json").write_text(damage, encoding="utf-8")
        assert "printer.json is damaged" in referee("print", "offset").err
    assert referee("print", "offset", "-1,5", "2", "--json").json == {"right": -1.5, "up": 2}
    (home / "printer.json").write_text('{"version": 2}', encoding="utf-8")
    refused = referee("print", "offset", 1, 1)
    assert refused.status == 2 and "version 2" in refused.err
    assert (home / "printer.json").read_text(encoding="utf-8") == '{"version": 2}'


def test_the_calibration_scale_reads_as_the_offset_moves(printed, referee):
    referee("print", "offset", 5, -5)
    front, back = printed("calibration")
    arms = [s for s in map(Spot.of, front.plumbed.lines) if max(s.size) == approx(48, abs=0.01)]
    assert [arm.centre for arm in arms] == [approx((105, 148.5), abs=0.01)] * 2
    assert back.cards((1.4, 1.4))[0].centre == approx((110, 153.5), abs=0.01)
    tens = [Spot.of(word).centre for word in back.words if word["text"] == "+10"]
    assert approx(115, abs=0.1) in [x for x, _ in tens]
    assert approx(138.5, abs=0.5) in [y for _, y in tens]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_cut_marks_show_beside_black_cards_and_between_them(printed, paper):
    [page] = printed("images", picture("a.png", "black"), "--copies", 9, "--paper", paper)

    def shades(x, y):
        return [page.colour(x + d, y + e)[0] for d in (-0.17, 0, 0.17) for e in (-0.17, 0, 0.17)]

    first, middle = page.pictures[0], page.pictures[4]
    assert min(shades(first.right, first.top - 1.5)) < 130
    assert min(shades(first.left - 1.5, first.bottom)) < 130
    assert min(shades(first.right - 9, first.top - 1.5)) == 255
    assert max(shades(middle.left, middle.top + 0.7)) > 80


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--paper leter", "Did you mean letter?"),
        ("--paper 5x5", "from 100 to 2000 mm"),
        ("--card-size 300x300", "does not fit on paper of 210 × 297 mm"),
        ("--scale 0", "--scale must be from 25% to 400%"),
        ("--bleed nan", "--bleed must be from 0 to 10 mm"),
        ("--gap -1", "--gap must be from 0"),
        ("--offset 3", "two numbers"),
        ("--offset 30,0", "at most 10 mm"),
        ("--copies 10001", "limit of 10,000"),
        ("--font a.png", "a.png: not a TrueType font"),
    ],
)
def test_a_bad_option_is_named(referee, tmp_path, options, cause):
    run = referee("print", "images", picture("a.png"), *options.split(), "-o", "out.pdf")
    assert (run.status, run.out) == (2, "")
    assert cause in run.err
    assert [path.name for path in tmp_path.iterdir()] == ["a.png"]
