"""Who is in a fight: whose creatures, with which numbers and keywords, and who attacks whom."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from referee.judge.questions.case import NAMES
from referee.judge.questions.patterns import slot_value
from referee.judge.questions.question import Question
from referee.language.words import quoted
from referee.table.lookup.lexicon import PAUSE

ASKER, OPPONENT = 0, 1
_OWNERS = {"my": ASKER, "i": ASKER, "his": OPPONENT, "he": OPPONENT}
_MOST_COPIES = 6


@dataclass(frozen=True)
class Dialect:
    """A game's words for a creature."""

    stats: Mapping[str, int]
    """The words for its two numbers, each with its place in `N/N`."""
    keywords: Mapping[str, str]
    """Each keyword or condition, with its card word."""
    numbered: tuple[str, ...] = ()
    one_number: bool = False
    """Whether `my 5` can only mean the first number."""
    hits_back: bool = True


@dataclass(eq=False)
class Fighter:
    side: int
    stats: list[int | None] = field(default_factory=lambda: [None, None])
    words: list[str] = field(default_factory=list)
    damage: int = 0
    hits: list[int] = field(default_factory=list)
    """Damage that it is dealt outside the fight."""
    boosts: list[str] = field(default_factory=list)
    card: Any = None
    role: str = ""

    @property
    def name(self) -> str:
        return quoted(self.card.name) if self.card else self.role

    @property
    def called(self) -> str:
        return f"{NAMES[self.side]}'s {self.card.name if self.card else self.role}"

    def has(self, word: str) -> bool:
        return any(word == own.partition("=")[0] for own in self.words)

    def given(self, usual: tuple[int, int], *more: str) -> str:
        """Its `given` line, with `usual` for the numbers that were not said."""
        told = (u if s is None else s for s, u in zip(self.stats, usual, strict=True))
        stats = [] if self.card else ["/".join(map(str, told))]
        damage = [f"damage={self.damage}"] * bool(self.damage)
        return " ".join(("given", NAMES[self.side], self.name, *stats, *self.words, *damage, *more))


@dataclass(frozen=True)
class Mention:
    at: int
    side: int | None
    """None for `it`."""
    fighter: Fighter | None = None
    is_player: bool = False


