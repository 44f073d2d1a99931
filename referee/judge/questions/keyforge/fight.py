"""Fights, and damage from effects."""

from referee.judge.questions.case import NAMES, Case, Kind
from referee.judge.questions.combat.fights import Fight, fight_case, unless_it_matters
from referee.judge.questions.combat.scene import Dialect, Fighter
from referee.judge.questions.question import Question

# Each keyword's rule, in the order in which they decide a fight.
_RULES = {
    "invulnerable": "KF-8.15",
    "ward": "KF-6.17 KF-6.8",
    "poison": "KF-8.5",
    "elusive": "KF-8.1",
    "skirmish": "KF-8.4",
    "assault": "KF-8.6",
    "hazardous": "KF-8.6",
    "splash": "KF-8.7",
    "stun": "KF-6.14",
    "enrage": "KF-6.15",
    "taunt": "",
    "exhausted": "KF-6.4",
}
_NUMBERED = ("assault", "hazardous", "splash")
_CREATURES = Dialect(
    attack="power",
    stats={"power": 0, "armor": 1},
    keywords={word: word for word in _RULES if word not in _NUMBERED},
    numbered=_NUMBERED,
    one_number=True,
)
_FIRST = "1st time? it? turn? / not attacked it turn"
_APART = "my turn .. his_turn / last turn .. it turn / next turn"
_AGAIN = "2nd time? it? turn? / attacked 1 time? it turn / attacked it turn / is attack it turn"


def fight(question: Question) -> Case | None:
    if not question.has("attack|attacked|attacker|defender|kill|damage|deal|take|+n / #n power"):
        return None
    again = bool(question.has("elusive") and question.take(_AGAIN))
    question.take(_FIRST if not again else "before")
    question.take("same turn / right_away" if question.has("armor|elusive|ward") else "fresh")
    question.take("armor unspent / unarmored")
    apart = bool(question.take(_APART))
    source = question.fresh().asks(f"take {'|'.join(_NUMBERED)}")
    question.taken.update(source.places[1:] if source else ())
    denied = [word for word in _RULES if question.has(f"not {word}")]
    question.allow("ready target")

    def stage(fight: Fight) -> Case | None:
        if fight.scene.attacking is None or (_is_hit(fight) and not fight.attackers):
            return _damaged(fight, apart)
        case = None if apart else _staged(fight, again, denied)
        return _by_keyword(case, fight, question.words[source.places[-1]]) if source else case

    return fight_case(question, _CREATURES, stage)


def _is_hit(fight: Fight) -> bool:
    return any(creature.hits for creature in fight.scene.fighters)


def _by_keyword(case: Case | None, fight: Fight, keyword: str) -> Case | None:
    """`Does it take the assault damage?` is not about the rest of the fight."""
    numbered = any(creature.has(keyword) for creature in fight.scene.fighters)
    if not (case and numbered and fight.fighter and fight.interest == "hurt"):
        return None
    says = f"{fight.fighter.called} [takes|takes no] {keyword} damage"
    read = f'steps "{keyword}.* deals.*{fight.fighter.role} damage" > 0'
    return case.altered(lambda each: each.telling(says, read))


def _staged(fight: Fight, again: bool, denied: list[str]) -> Case | None:
    scene = fight.scene
    if not fight.fighter or fight.interest == "left" or scene.blocks is not None:
        return None
    attackers = fight.attackers or [scene.someone_on(fight.attacking)]
    defender, *others = fight.defenders or [scene.someone_on(1 - fight.attacking)]
    fight.name_fighters("Attacker", "Defender")
    if others or scene.attacks > len(attackers) + again:
        return None
    if not (case := fight.reading(_deciding(fight, denied))):
        return None
    case.first = NAMES[fight.attacking]
    hits = [f"damage {each.name} {hit}" for each in scene.fighters for hit in each.hits]
    if any(each.hits for each in attackers):
        return None
    case.run = "; ".join(f"fight {attacker.name} {defender.name}" for attacker in attackers)
    case.assumed += ["it all happens in one turn"] * bool(hits)
    if defender.has("elusive") and not again:
        case.assumed.append("it has not been attacked yet this turn")
    earlier = [f"given {case.first} Earlier 1/0", f"fight Earlier {defender.name}"] * again

    def given(guess: tuple[int, int]) -> list[str]:
        """A guess is the power of the creature asked about, and of the others."""
        lines = (_entered(c, guess[c is not fight.fighter]) for c in scene.fighters)
        return [line for each in lines for line in each] + hits + earlier

    guesses = [(9, 4), (9, 1), (1, 9)] if fight.interest == "dies" else [(19, 9), (99, 8)]
    if fight.interest == "hurt":
        guesses = [(19, 9), (19, 3)]
    return unless_it_matters(case, "the creatures' power", given, *guesses)


