"""What the start and end phases do over some turns: portals, healing, and bonuses that end."""

from referee.judge.questions.aether.battle import CREATURES, entered
from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.combat.fights import Fight, fight_case, unless_it_matters
from referee.judge.questions.question import Question

_MOST_TURNS = 6


def end_phase(question: Question) -> Case | None:
    """Healing, and bonuses that end."""
    if not question.has("healing|heal|expire|end"):
        return None
    if question.take("start his_turn / his_turn start"):
        question.take("my turn")  # Which is when the asker's own turn has just ended.
        return _ended(question, theirs=False)
    return _ended(question, theirs=bool(question.take("end? his_turn end? / his end phase")))


def _ended(question: Question, *, theirs: bool) -> Case | None:
    question.take("in battle")
    expiring = bool(question.take("until end turn / buff? expire / for turn"))
    mine = question.number("#n my turn|end phase?")
    question.take("my? turn end / end my? turn / my? end phase")
    question.allow("buff heal end")
    if mine and (theirs or mine > _MOST_TURNS):
        return None

    def staged(fight: Fight) -> Case | None:
        creature = fight.fighter
        if not creature or len(fight.scene.fighters) > 1 or fight.scene.attacking is not None:
            return None
        creature.role = "Creature"
        own = creature.side == bool(theirs)
        heals = creature.has("healing") or creature.has("heal") or creature.card
        rules = "AS-6.6 AS-6.9" if own and heals else "AS-6.9 AS-6.6"
        if creature.boosts and not expiring:
            return None
        case = fight.reading("AS-6.7 AS-6.6" if creature.boosts else rules)
        if not case or fight.interest not in ("dies", "damage"):
            return None
        case.first = NAMES[bool(theirs)]
        case.run = "; ".join(_ends(2 * (mine or 1) - 1))
        guess = (1, creature.damage + sum(creature.hits) + 1)
        return unless_it_matters(
            case, "its guard points", lambda g: entered(creature, g, " eot"), guess, (1, 999)
        )

    return fight_case(question, CREATURES, staged)


def _ends(turns: int, start: int = 1) -> list[str]:
    from referee.games.aether.tome import is_recall_turn

    return ["end" + "; ok" * is_recall_turn(start + turn) for turn in range(1, turns + 1)]


def portal(question: Question) -> Case | None:
    """A portal's number after some start phases, and whether it has opened."""
    number = question.number("portal said|with? #n / #n portal / portal .. on #n")
    if not number:
        return None
    phases = "start|turn phase?"
    theirs = question.number(f"#n his {phases} / #n his_turn / #n his")
    theirs = theirs or int(bool(question.take(f"next? his_turn / his next? {phases}")))
    mine = question.number(f"#n my {phases} / #n my")
    mine = mine or int(bool(question.take("my next? start phase / my next turn")))
    if question.has("his portal"):
        return None
    question.allow("tick start pass counter play said only")
    if not (mine or theirs) or max(mine, theirs) > _MOST_TURNS or abs(mine - theirs) > max(1, mine):
        return None
    given = [f"given Ann Creature 1/1 portal={number}"]
    run = "; ".join(_ends(2 * mine + (theirs > mine)))
    case = Case("AS-9.2", "The portal is on {}", given, run, "Creature portal")
    if question.form == "yes_no":
        case.says, case.read = "The portal [has|has not] materialized by then", "Creature present"
        return case if question.asks("materialize|empty|trigger|resolve|enter|out") else None
    return (
        case if question.asks("what|where / how_many .. left|number|now|total / number") else None
    )


KINDS: list[Kind] = [end_phase, portal]
