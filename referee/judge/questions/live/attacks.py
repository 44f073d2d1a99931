"""One card's attack, in each game's own moves. Each raises `Refusal` if it cannot happen."""

from collections.abc import Callable

from referee.judge.questions.live.asked import whose
from referee.judge.questions.live.trial import Trial
from referee.kernel.errors import Refusal
from referee.kernel.view import CardView


def column(unit: CardView) -> int:
    return int(str(unit.fields["space"])[1:])


def clash_with(trial: Trial, unit: CardView, target: CardView | None = None) -> Trial:
    """Aurora's clash, up to and including a unit's attack."""
    if unit.player != trial.view.active:
        raise Refusal("TA-5.1", f"It is {trial.view.active}'s turn.")
    for card in filter(None, (unit, target)):
        if not (standing := trial.card(card)):
            raise Refusal("TA-5.3", f"{whose(card)} is destroyed before then.")
        if standing.details["face_down"]:
            raise Refusal("TA-5.1 TA-5.2", f"{whose(card)} is in the backline.")
    if target and column(target) != column(unit):
        raise Refusal("TA-5.2", f"{whose(target)} is not in the column of {whose(unit)}.")
    after = trial.then(f"clash {column(unit)}")
    before, standing = trial.card(unit), after.card(unit)
    attacked = not standing or standing.details["attacked"]
    if before and before.details["attacked"]:
        raise Refusal("TA-5.1 TA-5.8", f"{whose(unit)} has attacked already.")
    if standing and standing.fields["rested"]:
        raise Refusal("TA-4.6 TA-5.1", f"{whose(unit)} is rested.")
    if not (attacked or after.is_stuck):
        raise Refusal("TA-5.1 TA-5.8", f"The clash has passed column {column(unit)}.")
    return after


def guard_with(trial: Trial, striker: CardView, guard: CardView) -> Trial:
    """Aether's battle, as far as it takes for one creature to be guarding another."""
    if _detail(trial, guard, "guarding") == striker.handle:
        return trial
    guarding = f"guard {guard.handle} on {striker.handle}"
    if _detail(trial, striker, "striking"):
        return trial.then(guarding)
    trial = trial.then(f"strike {striker.handle}")
    try:
        return trial.then(guarding)
    except Refusal as refusal:
        # If nothing can guard, the step is skipped. That is the result, and not a reason.
        refusal.facts = refusal.facts.removesuffix(" The guard step is over.")
        raise


def _detail(trial: Trial, card: CardView, key: str) -> object:
    if not (standing := trial.card(card)):
        raise Refusal("AS-7.2 AS-7.3", f"{whose(card)} is out of play by then.")
    return standing.details[key]


def _battle(trial: Trial, striker: CardView, guard: CardView) -> Trial:
    return guard_with(trial, striker, guard).then("clash")


def gang_battle(trial: Trial, striker: CardView, guards: list[CardView]) -> Trial:
    """A battle in which several creatures guard one, and are hit in the order given."""
    handles = " ".join(guard.handle for guard in guards)
    if not _detail(trial, striker, "striking"):
        trial = trial.then(f"strike {striker.handle}")
    if any(_detail(trial, guard, "guarding") != striker.handle for guard in guards):
        trial = trial.then(f"guard {handles} on {striker.handle}")
    return (trial.then(f"choose {handles}") if trial.view.choices else trial).then("clash")


def _fight(trial: Trial, attacker: CardView, defender: CardView) -> Trial:
    after = trial.then(f"fight {attacker.handle} {defender.handle}")
    if was_stunned(trial, attacker):
        raise Refusal("KF-6.14", f"Using {whose(attacker)} only clears its stun.")
    return after


def was_stunned(trial: Trial, card: CardView) -> bool:
    standing = trial.card(card)
    return bool(standing and trial.view.game == "keyforge" and "stun" in standing.marks)


ATTACKS: dict[str, Callable[[Trial, CardView, CardView], Trial]] = {
    "aether": _battle,
    "aurora": clash_with,
    "keyforge": _fight,
}
