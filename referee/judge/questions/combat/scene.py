"""Who is in a fight: whose creatures, with which numbers and keywords, and who attacks whom."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from referee.judge.questions.case import NAMES
from referee.judge.questions.question import Question
from referee.language.words import quoted

ASKER, OPPONENT = 0, 1
OWNERS = {"my": ASKER, "i": ASKER, "his": OPPONENT, "he": OPPONENT}
MOST_COPIES = 6


@dataclass(frozen=True)
class Dialect:
    """A game's words for a creature."""

    attack: str
    """What its first number is called."""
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
    gains: list[str] = field(default_factory=list)
    """Further instances of a numbered keyword."""
    boosts: list[str] = field(default_factory=list)
    card: Any = None
    column: int | None = None
    role: str = ""

    @property
    def is_plain(self) -> bool:
        """There is no more to it than its numbers."""
        return not (self.words or self.boosts or self.card)

    @property
    def size(self) -> str:
        return "{}/{}".format(*self.stats)

    @property
    def name(self) -> str:
        return quoted(self.card.name, always=True) if self.card else self.role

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


@dataclass
class Scene:
    question: Question
    dialect: Dialect
    fighters: list[Fighter] = field(default_factory=list)
    mentions: list[Mention] = field(default_factory=list)
    lives: dict[int, int] = field(default_factory=dict)
    attacking: int | None = None
    attacks: int = 0
    """How many times the setting of the scene says that something attacks."""
    blocks: bool | None = None
    stopped: list[Fighter] = field(default_factory=list)
    """The attackers that are said to be blocked."""
    passive: bool = False
    """It was told as `gets attacked`."""
    muddled: bool = False
    """It contradicts itself, as far as it was understood."""
    assumed: list[str] = field(default_factory=list)
    shared: Fighter = field(default_factory=lambda: Fighter(ASKER))
    """What is said of `both` before they have been brought in."""
    latest: dict[int, Fighter] = field(default_factory=dict)
    """The creature that was last spoken of, on each side."""

    @property
    def blocked(self) -> Fighter | None:
        return self.stopped[-1] if self.stopped else None

    def defenders_of(self, attacker: Fighter) -> list[Fighter]:
        defenders = self.on(1 - attacker.side)
        if len(self.stopped) > 1:
            pairs = zip(self.stopped, defenders, strict=False)
            return [defender for stopped, defender in pairs if stopped is attacker]
        return defenders if attacker is self.blocked or self.on(attacker.side) == [attacker] else []

    @property
    def is_lone(self) -> bool:
        """There is one creature so far, and no attack."""
        return len(self.fighters) == 1 and self.attacking is None

    def stop(self, attacker: Fighter) -> None:
        self.stopped += [attacker] * (attacker not in self.stopped)

    def on(self, side: int) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.side == side]

    def add(self, side: int) -> Fighter:
        self.latest[side] = Fighter(side)
        self.fighters.append(self.latest[side])
        return self.latest[side]

    def someone_on(self, side: int) -> Fighter:
        return self.latest.get(side) or self.add(side)

    def blank_on(self, side: int, stat: int) -> Fighter:
        """The creature being described; or another, if that one has the number already."""
        fighter = self.someone_on(side)
        return fighter if fighter.stats[stat] is None and not fighter.card else self.add(side)

    def attack_from(self, side: int) -> None:
        self.muddled |= self.attacking not in (None, side)
        self.attacking = side

    def names_one(self, mention: Mention) -> bool:
        """Whether a mention tells its creature from the others on that side."""
        words = self.question.words[mention.at - 1 : mention.at + 1]
        return any(word[0].isdigit() or word in self.question.cards for word in words)
