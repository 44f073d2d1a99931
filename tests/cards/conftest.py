import json

import openpyxl
import pytest


@pytest.fixture
def write(tmp_path):
    """Save text, bytes, JSON data or (for an xlsx) rows or sheets of rows."""

    def save(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if name.endswith(".xlsx") and not isinstance(content, bytes):
            book = openpyxl.Workbook()
            book.remove(book.active)
            for title, rows in (
                content if isinstance(content, dict) else {"Sheet1": content}
            ).items():
                sheet = book.create_sheet(title)
                for row in rows:
                    sheet.append(row)
            book.save(path)
        elif isinstance(content, bytes | str):
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
        else:
            path.write_text(json.dumps(content), encoding="utf-8")
        return path

    return save


@pytest.fixture
def listed(referee, write):
    """What `deck show` makes of a file: (count, name, section) for each card."""

    def show(content, name="deck.txt", game="aether", options=()):
        run = referee("deck", "show", game, write(name, content), "--json", *options)
        assert run.status == 0, run.err
        return [(card["count"], card["name"], card["section"]) for card in run.json["cards"]]

    return show


@pytest.fixture
def cards_of(referee, write):
    """What `cards list` makes of a file."""

    def show(content, name="set.csv", game="aether"):
        run = referee("cards", "list", game, "--cards", write(name, content), "--json")
        assert run.status == 0, run.err
        return run.json

    return show
