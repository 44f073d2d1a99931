"""`ask`: answer a rules question."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from basics.encoding import input_line
from basics.errors import BadInput
from basics.files import append_text
from basics.text import plain
from basics.wording import listed
from cardsets import limits
from cardsets.schema import TITLES, game_named
from referee.cli.output import NOT_UNDERSTOOD, complain, say, say_json
from referee.cli.parameters import PATH, cards_option, completer, json_flag
from referee.cli.tables import libraries, open_table, save_names
from referee.judge.ask import Judge
from referee.judge.questions.answer import Answer
from referee.terminal.ask import prompted, wrapped


# `-3` and `-1/-1` are words of the question.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument(
    "game",
    required=False,
    shell_complete=completer(TITLES.keys),
    help=f"{listed(TITLES, 'or')}. It can be left out with --save.",
)
@click.argument("words", nargs=-1, help="With none, ask one question after another.")
@click.option(
    "--scenario",
    metavar="FILE",
    type=PATH,
    help="Add the understood position to a file for `judge`.",
)
@click.option(
    "--save", metavar="SAVE", shell_complete=completer(save_names), help="Ask about a saved game."
)
@click.option(
    "--rule", "house_rules", metavar="K=V", multiple=True, help="A house rule, as in `new`."
)
@cards_option
@json_flag
def ask(
    game: str | None,
    words: Sequence[str],
    scenario: Path | None,
    save: str | None,
    house_rules: Sequence[str],
    card_files: Sequence[Path],
    as_json: bool,
) -> None:
    """Answer a rules question, by running the engine where it can.

    Example: referee ask aurora my 3 atk hits his 4 def does it die
    """
    typed = [*([] if game is None else [game]), *words]
    if option := next((word for word in typed if word[:2] == "--" and word[2:3]), None):
        raise BadInput(f"There is no option {option}. See: referee ask --help")
    if save is None:
        judge, words = _judge(game, card_files, house_rules), typed[1:]
    elif house_rules or card_files:
        raise BadInput(
            "A saved game has its own house rules and cards. Leave out --rule and --cards."
        )
    else:
        judge = _judge_of(save)
        words = _without_game(typed, judge.game)
    at_a_terminal = sys.stdin.isatty() and sys.stdout.isatty() and not as_json
    unread, answer = False, None
    for question in [" ".join(words)] if words else _questions(judge.game):
        is_a_fix = at_a_terminal and not words and question.lower() == "fix"
        try:
            answer = answer if is_a_fix else judge.ask(question)
        except BadInput as error:
            complain(str(error))
            unread = True
            continue
        if answer is None or (is_a_fix and not answer.form):
            complain("There is no position to correct.")
            continue
        if not is_a_fix:
            _show(answer, as_json=as_json, is_one_of_many=not words)
        if at_a_terminal and (is_a_fix or not answer.is_decided):
            answer = _corrected(answer, judge)
        if scenario:
            _keep(scenario, question, answer)
    sys.exit(NOT_UNDERSTOOD if unread else 0)


def _judge(game: str | None, cards: Sequence[Path], house_rules: Sequence[str]) -> Judge:
    if game is None:
        raise BadInput("Name the game, or give --save. See: referee ask --help")
    known = libraries(cards)(game := game_named(game))
    if cards:
        len(known)  # A bad file is reported now, and not at the first question that names a card.
    return Judge(game, known, house_rules)


def _judge_of(save: str) -> Judge:
    from referee.judge.live import LiveJudge

    return LiveJudge(open_table(save))


def _without_game(typed: list[str], game: str) -> list[str]:
    """With a save, the question may or may not follow the name of its game."""
    if not typed or typed[0].lower() not in TITLES:
        return typed
    if typed[0].lower() != game:
        raise BadInput(f"That save is a game of {TITLES[game]}, not of {TITLES[typed[0].lower()]}.")
    return typed[1:]


def _show(answer: Answer, *, as_json: bool, is_one_of_many: bool) -> None:
    if not as_json:
        say(wrapped([*answer.lines(), ""] if is_one_of_many else answer.lines()))
    elif is_one_of_many:
        say(json.dumps(answer.as_json()))
    else:
        say_json(answer.as_json())


def _corrected(answer: Answer, judge: Judge) -> Answer:
    """Let the judge correct the answer's form, if it has one, and show what comes of that."""
    if not answer.form:
        return answer
    import asyncio

    from referee.terminal.form_editor import FormEditor

    if corrected := asyncio.run(FormEditor(answer.form, judge.restate).run()):
        say(wrapped(["", *corrected.lines()]))
    return corrected or answer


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
