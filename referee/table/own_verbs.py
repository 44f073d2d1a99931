"""The table's own verbs, which look at the game or move through its history."""

from collections.abc import Callable
from functools import partial

from basics.text import fold
from basics.wording import counted
from referee.kernel.errors import Malformed, Refusal
from referee.kernel.events import BY_HAND, Event, delta
from referee.kernel.view import View
from referee.language import permissions
from referee.language.arguments import whole_number
from referee.language.verbs import TABLE_WORDS
from referee.language.words import split
from referee.table import explain, lookup
from referee.table.card_text import read_card
from referee.table.history import secret_was_shown
from referee.table.reply import Reply
from referee.table.saved_game import SavedGame


def begins(line: str) -> bool:
    return _verb(line) is not None


def only_looks(line: str) -> bool:
    """Say whether a line needs no lock on the save."""
    verb = _verb(line)
    return verb == "ask" or (verb not in (None, "undo", "redo") and ";" not in line)


def run(table: SavedGame, line: str, seat: int | None) -> tuple[Reply, str]:
    """Carry out the line's first statement, and give back the rest of it."""
    verb, words = _verb(line), split(line)
    assert verb
    if verb == "ask":
        statement, rest = line.partition(" # ")[0], ""
    else:
        end = next((word.start for word in words if word.key == ";"), None)
        statement, rest = line[: end or words[-1].end], line[end:].lstrip("; ") if end else ""
    reply = _VERBS[verb](table, seat, statement[words[0].end :].strip())
    reply.line = statement
    return reply, rest


def _verb(line: str) -> str | None:
    return TABLE_WORDS.get(fold(line.partition(";")[0].partition(" ")[0]))


def _count(typed: str, default: int) -> int:
    if (count := whole_number(typed) if typed else default) < 1:
        raise Malformed(f"'{typed}' is not a number of lines.")
    return count


def _travel(verb: str, table: SavedGame, seat: int | None, typed: str) -> Reply:
    """Undo or redo some lines."""
    before = table.view()
    events: list[Event] = []
    for moved in range(_count(typed, 1)):
        if not (entry := table.save.undo() if verb == "undo" else table.save.redo()):
            most = f"only {counted(moved, 'line')}" if moved else "nothing"
            raise Refusal(BY_HAND, f"There is {most} to {verb}.")
        permissions.check_undo(seat, entry.speaker, entry.showed)
        events.append(Event((), f"{verb.title()}ne: {entry.line}"))
        if entry.showed and verb == "undo":
            events.append(secret_was_shown(entry))
    table.refresh()
    events += [Event((), text, depth=1) for text in _differences(table, before, table.view())]
    return Reply(events=events, changed=True)


def _differences(table: SavedGame, before: View, after: View) -> list[str]:
    changes = [
        delta(new.name, table.game.label(counter), old.counters[counter], value)
        for old, new in zip(before.players, after.players, strict=True)
        for counter, value in new.counters.items()
        if value != old.counters[counter]
    ]
    if (before.turn, before.active, before.phase) != (after.turn, after.active, after.phase):
        changes.append(f"Turn {after.turn}: {after.active}, {after.phase}")
    return changes


def _why(table: SavedGame, seat: int | None, _: str) -> Reply:
    if refusal := table.refusals.get(seat):
        quoted = explain.quotations(refusal.rules, table.rulebook)
        final = refusal.final or seat is not None
        advice = [] if final else ["Put ! before the line to overrule the referee."]
        return Reply(text=[f"Refused: {refusal}", *quoted, *advice])
    (last,) = table.log(seat, 1)
    return Reply(text=explain.why(f"> {last}", last.events, table.rulebook))


def _rule(table: SavedGame, seat: int | None, typed: str) -> Reply:
    if not typed:
        raise Malformed("A rule's id, or some words, is missing. The form is: rule ID")
    rulebook = table.rulebook
    found = lookup.by_id(rulebook, typed) or lookup.search(rulebook, typed)
    if not found:
        raise Malformed(f"No rule mentions '{typed}'.")
    text = explain.quotations((rule.id for rule in found), rulebook)
    if len(found) == 1:
        others = (rule.id for rule in rulebook.section(found[0].section) if rule != found[0])
        text += ["", f"The rest of {found[0].section}:", *explain.quotations(others, rulebook)]
    return Reply(text=text)


def _ask(table: SavedGame, seat: int | None, question: str) -> Reply:
    if not question:
        raise Malformed("The question is missing. The form is: ask WORDS")
    return table.ask(question)


def _card(table: SavedGame, seat: int | None, typed: str) -> Reply:
    return Reply(text=read_card(table.state, table.public_catalog(seat), typed))


def _log(table: SavedGame, seat: int | None, typed: str) -> Reply:
    return Reply(text=explain.log(table.log(seat, _count(typed, 10)), table.rulebook))


def _help(table: SavedGame, seat: int | None, word: str) -> Reply:
    if word:
        return Reply(text=explain.help_on(table.interpreter, word))
    return Reply(text=explain.help_now(table.interpreter, table.view(seat)))


_VERBS: dict[str, Callable[[SavedGame, int | None, str], Reply]] = {
    "undo": partial(_travel, "undo"),
    "redo": partial(_travel, "redo"),
    "why": _why,
    "rule": _rule,
    "card": _card,
    "ask": _ask,
    "log": _log,
    "help": _help,
}
