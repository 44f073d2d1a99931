"""What the prompt shows of a secret, at every keystroke."""

import pytest
from prompt_toolkit.document import Document
from prompt_toolkit.layout.processors import TransformationInput

from referee.table.table import Table
from referee.terminal.screen.prompt import Prompt
from tests.screen.terminal import TAB

LEFT = "\x1b[D"


@pytest.fixture
def shown(referee):
    """Gives what the prompt shows of a line, and the cursor's column."""

    def show(game, line, cursor=None):
        if game not in prompts:
            referee("new", game, "Ann", "Bo", "--first", "Ann", "--name", game)
            prompts[game] = Prompt(Table.open(game), [], "utf-8")
        typed = TransformationInput(None, Document(line), 0, None, [], 80, 1)
        drawn = prompts[game].apply_transformation(typed)
        return drawn.fragments[0][1], drawn.source_to_display(cursor or len(line))

    prompts = {}
    return show


@pytest.mark.parametrize(
    ("game", "before", "secret", "after"),
    [
        ("aurora", "d b1 ", "Old Spy 2/2 1", ""),
        ("aurora", "d ", "Old Spy 2/2", " b1"),
        ("aurora", "!bo deploy B1 ", '"Spy" 2/2', "; e"),
        ("aurora", "?d b1 ", "Spy 2/2", ""),
        ("aurora", "put ann b1 ", "Spy 2/2", ""),
        ("aurora", "put ann ", "Spy 2/2", " b1"),
        ("aurora", "put ", "Bog Spy 2/2", " b1"),
        ("aurora", "undo; given bo b1 ", "Spy 2/2", ""),
        ("aurora", "given bo ", "Spy 2/2", " b1"),
        ("aether", "recall ", "flux fire", ""),
        ("aether", "bo recall ", "Old Wyvern", "; ok"),
    ],
)
def test_a_secret_looks_the_same_at_every_keystroke(shown, game, before, secret, after):
    masked = before + "•••"
    line = before + secret + after
    for typed in range(len(before) + 1, len(before + secret) + 1):
        assert shown(game, line[:typed]) == (masked, len(masked))
        assert shown(game, line, cursor=typed) == (masked + after, len(masked))


@pytest.mark.parametrize(
    "line",
    ["d f1 Scout 1/1 1", "d Scout 1/1 f1", "d b1 ? 2", "given turn 5", "note d b1 Spy", "help d x"],
)
def test_what_is_no_secret_is_shown(shown, line):
    assert shown("aurora", line) == (line, len(line))


def test_the_hint_teaches_the_masked_order_and_never_completes_a_secret(table):
    screen = table("aurora Ann Bo --deck Ann=masque", "given turn 19", "d f1 1/1")
    screen.press("d ").until(lambda: "deploy SPACE CARD" in screen.hint)
    screen.press("ves" + TAB + "b1").until(lambda: screen.prompt == "Ann › d ••• b1")
    screen.press(LEFT * 6 + "\x05\r").see("deploys a unit to b1")
    assert b"esp" not in screen.output
