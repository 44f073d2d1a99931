"""The clash."""

from referee.games.aurora.state import COLUMNS
from referee.judge.questions.aurora import surges
from referee.judge.questions.aurora.searches import clashes
from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.combat.fights import Fight, fight_case, unless_it_matters
from referee.judge.questions.combat.scene import Dialect, Fighter
from referee.judge.questions.question import Question

_UNITS = Dialect(
    attack="ATK",
    stats={"atk": 0, "power": 0, "def": 1},
    keywords={
        "exhausted": "rested",
        "just_played": "rested",
        "backline": "backline",
        "facedown": "backline",
    },
    hits_back=False,
)
_UNOPPOSED = (
    "another? empty column|space / column|space is empty"
    " / nothing in? opposite|in_front|block|column"
    " / not creature opposite|in_front / empty board / board is empty / column is all|both empty"
    " / both column empty / both face empty column / column empty / free column"
    " / all #k column empty / side is empty / against nothing"
)


def clash(question: Question) -> Case | None:
    if question.has("how_many not? block? clash|turn|time / how_many .. must|need|to kill, !more"):
        return None  # That is a search, and no single fight.
    boosts = surges.told(question)
    unopposed = bool(question.take_all(_UNOPPOSED))
    times = question.number("#n turn in row / #n time / #n turn / #n clash, !#k it turn") or 1
    question.take_all("same column / both ready|front|attack|in|have|with")
    if began := question.has("start on|with #n def"):
        question.taken.add(began.places[0])
    question.take("2 creature, !2 creature with|each|#n")
    if question.has("%s facedown|backline? behind / facedown %s behind"):
        question.allow("behind")
    question.allow("only" if question.has("my|his only creature") else "")
    question.allow("ready front in_front clash opposite face column row")
    if times > 9 or (times == 1 and question.has("1 turn")):
        return None

    def stage(fight: Fight) -> Case | None:
        while boosts:
            if not surges.give(fight.scene, *boosts.pop()):
                return None
        return _staged(fight, times, unopposed)

    return fight_case(question, _UNITS, stage)


def _staged(fight: Fight, times: int, unopposed: bool) -> Case | None:
    scene, attackers, defenders = fight.scene, fight.attackers, fight.defenders
    unopposed |= scene.blocks is False
    fight.name_fighters("Attacker", "Defender")
    if len(scene.fighters) == 1 and fight.fighter and fight.fighter.hits:
        return _damaged(fight, fight.fighter, times)
    alone = len(scene.fighters) == 1 and fight.fighter and not (scene.attacks or unopposed)
    if alone or scene.attacks > len(attackers):
        return None
    if not 0 < len(attackers) <= len(COLUMNS) or any(unit.has("backline") for unit in defenders):
        return None
    if not _line_up(fight, unopposed):
        return None
    # Only an attacker deals damage, so `does my unit deal damage when hit` is about no player.
    if fight.is_about_the_attacking_player or (scene.passive and not (defenders or scene.lives)):
        return None
    needs_life = not fight.fighter and fight.interest in ("dies", "life")
    if not (case := fight.reading(_deciding(fight))) or (
        needs_life and fight.side not in scene.lives
    ):
        return None
    if not (defenders or unopposed):
        case.assumed.append("nothing stands opposite")
    case.first = NAMES[fight.attacking]
    case.run = clashes(times)

    def given(guess: tuple[int, int]) -> list[str]:
        units = [*attackers, *defenders]
        bonuses = [f"surge {unit.name} {boost}" for unit in units for boost in unit.boosts]
        hits = [f"damage {unit.name} {hit}" for unit in units for hit in unit.hits]
        return [*fight.lives(), *(_placed(unit, guess) for unit in units), *bonuses, *hits]

    most = sum(unit.damage + sum(unit.hits) for unit in scene.fighters)
    return unless_it_matters(
        case, "the ATK and DEF", given, (1, 9 + most), (99, 1 + most), (2, 999)
    )


