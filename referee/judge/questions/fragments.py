"""Supplying what a hurried question leaves out: `..., essence left?`, `five copies?`."""

from referee.judge.questions.clauses import RESOURCES, start_of
from referee.table.lookup.lexicon import PAUSE

Words = list[str]

_AMOUNTS = {
    *RESOURCES,
    "left",
    "limit",
    "minimum",
    "damage",
    "def",
    "atk",
    "power",
    "size",
    "total",
}
_BOUNDS = ("limit", "minimum", "most", "number", "total")
_OUTCOMES = ("boon", "lethal", "check", "die", "haunted", "survive", "kill")
_WISHES = ("want", "forgot")
_STANDS_FOR_IT = {"still", "do", "it", "ok", "now"}
_OPENINGS = ("do", "is", "can i", "can i play", "can i run")
_NO_CLAIM = {"not", "nothing", "or", "rule", "explain", "against", "order", "ok"}
_FORBIDDEN = [["is", who, "illegal", link] for who in ("it", "i") for link in ("to", "from")]
_FEWEST_WORDS = 3


def completed(words: Words) -> Words:
    """The question in full, where there is little doubt of it."""
    words = _with_its_verb(_with_whose_turn(_with_its_creature(words)))
    scene, last = _parted(words)
    if last[1:] and last[-1] == "how_many":
        return [*scene, "how_many", *last[:-1]]
    if not last or start_of(words) is not None or "ok" in words[-3:]:
        return words
    return scene + _as_question(last, scene)


def as_permission(words: Words) -> Words | None:
    """`Is it illegal to ...?` as `can I ...?`, whose answer is the opposite."""
    start = start_of(words) or 0
    for opening in _FORBIDDEN:
        if words[start : start + len(opening)] == opening:
            return [*words[:start], "can", "i", *words[start + len(opening) :]]
    return None


def guesses(words: Words) -> list[Words]:
    """The questions that words with no question in them could be short for.

    A denial is never guessed at, because a yes to it could be taken either way; nor is a topic.
    """
    scene, last = _parted(words)
    figures = any(word[0].isdigit() for word in words)
    if not last or start_of(words) is not None or _NO_CLAIM & {*last}:
        return []
    counts = [[*scene, "how_many", *last]] * (
        len(words) > 1 and last[-1] != "right" and not any(map(str.isdecimal, last))
    )
    wants_a_number = last[0] in _BOUNDS or (scene and last[0] in _AMOUNTS)
    if wants_a_number or (len(words) < _FEWEST_WORDS and not figures):
        return counts
    claims = [[*scene, *opening.split(), *last] for opening in _OPENINGS]
    return [*counts, *claims, [*words, PAUSE, "is", "it", "ok"]]


def _parted(words: Words) -> tuple[Words, Words]:
    """The scene, and what follows its last pause."""
    start = max((at + 1 for at, word in enumerate(words) if word == PAUSE), default=0)
    return words[:start], words[start:]


def _with_its_creature(words: Words) -> Words:
    """In `3 damage on him`, he is a creature and not the opponent."""
    marked = [at + 3 for at, word in enumerate(words) if word.isdecimal()]
    him = [at for at in marked if words[at - 2 : at + 1] == ["damage", "on", "he"]]
    return ["it" if at in him else word for at, word in enumerate(words)]


def _with_whose_turn(words: Words) -> Words:
    """`... on my turn, and on his?`"""
    padded = [*words, PAUSE]
    his = [at for at in range(len(words)) if padded[at - 1 : at + 2] == ["on", "his", PAUSE]]
    return ["his_turn" if at in his and "turn" in words else w for at, w in enumerate(words)]


def _with_its_verb(words: Words) -> Words:
    """`I want to attack, can I?` is `can I attack?`"""
    wish = next((at for at, word in enumerate(words) if word in _WISHES), None)
    start = start_of(words) or max((at for at, w in enumerate(words) if w == "can"), default=0)
    if wish is None or wish > 1 or start <= wish or words[start] not in ("can", "is"):
        return words
    who, rest = words[start + 1 : start + 2], words[start + 2 :]
    if who not in (["i"], ["he"]) or not {*rest} <= _STANDS_FOR_IT:
        return words
    wished = words[wish + 1 + (words[wish + 1] == "to") : start]
    return ["can", *who, *wished[: len(wished) - (wished[-1:] == [PAUSE])]]


def _as_question(last: Words, scene: Words) -> Words:
    if last[0] == "any":
        return ["is", *last]
    if last[-3:] in (["he", "is", "on"], ["i", "is", "on"]):
        return [*last[:-3], "what", "is", last[-3], "on"]
    if last[-2:] == ["on", "turn"]:
        return ["which", "turn", *last[:-2]]
    if scene and last[0] in ("still", "get"):
        return ["do", "i", *last]
    if scene and len(last) == 1 and last[0] in _OUTCOMES:
        return ["is", "it", *last]
    if scene and last[-1] in ("die", "survive"):
        return ["do", *last]
    short = scene and len(last) < 5
    opening = last[: 3 if short else 1 + (last[0] in ("my", "his", "start"))]
    if (scene or last[1:]) and (_AMOUNTS & {*opening} or last[-1] == "secs"):
        return ["how_many", *last]
    if (
        last[-1] == "right"
        or "enough" in last
        or sum(word[0].isdigit() for word in (*scene, *last)) < 2
    ):
        return last
    # Nothing but figures: it must be a sum.
    if short and last != ["result"] and not any(word[0].isdigit() for word in last):
        return ["how_many", *last]
    if not scene and "attack" in last and {"total", "life", "not", "on"}.isdisjoint(last):
        return last  # A fight, of which nothing is asked.
    return [*(word for word in last if word != "result"), PAUSE, "how_many", "total"]
