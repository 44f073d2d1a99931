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
_MIRROR = {"i": "he", "he": "i", "my": "his", "his": "my"}
_MOST_STRANGE = 2


class Question:
    """Each kind of question reads a copy of its own, and takes the words that it understands."""

    def __init__(
        self, lexicon: Lexicon, words: list[str], cards: Mapping[str, Any] | None = None
    ) -> None:
        self.lexicon, self.words = lexicon, words
        self.cards = cards or {}
        """The known cards that it names, by the word that stands for each."""
        self.players = 0
        """How many are playing, if that is known."""
        self.mirrored = False
        self.taken: set[int] = set()
        self._allowed: set[str] = set()
        self._background: set[str] = set()
        self._matcher = Matcher(lexicon, words)
        self.clause, self.form = _clause(words)
        """The words that do the asking, as against those that set the scene."""
        opening = words[self.clause.start : self.clause.start + 2]
        if self.form == "yes_no" and opening[1:] == ["not"]:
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

    def has(self, pattern: str) -> Match | None:
        return self._matcher.find(pattern, range(len(self.words)), self.taken)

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
        """Take a pattern from the clause that does the asking."""
        return self._taking(self._matcher.find(pattern, self.clause, self.taken))

    def told(self, pattern: str) -> Match | None:
        """Take a pattern from outside the clause that does the asking."""
        sides = (range(self.clause.start), range(self.clause.stop, len(self.words)))
        found = (self._matcher.find(pattern, side, self.taken) for side in sides)
        return self._taking(next(filter(None, found), None))

    def flag(self, pattern: str) -> bool | None:
        """True if the question has one of some phrases, False if it denies it, else None."""
        denials = (f"not {phrase} / not get|with {phrase}" for phrase in pattern.split(" / "))
        if self.take(" / ".join(denials)):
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
            if at in self.clause or weight == "logic":
                doubtful.append(word)
            elif word not in self._background:
                (strange if weight == "strange" else doubtful).append(word)
        return doubtful + strange[_MOST_STRANGE:]

    def _is_allowed(self, word: str) -> bool:
        slots = self._allowed & {"#", "@", "+", "%", "$"}
        return word in self._allowed or any(slot_value(slot, word) for slot in slots)


def _clause(words: list[str]) -> tuple[range, Form]:
    everything = range(len(words))
    start = _clause_start(words)
    if start is None:
        return everything, "yes_no" if "ok" in words[-3:] else "open"
    stop = next((at for at in range(start + 2, len(words)) if words[at] in _CONDITIONS), len(words))
    asked = words[start:stop]
    if asked[0] not in _HELPERS:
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
        relative = word in ("who", "which", "where") and before in ("creature", "player", "card")
        if word in _ASKERS and not relative and not leading:
            return at
        if word == "when" and before == PAUSE and after in _HELPERS:
            return at
        if word in _HELPERS and before == PAUSE and (after != "not" or not inverted):
            weak = after == "not" and words[at + 2 : at + 3] not in ([s] for s in _SUBJECTS)
            leading += [] if weak else [at]
        elif word in _HELPERS and (
            after in _PRONOUNS or (after in _SUBJECTS and before not in _PRONOUNS and word != "is")
        ):
            inverted.append(at)
        elif word in ("how_many", "what") and before == PAUSE:
            return at
    return (leading or inverted or [None])[-1]