def _line_up(fight: Fight, unopposed: bool) -> bool:
    """Give each unit a column. False if it is unclear who stands opposite whom."""
    attackers, defenders = fight.attackers, fight.defenders
    if any(unit.column for unit in fight.scene.fighters):
        columns = [unit.column or 0 for unit in fight.scene.fighters]
        return all(column in COLUMNS for column in columns)
    stopped = [unit for unit in fight.scene.stopped if unit in attackers]
    stopped = stopped if unopposed or len(attackers) <= len(defenders) + 1 else []
    one_on_one = len(attackers) == len(defenders) == 1 and not unopposed
    if defenders and len(defenders) != len(stopped) and not one_on_one:
        return False
    free = sorted((u for u in attackers if u not in stopped), key=lambda u: u.has("backline"))
    in_order = [*stopped, *free]
    for units in (in_order, defenders):
        for column, unit in enumerate(units, 1):
            unit.column = 1 if unit.has("backline") else column
    return True


def _damaged(fight: Fight, unit: Fighter, times: int) -> Case | None:
    """A unit that takes damage from attackers that are not described."""
    unit.role = "Unit"
    if (unit.stats[1] is None and not unit.card) or not (case := fight.reading("TA-5.2 TA-5.3")):
        return None
    case.given = [_placed(unit, (1, 1)), *(f"surge {unit.name} {up}" for up in unit.boosts)]
    case.run = f"damage {unit.name} {sum(unit.hits) * times}"
    return case


def _placed(unit: Fighter, guess: tuple[int, int]) -> str:
    line = "b" if unit.has("backline") else "f"
    return unit.given(guess, f"{line}{unit.column or 1}").replace(" backline", "")


def _deciding(fight: Fight) -> str:
    """What stops an attack, and what an attack leaves alone, is partly our ruling."""
    idle = any(unit.has("rested") or unit.has("backline") for unit in fight.attackers)
    surged = " TA-7.4" * any(unit.boosts for unit in fight.scene.fighters)
    if not fight.fighter and _has_atk_to_spare(fight):
        return "TA-5.7 TA-5.4"
    if fight.fighter in fight.attackers and fight.scene.attacking is not None:
        return "TA-5.7 TA-5.2"
    if not (fight.defenders and fight.fighter):
        return "TA-5.4 TA-5.1" + " TA-1.1" * (fight.interest == "dies") + surged
    if fight.interest == "attack":
        return "TA-5.2" + surged
    if fight.fighter not in fight.defenders or fight.defenders[0].has("rested"):
        return "TA-5.7 TA-5.2"
    rules = "TA-5.3 TA-5.2" if fight.interest == "dies" else "TA-5.2 TA-5.3"
    return "TA-5.1 " * idle + rules + surged


def _has_atk_to_spare(fight: Fight) -> bool:
    """Whether the one attacker does more than destroy the unit in its way."""
    if len(fight.attackers) != 1 or not fight.defenders:
        return False
    atk, defense = fight.attackers[0].stats[0], fight.defenders[0].stats[1]
    return atk is not None and defense is not None and atk > defense


def attackers(question: Question) -> Case | None:
    """How many of some active and rested units attack."""
    active = question.number("#n ready")
    rested = sum(match["n"] for match in question.take_all("#n exhausted|just_played"))
    behind = sum(match["n"] for match in question.take_all("#n backline|facedown"))
    if active is None or not (rested or behind) or not behind <= active + rested <= len(COLUMNS):
        return None
    if not question.asks("how_many creature|of? it? can|do? attack"):
        return None
    question.allow("front in_front clash")
    given = [
        f"{active}*(given Ann Active{{#}} 1/1)",
        f"{rested}*(given Ann Rested{{#}} 1/1 rested)",
    ]
    given.append(f"{behind}*(given Ann Back{{#}} 1/1 b{{#}})")
    return Case("TA-5.1", "{} of them attack", given, "clash", 'steps "attacks"')


KINDS: list[Kind] = [clash, surges.surge, attackers]
