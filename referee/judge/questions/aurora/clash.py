"""The clash, and surges."""

from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.combat.fights import Fight, fight_case, unless_it_matters
from referee.judge.questions.combat.scene import Dialect, Fighter
from referee.judge.questions.question import Question

_UNITS = Dialect(
    stats={"atk": 0, "power": 0, "def": 1},
    keywords={"exhausted": "rested", "just_played": "rested", "backline": "backline"},
    hits_back=False,
)
_UNOPPOSED = (
    "another? empty column|space / column|space is empty"
    " / nothing in? opposite|in_front|block|column"
    " / not creature opposite|in_front / empty board / board is empty / column is all|both empty"
)
_COLUMNS = 6


def clash(question: Question) -> Case | None:
    unopposed = bool(question.take_all(_UNOPPOSED))
    times = question.number("#n turn in row / #n time / #n turn / #n clash") or 1
    question.take_all("same column / both ready|front|attack|in|have|with / 2 creature")
    if question.has("+n atk|def surge"):
        question.allow("surge")
    question.allow("ready front clash opposite face column row")
    if times > 9 or (times == 1 and question.has("1 turn")):
        return None
    return fight_case(question, _UNITS, lambda fight: _staged(fight, times, unopposed))


def _staged(fight: Fight, times: int, unopposed: bool) -> Case | None:
    scene, attackers, defenders = fight.scene, fight.attackers, fight.defenders
    unopposed |= scene.blocks is False
    fight.name_fighters("Attacker", "Defender")
    if len(scene.fighters) == 1 and fight.fighter and fight.fighter.hits:
        return _damaged(fight, fight.fighter)
    if scene.attacks > len(attackers):
        return None
    blocked = scene.blocked if unopposed or len(attackers) == 2 else None
    attackers.sort(key=lambda unit: unit is not blocked)
    if not 0 < len(attackers) <= _COLUMNS or any(unit.has("backline") for unit in defenders):
        return None
    if len(defenders) > 1 or (defenders and not blocked and (unopposed or len(attackers) > 1)):
        return None
    if not fight.fighter and fight.side == fight.attacking:
        return None
    needs_life = not fight.fighter and fight.interest in ("dies", "life")
    if not (case := fight.reading(_deciding(fight))) or (
        needs_life and fight.side not in scene.lives
    ):
        return None
    if not (defenders or unopposed):
        case.assumed.append("nothing stands opposite")
    case.first = NAMES[fight.attacking]
    case.run = "; ".join(["clash", *(f"given turn {2 * n + 1}; clash" for n in range(1, times))])

    def given(guess: tuple[int, int]) -> list[str]:
        units = [*enumerate(attackers, 1), *enumerate(defenders, 1)]
        surges = [f"surge {unit.name} {boost}" for _, unit in units for boost in unit.boosts]
        hits = [f"damage {unit.name} {hit}" for _, unit in units for hit in unit.hits]
        return [*fight.lives(), *(_placed(unit, at, guess) for at, unit in units), *surges, *hits]

    most = sum(unit.damage + sum(unit.hits) for unit in scene.fighters)
    return unless_it_matters(
        case, "the ATK and DEF", given, (1, 9 + most), (99, 1 + most), (2, 999)
    )


def _damaged(fight: Fight, unit: Fighter) -> Case | None:
    """A unit that takes damage from attackers that are not described."""
    unit.role = "Unit"
    if (unit.stats[1] is None and not unit.card) or not (case := fight.reading("TA-5.2 TA-5.3")):
        return None
    case.given = [_placed(unit, 1, (1, 1)), *(f"surge {unit.name} {up}" for up in unit.boosts)]
    case.run = f"damage {unit.name} {sum(unit.hits)}"
    return case


def _placed(unit: Fighter, column: int, guess: tuple[int, int]) -> str:
    line = "b" if unit.has("backline") else "f"
    return unit.given(guess, f"{line}{column}").replace(" backline", "")


def _deciding(fight: Fight) -> str:
    """What stops an attack, and what an attack leaves alone, is partly our ruling."""
    idle = any(unit.has("rested") or unit.has("backline") for unit in fight.attackers)
    surged = " TA-7.4" * any(unit.boosts for unit in fight.scene.fighters)
    if not (fight.defenders and fight.fighter):
        return "TA-5.4 TA-5.1" + " TA-1.1" * (fight.interest == "dies") + surged
    if fight.fighter not in fight.defenders or fight.defenders[0].has("rested"):
        return "TA-5.7 TA-5.2"
    rules = "TA-5.3 TA-5.2" if fight.interest == "dies" else "TA-5.2 TA-5.3"
    return "TA-5.1 " * idle + rules + surged


def surge(question: Question) -> Case | None:
    """A unit's ATK or DEF after surges."""
    if not question.has("surge") or question.form == "yes_no" or question.has("face|column"):
        return None
    if not (stat := question.asks("what|how_many .. atk|attack|def|life")):
        return None
    field = "atk" if question.words[stat.places[-1]] in ("atk", "attack") else "def"
    boosts = []
    for kind, shape in (("power", "{0:+}/{0:+}"), ("atk|attack", "{0:+}/+0"), ("def", "+0/{0:+}")):
        forms = f"+n {kind} surge / #n {kind} surge / {kind} surge +n / {kind} surge #n"
        boosts += [shape.format(match["n"]) for match in question.take_all(forms)]
    boosts *= min(question.number("#n time") or 1, 9) if len(boosts) == 1 else 1
    stats = question.take("%s")
    alone = None if stats else question.number(f"#n {'atk|attack' if field == 'atk' else 'def'}")
    if not boosts or not (stats or alone):
        return None
    numbers = stats.slots["s"] if stats else f"{alone}/1" if field == "atk" else f"1/{alone}"
    damage = question.number("#n damage") or 0
    question.allow("buff")
    return Case(
        "TA-7.4",
        f"The unit has {{}} {field.upper()}",
        [f"given Ann Unit {numbers} f1" + f" damage={damage}" * bool(damage)],
        "; ".join(f"surge Unit {boost}" for boost in boosts),
        f"Unit {field}",
    )


KINDS: list[Kind] = [clash, surge]
