"""A question as concepts: what it asks, and which of its words have been accounted for."""

from collections.abc import Iterable, Mapping
from copy import copy
from typing import Any

from referee.judge.questions import clauses, fragments
from referee.judge.questions.patterns import Match, Matcher, slot_value
from referee.table.lookup.lexicon import Lexicon

_OPPOSITES = (("i", "he"), ("my", "his"), ("previous", "following"))
_MIRROR = dict((*_OPPOSITES, *(pair[::-1] for pair in _OPPOSITES)))
_ADJECTIVES = ("flying", "block", "damage")
"""With `not`, these can be one word of the asker's: ground, unblocked, undamaged."""
_COUNTABLE = ("creature", "player", "time", "turn", "game")
_TIMES = ("turn", "next", "start", "main", "post", "end", "clash", "awakening", "draw", "phase")
_MOST_STRANGE = 2


class Question:
    """Each kind of question reads a copy of its own, and takes the words that it understands."""

    def __init__(
        self, lexicon: Lexicon, words: list[str], cards: Mapping[str, Any] | None = None
    ) -> None:
        self.typed, words = words, fragments.completed(words)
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
        self.clause, self.form = clauses.asking(words)
        """The words that do the asking, as against those that set the scene."""
        opening = words[self.clause.start + 1 : self.clause.start + 3]
        if self.form == "yes_no" and opening[:1] == ["not"] and opening[-1] not in _ADJECTIVES:
            # "Can't it attack?" Whatever yes would mean, it would be misread.
            self.form, self.taken = "open", {self.clause.start + 1}

    @property
    def understood(self) -> int:
        """How many words are taken. `his_turn` is two, as its mirror image `my turn` is."""
        return sum(1 + (self.words[at] == "his_turn") for at in self.taken)

    def fresh(self) -> "Question":
        other = copy(self)
        other.taken, other._allowed = set(self.taken), set(self._allowed)
        other._background = set(self._background)
        return other

    def reworded(self, words: list[str]) -> "Question":
        other = Question(self.lexicon, words, self.cards)
        other.players = self.players
        return other

    def mirror(self) -> "Question":
        """The same question as the opponent would ask it."""
        words: list[str] = []
        for word in self.words:
            if word == "turn" and words[-1:] == ["his"]:
                words[-1] = "his_turn"
            else:
                words += ["my", "turn"] if word == "his_turn" else [_MIRROR.get(word, word)]
        other = self.reworded(words)
        other.mirrored = True
        return other

    def names_a_player(self) -> bool:
        """`Do portals tick on his turn?` and `does it go to his deck?` only say when and where."""
        padded = ["", *self.words, ""]
        return any(
            word in ("i", "he")
            or (word in ("my", "his") and before != "to" and after not in _TIMES)
            for before, word, after in zip(padded, padded[1:], padded[2:], strict=False)
        )

    def about_a_creature(self) -> list["Question"]:
        """`My guy died, does his aura still work?` may have no opponent in it."""
        first = next(at for at, word in enumerate([*self.words, "he"]) if word in ("he", "his"))
        if not {"creature", "facedown", "attacker", "blocker"} & {*self.words[:first]}:
            return []
        if self.has("boon|amber / his column|deck|hand|board|life|graveyard|pool") or self.has(
            "his creature|facedown|attacker|blocker|%s / he play|just_played|have|steal|kill"
        ):
            return []
        words = ["it" if word in ("he", "his") else word for word in self.words]
        other = self.reworded(words)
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
        """Words that cannot change this kind's answer. `#`, `%` and so on are any such number."""
        self._allowed.update(map(self.lexicon.concept, words.split()))

    def allow_terms(self, concepts: Iterable[str], *, asked: bool) -> None:
        """Words that belong to the subject: anywhere, or only in setting the scene."""
        harmless = (word for word in concepts if self.lexicon.weight(word) != "logic")
        (self._allowed if asked else self._background).update(harmless)

    def unexplained(self) -> list[str]:
        """The words that could change the answer, and that nothing has accounted for."""
        self.allow_terms((self.words[at] for at in self.taken), asked=True)
        doubtful: list[str] = []
        strange: list[str] = []
        for at, word in enumerate(self.words):
            weight = self.lexicon.weight(word)
            plain = weight == "plain" and not self._says_what_to_count(at)
            if at in self.taken or plain or self._is_allowed(at):
                continue
            if word not in self._background and (cue := self._cue(at)):
                doubtful += [cue, word]
            elif at in self.clause or weight == "logic":
                doubtful.append(word)
            elif word not in self._background:
                (strange if weight == "strange" else doubtful).append(word)
        return doubtful + strange[_MOST_STRANGE:]

    def _says_what_to_count(self, at: int) -> bool:
        """`How many creatures` is no way to ask how much Æmber, however harmless the word."""
        return self.words[at - 1 : at] == ["how_many"] and self.words[at] in _COUNTABLE

    def _cue(self, at: int) -> str:
        """What follows `but` or `it has` was said in order to change the answer."""
        before = self.words[max(0, at - 3) : at]
        had = before[-2:] in (["it", "have"], ["creature", "have"], ["creature", "with"])
        return "but" if "but" in before else "have" if had else ""

    def _is_allowed(self, at: int) -> bool:
        word = self.words[at]
        if self.words[at - 1 : at + 2] in (["of", "1", "creature"], ["of", "1", "scroll"]):
            return True
        if word == "not" and self._denies_a_match(at):
            return False
        slots = self._allowed & {"#", "@", "+", "%", "$"}
        return word in self._allowed or any(slot_value(slot, word) for slot in slots)

    def _denies_a_match(self, at: int) -> bool:
        """A kind may pass over a `not`, but never one before a word that it relies on."""
        denied = at + 1 + (self.words[at + 1 : at + 2] in (["have"], ["get"]))
        return denied in self.taken and self.lexicon.weight(self.words[denied]) == "term"
