"""Running scrolls' abilities, and the entering and leaving of play that sets them off.

The two are in one file because each causes the other.
"""

from basics.text import fold
from cardsets.schema.aether import Operation, Scroll, Selector
from cardsets.schema.aether_checks import MOST_TOKENS
from referee.games.aether import charges, creatures, tome, zones
from referee.games.aether.creatures import MATERIALIZING
from referee.games.aether.priority import restore_priority
from referee.games.aether.state import Aether, Cast, Ref, Summoner, Zone, step
from referee.games.aether.targets import choose_target
from referee.kernel import marks
from referee.kernel.choices import NOT_ENTERED
from referee.kernel.errors import Malformed
from referee.kernel.events import also
from referee.kernel.state import Boost, Step

_RULES = {
    "cast": "AS-3.3",
    "ege": "AS-5.10 AS-5.14",
    "lge": "AS-5.12 AS-5.14",
    "bynt": "AS-5.12 AS-6.3",
    "start_of_turn": "AS-6.3 AS-5.14",
    "end_of_turn": "AS-5.12 AS-6.6",
    "strikes": "AS-7.9 AS-5.14",
    "guards": "AS-7.9 AS-5.14",
    "hits": "AS-7.9 AS-5.14",
    "gift": "AS-5.11",
}


@step
def run_ability(ref: Ref, card_id: int, place: int) -> None:
    state = ref.state
    if not (card := state.find(card_id)):
        return
    ability = card.card.abilities[place]
    rules, handle, target = _RULES[ability.when], None, None
    if ability.target:
        if ability.when in ("cast", "gift"):
            handle = card.targets.get(place)
        else:
            handle = choose_target(ref, rules, card, ability)
            card.aimed_at = None
        target = state.by_handle(handle)
        target = target if target in state.selected(ability.target, card) else None
    if ability.do:
        with ref.because(rules, f"{card}: {ability.model_copy(update={'text': ''}).wording()}"):
            if handle == NOT_ENTERED.key:
                ref.say("AS-1.9", "Its target is not entered: carry that out on the table", "text")
            elif ability.target and not target:
                ref.say("AS-5.13 AS-5.9", "It has no valid target, and skips that", "hint")
            for operation in ability.do:
                _operate(ref, rules.split()[0], operation, card, target)
    if ability.text:
        ref.hold(rules, f"{card}: {ability.text}")


@step
def read_out(ref: Ref, card_id: int, rules: str) -> None:
    if card := ref.state.find(card_id):
        ref.hold(rules, f"{card}: {' '.join(card.card.text.split())}")


def _operate(
    ref: Ref, rules: str, operation: Operation, card: Cast, target: Cast | Summoner | None
) -> None:
    state = ref.state
    player = state.players[card.controller]
    amount = card.x if operation.amount == "X" else operation.amount
    if operation.op == "gain_life":
        ref.add(rules, player, "life", amount)
    elif operation.op == "gain_aether":
        charges.gain(ref, player, operation.charges, rules)
    elif operation.op == "create":
        _create(ref, rules, operation, player, amount)
    else:
        for thing in _reached(state, operation.to, card, target):
            if isinstance(thing, Cast):
                _affect(ref, rules, operation, amount, card, thing)
            elif operation.op == "damage":
                ref.add(rules, thing, "life", -amount, f"{card} deals {amount}")


def _reached(
    state: Aether, to: Selector | str, card: Cast, target: Cast | Summoner | None
) -> list[Cast | Summoner]:
    if isinstance(to, Selector):
        return state.selected(to, card)
    thing = {
        "target": target,
        "self": state.find(card.source) if card.gift is not None else card,
        "you": state.players[card.controller],
        "opponent": state.opponent(card.controller),
    }[to]
    return [thing] if thing else []


def _affect(ref: Ref, rules: str, operation: Operation, amount: int, by: Cast, card: Cast) -> None:
    op = operation.op
    if op == "nullify" and card.zone == "stack":
        nullify(ref, card)
    elif op in ("return", "forsake") and card.zone not in ("gone", "delayed"):
        send(ref, rules, card, op)
    elif card.zone != "play":
        ref.explain("AS-5.13", f"{card} is no longer in play")
    elif op == "destroy":
        destroy(ref, rules, card)
    elif op == "grant" and operation.condition:
        marks.put_mark(ref, rules, card, operation.condition, operation.eot)
    elif op == "damage" and card.is_creature:
        creatures.hurt(ref, rules, card, amount, by)
    elif op == "heal" and card.is_creature:
        marks.heal(ref, rules, card, amount)
    elif op == "buff" and card.is_creature:
        creatures.buff(ref, rules, card, Boost(operation.strike, operation.guard, operation.eot))


