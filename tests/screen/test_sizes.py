"""Positions from random games, in windows of every size."""

from functools import partial
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.terminal.drawing.ink import printable
from referee.terminal.drawing.lines import length, text, wrapped
from referee.terminal.position import Position
from referee.terminal.screen.frame import Frame
from referee.terminal.screen.open_table import OpenTable
from scripts.random_games.harness import RandomGame
from scripts.random_games.players import SECRET

SECRETS = {"aether": "Wyvern", "aurora": "Lurker 4/3", "keyforge": ""}


def words(rows):
    return "\n".join(printable(row, "utf-8", colour=False) for row in rows)


def play(game, seed, lines):
    """An open table, after each line of a random game."""
    random_game = RandomGame(game, seed, thorough=False)
    opened = OpenTable(random_game.table)
    for _ in range(lines):
        if opened.table.state.result:
            return
        opened.run(random_game.player.line(opened.table.state).replace(SECRET, SECRETS[game]))
        yield opened


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("game", SECRETS)
def test_every_position_fits_every_window(game, seed):
    dice, frame = Random(seed), None
    for opened in play(game, seed, 70):
        frame, view = frame or Frame(opened, "utf-8"), opened.view()
        usual = words(frame.draw(80, 22))
        assert f"Turn {view.turn}: {view.active}" in usual
        assert all(player.name in usual for player in view.players)
        whole = words(Position(view, "utf-8").whole(80, big=False))
        assert all(card.handle in whole for card in view.cards if card.zone != "delayed")

        dice.choice([frame.close, frame.read_position, partial(frame.scroll, pages=-1)])()
        width, height = dice.randint(1, 200), dice.randint(1, 60)
        rows = frame.draw(width, height)
        if width >= 30 and height >= 8:
            assert len(rows) == height
            assert max(map(length, rows)) <= width, words(rows)


def test_an_unexpected_fault_is_reported_and_play_goes_on():
    opened = next(play("keyforge", 0, 1))
    opened.table.asker = lambda table, question: 1 / 0
    assert opened.run("ask anything") is None
    assert "A fault in the referee" in words(Frame(opened, "utf-8").draw(80, 22))
    assert opened.run("p1 +1").changed


@given(st.text("ab 稲→\u0301", max_size=60), st.integers(2, 30), st.integers(0, 20))
def test_wrapping_loses_nothing_and_keeps_to_its_width(said, width, indent):
    rows = wrapped(text(said), width, indent)
    assert max(map(length, rows)) <= width
    assert "".join(words(rows).split()) == said.replace(" ", "")
