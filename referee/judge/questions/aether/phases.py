"""What the start and end phases do over some turns: portals, healing, and bonuses that end."""

from referee.judge.questions.aether.battle import CREATURES, entered
from referee.judge.questions.aether.turns import ends
from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.combat.fights import Fight, fight_case, unless_it_matters
from referee.judge.questions.question import Question

_MOST_TURNS = 6
_CHANGE = "how_many damage? come|go / how_many .. get back / how_many damage? do it take|lose"
"""What is gained or lost in an end phase, as against the damage that is left."""


def end_phase(question: Question) -> Case | None:
    """Healing, and bonuses that end."""
    if not question.has("healing|heal|expire|end") or question.has("how_many .. do .. heal"):
        return None
    if question.has(_CHANGE):
        return None
    if question.take("start his_turn / his_turn start"):
        question.take("my turn")  # Which is when the asker's own turn has just ended.
        return _ended(question, theirs=False)
    if question.take("start my turn / my turn start"):
        question.take("his_turn")
        return _ended(question, theirs=True)
    return _ended(question, theirs=bool(question.take("end? his_turn end? / his end phase")))


def _ended(question: Question, *, theirs: bool) -> Case | None:
    question.take("in battle")
    expiring = bool(question.take("until end turn / buff? expire / for turn"))
    mine = None if question.has("take|deal #n my") else question.number("#n my turn|end phase?")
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
        case.run = "; ".join(ends(2 * (mine or 1) - 1))
        guess = (1, creature.damage + sum(creature.hits) + 1)
        return unless_it_matters(
            case, "its guard points", lambda g: entered(creature, g, " eot"), guess, (1, 999)
        )

    return fight_case(question, CREATURES, staged)


def healing(question: Question) -> Case | None:
    """What a creature with some damage heals, and what it then takes to kill it."""
    value = question.number("healing|heal #n")
    stats = question.take("%s")
    damage = question.number("#n damage on? it? / all #n of? it|his? damage / take #n damage?")
    if value is None or not damage or question.has("buff|attack|block|blocked|until|deal / +n"):
        return None
    size = stats.slots["s"] if stats else f"1/{damage + 1}"
    if not size[0].isdigit() or int(size.partition("/")[2]) <= damage:
        return None
    if (theirs := _whose_end(question)) is None or question.has("his %s / his creature / he have"):
        return None
    given = [f"given Ann Creature {size} healing={value} damage={damage}"]
    rules = "AS-6.9 AS-6.6" if theirs else "AS-6.6 AS-6.9"
    case = Case(rules, "", given, "end", first=NAMES[theirs])
    ending = f"{NAMES[theirs]}'s end phase"
    question.allow("only damage")
    if question.form == "yes_no":
        case = case.telling(f"After {ending} it has [no|some] damage", "Creature damage = 0")
        return case if question.asks("heal|leave all / full heal / heal .. full") else None
    if question.asks("how_many damage? do it|he|creature heal / how_many damage? is|get heal"):
        return case.telling(f"It heals {{}} in {ending}", "fall Creature damage")
    if stats and question.has("end") and question.asks("how_many more? damage .. kill"):
        case.run, case.search = "end; damage Creature {?}", "least"
        return case.telling(f"After {ending} it takes {{}} more damage to kill", "Creature gone")
    if question.fresh().asks(f"heal|kill|guard|life|need / how_many turn / {_CHANGE}"):
        return None
    asked = question.has("end|after") and question.asks("how_many damage? / what left")
    return case.telling(f"After {ending} it has {{}} damage", "Creature damage") if asked else None


def _whose_end(question: Question) -> bool | None:
    """Whether the end phase that is asked about is the opponent's. None if it is not just one."""
    theirs = question.take("end? his_turn end? / his end phase")
    mine = question.take(
        "end my turn / my turn end / my end phase / after my turn / it control end phase"
    )
    if (theirs and mine) or question.has("next|start|last|each / #n turn|end / #n my"):
        return None
    question.take("end turn|phase")
    return bool(theirs)


def portal(question: Question) -> Case | None:
    """A portal's number after some start phases, and whether it has opened."""
    number = question.number("portal said|with? #n / #n portal / portal .. on #n")
    if not number or question.has("his portal / his is on / start|turn phase? and my|his"):
        return None
    if (phases := _start_phases(question)) is None:
        return None
    mine, theirs = phases
    question.allow("tick start pass counter play said only")
    given = [f"given Ann Creature 1/1 portal={number}"]
    run = "; ".join(ends(2 * mine + (theirs > mine)))
    case = Case("AS-9.2", "The portal is on {}", given, run, "Creature portal")
    if question.form == "yes_no":
        case = case.telling("The portal [has|has not] materialized by then", "Creature present")
        return case if question.asks("materialize|empty|trigger|resolve|enter|out") else None
    if question.asks("how_many .. go down / how_many .. tick|play|lose"):
        return case.telling("The portal has dropped by {}", "fall Creature portal")
    if question.asks("how_many more|my turn|start / how_many more my turn|start"):
        says = "It takes {} more of Ann's start phases"
        question.allow("materialize empty trigger")
        return case.telling(says, "Creature portal") if question.has("more|left, my") else None
    asked = "what|where / how_many .. left|number|now|total / number"
    return case if question.asks(asked) and not question.has("how_many turn") else None


def _start_phases(question: Question) -> tuple[int, int] | None:
    """How many of the asker's go by, and how many of the opponent's."""
    phases = "start|turn phase?"
    theirs = question.number(f"#n his {phases} / #n his_turn / #n his")
    theirs = theirs or int(bool(question.take(f"next? his_turn / his next? {phases}")))
    mine = question.number(f"#n my {phases} / #n my / i have #n start phase")
    if not mine and not question.has("how_many .. my turn|start"):
        own = "my next? start phase / my next turn / next start phase"
        mine = int(bool(question.take(own) and not question.has("his next start")))
    mine = mine or 0
    if not (mine or theirs) or max(mine, theirs) > _MOST_TURNS or abs(mine - theirs) > max(1, mine):
        return None
    return mine, theirs


KINDS: list[Kind] = [end_phase, healing, portal]
