"""Fluxes and their charges, and paying costs."""

from collections import Counter

from cardsets.schema.aether import DOMAIN_OF
from referee.games.aether.state import Aether, Cast, Ref, Summoner
from referee.kernel.errors import Malformed, Refusal
from referee.kernel.events import delta

ANY, BLOOD, X = "1", "B", "X"
MOST_GAINED = 1_000


def letter(flux: Cast) -> str:
    return flux.card.domains[0][0].upper() if flux.card.domains else ANY


def charges(state: Aether, player: Summoner) -> str:
    """Returns a player's unspent charges, a letter each."""
    from_fluxes = [letter(flux) for flux in state.fluxes(player) if flux.charged]
    return "".join(sorted([*from_fluxes, *player.gained]))


def plan_payment(held: str, cost: str, x: int = 0, pay: str | None = None) -> str | None:
    """Returns the charges that pay a cost, or None if those held cannot (AS-3.7).

    `pay` names the charges for the whole cost, or for its `1`s and `X`s alone.
    """
    named = Counter(unit for unit in cost if unit in DOMAIN_OF)
    free = cost.count(ANY) + x * cost.count(X)
    left = Counter(held)
    if pay is not None:
        paid = Counter(pay) + (named if len(pay) == free else Counter())
        fits = paid.total() == named.total() + free and named <= paid <= left
        return "".join(paid.elements()) if fits else None
    if not named <= left or left.total() < named.total() + free:
        return None
    left -= named
    paid = Counter(named)
    for _ in range(free):
        plentiful = max(sorted(left), key=lambda unit: (unit == ANY and left[unit] > 0, left[unit]))
        left[plentiful] -= 1
        paid[plentiful] += 1
    return "".join(paid.elements())


def why_unpaid(
    state: Aether,
    player: Summoner,
    what: str,
    cost: str,
    x: int = 0,
    pay: str | None = None,
    life: int = 0,
) -> Refusal | None:
    """Says why a cost cannot be paid. `life` is an extra cost, on top of the blood."""
    held = charges(state, player)
    price = f"{what} costs {cost} with X = {x}" if X in cost else f"{what} costs {cost}"
    if plan_payment(held, cost, x) is None:
        return Refusal("AS-5.1 AS-3.7", f"{price}; {player} has {held or 'no aether'}.")
    if plan_payment(held, cost, x, pay) is None:
        return Refusal("AS-5.1 AS-3.7", f"{price}, which {pay} does not pay out of {held}.")
    if (blood := cost.count(BLOOD) + life) > max(0, player.life):
        facts = f"{what} costs {blood} life; {player} has {player.life}."
        return Refusal("AS-3.11 AS-5.1 AS-3.6", facts)
    return None


def pay_cost(ref: Ref, rules: str, player: Summoner, cost: str, x: int, pay: str | None) -> None:
    """Pay as much of a cost as can be paid; that is all of it, unless the table overruled."""
    state = ref.state
    held = charges(state, player)
    spent = plan_payment(held, cost, x, pay)
    if spent is None:
        spent = held[
            : len(cost.replace(BLOOD, "").replace(X, "")) + min(x, len(held)) * cost.count(X)
        ]
    for unit in spent:
        if unit in player.gained:
            player.gained = player.gained.replace(unit, "", 1)
        else:
            flux = next(f for f in state.fluxes(player) if f.charged and letter(f) == unit)
            flux.charged = False
    if spent:
        ref.say(f"{rules} AS-3.7", f"{player} pays {spent}: {change(state, player, held)}")
    if blood := cost.count(BLOOD):
        ref.add(f"{rules} AS-3.6 AS-3.7 AS-3.11", player, "life", -blood, "Blood")


def change(state: Aether, player: Summoner, before: str) -> str:
    after = charges(state, player)
    counted = delta(player, "aether", len(before), len(after))
    return f"{counted} [{after}]" if after else counted


def spend(ref: Ref, player: Summoner, cost: str, pay: str | None) -> None:
    if X in cost:
        raise Malformed("Write a 1 for each charge of the X.")
    objection = why_unpaid(ref.state, player, "That", cost, 0, pay)
    if objection:
        objection.rules.append("AS-4.6")
    ref.check(objection)
    pay_cost(ref, "", player, cost, 0, pay)


def gain(ref: Ref, player: Summoner, units: str, rules: str = "") -> None:
    if BLOOD in units or X in units:
        raise Malformed("Charges are A, E, F, L, V or W, or 1 for one of no domain.")
    if len(player.gained) + len(units) > MOST_GAINED:
        raise Malformed(f"That is past the limit of {MOST_GAINED:,} gained charges.")
    before = charges(ref.state, player)
    player.gained += units
    ref.say(
        f"{rules} AS-4.6 AS-5.15", f"{player} gains {units}: {change(ref.state, player, before)}"
    )


def recharge(ref: Ref, player: Summoner) -> None:
    state = ref.state
    before, player.gained = charges(state, player), ""
    for flux in state.fluxes(player):
        flux.charged = True
    changed = before != charges(state, player)
    text = f"{player}'s fluxes recharge: {change(state, player, before)}"
    ref.say("AS-6.3 AS-4.6", text, "change" if changed else "detail")
