"""A question as concepts: what it asks, and which of its words have been accounted for."""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any, Literal

from referee.judge.questions.patterns import Match, Matcher, slot_value
from referee.table.lookup.lexicon import PAUSE, Lexicon

Form = Literal["yes_no", "number", "open"]

_HELPERS = ("do", "can", "is", "must")
_ASKERS = ("how_many", "what", "which", "who", "where", "why", "how", "explain")
_SUBJECTS = ("i", "he", "it", "we", "my", "his", "both", "creature", "attacker", "blocker")
_PRONOUNS = ("i", "he", "it", "we")
_CONDITIONS = (PAUSE, "if", "when", "after", "unless")
_MIRROR = {
    "i": "he",
    "he": "i",
    "my": "his",
    "his": "my",
    "previous": "following",
    "following": "previous",
}
_ADJECTIVES = ("flying", "block", "damage")
"""With `not`, these can be one word of the asker's: ground, unblocked, undamaged."""
_AMOUNTS = {
    *[
        "life",
        "essence",
        "aether",
        "amber",
        "secs",
        "minute",
        "chain",
        "limit",
        "minimum",
        "card",
        "hand",
        "damage",
        "def",
        "atk",
        "power",
        "size",
        "total",
    ]
}
_MINOR = {
    *[
        "choose",
        "play",
        "ability",
        "trigger",
        "phase",
        "scroll",
        "resolve",
        "target",
        "pay",
        "gain",
        "name",
        "side",
        "use",
    ]
}
_ANTECEDENTS = ("creature", "player", "card", "previous", "following", "he")
_MOST_STRANGE = 2


class Question:
    """Each kind of question reads a copy of its own, and takes the words that it understands."""

    def __init__(
        self, lexicon: Lexicon, words: list[str], cards: Mapping[str, Any] | None = None
    ) -> None:
        words = _completed(_his_turn(words))
        self.lexicon, self.words = lexicon, words
        self.cards = cards or {}
        """The known cards that it names, by the word that stands for each."""
        self.players = 0
        """How many are playing, if that is known."""
        self.mirrored = self.far_fetched = False
        self.taken: set[int] = set()
        self._denied: frozenset[int] = frozenset()
        self._allowed: set[str] = set()
        self._background: set[str] = set()
        self._matcher = Matcher(lexicon, words)
        self.clause, self.form = _clause(words)
        """The words that do the asking, as against those that set the scene."""
        opening = words[self.clause.start + 1 : self.clause.start + 3]
        if self.form == "yes_no" and opening[:1] == ["not"] and opening[-1] not in _ADJECTIVES:
            # "Can't it attack?" Whatever yes would mean, it would be misread.
            self.form, self.taken = "open", {self.clause.start + 1}

    def fresh(self) -> "Question":
        other = copy(self)
        other.taken, other._allowed = set(self.taken), set(self._allowed)
        other._background = set(self._background)
        return other

    def mirror(self) -> "Question":
        """The same question as the opponent would ask it."""
        words: list[str] = []
        for word in self.words:
            if word == "turn" and words[-1:] == ["his"]:
                words[-1] = "his_turn"
            else:
                words += ["my", "turn"] if word == "his_turn" else [_MIRROR.get(word, word)]
        other = Question(self.lexicon, words, self.cards)
        other.mirrored = True
        return other

    def about_a_creature(self) -> list["Question"]:
        """`My guy died, does his aura still work?` may have no opponent in it."""
        first = next(at for at, word in enumerate([*self.words, "he"]) if word in ("he", "his"))
        if not {"creature", "facedown", "attacker", "blocker"} & {*self.words[:first]}:
            return []
        if self.has("his creature|facedown|attacker|blocker|%s / he play|have|steal|kill"):
            return []
        words = ["it" if word in ("he", "his") else word for word in self.words]
        other = Question(self.lexicon, words, self.cards)
        other.far_fetched = True
        return [other]

    def has(self, pattern: str) -> Match | None:
        return self._find(pattern, range(len(self.words)))

    def _find(self, pattern: str, within: range) -> Match | None:
        """What `flag` found denied is not there to be found again."""
        match = self._matcher.find(pattern, within, self.taken)
        return None if match and self._denied.intersection(match.places) else match

    def take(self, pattern: str) -> Match | None:
        return self._taking(self.has(pattern))

    def take_all(self, pattern: str) -> list[Match]:
        matches = []
        while (match := self.has(pattern)) and not self.taken.issuperset(match.places):
            self.taken.update(match.places)
            matches.append(match)
        return matches

    def number(self, pattern: str) -> int | None:
        """Take a pattern with the slot `n`."""
        match = self.take(pattern)
        return match["n"] if match else None

    def asks(self, pattern: str) -> Match | None:
        """Take a pattern that begins in the clause that does the asking."""
        match = self._find(pattern, self.clause)
        if not match and "," not in pattern:
            match = self._find(pattern, range(self.clause.start, len(self.words)))
        return self._taking(match if match and match.places[0] in self.clause else None)

    def told(self, pattern: str) -> Match | None:
        """Take a pattern from outside the clause that does the asking."""
        sides = (range(self.clause.start), range(self.clause.stop, len(self.words)))
        found = (self._find(pattern, side) for side in sides)
        return self._taking(next(filter(None, found), None))

    def flag(self, pattern: str) -> bool | None:
        """True if the question has one of some phrases, False if it denies it, else None."""
        denials = (f"not {phrase} / not get|with {phrase}" for phrase in pattern.split(" / "))
        if denial := self.take(" / ".join(denials)):
            self._denied = self._denied | {*denial.places}
            return False
        return True if self.take(pattern) else None

    def _taking(self, match: Match | None) -> Match | None:
        self.taken.update(match.places if match else ())
        return match

    def allow(self, words: str) -> None:
        """Words that cannot change this kind's answer. `#`, `@`, `+` and `%` are any such number."""
        self._allowed.update(map(self.lexicon.concept, words.split()))

    def allow_terms(self, concepts: Iterable[str], *, asked: bool) -> None:
        """Words that belong to the subject: anywhere, or only in setting the scene."""
        harmless = (word for word in concepts if self.lexicon.weight(word) != "logic")
        (self._allowed if asked else self._background).update(harmless)

    def unexplained(self) -> list[str]:
        """The words that could change the answer, and that nothing has accounted for."""
        self.allow_terms((self.words[at] for at in self.taken), asked=True)
        doubtful, strange = [], []
        for at, word in enumerate(self.words):
            weight = self.lexicon.weight(word)
            if at in self.taken or weight == "plain" or self._is_allowed(word):
                continue
            if "but" in self.words[max(0, at - 2) : at] and word not in self._background:
                doubtful += ["but", word]  # What follows `but` is there to change the answer.
            elif at in self.clause or weight == "logic":
                doubtful.append(word)
            elif word not in self._background:
                (strange if weight == "strange" else doubtful).append(word)
        return doubtful + strange[_MOST_STRANGE:]

    def is_slight(self, unexplained: list[str]) -> bool:
        """Whether these words are few, and none of them is one on which rules turn."""
        minor = (word in _MINOR or self.lexicon.weight(word) == "strange" for word in unexplained)
        return len({*unexplained}) <= _MOST_STRANGE and all(minor)

    def _is_allowed(self, word: str) -> bool:
        slots = self._allowed & {"#", "@", "+", "%", "$"}
        return word in self._allowed or any(slot_value(slot, word) for slot in slots)


