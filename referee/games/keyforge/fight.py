"""A fight, in the order of KF-6.5."""

from collections.abc import Iterator

from referee.games.keyforge import board
from referee.games.keyforge.state import Archon, InPlay, KeyForge, Ref, step
from referee.games.keyforge.using import exhaust_for
from referee.kernel.choices import Option
from referee.kernel.errors import Malformed, Refusal
from referee.kernel.events import also
from referee.kernel.marks import take_mark
from referee.kernel.state import Player


def why_not_target(state: KeyForge, player: Archon, target: InPlay | Player) -> Refusal | None:
    if isinstance(target, Player):
        return Refusal("KF-6.4", "A player cannot be attacked.", final=True)
    if not target.is_creature or target.controller == player.seat:
        return Refusal(
            "KF-6.4", f"{target} is not an enemy creature.", final=not target.is_creature
        )
    taunters = [other for other in state.neighbours(target) if state.has(other, "taunt")]
    if taunters and not state.has(target, "taunt"):
        return Refusal("KF-8.3 KF-6.5", f"{target} is next to {taunters[0]}, which has taunt.")
    return None


def open_targets(state: KeyForge, player: Archon) -> Iterator[InPlay]:
    return (c for c in state.enemies(player.seat) if not why_not_target(state, player, c))


def fight(
    ref: Ref, player: Archon, attacker: InPlay, target: InPlay | Player | None, by_effect: bool
) -> None:
    state = ref.state
    if target is None:
        if not (targets := list(open_targets(state, player))):
            raise Refusal("KF-6.4", "There is no enemy creature to fight.", final=True)
        if len(targets) > 1:
            raise Malformed("The defender is missing. The form is: fight ATTACKER DEFENDER")
        target = targets[0]
    if target is attacker:
        raise Refusal("KF-6.4", f"{attacker} cannot fight itself.", final=True)
    barred = why_not_target(state, player, target)
    if not exhaust_for(ref, player, attacker, "fight", by_effect, barred):
        return
    assert isinstance(target, InPlay)
    evades = state.has(target, "elusive") and not target.attacked
    with ref.because("KF-4.4 KF-6.4 KF-6.5", f"{attacker} fights {target}, and is exhausted"):
        if state.has(target, "elusive"):
            ref.explain("KF-8.1 KF-8.2", f"{target}'s elusive {'is' if evades else 'was'} used up")
        if state.boon_format:
            ref.explain("KM-3", "Any opponent's creature can be attacked")
        target.attacked = True
        if "enrage" in attacker.marks:
            take_mark(ref, "KF-6.15", attacker, "enrage")
        board.show_text(ref, "KF-6.5", attacker.card, "before fight")
        ref.then(before_fight(attacker.id, target.id, evades))


@step
def before_fight(ref: Ref, attacker_id: int, defender_id: int, evades: bool) -> None:
    state = ref.state
    attacker, defender = state.find(attacker_id), state.find(defender_id)
    if not (attacker and defender):
        return
    blows = [("assault", attacker, defender), ("hazardous", defender, attacker)]
    if all(board.would_destroy(state, hit, state.value(by, word)) for word, by, hit in blows):
        options = [Option(word, word, [by.name, by.handle]) for word, by, _ in blows]
        prompt = "assault and hazardous would each be lethal: which comes first?"
        if ref.choose(state.turn_player, "KF-6.7", prompt, options).key == "hazardous":
            blows.reverse()
        ref.say("KF-6.7", f"{blows[0][0].title()} comes first, and the other never happens")
    for word, by, hit in blows:
        if amount := state.value(by, word):
            rules = "KF-8.6" + also(len(state.instances(by, word)) > 1, "KF-8.8")
            board.deal(ref, rules, hit, amount, f"{by}'s {word} deals {amount}")
            board.destroy_doomed(ref, state.turn_player)
        if hit not in state.cards:
            ref.say("KF-6.6", "The fight ends before any power damage")
            return
    _exchange(ref, attacker, defender, evades)


def _exchange(ref: Ref, attacker: InPlay, defender: InPlay, evades: bool) -> None:
    state = ref.state
    poisoned = []
    if evades:
        ref.say("KF-8.1", f"{defender} is elusive: neither deals power damage")
    else:
        poisoned += _strike(ref, attacker, defender)
        if state.has(attacker, "skirmish"):
            ref.say("KF-8.4", f"{attacker} has skirmish, and takes nothing from {defender}'s power")
        else:
            if state.has(defender, "skirmish"):
                ref.explain("KF-8.4", f"{defender}'s skirmish is useless in defence")
            if "stun" in defender.marks:
                ref.explain("KF-6.14", f"{defender} hits back though stunned")
            poisoned += _strike(ref, defender, attacker)
    if splash := state.value(attacker, "splash"):
        rules = "KF-8.7 KF-6.2" + also(len(state.instances(attacker, "splash")) > 1, "KF-8.8")
        for neighbour in state.neighbours(defender):
            board.deal(ref, rules, neighbour, splash, f"{attacker}'s splash-attack deals {splash}")
    board.destroy_doomed(ref, state.turn_player, poisoned=poisoned)
    if attacker in state.cards:
        for card in (attacker, *state.upgrades(attacker)):
            board.show_text(ref, "KF-6.5", card.card, "fight")


def _strike(ref: Ref, by: InPlay, hit: InPlay) -> list[InPlay]:
    """Deal a creature's power to another, and give that one if it is poisoned."""
    if (power := ref.state.power(by)) is None:
        ref.say("KF-6.5", f"{by}'s power is unknown: enter its damage by hand", "hint")
        return []
    landed = board.deal(ref, "KF-6.5", hit, power, f"{by} deals {power}")
    if not ref.state.has(by, "poison"):
        return []
    if not landed:
        ref.explain("KF-8.5", "No damage landed, so there is no poison")
    return [hit] if landed else []
