"""Finding rules, by id or by words."""

import re
import sqlite3
from contextlib import closing

from cardsets.names import did_you_mean, fold
from referee.kernel.errors import Malformed
from referee.kernel.rulebook import Rule, Rulebook

_ID = re.compile(r"(?:([a-z]{2})[- ]?)?([0-9]+(?:\.[0-9]+)?)")


def by_id(rulebook: Rulebook, typed: str) -> list[Rule] | None:
    """The rule with an id (`TA-5.2`, `5.2`), a section's rules (`TA-5`), or None for other words."""
    if not (form := _ID.fullmatch(fold(typed))):
        return None
    wanted = f"{(form[1] or next(iter(rulebook)).id[:2]).upper()}-{form[2]}"
    if found := [rule for rule in rulebook if f"{rule.id}.".startswith(f"{wanted}.")]:
        return found
    advice = did_you_mean(wanted, [rule.id for rule in rulebook])
    raise Malformed(f"This game has no rule {wanted}.{advice}")


def search(rulebook: Rulebook, words: str, limit: int = 8) -> list[Rule]:
    """The rules that some words fit best, by BM25."""
    if not (terms := re.findall(r"\w+", fold(words))[:50]):
        return []
    with closing(sqlite3.connect(":memory:")) as index:
        index.execute("CREATE VIRTUAL TABLE rule USING fts5(id UNINDEXED, text, tokenize=porter)")
        index.executemany(
            "INSERT INTO rule VALUES (?, ?)", [(r.id, fold(r.text)) for r in rulebook]
        )
        found = index.execute(
            "SELECT id FROM rule WHERE rule MATCH ? ORDER BY rank LIMIT ?",
            (" OR ".join(f'"{term}"' for term in terms), limit),
        )
        return [rulebook[rule_id] for (rule_id,) in found]
