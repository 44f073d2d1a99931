"""Each limit refuses by name, in a process that has 1 GB of memory."""

import io
import zipfile
import zlib
from base64 import b32encode

import openpyxl
import pytest
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from cardsets import codes
from cardsets.deck import Deck, Entry
from tests.sampling import sampled

resource = pytest.importorskip("resource")


@pytest.fixture
def capped(process):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))

    return lambda *arguments: process(*arguments, preexec_fn=cap)


def workbook(cells):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    for at, value in cells.items():
        book.active[at] = value
    book.save(saved)
    return saved


def xlsx_bomb():
    saved = workbook({"A1": "name"})
    archive = zipfile.ZipFile(saved, "a", zipfile.ZIP_DEFLATED, compresslevel=1)
    with archive, archive.open("xl/worksheets/sheet2.xml", "w") as part:
        for _ in range(201):
            part.write(bytes(10**6))
    return saved.getvalue()


def xlsx_echo():
    """One shared string in many cells."""
    rows = "".join(f'<row><c t="s"><v>{min(n, 1)}</v></c></row>' for n in range(40_000))
    strings = f"<si><t>name</t></si><si><t>{'x' * 90_000}</t></si>"
    saved = io.BytesIO()
    with zipfile.ZipFile(workbook({})) as empty, zipfile.ZipFile(saved, "w") as book:
        parts = {name: empty.read(name).decode() for name in empty.namelist()}
        parts["xl/sharedStrings.xml"] = f'<sst xmlns="{SHEET_MAIN_NS}">{strings}</sst>'
        sheet = f'<worksheet xmlns="{SHEET_MAIN_NS}"><sheetData>{rows}</sheetData></worksheet>'
        parts["xl/worksheets/sheet1.xml"] = sheet
        listed = f'<Override PartName="/xl/sharedStrings.xml" ContentType="{SHARED_STRINGS}"/>'
        for name, part in parts.items():
            book.writestr(name, part.replace("</Types>", f"{listed}</Types>"))
    return saved.getvalue()


def names(template, count):
    return "".join(template.format(number) for number in range(count))


FILES = {
    "big.txt": ("deck", lambda: b"1 Wolf\n" * 7_200_000, "50 MB"),
    "one-line.txt": ("deck", lambda: "1 Wolf\n" + "x" * 5_000_000, "2,000 characters"),
    "count.txt": ("deck", lambda: "99999999999 Wolf", "10,000 cards"),
    "many.txt": ("deck", lambda: names("1 Wolf {}\n", 10_001), "10,000 cards"),
    "code.txt": (
        "deck",
        lambda: codes.encode(Deck("keyforge", "", (Entry("Wolf", 10**9),))),
        "10,000 cards",
    ),
    "zlib.txt": ("deck", lambda: b"KF1-" + b32encode(zlib.compress(bytes(10**7))), "damaged"),
    "many.csv": ("cards", lambda: "name\n" + names("Wolf {}\n", 50_001), "50,000 cards"),
    "many.toml": ("cards", lambda: names('[[card]]\nname="{}"\n', 50_001), "50,000 cards"),
    "wide.csv": ("cards", lambda: "name,cost\nOx" + "," * 5_000_000, "4,000,000 values"),
    "bomb.xlsx": ("cards", xlsx_bomb, "200 MB"),
    "echo.xlsx": ("cards", xlsx_echo, "50,000,000 characters"),
    "deep.json": ("cards", lambda: "[" * 200_000, "too deeply"),
    "swarm.json": ("cards", lambda: "[" + "{}," * 15_000_000, "4,000,000 values"),
    "deep.toml": ("cards", lambda: "a = " + "[" * 200_000, "too deeply"),
    "dotted.toml": ("cards", lambda: "a." * 200_000 + "a = 1", "too deeply"),
}


@pytest.mark.parametrize("name", sampled(FILES, quick=("big.txt", "bomb.xlsx", "deep.json")))
def test_a_file_past_a_limit(capped, write, name):
    command, content, limit = FILES[name]
    path = write(name, content())
    run = capped(command, "check", "keyforge", path)
    path.unlink()
    assert run.status == 2 and limit in run.err


@pytest.mark.slow
def test_a_far_off_cell_costs_nothing(capped, write):
    sparse = workbook({"A1": "name", "A2": "Ox", "XFD1048576": "stray"}).getvalue()
    run = capped("cards", "list", "aurora", "--cards", write("sparse.xlsx", sparse), "--json")
    assert [card["name"] for card in run.json] == ["Ox"]


def test_a_deck_at_the_limit_is_read(listed):
    assert listed("10000 Wolf") == [(10_000, "Wolf", "main")]