def _create(ref: Ref, rules: str, operation: Operation, player: Summoner, amount: int) -> None:
    assert operation.token
    if amount > MOST_TOKENS:
        raise Malformed(
            f"That is past the limit of {MOST_TOKENS} materializations from one effect."
        )
    kind = "hex" if operation.token.guard is None else "creature"
    scroll = Scroll.model_validate({"type": kind, **operation.token.model_dump()})
    for _ in range(amount):
        token = zones.create(ref.state, player, scroll, "gone")
        token.token = True
        enter(ref, rules, token)


def destroy(ref: Ref, rules: str, card: Cast) -> None:
    leave(ref, rules + also(card.is_flux, "AS-4.7"), card, "tomb", "is destroyed")


def send(ref: Ref, rules: str, card: Cast, where: str) -> None:
    """`return` a card to its tome, or `forsake` it."""
    on_stack = card.zone == "stack"
    if where == "forsake" or card.zone == "forsaken":
        rules += " AS-3.12"
    if where == "return":
        rules += " AS-1.3"
    leave(ref, rules, card, "forsaken" if where == "forsake" else "gone")
    if on_stack:
        restore_priority(ref.state)


def nullify(ref: Ref, action: Cast) -> None:
    if action.gift is None:
        leave(ref, "AS-5.8 AS-5.13", action, "tomb", "is nullified, and goes to the tomb")
    else:
        leave(ref, "AS-5.8 AS-5.11", action, "tomb", "is nullified")
    ref.explain("AS-5.13", "Its cost is not refunded")
    restore_priority(ref.state)


def triggers(card: Cast, moment: str) -> list[Step]:
    """Returns the steps that run a card's abilities for a moment."""
    places = [place for place, ability in enumerate(card.card.abilities) if ability.when == moment]
    return [run_ability(card.id, place) for place in places]


def enter(ref: Ref, rules: str, card: Cast) -> None:
    state = ref.state
    if (clash := zones.why_not_unique(state, card.card, card)) and not card.despite_unique:
        ref.say("AS-3.9 AS-3.10", clash.facts.removesuffix("."))
        leave(ref, "AS-3.10", card, "tomb")
        return
    player = state.players[card.controller]
    before = charges.charges(state, player)
    zones.relocate(state, card, "play")
    card.portal, card.bynt_due = 0, bool(triggers(card, "bynt"))
    if card.is_flux:
        card.charged = True
        ref.say(f"{rules} AS-4.5", f"{card} enters play: {charges.change(state, player, before)}")
        return
    if card.is_creature:
        card.mark(MATERIALIZING)
    with ref.because(f"{rules} AS-3.2", f"{player}'s {card} enters play"):
        if card.is_creature:
            ref.explain("AS-8.1", f"{card} is materializing")
        creatures.remind_of_undefined(ref, card)
        ref.then(*triggers(card, "ege"))
        if card.card.text:
            ref.then(read_out(card.id, "AS-5.10"))


_GOES = {"tomb": "goes to the tomb", "forsaken": "is forsaken", "gone": "returns to the tome"}


def leave(ref: Ref, rules: str, card: Cast, zone: Zone, how: str = "") -> None:
    """Send a card to the tomb, to the forsaken, or back to its tome (`gone`)."""
    state = ref.state
    player, was_in_play = state.players[card.controller], card.zone == "play"
    before, lost_charge = charges.charges(state, player), card.is_flux and card.charged
    zones.relocate(state, card, zone if card.is_scroll else "gone")
    card.striking, card.guards, card.charged = False, [], False
    if zone == "gone" and card.is_scroll:
        tome.add(state.players[card.owner], card.card.name)
    goes = _GOES[zone] if card.is_scroll else "is gone"
    with ref.because(rules, f"{player}'s {card} {how or goes}"):
        if lost_charge:
            ref.say("AS-4.8", f"Its charge goes with it: {charges.change(state, player, before)}")
        if was_in_play:
            ref.then(*triggers(card, "lge"))
            for paragraph in card.card.text.splitlines():
                if "lge" in fold(paragraph).replace(":", " ").split():
                    ref.say("AS-5.12", f"{card}: {paragraph}", "text")


def entomb_the_dead(ref: Ref) -> None:
    state = ref.state
    rules = "AS-6.7 AS-7.9" if state.phase == "end" else "AS-7.9"
    while dead := [c for c in state.in_trigger_order() if creatures.has_lethal_damage(state, c)]:
        for creature, guard in [(creature, state.guard(creature)) for creature in dead]:
            how = f"is entombed, with {creature.damage} damage and {guard} guard"
            leave(ref, rules, creature, "tomb", how)