class Scene:
    """Reads a question from left to right, minding whose side each word is about."""

    def __init__(self, question: Question, dialect: Dialect) -> None:
        self.question, self.dialect = question, dialect
        self.fighters: list[Fighter] = []
        self.mentions: list[Mention] = []
        self.lives: dict[int, int] = {}
        self.attacking: int | None = None
        self.attacks = 0
        """How many times the setting of the scene says that something attacks."""
        self.blocks: bool | None = None
        self.blocked: Fighter | None = None
        self.passive = False
        self.muddled = False
        self._side, self._subject, self._verb = ASKER, ASKER, ""
        self._owned = False
        self._current: dict[int, Fighter] = {}
        self._at = 0
        readers = (self._owner, self._role, self._described, self._counted, self._verbs, self._link)
        while self._at < len(question.words):
            if self._at in question.taken and self._word() not in ("kill", "deal"):
                self._at += 1
                continue
            length = next(filter(None, (read() for read in readers)), 0)
            question.taken.update(range(self._at, self._at + length))
            self._at += length or 1

    def on(self, side: int) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.side == side]

    def someone_on(self, side: int) -> Fighter:
        if side not in self._current:
            self._new(side)
        return self._current[side]

    def names_one(self, mention: Mention) -> bool:
        """Whether a mention tells its creature from the others on that side."""
        words = self.question.words[mention.at - 1 : mention.at + 1]
        return any(word[0].isdigit() or word in self.question.cards for word in words)

    def _word(self, ahead: int = 0) -> str:
        at = self._at + ahead
        return self.question.words[at] if 0 <= at < len(self.question.words) else PAUSE

    def _number(self, ahead: int = 0) -> int | None:
        value = slot_value("#", self._word(ahead))
        return None if value is None or self._at + ahead in self.question.taken else int(value)

    def _new(self, side: int) -> Fighter:
        self.fighters.append(Fighter(side))
        self._current[side] = self.fighters[-1]
        return self.fighters[-1]

    def _mention(self, fighter: Fighter) -> Fighter:
        self._side, self._current[fighter.side] = fighter.side, fighter
        self.mentions.append(Mention(self._at, fighter.side, fighter))
        if self._verb == "block" and fighter.side == self.attacking:
            self.blocked = fighter
        return fighter

    def _owner(self) -> int:
        word = self._word()
        if word == "it":
            self.mentions.append(Mention(self._at, None))
        if word not in _OWNERS:
            return 0
        self._side, self._owned = _OWNERS[word], word in ("my", "his")
        is_player = not self._owned or self._word(1) in ("life", "face")
        self.mentions.append(Mention(self._at, self._side, is_player=is_player))
        lead = 1 + (self._word(1) == "life")
        lead += self._word(lead) in ("is", "have")
        lead += (on := self._word(lead) == "on")
        life = self._number(lead)
        ends = self._word(lead + 1) not in (
            *self.dialect.stats,
            "damage",
            "attack",
            "creature",
            "ready",
        )
        has_life = self._word(1) == "life" or self._word(lead + 1) == "life"
        if life is not None and ends and (on or has_life or self._word(lead + 1) == PAUSE):
            self.lives[self._side] = life
            return lead + 1 + (self._word(lead + 1) == "life")
        return 1

    def _role(self) -> int:
        word = self._word()
        if word == "creature" and (self._owned or self._verb):
            self._mention(self.someone_on(self._side))
        if word not in ("attacker", "blocker", "defender"):
            return 0
        if word == "blocker":
            self.blocks = True
        defends = word != "attacker"
        if self._owned or self.attacking is None:
            self._attacks_from(self._side ^ defends)
        assert self.attacking is not None
        self._mention(self.someone_on(self.attacking ^ defends))
        return 1

    def _attacks_from(self, side: int) -> None:
        self.muddled |= self.attacking not in (None, side)
        self.attacking = side

    def _described(self) -> int:
        word, keywords = self._word(), self.dialect.keywords
        if card := self.question.cards.get(word):
            known = (f for f in self._candidates() if f.card is card)
            self._mention(next(known, None) or self._blank(0)).card = card
            return 1
        if stats := slot_value("%", word):
            if stats[0] in "+-":
                self.someone_on(self._side).boosts.append(stats)
            else:
                self._unowned()
                self._with_stats([int(number) for number in stats.split("/")])
            return 1
        denied = word == "not"
        skip = denied + (denied and self._word(1) == "have")
        word = self._word(skip)
        if denied and word in (*keywords, *self.dialect.numbered, "armor"):
            self._mention(self.someone_on(self._side))
            return skip + 1
        if word in self.dialect.numbered and (value := self._number(1)) is not None:
            self._mention(self.someone_on(self._side)).words.append(f"{word}={value}")
            return 2
        if word in keywords:
            known = (f for f in self._candidates() if f.has(keywords[word]))
            fighter = self._mention(next(known, None) or self._qualified())
            both = self._word(-1) in ("both", "all")
            self.question.taken.update([self._at - 1] * both)
            for each in self.on(fighter.side) if both else [fighter]:
                each.words += [keywords[word]] * (not each.has(keywords[word]))
            return 1
        return 0

    def _qualified(self) -> Fighter:
        """`a 3/2 and a rested 6/6`: a keyword before numbers belongs with them."""
        numbered = slot_value("%", self._word(1)) or self.dialect.stats.get(self._word(2)) == 0
        return self._blank(0) if numbered else self.someone_on(self._side)

    def _candidates(self) -> list[Fighter]:
        """Those that a description could be naming again, rather than introducing."""
        clause = self.question.clause
        again = (self._at in clause and clause.start > 0) or self._verb == "block"
        if not again:
            return []
        loose = self._at in clause and not self._owned
        return self.fighters if loose else self.on(self._side)

    def _blank(self, place: int) -> Fighter:
        """The creature being described, unless it has that number already."""
        fighter = self.someone_on(self._side)
        return (
            fighter if fighter.stats[place] is None and not fighter.card else self._new(self._side)
        )

    def _with_stats(self, stats: list[int]) -> Fighter:
        known = (f for f in self._candidates() if f.stats == stats)
        fighter = self._mention(next(known, None) or self._blank(0))
        fighter.stats = [*stats]
        return fighter

    def _with_stat(self, place: int, value: int) -> None:
        known = (f for f in self._candidates() if f.stats[place] == value)
        self._mention(next(known, None) or self._blank(place)).stats[place] = value

    def _counted(self) -> int:
        stats, after = self.dialect.stats, self._word(1)
        if self._word() in stats and (value := self._number(1)) is not None:
            self._with_stat(stats[self._word()], value)
            return 2
        if (boost := slot_value("+", self._word())) and (after in stats or after == "counter"):
            times = self._number(-1) or 1
            self.question.taken.update([self._at - 1] * (times > 1))
            change = f"{int(boost) * times:+}"
            self.someone_on(self._side).boosts.append(
                f"+0/{change}" if stats.get(after) else f"{change}/+0"
            )
            return 2 + (self._word(2) == "counter")
        if (value := self._number()) is None:
            return 0
        if after in stats and self._word(2) == "counter":
            self.someone_on(self._side).boosts.append(f"+{value}/+0")
            return 3
        if after in stats and self._word(-1) == "to" and self._word(-2) == "down" and self.fighters:
            self.fighters[-1].stats[stats[after]] = value
        elif after in stats and self._word(-1) == "take" and self._word(2) == "attack":
            self.someone_on(self._side).hits.append(value)
            return 3
        elif after in stats or (after == "attack" and self._is_a_stat()):
            self._unowned()
            self._with_stat(stats.get(after, 0), value)
        elif after in self.dialect.numbered:
            self._mention(self.someone_on(self._side)).words.append(f"{after}={value}")
        elif after == "life" and self._word(-1) in ("have", "on", "with") and not self._owned:
            self.lives[self._side] = value
        elif value == 1 and after in ("blocker", "creature", "attacker", "of"):
            return 1
        elif length := self._twins(value):
            return length
        elif after == "more" and self._word(2) in ("damage", "kill") and self.fighters:
            self.fighters[-1].hits.append(value)
            return 2 + (self._word(2) == "damage")
        elif after == "attack" and self._word(2) in ("of", "for") and self._number(3):
            self.someone_on(self._side).hits += [self._number(3) or 0] * min(
                value, _MOST_COPIES + 1
            )
            self.muddled |= value > _MOST_COPIES
            return 4
        elif after == "damage" or self._word(-1) in ("for", "take", "deal"):
            self._damage(value)
            return 1 + (after == "damage")
        elif self.dialect.one_number and self._word(-1) in ("my", "his"):
            self._with_stat(0, value)
            return 1
        else:
            return 0
        return 2

    def _twins(self, count: int) -> int:
        """`two unblocked 4/4s`."""
        unblocked = [self._word(1), self._word(2)] == ["not", "block"]
        ahead = 1 + 2 * unblocked + (self._word(1) == "ready")
        stats = slot_value("%", self._word(ahead))
        if not (stats and stats[0].isdigit() and 0 < count <= _MOST_COPIES):
            return 0
        if unblocked:
            self.blocks, self._side = False, self._unblocked_side()
        self._unowned()
        for _ in range(count):
            self._mention(self._blank(0)).stats = [int(number) for number in stats.split("/")]
        return ahead + 1

    def _unowned(self) -> None:
        """In `I'm on 14, a 5/5 hits me`, the creature is not the asker's."""
        had = "have" in self.question.words[max(0, self._at - 3) : self._at]
        if len(self.lives) == 1 and not (had or self.fighters or self._owned or self._verb):
            self._side = 1 - next(iter(self.lives))

    def _unblocked_side(self) -> int:
        """What is unblocked attacks whoever's life was given."""
        if self.attacking is None and len(self.lives) == 1:
            self.attacking = 1 - next(iter(self.lives))
        return self._side if self.attacking is None else self.attacking

    def _is_a_stat(self) -> bool:
        """`my 3 attack hits`, as against `my 3 attacks his 4`."""
        others = [w for w in self.question.words if w in ("attack", "attacked", "kill", "block")]
        versus = self._word(2) in ("against", "to") and self._word(4) in self.dialect.stats
        return versus or (len(others) > 1 and self._word(2) not in ("my", "his", "it", "to"))

    def _damage(self, amount: int) -> None:
        before = self._word(-2 if self._word(-1) in ("another", "it") else -1)
        if before == "for" and self._verb == "attack" and self.attacking is not None:
            attacker = self.someone_on(self.attacking)
            self.muddled |= attacker.stats[0] not in (None, amount)
            attacker.stats[0] = amount
        elif before == "for" and "damage" in self.question.words[max(0, self._at - 4) : self._at]:
            (self.fighters[-1] if self.fighters else self._new(self._side)).hits.append(amount)
        elif self._word(2) == "attack" and not self.fighters:
            self._side = _OWNERS.get(self._word(3), OPPONENT)
            self.someone_on(self._side).hits.append(amount)
            self.question.taken.add(self._at + 2)
        elif before in ("take", "get", "for") or (before == "and" and self._was_hit()):
            self.someone_on(self._side).hits.append(amount)
        elif before in ("deal", "do") or self._word(2) == "to":
            whose = _OWNERS.get(self._word(3), 1 - self._side)
            self._side = whose
            self.someone_on(whose).hits.append(amount)
        else:
            fighter = self.someone_on(self._side)
            marked = before in ("have", "with") or "on" in (self._word(2), self._word(-1))
            vague = not marked and (self._at in self.question.clause or self._verb or fighter.hits)
            self.muddled |= bool(fighter.damage or vague)
            fighter.damage = amount

    def _was_hit(self) -> bool:
        return bool(self.someone_on(self._side).hits)

    def _verbs(self) -> int:
        word, asking = self._word(), self._at in self.question.clause
        if word == "attack" and self._word(-1) in ("1st", "2nd") and self.attacking is not None:
            return 1
        if word == "not" and self._word(1) == "block" and self._word(2) in _OWNERS:
            self.blocks = False
            self._attacks_from(1 - self._side)
            return 2
        if word == "not" and self._word(1) in ("block", "blocked", "blocker"):
            self.blocks = False
            self._side = self._unblocked_side()
            return 2
        into = (
            word in ("to", "against") and self._word(1)[0].isdigit() and self._word(-1) != "damage"
        )
        hurt = any(fighter.hits for fighter in self.fighters)
        implied = into or (word in ("kill", "deal", "against") and not hurt)
        if implied and self.attacking is None and self.fighters:
            if word == "deal" and self._number(1) is not None:
                return 0
            word = "attack"
        elif word in ("kill", "deal"):
            self._side, self._owned = 1 - self._side, False
            return 0
        if word not in ("attack", "attacked", "block", "blocked"):
            return 0
        if word in ("attack", "blocked") and self._verb and self._word(-1) in ("and", "is", "it"):
            self._side = self._subject  # "My 5/9 attacks and is blocked by ..."
        if self._word(-1) == "it" and word == "attack" and self.fighters:
            self._side = self.fighters[-1].side
        self._attacks_from(self._side ^ (word in ("attacked", "block")))
        self.attacks += word in ("attack", "attacked") and not asking
        self.passive |= word == "attacked"
        if word in ("block", "blocked"):
            self.blocks = True
        if word == "blocked":
            self.blocked = self._current.get(self._side)
        self._subject, self._verb, self._owned = self._side, word, False
        if word != "attacked" and not (self._word(1) == "with" and word != "blocked"):
            self._side = 1 - self._side
        return 1

    def _link(self) -> int:
        word = self._word()
        if word == PAUSE:
            self._verb, self._owned = "", False
        elif (word == "by" and self._verb == "attacked") or (
            word in ("to", "against") and self._verb == "attack"
        ):
            self._side = 1 - self._subject
        elif word == "with" and self._verb in ("attack", "block") and self._word(-1) != self._verb:
            numbers = slot_value("%", self._word(1)) or self.dialect.stats.get(self._word(2)) == 0
            described = self._current.get(self._side)
            if numbers and (
                self._verb == "block" or not described or described.stats != [None] * 2
            ):
                self._side = self._subject
        return 0
