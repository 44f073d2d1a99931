"""A fight, in the order of KF-6.5."""

from cardsets.abilities.keyforge import nodes
from referee.games.keyforge.actions import Moment, Occasion
from referee.games.keyforge.current import Current
from referee.games.keyforge.damage import Damage, would_destroy
from referee.games.keyforge.state import Archon, Cause, InPlay, KeyForge, Ref, step
from referee.games.keyforge.using import Use, exhaust_for, open_targets, why_not_target
from referee.kernel.choices import Option
from referee.kernel.errors import Malformed, Refusal
from referee.kernel.events import also
from referee.kernel.marks import take_mark
from referee.kernel.state import Player


def fight(
    ref: Ref, player: Archon, attacker: InPlay, target: InPlay | Player | None, by_effect: bool
) -> None:
    if target is None:
        if not (targets := open_targets(ref, attacker)):
            raise Refusal("KF-6.4", "There is no enemy creature to fight.", final=True)
        if len(targets) > 1:
            raise Malformed("The defender is missing. The form is: fight ATTACKER DEFENDER")
        target = targets[0]
    if isinstance(target, Player):
        raise Refusal("KF-6.4", "A player cannot be attacked.", final=True)
    if target is attacker:
        raise Refusal("KF-6.4", f"{attacker} cannot fight itself.", final=True)
    action = Use(Cause(player.seat), attacker, "fight", target)
    if exhaust_for(ref, player, action, by_effect, why_not_target(ref.state, attacker, target)):
        attack(ref, attacker, target)


def attack(ref: Ref, attacker: InPlay, target: InPlay) -> None:
    """Begin the fight of a creature that has been exhausted for it."""
    state, seat = ref.state, ref.state.active
    state.fighting = [attacker.serial, target.serial]
    now = Current(state)
    elusive = now.has(target, "elusive")
    evades = elusive and not (target.attacked or now.ignores(attacker, "elusive"))
    target.attacked = True
    occasions = [Occasion(event, seat, attacker, target) for event in ("attack", "before fight")]
    text = f"{attacker} fights {target}, and is exhausted"
    ref.perform(Moment(Cause(seat), occasions, "KF-4.4 KF-6.4 KF-6.5", text))
    if elusive:
        ref.explain("KF-8.1 KF-8.2", f"{target}'s elusive {'is' if evades else 'was'} used up")
    if "enrage" in attacker.marks:
        take_mark(ref, "KF-6.15", attacker, "enrage")
    ref.then(before_fight(attacker.id, target.id, evades))


@step
def before_fight(ref: Ref, attacker_id: int, defender_id: int, evades: bool) -> None:
    """Assault and hazardous, in the order that the active player likes."""
    state, now = ref.state, Current(ref.state)
    attacker, defender = state.find(attacker_id), state.find(defender_id)
    if attacker and defender:
        state.fighting = [attacker.serial, defender.serial]
        blows = [("assault", attacker, defender), ("hazardous", defender, attacker)]
        if all(would_destroy(state, hit, now.value(by, word)) for word, by, hit in blows):
            options = [Option(word, word, [by.name, by.handle]) for word, by, _ in blows]
            prompt = "assault and hazardous would each be lethal: which comes first?"
            if ref.choose(state.turn_player, "KF-6.7", prompt, options, "order").key == "hazardous":
                blows.reverse()
            ref.say("KF-6.7", f"{blows[0][0].title()} comes first, and the other never happens")
        ref.then(*(keyword_blow(w, by.id, hit.id) for w, by, hit in blows if now.value(by, w)))
    ref.then(exchange_blows(attacker_id, defender_id, evades))


@step
def keyword_blow(ref: Ref, keyword: str, dealer_id: int, victim_id: int) -> None:
    state = ref.state
    if (dealer := state.find(dealer_id)) and (victim := state.find(victim_id)):
        ref.perform(_keyword_damage(state, keyword, dealer, victim, "KF-8.6"))


def _keyword_damage(state: KeyForge, keyword: str, by: InPlay, hit: InPlay, rules: str) -> Damage:
    instances = Current(state).instances(by, keyword)
    name = "splash-attack" if keyword == "splash" else keyword
    rules += also(len(instances) > 1, "KF-8.8")
    cause = Cause(state.active, by.serial, fight=keyword == "splash")
    return Damage(cause, hit, sum(instances), rules, f"{by}'s {name} deals {sum(instances)}", by)


@step
def exchange_blows(ref: Ref, attacker_id: int, defender_id: int, evades: bool) -> None:
    state, now = ref.state, Current(ref.state)
    attacker, defender = state.find(attacker_id), state.find(defender_id)
    if not (attacker and defender):
        ref.say("KF-6.6", "The fight ends before any power damage")
        ref.then(after_fight(False))
        return
    blows = []
    if evades:
        ref.say("KF-8.1", f"{defender} is elusive: neither deals power damage")
    else:
        blows += _power_damage(ref, attacker, defender)
        if now.has(attacker, "skirmish"):
            ref.say("KF-8.4", f"{attacker} has skirmish, and takes nothing from {defender}'s power")
        else:
            if now.has(defender, "skirmish"):
                ref.explain("KF-8.4", f"{defender}'s skirmish is useless in defence")
            if "stun" in defender.marks:
                ref.explain("KF-6.14", f"{defender} hits back though stunned")
            blows += _power_damage(ref, defender, attacker)
    for neighbour in state.neighbours(defender) if now.value(attacker, "splash") else ():
        blows.append(_keyword_damage(state, "splash", attacker, neighbour, "KF-8.7 KF-6.2"))
    ref.perform(*blows)
    ref.then(after_fight(True))


def _power_damage(ref: Ref, by: InPlay, hit: InPlay) -> list[Damage]:
    now = Current(ref.state)
    if (amount := now.power(by)) is None:
        ref.say("KF-6.5", f"{by}'s power is unknown: enter its damage by hand", "hint")
        return []
    for change, each in sorted(now.on(by, nodes.FightDamage), key=lambda pair: pair[0].exactly):
        amount = each.scope.about(by).amount(change.amount) + (0 if change.exactly else amount)
        ref.explain("KF-1.7", f"{each.name} changes what {by} deals")
    cause = Cause(ref.state.active, by.serial, fight=True)
    return [Damage(cause, hit, amount, "KF-6.5", f"{by} deals {amount}", by, now.has(by, "poison"))]


@step
def after_fight(ref: Ref, blows_fell: bool) -> None:
    """The attacker's After Fight abilities need it to have fought, and to have survived."""
    state = ref.state
    pair = [state.in_play(serial) or state.departed.get(serial) for serial in state.fighting]
    state.fighting = []
    if pair:
        events = ("fight", "use") if blows_fell else ("use",)
        ref.perform(
            Moment(
                Cause(state.active), [Occasion(e, state.active, pair[0], pair[1]) for e in events]
            )
        )
