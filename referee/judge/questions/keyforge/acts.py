"""Reading what is played, discarded and used, and in what order. Every word has to be placed."""

import re
from dataclasses import dataclass, field

from referee.judge.questions.question import Question

_KEYWORDS = "taunt|elusive|skirmish|poison|invulnerable|versatile|omni|alpha|omega|deploy|token"
_TRAIT = f"{_KEYWORDS}|stun|enrage|ward|exhausted|ready|off_house|in_house|just_played"
_NOUN = "creature|(?:action )?artifact|action|upgrade|card"
_VERB = "leave stun|just_played|play|dump|discard|reap|attacked|attack|use|put(?= upgrade)"
_PLAYS = ("just_played", "put", "dump")
_FILLER = "(?:is it )?ok|can|do|still|keep|and|but|,|if|after|now|game|(?:it|in my|on my|in 1) turn"
_SETTINGS = {
    "his_turn": "(?:on |in |it is |it )?his_turn",
    "later": "(?:on |in )?(?:my )?(?:next|last) turn",
    "alone": "(?:when )?(?:he have not creature(?: board| out)?|his board is empty)",
    "off_house": "(?:when )?(?:i )?choose off_house|(?:on |in )?off_house(?: turn)?",
    "in_house": "(?:when )?(?:i )?choose (?:it )?house|(?:when )?it house is active|in_house",
    "forged": "forge(?: key)?|(?:take|choose) my archive",
}
_STEP = re.compile("forge|choose|take")
_LONGEST = 3


@dataclass(eq=False)
class Card:
    type: str = ""
    side: str = ""
    traits: list[str] = field(default_factory=list)
    copies: int = 1
    other: bool = False
    """It is said not to be a card that was spoken of before."""


@dataclass
class Act:
    verb: str
    at: int
    card: Card | None = None
    target: Card | None = None
    times: int = 1


@dataclass
class Telling:
    acts: list[Act] = field(default_factory=list)
    topics: list[Card] = field(default_factory=list)
    """The cards that are spoken of outside any act."""
    settings: set[str] = field(default_factory=set)


class _Reader:
    def __init__(self, question: Question) -> None:
        self._question, self._at = question, 0
        self._told = Telling()
        self._subject: Card | None = None
        self._latest: Card | None = None

    def read(self) -> Telling | None:
        while self._at < len(self._question.words):
            if self._at in self._question.taken:
                self._at += 1
            elif not self._part():
                return None
        return self._told

    def _accept(self, pattern: str) -> str:
        """The words that a pattern matches next, or the last of its groups that took part."""
        rest = " ".join(self._question.words[self._at :]) + " "
        if not (found := re.match(f"(?:{pattern}) ", rest)):
            return ""
        self._at += found[0].count(" ")
        return found[found.lastindex or 0].strip()

    def _part(self) -> bool:
        start = self._at
        if start in self._question.clause[2:] and self._accept("before"):
            return True
        for setting, pattern in _SETTINGS.items():
            if phrase := self._accept(f"(?:{pattern})(?! (?:{_NOUN}|{_TRAIT}))"):
                self._told.settings.add(setting)
                # In `can I reap and then forge`, the step is asked about, and sets no scene.
                return not (start in self._question.clause and _STEP.search(phrase))
        if self._accept("after(?= (?:my )?(?:alpha|omega))"):
            self._subject = None
            return self._act(Act("play", start))
        if self._accept(f"{_FILLER}|as my 1st(?: card| play)?|(?:on )?my(?= \\d)"):
            return True
        if self._accept("from (?:my )?hand"):
            return not any(act.verb in ("use", "reap", "attack") for act in self._told.acts[-1:])
        if self._accept(f"only(?= (?:{_VERB}))|i(?: only| is| have(?= (?:{_VERB})))?"):
            self._subject = None
            return True
        if self._accept("(?:card |ability )?ready it") and self._latest:
            self._told.acts.append(Act("ready", start, self._latest))
            return True
        if verb := self._accept(_VERB):
            if verb == "just_played" and self._told.acts and not self._told.acts[-1].card:
                return False  # `Can I reap the turn I play it` has one act.
            return self._act(Act("play" if verb in _PLAYS else verb, start))
        self._subject = self._card()
        if self._subject and self._subject not in self._told.topics:
            self._told.topics.append(self._subject)
        return bool(self._subject)

    def _act(self, act: Act) -> bool:
        self._told.acts.append(act)
        subject = self._subject
        if act.verb == "attacked":
            act.verb, act.card, act.target = "attack", Card("creature"), subject
            return bool(subject)
        if subject and act.verb in ("play", "discard"):
            return False  # `Is it played` has lost its passive.
        act.card = subject
        if act.verb == "attack":
            self._accept("on")
            act.target = self._card()
        if subject and act.verb == "use":
            ability = "omni" if "omni" in subject.traits else "action"
            if not self._accept(f"(?:it )?{ability}(?: ability)?"):
                return False
        elif not subject and (self._accept("with") or act.verb not in ("reap", "attack")):
            self._accept("(?:on|from)(?! .*turn)" if act.verb == "leave stun" else "with")
            act.card = self._card()
            if not act.card and act.verb == "use":
                return False
        if self._accept("on(?= (?:my |his )?(?:\\w+ )?creature)|against"):
            act.target = self._card()
        while act.verb == "play" and self._accept(f"and(?= (?:{_NOUN}) (?!{_VERB}))"):
            self._told.acts.append(Act("play", act.at, self._card()))
        if times := self._accept(r"(\d\d?) time"):
            act.times = int(times)
        elif act.card and self._accept("another(?! (?:card|creature))"):
            act.times = 1 + (sum(each.card is act.card for each in self._told.acts) == 1)
        return True

    def _card(self) -> Card | None:
        start = self._at
        if self._latest and self._accept("it(?! turn)|same (?:creature|card|artifact)"):
            self._describe(self._latest)
            return self._latest
        card = Card(side=self._accept("my|his"))
        card.other = bool(self._accept("(?:my )?(?:another|other|2nd|different)"))
        card.copies = int(self._accept(r"(\d\d?)(?! time)(?: different| more)?") or 1)
        while trait := self._accept(f"{_TRAIT}|house"):
            card.traits.append("in_house" if trait == "house" else trait)
        noun = self._accept(f"{_NOUN}|1").split(" ")[-1]
        named = any(re.fullmatch(_KEYWORDS, trait) for trait in card.traits)
        if not (noun or named or card.other or self._accept_count(start)):
            self._at = start
            return None
        card.type = "" if noun in ("card", "1") else noun
        if card.type:
            self._accept("card")
        self._describe(card)
        self._latest = card
        return card

    def _accept_count(self, start: int) -> bool:
        """`Play 2` has no noun."""
        return self._at == start + 1 and self._question.words[start].isdecimal()

    def _describe(self, card: Card) -> None:
        link = (
            "(?:if )?(?:it |who )?(?:is|have)|(?:if )?it|with|and(?: is)?(?! alpha| omega)|of|from"
        )
        for _ in range(_LONGEST):
            if trait := self._accept(
                f"(?:{link}) ({_TRAIT})(?! (?:{_NOUN}))|(?:i |he )?(just_played)"
            ):
                card.traits.append(trait)
            elif self._accept("(?:(?:it |who )?is )?neighbor (?:my |his )?taunt(?: creature)?"):
                card.traits.append("guarded")
            elif not self._accept("i play last turn|of my house"):
                return


def telling(question: Question) -> Telling | None:
    return _Reader(question).read()
