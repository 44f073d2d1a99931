"""Every file is written whole or not at all, and never over what the user made."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
import pytest
from reportlab.pdfgen.canvas import Canvas

from basics.errors import BadInput
from basics.files import append_text, write_texts
from tests.paper.measure import picture

resource = pytest.importorskip("resource")
PRINT = ("print", "calibration", "-o")


def full_disk():
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))


def add_scenario(path, text):
    append_text(path, text, "a scenario file", lambda old: old.startswith("game "))


def someone_elses(path):
    canvas = Canvas(str(path))
    canvas.showPage()
    canvas.save()


def saved_anew(path):
    pypdfium2.PdfDocument(path.read_bytes()).save(path)


def annotated(path):
    path.write_bytes(path.read_bytes() + b"99 0 obj\n<< >>\nendobj\nstartxref\n9\n%%EOF\n")


@pytest.mark.parametrize("edit", [someone_elses, saved_anew, annotated])
def test_only_an_unedited_printout_is_replaced(referee, edit):
    assert [referee(*PRINT, "out.pdf").status for _ in range(2)] == [0, 0]
    edit(path := Path("out.pdf"))
    before = path.read_bytes()
    run = referee(*PRINT, path)
    assert run.status == 2 and "another name" in run.err and path.read_bytes() == before


def test_a_link_and_permissions_stay(referee):
    referee(*PRINT, real := Path("real.pdf"))
    real.chmod(0o600)
    Path("link.pdf").symlink_to(real)
    before = real.read_bytes()
    assert referee(*PRINT, "link.pdf", "--paper", "letter").status == 0
    assert Path("link.pdf").is_symlink() and real.read_bytes() != before
    assert real.stat().st_mode & 0o777 == 0o600


def test_standard_output_gets_the_pdf_alone(tmp_path):
    (path := tmp_path / "log").write_bytes(b"earlier\n")
    with path.open("ab") as log:
        subprocess.run([sys.executable, "-m", "referee", *PRINT, "/dev/stdout"], stdout=log)
    assert path.read_bytes().startswith(b"earlier\n%PDF") and path.read_bytes().endswith(b"EOF\n")


def test_a_full_disk_changes_nothing(tmp_path, home):
    first, second, scenario = (tmp_path / name for name in ("1.txt", "2.txt", "s.txt"))
    write_texts({first: "one", second: "two", scenario: "game aurora\n"}, home)
    script = """if True:
        from contextlib import suppress
        from basics.files import *
        with suppress(BadInput):
            write_texts({Path("1.txt"): "new", Path("2.txt"): "x" * 2000}, Path("home"))
        append_text(Path("s.txt"), "x" * 2000, "a scenario file", bool)"""
    run = subprocess.run(
        [sys.executable, "-Bc", script], cwd=tmp_path, preexec_fn=full_disk, capture_output=True
    )
    assert b"Cannot write s.txt: File too large" in run.stderr
    left = {path.name: path.read_text() for path in tmp_path.iterdir() if path.is_file()}
    assert left == {"1.txt": "one", "2.txt": "two", "s.txt": "game aurora\n"}


def test_a_picture_is_not_cut_short_by_a_full_disk(process, tmp_path):
    """The converted picture is stored apart from the PDF, where there may be less room."""
    picture(tmp_path / "wolf.png")
    run = process("print", "images", "wolf.png", "-o", "/dev/stdout", preexec_fn=full_disk)
    assert (run.status, run.out) == (2, "") and "no room for its pictures" in run.err


@pytest.mark.skipif(not Path("/dev/shm").is_mount(), reason="needs a second disk")
def test_a_pdf_is_on_another_disk_before_it_is_said_to_be(referee, monkeypatch):
    flushed = []
    monkeypatch.setattr(os, "fsync", lambda file: flushed.append(os.fstat(file).st_size))
    with TemporaryDirectory(dir="/dev/shm") as stick:
        assert referee(*PRINT, path := Path(stick, "out.pdf")).status == 0
        assert flushed == [path.stat().st_size]


def test_one_edited_list_stops_them_all(tmp_path, home):
    first, second = tmp_path / "out" / "1.txt", tmp_path / "out" / "2.txt"
    for text in ("one", "two"):
        write_texts({first: text, second: text}, home)
    second.write_text("mine")
    with pytest.raises(BadInput, match=r"2\.txt is not replaced"):
        write_texts({first: "three", second: "three"}, home)
    assert (first.read_text(), second.read_text()) == ("two", "mine")


def test_an_input_is_kept(tmp_path, home):
    write_texts({(path := tmp_path / "list.txt"): "one"}, home)
    with pytest.raises(BadInput, match="is read by this command"):
        write_texts({path: "two"}, home, inputs=[Path(os.path.relpath(path))])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_edited_scenario_is_added_to(tmp_path, encoding):
    (path := tmp_path / "s.txt").write_bytes("game aurora Zoë Bo\r\n# mine".encode(encoding))
    add_scenario(path, "# Æmber → 3\n")
    assert (
        path.read_bytes().decode("utf-8-sig") == "game aurora Zoë Bo\r\n# mine\r\n# Æmber → 3\r\n"
    )


@pytest.mark.parametrize("content", [b"\x89PNG\r\n\x1a\n\0\0", b"SQLite format 3\0", b"3 Wolf\n"])
def test_nothing_is_added_to_another_kind_of_file(tmp_path, content):
    (path := tmp_path / "s.txt").write_bytes(content)
    with pytest.raises(BadInput, match="not a scenario file"):
        add_scenario(path, "game aurora Ann Bo\n")
    assert path.read_bytes() == content
