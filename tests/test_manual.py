"""The manual's examples run, its links lead somewhere, and every command is in it."""

import re
import shlex
from pathlib import Path

import pytest

from referee.cli import main
from scripts import house_rulings

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
BLOCK = re.compile(r"^```(\w*)(?: file=(\S+))?\n(.*?)^```$", re.M | re.S)


def text(page):
    return page.read_text(encoding="utf-8")


def shows(expected, printed):
    """`...` on a line stands for any lines. Where a line wraps depends on the terminal."""
    parts = re.split(r"^\.\.\.$", expected, flags=re.M)
    pattern = ".*".join(re.escape(" ".join(part.split())) for part in parts)
    return re.fullmatch(pattern, " ".join(printed.split()), re.S)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(text(page))], ids=lambda page: page.name
)
def test_the_examples_run(referee, tmp_path, monkeypatch, page):
    monkeypatch.setenv("COLUMNS", "80")
    for kind, file, body in BLOCK.findall(text(page)):
        if file:
            (tmp_path / file).parent.mkdir(exist_ok=True)
            (tmp_path / file).write_text(body, encoding="utf-8")
        elif kind == "python":
            exec(body, {})
        elif kind == "scenario":
            run = referee("judge", "-", stdin=body)
            assert run.status == 0, run.err
        for example in re.split(r"^\$ ", body, flags=re.M)[1:] if kind == "console" else ():
            command, _, expected = example.partition("\n")
            run = referee(*shlex.split(command, comments=True)[1:])
            assert run.status == 0, f"{command}\n{run.err}"
            assert not expected or shows(expected, run.out + run.err), f"{command}\n{run.out}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        headings = re.findall(r"^#+ (.*)", text(target), re.M) if anchor else []
        assert not anchor or anchor in [h.lower().replace(" ", "-") for h in headings], anchor


def test_the_readme_lists_every_page():
    assert [p.name for p in PAGES[1:] if f"(docs/{p.name})" not in text(PAGES[0])] == []


def test_the_house_rulings_are_those_of_the_rulebook():
    assert text(house_rulings.PAGE) == house_rulings.page()


def commands(command, path=()):
    yield path
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from commands(subcommand, (*path, name))


@pytest.mark.parametrize("path", list(commands(main.referee)), ids=" ".join)
def test_every_command_has_an_example_and_is_in_the_manual(referee, path):
    run = referee(*path, "--help")
    assert run.status == 0
    assert " ".join(["Example: referee", *path]) in " ".join(run.out.split())
    assert not re.search(r"<\w|[{}]|[<>]=|\w,?\.\.\.\n  \w+  ", run.out), "it is garbled or cut"
    assert " ".join(path) in "".join(map(text, PAGES))
