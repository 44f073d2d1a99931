"""The grammar of KeyForge's card text. Each module adds the patterns of some kinds of phrase."""

from cardsets.abilities.keyforge.grammar import (
    abilities,
    amounts,
    cards,
    clauses,
    conditions,
    constants,
    effects,
    qualities,
    selectors,
    sentences,
    triggers,
)
from cardsets.abilities.keyforge.grammar.terms import GRAMMAR

__all__ = [
    "GRAMMAR",
    "abilities",
    "amounts",
    "cards",
    "clauses",
    "conditions",
    "constants",
    "effects",
    "qualities",
    "selectors",
    "sentences",
    "triggers",
]
