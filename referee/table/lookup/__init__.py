"""Finding rules, by id or by words."""

import re

from basics.names import did_you_mean
from basics.text import fold
from referee.kernel.errors import Malformed
from referee.kernel.rulebook import Rule, Rulebook

_ID = re.compile(r"(?:([a-z]{2})[- ]?)?([0-9]+(?:\.[0-9]+)?)")


def by_id(rulebook: Rulebook, typed: str) -> list[Rule] | None:
    """The rule with an id (`TA-5.2`, `5.2`), a section's rules (`TA-5`), or else None."""
    if not (form := _ID.fullmatch(fold(typed))):
        return None
    wanted = f"{(form[1] or _prefix(rulebook)).upper()}-{form[2]}"
    if found := [rule for rule in rulebook if f"{rule.id}.".startswith(f"{wanted}.")]:
        return found
    advice = did_you_mean(wanted, [rule.id for rule in rulebook])
    raise Malformed(f"This game has no rule {wanted}.{advice}")


def search(rulebook: Rulebook, words: str, limit: int = 8) -> list[Rule]:
    """The rules that some words fit best. Slang and slips of the fingers are understood."""
    from referee.table.lookup.ranking import index

    rules = index(rulebook.game)
    return [hit.rule for hit in rules.rank(rules.lexicon.read(words))[:limit]]


def _prefix(rulebook: Rulebook) -> str:
    return next(iter(rulebook)).id[:2]
