"""`ask`: answer a rules question."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from basics.encoding import input_line
from basics.errors import BadInput
from basics.files import append_text
from basics.text import plain
from cardsets import limits
from referee.cli.output import NOT_UNDERSTOOD, complain, say, say_json
from referee.cli.parameters import CardFiles, GameName, JsonFlag, commands
from referee.cli.tables import libraries
from referee.judge.ask import Judge
from referee.judge.questions.answer import Answer
from referee.terminal.ask import prompted, wrapped

app = commands()


# `-3` and `-1/-1` are words of the question.
@app.command(context_settings={"ignore_unknown_options": True})
def ask(
    game: GameName,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORDS", help="With none, ask one question after another."),
    ] = None,
    scenario: Annotated[
        Path | None,
        typer.Option(
            "--scenario", metavar="FILE", help="Add the understood position to a file for `judge`."
        ),
    ] = None,
    house_rules: Annotated[
        list[str] | None, typer.Option("--rule", metavar="K=V", help="A house rule, as in `new`.")
    ] = None,
    cards: CardFiles = None,
    as_json: JsonFlag = False,
) -> None:
    """Answer a rules question, by running the engine where it can.

    Example: referee ask aurora my 3 atk hits his 4 def does it die
    """
    if option := next((word for word in words or () if word[:2] == "--" and word[2:3]), None):
        raise BadInput(f"There is no option {option}. See: referee ask --help")
    known = libraries(cards)(game)
    if cards:
        len(known)  # A bad file is reported now, and not at the first question that names a card.
    judge = Judge(game, known, house_rules or ())
    unread = False
    for question in [" ".join(words)] if words else _questions(game):
        try:
            answer = judge.ask(question)
        except BadInput as error:
            complain(str(error))
            unread = True
            continue
        if as_json and words:
            say_json(answer.as_json())
        elif as_json:
            say(json.dumps(answer.as_json()))  # A line for each question.
        else:
            say(wrapped(answer.lines()) + "\n" * (not words))
        if scenario:
            _keep(scenario, question, answer)
    raise typer.Exit(NOT_UNDERSTOOD if unread else 0)


def _questions(game: str) -> Iterator[str]:
    if sys.stdin.isatty():
        return prompted(game)
    return filter(None, map(str.strip, iter(lambda: input_line(limits.FILE_BYTES), None)))


def _keep(path: Path, question: str, answer: Answer) -> None:
    """The file is only added to, so that no earlier ruling is lost."""
    if not answer.scenario:
        complain(f"No position was run for that, so nothing was added to {path}.")
        return
    lines = ("", f"# {plain(question)}", f"# {answer.verdict}", *answer.scenario, "")
    append_text(path, "\n".join(lines), "a scenario file", _is_scenario)
    complain(f"Added to {path}. Run it with: referee judge {path}")


def _is_scenario(text: str) -> bool:
    """Say whether a file has only comments so far, or begins a game."""
    lines = (line.strip() for line in text.splitlines())
    first = next((line for line in lines if line and not line.startswith("#")), "game")
    return first.split()[0].lower() == "game"
