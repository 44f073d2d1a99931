import pytest

from tests.screen.terminal import Terminal


@pytest.fixture
def terminal():
    """Starts the real command in a pseudo-terminal."""
    started = []

    def start(*arguments, **settings):
        started.append(Terminal(*arguments, **settings))
        return started[-1]

    yield start
    for each in started:
        each.close()


@pytest.fixture
def table(terminal, referee):
    """Opens the screen on a new game, after some lines. The first player named goes first."""

    def sit_down(game, *lines, **settings):
        words = game.split() if isinstance(game, str) else game
        assert referee("new", *words, "--first", "p1").status == 0
        if lines:
            run = referee("do", *lines)
            assert run.status == 0, run.err
        screen = terminal("play", **settings)
        return screen.until(lambda: "help" in screen.hint and screen.prompt)

    return sit_down
