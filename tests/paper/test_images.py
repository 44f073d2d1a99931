"""`print images`: people's picture files, and what becomes of the PDF when they fail."""

import random
import re
import shutil
import struct
import tracemalloc
import zlib
from pathlib import Path

import pytest
from PIL import Image
from pytest import approx

from referee.cli.printing.job import Progress
from tests.paper.measure import headed, picture

WHITE = (255, 255, 255)


def noise(seed, size=(149, 208)):
    return Image.frombytes("RGB", size, random.Random(seed).randbytes(size[0] * size[1] * 3))


@pytest.mark.parametrize("lossless", [[], ["--lossless"]])
def test_every_kind_of_picture_has_its_colour(printed, lossless):
    wanted = {
        picture("a.jpg", (200, 30, 40), progressive=True): (200, 30, 40),
        picture("b.webp", (20, 90, 200), lossless=True): (20, 90, 200),
        picture("cmyk.jpg", (255, 0, 0, 0), mode="CMYK"): (0, 255, 255),
        picture("grey.jpg", 90, mode="L"): (90, 90, 90),
        picture("deep.png", 0x8080, mode="I;16"): (128, 128, 128),
        picture("clear.png", (0, 0, 0, 0), mode="RGBA"): WHITE,
        picture("half.webp", (0, 0, 0, 128), mode="RGBA"): (127, 127, 127),
        picture("palette.png", 0, mode="P", transparency=0): WHITE,
        picture("really-a-png.jpg", (0, 200, 0), format="PNG"): (0, 200, 0),
    }
    [page] = printed("images", *wanted, *lossless)
    found = [page.colour(*spot.centre) for spot in page.pictures]
    assert found == [approx(colour, abs=4) for colour in wanted.values()]


@pytest.mark.parametrize("suffix", ["jpg", "png", "webp"])
@pytest.mark.parametrize(("orientation", "stored"), [(3, 180), (6, 90), (8, 270)])
def test_a_photo_is_turned_as_its_exif_says(printed, suffix, orientation, stored):
    exif = Image.Exif()
    exif[0x0112] = orientation
    headed().rotate(stored, expand=True).save(f"a.{suffix}", exif=exif)
    [page] = printed("images", f"a.{suffix}")
    assert page.colour(*page.pictures[0].at(0.5, 0.25)) == approx((255, 0, 0), abs=12)


@pytest.mark.parametrize("mode", ["P", "RGBA"])
def test_a_picture_that_is_far_too_fine_keeps_its_turn_and_transparency(printed, mode):
    exif = Image.Exif()
    exif[0x0112] = 3
    image = headed((1491, 2083)).rotate(180).convert("RGBA")
    image.paste((0, 0, 0, 0), (0, 0, image.width, 500))
    image.convert(mode).save("a.png", exif=exif)
    [page] = printed("images", "a.png", "--scale", "25%")
    found = [page.colour(*page.pictures[0].at(0.5, down)) for down in (0.25, 0.6, 0.9)]
    assert found == [approx(colour, abs=12) for colour in ((255, 0, 0), (0, 0, 255), WHITE)]


def test_a_picture_of_another_shape_is_turned_padded_or_cut(printed):
    assert printed("images", picture("wide.jpg", size=(528, 378))).run.err == ""
    assert (
        "square.jpg is not the shape"
        in printed("images", picture("square.jpg", size=(600, 600))).run.err
    )
    cut = printed("images", "square.jpg", "--crop")
    assert cut.run.err == "" and cut[0].plumbed.images[0]["srcsize"] == (430, 600)


def test_a_jpeg_is_embedded_untouched_and_lossless_keeps_every_pixel(printed):
    noise(1).save("a.jpg")
    assert Path("a.jpg").read_bytes() in printed("images", "a.jpg").data
    noise(2).save("b.png")
    [page] = printed("images", "b.png", "--lossless")
    assert page.plumbed.images[0]["stream"].get_data() == noise(2).tobytes()


def test_sixty_copies_are_embedded_once_even_from_sixty_files(printed):
    assert printed("images", picture("cards/0.png"), "--copies", 60).embedded == 1
    for number in range(1, 60):
        shutil.copy("cards/0.png", f"cards/{number}.png")
    pdf = printed("images", "cards")
    assert (pdf.embedded, len(pdf)) == (1, 7)


def test_the_cross_reference_table_points_at_every_object(printed):
    data = printed("images", picture("a.png"), picture("b.jpg"), picture("c.png", "blue")).data
    table = data[int(data.split()[-2]) :]
    offsets = [int(offset) for offset in re.findall(rb"(\d{10}) 00000 n", table)]
    assert table.startswith(b"xref") and len(offsets) > 3
    assert all(data.startswith(b"%d 0 obj" % n, at) for n, at in enumerate(offsets, 1))


def test_a_page_lists_only_its_own_pictures(printed):
    """A printer that is sent one page is then sent no others."""
    pdf = printed("images", *(picture(f"{n}.jpg", (n * 20, 0, 0)) for n in range(11)))
    listed = [page.plumbed.page_obj.resources["XObject"].values() for page in pdf]
    assert [sum("Width" in each.resolve() for each in page) for page in listed] == [9, 2]