def _his_turn(words: list[str]) -> list[str]:
    """`I didn't spend it on my turn, is it there on his?`"""
    ends = [
        at for at in range(len(words)) if [*words, PAUSE][at - 1 : at + 2] == ["on", "his", PAUSE]
    ]
    return (
        [*words[: ends[0]], "his_turn", *words[ends[0] + 1 :]]
        if ends and "turn" in words
        else words
    )


def _completed(words: list[str]) -> list[str]:
    """Supply what a hurried question leaves out: `..., essence left?` and `..., boon?`."""
    start = max((at + 1 for at, word in enumerate(words) if word == PAUSE), default=0)
    last = words[start:]
    if last[1:] and last[-1] == "how_many":
        return [*words[:start], "how_many", *last[:-1]]
    if _clause_start(words) is not None or "ok" in words[-3:]:
        return words
    if start and last == ["result"]:
        return [*words[:start], "how_many", "total"]
    if start and last[:1] in (["still"], ["get"]):
        return [*words[:start], "do", "i", *last]
    if last[:1] == ["any"]:
        return [*words[:start], "is", *last]
    if last[-3:] in (["he", "is", "on"], ["i", "is", "on"]):
        return [*words[:-3], "what", "is", last[-3], "on"]
    opening = last[
        : 3 if start and len(last) < 5 else 2 if last[:1] in (["my"], ["his"], ["start"]) else 1
    ]
    if last[-2:] == ["on", "turn"]:
        return [*words[:start], "which", "turn", *last[:-2]]
    counted = start and len(last) < 4 and any(word.isdigit() for word in words[:start])
    if (_AMOUNTS & {*opening} and len(words) > 1) or (counted and {"draw", "attack"} & {*last}):
        return [*words[:start], "how_many", *last]
    if start and last in (
        ["boon"],
        ["lethal"],
        ["check"],
        ["die"],
        ["haunted"],
        ["survive"],
        ["kill"],
    ):
        return [*words[:start], "is", "it", *last]
    return words


def _clause(words: list[str]) -> tuple[range, Form]:
    everything = range(len(words))
    start = _clause_start(words)
    if start is None:
        return everything, "yes_no" if "ok" in words[-3:] else "open"
    stop = next((at for at in range(start + 2, len(words)) if words[at] in _CONDITIONS), len(words))
    asked = words[start:stop]
    if asked[0] not in (*_HELPERS, "have"):
        return range(start, stop), "number" if asked[0] == "how_many" else "open"
    if "or" in asked or words[stop : stop + 2] == [PAUSE, "or"]:
        return range(start, stop), "open"
    if {*asked} <= {"is", "can", "do", "i", "it", "ok", "illegal", "still", "work"}:
        return everything, "yes_no"  # "..., is that ok?"
    return range(start, stop), "yes_no"


def _clause_start(words: list[str]) -> int | None:
    """Where the asking begins: a word such as `what`, or a helper verb before its subject."""
    leading, inverted = [], []
    for at, word in enumerate(words):
        before = words[at - 1] if at else PAUSE
        after = words[at + 1] if at + 1 < len(words) else ""
        relative = word in ("who", "which", "where") and before in _ANTECEDENTS
        if word in _ASKERS and not (relative or leading or before in ("said", "look")):
            return at
        if before == PAUSE and word == "when" and after in _HELPERS:
            return at
        if before == PAUSE and word == "have" and after in _PRONOUNS:
            leading.append(at)
        if word in _HELPERS and before == PAUSE and (after != "not" or not inverted):
            weak = after == "not" and words[at + 2 : at + 3] not in ([s] for s in _SUBJECTS)
            leading += [] if weak else [at]
        elif word in _HELPERS and (
            after in _PRONOUNS or (after in _SUBJECTS and before not in _PRONOUNS and word != "is")
        ):
            inverted.append(at)
        elif word in ("how_many", "what") and before == PAUSE:
            return at
    bare = [at for at, word in enumerate(words[:-1]) if word == "do" and words[at + 1] != "not"]
    return (leading or inverted or bare or [None])[-1]
