"""Bonus icons. The card is not their source, so they are no Targeted Ability."""

from referee.games.keyforge import amber, board
from referee.games.keyforge.state import Archon, InPlay, Ref, step
from referee.kernel.choices import NOT_ENTERED, Option
from referee.kernel.events import delta
from referee.kernel.state import Boost


@step
def resolve_icon(ref: Ref, icon: str, place: int) -> None:
    player = ref.state.turn_player
    if icon == "amber":
        ref.add("KF-4.7 KF-4.8", player, "amber", 1, "Æmber icon")
    elif icon in ("draw", "discard"):
        _draw_or_discard(ref, player, icon)
    elif icon == "capture":
        _capture(ref, player, place)
    elif icon == "damage":
        if creature := _pick(ref, "KF-4.10", "damage", place, ref.state.creatures()):
            board.deal(ref, "KF-4.7 KF-4.10", creature, 1, "Damage icon")
    elif creature := _pick(ref, "KF-4.11", "power", place, ref.state.creatures()):
        before = ref.state.power(creature)
        creature.boost(Boost(1, 0))
        change = delta(creature, "power", before, ref.state.power(creature))
        ref.say("KF-4.7 KF-4.11", f"Power icon: {change}")


def _draw_or_discard(ref: Ref, player: Archon, icon: str) -> None:
    rules = "KF-4.7 KF-4.8 KF-5.6" if icon == "draw" else "KF-4.7 KF-4.8"
    if player.hand is None:
        ref.say(rules, f"{icon.title()} icon: {player} {icon}s a card")
    else:
        hand = player.hand + 1 if icon == "draw" else max(0, player.hand - 1)
        ref.set(rules, player, "hand", hand, f"{icon.title()} icon")


def _capture(ref: Ref, player: Archon, place: int) -> None:
    state = ref.state
    if not (holders := [other for other in state.opponents(player) if other.amber]):
        ref.say("KF-4.7 KF-4.9", "Capture icon: there is no Æmber to capture")
    elif creature := _pick(ref, "KF-4.9", "capture", place, state.battleline(player.seat)):
        victim = ref.choose(player, "KF-4.9 KM-4", "capture from whom?", holders)
        with ref.because("KF-4.7 KF-4.9", "Capture icon"):
            amber.capture(ref, player, amber.Victims([victim], targeted=False), 1, creature)


def _pick(ref: Ref, rule: str, icon: str, place: int, creatures: list[InPlay]) -> InPlay | None:
    if not creatures:
        ref.say(f"KF-4.7 {rule}", f"{icon.title()} icon: no creature for it is entered", "hint")
        return None
    prompt = f"which creature for the {icon} icon (icon {place})?"
    state = ref.state
    sides = [state.turn_player] if icon == "capture" else state.players
    options: list[InPlay | Option] = [*creatures]
    if any(map(state.is_untracked, sides)):
        options.append(NOT_ENTERED)
    picked = ref.choose(state.turn_player, f"{rule} KF-4.7", prompt, options)
    if isinstance(picked, Option):
        ref.say(f"KF-4.7 {rule} KF-1.11", f"{icon.title()} icon: a creature that is not entered")
        return None
    return picked
