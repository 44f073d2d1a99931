"""Completion. The parser reads what is there, and reports what it would have taken next."""

from contextlib import suppress
from typing import Any

from basics.errors import BadInput
from basics.text import fold
from referee.kernel.errors import Refusal
from referee.kernel.view import Completion
from referee.language.choosing import CHOOSE
from referee.language.interpreter import Interpreter
from referee.language.parser import parse
from referee.language.reader import Context, Reader, Suggestion
from referee.language.verbs import TABLE_VERBS
from referee.language.words import MAX_LINE, Word, split

_LONGEST_PHRASE = 5


def complete(
    interpreter: Interpreter[Any], state: Any, context: Context, line: str
) -> list[Completion]:
    """Return the ways in which the last word or name of a half-typed line could go on."""
    onlookers = context.seat is None
    if len(line) > MAX_LINE or (onlookers and interpreter.secret_spans(line + "x")):
        return []
    words = split(line, len(line) - len(line.lstrip("!? ")))
    while ";" in (keys := [word.key for word in words]):
        words = words[keys.index(";") + 1 :]
    if not words or words[-1].end < len(line) or words[-1].key == ",":
        words.append(Word("", len(line), len(line)))
    found: dict[str, Completion] = {}
    for at in range(max(0, len(words) - _LONGEST_PHRASE), len(words)):
        typed = line[words[at].start :]
        stem = fold(typed.lstrip('"')) + (" " if typed.endswith(" ") else "")
        reader = Reader(interpreter.game, state, context, line, words[:at])
        for suggestion in _expected(interpreter, reader, stem):
            if fold(suggestion.text.strip('"')).startswith(stem):
                completion = Completion(suggestion.text, len(typed), suggestion.meaning)
                found.setdefault(suggestion.text, completion)
    return list(found.values())


def _expected(interpreter: Interpreter[Any], reader: Reader, stem: str) -> list[Suggestion]:
    with suppress(BadInput, Refusal):
        if not reader.words:
            CHOOSE.arguments[0](reader)
    with suppress(BadInput, Refusal):
        parse(reader, interpreter.verbs)
    end = len(reader.words)
    suggestions = [s for at, suggest in reader.expected if at == end for s in suggest(stem)]
    if not reader.words:
        suggestions += [Suggestion(use.split()[0], what) for use, what in TABLE_VERBS.items()]
    return suggestions