def test_jpegs_from_one_source_are_each_checked_and_each_keep_their_size(printed, referee):
    for number, size in enumerate([(149, 208), (149, 208), (378, 528), (149, 208)]):
        noise(number, size).save(f"{number}.jpg")
    [page] = printed("images", ".")
    assert [image["srcsize"][0] for image in page.plumbed.images] == [149, 149, 378, 149]
    Path("1.jpg").write_bytes(Path("1.jpg").read_bytes()[:9000])
    run = referee("print", "images", ".", "-o", "out.pdf")
    assert run.status == 2 and re.findall(r"(\S+): damaged", run.err) == ["1.jpg"]


def test_pictures_are_not_all_in_memory_at_once(referee):
    noise(0, (745, 1040)).save("0.jpg", quality=95)
    assert referee("print", "images", "0.jpg", "-o", "out.pdf").status == 0
    data = Path("0.jpg").read_bytes()
    for number in range(1, 30):
        Path(f"{number}.jpg").write_bytes(data[:-2] + bytes(number) + data[-2:])
    tracemalloc.start()
    referee("print", "images", ".", "-o", "out.pdf")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert Path("out.pdf").stat().st_size > 30 * len(data) > 4 * peak


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("deck.txt", "# mine\r\n3x Fire Drake\r\nlim-dul.JPG x2\r\n"),
        ("deck.csv", "count,name\n3,fire_drake.png\n2,Lim-Dûl\n"),
    ],
)
def test_counts_come_from_a_list(printed, name, text):
    picture("cards/fire_drake.png", "red")
    picture("cards/Lim-Dûl.jpg", "blue")
    picture("cards/unlisted.png", "green")
    Path(name).write_text(text, encoding="utf-8-sig")
    [page] = printed("images", "cards", "--counts", name)
    colours = [page.colour(*spot.centre) for spot in page.pictures]
    assert colours == [approx(c, abs=4) for c in [(255, 0, 0)] * 3 + [(0, 0, 255)] * 2]


def test_a_folder_is_in_natural_order_and_its_backs_are_found_by_name(printed):
    for number in (10, 2):
        picture(f"fronts/card{number}.png", (number * 20, 0, 0))
    picture("backs/card10.jpg", "blue")
    Path("fronts/._card2.png").write_bytes(b"what macOS leaves on a stick")
    pdf = printed("images", "fronts", "--back", "backs")
    assert [pdf[0].colour(*s.centre)[0] for s in pdf[0].pictures] == approx([40, 200], abs=4)
    assert [s.centre for s in pdf[1].pictures] == [approx(pdf[0].pictures[1].centre)]
    assert "no back for card2.png" in pdf.run.err


def test_every_bad_picture_is_named_and_the_old_pdf_stays(printed, referee, tmp_path):
    old = printed("images", picture("good.png")).data
    for name in ("cut.jpg", "cut.png"):
        noise(3).save(name)
        Path(name).write_bytes(Path(name).read_bytes()[:9000])
    noise(4).save("tables.jpg")
    Path("tables.jpg").write_bytes(
        Path("tables.jpg").read_bytes().replace(b"\xff\xdb", b"\xff\xe9")
    )
    Path("words.png").write_text("not a picture", encoding="utf-8")
    header = b"IHDR" + struct.pack(">IIBBBBB", 11_000, 10_000, 8, 2, 0, 0, 0)
    data = Path("good.png").read_bytes()
    Path("huge.png").write_bytes(data[:12] + header + zlib.crc32(header).to_bytes(4) + data[33:])
    before = set(tmp_path.iterdir())
    run = referee("print", "images", ".", "gone.png", "-o", "out.pdf")
    assert run.status == 2
    for fault in (
        *("cut.jpg: damaged", "cut.png: damaged", "tables.jpg: damaged", "gone.png: no such file"),
        *("words.png: not a JPEG", "huge.png: larger than the limit of 100 megapixels"),
    ):
        assert fault in run.err
    assert Path("out.pdf").read_bytes() == old and set(tmp_path.iterdir()) == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("wolf.png -o nowhere/out.pdf", "there is no folder nowhere"),
        ("wolf.png -o empty", "it is not a file"),
        ("wolf.png -o wolf.png", "wolf.png is not a PDF"),
        ("empty -o out.pdf", "empty has no JPEG, PNG"),
        (". --counts deck.txt -o out.pdf", "no picture for 'Wolg'. Did you mean wolf?"),
    ],
)
def test_a_wrong_path_is_named(referee, arguments, cause):
    wolf = Path(picture("wolf.png")).read_bytes()
    Path("empty").mkdir()
    Path("deck.txt").write_text("2 Wolg", encoding="utf-8")
    run = referee("print", "images", *arguments.split())
    assert run.status == 2 and cause in run.err
    assert Path("wolf.png").read_bytes() == wolf


def test_a_long_job_shows_progress_and_a_short_one_none(printed, monkeypatch):
    assert printed("images", picture("a.png")).run.err == ""
    monkeypatch.setattr(Progress, "PATIENCE", 0)
    assert printed("images", "a.png").run.err == ""
    assert printed("images", "a.png", picture("b.png", "blue")).run.err == "Pictures 1 of 2\n"


def test_a_terminal_gets_a_bar_that_is_wiped(monkeypatch, capsys):
    monkeypatch.setattr(Progress, "PATIENCE", 0)
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    progress = Progress()
    progress("Sheets", 1, 2)
    progress.clear()
    _, bar, wipe, rest = capsys.readouterr().err.split("\r")
    assert bar == "[############------------] Sheets 1 of 2"
    assert (wipe, rest) == (" " * len(bar), "")
