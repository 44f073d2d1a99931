"""Rule ids after a sentence. They never cost a row: `why` has them all."""

from collections.abc import Sequence

from referee.kernel.rulebook import Rulebook
from referee.terminal.drawing.ink import MUTED
from referee.terminal.drawing.lines import Line, length, text, wrapped


def with_rules(
    line: Line, rule_ids: Sequence[str], rulebook: Rulebook, width: int, indent: int
) -> list[Line]:
    """Wrap a line, and add the ids that fit its last row. A house ruling is the last to go."""
    *rows, last = wrapped(line, width, indent)
    labels = [rulebook.cite([rule_id])[1:-1] for rule_id in dict.fromkeys(rule_ids)]
    remarked = sorted(labels, key=lambda label: " " not in label)
    forms = [", ".join(labels)] if labels else []
    forms += [f"{', '.join(remarked[:count])}…" for count in range(len(labels) - 1, 0, -1)]
    forms += [label.partition(" ")[2] for label in remarked[:1] if " " in label]
    citations = (text(f" ({form})", MUTED) for form in forms)
    return [*rows, last + next((c for c in citations if length(last + c) <= width), ())]
