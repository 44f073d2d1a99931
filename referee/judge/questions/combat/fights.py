"""From a question about a fight to the case that a game stages for it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from referee.judge.questions.case import NAMES, Case
from referee.judge.questions.combat import focus, narration, tallies
from referee.judge.questions.combat.asked import Interest, asked
from referee.judge.questions.combat.scene import Dialect, Fighter, Scene
from referee.judge.questions.combat.subjects import subjects
from referee.judge.questions.question import Question

_SOURCE = (
    "nimble|conjuration|scroll|action|ability deal|put|damage"
    " / hex|upgrade|ongoing give, !leave, !hex|upgrade|ongoing creature? die"
)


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

    @property
    def is_about_the_attacking_player(self) -> bool:
        """That is likelier to be a misreading, unless both players' lives were told."""
        return not self.fighter and self.side == self.attacking and len(self.scene.lives) < 2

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
            stat = self.scene.dialect.attack
            readings = {
                "dies": (f"{called} [is destroyed|survives]", f"{name} gone"),
                "hurt": (f"{called} [takes|takes no] damage", f"rise {name} damage > 0"),
                "taken": (f"{called} takes {{}} damage", f"rise {name} damage"),
                "damage": (f"{called} ends with {{}} damage on it", f"{name} damage"),
                "left": (f"{called} is left with {{}} DEF", f"{name} def"),
                "worn": (f"{called} loses {{}} DEF", f"fall {name} def"),
                "attack": (f"{called} has {{}} {stat}", f"{name} {stat.lower()}"),
                "armor": (f"{called} has {{}} armor left this turn", f"{name} armor_left"),
                "stopped": (f"The armor of {called} stops {{}}", f"fall {name} armor_left"),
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
    if question.mirrored or not (ask := asked(question)):  # A fight is read from either side.
        return None
    if ask.interest == "dies" and question.has("any survive / any of .. survive"):
        return None
    spared = ask.interest in ("hurt", "dies") and question.asks("avoid")
    survival = (question.words[ask.at] == "survive") != bool(spared)
    if not (scene := _scene(question, dialect)):
        return None
    if ask.interest == "deaths":
        return _toll(scene, stage)
    cases = []
    for side, fighter in subjects(scene, *ask):
        part = focus.about(scene, fighter)
        wanted = _wanted(scene, ask.interest, fighter)
        fight = part and Fight(
            part, "dies" if wanted in ("lacking", "weak") else wanted, side, fighter
        )
        if not (fight and (case := _searched(stage(fight), fight, wanted))):
            return None
        case.assumed += scene.assumed + ["the other creatures play no part"] * (part is not scene)
        cases.append(replace(case, yes_if=not survival))
    if not cases or any(case.rivals for case in cases[1:]):
        return None
    if ask.where == "both" and ask.interest == "dies" and len(cases) == 2 and not cases[0].rivals:
        return tallies.both(cases[0], cases[1], survive=survival)
    cases[0].rivals += [("which creature is meant", other) for other in cases[1:]]
    return cases[0]


def _toll(scene: Scene, stage: Staging) -> Case | None:
    """How many die. The fight is staged as it would be to ask after one of them."""
    side = tallies.counted_side(scene)
    if scene.attacking is None or not all(map(scene.on, (0, 1))):
        return None
    one = scene.on(1 - scene.attacking if side is None else side)[0]
    if not (focus.about(scene, one) and (case := stage(Fight(scene, "dies", one.side, one)))):
        return None
    return tallies.deaths(case, side, any_at_all=scene.question.form == "yes_no")


def _searched(case: Case | None, fight: Fight, wanted: Interest) -> Case | None:
    if not case or wanted not in ("lacking", "weak"):
        return case
    if not fight.fighter:
        return None
    fight.scene.question.allow("must more kill")
    if wanted == "lacking":
        return tallies.damage_to_finish(case, fight.fighter)
    enemies = fight.scene.on(1 - fight.side)
    stat = fight.scene.dialect.attack
    return tallies.strength_to_kill(case, enemies[0], stat) if len(enemies) == 1 else None


def _scene(question: Question, dialect: Dialect) -> Scene | None:
    question.take("fresh|full life? / not damage on it / not keyword|ability")
    if question.fresh().asks("kill"):
        question.told("if my die")
    if source := question.has(_SOURCE):
        question.taken.add(source.places[0])
    question.take("in main / current")
    if not question.has("armor|healing|heal|elusive"):
        question.take_all("last turn / before turn / next turn")
    if dialect.one_number:
        question.take("in 1 turn")
    if question.words[-2:] in (["after", "attack"], ["after", "block"]):
        question.taken.add(len(question.words) - 1)
    scene = narration.read(question, dialect)
    question.allow("damage")
    described = any(f.card or f.damage or f.hits or f.stats != [None, None] for f in scene.fighters)
    told = described or question.has("attack|attacked|block|blocked")
    return focus.settled(scene) if scene.fighters and told else None


def _wanted(scene: Scene, interest: Interest, fighter: Fighter | None) -> Interest:
    """What the words come to, for a creature or for a player."""
    if interest in ("lethal", "outcome"):
        return "dies"
    if interest in ("life", "left") and fighter:
        # Where damage is marked on a creature, what it has left is what it would take to kill it.
        return "lacking" if scene.dialect.hits_back and scene.question.has("left") else "left"
    if interest != "damage":
        return interest
    if scene.question.has("damage"):
        return "damage" if fighter else "taken"
    # "How much is left?"
    return "life" if not fighter else "damage" if scene.dialect.hits_back else "left"


def unless_it_matters(
    case: Case, fact: str, given: Callable[[tuple[int, int]], list[str]], *guesses: tuple[int, int]
) -> Case:
    """Set a case up with the first guess at the numbers not said, and try the others too."""
    case.given = given(guesses[0])
    others = [lines for lines in map(given, guesses[1:]) if lines != case.given]
    case.rivals = [(fact, replace(case, given=lines)) for lines in others]
    return case
