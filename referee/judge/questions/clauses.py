"""Which words of a question do the asking, and what sort of answer they want."""

from typing import Literal

from referee.table.lookup.lexicon import PAUSE

Form = Literal["yes_no", "number", "open"]

_HELPERS = ("do", "can", "is", "must")
_ASKERS = ("how_many", "what", "which", "who", "where", "why", "how", "explain")
_PRONOUNS = ("i", "he", "it", "we")
_SUBJECTS = (*_PRONOUNS, "my", "his", "both", "creature", "attacker", "blocker")
_ANTECEDENTS = ("creature", "player", "card", "previous", "following", "he", "power", "def")
_CONDITIONS = (PAUSE, "if", "when", "after", "unless")
_ABOUT_THE_REST = {"is", "can", "do", "i", "it", "ok", "illegal", "still", "work"}
RESOURCES = ("life", "essence", "aether", "amber", "chain", "card", "hand", "secs", "minute")
_COUNTED = {*RESOURCES, "damage", "key", "gem", "day", "pack", "column", "house", "phase"}
_COUNTING = ("get", "give", "draw", "have", "take", "deal", "with", "on", "cost", "need")


def asking(words: list[str]) -> tuple[range, Form]:
    everything = range(len(words))
    if (start := start_of(words)) is None:
        return everything, "yes_no" if "ok" in words[-3:] or _seeks_assent(words) else "open"
    stop = next((at for at in range(start + 2, len(words)) if words[at] in _CONDITIONS), len(words))
    asked = words[start:stop]
    if asked[0] not in (*_HELPERS, "have"):
        return range(start, stop), "number" if asked[0] == "how_many" else "open"
    if "or" in asked or words[stop : stop + 2] == [PAUSE, "or"]:
        return range(start, stop), "open"
    return everything if {*asked} <= _ABOUT_THE_REST else range(start, stop), "yes_no"


def _seeks_assent(words: list[str]) -> bool:
    """`Damage stays, right?` After a denial, a yes could be taken either way."""
    a_direction = words[-2:-1] in (["to"], ["on"], ["my"], ["his"], ["from"], ["or"], ["go"])
    return words[-1:] == ["right"] and not (a_direction or {"not", "nothing", "or"} & {*words})


def start_of(words: list[str]) -> int | None:
    """A word such as `what`; or else a helper verb, best of all one that begins a clause."""
    leading: list[int] = []
    inverted: list[int] = []
    bare: list[int] = []
    padded = [PAUSE, *words, PAUSE, PAUSE, PAUSE]
    for at in range(len(words)):
        before, word, after, then = padded[at : at + 4]
        relative = word in ("who", "which", "where") and before in _ANTECEDENTS
        if word in _ASKERS and not (relative or leading or before in ("said", "look")):
            return at
        if before == PAUSE and (
            word in ("how_many", "what") or (word == "when" and after in _HELPERS)
        ):
            return at
        if before == PAUSE and (word in _HELPERS or (word == "have" and after in _PRONOUNS)):
            # `Didn't block, ...` tells; `doesn't it ...` asks.
            unblocked = then == "block" and padded[at + 4] in ("creature", "attacker")
            asks = then in (*_SUBJECTS, "flying") or unblocked
            leading += [at] * (after != "not" or (asks and not inverted))
        elif word in _HELPERS and _is_inverted(before, word, after):
            inverted.append(at)
        elif word == "do" and after not in ("not", PAUSE):
            bare.append(at)
    found = leading or inverted or bare
    return found[-1] if found else None


def _is_inverted(before: str, helper: str, after: str) -> bool:
    return after in _PRONOUNS or (after in _SUBJECTS and before not in _PRONOUNS and helper != "is")


def as_count(words: list[str]) -> tuple[list[str], int] | None:
    """A yes-or-no question about a number, as the question for that number; and the number."""
    clause, form = asking(words)
    numbers = [at for at in clause if words[at].isdecimal() and len(words[at]) < 5]
    if form != "yes_no" or not numbers or words[clause.start] not in ("do", "is"):
        return None
    at = numbers[0]
    noun = [word for word in words[at + 1 : at + 2] if word in _COUNTED]
    if "ok" in words or not (words[at - 1] in _COUNTING or (noun and words[clause.start] == "is")):
        return None
    rest = [*words[clause.start : at], *words[at + 1 + len(noun) :]]
    lead = ["what"] if words[at - 1] == "on" and not noun else ["how_many", *noun]
    return [*words[: clause.start], PAUSE, *lead, *rest], int(words[at])
