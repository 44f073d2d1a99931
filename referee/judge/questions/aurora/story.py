"""What a question tells of some units: whose each is, where it stands, and what befell it."""

from dataclasses import dataclass, field
from typing import Any

from referee.judge.questions.aurora.unit import Unclear, Unit
from referee.judge.questions.aurora.wording import Found, Wording

OPEN_COLUMN = (
    "(with|have|in|to|down|on)? empty column | (it|his|my)? column is? empty"
    " | (with|have|it is)? (nothing|not creature|not blocker) is? (opposite (it|he)?|in it column)"
    " | is? not block | his (board|side|front) is empty"
)
_KINDS = (
    "ready|exhausted|just_played|new|old|other|only|front|faceup|backline|facedown|common|fabled"
)
_NOUN = (
    f"(my|his|all my|all his)? ({_KINDS}|column #c)*"
    " (creature|attacker|blocker|% creature?|#a atk creature?|(play|cost) creature)"
    f" | (my|his)? ({_KINDS}|column #c)* (facedown|backline|common|fabled) (card|1)?"
    f" | (my|his)? ({_KINDS})+ 1 | (my|his) column #c (?! is empty|front|backline)"
    " | (my|his) (?= is|attack|in column|,|$)"
)
_PLACE = "(in|on|to) (my|his)? column #c | (in|on|to)? my? (front|backline|facedown|faceup)"
_THIS_TURN = "(on|in)? it turn | right_away | now"
_LAST_TURN = "(on|in)? (my|his)? last turn | # turn ago"
_DEPLOYS = "(i|he) (have|only)? (just_played|play|put)"
_PRONOUN = "(it|he|who|which)"
_KILLER = "(i|he|(my|his) (attack|attacker|creature|ability)|attack|ability)"


