import json

import pytest

from referee.cli.printing.job import Progress
from tests.paper.measure import Pdf


@pytest.fixture(autouse=True)
def no_progress(monkeypatch):
    """What a job writes on standard error must not depend on how busy the machine is."""
    monkeypatch.setattr(Progress, "PATIENCE", 1000)


@pytest.fixture
def printed(referee, tmp_path):
    """`referee print ...`, which must succeed, and the PDF that it makes."""

    def run(*arguments):
        done = referee("print", *arguments, "-o", "out.pdf")
        assert done.status == 0, done.err
        return Pdf(tmp_path / "out.pdf", done)

    return run


@pytest.fixture
def card_set(tmp_path):
    """Write cards, given as dictionaries, to a TOML file."""

    def value(item):
        if isinstance(item, dict):
            return "{" + ", ".join(f"{key} = {value(v)}" for key, v in item.items()) + "}"
        if isinstance(item, list):
            return "[" + ", ".join(map(value, item)) + "]"
        return json.dumps(item, ensure_ascii=False)

    def write(*cards):
        tables = ["\n".join(f"{key} = {value(v)}" for key, v in card.items()) for card in cards]
        path = tmp_path / "set.toml"
        path.write_text("".join(f"[[card]]\n{table}\n" for table in tables), encoding="utf-8")
        return path

    return write
