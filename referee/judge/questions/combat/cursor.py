"""A place in a question, and whose side is being spoken of there."""

from collections.abc import Callable
from dataclasses import dataclass, field

from referee.judge.questions.combat.scene import ASKER, OWNERS, Fighter, Mention, Scene
from referee.judge.questions.patterns import slot_value
from referee.table.lookup.lexicon import PAUSE

_ANOTHER = ("other", "another", "1", "2nd", "3rd")
_PREDICATES = ("blocked", "not", "is", "do", "have", "get", "go", "take", "attack", "block")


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
    resumed: bool = False
    """This clause is about a creature from an earlier one."""
    group: list[Fighter] = field(default_factory=list)
    """The creatures that were just brought in together, as by `two 4/4s`."""

    def __getitem__(self, ahead: int) -> str:
        words = self.scene.question.words
        return words[self.at + ahead] if 0 <= self.at + ahead < len(words) else PAUSE

    @property
    def asking(self) -> bool:
        return self.at in self.scene.question.clause

    @property
    def speaker(self) -> int | None:
        """The player who was last spoken of."""
        return next((m.side for m in reversed(self.scene.mentions) if m.is_player), None)

    def pause(self) -> None:
        self.verb, self.owned, self.resumed = "", False, False

    def just_had(self, word: str) -> bool:
        return word in (self[-ahead] for ahead in range(1, 5))

    def number(self, ahead: int = 0) -> int | None:
        value = slot_value("#", self[ahead])
        return None if value is None or self.at + ahead in self.scene.question.taken else int(value)

    def is_taken(self, ahead: int) -> bool:
        return self.at + ahead in self.scene.question.taken

    def past(self, ahead: int, *words: str) -> int:
        """The first place from `ahead` on that holds none of some words."""
        while self[ahead] in words and self.at + ahead < len(self.scene.question.words):
            ahead += 1
        return ahead

    def take(self, ahead: int) -> None:
        self.scene.question.taken.add(self.at + ahead)

    def begins_numbers(self, ahead: int) -> bool:
        """Whether `3/4` or `3 power` is there."""
        first_stat = self.scene.dialect.stats.get(self[ahead + 1]) == 0
        return first_stat or bool(slot_value("%", self[ahead]))

    def aim(self, ahead: int) -> None:
        """In `-2/-2 on his 5/5`, whose creature it is comes afterwards."""
        if self[ahead] in ("on", "to") and self[ahead + 1] in ("my", "his"):
            self.side = OWNERS[self[ahead + 1]]

    def current(self) -> Fighter:
        return self.scene.someone_on(self.side)

    def without(self, stat: int) -> Fighter:
        return self.scene.blank_on(self.side, stat)

    def known(self, fits: Callable[[Fighter], bool], length: int = 0) -> Fighter | None:
        """A creature that a description of `length` words names again, rather than introduces."""
        scene = self.scene
        if self[-1] in _ANOTHER and self[-2] != "block":
            return None
        asking = self.asking and scene.question.clause.start > 0
        # "I swing with a 4/4 and a 3/3, the 4/4 is blocked."
        resumed = length > 0 and self[length] in _PREDICATES and self._opens_a_clause()
        spared = self[-1] == "let" or (self[-3], self[-2], self[-1]) == ("do", "not", "block")
        if not (asking or resumed or spared or self.verb == "block"):
            return None
        either_side = not self.owned and (asking or (resumed and not self.verb))
        found = [*filter(fits, scene.fighters if either_side else scene.on(self.side))]
        scene.muddled |= len({fighter.side for fighter in found}) > 1
        self.resumed |= resumed and bool(found)
        free = [fighter for fighter in found if asking or fighter not in scene.stopped]
        return next(iter(free + found), None)

    def _opens_a_clause(self) -> bool:
        back = -1 - (self[-1] in ("my", "his"))
        listed = self.scene.mentions and any(
            mention.fighter and self.at + back - 2 <= mention.at < self.at + back
            for mention in self.scene.mentions
        )
        return self[back] in (PAUSE, "but") or (self[back] == "and" and not listed)

    def mention(self, fighter: Fighter) -> Fighter:
        scene = self.scene
        self.side, scene.latest[fighter.side] = fighter.side, fighter
        scene.mentions.append(Mention(self.at, fighter.side, fighter))
        if self.verb == "block" and fighter.side == scene.attacking:
            scene.stop(fighter)
        if fighter.side != self.subject:
            self.struck()
        self.group = self.group if fighter in self.group else []
        return fighter

    def struck(self) -> None:
        """Where no blockers are chosen, an attacker that hits a unit is blocked by it."""
        scene = self.scene
        free = [each for each in scene.on(self.subject) if each not in scene.stopped]
        each_by_itself = scene.attacks == len(scene.on(self.subject))
        if (
            self.verb == "attack"
            and not scene.dialect.hits_back
            and (len(free) == 1 or each_by_itself)
        ):
            scene.stopped += free[-1:]

    def mind_strangers(self) -> None:
        """In `I'm on 14, a 5/5 hits me`, the creature is not the asker's."""
        scene = self.scene
        told = scene.fighters or self.owned or self.verb or "have" in (self[-1], self[-2], self[-3])
        if len(scene.lives) == 1 and not (told or self[-1] == "with"):
            self.side = 1 - next(iter(scene.lives))

    def unblocked(self) -> None:
        """What is unblocked attacks whoever's life was given."""
        scene = self.scene
        if scene.attacking is None and len(scene.lives) == 1:
            scene.attacking = 1 - next(iter(scene.lives))
        scene.blocks = False
        self.side = self.side if scene.attacking is None else scene.attacking
