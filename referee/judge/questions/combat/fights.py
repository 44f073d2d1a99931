"""What is asked about a fight: who dies, what is left, whether it is lethal."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from referee.judge.questions.case import NAMES, Case
from referee.judge.questions.combat import narration
from referee.judge.questions.combat.scene import Dialect, Fighter, Scene
from referee.judge.questions.combat.subjects import Interest, subjects
from referee.judge.questions.question import Question

# By form of question: its pattern, what it is after, and whether it names the creature before
# the pattern's last word (`does it die`) or after it (`do I kill it`).
_YES_NO: tuple[tuple[str, Interest, str], ...] = (
    ("lethal / i win game?", "lethal", "defender"),
    ("both .. die / kill both / trade", "dies", "both"),
    ("die|lose", "dies", "before"),
    ("survive", "dies", "before"),
    ("kill", "dies", "after"),
    ("take|get .. damage / take anything / take hit_back", "hurt", "before"),
    ("hit_back / deal .. hit_back", "hurt", "attacker"),
    ("deal|do .. damage", "hurt", "other"),
    ("damage .. go|get through", "hurt", "defender"),
)
_NUMBER: tuple[tuple[str, Interest, str], ...] = (
    ("how_many life .. lose", "taken", "player"),
    ("how_many damage? .. take|lose", "taken", "before"),
    ("how_many damage? .. go|get through / how_many damage .. go|get in", "taken", "defender"),
    ("how_many .. deal / how_many damage .. do .. do", "taken", "other"),
    ("how_many face damage / how_many damage .. face", "taken", "player"),
    ("how_many damage keep|end? / how_many keep / how_many left? on", "damage", "after"),
    ("how_many|what .. def|guard", "left", "any"),
    ("how_many now|left", "damage", "after"),
    ("how_many|what .. life", "life", "any"),
    ("how_many|what .. damage / what is on it", "damage", "any"),
    ("how_many new? total", "life", "any"),
    ("what|where .. on|left|to|now|end / what .. end on", "life", "any"),
)
_OPEN = "what happen / who|which|what .. die|win|survive / how .. go|work|resolve"


@dataclass
class Fight:
    scene: Scene
    interest: Interest
    side: int
    """The side that the question is about."""
    fighter: Fighter | None
    """None if it is about the player."""

    @property
    def attacking(self) -> int:
        return 1 - self.side if self.scene.attacking is None else self.scene.attacking

    @property
    def attackers(self) -> list[Fighter]:
        return self.scene.on(self.attacking)

    @property
    def defenders(self) -> list[Fighter]:
        return self.scene.on(1 - self.attacking)

    def name_fighters(self, attacker: str, defender: str) -> None:
        for role, fighters in ((attacker, self.attackers), (defender, self.defenders)):
            for number, fighter in enumerate(fighters, 1):
                fighter.role = f"{role}{number}" if len(fighters) > 1 else role

    def lives(self) -> list[str]:
        return [f"{NAMES[side]} life ={life}" for side, life in self.scene.lives.items()]

    def reading(self, rules: str) -> Case | None:
        """A case that reads what was asked, and has no position yet."""
        if self.fighter:
            name, called = self.fighter.name, self.fighter.called
            readings = {
                "dies": (f"{called} [is destroyed|survives]", f"{name} gone"),
                "hurt": (f"{called} [takes|takes no] damage", f"rise {name} damage > 0"),
                "taken": (f"{called} takes {{}} damage", f"rise {name} damage"),
                "damage": (f"{called} ends with {{}} damage on it", f"{name} damage"),
                "left": (f"{called} is left with {{}} DEF", f"{name} def"),
            }
        else:
            name = NAMES[self.side]
            readings = {
                "dies": (f"{name} [loses the game|survives]", f"{name} life < 1"),
                "hurt": (f"{name} [loses|loses no] life", f"fall {name} life > 0"),
                "taken": (f"{name} loses {{}} life", f"fall {name} life"),
                "life": (f"{name} is left on {{}} life", f"{name} life"),
            }
        if self.interest not in readings:
            return None
        says, read = readings[self.interest]
        return Case(rules, says, read=read)


Staging = Callable[[Fight], Case | None]


def fight_case(question: Question, dialect: Dialect, stage: Staging) -> Case | None:
    """Read a fight, and have a game stage it. If `it` could be either creature, both are tried."""
    if not (asked := _asked(question)):
        return None
    interest, where, at = asked
    spared = interest in ("hurt", "dies") and question.form == "yes_no" and question.asks("avoid")
    survival = (question.words[at] == "survive") != bool(spared)
    question.take("fresh|full life? / not damage on it / not keyword|ability")
    if not question.has("armor|healing|heal"):
        question.take("last turn / before turn")
    scene = narration.read(question, dialect)
    question.allow("damage")
    described = any(f.card or f.damage or f.stats != [None, None] for f in scene.fighters)
    told = (
        described
        or any(f.hits for f in scene.fighters)
        or question.has("attack|attacked|block|blocked")
    )
    if scene.muddled or not (scene.fighters and told):
        return None
    cases = []
    for side, fighter in subjects(scene, interest, where, at):
        wanted: Interest = "dies" if interest in ("lethal", "outcome") else interest
        wanted = "left" if wanted == "life" and fighter else wanted
        if wanted == "damage" and not dialect.hits_back and not question.has("damage"):
            wanted = "left" if fighter else "life"  # "How much is left?"
        elif wanted == "damage" and not fighter and not question.has("damage"):
            wanted = "life"
        wanted = "taken" if wanted == "damage" and not fighter else wanted
        if not (case := stage(Fight(scene, wanted, side, fighter))):
            return None
        cases.append(replace(case, yes_if=not survival))
    if not cases or any(case.rivals for case in cases[1:]):
        return None
    cases[0].rivals += [("which creature is meant", other) for other in cases[1:]]
    return cases[0]


def _asked(question: Question) -> tuple[Interest, str, int] | None:
    for pattern, interest, where in _YES_NO if question.form == "yes_no" else _NUMBER:
        if match := question.asks(pattern):
            return interest, where, match.places[-1]
    if question.form == "open" and (match := question.asks(_OPEN)):
        return "outcome", "both", match.places[-1]
    return None


def unless_it_matters(
    case: Case, fact: str, given: Callable[[tuple[int, int]], list[str]], *guesses: tuple[int, int]
) -> Case:
    """Set a case up with the first guess at the numbers not said, and try the others too."""
    case.given = given(guesses[0])
    others = [lines for lines in map(given, guesses[1:]) if lines != case.given]
    case.rivals = [(fact, replace(case, given=lines)) for lines in others]
    return case
