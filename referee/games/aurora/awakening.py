"""Using a unit's Awakening ability."""

from cardsets.abilities.aimed.nodes import Aimed
from referee.games.aurora.abilities import read_out, resolve
from referee.games.aurora.state import Aurora, Commander, Deployed, Ref
from referee.kernel.errors import Refusal


def awakenings(unit: Deployed) -> list[Aimed]:
    return [ability for ability in unit.card.trees if ability.when == "awakening"]


def _cost(unit: Deployed) -> int:
    return sum(int(ability.price.cost) for ability in awakenings(unit))


def why_not_awaken(state: Aurora, player: Commander, unit: Deployed) -> Refusal | None:
    if unit.controller != state.active or player is not state.turn_player:
        return Refusal("TA-6.6 TA-6.3", "An Awakening ability is used in its own player's turn.")
    if unit.face_down:
        return Refusal("TA-3.4 TA-6.3", "A face-down unit has no abilities.", final=True)
    if state.phase != "awakening":
        return Refusal("TA-6.3", f"It is the {state.phase} phase, not the awakening.")
    if unit.rested:
        return Refusal("TA-6.3", f"{unit} is rested.")
    if unit.awakened:
        return Refusal("TA-6.6", f"{unit}'s Awakening has been used this turn.")
    if unit.card.trees and not (awakenings(unit) or unit.card.loose_text):
        return Refusal("TA-6.3", f"{unit} has no Awakening ability.")
    if (cost := _cost(unit)) > player.essence:
        return Refusal(
            "TA-6.3", f"The ability costs {cost}; {player} has {player.essence} essence."
        )
    return None


def awaken(ref: Ref, player: Commander, unit: Deployed, target: Deployed | None) -> None:
    state = ref.state
    ref.check(why_not_awaken(state, player, unit))
    aims = [ability.target for ability in awakenings(unit) if ability.target]
    if target and aims and not any(target in state.selected(a, player.seat, unit.id) for a in aims):
        raise Refusal("TA-6.3", f"{unit}'s ability cannot target {target}.", final=True)
    unit.awakened = True
    with ref.because("TA-4.4 TA-6.3 TA-6.6", f"{player} uses {unit}'s Awakening"):
        if cost := _cost(unit):
            ref.set("TA-6.3", player, "essence", max(0, player.essence - cost))
        for index, ability in enumerate(unit.card.trees):
            if ability.when == "awakening":
                ref.then(resolve(unit.id, index, None, target.id if target else None))
        if unit.card.loose_text and not awakenings(unit):
            ref.then(read_out(unit.id, "TA-6.3"))
