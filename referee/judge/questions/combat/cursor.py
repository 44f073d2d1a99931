"""A place in a question, and whose side is being spoken of there."""

from collections.abc import Callable
from dataclasses import dataclass

from referee.judge.questions.combat.scene import ASKER, Fighter, Mention, Scene
from referee.judge.questions.patterns import slot_value
from referee.table.lookup.lexicon import PAUSE


@dataclass
class Cursor:
    scene: Scene
    at: int = 0
    side: int = ASKER
    owned: bool = False
    """The side comes from a `my` or a `his`, and not from a verb."""
    verb: str = ""
    subject: int = ASKER
    """The side that the verb belongs to."""

    def __getitem__(self, ahead: int) -> str:
        words = self.scene.question.words
        return words[self.at + ahead] if 0 <= self.at + ahead < len(words) else PAUSE

    @property
    def asking(self) -> bool:
        return self.at in self.scene.question.clause

    def just_had(self, word: str) -> bool:
        return word in (self[-ahead] for ahead in range(1, 5))

    def number(self, ahead: int = 0) -> int | None:
        value = slot_value("#", self[ahead])
        return None if value is None or self.at + ahead in self.scene.question.taken else int(value)

    def take(self, ahead: int) -> None:
        self.scene.question.taken.add(self.at + ahead)

    def begins_numbers(self, ahead: int) -> bool:
        """Whether `3/4` or `3 power` is there."""
        first_stat = self.scene.dialect.stats.get(self[ahead + 1]) == 0
        return first_stat or bool(slot_value("%", self[ahead]))

    def current(self) -> Fighter:
        return self.scene.someone_on(self.side)

    def without(self, stat: int) -> Fighter:
        """The creature being described; or another, if that one has the number already."""
        fighter = self.current()
        blank = fighter.stats[stat] is None and not fighter.card
        return fighter if blank else self.scene.add(self.side)

    def known(self, fits: Callable[[Fighter], bool]) -> Fighter | None:
        """A creature that a description names again, rather than introduces."""
        if not ((self.asking and self.scene.question.clause.start) or self.verb == "block"):
            return None
        either_side = self.asking and not self.owned
        fighters = self.scene.fighters if either_side else self.scene.on(self.side)
        return next(filter(fits, fighters), None)

    def mention(self, fighter: Fighter) -> Fighter:
        scene = self.scene
        self.side, scene.latest[fighter.side] = fighter.side, fighter
        scene.mentions.append(Mention(self.at, fighter.side, fighter))
        if self.verb == "block" and fighter.side == scene.attacking:
            scene.blocked = fighter
        return fighter

    def mind_strangers(self) -> None:
        """In `I'm on 14, a 5/5 hits me`, the creature is not the asker's."""
        scene = self.scene
        told = scene.fighters or self.owned or self.verb or "have" in (self[-1], self[-2], self[-3])
        if len(scene.lives) == 1 and not told:
            self.side = 1 - next(iter(scene.lives))

    def unblocked(self) -> None:
        """What is unblocked attacks whoever's life was given."""
        scene = self.scene
        if scene.attacking is None and len(scene.lives) == 1:
            scene.attacking = 1 - next(iter(scene.lives))
        scene.blocks = False
        self.side = self.side if scene.attacking is None else scene.attacking