def _entered(creature: Fighter, power: int) -> list[str]:
    boosts = [f"buff {creature.name} {boost}" for boost in creature.boosts]
    gains = [f"mark {creature.name} {keyword}" for keyword in creature.gains]
    return [creature.given((power + creature.damage, 0)), *gains, *boosts]


def _damaged(fight: Fight, apart: bool) -> Case | None:
    """`apart`: its two hits are in different turns."""
    creature, scene = fight.fighter, fight.scene
    if not creature or fight.interest == "left" or scene.blocks is not None:
        return None
    if len(scene.fighters) > 1 or (apart and len(creature.hits) != 2):
        return None
    creature.role = "Creature"
    if not (creature.hits or creature.boosts or creature.damage):
        return None
    shrinks = creature.has("ward") and not creature.hits
    if not (case := fight.reading("KF-6.18" if shrinks else _deciding(fight, [], "KF-6.10"))):
        return None
    between = "; end; " if apart else "; "
    case.run = between.join(f"damage {creature.name} {hit}" for hit in creature.hits)
    case.assumed += ["it all happens in one turn"] * (len(creature.hits) > 1 and not apart)
    guesses = [(99, 0), (1, 0)] if fight.interest == "dies" else [(19, 0), (99, 0)]
    return unless_it_matters(
        case, "its power", lambda guess: _entered(creature, guess[0]), *guesses
    )


def _deciding(fight: Fight, denied: list[str], usual: str = "KF-6.5") -> str:
    creatures = fight.scene.fighters
    rules = [rule for word, rule in _RULES.items() if any(c.has(word) for c in creatures)]
    rules += ["KF-6.9 KF-6.8"] * any(creature.stats[1] for creature in creatures)
    rules += ["KF-8.8"] * any(creature.gains for creature in creatures)
    rules += ["KF-6.19"] * any(b[0] == "+" for creature in creatures for b in creature.boosts)
    rules += [usual, *(_RULES[word] for word in denied), "KF-6.10"]
    return " ".join(rules)


def wounded(question: Question) -> Case | None:
    """What a damaged creature deals, and what it takes to finish it."""
    question.take("not armor")
    if question.has("ward|invulnerable|elusive|skirmish|take|+n / #n armor"):
        return None
    if question.has("power deal|attack #n damage"):
        return None  # That damage is on some other creature.
    lost = question.number("lose #n power")
    told = question.take("#n power, #k damage")
    if not told or not 0 <= told["k"] < told["n"]:
        return None
    if lost:
        given = [f"given Ann Creature {told['n']}/0 damage={told['k']}"]
        says = "The creature [is destroyed|survives]"
        case = Case("KF-6.10", says, given, f"buff Creature -{lost}", "Creature gone")
        case.yes_if = bool(question.asks("die"))
        return case if case.yes_if or question.asks("survive") else None
    if question.asks("how_many more? damage? .. kill|die / how_many more"):
        question.allow("more kill die his must")
        given = [f"given Bo Creature {told['n']}/0 damage={told['k']}"]
        says = "It takes {} more damage to destroy it"
        return Case("KF-6.10", says, given, "damage Creature {?}", "Creature gone", search="least")
    guess = question.asks("it still? deal|attack for? #n damage?")
    if question.has("his|he") or not (guess or question.asks("how_many .. it deal|attack")):
        return None
    question.allow("attack")
    given = [f"given Ann Attacker {told['n']}/0 damage={told['k']}", "given Bo Defender 9999/0"]
    says = "Damage does not lower power: it deals {}"
    case = Case("KF-6.10 KF-6.5", says, given, "fight Attacker Defender", "Defender damage")
    case.claim = ("exact", guess["n"]) if guess else None
    return case


def splashed(question: Question) -> Case | None:
    """What splash-attack does to a neighbour of the target."""
    if question.form == "yes_no" or not (splash := question.number("splash #n / #n splash")):
        return None
    armor = question.asks("neighbor with|have #n armor / #n armor neighbor")
    if not question.asks("how_many damage? .. neighbor") or question.has("my neighbor|turn"):
        return None
    if question.has(
        "he|his attack / attacked / how_many .. total / neighbor .. deal|attack|hit_back"
    ):
        return None
    question.take("not armor / unarmored")
    power = question.number("my #n power") or 1
    question.allow("attack his center take keep damage ones")
    given = [f"given Ann Attacker {power}/0 splash={splash}", "given Bo Target 1/0"]
    given.append(f"given Bo Neighbour 99/{armor['n'] if armor else 0}")
    says = "A neighbour of the target takes {} damage"
    return Case("KF-8.7 KF-6.8", says, given, "fight Attacker Target", "Neighbour damage")


KINDS: list[Kind] = [fight, wounded, splashed]
