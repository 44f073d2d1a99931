"""The answers to `why`, `help` and `log`."""

from collections.abc import Iterable, Sequence

from basics.names import did_you_mean
from basics.text import fold
from referee.kernel.errors import Malformed
from referee.kernel.events import Event, cited
from referee.kernel.rulebook import Rulebook
from referee.kernel.view import View
from referee.language.interpreter import AnyInterpreter
from referee.language.verbs import TABLE_VERBS, TABLE_WORDS
from referee.table.history import LogLine
from referee.table.reply import told, worded


def why(heading: str, events: Sequence[Event], rulebook: Rulebook) -> list[str]:
    """List each event under its cause, and then the words of every rule that they cite."""
    lines = [heading]
    causes: list[int] = []
    for event in events:
        causes = [depth for depth in causes if depth < event.depth]
        arrow = "  " * (len(causes) - 1) + "└ " if causes else ""
        lines.append(f"  {arrow}{worded(event, rulebook)}")
        causes.append(event.depth)
    return lines + quotations(cited(events), rulebook)


def quotations(rule_ids: Iterable[str], rulebook: Rulebook) -> list[str]:
    return [f"{rulebook[rule_id].label}: {rulebook[rule_id].text}" for rule_id in rule_ids]


def log(log_lines: Iterable[LogLine], rulebook: Rulebook) -> list[str]:
    lines = []
    for each in log_lines:
        lines += [f"{each.number}> {each}", *(f"  {line}" for line in told(each.events, rulebook))]
    return lines


def help_now(interpreter: AnyInterpreter, view: View) -> list[str]:
    counters = [counter.name for counter in interpreter.game.counters if not counter.instead]
    other = fold(next(p.name for p in view.players if p.name != view.active))
    other = other if other.isalpha() else "p2"
    example = counters[1] if len(counters) > 1 else counters[0]
    always = {
        f"+3   {other} -2   {other} {example} =1": f"correct {', '.join(counters)}",
        "!LINE": "overrule the referee",
        "?LINE": "see what would happen",
        "show, quit": "on the screen: the whole position; leave",
    }
    return [
        "Now:",
        *_columns({offer.line: offer.meaning for offer in view.offers}),
        "At any time (join statements with ;):",
        *_columns(always | TABLE_VERBS),
        "All verbs:",
        *_columns(_verbs(interpreter)),
        _new_card(interpreter),
    ]


def help_on(interpreter: AnyInterpreter, word: str) -> list[str]:
    forms = _verbs(interpreter) | TABLE_VERBS
    verb = interpreter.verbs.get(fold(word))
    name = verb.name if verb else TABLE_WORDS.get(fold(word))
    if not name:
        names = [usage.split()[0] for usage in forms]
        raise Malformed(f"'{word}' is not a verb.{did_you_mean(word, names)}")
    lines = [f"{usage}: {meaning}" for usage, meaning in forms.items() if usage.split()[0] == name]
    if name in ("mark", "unmark"):
        return [*lines, f"Conditions: {' '.join(interpreter.game.conditions)}"]
    return [*lines, _new_card(interpreter)] if "CARD" in lines[0] else lines


def _new_card(interpreter: AnyInterpreter) -> str:
    words = " ".join(interpreter.vocabulary.spelled)
    return f"A new CARD is a known name, or [NAME] [N/N] with any of: {words}"


def _verbs(interpreter: AnyInterpreter) -> dict[str, str]:
    return {
        verb.usage: f"{verb.meaning} ({verb.short})" if verb.short else verb.meaning
        for verb in interpreter.verbs.values()
    }


def _columns(rows: dict[str, str]) -> list[str]:
    width = min(32, max(map(len, rows), default=0))
    return [f"  {left:<{width}}  {right}" for left, right in rows.items()]
