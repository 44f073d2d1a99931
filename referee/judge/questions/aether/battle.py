"""Battle and damage."""

from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.combat.fights import Fight, fight_case, unless_it_matters
from referee.judge.questions.combat.scene import Dialect, Fighter
from referee.judge.questions.question import Question

CREATURES = Dialect(
    attack="strike",
    stats={"strike": 0, "guard": 1},
    keywords={"flying": "flying", "impetuous": "impetuous"},
    numbered=("healing", "heal"),
)
_KILLS = "#n damage kill|enough|lethal / die to|from #n damage"


def battle(question: Question) -> Case | None:
    if not question.has(
        "attack|attacked|block|blocked|attacker|blocker|kill|damage|deal|take|battle"
    ):
        return None
    question.take("nothing block, !nothing block my|his")
    question.take("block nothing / let it through")
    question.allow(
        "battle clash face gang token" + " only" * bool(question.has("block only / only block"))
    )
    return fight_case(question, CREATURES, _staged)


def _staged(fight: Fight) -> Case | None:
    scene, attackers, guards = fight.scene, fight.attackers, fight.defenders
    if scene.attacking is None:
        return _damaged(fight)
    if guards and scene.blocks is False:
        return None
    if len(attackers) < 2 and scene.question.has("from|by other / other attacker"):
        return None  # There is a second striker, of which nothing is known.
    if scene.blocks and not guards:
        guards = [scene.someone_on(1 - fight.attacking)]
    attackers = attackers or [scene.someone_on(fight.attacking)]
    guarded = {each: scene.defenders_of(each) for each in attackers if scene.defenders_of(each)}
    fight.name_fighters("Striker", "Blocker")
    needs_life = not fight.fighter and fight.interest in ("dies", "life")
    if (guards and not guarded) or (needs_life and fight.side not in scene.lives):
        return None
    if scene.attacks > len(attackers) or not (case := fight.reading(_deciding(fight))):
        return None
    if fight.interest in ("left", "worn") or fight.is_about_the_attacking_player:
        return None
    moves = [f"strike {', '.join(creature.name for creature in attackers)}"]
    teams = {each.name: " ".join(guard.name for guard in team) for each, team in guarded.items()}
    if teams:
        moves.append(f"guard {', '.join(f'{team} on {name}' for name, team in teams.items())}")
    if _is_a_gang(fight):
        moves.append(f"choose {', '.join(guard.name for guard in guards)}")
        case.assumed.append("the guards are hit in the order named")
    case.first, case.run = NAMES[fight.attacking], "; ".join([*moves, "clash"])

    def given(guess: tuple[int, int]) -> list[str]:
        return [*fight.lives(), *(line for c in scene.fighters for line in entered(c, guess))]

    most = sum(creature.damage + sum(creature.hits) for creature in scene.fighters)
    guesses = ((1, 9 + most), (99, 1 + most), (2, 999))
    if fight.interest != "dies":
        guesses = (guesses[0], (2, 999), (1, 999))
    return unless_it_matters(case, "the strike and guard points", given, *guesses)


def entered(creature: Fighter, guess: tuple[int, int], until: str = "") -> list[str]:
    given = creature.given(guess).replace(" heal=", " healing=")
    boosts = [f"buff {creature.name} {boost}{until}" for boost in creature.boosts]
    if boosts and creature.damage:  # It may be alive only for its bonus.
        given = given.replace(f" damage={creature.damage}", "")
        boosts.append(f"damage {creature.name} {creature.damage}")
    return [given, *boosts, *(f"damage {creature.name} {hit}" for hit in creature.hits)]


def _is_a_gang(fight: Fight) -> bool:
    return len(fight.defenders) > 1 >= len(fight.scene.stopped)


def _deciding(fight: Fight) -> str:
    if not fight.fighter:
        return "AS-7.8" + " AS-1.1" * (fight.interest == "dies")
    several = _is_a_gang(fight)
    if several and fight.fighter in fight.defenders:
        return "AS-7.10 AS-7.4 AS-7.7"
    return ("AS-7.9 AS-7.7" if fight.interest == "dies" else "AS-7.7 AS-7.9") + " AS-7.4" * several


def _damaged(fight: Fight) -> Case | None:
    """Damage from an effect, or from before."""
    creature = fight.fighter
    if not creature or len(fight.scene.fighters) > 1 or not (creature.hits or creature.damage):
        return None
    creature.role = "Creature"
    if creature.stats[1] is None and not creature.card:
        return None
    if fight.interest not in ("dies", "damage", "attack") or not (
        case := fight.reading("AS-7.9 AS-6.9")
    ):
        return None
    *case.given, case.run = entered(creature, (1, 1))
    return case


def life(question: Question) -> Case | None:
    """Life that the asker loses or gains outside a described battle."""
    if question.has("%s / creature|strike|guard|block|blocked|attacker|blocker"):
        return None
    start = question.number("i is on #n life? / i have #n life left? / my life is #n")
    lost = question.number(
        "take|lose #n damage|life? face? / he deal|attack|damage i for #n damage?"
        " / he|nimble|scroll|conjuration deal #n damage? to i"
    )
    gained = None if lost else question.number("gain #n life?")
    if not (start and (lost or gained)) or question.has("he take|lose|gain|die"):
        return None
    if question.form == "yes_no" and any(question.words[at].isdecimal() for at in question.clause):
        return None  # `Do I lose 2?` is not about the game.
    question.take("his nimble|scroll|conjuration")
    change = f"-{lost}" if lost else f"+{gained}"
    case = Case("AS-1.1", "Ann is left on {} life", [f"life ={start}"], f"life {change}")
    if question.form != "yes_no":
        case.read = "Ann life"
        return case if question.asks("what .. on|life / how_many life|total") else None
    case.says, case.read = f"From {start} life, Ann [loses the game|plays on]", "winner Bo"
    case.yes_if = bool(question.asks("lethal|die|lose / he win"))
    return case if case.yes_if or question.asks("survive") else None


def to_kill(question: Question) -> Case | None:
    """The damage that it takes to kill a creature, and whether some damage does."""
    stats = question.take("%s")
    if not stats or not stats.slots["s"][0].isdigit() or question.has("attack|block|blocked"):
        return None
    size = stats.slots["s"]
    guard = int(size.partition("/")[2])
    dealt = question.number(_KILLS) if question.form == "yes_no" else None
    marked = question.number("with|have|take #n damage? / #n damage on it") or 0
    if not marked < guard:
        return None
    question.allow("he his damage kill must")
    given = [f"given Bo Creature {size}" + f" damage={marked}" * bool(marked)]
    if dealt:
        says = f"{dealt} damage [kills|does not kill] it"
        return Case("AS-7.9", says, given, f"damage Creature {dealt}", "Creature gone")
    if question.form != "number" or not question.asks("how_many more?, kill|die|lethal"):
        return None
    says = "It takes {} more damage to kill it" if marked else "It takes {} damage to kill it"
    return Case("AS-7.9", says, given, "damage Creature {?}", "Creature gone", search="least")


KINDS: list[Kind] = [life, battle, to_kill]