@dataclass
class Story:
    units: list[Unit] = field(default_factory=list)
    open_column: bool = False
    """Nothing stands opposite the unit that is asked about."""
    nothing_behind: bool = False
    vacant: list[Unit] = field(default_factory=list)
    """The spaces that were said to be empty."""

    def read(self, words: Wording) -> None:
        """Read to the end."""
        while words:
            told = self._vacancy(words) or self._deed(words) or self._statement(words)
            if not (told or words.eat(",|and|if|when|but|after|now|it is (?= my|his|creature)")):
                raise Unclear

    def it(self, line: str | None = None) -> Unit:
        """The only unit that a pronoun can mean."""
        meant = [unit for unit in self.units if line in (None, unit.line or "f")]
        if len(meant) != 1:
            raise Unclear
        return meant[0]

    def only(self, side: int) -> Unit:
        own = [unit for unit in self.units if unit.side == side]
        if len(own) != 1:
            raise Unclear
        return own[0]

    def noun(self, words: Wording, **facts: Any) -> Unit | None:
        """A unit as it is named: one that was mentioned before, or a new one."""
        if not (found := words.eat(_NOUN)):
            return None
        unit = Unit(**facts)
        unit.describe(found)
        while self._qualifier(unit, words):
            pass
        known = [other for other in self.units if unit.compared(other) <= {"same"}]
        if not found.has("other"):
            if len(known) == 1:
                return known[0]
            related = unit.behind or unit.opposite
            if not related and any("contrary" not in unit.compared(u) for u in self.units):
                raise Unclear
        self.units.append(unit)
        return unit

    def _qualifier(self, unit: Unit, words: Wording) -> bool:
        if found := words.eat(f"({_PLACE}) (?! creature|1) | in_front (?! it|he|my|his|creature)"):
            unit.describe(found)
        elif found := words.eat(f"it? {_DEPLOYS} (?! creature|it|another|1|%|new)"):
            _deploy(unit, found, words)
        elif words.eat("it (is|get)? move_up"):
            unit.line, unit.deployed = "f", "moved"
        elif words.eat("behind"):
            ahead = self.noun(words, line="f") or self._pronoun(words, "f")
            unit.learn(line="b", behind=ahead, side=ahead.side)
        elif found := words.eat("opposite | in (same|it) column"):
            facing = (found.has("opposite") and self.noun(words)) or self._pronoun(words, None)
            if facing is unit or (found.has("column") and unit.side in (None, facing.side)):
                raise Unclear
            unit.learn(opposite=facing, side=None if facing.side is None else 1 - facing.side)
        else:
            return False
        return True

    def _pronoun(self, words: Wording, line: str | None) -> Unit:
        words.eat("it|he")
        return self.it(line)

    def _vacancy(self, words: Wording) -> bool:
        space = "(my|his)? (side of)? (column #c front?|front (space|creature)? (in|of) column #c)"
        if found := words.eat(f"{space} space? is empty | i have nothing front? in column #c"):
            self.vacant.append(Unit())
            self.vacant[-1].describe(found)
        elif words.eat(OPEN_COLUMN):
            self.open_column = True
        elif words.eat("with? nothing behind (it|he)?"):
            self.nothing_behind = True
        else:
            return False
        return True

    def _deed(self, words: Wording) -> bool:
        """What a player has, or did to a unit."""
        if found := words.eat(f"{_DEPLOYS} | play | put | just_played (?= %|it|he)"):
            unit = self.noun(words, side=_side(found)) or self._object(words)
            _deploy(unit, found, words)
        elif found := words.eat("(i|he) only? have"):
            unit = self.noun(words, side=_side(found)) or self._object(words)
        elif found := words.eat(f"{_KILLER} (kill|bounce|only damage) | (i|he) attack"):
            side = None if (actor := _side(found)) is None else 1 - actor
            unit = self.noun(words, side=side, line="f") or self._object(words)
            if found.words[-1] != "attack":
                by_ability = found.has("ability bounce") or words.eat("with ability")
                unit.learn(
                    fate="spared" if found.has("only") else "removed" if by_ability else "killed"
                )
        else:
            return False
        self._predicates(unit, words)
        return True

    def _object(self, words: Wording) -> Unit:
        if not words.eat("it|he"):
            raise Unclear
        if not self.units:
            self.units.append(Unit())
        return self.it()

    def _statement(self, words: Wording) -> bool:
        if unit := self.noun(words):
            self._predicates(unit, words)
        elif words.eat(_PRONOUN):
            if not self._predicates(self.it(), words):
                raise Unclear
        else:
            return False
        return True

    def _predicates(self, unit: Unit, words: Wording) -> int:
        return sum(iter(lambda: self._predicate(unit, words), False))

    def _predicate(self, unit: Unit, words: Wording) -> bool:
        if words.eat("(but|and)? it? (survive | (do|is)? not (die|kill it?))"):
            unit.learn(fate="spared")
        elif found := words.eat("and? (die|is kill|(is|get) bounce) ((to|by|from|in) his? .)?"):
            if not found.has("attack clash ability") and found.has("to by from in"):
                raise Unclear
            unit.learn(fate="removed" if found.has("ability bounce") else "killed")
        elif words.eat(
            "(is|get)? move_up (from backline)? ((on|in) (his_turn|his clash)|last turn)?"
        ):
            if unit.side == 1 and not words.opens(",|$"):
                raise Unclear
            unit.line, unit.deployed = "f", "moved"
        elif found := words.eat("(and|but)? is? still? not? (exhausted|ready) (?! creature)"):
            unit.learn(rested=found.has("exhausted") != found.has("not"))
        elif found := words.eat("is? (just_played|play|enter) (?! creature|%|new)"):
            _deploy(unit, found, words)
        elif words.eat("have is (out|on board)? (for # turn|if last turn)"):
            unit.learn(deployed="before", rested=False)
        elif words.eat("do not move_up"):
            unit.learn(line="b", fate="spared")
        elif not words.eat(f"attacked | (get|take) damage | with attack | {_THIS_TURN}"):
            words.eat("is (?= in|on|front|in_front|backline|facedown|behind|opposite)")
            return self._qualifier(unit, words)
        return True


def _side(found: Found) -> int | None:
    return 0 if found.has("i my") else 1 if found.has("he his") else None


def _deploy(unit: Unit, found: Found, words: Wording) -> None:
    while place := words.eat(f"{_PLACE} | in_front"):
        unit.describe(place)
    earlier = words.eat(_LAST_TURN)
    unit.learn(side=_side(found))
    unit.deployed = "last" if earlier else unit.deployed or "now"
    words.eat(f"{_THIS_TURN} | on his_turn" if unit.side == 1 else _THIS_TURN)
